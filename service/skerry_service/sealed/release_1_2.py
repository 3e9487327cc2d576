"""What release 1.2 stored: the games in its Redis or its SQLite file, and its tickets, which held a whole game.

All are Fernet tokens under one of SKERRY_SEAL_KEYS. Nothing of 1.2's is changed or deleted. `skerry_imports` remembers
each id that was taken, with the `ply` that it came at, so a deleted game stays deleted.
"""

import hashlib
import os
import secrets
import sqlite3
import threading
import time
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import redis
from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from msgspec.msgpack import decode
from msgspec.structs import replace as changed

from skerry import GAMES
from skerry.writing import write
from skerry_service.logs import log
from skerry_service.problems import Problem
from skerry_service.redis_guard import explain
from skerry_service.sealed import tickets
from skerry_service.sealed.databases.base import DatabaseError
from skerry_service.sealed.game import Game, Ply, Seat, checksum, encode_ply
from skerry_service.sealed.repository import Repository, unknown_game, writing
from skerry_service.sealed.table import AnyReferee, Table, state_of
from skerry_service.settings import Settings, redis_pool

_FERNET = "gAAAAA"  # how each of 1.2's tickets begins
_RETRY = 3  # seconds


class _Old(NamedTuple):
    """A version of a game as 1.2 had it. Its `game` has no plies, as they are not cut into chapters yet."""

    game: Game
    plies: list[Ply]
    is_over: bool


class Release12:
    def __init__(self, repository: Repository, settings: Settings) -> None:
        self._repository, self._database, self._settings = repository, repository.database, settings
        keys = [urlsafe_b64encode(hashlib.sha256(os.fsencode(key)).digest()) for key in settings.seal_keys]
        self._keys = MultiFernet(map(Fernet, keys)) if keys else None
        self._is_copied = threading.Event()

    def copy_games(self, stopping: threading.Event) -> None:
        """Copy 1.2's games into the database, and keep trying while either cannot be reached."""
        failure = None
        while self._keys and not self._is_copied.is_set() and not stopping.is_set():
            try:
                counts = Counter(self._copy(id, token) for id, token in self._copies())
            except DatabaseError as error:
                if failure != (failure := str(error)):
                    log("copying_failed", detail=failure)
                stopping.wait(_RETRY)
            else:
                log("games_copied", **{outcome: counts[outcome] for outcome in ("copied", "known", "unopened")})
                self._is_copied.set()

    def exchanged(self, referee: AnyReferee, text: str) -> str:
        """Return today's ticket for one of 1.2, whose game is brought in if it should be. Return any other as it is."""
        if not text.startswith(_FERNET):
            return text
        match self._open(text):
            case ["seat 1", int(seat), bytes(packed)] if (old := _unpacked(packed)).game.rules == referee.rules.id:
                game, held = self._game_after_offering(old), old.game
                # A ticket with other moves must be noticed, even if the version has jumped without a restore.
                version = held.version if game.restored else max(held.version, game.jumped_to)
                seen = held.has_begun, version, len(old.plies), checksum(b"", list(map(encode_ply, old.plies)))
                return tickets.write(tickets.Ticket(game.id, seat, held.seats[seat].tenure, *seen), game)
            case ["spectator 1", referee.rules.id, str(id), int(ply)]:
                self._wait_for_copying(id)
                if not (found := self._repository.load(referee.rules.id, id)) or found.ply < ply:
                    raise unknown_game()
                seen = False, 0, ply, self._repository.log_at(found, ply).checksum_at(ply)
                return tickets.write(tickets.Ticket(id, None, 0, *seen), found)
        detail = "This ticket of release 1.2 is cut, changed, for another game, or needs a key in SKERRY_SEAL_KEYS."
        raise Problem(422, "bad_ticket", detail)

    def _game_after_offering(self, old: _Old) -> Game:
        """Return the database's game, after a ticket has brought it in or has replaced it, if it may."""
        rules, id = old.game.rules, old.game.id
        self._wait_for_copying(id)
        while True:
            taken_at, stored = self._taken_at(id), self._repository.load(rules, id)
            if taken_at is None and old.game.has_begun:  # a lobby's ticket could free a seat that has been taken since
                self._take(old if old.is_over else _restored(old, old.game))
            elif not stored:
                raise unknown_game()
            elif not _outranks(old, stored, taken_at) or self._replace(stored, old):
                return self._repository.load(rules, id) or stored

    def _wait_for_copying(self, id: str) -> None:
        if not (self._is_copied.is_set() or self._taken_at(id) is not None or self._is_copied.wait(1)):
            raise DatabaseError("The games of release 1.2 are still being copied.")

    def _taken_at(self, id: str) -> int | None:
        rows = self._database.read("SELECT ply FROM skerry_imports WHERE id = ?", id)
        return int(rows[0][0]) if rows else None

    def _copy(self, id: str, token: bytes) -> str:
        time.sleep(0.001)  # which lets the worker's calls run
        if self._taken_at(id) is not None:
            return "known"
        match self._open(token.decode("latin-1")):
            case ["copy 1", bytes(packed)] if (old := _unpacked(packed)).game.id == id:
                return "copied" if self._take(old) else "known"
        return "unopened"

    def _take(self, old: _Old) -> bool:
        table = _in_chapters(old)
        remember = "INSERT INTO skerry_imports VALUES (?, ?) ON CONFLICT DO NOTHING", old.game.id, len(old.plies)
        return self._database.write(remember, *writing(table.game, None, table.chapters)[1])

    def _replace(self, stored: Game, old: _Old) -> bool:
        """Put a ticket's game in place of the stored one, whose secret stays so that its tickets still open."""
        is_first_result = old.is_over and not _is_over(stored)
        old = old._replace(game=old.game.jumped(stored.version)) if is_first_result else _restored(old, stored)
        table = _in_chapters(old).changed(secret=stored.secret)
        swap, *rest = writing(table.game, stored, table.chapters)[1]
        forget = "DELETE FROM skerry_chapters WHERE game = ?", stored.id
        remember = "UPDATE skerry_imports SET ply = ? WHERE id = ?", len(old.plies), stored.id
        return self._database.write(swap, forget, remember, *rest)

    def _open(self, text: str) -> Any:
        """Decrypt a ticket or a copy. Return None if it is changed, or sealed with another key."""
        try:
            token = text.encode("ascii") + b"=" * (-len(text) % 4)
            is_canonical = urlsafe_b64encode(urlsafe_b64decode(token)) == token  # base64 overlooks some changes
            return decode(self._keys.decrypt(token)) if self._keys and is_canonical else None
        except (InvalidToken, ValueError):
            return None

    def _copies(self) -> Iterator[tuple[str, bytes]]:
        """Yield the id and the encrypted copy of each game in 1.2's stores. Redis comes first, as it did for 1.2."""
        settings = self._settings
        if settings.redis_url:
            patient = replace(settings.time_limits, redis=settings.time_limits.store)
            client: Any = redis.Redis.from_pool(redis_pool(replace(settings, time_limits=patient)))
            with client:
                try:
                    # Only these commands, as the Redis user may be allowed no more than 1.2 needed.
                    for key in client.zrangebyscore("skerry:sealed:expiry", "-inf", "+inf"):
                        copy = client.hget("skerry:sealed:games", b"copy:" + key)
                        yield key.decode().rpartition("/")[2], copy or b""
                except redis.RedisError as error:
                    raise DatabaseError(explain(error, client)) from None
        if settings.store_file and Path(settings.store_file).exists():
            try:
                with closing(sqlite3.connect(settings.store_file, timeout=0)) as file:
                    columns = {name for _, name, *_ in file.execute("PRAGMA table_info(games)")}
                    rows = file.execute("SELECT key, copy FROM games").fetchall() if "copy" in columns else []
            except sqlite3.Error as error:
                raise DatabaseError(f"SKERRY_STORE_FILE cannot be read: {error}.") from None
            yield from ((key.rpartition("/")[2], copy) for key, copy in rows)


