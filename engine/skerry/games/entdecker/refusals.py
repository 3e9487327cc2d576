"""Why Entdecker refuses an action. words/refusals.py has the sentences."""

from enum import auto

from skerry.errors import RefusalCode


class Code(RefusalCode):
    NOT_A_START = auto()
    NO_ROUTE = auto()
    NO_SUCH_PAYMENT = auto()
    NOT_ENOUGH_GOLD = auto()
    MUST_SAIL = auto()
    WRONG_SOURCE = auto()
    NO_TILES_LEFT = auto()
    DEAD_END = auto()
    STACK_EMPTY = auto()
    DOES_NOT_FIT = auto()
    CELL_OCCUPIED = auto()
    NOT_NEXT_TO_SHIP = auto()
    WRONG_TILE = auto()
    EDGE_MISMATCH = auto()
    MUST_DRAW_FIRST = auto()
    NO_LAND_HERE = auto()
    SIDE_REQUIRED = auto()
    NO_UNIT_LEFT = auto()
    BAD_RECALL = auto()
    PATH_FULL = auto()
    NO_SUCH_ISLAND = auto()
