"""The map and its geometry: neighbours, sea routes, empty areas and islands.

Inside this module a set of cells is a bitboard: an integer with one bit for each cell, in reading order. A few shifts
then move a whole set to its neighbours. A spare bit ends each row, so that east does not wrap round to west.
"""

from collections.abc import Iterable, Iterator
from operator import le
from typing import Annotated, NamedTuple

from msgspec import Meta

from skerry.games.entdecker.tiles import PATTERN_OF, SIDES, Edges, Piece, Side
from skerry.games.entdecker.types import CELLS, FEES, HEIGHT, TOLL, WIDTH, Bonus, Cell, Seat, UnitKind, X, Y
from skerry.values import IndexedList, Value, replace, with_item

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
_Edges = tuple[_Cells, ...]  # a set of edges: for each side, the cells whose edge on that side is in it

_ROW = WIDTH + 1
_SET_BITS = _ROW * HEIGHT
_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_BIT = {(x, y): 1 << y * _ROW + x for y in range(HEIGHT) for x in range(WIDTH)}
_CELL = {bit: Cell(x, y) for (x, y), bit in _BIT.items()}
_ALL = sum(_CELL)
_AROUND = {(x, y): tuple(_BIT.get((x + dx, y + dy), 0) for dx, dy in _STEPS) for x, y in _BIT}
_BORDERS: _Edges = tuple(sum(_BIT[at] for at in _BIT if not _AROUND[at][side]) for side in range(4))
_BORDER = _BORDERS[0] | _BORDERS[1] | _BORDERS[2] | _BORDERS[3]
# Each fee, with the cells that touch a rim space of that fee.
_CELLS_BY_FEE = [
    (fee, sum(cells for cost, cells in zip(FEES, _BORDERS, strict=True) if cost == fee)) for fee in set(FEES)
]
# A board packs five sets of cells into one integer: the laid cells, then those with land on each side. This is that
# integer for a single tile at (0, 0), which a shift moves to any cell.
_PACKED = {
    edges: 1 + sum(1 << _SET_BITS * (side + 1) for side in range(4) if edges[side] == "L") for edges in PATTERN_OF
}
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
    """Return the fee of a rim space, or None for anything else."""
    return _RIM[x, y][0] if (x, y) in _RIM else None


def _cells(cells: _Cells) -> list[Cell]:
    listed = []
    while cells:
        first = cells & -cells
        listed.append(_CELL[first])
        cells ^= first
    return listed


def _meeting(edges: _Edges) -> _Edges:
    """Return the neighbours' edges that touch these edges."""
    north, east, south, west = edges
    return south << _ROW, west >> 1, north >> _ROW, east << 1


def _facing(cells: _Cells) -> _Edges:
    """Return the edges that face one of `cells`."""
    return _meeting((cells, cells, cells, cells))


def _across(edges: _Edges, cells: _Cells = -1) -> _Cells:
    """Return the cells that lie across those edges, or across those of them that belong to `cells`."""
    north, east, south, west = edges
    return (cells & north) >> _ROW | (cells & east) << 1 | (cells & south) << _ROW | (cells & west) >> 1


def _with_any(edges: _Edges, among: _Edges) -> _Cells:
    """Return the cells that have some edge in both sets of edges."""
    return edges[0] & among[0] | edges[1] & among[1] | edges[2] & among[2] | edges[3] & among[3]


def _spread(cells: _Cells, within: _Cells, across: _Edges) -> _Cells:
    """Flood-fill from `cells` into the cells of `within`, crossing only the edges in `across`."""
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
    """Pieces of land that are joined. `x`, `y` and `side` identify it, by its first land edge in reading order."""

    def __init__(self, edges: _Edges, tiles: Iterable[Tile]) -> None:
        self.edges = edges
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
        return bool(self.edges[SIDES.index(side)] & _BIT[x, y])


