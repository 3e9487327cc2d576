"""The keys and the store together: the one way by which a game is read or saved."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from msgspec.structs import replace

from skerry_service.logs import log
from skerry_service.metrics import Metrics
from skerry_service.problems import Problem
from skerry_service.sealed.game import Game
from skerry_service.sealed.stores.base import Store, StoreError
from skerry_service.sealed.stores.redis import RedisStore
from skerry_service.sealed.stores.sqlite import SqliteStore
from skerry_service.sealed.tickets import Copy, Keys
from skerry_service.settings import Settings

DAY = 24 * 3600
LIFETIME, LIFETIME_WITH_A_FREE_SEAT = 30 * DAY, DAY
# A waiting player may hold a version that the store has lost, and calls `view` only when `version` differs from it.
# So a restore jumps to the next multiple of this, which is more than the writes of the longest game.
RESTORE_JUMP = 10_000


class Conflict(Exception):
    """Another call changed the game after this one read it."""


class Vault:
    def __init__(self, settings: Settings, metrics: Metrics | None = None) -> None:
        self._metrics = metrics
        self.keys = Keys(settings.seal_keys)
        self._store: Store = RedisStore(settings) if settings.redis_url else SqliteStore(settings)
        self._limit = int(settings.store_mb * 2**20)

    def version(self, rules: str, id: str) -> int:
        with _unavailable_on_error():
            return self._store.version(_key(rules, id))

    def read(self, rules: str, id: str, known: Game | None) -> Game | None:
        """Return the store's version of a game. `known` is a version in hand, which saves unpacking an equal one."""
        with _unavailable_on_error():
            if (text := self._store.read(_key(rules, id))) is None:
                return None
            if isinstance(copy := self.keys.open(text.decode("latin-1")), Copy):
                game = known if known and known.packed == copy.game else unpacked(copy.game)
                if game and (game.rules, game.id) == (rules, id):
                    return game
            raise StoreError("This server cannot open the stored copy. It may lack a key, or be an older release.")

    def save(self, game: Game, previous: Game | None) -> Game:
        """Store a game in place of the version that was read, or None for a new one. Raises Conflict."""
        expected = previous.version if previous else 0
        game = self._write(replace(game, version=expected + 1), expected, None if previous else self._limit)
        if game.has_begun and not (previous and previous.has_begun):
            self._report("begun", game)
        if game.is_over:
            self._report("finished", game)
        return game

    def restore(self, game: Game, stored: Game | None, held: Game) -> Game:
        """Store a game as `restored`, because the store's version lacks part of a ticket's. Raises Conflict."""
        expected = stored.version if stored else 0
        version = (max(expected, held.version) // RESTORE_JUMP + 1) * RESTORE_JUMP
        game = self._write(replace(game, version=version, restored=True, clock_start=time.time()), expected, None)
        if not (stored and stored.restored):  # the players' tickets may put one game back in several steps
            self._report("restored", game)
        return game

    def health(self) -> dict[str, str]:
        try:
            status, detail = "ok", self._store.warning()
        except StoreError as error:
            status, detail = "down", str(error)
        return {"backend": self._store.backend, "status": status} | ({"detail": detail} if detail else {})

    def _report(self, event: str, game: Game) -> None:
        log(f"sealed_{event}", game=game.rules)
        if self._metrics:
            self._metrics.count_sealed_game(event)

    def _write(self, game: Game, expected: int, limit: int | None) -> Game:
        key, copy, now = _key(game.rules, game.id), self.keys.seal(Copy(game.packed)).encode(), time.time()
        expires = now + (LIFETIME if game.has_begun else LIFETIME_WITH_A_FREE_SEAT)
        with _unavailable_on_error():
            outcome = self._store.write(
                key, copy, expected=expected, version=game.version, now=now, expires=expires, limit=limit
            )
        if outcome == "conflict":
            raise Conflict
        if outcome == "full":
            detail = "This server has all the sealed games that SKERRY_STORE_MB allows. Those under way go on."
            raise Problem(503, "store_full", detail, retry_after=600)
        return game


def unpacked(packed: bytes) -> Game | None:
    """Return the game, or None if it has fields of a later release."""
    try:
        return Game.unpack(packed)
    except msgspec.DecodeError:
        return None


def unavailable(cause: str) -> Problem:
    """Log why a call could not use the store, and return its error."""
    log("store_unavailable", detail=cause)
    return Problem(503, "store_unavailable", f"{cause} Send the same call again.", retry_after=1)


def _key(rules: str, id: str) -> str:
    return f"{rules}/{id}"


@contextmanager
def _unavailable_on_error() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise unavailable(str(error)) from None
