"""Text in a picture, made to fit its room whatever the language, the name or the reader's fonts."""

import unicodedata
from typing import Literal

from wcwidth import iter_graphemes, wcswidth

from skerry.drawing import font, svg
from skerry.drawing.svg import INK, Box, kept

Anchor = Literal["start", "middle", "end"]

# How many of the font's units make an em in DejaVu Sans, the widest face that a reader is likely to have.
_BOLD_EM, _REGULAR_EM = 17.4, 19.6
_LEADING = 1.18
_SMALLEST = 0.72  # of its size: a name that needs less is cut short instead
_MOST_MARKS = 3  # on one letter of a name: a pile of them would reach into the next panel


@kept
def text(
    words: str | int,
    x: float,
    y: float,
    size: float,
    fill: str = INK,
    anchor: Anchor = "middle",
    room: float | None = None,
) -> str:
    """One bold line, with the middle of its digits at `y`. It is made smaller if it would not fit its `room`."""
    words = str(words)
    if room and words:
        size = min(size, room / width(words, 1))
    return _line(words, x, y, size, fill, anchor)


@kept
def name(words: str, x: float, y: float, size: float, room: float, fill: str = INK) -> str:
    """A player's name, from `x` on. A long one is made smaller, then cut short, and is whole in its tooltip.

    Its width can only be guessed, so where the guess might matter the line is given an exact length.
    """
    letters = [_tamed(letter) for letter in iter_graphemes(words)]
    shown = "".join(letters)
    while width(shown, size * _SMALLEST) > room:
        letters.pop()
        shown = "".join(letters) + "..."
    size = min(size, room / (width(shown, 1) or 1))
    guess = width(shown, size)
    is_safe = guess < 0.7 * room and all(map(font.glyph, shown))
    line = _line(shown, x, y, size, fill, "start", length=None if is_safe else guess)
    return line if shown == words else svg.titled(words, line)


@kept
def prose(words: str, box: Box, size: float, fill: str = INK) -> str:
    """A sentence in lines, centred on the height of a box, at the largest size up to `size` that fits it."""
    x, y, room, height = box
    lines = _wrapped(words, size, room)
    while len(lines) * size * _LEADING > height or max(width(line, size, bold=False) for line in lines) > room:
        size *= 0.97
        lines = _wrapped(words, size, room)
    first = y + height / 2 - (len(lines) - 1) / 2 * size * _LEADING
    return "".join(
        _line(line, x, first + index * size * _LEADING, size, fill, "start", weight=400)
        for index, line in enumerate(lines)
    )


def width(words: str, size: float, bold: bool = True) -> float:
    """About how wide a line is, and seldom less than it will be."""
    return sum(map(_advance, words)) * size / (_BOLD_EM if bold else _REGULAR_EM)


def _advance(character: str) -> float:
    glyph = font.glyph(character)
    return glyph[1] if glyph else (0, 12, 19)[min(max(wcswidth(character), 0), 2)]


def _tamed(letter: str) -> str:
    """A letter with few enough marks on it."""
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
