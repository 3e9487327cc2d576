"""The faces and backs of tiles, each drawn 100 wide."""

from collections import Counter
from collections.abc import Sequence

from skerry.drawing import coasts, svg
from skerry.drawing.coasts import TILE, Shore
from skerry.games.islands.tiles import GEMS, Dream, Pile, Row, Symbol, TileSet

SHORE = Shore(inset=5, sway=4.5, beach=9, green="#c5de8c", straits=False)

_SQUARE = (0, 0, TILE, TILE)
_DUSK = "#3d3580"
_EDGES: dict[Row, str] = {"top": "SLLL", "middle": "LLLL", "bottom": "LLSL"}
# What a dream shows, the points printed on it, and the same in words.
_DREAMS: dict[Dream, tuple[str, str, str]] = {
    "rocs": ("roc", "2 each", "2 points for each roc"),
    "monkeys": ("monkey", "2 each", "2 points for each monkey"),
    "fennecs": ("fennec", "3 each", "3 points for each fennec"),
    "dromedaries": ("dromedary", "4 each", "4 points for each dromedary"),
    "elephants": ("elephant", "5 each", "5 points for each elephant"),
    "gem_columns": ("", "2·6·12", "2, 6 or 12 points for each column with 1, 2 or 3 different gems"),
    "gem_rows": ("", "2·5·10", "2, 5 or 10 points for each row with 1, 2 or 3 different gems"),
    "lamps": ("lamp", "4·12", "4 points for one lamp, 12 for two"),
    "snakes": ("snake", "10·5·0", "10 points for one snake, 5 for two, 0 for more"),
    "genies": ("genie", "4 each", "4 points for each flipped tile"),
}


def in_words(tile: str, tile_set: TileSet) -> str:
    if dream := tile_set.dream_on.get(tile):
        return _DREAMS[dream][2]
    shown = Counter(tile_set.symbols_on[tile])
    return ", ".join(f"{symbol} ({times})" if times > 1 else symbol for symbol, times in shown.items()) or "No symbols"


def symbols(shown: Sequence[Symbol]) -> str:
    """Up to twelve symbols, in rows that are as even and as large as they can be."""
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


def flipped() -> str:
    return svg.element("circle", cx=50, cy=50, r=38, fill=_DUSK) + svg.figure("genie", 50, 50, 62)


def face(tile: str, tile_set: TileSet) -> str:
    """A tile that is not part of an island."""
    pile = tile_set.pile_of[tile]
    if pile == "dream":
        return _dream(tile_set.dream_on[tile])
    ground = coasts.land({(0, 0): _EDGES[pile]}, SHORE._replace(inset=11, beach=4.5))
    lower = {"top": 10, "middle": 5, "bottom": 0}[pile]
    shown = svg.moved(symbols(tile_set.symbols_on[tile]), 5, lower, 0.9)
    return svg.rect(_SQUARE, coasts.SEA) + ground + shown + _border()


def back(pile: Pile) -> str:
    """An island tile's back shows the row that it goes in."""
    if pile == "dream":
        return svg.rect(_SQUARE, _DUSK) + svg.figure("moon", 50, 50, 64) + _border()
    bands = "".join(
        svg.rect((18, 18 + 23 * index, 64, 18), coasts.SAND if row == pile else "#3b8aa5", 9)
        for index, row in enumerate(_EDGES)
    )
    return svg.rect(_SQUARE, "#1b6683") + bands + _border()


def _dream(dream: Dream) -> str:
    symbol, points, _ = _DREAMS[dream]
    if symbol:
        shown = svg.figure("cloud", 50, 38, 76) + svg.figure(symbol, 50, 39, 46)
    else:
        dx, dy = (26, 0) if dream == "gem_rows" else (0, 21)
        shown = svg.rect((34 - dx, 25 - dy * 0.95, 32 + 2 * dx, 28 + 1.9 * dy), "#f1edff", 9) + "".join(
            svg.figure(gem, 50 + dx * step, 39 + dy * step, 28 if dx else 23)
            for step, gem in enumerate(sorted(GEMS), start=-1)
        )
    return svg.rect(_SQUARE, _DUSK) + shown + svg.text(points, 50, 84, 19, "#ffe9a3") + _border()


def _border() -> str:
    return svg.rect((-1, -1, TILE + 2, TILE + 2), "none", 5, stroke=svg.NIGHT, stroke_width=3.5)