def _unpacked(packed: bytes) -> _Old:
    """Read 1.2's binary form of a game: its plain fields, its padded secrets, and the rest, compressed."""
    fields, padded, public = decode(packed)
    seed, state_secrets = decode(padded.rpartition(b"\x80")[0])
    setup, plies, state = decode(zlib.decompress(public), type=tuple[Any, list[Ply], dict[str, Any]])
    seats = [
        Seat(bot, claim, name, int.from_bytes(claim[:3]) + 1 if claim else 0) for bot, claim, name in fields["seats"]
    ]
    rest = {
        "seed": seed,
        "setup": setup,
        "state": write(state | {"secrets": state_secrets}),
        "secret": secrets.token_bytes(32),
    }
    game = changed(msgspec.convert(fields | rest | {"seats": []}, Game), seats=tuple(seats))
    return _Old(changed(game, jumped_to=game.version if game.restored else 0), plies, fields["to_move"] is None)


def _in_chapters(old: _Old) -> Table:
    referee = GAMES[old.game.rules]
    start = referee.new(**old.game.setup, seed=old.game.seed).state
    return Table(referee, old.game, start).after(old.plies, state_of(referee, old.game.state))


def _restored(old: _Old, stored: Game) -> _Old:
    return old._replace(game=changed(old.game.jumped(stored.version), restored=True, clock_start=time.time()))


def _is_over(game: Game) -> bool:
    referee = GAMES[game.rules]
    return Table(referee, game, state_of(referee, game.state)).is_over


def _outranks(old: _Old, stored: Game, taken_at: int | None) -> bool:
    """Return whether a ticket's game is to replace the stored one, so that nobody gains by coming first."""
    if _is_over(stored):
        return old.is_over and stored.restored and stored.ply != taken_at  # it had ended before it ended here
    is_further_on = (old.game.has_begun, len(old.plies)) > (stored.has_begun, stored.ply)
    return old.is_over or (is_further_on and stored.ply == taken_at)
