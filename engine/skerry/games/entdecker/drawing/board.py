"""The map: the rim and its fees, the tiles and what stands on them, the ship, and what each start would cost."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from skerry.drawing import coasts, lettering, svg
from skerry.drawing.coasts import TILE, Point
from skerry.drawing.panels import Panel
from skerry.drawing.scene import Scene
from skerry.drawing.svg import cached
from skerry.games.entdecker.actions import Action, Start
from skerry.games.entdecker.board import Board, Tile, Unit, rim_fee
from skerry.games.entdecker.drawing import captions, tiles
from skerry.games.entdecker.state import State
from skerry.games.entdecker.tiles import PATTERN_OF, PIECES, SIDES, Side
from skerry.games.entdecker.types import HEIGHT, WIDTH
from skerry.games.entdecker.words import things
from skerry.words import Speaker

_RIM = 78
_MARGIN = 50  # for the coordinates, to the north and west of the rim
_LABEL_SIZE = 44  # the font size, which comes to 12 pixels on a phone
_ACROSS, _DOWN = WIDTH * TILE, HEIGHT * TILE
_CELLS = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
_GRID = svg.path(
    "".join(f"M{x * TILE} 0V{_DOWN}" for x in range(WIDTH + 1))
    + "".join(f"M0 {y * TILE}H{_ACROSS}" for y in range(HEIGHT + 1)),
    fill="none",
    stroke=svg.NIGHT,
    stroke_width=1.5,
    opacity=0.25,
)


def panel(scene: Scene[State, Action]) -> Panel:
    """Draw the map, with the rim as sea all round it, and empty cells as blank parchment."""
    view, say = scene.view, scene.say
    laid = {(tile.x, tile.y): tile for tile in view.board.items}
    ground, plain = _explored(view.board)
    cells = dict(plain)
    starts = captions.starts_on_tiles(scene.actions)
    for cell, tile in laid.items():
        if tile.unit or tile.bonus or cell in starts:
            cells[cell] = _cell_with_pieces(say, tile, tuple(starts.get(cell, ())))
    body = [_frame(say.unnamed), ground, *cells.values()]
    if view.voyage and view.turn is not None:
        body.append(_ship(say, view.voyage.x, view.voyage.y, view.turn, laid.get((view.voyage.x, view.voyage.y))))
    whole = svg.moved("".join(body), _MARGIN + _RIM, _MARGIN + _RIM)
    return Panel("map", say("Map"), _ACROSS + 2 * _RIM + _MARGIN, _DOWN + 2 * _RIM + _MARGIN, whole, columns=2)


@lru_cache(maxsize=64)
def _explored(board: Board) -> tuple[str, Mapping[coasts.Cell, str]]:
    """Draw the sea and land, and each cell with its scenery. This is cached, as most moves lay no tile."""
    edges = {(tile.x, tile.y): tile.edges for tile in board.items}
    sea = svg.path("".join(map(_square, edges)), fill=coasts.SEA)
    ground = sea + coasts.land(edges, tiles.COAST_STYLE, "coast") + _GRID
    return ground, {cell: _plain_cell(cell, edges.get(cell)) for cell in _CELLS}


@cache
def _square(cell: coasts.Cell) -> str:
    return f"M{cell[0] * TILE} {cell[1] * TILE}h{TILE}v{TILE}h-{TILE}z"


@cached
def _frame(say: Speaker) -> str:
    """Draw the parchment, the rim, the coordinates and the north arrow."""
    edge, at = -_RIM - _MARGIN, -_RIM - _MARGIN / 2 + 5
    columns = things.COLUMNS if say.for_people else range(WIDTH)
    around = [(x, y) for y in range(-1, HEIGHT + 1) for x in range(-1, WIDTH + 1)]
    return (
        svg.rect((edge, edge, _ACROSS + _RIM - edge, _DOWN + _RIM - edge), "#1f7499", 20)
        + svg.rect((0, 0, _ACROSS, _DOWN), "#efe2c0")
        + svg.figure("compass", _ACROSS / 2, _DOWN / 2, 380)
        + "".join(lettering.text(name, x * TILE + 50, at, _LABEL_SIZE, "#fff") for x, name in enumerate(columns))
        + "".join(lettering.text(say.number(y), at, y * TILE + 50, _LABEL_SIZE, "#fff") for y in range(HEIGHT))
        + svg.path("M-70-112-54-72-70-80-86-72z", fill="#b5e0ee")
        + lettering.text(things.side(say, "north"), -68, -54, 30, "#b5e0ee", room=104)
        + "".join(_rim_space(say, x, y, fee) for x, y in around if (fee := rim_fee(x, y)) is not None)
    )


def _middle(x: int, y: int) -> Point:
    """Return the middle of a cell, or of a rim space, which is narrower."""
    return min(max(x * TILE + 50, -_RIM / 2), _ACROSS + _RIM / 2), min(max(y * TILE + 50, -_RIM / 2), _DOWN + _RIM / 2)


def _rim_space(say: Speaker, x: int, y: int, fee: int) -> str:
    at_x, at_y = _middle(x, y)
    shown = tiles.coin(fee, at_x, at_y, 62) if fee else svg.figure("waves", at_x, at_y, 50)
    title = _price_in_words(say, fee, ())
    return svg.part(f"cell:{x}:{y}", (at_x - 37, at_y - 37, 74, 74), shown, title, x=x, y=y, fee=fee)


@cache
def _plain_cell(cell: coasts.Cell, edges: str | None) -> str:
    """Draw a cell that has at most scenery on it."""
    return _cell(*cell, edges, _scenery(Tile(*cell, edges)) if edges else "")


@cached
def _cell_with_pieces(say: Speaker, tile: Tile, starts: tuple[Start, ...]) -> str:
    shown = _scenery(tile) + (_unit(say, tile, tile.unit) if tile.unit else "")
    if not starts:
        return _cell(tile.x, tile.y, tile.edges, shown)
    shown += tiles.coin(captions.prices(starts), *_price_position(tile))
    ways = [_price_in_words(say, start.price, start.tolls or ()) for start in starts]
    return _cell(tile.x, tile.y, tile.edges, shown, "\n".join(ways))


def _price_position(tile: Tile) -> tuple[float, float, float]:
    """Return the x, y and size of a start's coin: in the tile's middle, or in a corner away from what is there."""
    x, y = _middle(tile.x, tile.y)
    if not tile.unit:
        return (x + 24, y - 24, 56) if tile.bonus else (x, y, 62)
    at_x, at_y = _middle_of_land(tile, tile.unit.side)
    return x + (-27 if at_x > x else 27), y + (27 if at_y < y - 20 else -27), 54


def _cell(x: int, y: int, edges: str | None, shown: str, title: str | None = None) -> str:
    return svg.part(f"cell:{x}:{y}", (x * TILE + 3, y * TILE + 3, 94, 94), shown, title, x=x, y=y, edges=edges)


def _price_in_words(say: Speaker, price: int, tolls: Sequence[int]) -> str:
    if not price:
        return say("A start here is free.")
    paid = [say("{toll} to {name}", toll=toll, name=say.caption(seat)) for seat, toll in enumerate(tolls) if toll]
    if paid:
        return say(
            "A start here costs {gold}, tolls included: {tolls}.", gold=things.gold(say, price), tolls=say.all_of(paid)
        )
    return say("A start here costs {gold}.", gold=things.gold(say, price))


def _middle_of_land(tile: Tile, side: Side) -> Point:
    cell, pattern = (tile.x, tile.y), PATTERN_OF[tile.edges]
    if pattern == "strait":
        return coasts.point_at(cell, SIDES.index(side), 50, 16)
    north, east, south, west = (edge == "L" for edge in tile.edges)
    return tile.x * TILE + 50 + 12 * (east - west), tile.y * TILE + 50 + 12 * (south - north)


@cached
def _scenery(tile: Tile) -> str:
    """Draw a waterfall, or waves at sea, or trees or hills on land that has no unit."""
    x, y = _middle(tile.x, tile.y)
    noise, pattern = coasts.noise(tile.x, tile.y), PATTERN_OF[tile.edges]
    if tile.bonus:
        plate = svg.rect((x - 42, y + 8, 84, 40), svg.NIGHT, 20)
        return (
            svg.figure("waterfall", x, y - 14, 74)
            + plate
            + lettering.text(f"+{tile.bonus}", x, y + 28, 34, "#fff", room=76)
        )
    if pattern == "sea":
        return svg.figure("waves", x + 14 * noise, y + 18 * coasts.noise(tile.y, tile.x, 0), 46)
    if pattern == "strait" or tile.unit:
        return ""
    name = "palm" if pattern == "cape" else "hills" if noise > (-0.3 if pattern == "inland" else 0.5) else "trees"
    at_x, at_y = _middle_of_land(tile, PIECES[tile.edges][0])
    return svg.figure(name, at_x + 4 * noise, at_y, {"cape": 36, "inland": 60}.get(pattern, 44))


def _unit(say: Speaker, tile: Tile, unit: Unit) -> str:
    seat, (x, y) = unit.seat, _middle_of_land(tile, unit.side)
    size = 58 if PATTERN_OF[tile.edges] == "strait" else 68
    shown = svg.figure(unit.kind, x, y, size, svg.SEAT_COLOURS[seat])
    shown += lettering.text(say.number(seat), x, y + size * 0.2, size * 0.48, "#fff")
    title = say("{heading}: {facts}", heading=say.caption(seat), facts=things.unit(say, unit.kind))
    return svg.part(f"unit:{tile.x}:{tile.y}", None, shown, title, seat=seat, unit=unit.kind)


def _ship(say: Speaker, x: int, y: int, seat: int, tile: Tile | None) -> str:
    """Draw the ship off the coast, clear of any unit. It lets clicks through to its cell."""
    at_x, at_y = _middle(x, y)
    away, scale = (36, 0.68) if tile and tile.unit else (18, 0.9)
    if tile:
        north, east, south, west = (edge == "S" for edge in tile.edges)
        if tile.unit and PATTERN_OF[tile.edges] == "strait":
            north = west = False  # move the ship to one end of the channel
        at_x, at_y = at_x + away * (east - west), at_y + away * (south - north)
    colour = svg.SEAT_COLOURS[seat]
    shown = svg.figure("ship", 0, 0, 84, colour) + lettering.text(say.number(seat), 3, -10, 28, colour)
    ship = svg.part("ship", None, svg.moved(shown, at_x, at_y, scale), x=x, y=y, seat=seat)
    return svg.element("g", ship, pointer_events="none")
