"""The SQL that reads and writes sealed games, the same for every database."""

import math
import re
import time
import zlib
from collections.abc import Collection, Iterable, Sequence
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from skerry_service.problems import Problem
from skerry_service.sealed.databases.base import Database, Statement
from skerry_service.sealed.game import CHAPTER, Chapter, Game, Log

DAY = 24 * 3600
LOBBY_DAYS = 30
PUBLIC, KEYED = -1, -2  # in `skerry_sizes`, beside the buckets: the sum of them all, and the games that have none

_ID = re.compile("[0-9a-f]{32}")
_COLUMNS = ("id", "rules", "version", "bucket", "clock_start", "size")  # the fields of Game that are not in `data`
_IS_KEPT = "changed > CASE begun WHEN 1 THEN ? ELSE ? END"
_INSERT = "INSERT INTO skerry_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
_UPDATE = """UPDATE skerry_games SET version = ?, begun = ?, changed = ?, clock_start = ?, size = ?, data = ?
    WHERE id = ? AND version = ?"""
_COUNT = """INSERT INTO skerry_sizes VALUES (?, ?)
    ON CONFLICT (bucket) DO UPDATE SET kilobytes = skerry_sizes.kilobytes + excluded.kilobytes"""


class Conflict(Exception):
    """Another call changed the game after this one read it."""


class Repository:
    """The stored games. One that is past its time is as good as deleted. Each method may raise DatabaseError."""

    def __init__(self, database: Database, keep_days: int | None) -> None:
        self.database, self._keep_days = database, keep_days

    def load(self, rules: str, id: str) -> Game | None:
        query = f"SELECT {', '.join(_COLUMNS)}, data FROM skerry_games WHERE id = ? AND rules = ? AND {_IS_KEPT}"
        for *columns, data in self.database.read(query, id, rules, *self._kept_after()):
            return msgspec.convert(_unpack(data) | dict(zip(_COLUMNS, columns, strict=True)), Game)
        return None

    def versions(self, ids: Collection[str]) -> dict[tuple[str, str], int]:
        """Return the versions of those games that are stored, by their `rules` and `id`."""
        if not (ids := list(filter(_ID.fullmatch, ids))):
            return {}
        query = f"SELECT rules, id, version FROM skerry_games WHERE id {self.database.is_listed} AND {_IS_KEPT}"
        rows = self.database.read(query, msgspec.json.encode(ids).decode(), *self._kept_after())
        return {(rules, id): version for rules, id, version in rows}

    def log_at(self, game: Game, ply: int) -> Log:
        """Return the plies of the one chapter in which this `ply` is played. Its state may be left out."""
        if ply // CHAPTER == game.chapters:
            return Log(game.ply - len(game.plies), None, game.checksum, game.plies)
        return self._log(game, ply // CHAPTER, ply // CHAPTER + 1)

    def log_from(self, game: Game, ply: int) -> Log:
        """Return all the plies from the start of the chapter in which this `ply` was played."""
        log = self._log(game, ply // CHAPTER, game.chapters)
        return log._replace(plies=log.plies + game.plies)

    def _log(self, game: Game, first: int, end: int) -> Log:
        """Read the chapters from `first` until before `end`, and the one before them for its state."""
        query = "SELECT data FROM skerry_chapters WHERE game = ? AND number >= ? AND number < ? ORDER BY number"
        rows = self.database.read(query, game.id, first - 1, end) if end else []
        if len(rows) < end - max(first - 1, 0):  # it was deleted a moment ago
            raise unknown_game()
        chapters = [msgspec.convert(_unpack(data), Chapter) for (data,) in rows]
        before = chapters.pop(0) if first else None
        plies = tuple(ply for chapter in chapters for ply in chapter.plies)
        return Log(first * CHAPTER, before.state if before else None, before.checksum if before else b"", plies)

    def add(self, game: Game) -> Game:
        """Store a new game, and return it as it is stored."""
        game, statements = writing(game, None, ())
        self.database.write(*statements)
        return game

    def save(self, game: Game, previous: Game, chapters: Sequence[Chapter]) -> Game:
        """Store a game with its new chapters, and return it as it is stored. Raise Conflict if `previous` is stale."""
        game, statements = writing(game, previous, chapters)
        if not self.database.write(*statements):
            raise Conflict
        return game

    def delete_expired(self, most: int) -> None:
        self.delete("(begun = 1 AND changed <= ?) OR (begun = 0 AND changed <= ?) LIMIT ?", *self._kept_after(), most)

    def delete(self, condition: str, *values: object) -> bool:
        """Delete the games that a condition selects, but none that changes meanwhile. Return whether it selects any."""
        rows = self.database.read(f"SELECT id, version, bucket, size FROM skerry_games WHERE {condition}", *values)
        for id, version, bucket, size in rows:
            self.database.write(
                ("DELETE FROM skerry_games WHERE id = ? AND version = ?", id, version),
                ("DELETE FROM skerry_chapters WHERE game = ?", id),
                *_counting(bucket, size, 0),
            )
        return bool(rows)

    def _kept_after(self) -> tuple[float, float]:
        """Return the times after which a game that has begun, and a lobby, must have changed to be kept."""
        now = time.time()
        return now - self._keep_days * DAY if self._keep_days else 0.0, now - LOBBY_DAYS * DAY


def writing(game: Game, previous: Game | None, chapters: Sequence[Chapter]) -> tuple[Game, list[Statement]]:
    """Return a game as it will be stored, and the statements that store it. The first is the compare-and-set."""
    packed = [_pack(chapter) for chapter in chapters]
    game = replace(game, chapters_size=game.chapters_size + sum(map(len, packed)))
    data = _pack({name: value for name, value in asdict(game).items() if name not in _COLUMNS})
    version = max(game.version, previous.version + 1 if previous else 1)
    game = replace(game, version=version, size=len(data) + game.chapters_size)
    values = game.version, int(game.has_begun), time.time(), game.clock_start, game.size, data
    statements: list[Statement] = [
        (_UPDATE, *values, game.id, previous.version)
        if previous
        else (_INSERT, game.id, game.rules, game.bucket, *values)
    ]
    for number, chapter in enumerate(packed, start=game.chapters - len(packed)):
        statements.append(("INSERT INTO skerry_chapters VALUES (?, ?, ?)", game.id, number, chapter))
    return game, [*statements, *_counting(game.bucket, previous.size if previous else 0, game.size)]


def unknown_game() -> Problem:
    return Problem(409, "unknown_game", "This server does not have the game. It may have been deleted for its age.")


def _counting(bucket: int | None, old_size: int, new_size: int) -> Iterable[Statement]:
    """Count a change of size. Counting whole kilobytes keeps most moves off the rows that all games share."""
    change = math.ceil(new_size / 1024) - math.ceil(old_size / 1024)
    return [(_COUNT, row, change) for row in ([KEYED] if bucket is None else [PUBLIC, bucket]) if change]


def _pack(value: object) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(value), 1)


def _unpack(data: bytes) -> dict[str, Any]:
    return dict(msgspec.msgpack.decode(zlib.decompress(data)))
