"""The fields that recur in Entdecker."""

from typing import get_args

from skerry.games import ENTDECKER
from skerry.games.entdecker.board import HEIGHT, WIDTH, UnitKind
from skerry.games.entdecker.gold import INCOMES
from skerry.games.entdecker.jungle import BAG, PATHS, SPACES
from skerry.games.entdecker.stacks import STACKS
from skerry.games.entdecker.state import Source
from skerry.games.entdecker.tiles import EVENTS, PATTERN_OF, PATTERNS, ROTATIONS, SIDES
from skerry_schemas.common import Seats
from skerry_schemas.fields import Amount, Flag, Name, Shape, Whole, optional

SEATS = ENTDECKER.rules.seats
CELLS = WIDTH * HEIGHT

seat = Seats(SEATS[-1])


def x() -> Whole:
    return Whole("West to east.", high=WIDTH - 1)


def y() -> Whole:
    return Whole("North to south.", high=HEIGHT - 1)


def ship_x() -> Whole:
    return Whole(f"West to east. The rim is at -1 and {WIDTH}.", -1, WIDTH)


def ship_y() -> Whole:
    return Whole(f"North to south. The rim is at -1 and {HEIGHT}.", -1, HEIGHT)


def edges() -> Name:
    return Name(PATTERN_OF, "The north, east, south and west edge: L for land, S for sea.")


def side(about: str = "A piece of land, by its first land edge from the north, clockwise.") -> Name:
    return Name(SIDES, about)


def pattern() -> Name:
    shapes = ", ".join(f"`{pattern}` {rotations[0]}" for pattern, rotations in ROTATIONS.items())
    return Name(PATTERNS, f"A tile's edges, in any rotation: {shapes}.")


def event() -> Name:
    return optional(Name(EVENTS, "Left out for a plain tile."))


def marked() -> Flag:
    return Flag('Whether the back shows a "?", which means an event.')


def source() -> Name:
    return Name(get_args(Source), "Hidden tiles cost 1 gold each, and open ones 4.")


def unit() -> Name:
    return Name(get_args(UnitKind))


def stack() -> Whole:
    return Whole("A hidden stack.", high=STACKS - 1)


def path() -> Whole:
    return Whole("A jungle path.", high=PATHS - 1)


def space() -> Whole:
    return Whole("Space 0 is nearest the hut.", high=SPACES - 1)


def token(about: str = "A produce token's points.") -> Amount:
    return Amount(BAG, about)


def bonus() -> Amount:
    return Amount((5, 10), "What a waterfall adds to its island.")


def income() -> Whole:
    return Whole("The player gets this, and every other player one more.", INCOMES[0], INCOMES[-1])


class EntdeckerCell(Shape):
    """A cell of the board."""

    x = x()
    y = y()


class EntdeckerPathSpace(Shape):
    """A space of a jungle path."""

    path = path()
    space = space()
