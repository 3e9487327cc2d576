"""A small font of pen strokes, for renderers that draw no text. Its widths also serve to estimate any text's width.

A capital runs from y = 0 down to the baseline at 14, a small letter starts at 4, and a descender ends at 18. Each glyph
is a path that starts at x = 0 and has only pairs of coordinates, so it is easily moved along a line.
"""

import re
import unicodedata
from functools import lru_cache

from skerry.words.names import is_invisible

BASELINE = 14
SPACING = 4

_O = "M6 0Q12 0 12 7 12 14 6 14 0 14 0 7 0 0 6 0"
_P = "M0 14 0 0 4 0Q9 0 9 4 9 8 4 8L0 8"
_RING = "M4 4Q8 4 8 9 8 14 4 14 0 14 0 9 0 4 4 4"
_BOWL_LEFT = "M8 7Q7 4 4 4 0 4 0 9 0 14 4 14 7 14 8 11"
_BOWL_RIGHT = "M0 7Q1 4 4 4 8 4 8 9 8 14 4 14 1 14 0 11"
_ARCH = "M0 8Q1 4 5 4 8 4 8 8L8 14"
_DOT = "M1 13.5 1 14"
_GLYPHS = {
    "0": "M4.5 0Q9 0 9 7 9 14 4.5 14 0 14 0 7 0 0 4.5 0",
    "1": "M1 2.5 5 0 5 14M1 14 9 14",
    "2": "M0 2Q2 0 4.5 0 8.5 0 8.5 4 8.5 7 0 14L9 14",
    "3": "M0.5 1Q8.5 -2 8.5 3.5 8.5 6.5 4 6.5 9 6.5 9 10.5 9 16 0 13",
    "4": "M7 14 7 0 0 10 9 10",
    "5": "M8 0 1 0 1 6Q9 4 9 10 9 16 0 13",
    "6": "M8 0.5Q0 -2 0 8 0 14 4.5 14 9 14 9 9.5 9 5.5 5 5.5 2 5.5 0 8",
    "7": "M0 0 9 0 3 14",
    "8": "M4.5 6.5Q0.5 6 0.5 3 1 0 4.5 0 8 0 8.5 3 8.5 6 4.5 6.5 0 7 0 10.5 0 14 4.5 14 9 14 9 10.5 9 7 4.5 6.5",
    "9": "M1 13.5Q9 16 9 6 9 0 4.5 0 0 0 0 4.5 0 8.5 4 8.5 7 8.5 9 6",
    "A": "M0 14 5.5 0 11 14M2 10 9 10",
    "B": "M0 6.5 4 6.5Q8.5 6.5 8.5 3 8.5 0 4 0L0 0 0 14 4 14Q9.5 14 9.5 10 9.5 6.5 4 6.5",
    "C": "M10 1.5Q8 0 6 0 0 0 0 7 0 14 6 14 8 14 10 12.5",
    "D": "M0 0 0 14 4 14Q11 14 11 7 11 0 4 0L0 0",
    "E": "M8.5 0 0 0 0 14 8.5 14M0 7 7 7",
    "F": "M8 0 0 0 0 14M0 7 7 7",
    "G": "M10 1Q8 0 6 0 0 0 0 7 0 14 6 14 9 14 11 13L11 7.5 7 7.5",
    "H": "M0 0 0 14M10.5 0 10.5 14M0 7 10.5 7",
    "I": "M0 0 4 0M2 0 2 14M0 14 4 14",
    "J": "M5 0 5 10Q5 15 0 14",
    "K": "M0 0 0 14M9 0 1 7 10 14",
    "L": "M0 0 0 14 8 14",
    "M": "M0 14 0 0 6.5 10 13 0 13 14",
    "N": "M0 14 0 0 10.5 14 10.5 0",
    "O": _O,
    "P": _P,
    "Q": _O + "M7 11 12 16",
    "R": _P + "M5 8 10 14",
    "S": "M8.5 1Q0 -2 0 3.5 0 6 4.5 7 9 8 9 10.5 9 16 0 13",
    "T": "M0 0 10 0M5 0 5 14",
    "U": "M0 0 0 8Q0 14 5 14 10.5 14 10.5 8L10.5 0",
    "V": "M0 0 5 14 10 0",
    "W": "M0 0 4 14 8 1 12 14 16 0",
    "X": "M0 0 10 14M10 0 0 14",
    "Y": "M0 0 5 7 10 0M5 7 5 14",
    "Z": "M0 0 10 0 0 14 10 14",
    "a": _BOWL_LEFT + "M8 4 8 14",
    "b": _BOWL_RIGHT + "M0 -0.5 0 14",
    "c": "M7 4.5Q0 2 0 9 0 16 7 13.5",
    "d": _BOWL_LEFT + "M8 -0.5 8 14",
    "e": "M0 9 8 9Q8 4 4 4 0 4 0 9 0 16 7.5 13.5",
    "f": "M5 -0.5Q1.5 -1 1.5 3L1.5 14M0 4.5 4.5 4.5",
    "g": _BOWL_LEFT + "M8 4 8 14Q8 20 1 17.5",
    "h": _ARCH + "M0 -0.5 0 14",
    "i": "M1 4.5 1 14M1 0 1 0.5",
    "j": "M2 4.5 2 15Q2 18 0 18M2 0 2 0.5",
    "k": "M0 -0.5 0 14M7 4 1 9 7.5 14",
    "l": "M1 -0.5 1 14",
    "m": "M0 4 0 14M0 8Q1 4 4.5 4 7.5 4 7.5 8L7.5 14M7.5 8Q8 4 12 4 15 4 15 8L15 14",
    "n": _ARCH + "M0 4 0 14",
    "o": _RING,
    "p": _BOWL_RIGHT + "M0 4 0 18",
    "q": _BOWL_LEFT + "M8 4 8 18",
    "r": "M0 4 0 14M0 8Q1 4 5 4",
    "s": "M6.5 4.5Q0 3 0 6.5 0 8.5 3.5 9 7 9.5 7 11.5 7 15 0 13.5",
    "t": "M1.5 1 1.5 11Q1.5 14 5 14M0 4.5 5 4.5",
    "u": "M0 4 0 10Q0 14 3 14 7 14 8 10M8 4 8 14",
    "v": "M0 4 4 14 8 4",
    "w": "M0 4 3 14 6.5 5 10 14 13 4",
    "x": "M0 4 8 14M8 4 0 14",
    "y": "M0 4 4 14M8 4 3.5 15.5Q2.5 18 0.5 18",
    "z": "M0 4 7 4 0 14 7 14",
    "\N{LATIN SMALL LETTER DOTLESS I}": "M1 4.5 1 14",
    "æ": "M1 4.5Q7 2.5 7 8L7 11Q6 14 3 14 0 14 0 11.5 0 9 4 9L15 9Q15 4 11 4 7 4 7 9 7 16 14.5 13.5",
    "œ": _RING + "M8 9 16 9Q16 4 12 4 8 4 8 9 8 16 15.5 13.5",
    "ø": _RING + "M0 15 8 3",
    "ł": "M2 -0.5 2 14M0 8 4 5",
    "ß": "M0 14 0 4Q0 0 4 0 10 1 4 6 9 8 9 11 9 15 4 14",
    "Æ": "M0 14 6 0 15 0M8 0 8 14 15 14M2 10 8 10M8 7 14 7",
    "Œ": "M17 0 7 0Q0 0 0 7 0 14 7 14L17 14M9 0 9 14M9 7 16 7",
    "Ø": _O + "M0 15 12 -1",
    "Ł": "M2 0 2 14 9 14M0 9 6 5",
    " ": "M2 0",
    "!": "M1 0 1 9" + _DOT,
    '"': "M0 0 0 4M4 0 4 4",
    "#": "M5 0 2 14M10 0 7 14M1 4.5 12 4.5M0 9.5 11 9.5",
    "$": "M8 2Q0 0 0 4.5 0 6.5 4 7 8.5 8 8.5 10 8.5 14 0 12M4 -1 4 16",
    "%": "M12 0 3 14M2.5 0Q7.5 5 2.5 6 -2.5 5 2.5 0M12.5 8Q17 13 12.5 14 7.5 13 12.5 8",
    "&": "M12 14 3 5Q1 0 5 0 10 2 3 7 0 9 0 11 1 17 11 8",
    "'": "M1 0 1 4",
    "(": "M3.5 -1Q-3 7.5 3.5 16",
    ")": "M0 -1Q4 4 3.5 7.5 4 11 0 16",
    "*": "M3 0 3 7M0 1.5 6 5.5M6 1.5 0 5.5",
    "+": "M0 8 10 8M5 3 5 13",
    ",": "M1.5 13 0 16.5",
    "-": "M0 8.5 4 8.5",
    ".": _DOT,
    "/": "M5 0 0 15",
    ":": "M1 5.5 1 6" + _DOT,
    ";": "M1.5 5.5 1.5 6M1.5 13 0 16.5",
    "<": "M11 3 0 8 11 13",
    "=": "M0 5.5 11 5.5M0 10.5 11 10.5",
    ">": "M0 3 11 8 0 13",
    "?": "M0 1.5Q2 0 4 0 8 0 8 3 8 5 5.5 6.5 4 7.5 4 9.5M4 13.5 4 14",
    "@": "M11 6Q5 3 5 9 5 13 11 10L11 5 11 12Q15 12 15 8 15 1 8 1 0 1 0 9 0 18 11 16",
    "[": "M3.5 -1 0 -1 0 16 3.5 16",
    "\\": "M0 0 5 15",
    "]": "M0 -1 3.5 -1 3.5 16 0 16",
    "^": "M0 5 5 0 10 5",
    "_": "M0 17 8 17",
    "`": "M1 -1 4 2",
    "{": "M7 -1Q3 -1 3 3 3 7.5 0 7.5 3 7.5 3 12 3 16 7 16",
    "|": "M1 -1 1 17",
    "}": "M0 -1Q4 -1 4 3 4 7.5 7 7.5 4 7.5 4 12 4 16 0 16",
    "~": "M0 9Q3 5 5.5 8 8 11 11 7",
    "·": "M1 7.5 1 8",
    "«": "M3 5 0 8.5 3 12M8 5 5 8.5 8 12",
    "»": "M0 5 3 8.5 0 12M5 5 8 8.5 5 12",
    "\N{RIGHT SINGLE QUOTATION MARK}": "M1.5 0 0 4",
    "\N{EN DASH}": "M0 8 7 8",
    "\N{MINUS SIGN}": "M0 8 10 8",
}
# Each is centred on x = 0, and placed for a small letter.
_ACCENTS = {
    "\N{COMBINING GRAVE ACCENT}": "M-2 -2 1 0.5",
    "\N{COMBINING ACUTE ACCENT}": "M2 -2 -1 0.5",
    "\N{COMBINING CIRCUMFLEX ACCENT}": "M-3 0.5 0 -2 3 0.5",
    "\N{COMBINING CARON}": "M-3 -2 0 0.5 3 -2",
    "\N{COMBINING TILDE}": "M-3.5 0Q-2 -2.5 0 -1 2 1 3.5 -1.5",
    "\N{COMBINING DIAERESIS}": "M-2.5 -0.5 -2.5 0M2.5 -0.5 2.5 0",
    "\N{COMBINING DOT ABOVE}": "M0 -0.5 0 0",
    "\N{COMBINING RING ABOVE}": "M0 1Q-4 -3 0 -3 4 -3 0 1",
    "\N{COMBINING CEDILLA}": "M0.5 14Q3 18 -1.5 18",
    "\N{COMBINING OGONEK}": "M3 14Q0 18 4 18",
}
_BELOW = "\N{COMBINING CEDILLA}\N{COMBINING OGONEK}"
_PAIR = re.compile(r"(-?[\d.]+) (-?[\d.]+)")


