"""The faces and backs of tiles. An island tile is drawn 100 wide, and a dream as a card with its rule in words."""

from collections.abc import Sequence

from skerry.drawing import coasts, lettering, svg
from skerry.drawing.coasts import TILE, CoastStyle
from skerry.drawing.svg import cached
from skerry.games.islands.drawing import captions
from skerry.games.islands.scoring import DREAM_SYMBOLS
from skerry.games.islands.tiles import GEMS, Dream, Pile, Row, Symbol, TileSet
from skerry.games.islands.words import things
from skerry.words import Speaker

COAST_STYLE = CoastStyle(inset=5, wobble=4.5, beach=9, green="#c5de8c", straits=False)
CARD_WIDTH, CARD_HEIGHT = 198, 54

_SQUARE = (0, 0, TILE, TILE)
_CARD = (0, 0, CARD_WIDTH, CARD_HEIGHT)
_DUSK = "#3d3580"
_EDGES: dict[Row, str] = {"top": "SLLL", "middle": "LLLL", "bottom": "LLSL"}


def in_words(say: Speaker, tile: str, tile_set: TileSet) -> str:
    """Say what a tile shows, and for a dream what it scores."""
    if dream := tile_set.dream_on.get(tile):
        return captions.dream(say, dream)
    return captions.symbols(say, tile_set.symbols_on[tile])


@cached
def symbols(shown: Sequence[Symbol]) -> str:
    """Draw up to twelve symbols, in rows that are as even and as large as they can be."""
    if not shown:
        return ""
    across = next(across for across in (1, 2, 3, 4) if across * across >= len(shown))
    size = min(56, 78 / across)
    rows = -(-len(shown) // across)
    markup = ""
    for row in range(rows):
        line = shown[len(shown) * row // rows : len(shown) * (row + 1) // rows]
        for place, symbol in enumerate(line):
            x, y = 50 + (place - (len(line) - 1) / 2) * size, 50 + (row - (rows - 1) / 2) * size
            markup += svg.figure(symbol, x, y, size * 0.97)
    return markup


FLIPPED = svg.element("circle", cx=50, cy=50, r=38, fill=_DUSK) + svg.figure("genie", 50, 50, 62)
_BORDER = svg.rect((-1, -1, TILE + 2, TILE + 2), "none", 5, stroke=svg.NIGHT, stroke_width=3.5)


@cached
def face(row: Row, shown: Sequence[Symbol]) -> str:
    """Draw an island tile that has not been placed."""
    ground = coasts.land({(0, 0): _EDGES[row]}, COAST_STYLE._replace(inset=11, beach=4.5))
    lower = {"top": 10, "middle": 5, "bottom": 0}[row]
    return svg.rect(_SQUARE, coasts.SEA) + ground + svg.moved(symbols(shown), 5, lower, 0.9) + _BORDER


@cached
def back(pile: Pile) -> str:
    """Draw a tile's back. An island tile's shows the row that it goes in."""
    if pile == "dream":
        return svg.rect(_SQUARE, _DUSK) + svg.figure("moon", 50, 50, 64) + _BORDER
    bands = "".join(
        svg.rect((18, 18 + 23 * index, 64, 18), coasts.SAND if row == pile else "#3b8aa5", 9)
        for index, row in enumerate(_EDGES)
    )
    return svg.rect(_SQUARE, "#1b6683") + bands + _BORDER


@cached
def card(say: Speaker, dream: Dream | None) -> str:
    """Draw a dream, or for None the back of one."""
    plate = svg.rect(_CARD, _DUSK, 6, stroke=svg.NIGHT, stroke_width=2)
    if not dream:
        return plate + svg.figure("moon", CARD_WIDTH / 2, CARD_HEIGHT / 2)
    rule = lettering.paragraph(things.dream_rule(say, dream), (52, 1, CARD_WIDTH - 55, CARD_HEIGHT - 2), 12.5, "#fff")
    return plate + svg.moved(_dream_icon(dream), 26, CARD_HEIGHT / 2) + rule


def _dream_icon(dream: Dream) -> str:
    if dream not in ("gem_rows", "gem_columns"):
        figure = "genie" if dream == "genies" else DREAM_SYMBOLS[dream][0]
        return svg.figure("cloud", 0, 0, 47) + svg.figure(figure, 0, 0, 31)
    dx, dy = (14, 0) if dream == "gem_rows" else (0, 14)
    line = svg.rect((-10 - dx, -10 - dy, 20 + 2 * dx, 20 + 2 * dy), "#f1edff", 6)
    return line + "".join(svg.figure(gem, dx * step, dy * step, 16) for step, gem in enumerate(sorted(GEMS), start=-1))
