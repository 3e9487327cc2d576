"""A player's island: where a tile may go, and the lamps that it flips."""

from collections.abc import Sequence
from functools import cache

from skerry.errors import Refusal
from skerry.games.islands.refusals import Code
from skerry.games.islands.state import Island, LaidTile
from skerry.games.islands.tiles import ROWS, Row, TileSet
from skerry.games.islands.types import COLUMNS
from skerry.values import replace

# A set of cells is a bitboard: an integer with one bit for each cell.
Cells = int

_CELL = {row: [1 << y * len(COLUMNS) + column for column in COLUMNS] for y, row in enumerate(ROWS)}
_NEIGHBOURS = {
    row: [
        sum(_CELL[ROWS[ny]][nx] for ny in range(len(ROWS)) for nx in COLUMNS if abs(y - ny) + abs(column - nx) == 1)
        for column in COLUMNS
    ]
    for y, row in enumerate(ROWS)
}


def cells_of(island: Island) -> Cells:
    cells = 0
    for laid in island:
        cells |= _CELL[laid.row][laid.column]
    return cells


def holds(cells: Cells, row: Row, column: int) -> bool:
    return bool(cells & _CELL[row][column])


def touches(cells: Cells, row: Row, column: int) -> bool:
    """Return whether a cell touches the character board or one of `cells`."""
    return column == 0 or bool(cells & _NEIGHBOURS[row][column])


def free_columns(island: Island, row: Row) -> list[int]:
    return list(_free_columns(cells_of(island), row))


@cache
def _free_columns(cells: Cells, row: Row) -> list[int]:
    return [column for column in COLUMNS if not holds(cells, row, column) and touches(cells, row, column)]


def check_cell(island: Island, row: Row, column: int) -> None:
    cells = cells_of(island)
    if holds(cells, row, column):
        raise Refusal(Code.CELL_OCCUPIED, row=row, column=column)
    if not touches(cells, row, column):
        raise Refusal(Code.NOT_ADJACENT, row=row, column=column)


def overlaps(island: Island) -> bool:
    return cells_of(island).bit_count() < len(island)


def unjoined(tiles: Sequence[LaidTile], joined: Cells = 0) -> list[LaidTile]:
    """Return the tiles that no chain of tiles joins to the character board. In laying order, one pass is enough."""
    loose = []
    for laid in tiles:
        if touches(joined, laid.row, laid.column):
            joined |= _CELL[laid.row][laid.column]
        else:
            loose.append(laid)
    return unjoined(loose, joined) if 0 < len(loose) < len(tiles) else loose


def lamps_to_flip(island: Island, tile: str, tile_set: TileSet) -> tuple[str, ...]:
    """Return the tiles that laying `tile` flips: a lamp flips two face-up lamps. Ruling: the 5th and 7th do too."""
    if tile not in tile_set.lamps:
        return ()
    face_up = tuple(laid.tile for laid in island if not laid.flipped and laid.tile in tile_set.lamps)
    return face_up if len(face_up) == 2 else ()


def flipped_count(lamps: int) -> int:
    """Return how many tiles lie flipped once that many lamps have been laid."""
    return max(lamps - 1, 0) // 2 * 2


def lay(island: Island, row: Row, column: int, tile: str, flips: tuple[str, ...]) -> Island:
    if flips:
        island = tuple(replace(laid, flipped=True) if laid.tile in flips else laid for laid in island)
    return (*island, LaidTile(row, column, tile, False))
