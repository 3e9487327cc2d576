"""The state of Entdecker."""

from typing import get_args

from skerry.games import ENTDECKER
from skerry.games.entdecker.jungle import PATHS, SPACES
from skerry.games.entdecker.stacks import STACKS
from skerry.games.entdecker.starts import MAX_BOUGHT
from skerry.games.entdecker.state import Phase
from skerry.games.entdecker.tiles import KIND_ORDER, MAX_TILES, PATTERNS
from skerry_schemas.common import SecretsShape, StateShape, ViewShape
from skerry_schemas.fields import Block, Flag, ListOf, Name, Shape, Whole, implied, optional
from skerry_schemas.games.entdecker import options, words
from skerry_schemas.games.entdecker.options import EntdeckerLot, EntdeckerOpenLot
from skerry_schemas.games.entdecker.words import SEATS, seat


class EntdeckerOptions(Shape):
    """The options that play needs."""

    misfit = implied(options.misfit())
    first_tile = implied(options.first_tile())
    eye_spaces = implied(options.eye_spaces())


class EntdeckerSupply(Shape):
    """The units that a player has yet to put out."""

    scout = Whole()
    fort = Whole()
    settlement = Whole()


class EntdeckerPlayer(Shape):
    """What one player has."""

    seat = seat()
    gold = Whole()
    points = Whole("From islands. Produce is added in `scores`, at the end.")
    supply = Block(EntdeckerSupply)


class EntdeckerUnit(Shape):
    """A unit on a tile."""

    seat = seat()
    kind = words.unit()
    side = words.side()


class EntdeckerLaidTile(Shape):
    """A tile on the board."""

    x = words.x()
    y = words.y()
    edges = words.edges()
    bonus = optional(words.bonus())
    unit = optional(Block(EntdeckerUnit))


class EntdeckerVoyage(Shape):
    """The ship, from a `start` until the voyage ends."""

    x = words.ship_x()
    y = words.ship_y()
    source = optional(words.source())
    paid = Whole("The tiles bought and still to take.", high=MAX_BOUGHT)
    drawn = Flag("Whether a tile has been drawn or picked this turn.")
    laid = Flag("Whether the ship's tile was laid this turn, so that a unit may land on it.")


class EntdeckerHand(Shape):
    """The tile just taken. In the phase `reveal` only its back is known."""

    marked = words.marked()
    pattern = optional(words.pattern())
    event = words.event()


class EntdeckerStack(Shape):
    """A hidden stack. An empty one, or one whose top chance has yet to decide, has no `marked`."""

    stack = words.stack()
    height = Whole(high=MAX_TILES)
    marked = optional(words.marked())


class EntdeckerScout(Shape):
    """A scout on a jungle path."""

    space = words.space()
    seat = seat()


class EntdeckerPath(Shape):
    """A jungle path and its hut."""

    path = words.path()
    scouts = implied(ListOf(Block(EntdeckerScout), "By rising space.", most=SPACES))
    stocked = Flag("Whether the hut holds a token.")
    seen_by = implied(ListOf(seat(), "Who has seen the token.", most=SEATS[-1]))
    value = optional(words.token("The token, once the game is over."))


class EntdeckerHut(Shape):
    """The token in a hut."""

    path = words.path()
    value = words.token()


class EntdeckerSecrets(SecretsShape):
    """What some player may not see. Only a full state has it."""

    huts = implied(ListOf(Block(EntdeckerHut), "The token in each stocked hut, until the end.", most=PATHS))


class EntdeckerView(ViewShape):
    """Whose view this is, and what they know. Only a view has it."""

    seat = optional(seat())
    huts = implied(ListOf(Block(EntdeckerHut), "The tokens that this seat has seen, until the end.", most=PATHS))


class EntdeckerState(StateShape):
    """A game of Entdecker: a full state, with `secrets`, or one seat's view of it, with `view`."""

    game = Name([ENTDECKER.rules.id])
    options = implied(Block(EntdeckerOptions))
    phase = Name(get_args(Phase), "The step that the turn has reached. Chance may have to act first: see `status`.")
    turn = optional(seat("Whose turn it is, once the first seat is known. Others move in it to send their scouts."))
    passes = Whole("The passes since the last start.")
    players = ListOf(Block(EntdeckerPlayer), "By seat.", least=SEATS[0], most=SEATS[-1])
    board = implied(ListOf(Block(EntdeckerLaidTile), "In the order of their laying.", most=words.CELLS))
    voyage = optional(Block(EntdeckerVoyage))
    hand = optional(Block(EntdeckerHand))
    scouts_to_send = implied(
        ListOf(seat(), "The seat of each scout that waits for the jungle, the next first.", most=PATHS * SPACES)
    )
    stacks = ListOf(Block(EntdeckerStack), "By number.", least=STACKS, most=STACKS)
    open = implied(ListOf(Block(EntdeckerOpenLot), "The open stacks.", most=len(PATTERNS)))
    hidden = implied(ListOf(Block(EntdeckerLot), "What the hidden stacks hold, by kind.", most=len(KIND_ORDER)))
    discards = implied(ListOf(Block(EntdeckerLot), "The tiles that did not fit, by kind.", most=len(KIND_ORDER)))
    paths = ListOf(Block(EntdeckerPath), "By number.", least=PATHS, most=PATHS)
    secrets = optional(Block(EntdeckerSecrets))
    view = optional(Block(EntdeckerView))
