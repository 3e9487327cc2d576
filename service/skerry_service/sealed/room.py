"""Room for new games: SKERRY_STORE_MB, and the shares of it that callers with no key have."""

import hashlib
import time

from skerry_service.problems import Problem
from skerry_service.sealed.repository import DAY, KEYED, PUBLIC, Repository

PUBLIC_SHARE, ADDRESS_SHARE = 0.8, 0.1
WARN_FROM = 0.8
IDLE_DAYS = 30

_MAX_DELETED = 50  # by one call
_OLDEST_IDLE_GAME_OF_THE_FULLEST_BUCKET = """changed <= ? AND bucket = (
    SELECT bucket FROM skerry_sizes AS sizes
    WHERE EXISTS (SELECT 1 FROM skerry_games WHERE bucket = sizes.bucket AND changed <= ?)
    ORDER BY kilobytes DESC LIMIT 1
) ORDER BY changed LIMIT 1"""


class Room:
    def __init__(self, repository: Repository, megabytes: float) -> None:
        self._repository, self._kilobytes = repository, megabytes * 1024

    def admit(self, address: str | None) -> int | None:
        """Find room for a new game, and return the bucket that it counts towards. Raise the problem `store_full`.

        A bucket is 20 bits of an address's hash. Thousands of addresses share each, so it names nobody.
        """
        if address is None:
            # The public's games grow past their share as they are played, which must not shut the keys out.
            keyed, public = self._taken(KEYED, PUBLIC)
            if keyed + min(public, PUBLIC_SHARE) >= 1:
                raise _full("This server has all the sealed games that SKERRY_STORE_MB allows.")
            return None
        bucket = int(hashlib.sha256(address.encode()).hexdigest()[:5], 16)
        for _ in range(_MAX_DELETED):
            keyed, public, own = self._taken(KEYED, PUBLIC, bucket)
            if own >= ADDRESS_SHARE:
                raise _full("Your address has all the sealed games that this server allows a caller with no key.")
            if public < PUBLIC_SHARE and keyed + public < 1:
                return bucket
            if public < PUBLIC_SHARE or not self._delete_an_idle_game():
                break
        raise _full("This server has all the sealed games that SKERRY_STORE_MB allows callers with no key.")

    def warning(self) -> str | None:
        """Return what an operator should do, once the games take most of the room."""
        if (taken := sum(self._taken(KEYED, PUBLIC))) < WARN_FROM:
            return None
        return f"Games take {taken:.0%} of SKERRY_STORE_MB. Raise it, or have old games deleted with SKERRY_KEEP_DAYS."

    def _taken(self, *buckets: int) -> list[float]:
        """Return the part of the room that each of these has."""
        query = f"SELECT bucket, kilobytes FROM skerry_sizes WHERE bucket IN ({', '.join('?' * len(buckets))})"
        kilobytes = dict(self._repository.database.read(query, *buckets))
        return [kilobytes.get(bucket, 0) / self._kilobytes for bucket in buckets]

    def _delete_an_idle_game(self) -> bool:
        idle_since = time.time() - IDLE_DAYS * DAY
        return self._repository.delete(_OLDEST_IDLE_GAME_OF_THE_FULLEST_BUCKET, idle_since, idle_since)


def _full(cause: str) -> Problem:
    return Problem(503, "store_full", f"{cause} Those under way go on.", retry_after=600)
