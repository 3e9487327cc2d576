"""Drawing land on tiles 100 wide, with coasts that continue from one tile to the next.

A tile is given by its edges, clockwise from the north: L for land, S for sea. A coast crosses an edge at a right angle,
at a point that depends on that edge alone, so neighbouring tiles always match.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from math import sqrt
from typing import NamedTuple
from zlib import crc32

from skerry.drawing import svg

TILE = 100
SEA = "#2b8fb3"
SHALLOWS = "#5cc0cf"
SAND = "#f7e6b0"

Cell = tuple[int, int]
Point = tuple[float, float]

_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))  # where each side starts
_INWARD = ((0, 1), (-1, 0), (0, -1), (1, 0))


class CoastStyle(NamedTuple):
    """How a game's land looks. The coast stays `inset` away from a sea edge, give or take `wobble`.

    With `straits`, the land of two opposite edges is not joined across the tile. Tiles to the west of column 0 are
    drawn narrower, at `west` times their width.
    """

    inset: float
    wobble: float
    beach: float
    green: str
    straits: bool
    west: float = 1


def noise(*key: object) -> float:
    """Return a number from -1 to 1 that looks random, but is always the same for the same key."""
    return (crc32(repr(key).encode()) * 2654435761 >> 16) % 201 / 100 - 1


def point_at(cell: Cell, side: int, along: float, depth: float) -> Point:
    """Return the point that lies `along` a cell's side, clockwise, and `depth` in from it."""
    (x, y), (dx, dy) = _corner(cell, side), _INWARD[side % 4]
    return x * TILE + dy * along + dx * depth, y * TILE - dx * along + dy * depth


def land(tiles: Mapping[Cell, str], style: CoastStyle, name: str | None = None) -> str:
    """Draw the shallows, ground and beaches of some tiles, to go on top of their sea.

    The coast's path is stroked four times. Give a `name` that is unique in the picture to have it written only once.
    """
    wet: set[Cell] = set().union(*map(_wet_corners, tiles, tiles.values()))
    outlines = [_outlines(cell, edges, _corners(cell) & wet, style) for cell, edges in tiles.items() if "L" in edges]
    ground, coast = "".join([ground for ground, _ in outlines]), "".join([coast for _, coast in outlines])

    def along_coast(colour: str, width: float, opacity: float | None = None) -> str:
        pen: dict[str, str | float | None] = {"stroke": colour, "stroke_width": width, "opacity": opacity}
        return svg.use_path(name, fill="none", **pen) if name and coast else svg.path(coast, fill="none", **pen)

    return (
        (svg.define_path(name, coast) if name and coast else "")
        + along_coast(SHALLOWS, style.beach * 3.6, 0.4)
        + along_coast(SHALLOWS, style.beach * 2.3)
        + along_coast("#fff", style.beach * 1.35, 0.8)
        + svg.path(ground, fill=style.green, data_land="")
        + along_coast(SAND, style.beach)
    )


@cache
def _corners(cell: Cell) -> frozenset[Cell]:
    return frozenset(_corner(cell, side) for side in range(4))


@cache
def _wet_corners(cell: Cell, edges: str) -> frozenset[Cell]:
    """Return the corners at the ends of a tile's sea edges."""
    return frozenset(_corner(cell, side + end) for side in range(4) if edges[side] == "S" for end in (0, 1))


@cache
def _outlines(cell: Cell, edges: str, wet: frozenset[Cell], style: CoastStyle) -> tuple[str, str]:
    """Return the paths of a tile's ground and coast. A cell has at most 46 variants, so the cache stays small."""
    ground = coast = ""
    scale = style.west if cell[0] < 0 else 1
    sides = [side for side in range(4) if edges[side] == "L"]
    strait = style.straits and sides in ([0, 2], [1, 3])
    for piece in [[side] for side in sides] if strait else [sides]:
        ground += "M" + _format_point(_crossing(cell, piece[0], 0, wet, style), scale)
        for side, following in zip(piece, [*piece[1:], piece[0] + 4], strict=True):
            start, end = _crossing(cell, side, 1, wet, style), _crossing(cell, following, 0, wet, style)
            ground += "L" + _format_point(start, scale)
            if start != end:
                between = _strait_shore(cell, side) if strait else _coast_points(cell, side, following, style)
                curve = _curve([start, *between, end], _INWARD[side], _INWARD[(following + 2) % 4], scale)
                ground += curve
                coast += "M" + _format_point(start, scale) + curve
        ground += "z"
    return ground, coast


def _corner(cell: Cell, side: int) -> Cell:
    dx, dy = _CORNERS[side % 4]
    return cell[0] + dx, cell[1] + dy


def _crossing(cell: Cell, side: int, end: int, wet: frozenset[Cell], style: CoastStyle) -> Point:
    """Return where a side's land starts (`end` 0) or stops (1): at the corner, or short of it if sea touches it."""
    corner, far = _corner(cell, side + end), _corner(cell, side + 1 - end)
    margin = style.inset * 0.85 + style.wobble * 0.5 * noise(corner, far) if corner in wet else 0
    return point_at(cell, side, TILE - margin if end else margin, 0)


def _coast_points(cell: Cell, side: int, following: int, style: CoastStyle) -> Iterator[Point]:
    """Yield the points that a coast passes, along the sea edges between two land edges."""
    for sea in range(side + 1, following):
        first = 24 if sea == side + 1 else style.inset + 15
        last = TILE - (24 if sea == following - 1 else style.inset + 15)
        for along in (first, (first + last) / 2, last) if last - first > 45 else (first, last):
            yield point_at(cell, sea, along, style.inset + style.wobble * noise(cell, sea % 4, along))


def _strait_shore(cell: Cell, side: int) -> Iterator[Point]:
    """Yield the points of one shore of a strait, leaving a channel in the middle."""
    for along, depth in ((70, 25), (50, 33), (30, 25)):
        yield point_at(cell, side, along, depth + 3 * noise(cell, side, along))


def _curve(points: list[Point], leaving: Point, arriving: Point, scale: float) -> str:
    """Return a smooth path through the points, with the given directions at its two ends."""
    headings = [leaving, *(_heading(a, b)[0] for a, b in zip(points, points[2:], strict=False)), arriving]
    path = ""
    for a, b, out, into in zip(points, points[1:], headings, headings[1:], strict=False):
        reach = _heading(a, b)[1] * 0.37
        handles = (a[0] + out[0] * reach, a[1] + out[1] * reach), (b[0] - into[0] * reach, b[1] - into[1] * reach)
        path += "C" + " ".join(_format_point(point, scale) for point in (*handles, b))
    return path


def _heading(a: Point, b: Point) -> tuple[Point, float]:
    dx, dy = b[0] - a[0], b[1] - a[1]
    length = sqrt(dx * dx + dy * dy)
    return (dx / length, dy / length), length


def _format_point(point: Point, scale: float) -> str:
    return f"{round(point[0] * scale)} {round(point[1])}"
