"""Plain text in 80 columns, counted as a terminal counts them."""

from collections.abc import Iterable
from typing import Any

import wcwidth

from skerry.drawing.scene import Scene

COLUMNS = 80

_HANGING = "    "


def page(lines: Iterable[str]) -> str:
    """The lines as one text. One that is too wide runs on below, further in."""
    return "".join([f"{piece}\n" for line in lines for piece in _wrapped(line.rstrip(" "))])


def _wrapped(line: str) -> list[str]:
    if (len(line) if line.isascii() else wcwidth.width(line)) <= COLUMNS:
        return [line]
    words = line.lstrip(" ")
    indent = line[: len(line) - len(words)]
    pieces = wcwidth.wrap(words, COLUMNS, initial_indent=indent, subsequent_indent=indent + _HANGING)
    # A name can be a single grapheme, which is never broken, and as wide as the page.
    return [piece if wcwidth.width(piece) <= COLUMNS else piece.lstrip(" ") for piece in pieces]


def run_on(start: str, items: Iterable[str], between: str = " ") -> Iterable[str]:
    """Lines of items after `start`, broken between two items rather than inside one."""
    line, indent = start, " " * min(wcwidth.width(start), 12)
    for index, item in enumerate(items):
        if index and wcwidth.width(line + between + item) >= COLUMNS:
            yield line + between
            line = indent + item
        else:
            line += between + item if index else item
    yield line


def player(scene: Scene[Any, Any], seat: int, facts: Iterable[str]) -> str:
    """A player's first line: their number, name, score and standing, and some more facts."""
    say = scene.say
    name = say("{name} (you)", name=say.name(seat)) if seat == scene.viewer else say.name(seat)
    told = ", ".join([say.points(scene.scores.totals[seat]), *facts, *scene.standing(seat)])
    return f"{seat + 1}. " + say("{heading}: {facts}", heading=name, facts=told)
