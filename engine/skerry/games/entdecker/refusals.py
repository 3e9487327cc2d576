"""Why Entdecker refuses an action."""

from enum import StrEnum

from skerry.errors import RefusalCode


class Code(RefusalCode):
    NOT_A_START = (
        "A voyage cannot start at ({x}, {y}). It starts on a rim space whose cell is empty, "
        "or on a tile with a sea edge that faces an empty cell."
    )
    NO_ROUTE = "No sea route leads from ({x}, {y}) to the rim."
    NO_SUCH_PAYMENT = "A start at ({x}, {y}) costs {payments}."
    NOT_ENOUGH_GOLD = "{what} takes {price} gold, and you have {gold}."
    MUST_SAIL = "You can afford to start a voyage, so you may not pass."
    WRONG_SOURCE = "You paid for {source} tiles this turn."
    NO_TILES_LEFT = "You have taken every tile that you paid for."
    DEAD_END = "No empty cell lies across a sea edge from the ship."
    STACK_EMPTY = "No hidden tile is left in {where}."
    DOES_NOT_FIT = "No {pattern} tile fits next to the ship, however it is turned."
    CELL_OCCUPIED = "({x}, {y}) already holds a tile."
    NOT_NEXT_TO_SHIP = "({x}, {y}) does not lie across a sea edge from the ship."
    WRONG_TILE = "{edges} is no rotation of the {pattern} tile in hand."
    EDGE_MISMATCH = "At ({x}, {y}), the {side} edge of {edges} would bring land and sea together."
    MUST_DRAW_FIRST = "You must take one tile before you end your turn."
    NO_LAND_HERE = "There is nowhere to land: {why}."
    SIDE_REQUIRED = "A strait has two shores. Say with `side` which one you land on."
    NO_UNIT_LEFT = "You have no {unit} in your supply."
    BAD_RECALL = "That is not how a scout is taken back: {why}."
    PATH_FULL = "Jungle path {path} has no free space."
    NO_SUCH_ISLAND = "The {side} edge of ({x}, {y}) is not part of an island that waits to be scored."


# The causes that one code can have. Each is a fact of its refusal, and stands in the code's sentence as its value.


class Expense(StrEnum):
    """What a player has not enough gold for."""

    START = "That start, with one tile to follow,"
    TILES = "That purchase"
    SCOUT = "A scout"
    FORT = "A fort"
    SETTLEMENT = "A settlement"


class NoLand(StrEnum):
    """Why there is nowhere to land."""

    NOT_LAID = "the ship is not on a tile that was laid this turn"
    ALL_SEA = "the ship's tile is all sea"
    NORTH = "the north edge of the ship's tile is sea"
    EAST = "the east edge of the ship's tile is sea"
    SOUTH = "the south edge of the ship's tile is sea"
    WEST = "the west edge of the ship's tile is sea"


class BadRecall(StrEnum):
    """What is wrong with the scout that an action takes back."""

    NOT_NEEDED = "none is needed here, so leave out `from_tile` and `from_path`"
    MISSING = "your supply has none, so name one with `from_tile` or `from_path`"
    BOTH = "name one with `from_tile` or with `from_path`, not both"
    NOT_YOURS = "no scout of yours stands there"
