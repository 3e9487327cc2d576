"""Why 1001 Islands refuses an action."""

from skerry.errors import RefusalCode


class Code(RefusalCode):
    PILE_EXHAUSTED = "The {pile} pile has been chosen four times, and is used up."
    SLOT_EMPTY = "No tile lies in slot {slot}."
    CELL_OCCUPIED = "Column {column} of the {row} row already holds a tile."
    NOT_ADJACENT = "Column {column} of the {row} row touches neither a tile nor the character board."
    NO_SUCH_SEAT = "This game has no seat {seat}."
    ALREADY_SERVED = "Seat {seat} has already taken a tile this round."
