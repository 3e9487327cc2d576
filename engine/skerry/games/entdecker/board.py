"""The map and its geometry: neighbours, sea routes, empty areas and islands.

Inside this module a set of cells is an integer with one bit a cell, in reading order, so that a whole set spreads to
its neighbours with a few shifts. A spare bit ends each row and keeps east from wrapping round to west. None of that
shows outside.
"""

from collections.abc import Iterable, Iterator
from operator import le
from typing import Annotated, NamedTuple

from msgspec import Meta

from skerry.games.entdecker.tiles import PATTERN_OF, SIDES, Edges, Piece, Side
from skerry.games.entdecker.types import CELLS, FEES, HEIGHT, TOLL, WIDTH, Bonus, Cell, Seat, UnitKind, X, Y
from skerry.values import IndexedList, Value, replace, swap

MAX_PAYMENT = max(FEES) + TOLL * CELLS


class Unit(Value):
    """A unit on a tile."""

    seat: Seat
    kind: UnitKind
    side: Piece


class Tile(Value):
    """A tile on the board."""

    schema_name = "LaidTile"

    x: X
    y: Y
    edges: Edges
    bonus: Bonus | None = None
    unit: Unit | None = None


class Payment(NamedTuple):
    """What a route costs: a fee to the bank, and a toll to each seat."""

    fee: int
    tolls: tuple[int, ...]


_Cells = int
_Edges = tuple[_Cells, ...]  # for each side, the cells whose edge on that side is meant

_ROW = WIDTH + 1
_PLANE = _ROW * HEIGHT
_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_BIT = {(x, y): 1 << y * _ROW + x for y in range(HEIGHT) for x in range(WIDTH)}
_CELL = {bit: Cell(x, y) for (x, y), bit in _BIT.items()}
_ALL = sum(_CELL)
_AROUND = {(x, y): tuple(_BIT.get((x + dx, y + dy), 0) for dx, dy in _STEPS) for x, y in _BIT}
_BORDERS: _Edges = tuple(sum(_BIT[at] for at in _BIT if not _AROUND[at][side]) for side in range(4))
_BORDER = _BORDERS[0] | _BORDERS[1] | _BORDERS[2] | _BORDERS[3]
# Each fee, with the cells that touch a rim space of that fee.
_SHORES = [(fee, sum(cells for cost, cells in zip(FEES, _BORDERS, strict=True) if cost == fee)) for fee in set(FEES)]
# A tile at (0, 0) as five sets of cells, end to end: laid, then land on each side. A shift moves it to its own cell.
_PLANES = {edges: 1 + sum(1 << _PLANE * (side + 1) for side in range(4) if edges[side] == "L") for edges in PATTERN_OF}
# Each rim space, in reading order: its fee, and the one cell that it touches.
_RIM = {
    (x, y): (FEES[side], _BIT[x - dx, y - dy])
    for y in range(-1, HEIGHT + 1)
    for x in range(-1, WIDTH + 1)
    for side, (dx, dy) in enumerate(_STEPS)
    if (x, y) not in _BIT and (x - dx, y - dy) in _BIT
}
_RIM_SPACES = [((x, y, fee), cell) for (x, y), (fee, cell) in _RIM.items()]


def rim_fee(x: int, y: int) -> int | None:
    """The fee of a rim space, or None for anything else."""
    return _RIM[x, y][0] if (x, y) in _RIM else None


def _cells(cells: _Cells) -> list[Cell]:
    listed = []
    while cells:
        first = cells & -cells
        listed.append(_CELL[first])
        cells ^= first
    return listed


def _meeting(edges: _Edges) -> _Edges:
    """The neighbours' edges that meet those edges."""
    north, east, south, west = edges
    return south << _ROW, west >> 1, north >> _ROW, east << 1


def _facing(cells: _Cells) -> _Edges:
    """The edges that face one of `cells`."""
    return _meeting((cells, cells, cells, cells))


def _across(edges: _Edges, cells: _Cells = -1) -> _Cells:
    """The cells that lie across those edges, or across those of them that belong to `cells`."""
    north, east, south, west = edges
    return (cells & north) >> _ROW | (cells & east) << 1 | (cells & south) << _ROW | (cells & west) >> 1


def _with_any(edges: _Edges, among: _Edges) -> _Cells:
    """The cells that have an edge in both."""
    return edges[0] & among[0] | edges[1] & among[1] | edges[2] & among[2] | edges[3] & among[3]


def _spread(cells: _Cells, within: _Cells, across: _Edges) -> _Cells:
    """`cells`, and every cell of `within` that can be reached from them over the edges in `across`."""
    passable = within | cells
    east = across[1] & passable & passable >> 1
    south = across[2] & passable & passable >> _ROW
    while True:
        grown = cells | (cells & east) << 1 | cells >> 1 & east
        grown |= (grown & south) << _ROW | grown >> _ROW & south
        if grown == cells:
            return cells
        cells = grown