class Board(IndexedList[Tile]):
    """The laid tiles, in the order in which they were laid."""

    __slots__ = ("_empty", "_laid", "_land", "_packed", "_sea", "units")
    items_type = Annotated[tuple[Tile, ...], Meta(max_length=CELLS, description="In the order laid.")]

    def __init__(self, tiles: Iterable[Tile] = ()) -> None:
        tiles = tuple(tiles)
        packed = 0
        for tile in tiles:
            packed |= _PACKED[tile.edges] << tile.y * _ROW + tile.x
        self._index(tiles, packed, tuple([(tile, tile.unit) for tile in tiles if tile.unit]))

    def _index(self, tiles: tuple[Tile, ...], packed: int, units: tuple[tuple[Tile, Unit], ...]) -> "Board":
        self.items, self.units, self._packed = tiles, units, packed
        self._laid = laid = packed & _ALL
        self._empty = _ALL ^ laid
        self._land = north, east, south, west = (
            packed >> _SET_BITS & _ALL,
            packed >> 2 * _SET_BITS & _ALL,
            packed >> 3 * _SET_BITS & _ALL,
            packed >> 4 * _SET_BITS,
        )
        self._sea = laid ^ north, laid ^ east, laid ^ south, laid ^ west
        return self

    def __hash__(self) -> int:
        return hash(self._packed)

    def with_tile(self, tile: Tile) -> "Board":
        packed = self._packed | _PACKED[tile.edges] << tile.y * _ROW + tile.x
        return object.__new__(Board)._index((*self.items, tile), packed, self.units)

    def with_unit(self, x: int, y: int, unit: Unit | None) -> "Board":
        """Return the board with that unit on a tile, or with none there."""
        tiles = tuple([replace(tile, unit=unit) if tile.x == x and tile.y == y else tile for tile in self.items])
        units = tuple([(tile, tile.unit) for tile in tiles if tile.unit])
        return object.__new__(Board)._index(tiles, self._packed, units)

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
        """Return what each edge of a cell meets, north first: L for land, S for sea or the rim, ? for nothing."""
        north, east, south, west = _AROUND[x, y]
        empty, land = self._empty, self._land
        return (
            ("?" if north & empty else "L" if north & land[2] else "S")
            + ("?" if east & empty else "L" if east & land[3] else "S")
            + ("?" if south & empty else "L" if south & land[0] else "S")
            + ("?" if west & empty else "L" if west & land[1] else "S")
        )

    def targets(self, x: int, y: int) -> list[Cell]:
        """Return the empty cells across a sea edge from a ship on that tile or rim space, in reading order."""
        if (x, y) in _RIM:
            return _cells(_RIM[x, y][1] & self._empty)
        return _cells(_across(self._sea, _BIT.get((x, y), 0)) & self._empty)

    def open_rim(self) -> list[tuple[int, int, int]]:
        """Return the x, y and fee of each rim space whose cell is empty, in reading order."""
        empty = self._empty
        return [space for space, cell in _RIM_SPACES if cell & empty]

    def routes(self, seat: int, players: int, budget: int = MAX_PAYMENT) -> list[tuple[Payment, list[Cell]]]:
        """Return the Pareto-minimal payments within the budget, each with the tiles that a ship can start from.

        A ship starts only from a tile with a sea edge that faces an empty cell. This is Dijkstra's search from the rim,
        over payments. A tile is skipped if a payment that is no higher in the fee or in any toll has reached it.
        """
        sea = self._sea
        owned = [0] * players
        for tile, unit in self.units:
            if unit.kind != "scout" and unit.seat != seat:
                owned[unit.seat] |= _BIT[tile.x, tile.y]
        free = self._laid ^ sum(owned)
        rim_cells = {(fee, (0,) * players): cells for fee, cells in _CELLS_BY_FEE if fee <= budget}
        frontier = {payment: cells & free for payment, cells in rim_cells.items()}  # the tiles that each one enters
        reached: list[tuple[tuple[int, ...], _Cells]] = []
        startable, routes = _with_any(sea, _facing(self._empty)), []
        while frontier:
            payment = fee, tolls = min(frontier)
            dominated = 0
            for cheaper, cells in reached:
                if all(map(le, cheaper, tolls)):
                    dominated |= cells
            beyond = rim_cells.get(payment, 0)
            if cells := frontier.pop(payment) & ~dominated:
                cells = _spread(cells, free & ~dominated, sea)
                reached.append((tolls, cells))
                if cells & startable:
                    routes.append((Payment(fee, tolls), _cells(cells & startable)))
                beyond |= _across(sea, cells)
            beyond &= ~(free | cells | dominated)
            if beyond and fee + sum(tolls) + TOLL <= budget:
                for owner, forts in enumerate(owned):
                    if forts & beyond:
                        dearer = fee, with_item(tolls, owner, tolls[owner] + TOLL)
                        frontier[dearer] = frontier.get(dearer, 0) | forts & beyond
        return routes

    def cells_to_fill(self) -> list[tuple[Cell, str]]:
        """Return each enclosed empty cell, with the edges that it needs.

        A cell is enclosed if it has no empty neighbour, or lies in an empty area with only land around it.
        """
        empty, open_edges = self._empty, (self._empty,) * 4
        beside_empty, beside_sea = _across(open_edges), _BORDER | _across(self._sea)
        open_water = _spread(empty & beside_empty & beside_sea, empty, open_edges)
        return [(cell, self.surroundings(cell.x, cell.y).replace("?", "L")) for cell in _cells(empty ^ open_water)]

    def filled(self) -> "Board":
        """Return the board as it would be scored if the voyage ended now, with its enclosed cells filled."""
        board = self
        for cell, edges in self.cells_to_fill():
            board = board.with_tile(Tile(cell.x, cell.y, edges))
        return board

    def open_ends(self, island: Island) -> int:
        """Count an island's land edges that face an empty cell. With none, it is finished."""
        return sum([(own & facing).bit_count() for own, facing in zip(island.edges, _facing(self._empty), strict=True)])

    def island_at(self, x: int, y: int, side: Side) -> Island:
        """Return the island, finished or not, that a land edge belongs to."""
        return Island(self._island_edges(x, y, side), self.items)

    def waiting_islands(self) -> list[Island]:
        """Return the finished islands that hold units, in reading order."""
        if not self.units:
            return []
        open_ends, one_piece = _facing(self._empty), self._one_piece_tiles()
        unfinished = _spread(_with_any(self._land, open_ends) & one_piece, one_piece, self._land)
        found: list[Island] = []
        for tile, unit in self.units:
            if _BIT[tile.x, tile.y] & unfinished or any(one.includes(tile.x, tile.y, unit.side) for one in found):
                continue
            edges = self._island_edges(tile.x, tile.y, unit.side)
            if not _with_any(edges, open_ends):
                found.append(Island(edges, self.items))
        return sorted(found, key=lambda island: (island.y, island.x, SIDES.index(island.side)))

    def _one_piece_tiles(self) -> _Cells:
        """Return the tiles whose land is one piece, which is every tile with land but a strait."""
        north, east, south, west = self._land
        return (north | east | south | west) & ~(north & south & ~(east | west) | east & west & ~(north | south))

    def _island_edges(self, x: int, y: int, side: Side) -> _Edges:
        """Return an island's land edges: those of its one-piece tiles, if any, and of the straits' shores on it."""
        index, one_piece = SIDES.index(side), self._one_piece_tiles()
        here, across = _BIT[x, y], _AROUND[x, y][index] & self._laid
        core = _spread((here | across) & one_piece, one_piece, self._land)
        edges = [land & (core | facing) for land, facing in zip(self._land, _facing(core), strict=True)]
        edges[index] |= here
        edges[(index + 2) % 4] |= across
        return tuple(edges)

    def repeated(self) -> Iterator[int]:
        """Yield the index of each tile that lies on the same cell as an earlier one."""
        if len(self.items) > self._laid.bit_count():
            cells = set()
            for index, tile in enumerate(self.items):
                if (tile.x, tile.y) in cells:
                    yield index
                cells.add((tile.x, tile.y))

    def mismatched(self) -> list[Cell]:
        """Return the tiles with a land edge that meets sea or the rim."""
        return _cells(_with_any(self._land, _meeting(self._sea)) | _with_any(self._land, _BORDERS))

    def landlocked(self) -> list[Cell]:
        """Return the tiles with a sea edge but no sea route to the rim."""
        north, east, south, west = self._sea
        afloat = north | east | south | west
        return _cells(afloat ^ _spread(afloat & _BORDER, afloat, self._sea))