def strokes(words: str) -> tuple[str, float] | None:
    """Return a line of text as one path, and its width. Return None if the font lacks one of its characters."""
    path, x = "", SPACING / 2
    for character in words:
        if (found := glyph(character)) is None:
            return None
        path += _moved(found[0], x, 0)
        x += found[1]
    return path, x - SPACING / 2


@lru_cache(maxsize=1024)
def glyph(character: str) -> tuple[str, float] | None:
    """Return a character's path and its width with spacing, or None if the font lacks it. An invisible one is empty."""
    if is_invisible(character):
        return "", 0
    letters = unicodedata.normalize("NFKD", character)
    if letters[0] in _GLYPHS and all(mark in _ACCENTS for mark in letters[1:]):
        return _accented(letters[0], letters[1:])
    return None


def _accented(letter: str, accents: str) -> tuple[str, float]:
    path = _GLYPHS["\N{LATIN SMALL LETTER DOTLESS I}" if letter == "i" and accents else letter]
    width = max(float(x) for x, _ in _PAIR.findall(path))
    for accent in accents:
        raised = letter.isupper() and accent not in _BELOW
        path += _moved(_ACCENTS[accent], width / 2, -4 if raised else 0)
    return "" if letter == " " and not accents else path, width + SPACING


def _moved(path: str, dx: float, dy: float) -> str:
    return _PAIR.sub(lambda pair: f"{float(pair[1]) + dx:g} {float(pair[2]) + dy:g}", path)
