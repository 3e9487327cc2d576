"""`skerry audit`: replay stored games offline, one a line."""

import io
import os
import sys
from collections.abc import Iterator
from json import detect_encoding
from typing import Any

from marshmallow import EXCLUDE, Schema, fields, validate

from skerry.games import GAMES
from skerry.writing import write
from skerry_schemas.derived import schema_for
from skerry_schemas.reading import MAX_BODY, parse, read
from skerry_schemas.reading.reader import load
from skerry_schemas.requests import ReplayRequest
from skerry_service import problems

_ONE_LINE = "This JSON runs over several lines. Put each game on one line, as `jq -c` does."
_BYTE_ORDER_MARK = "\ufeff"


def audit(path: str) -> int:
    """Print a verdict for each game, and return the exit status."""
    progress = _Progress()
    try:
        with open(0 if path == "-" else path, "rb") as stream:
            for number, line in enumerate(_lines(stream), start=1):
                if line.strip() or len(line) > MAX_BODY:
                    verdict = _verdict(line, number)
                    progress.clear()
                    sys.stdout.buffer.write(write({"line": number, **verdict}) + b"\n")
                    sys.stdout.buffer.flush()
                    progress.count(verdict["legal"])
    except BrokenPipeError:  # whoever read the verdicts, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        progress.clear()
        print(f"skerry: cannot read {path}: {error.strerror}.", file=sys.stderr)
        return 2
    progress.clear()
    print(progress, file=sys.stderr)
    return 1 if progress.not_legal else 0


def _lines(stream: io.BufferedReader) -> Iterator[bytes]:
    """Each line in UTF-8, cut just past the largest size allowed. Bad bytes stay for the parser to find."""
    encoding = detect_encoding(stream.peek(4)[:4])
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    text = io.TextIOWrapper(stream, encoding, errors)
    while line := text.readline(MAX_BODY + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(MAX_BODY)
        # Files joined end to end have a byte-order mark in the middle.
        yield line.removesuffix("\n").lstrip(_BYTE_ORDER_MARK).encode(errors="surrogateescape")


def _verdict(line: bytes, number: int) -> dict[str, Any]:
    if len(line) > MAX_BODY:
        return {"legal": False, **problems.too_large().members}
    if line.strip() in (b"{", b"["):
        return {"legal": False, "code": "malformed_json", "detail": _ONE_LINE}
    try:
        data = parse(line, first_line=number)
        game = fields.String(required=True, validate=validate.OneOf(list(GAMES)))
        referee = GAMES[load(fields.Nested(Schema.from_dict({"game": game}), unknown=EXCLUDE), data)["game"]]
        del data["game"]
        record = read(schema_for(ReplayRequest, referee.rules), data)
        return {
            "legal": True,
            "scores": referee.replay(
                record.start(referee), record.moves, resigned=record.resigned, **record.words
            ).scores,
        }
    except problems.CALLERS_FAULTS as error:
        return {"legal": False, **problems.problem_of(error).members}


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