class Island:
    """Pieces of land that are joined. It is named by its first tile, and that tile's first edge which belongs to it."""

    def __init__(self, edges: _Edges, tiles: Iterable[Tile]) -> None:
        self._edges = edges
        cells = edges[0] | edges[1] | edges[2] | edges[3]
        self.cells = tuple(_cells(cells))
        self.x, self.y = self.cells[0].x, self.cells[0].y
        self.side = next(side for side in SIDES if self.includes(self.x, self.y, side))
        mine = [tile for tile in tiles if _BIT[tile.x, tile.y] & cells]
        self.bonus = sum([tile.bonus or 0 for tile in mine])
        self.units = [
            (Cell(tile.x, tile.y), tile.unit)
            for tile in mine
            if tile.unit and self.includes(tile.x, tile.y, tile.unit.side)
        ]

    def includes(self, x: int, y: int, side: Side) -> bool:
        return bool(self._edges[SIDES.index(side)] & _BIT[x, y])


class Board(IndexedList[Tile]):
    """The laid tiles, in the order of their laying."""

    __slots__ = ("_empty", "_laid", "_land", "_planes", "_sea", "units")
    items_type = Annotated[tuple[Tile, ...], Meta(max_length=CELLS, description="In the order of their laying.")]

    def __init__(self, tiles: Iterable[Tile] = ()) -> None:
        tiles = tuple(tiles)
        planes = 0
        for tile in tiles:
            planes |= _PLANES[tile.edges] << tile.y * _ROW + tile.x
        self._index(tiles, planes, tuple([(tile, tile.unit) for tile in tiles if tile.unit]))

    def _index(self, tiles: tuple[Tile, ...], planes: int, units: tuple[tuple[Tile, Unit], ...]) -> "Board":
        self.items, self.units, self._planes = tiles, units, planes
        self._laid = laid = planes & _ALL
        self._empty = _ALL ^ laid
        self._land = north, east, south, west = (
            planes >> _PLANE & _ALL,
            planes >> 2 * _PLANE & _ALL,
            planes >> 3 * _PLANE & _ALL,
            planes >> 4 * _PLANE,
        )
        self._sea = laid ^ north, laid ^ east, laid ^ south, laid ^ west
        return self

    def __hash__(self) -> int:
        return hash(self._planes)

    def with_tile(self, tile: Tile) -> "Board":
        planes = self._planes | _PLANES[tile.edges] << tile.y * _ROW + tile.x
        return object.__new__(Board)._index((*self.items, tile), planes, self.units)

    def with_unit(self, x: int, y: int, unit: Unit | None) -> "Board":
        """The board with that unit on a tile, or with none there."""
        tiles = tuple([replace(tile, unit=unit) if tile.x == x and tile.y == y else tile for tile in self.items])
        units = tuple([(tile, tile.unit) for tile in tiles if tile.unit])
        return object.__new__(Board)._index(tiles, self._planes, units)

    def is_full(self) -> bool:
        return not self._empty

    def holds(self, x: int, y: int) -> bool:
        return bool(self._laid & _BIT.get((x, y), 0))

    def tile_at(self, x: int, y: int) -> Tile | None:
        for tile in reversed(self.items):
            if tile.x == x and tile.y == y:
                return tile
        return None

    def surroundings(self, x: int, y: int) -> str:
        """What each edge of a cell meets, north first: L for land, S for sea or the rim, ? for an empty cell."""
        north, east, south, west = _AROUND[x, y]
        empty, land = self._empty, self._land
        return (
            ("?" if north & empty else "L" if north & land[2] else "S")
            + ("?" if east & empty else "L" if east & land[3] else "S")
            + ("?" if south & empty else "L" if south & land[0] else "S")
            + ("?" if west & empty else "L" if west & land[1] else "S")
        )

    def targets(self, x: int, y: int) -> list[Cell]:
        """The empty cells across a sea edge from a ship on that tile or rim space, in reading order."""
        if (x, y) in _RIM:
            return _cells(_RIM[x, y][1] & self._empty)
        return _cells(_across(self._sea, _BIT.get((x, y), 0)) & self._empty)

    def open_rim(self) -> list[tuple[int, int, int]]:
        """The x, y and fee of each rim space whose cell is empty, in reading order."""
        empty = self._empty
        return [space for space, cell in _RIM_SPACES if cell & empty]

    def routes(self, seat: int, players: int, budget: int = MAX_PAYMENT) -> list[tuple[Payment, list[Cell]]]:
        """Each payment within the budget for a sea route to the rim, with the tiles from which none undercuts it.

        Only tiles with a sea edge that faces an empty cell are given. Payments are tried in rising order, which puts
        each after all that undercut it.
        """
        sea = self._sea
        owned = [0] * players
        for tile, unit in self.units:
            if unit.kind != "scout" and unit.seat != seat:
                owned[unit.seat] |= _BIT[tile.x, tile.y]
        free = self._laid ^ sum(owned)
        shores = {(fee, (0,) * players): cells for fee, cells in _SHORES if fee <= budget}
        entered = {payment: cells & free for payment, cells in shores.items()}  # where each payment gets a ship
        reached: list[tuple[tuple[int, ...], _Cells]] = []
        harbours, routes = _with_any(sea, _facing(self._empty)), []
        while entered:
            payment = fee, tolls = min(entered)
            undercut = 0
            for cheaper, cells in reached:
                if all(map(le, cheaper, tolls)):
                    undercut |= cells
            beyond = shores.get(payment, 0)
            if cells := entered.pop(payment) & ~undercut:
                cells = _spread(cells, free & ~undercut, sea)
                reached.append((tolls, cells))
                if cells & harbours:
                    routes.append((Payment(fee, tolls), _cells(cells & harbours)))
                beyond |= _across(sea, cells)
            beyond &= ~(free | cells | undercut)
            if beyond and fee + sum(tolls) + TOLL <= budget:
                for owner, forts in enumerate(owned):
                    if forts & beyond:
                        dearer = fee, swap(tolls, owner, tolls[owner] + TOLL)
                        entered[dearer] = entered.get(dearer, 0) | forts & beyond
        return routes

    def cells_to_fill(self) -> list[tuple[Cell, str]]:
        """Each empty cell with no empty neighbour, or in an area with only land around it, and the edges it needs."""
        empty, open_edges = self._empty, (self._empty,) * 4
        beside_empty, beside_sea = _across(open_edges), _BORDER | _across(self._sea)
        open_water = _spread(empty & beside_empty & beside_sea, empty, open_edges)
        return [(cell, self.surroundings(cell.x, cell.y).replace("?", "L")) for cell in _cells(empty ^ open_water)]

    def island_at(self, x: int, y: int, side: Side) -> Island:
        """The island, finished or not, that a land edge belongs to."""
        return Island(self._island_edges(x, y, side), self.items)

    def waiting_islands(self) -> list[Island]:
        """The finished islands that hold units, in reading order."""
        if not self.units:
            return []
        open_ends, whole = _facing(self._empty), self._whole_land()
        unfinished = _spread(_with_any(self._land, open_ends) & whole, whole, self._land)
        found: list[Island] = []
        for tile, unit in self.units:
            if _BIT[tile.x, tile.y] & unfinished or any(one.includes(tile.x, tile.y, unit.side) for one in found):
                continue
            edges = self._island_edges(tile.x, tile.y, unit.side)
            if not _with_any(edges, open_ends):
                found.append(Island(edges, self.items))
        return sorted(found, key=lambda island: (island.y, island.x, SIDES.index(island.side)))

    def _whole_land(self) -> _Cells:
        """The tiles whose land is one piece: all with land but straits."""
        north, east, south, west = self._land
        return (north | east | south | west) & ~(north & south & ~(east | west) | east & west & ~(north | south))

    def _island_edges(self, x: int, y: int, side: Side) -> _Edges:
        """An island is a core of whole tiles and the straits' shores that face it. Two shores alone have no core."""
        index, whole = SIDES.index(side), self._whole_land()
        here, across = _BIT[x, y], _AROUND[x, y][index] & self._laid
        core = _spread((here | across) & whole, whole, self._land)
        edges = [land & (core | facing) for land, facing in zip(self._land, _facing(core), strict=True)]
        edges[index] |= here
        edges[(index + 2) % 4] |= across
        return tuple(edges)

    def repeated(self) -> Iterator[int]:
        """Where in the list a tile lies on the cell of an earlier one."""
        if len(self.items) > self._laid.bit_count():
            cells = set()
            for index, tile in enumerate(self.items):
                if (tile.x, tile.y) in cells:
                    yield index
                cells.add((tile.x, tile.y))

    def mismatched(self) -> list[Cell]:
        """The tiles with a land edge that meets sea or the rim."""
        return _cells(_with_any(self._land, _meeting(self._sea)) | _with_any(self._land, _BORDERS))

    def landlocked(self) -> list[Cell]:
        """The tiles with a sea edge but no sea route to the rim."""
        north, east, south, west = self._sea
        afloat = north | east | south | west
        return _cells(afloat ^ _spread(afloat & _BORDER, afloat, self._sea))
