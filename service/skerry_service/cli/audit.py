"""`skerry audit`: replay stored games offline."""

import os
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any, Generic, Literal

import msgspec

from skerry.kit import GameError
from skerry.referee import Referee, Turn
from skerry.referee.autoplay import BotSeats
from skerry.rules import A, O, S
from skerry.types import PlayersT, SeatT, Seed
from skerry.values import Value
from skerry.writing import write
from skerry_schemas.derived import ValueSchema, schema_for
from skerry_schemas.reading import parse, read
from skerry_schemas.requests import ReplayRequest
from skerry_service import problems
from skerry_service.cli.audit_file import MAX_GAME, Entry, Unreadable, entries
from skerry_service.plugins import served

Games = Mapping[str, Referee[Any, Any, Any]]


class _StoredGame(ReplayRequest[S, A, O, PlayersT, SeatT], Generic[S, A, O, PlayersT, SeatT], kw_only=True):
    """A body of `replay`, with its game, and optionally an id and the seats that bots played."""

    game: str
    id: Seed | None = None  # like a seed, a short string or a whole number
    bots: BotSeats[SeatT] = ()  # the table saves them, and they do not bear on the verdict


def audit(path: str) -> int:
    """Print a verdict for each game in a file, and return the exit status. Raises BadSetting."""
    games = served(os.environ.get("SKERRY_GAMES")).games
    counts: Counter[str | None] = Counter()  # by `status`, which only a legal game has
    try:
        with open(1, "wb", closefd=False) as output:  # after a failed write, `sys.stdout` would fail again at exit
            for entry in entries(path):
                verdict = _verdict(games, entry)
                _report("")
                output.write(write(verdict) + b"\n")
                output.flush()
                counts[verdict.get("status")] += 1
                _report(_summary(counts) if os.isatty(2) else "")
        message, status = _summary(counts), 1 if counts[None] else 0
    except Unreadable as reason:
        message, status = f"skerry: cannot read {path}: {reason}.", 2
    except OSError as error:
        message, status = f"skerry: cannot write the verdicts: {error.strerror}.", 2
    except GameError as error:  # the rules are at fault, so neither verdict would be true
        message, status = f"skerry: cannot judge the game at line {entry.line}: {error}", 2
    except KeyboardInterrupt:
        message, status = f"skerry: stopped after {_summary(counts)}", 130
    _report(message + "\n")
    return status


def _verdict(games: Games, entry: Entry) -> dict[str, Any]:
    verdict: dict[str, Any] = {"line": entry.line}
    if len(entry.text) > MAX_GAME:
        return verdict | {"legal": False, "code": "too_large", "detail": f"A game has {MAX_GAME:,} characters at most."}
    try:
        data = parse(entry.text.encode(errors="surrogateescape"), entry.line, entry.column)
        if isinstance(data, dict) and type(data.get("id")) in (str, int, float):
            verdict["id"] = data["id"]
        turn = _replayed(games, data)
        return verdict | {"legal": True, "status": turn.status, "scores": turn.scores}
    except problems.CLIENT_ERRORS as error:
        return verdict | {"legal": False, **problems.problem_of(error).members}


def _replayed(games: Games, data: Any) -> Turn[Any, Any]:
    game_field = {key: data[key] for key in data if key == "game"} if isinstance(data, dict) else data
    referee = games[read(_game_field(tuple(games)), game_field).game]
    game = read(schema_for(_StoredGame, referee.rules), data)
    return referee.replay(game.start(referee), **game.log, result=game.result, **game.words)


@cache
def _game_field(ids: tuple[str, ...]) -> type[ValueSchema]:
    """Return the schema of a record's `game`. That is read first, as it decides the schema of the rest."""
    one_of: Any = Literal[ids]
    return schema_for(msgspec.defstruct("GameField", [("game", one_of)], bases=(Value,)))


def _summary(counts: Counter[str | None]) -> str:
    games, unfinished = counts.total(), counts["playing"] + counts["chance"]
    legal = f"{counts['over']:,} legal" + (f", {unfinished:,} legal but unfinished" if unfinished else "")
    return f"{games:,} {'game' if games == 1 else 'games'}: {legal}, {counts[None]:,} not legal."


def _report(text: str) -> None:
    """Write to standard error, unless that is closed. On a terminal, the text replaces the current line."""
    with suppress(OSError):
        os.write(2, os.fsencode("\r\033[K" + text if os.isatty(2) else text))
