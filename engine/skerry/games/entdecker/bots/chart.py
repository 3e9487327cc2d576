"""The strong bot's fast copy of the map, which finds each island with the empty cells that are sure to join it.

A chart is a grid twice as fine as the board, with a point for the middle of each cell and one for each edge. A set of
points is a `Bitset`, an integer with one bit for each point, so a search can try a tile in a few microseconds.
"""

from collections.abc import Iterator
from typing import NamedTuple

from skerry.games.entdecker.board import Board
from skerry.games.entdecker.tiles import PATTERN_OF, SIDES, Side
from skerry.games.entdecker.types import HEIGHT, WIDTH

Bitset = int

_ROW = 2 * WIDTH + 2  # a spare point ends each row, and keeps east from wrapping round to west
_STEPS = (-_ROW, 1, _ROW, -1)
_INDEX = {(x, y): (2 * y + 1) * _ROW + 2 * x + 1 for y in range(HEIGHT) for x in range(WIDTH)}

MIDDLE = {cell: 1 << index for cell, index in _INDEX.items()}
_EDGES_OF = {1 << index: tuple(1 << index + step for step in _STEPS) for index in _INDEX.values()}
_LAND_OF = {
    middle: {edges: sum(at for at, edge in zip(points, edges, strict=True) if edge == "L") for edges in PATTERN_OF}
    for middle, points in _EDGES_OF.items()
}


def beside(points: Bitset) -> Bitset:
    """Return the neighbouring points: the edges of any cells, and the cells at any edges."""
    return points << 1 | points >> 1 | points << _ROW | points >> _ROW


def edge_at(middle: Bitset, side: Side) -> Bitset:
    return _EDGES_OF[middle][SIDES.index(side)]


def single_bits(points: Bitset) -> Iterator[Bitset]:
    while points:
        yield (first := points & -points)
        points ^= first


def _spread(points: Bitset, within: Bitset) -> Bitset:
    while (grown := points | beside(points) & within) != points:
        points = grown
    return points


_MIDDLES = sum(MIDDLE.values())
_EDGES = sum({edge for edges in _EDGES_OF.values() for edge in edges})
_RIM = sum(edge for edge in single_bits(_EDGES) if (beside(edge) & _MIDDLES).bit_count() == 1)


class Outline(NamedTuple):
    """An island, with the empty cells that are sure to become part of it."""

    land: Bitset
    cells: Bitset
    coastal: int
    """How many of its cells are empty and lie across a sea edge, where a voyage's first tile can go."""
    remote: int
    """How many of its other cells are empty."""
    open_edges: int
    """How many edges of those cells may yet be land or sea."""


class Chart:
    """The map as three sets of points: land edges, sea or rim edges, and the middles of empty cells."""

    __slots__ = ("_coast", "_ground", "_undecided", "empty", "land", "sea", "unfilled")

    def __init__(self, land: Bitset, sea: Bitset, empty: Bitset) -> None:
        self.land, self.sea, self.empty = land, sea, empty
        undecided = _EDGES ^ land ^ sea
        self._coast = beside(sea) & empty
        water = _spread(self._coast & beside(undecided), empty | undecided)
        self.unfilled, self._undecided = water & empty, water & undecided  # without what will be filled in
        land |= undecided ^ self._undecided
        # Two land edges at a corner are one piece on every tile, whether it is laid yet or not.
        self._ground = land | (land << 1 | land >> 1) & (land << _ROW | land >> _ROW) & _MIDDLES

    @classmethod
    def of(cls, board: Board) -> "Chart":
        land = laid = 0
        for tile in board.items:
            middle = MIDDLE[tile.x, tile.y]
            land |= _LAND_OF[middle][tile.edges]
            laid |= middle
        return cls(land, (beside(laid) | _RIM) ^ land, _MIDDLES ^ laid)

    def with_tile(self, middle: Bitset, edges: str) -> "Chart":
        land = _LAND_OF[middle][edges]
        return Chart(self.land | land, self.sea | beside(middle) ^ land, self.empty ^ middle)

    def surroundings(self, middle: Bitset) -> str:
        """Return what each edge of a cell meets, as `Board.surroundings` does."""
        return "".join(["L" if edge & self.land else "S" if edge & self.sea else "?" for edge in _EDGES_OF[middle]])

    def targets(self, middle: Bitset) -> Bitset:
        """Return the empty cells across a sea edge from a tile."""
        return beside(beside(middle) & self.sea) & self.empty

    def outlines(self, cells: Bitset) -> Iterator[Outline]:
        """Yield the islands that have land on these cells."""
        shores = beside(cells) & self._ground
        while shores:
            land = _spread(shores & -shores, self._ground)
            shores &= ~land
            covered = beside(land) & _MIDDLES
            gaps = covered & self.unfilled
            coastal = (gaps & self._coast).bit_count()
            open_edges = (beside(gaps) & self._undecided).bit_count()
            yield Outline(land, covered, coastal, gaps.bit_count() - coastal, open_edges)
