"""`skerry audit`: replay stored games offline."""

import sys
from typing import Any, Generic, Literal

from skerry.games import GAMES
from skerry.rules import A, O, S
from skerry.scores import Scores
from skerry.types import PlayersT, SeatT, Seed
from skerry.values import Value
from skerry.writing import write
from skerry_schemas.derived import schema_for
from skerry_schemas.reading import parse, read
from skerry_schemas.requests import ReplayRequest
from skerry_service import problems
from skerry_service.cli.audit_file import MAX_GAME, Entry, Unreadable, entries

GameId: Any = Literal[tuple(GAMES)]
RecordId = Seed  # a short string, or a whole number


class _Heading(Value):
    """The field that is read first, as it chooses the schema of the rest."""

    game: GameId


class _StoredGame(ReplayRequest[S, A, O, PlayersT, SeatT], Generic[S, A, O, PlayersT, SeatT], kw_only=True):
    """A body of `replay`, with its game and what its owner calls it."""

    game: GameId
    id: RecordId | None = None


def audit(path: str) -> int:
    """Print a verdict for each game, and return the exit status."""
    progress = _Progress()
    try:
        # Not `sys.stdout`, which after a failure would fail once more as Python exits.
        with open(1, "wb", closefd=False) as output:
            for entry in entries(path):
                verdict = _verdict(entry)
                progress.clear()
                output.write(write(verdict) + b"\n")
                output.flush()
                progress.count(verdict["legal"])
    except BrokenPipeError:  # whoever read the verdicts, such as `head`, has seen enough
        pass
    except Unreadable as reason:
        return progress.end(f"skerry: cannot read {path}: {reason}.", 2)
    except OSError as error:
        return progress.end(f"skerry: cannot write the verdicts: {error.strerror}.", 2)
    except KeyboardInterrupt:
        return progress.end(f"skerry: stopped after {progress}", 130)
    return progress.end(str(progress), 1 if progress.not_legal else 0)


def _verdict(entry: Entry) -> dict[str, Any]:
    verdict: dict[str, Any] = {"line": entry.line}
    if len(entry.text) > MAX_GAME:
        return verdict | {"legal": False, "code": "too_large", "detail": f"A game has {MAX_GAME:,} characters at most."}
    try:
        data = parse(entry.text.encode(errors="surrogateescape"), entry.line, entry.column)
        if isinstance(data, dict) and type(data.get("id")) in (str, int, float):
            verdict["id"] = data["id"]
        return verdict | {"legal": True, "scores": _scores(data)}
    except problems.CALLERS_FAULTS as error:
        return verdict | {"legal": False, **problems.problem_of(error).members}


def _scores(data: Any) -> Scores:
    heading = {key: data[key] for key in data if key == "game"} if isinstance(data, dict) else data
    referee = GAMES[read(schema_for(_Heading), heading).game]
    game = read(schema_for(_StoredGame, referee.rules), data)
    return referee.replay(game.start(referee), game.moves, resigned=game.resigned, **game.words).scores


class _Progress:
    """The count so far, kept on the last line of a terminal."""

    def __init__(self) -> None:
        self.legal = self.not_legal = 0
        self._shown = False

    def __str__(self) -> str:
        games = self.legal + self.not_legal
        return f"{games:,} {'game' if games == 1 else 'games'}: {self.legal:,} legal, {self.not_legal:,} not legal."

    def count(self, legal: bool) -> None:
        self.legal += legal
        self.not_legal += not legal
        if sys.stderr.isatty():
            print(self, end="", file=sys.stderr, flush=True)
            self._shown = True

    def clear(self) -> None:
        """Make room for a line on the terminal."""
        if self._shown:
            print("\r\033[K", end="", file=sys.stderr, flush=True)
            self._shown = False

    def end(self, message: str, status: int) -> int:
        """Print the last line, and hand the exit status back."""
        self.clear()
        print(message, file=sys.stderr)
        return status
