"""The options of Entdecker."""

from typing import get_args

from skerry.games.entdecker.jungle import SPACES
from skerry.games.entdecker.setup import Scenario
from skerry.games.entdecker.state import FirstTile, Misfit
from skerry.games.entdecker.tiles import MAX_TILES
from skerry_schemas.fields import Block, ListOf, Name, Shape, Whole, implied, optional
from skerry_schemas.games.entdecker import words


class EntdeckerOpenLot(Shape):
    """Some face-up tiles of one pattern."""

    pattern = words.pattern()
    count = Whole(high=MAX_TILES)


class EntdeckerLot(Shape):
    """Some tiles of one pattern and event."""

    pattern = words.pattern()
    event = words.event()
    count = Whole(high=MAX_TILES)


class EntdeckerTileSet(Shape):
    """The tiles in the stacks at the start, 400 at most. Entries of one kind add up; what is not listed has none."""

    open = implied(ListOf(Block(EntdeckerOpenLot), most=MAX_TILES))
    hidden = implied(ListOf(Block(EntdeckerLot), most=MAX_TILES))


class EntdeckerWaterfall(Shape):
    """An inland tile with a bonus."""

    x = words.x()
    y = words.y()
    bonus = words.bonus()


class EntdeckerLayout(Shape):
    """The tiles on the board at the start, in place of a `scenario`."""

    sea = optional(ListOf(Block(words.EntdeckerCell), "Each needs a sea route to the rim.", most=words.CELLS))
    waterfalls = optional(ListOf(Block(EntdeckerWaterfall), "None may touch sea or the rim.", most=words.CELLS))


def misfit() -> Name:
    about = "A tile that does not fit ends the voyage (`ends_turn`), or is just lost, as in the box (`discards_tile`)."
    return Name(get_args(Misfit), about)


def first_tile() -> Name:
    about = "Whether one tile must be taken before `end_turn`: `optional` or, as in Mayfair's box, `required`."
    return Name(get_args(FirstTile), about)


def eye_spaces() -> ListOf:
    about = "The spaces of a jungle path from which a scout sees the hut's token. By default 2 and 5."
    return ListOf(Whole(low=1, high=SPACES - 1), about, least=1, most=SPACES - 1)


class EntdeckerSetupOptions(Shape):
    """Options for a new game. Each has a default."""

    misfit = optional(misfit())
    first_tile = optional(first_tile())
    scenario = optional(Name(get_args(Scenario), "The sea tiles and waterfalls on the board at the start."))
    layout = optional(Block(EntdeckerLayout))
    eye_spaces = optional(eye_spaces())
    tiles = optional(Block(EntdeckerTileSet))
