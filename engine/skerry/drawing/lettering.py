"""Text in a picture, made to fit a width (its `room`) whatever the language, the name or the reader's fonts."""

import unicodedata
from typing import Literal

from wcwidth import iter_graphemes, wcswidth

from skerry.drawing import font, svg
from skerry.drawing.svg import INK, Box, cached

Anchor = Literal["start", "middle", "end"]

# How many of the font's units make an em in DejaVu Sans, the widest face that a reader is likely to have.
_BOLD_EM, _REGULAR_EM = 17.4, 19.6
FIXED_WIDTH = 0.61  # of a character in a font of fixed width, in ems
_LINE_HEIGHT = 1.18
_MIN_SCALE = 0.72  # a name that would have to shrink more is truncated instead
_MOST_MARKS = 3  # combining marks on one letter: more would reach into the next panel


@cached
def text(
    words: str | int,
    x: float,
    y: float,
    size: float,
    fill: str = INK,
    anchor: Anchor = "middle",
    room: float | None = None,
) -> str:
    """Draw one bold line, centred vertically on `y`. Shrink it if it is wider than `room`."""
    words = str(words)
    if room and words:
        size = min(size, room / width(words, 1))
    return _line(words, x, y, size, fill, anchor)


@cached
def name(words: str, x: float, y: float, size: float, room: float, fill: str = INK) -> str:
    """Draw a player's name, starting at `x`. Shrink a long one, then truncate it and put it whole in a tooltip.

    Its width is only an estimate, so if it might overflow, `textLength` forces it to that width.
    """
    letters = [_limit_marks(letter) for letter in iter_graphemes(words)]
    shown = "".join(letters)
    while width(shown, size * _MIN_SCALE) > room:
        letters.pop()
        shown = "".join(letters) + "..."
    size = min(size, room / (width(shown, 1) or 1))
    guess = width(shown, size)
    is_safe = guess < 0.7 * room and all(map(font.glyph, shown))
    line = _line(shown, x, y, size, fill, "start", length=None if is_safe else guess)
    return line if shown == words else svg.titled(words, line)


@cached
def paragraph(words: str, box: Box, size: float, fill: str = INK) -> str:
    """Draw wrapped text, centred vertically in a box, at the largest size up to `size` that fits."""
    x, y, room, height = box
    lines = _wrapped(words, size, room)
    while len(lines) * size * _LINE_HEIGHT > height or max(width(line, size, bold=False) for line in lines) > room:
        size *= 0.97
        lines = _wrapped(words, size, room)
    first = y + height / 2 - (len(lines) - 1) / 2 * size * _LINE_HEIGHT
    return "".join(
        _line(line, x, first + index * size * _LINE_HEIGHT, size, fill, "start", weight=400)
        for index, line in enumerate(lines)
    )


def fixed(words: str, x: float, y: float, size: float) -> str:
    """Draw a line in a font of fixed width, starting at `x`. Its spaces are kept, so that lines can form columns."""
    body = svg.escape(words.replace(" ", "\N{NO-BREAK SPACE}"))
    style = {"font_size": size, "font_family": "ui-monospace, Menlo, Consolas, monospace", "font_weight": 400}
    return svg.element("text", body, x=x, y=y + size * 0.35, fill=INK, **style) if words else ""  # type: ignore[arg-type]


def width(words: str, size: float, bold: bool = True) -> float:
    """Estimate the width of a line, erring on the wide side."""
    return sum(map(_character_width, words)) * size / (_BOLD_EM if bold else _REGULAR_EM)


def _character_width(character: str) -> float:
    glyph = font.glyph(character)
    return glyph[1] if glyph else (0, 12, 19)[min(max(wcswidth(character), 0), 2)]


def _limit_marks(letter: str) -> str:
    """Cut off a letter's combining marks beyond _MOST_MARKS."""
    marks = [index for index, character in enumerate(letter) if unicodedata.category(character) in ("Mn", "Me")]
    return letter[: marks[_MOST_MARKS]] if len(marks) > _MOST_MARKS else letter


def _wrapped(words: str, size: float, room: float) -> list[str]:
    lines: list[str] = []
    for word in words.split(" "):
        if lines and width(f"{lines[-1]} {word}", size, bold=False) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _line(
    words: str,
    x: float,
    y: float,
    size: float,
    fill: str,
    anchor: Anchor,
    weight: int | None = None,
    length: float | None = None,
) -> str:
    if not words:
        return ""
    return svg.element(
        "text",
        svg.escape(words),
        x=x,
        y=y + size * 0.35,
        font_size=size,
        font_weight=weight,
        fill=fill,
        text_anchor=None if anchor == "start" else anchor,
        textLength=length,
        lengthAdjust="spacingAndGlyphs" if length else None,
    )
