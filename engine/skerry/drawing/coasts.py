"""Land for pictures, on tiles 100 wide, with coasts that run on from one tile to the next.

A tile is given by its edges from the north, clockwise: L for land, S for sea. Where a coast crosses an edge depends on
that edge alone, and it crosses at a right angle, so the two tiles always agree.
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


class Shore(NamedTuple):
    """How a game's land looks. The coast keeps `inset` from a sea edge, give or take `sway`.

    With `straits`, the land of two opposite edges is not joined across the tile. Tiles to the west of column 0 are
    drawn narrower, at `west` times their width.
    """

    inset: float
    sway: float
    beach: float
    green: str
    straits: bool
    west: float = 1


def scatter(*key: object) -> float:
    """A number from -1 to 1 that looks random, and is the same for the same key."""
    return (crc32(repr(key).encode()) * 2654435761 >> 16) % 201 / 100 - 1


def spot(cell: Cell, side: int, along: float, depth: float) -> Point:
    """The point so far along a side, clockwise, and so far in from it."""
    (x, y), (dx, dy) = _corner(cell, side), _INWARD[side % 4]
    return x * TILE + dy * along + dx * depth, y * TILE - dx * along + dy * depth


def land(tiles: Mapping[Cell, str], shore: Shore, name: str | None = None) -> str:
    """The shallows, ground and beaches of some tiles, to go on top of their sea.

    The coast is drawn four times. With a `name`, which no other land of the picture has, it is written only once.
    """
    wet: set[Cell] = set().union(*map(_wet_corners, tiles, tiles.values()))
    outlines = [_outlines(cell, edges, _corners(cell) & wet, shore) for cell, edges in tiles.items() if "L" in edges]
    ground, coast = "".join([ground for ground, _ in outlines]), "".join([coast for _, coast in outlines])

    def along_coast(colour: str, width: float, opacity: float | None = None) -> str:
        pen: dict[str, str | float | None] = {"stroke": colour, "stroke_width": width, "opacity": opacity}
        return svg.again(name, fill="none", **pen) if name and coast else svg.path(coast, fill="none", **pen)

    return (
        (svg.defined(name, coast) if name and coast else "")
        + along_coast(SHALLOWS, shore.beach * 3.6, 0.4)
        + along_coast(SHALLOWS, shore.beach * 2.3)
        + along_coast("#fff", shore.beach * 1.35, 0.8)
        + svg.path(ground, fill=shore.green, data_land="")
        + along_coast(SAND, shore.beach)
    )


@cache
def _corners(cell: Cell) -> frozenset[Cell]:
    return frozenset(_corner(cell, side) for side in range(4))


@cache
def _wet_corners(cell: Cell, edges: str) -> frozenset[Cell]:
    """The corners at the ends of a tile's sea edges."""
    return frozenset(_corner(cell, side + end) for side in range(4) if edges[side] == "S" for end in (0, 1))


@cache
def _outlines(cell: Cell, edges: str, wet: frozenset[Cell], shore: Shore) -> tuple[str, str]:
    """The paths of a tile's ground and of its coast. A cell has 46 at most, so all are kept."""
    ground = coast = ""
    scale = shore.west if cell[0] < 0 else 1
    sides = [side for side in range(4) if edges[side] == "L"]
    strait = shore.straits and sides in ([0, 2], [1, 3])
    for piece in [[side] for side in sides] if strait else [sides]:
        ground += "M" + _written(_crossing(cell, piece[0], 0, wet, shore), scale)
        for side, following in zip(piece, [*piece[1:], piece[0] + 4], strict=True):
            start, end = _crossing(cell, side, 1, wet, shore), _crossing(cell, following, 0, wet, shore)
            ground += "L" + _written(start, scale)
            if start != end:
                between = _spit(cell, side) if strait else _headland(cell, side, following, shore)
                curve = _curve([start, *between, end], _INWARD[side], _INWARD[(following + 2) % 4], scale)
                ground += curve
                coast += "M" + _written(start, scale) + curve
        ground += "z"
    return ground, coast


def _corner(cell: Cell, side: int) -> Cell:
    dx, dy = _CORNERS[side % 4]
    return cell[0] + dx, cell[1] + dy


def _crossing(cell: Cell, side: int, end: int, wet: frozenset[Cell], shore: Shore) -> Point:
    """Where the land of a side starts (`end` 0) or stops (1): at the corner, unless some sea touches that."""
    corner, far = _corner(cell, side + end), _corner(cell, side + 1 - end)
    margin = shore.inset * 0.85 + shore.sway * 0.5 * scatter(corner, far) if corner in wet else 0
    return spot(cell, side, TILE - margin if end else margin, 0)


def _headland(cell: Cell, side: int, following: int, shore: Shore) -> Iterator[Point]:
    """The points that a coast passes on its way along the sea edges between two land edges."""
    for sea in range(side + 1, following):
        first = 24 if sea == side + 1 else shore.inset + 15
        last = TILE - (24 if sea == following - 1 else shore.inset + 15)
        for along in (first, (first + last) / 2, last) if last - first > 45 else (first, last):
            yield spot(cell, sea, along, shore.inset + shore.sway * scatter(cell, sea % 4, along))


def _spit(cell: Cell, side: int) -> Iterator[Point]:
    """One shore of a strait, which leaves a channel in the middle."""
    for along, depth in ((70, 25), (50, 33), (30, 25)):
        yield spot(cell, side, along, depth + 3 * scatter(cell, side, along))


def _curve(points: list[Point], leaving: Point, arriving: Point, scale: float) -> str:
    """A smooth path from the first point through the others, with the given headings at its ends."""
    headings = [leaving, *(_heading(a, b)[0] for a, b in zip(points, points[2:], strict=False)), arriving]
    path = ""
    for a, b, out, into in zip(points, points[1:], headings, headings[1:], strict=False):
        reach = _heading(a, b)[1] * 0.37
        handles = (a[0] + out[0] * reach, a[1] + out[1] * reach), (b[0] - into[0] * reach, b[1] - into[1] * reach)
        path += "C" + " ".join(_written(point, scale) for point in (*handles, b))
    return path


def _heading(a: Point, b: Point) -> tuple[Point, float]:
    dx, dy = b[0] - a[0], b[1] - a[1]
    length = sqrt(dx * dx + dy * dy)
    return (dx / length, dy / length), length


def _written(point: Point, scale: float) -> str:
    return f"{round(point[0] * scale)} {round(point[1])}"
