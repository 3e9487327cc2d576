"""What the end of a voyage would bring, so that a label can tell of it beforehand."""

from skerry.games.entdecker.board import Board, Island, Tile
from skerry.games.entdecker.tiles import SIDES


def filled(board: Board) -> Board:
    """The board as it would be scored if the voyage ended now: with the cells that are closed in filled."""
    for cell, edges in board.cells_to_fill():
        board = board.with_tile(Tile(cell.x, cell.y, edges))
    return board


def is_finished(board: Board, island: Island) -> bool:
    """Whether no land edge of an island faces an empty cell. The island need hold no unit yet."""
    return not any(
        met == "?" and island.includes(cell.x, cell.y, side)
        for cell in island.cells
        for side, met in zip(SIDES, board.surroundings(cell.x, cell.y), strict=True)
    )
