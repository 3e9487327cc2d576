"""A player's island: where a tile may go, and the lamps that it flips."""

from skerry.errors import Refusal
from skerry.games.islands.refusals import Code
from skerry.games.islands.state import Island, LaidTile
from skerry.games.islands.tiles import ROWS, Row, TileSet
from skerry.values import replace

COLUMNS = range(4)

Cell = tuple[Row, int]

NEIGHBOURS: dict[Cell, frozenset[Cell]] = {
    (row, column): frozenset(
        (other_row, other_column)
        for other_y, other_row in enumerate(ROWS)
        for other_column in COLUMNS
        if abs(y - other_y) + abs(column - other_column) == 1
    )
    for y, row in enumerate(ROWS)
    for column in COLUMNS
}


def cells_of(island: Island) -> set[Cell]:
    return {(laid.row, laid.column) for laid in island}


def touches(cells: set[Cell], row: Row, column: int) -> bool:
    """Whether a cell touches the character board or one of `cells`."""
    return column == 0 or not cells.isdisjoint(NEIGHBOURS[row, column])


def free_columns(island: Island, row: Row) -> list[int]:
    cells = cells_of(island)
    return [column for column in COLUMNS if (row, column) not in cells and touches(cells, row, column)]


def check_cell(island: Island, row: Row, column: int) -> None:
    cells = cells_of(island)
    if (row, column) in cells:
        raise Refusal(Code.CELL_OCCUPIED, row=row, column=column)
    if not touches(cells, row, column):
        raise Refusal(Code.NOT_ADJACENT, row=row, column=column)


def lamps_to_flip(island: Island, tile: str, tile_set: TileSet) -> tuple[str, ...]:
    """A lamp laid while two are face up flips those two. Ruling: this happens again with the 5th, the 7th and so on."""
    if tile not in tile_set.lamps:
        return ()
    face_up = tuple(laid.tile for laid in island if not laid.flipped and laid.tile in tile_set.lamps)
    return face_up if len(face_up) == 2 else ()


def lay(island: Island, row: Row, column: int, tile: str, flips: tuple[str, ...]) -> Island:
    if flips:
        island = tuple(replace(laid, flipped=True) if laid.tile in flips else laid for laid in island)
    return (*island, LaidTile(row, column, tile, False))
