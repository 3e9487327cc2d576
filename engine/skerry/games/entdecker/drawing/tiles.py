"""Tiles, each drawn 100 wide: those in a stack or in hand, and the map that they make."""

from skerry.drawing import coasts, svg
from skerry.drawing.coasts import TILE, Point, Shore
from skerry.drawing.svg import Panel
from skerry.games.entdecker.board import HEIGHT, WIDTH, Tile, UnitKind, rim_fee
from skerry.games.entdecker.state import State
from skerry.games.entdecker.tiles import PATTERN_OF, PIECES, SIDES, Side

_SHORE = Shore(inset=26, sway=7, beach=9, green="#8cc265", straits=True)
_RIM = 84
_PALE = "#b5e0ee"
_SQUARE = (0, 0, TILE, TILE)


def face(edges: str) -> str:
    return svg.rect(_SQUARE, coasts.SEA) + coasts.land({(0, 0): edges}, _SHORE) + _border()


def back(marked: bool | None) -> str:
    """A marked back has a question mark. One that chance has yet to decide is blank."""
    shown = "" if marked is None else svg.text("?", 50, 50, 72, "#fff") if marked else svg.figure("compass", 50, 50, 76)
    return svg.rect(_SQUARE, "#b5532a" if marked else "#8a6a42") + shown + _border()


def unit(kind: UnitKind, seat: int, x: float, y: float, size: float) -> str:
    shape = svg.figure(kind, x, y, size, svg.SEAT_COLOURS[seat])
    return shape + svg.text(seat, x, y + size * 0.2, size * 0.46, "#fff")


def chart(view: State) -> Panel:
    """The sea all round is the rim. What nobody has explored is blank parchment."""
    width, height = WIDTH * TILE, HEIGHT * TILE
    laid = {(tile.x, tile.y): tile for tile in view.board.items}
    sea = "".join(f"M{x * TILE} {y * TILE}h{TILE}v{TILE}h-{TILE}z" for x, y in laid)
    grid = "".join(f"M{x * TILE} 0V{height}" for x in range(WIDTH + 1))
    grid += "".join(f"M0 {y * TILE}H{width}" for y in range(HEIGHT + 1))
    body = (
        svg.rect((-_RIM, -_RIM, width + 2 * _RIM, height + 2 * _RIM), "#1f7499", 20)
        + svg.rect((0, 0, width, height), "#efe2c0")
        + svg.figure("compass", width / 2, height / 2, 380)
        + svg.element("path", d=sea, fill=coasts.SEA) * bool(sea)
        + coasts.land({cell: tile.edges for cell, tile in laid.items()}, _SHORE)
        + svg.element("path", d=grid, fill="none", stroke=svg.NIGHT, stroke_width=1.5, opacity=0.2)
        + "".join(svg.text(x, x * TILE + 50, -14, 19, _PALE) for x in range(WIDTH))
        + "".join(svg.text(y, -13, y * TILE + 50, 19, _PALE) for y in range(HEIGHT))
    )
    for y in range(-1, HEIGHT + 1):
        for x in range(-1, WIDTH + 1):
            if (fee := rim_fee(x, y)) is not None:
                body += _rim_space(x, y, fee)
            elif 0 <= x < WIDTH and 0 <= y < HEIGHT:
                tile = laid.get((x, y))
                shown, edges = (_scenery(tile), tile.edges) if tile else ("", None)
                body += svg.part("cell", (x * TILE + 3, y * TILE + 3, 94, 94), shown, x=x, y=y, edges=edges)
    if view.voyage and view.turn is not None:
        body += _ship(view.voyage.x, view.voyage.y, view.turn, laid.get((view.voyage.x, view.voyage.y)))
    return Panel("map", width + 2 * _RIM, height + 2 * _RIM, svg.moved(body, _RIM, _RIM), columns=2)


