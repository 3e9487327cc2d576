"""Small things that every game's picture has: the seats' emblems and colours, and numbers on tabs."""

from typing import Any

from skerry.drawing import lettering, svg
from skerry.drawing.scene import Scene
from skerry.drawing.svg import GOLD, INK, NIGHT, PAPER, SEAT_COLOURS, cached
from skerry.words import Speaker

_RESIGNED = "#cfcac0"
_EMBLEMS = (
    "M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0z",
    "M-12.5-12.5h25v25h-25z",
    "M0-17 17 0 0 17-17 0z",
    "M-16 0-8-14H8L16 0 8 14H-8z",
    "M-13-14h26V3Q13 12 0 17-13 12-13 3z",
    "M0-17 17-4 11 15h-22L-17-4z",
    "M-9-13H9l8 26h-34z",
    "M-8-15H8v7h7V8H8v7H-8V8h-7V-8h7z",
)


def emblem(say: Speaker, seat: int, x: float, y: float, size: float = 30) -> str:
    """Draw a seat's emblem. It has its own shape and number, so that it does not depend on colour."""
    return svg.moved(_emblem(seat, say.number(seat)), x, y, size / 30)


@cached
def _emblem(seat: int, number: int) -> str:
    shape = svg.path(_EMBLEMS[seat], fill=SEAT_COLOURS[seat], stroke="#fff", stroke_width=2)
    return shape + lettering.text(number, 0, 0, 18, "#fff")


def name_background(scene: Scene[Any, Any], seat: int) -> str:
    """Return the colour behind a player's name: gold for the mover or a winner, and grey once they have resigned."""
    if scene.has_resigned(seat):
        return _RESIGNED
    return GOLD if seat == scene.to_move or seat in scene.scores.winners else PAPER


@cached
def tab(words: str | int, x: float, y: float, fill: str = NIGHT, size: float = 13, room: float = 400) -> str:
    """Draw a number or a word on a rounded tab, centred on a point."""
    height = size + 7
    width = min(max(lettering.width(str(words), size) + 10, height), room)
    plate = svg.rect((x - width / 2, y - height / 2, width, height), fill, height / 2, stroke=PAPER, stroke_width=1.5)
    return plate + lettering.text(words, x, y, size, INK if fill == GOLD else "#fff", room=room - 8)
