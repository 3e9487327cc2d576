"""Tiles that are not on the map, each drawn 100 wide, and prices."""

from skerry.drawing import coasts, lettering, svg
from skerry.drawing.coasts import TILE, CoastStyle
from skerry.drawing.svg import cached

COAST_STYLE = CoastStyle(inset=26, wobble=7, beach=9, green="#8cc265", straits=True)

_SQUARE = (0, 0, TILE, TILE)
_BORDER = svg.rect((-1, -1, TILE + 2, TILE + 2), "none", 5, stroke=svg.NIGHT, stroke_width=4)


@cached
def face(edges: str) -> str:
    return svg.rect(_SQUARE, coasts.SEA) + coasts.land({(0, 0): edges}, COAST_STYLE) + _BORDER


@cached
def back(marked: bool | None) -> str:
    """Draw a tile's back: a question mark if it is marked, a compass if not, and blank if chance has yet to decide."""
    if marked:
        return svg.rect(_SQUARE, "#b5532a") + lettering.text("?", 50, 50, 72, "#fff") + _BORDER
    return svg.rect(_SQUARE, "#8a6a42") + svg.figure("compass", 50, 50, 76) * (marked is not None) + _BORDER


def coin(price: str | int, x: float, y: float, size: float) -> str:
    """Draw a price in gold."""
    return svg.figure("coin", x, y, size) + lettering.text(price, x, y, size * 0.6, room=size * 0.74)