def _middle(x: int, y: int) -> Point:
    """The middle of a cell, or of a rim space, which is narrower."""
    return (
        min(max(x * TILE + 50, -_RIM / 2), WIDTH * TILE + _RIM / 2),
        min(max(y * TILE + 50, -_RIM / 2), HEIGHT * TILE + _RIM / 2),
    )


def _rim_space(x: int, y: int, fee: int) -> str:
    at_x, at_y = _middle(x, y)
    shown = svg.figure("waves", at_x, at_y, 50)
    if fee:
        coin_x, coin_y = at_x - 7 * (x < 0), at_y - 7 * (y < 0)  # clear of the coordinates
        shown = svg.figure("coin", coin_x, coin_y, 44) + svg.text(fee, coin_x, coin_y, 25)
    title = f"Rim: {fee} gold" if fee else "Rim: free"
    return svg.part("cell", (at_x - 37, at_y - 37, 74, 74), shown, title, x=x, y=y, fee=fee)


def _ashore(tile: Tile, side: Side) -> Point:
    """The middle of a piece of land."""
    cell, pattern = (tile.x, tile.y), PATTERN_OF[tile.edges]
    if pattern == "strait":
        return coasts.spot(cell, SIDES.index(side), 50, 16)
    north, east, south, west = (edge == "L" for edge in tile.edges)
    return tile.x * TILE + 50 + 12 * (east - west), tile.y * TILE + 50 + 12 * (south - north)


def _scenery(tile: Tile) -> str:
    """What stands on a tile: a waterfall, a unit, or else some trees, hills or waves."""
    x, y = _middle(tile.x, tile.y)
    luck, pattern = coasts.scatter(tile.x, tile.y), PATTERN_OF[tile.edges]
    shown = ""
    if tile.bonus:
        shown = svg.figure("waterfall", x, y - 10, 76) + svg.rect((x - 34, y + 14, 68, 31), svg.NIGHT, 15)
        shown += svg.text(f"+{tile.bonus}", x, y + 29, 26, "#fff")
    elif pattern == "sea":
        shown = svg.figure("waves", x + 14 * luck, y + 18 * coasts.scatter(tile.y, tile.x, 0), 46)
    elif pattern != "strait" and not tile.unit:
        name = "palm" if pattern == "cape" else "hills" if luck > (-0.3 if pattern == "inland" else 0.5) else "trees"
        at_x, at_y = _ashore(tile, PIECES[tile.edges][0])
        shown = svg.figure(name, at_x + 4 * luck, at_y, {"cape": 36, "inland": 60}.get(pattern, 44))
    if tile.unit:
        kind, seat = tile.unit.kind, tile.unit.seat
        piece = unit(kind, seat, *_ashore(tile, tile.unit.side), 54 if pattern == "strait" else 62)
        title = svg.element("title", f"Seat {seat}'s {kind}")
        shown += svg.element("g", title + piece, data_part="unit", data_seat=seat, data_unit=kind)
    return shown


def _ship(x: int, y: int, seat: int, tile: Tile | None) -> str:
    """It lies off the coast, clear of any unit, and lets clicks through to its cell."""
    at_x, at_y = _middle(x, y)
    away, scale = (36, 0.68) if tile and tile.unit else (18, 0.9)
    if tile:
        north, east, south, west = (edge == "S" for edge in tile.edges)
        if tile.unit and PATTERN_OF[tile.edges] == "strait":
            north = west = False  # to one end of the channel
        at_x, at_y = at_x + away * (east - west), at_y + away * (south - north)
    shown = svg.figure("ship", 0, 0, 84, svg.SEAT_COLOURS[seat]) + svg.text(seat, 3, -10, 28, svg.SEAT_COLOURS[seat])
    where = {"data_x": x, "data_y": y, "data_seat": seat}
    return svg.element("g", svg.moved(shown, at_x, at_y, scale), data_part="ship", pointer_events="none", **where)


def _border() -> str:
    return svg.rect((-1, -1, TILE + 2, TILE + 2), "none", 5, stroke=svg.NIGHT, stroke_width=4)
