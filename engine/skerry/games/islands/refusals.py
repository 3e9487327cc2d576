"""Why 1001 Islands refuses an action. words/refusals.py has the sentences."""

from enum import auto

from skerry.errors import RefusalCode


class Code(RefusalCode):
    PILE_EXHAUSTED = auto()
    SLOT_EMPTY = auto()
    CELL_OCCUPIED = auto()
    NOT_ADJACENT = auto()
    NO_SUCH_SEAT = auto()
    ALREADY_SERVED = auto()
