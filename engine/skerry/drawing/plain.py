"""Plain text in 80 columns. Widths are those of a terminal, where a character may take 0, 1 or 2 columns."""

from collections.abc import Iterable
from typing import Any

import wcwidth

from skerry.drawing.scene import Scene

COLUMNS = 80

_HANGING = "    "


def page(lines: Iterable[str]) -> str:
    """Join the lines, wrapping long ones with a hanging indent."""
    return "".join([f"{piece}\n" for line in lines for piece in _wrapped(line.rstrip(" "))])


def _wrapped(line: str) -> list[str]:
    if (len(line) if line.isascii() else wcwidth.width(line)) <= COLUMNS:
        return [line]
    words = line.lstrip(" ")
    indent = line[: len(line) - len(words)]
    pieces = wcwidth.wrap(words, COLUMNS, initial_indent=indent, subsequent_indent=indent + _HANGING)
    # Wrapping never breaks a grapheme, and a name can be one as wide as the page. Such a line loses its indent.
    return [piece if wcwidth.width(piece) <= COLUMNS else piece.lstrip(" ") for piece in pieces]


def wrap_items(start: str, items: Iterable[str], between: str = " ") -> Iterable[str]:
    """Yield lines that list the items after `start`, breaking between two items rather than inside one."""
    line, indent = start, " " * min(wcwidth.width(start), 12)
    for index, item in enumerate(items):
        if index and wcwidth.width(line + between + item) >= COLUMNS:
            yield line + between
            line = indent + item
        else:
            line += between + item if index else item
    yield line


def player(scene: Scene[Any, Any], seat: int, facts: Iterable[str]) -> str:
    """Return a player's first line: their number, name and score, the game's own `facts`, and their status."""
    say = scene.say
    name = say("{name} (you)", name=say.name(seat)) if seat == scene.viewer else say.name(seat)
    details = ", ".join([say.points(scene.scores.totals[seat]), *facts, *scene.status_notes(seat)])
    return f"{seat + 1}. " + say("{heading}: {facts}", heading=name, facts=details)
