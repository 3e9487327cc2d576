"""The state of 1001 Islands."""

from typing import get_args

from skerry.games import ISLANDS
from skerry.games.islands.state import ROUNDS, Phase
from skerry.games.islands.tiles import ROUNDS_PER_PILE
from skerry_schemas.common import SecretsShape, StateShape, ViewShape
from skerry_schemas.fields import Block, Flag, ListOf, Name, Shape, implied, optional
from skerry_schemas.games.islands import options, words
from skerry_schemas.games.islands.words import SEATS, seat


class IslandsOptions(Shape):
    """The options that play needs."""

    pairs = implied(options.pairs())
    tiles = optional(options.tiles("The tile set, unless it is Skerry's own."))


class IslandsSlot(Shape):
    """A dealt tile that nobody has taken."""

    slot = words.slot()
    tile = optional(words.tile("Left out while the tile lies face down."))


class IslandsKnownSlot(Shape):
    """A face-down tile."""

    slot = words.slot()
    tile = words.tile()


class IslandsLaidTile(Shape):
    """A tile on an island."""

    row = words.row()
    column = words.column()
    tile = words.tile()
    flipped = Flag("On its genie side, where none of its symbols count.")


class IslandsPlayer(Shape):
    """What lies in front of one player."""

    seat = seat()
    island = implied(ListOf(Block(IslandsLaidTile), "In the order of their laying.", most=words.CELLS))
    dreams = implied(ListOf(words.tile(), "The dream tiles held.", most=ROUNDS_PER_PILE))


class IslandsSecrets(SecretsShape):
    """What some player may not see. Only a full state has it."""

    slots = implied(ListOf(Block(IslandsKnownSlot), "The tiles that only the lookout has seen.", most=SEATS[-1]))


class IslandsView(ViewShape):
    """Whose view this is, and what they know. Only a view has it."""

    seat = optional(seat())
    slots = implied(ListOf(Block(IslandsKnownSlot), "The face-down tiles that this seat has seen.", most=SEATS[-1]))


class IslandsState(StateShape):
    """A game of 1001 Islands: a full state, with `secrets`, or one seat's view of it, with `view`."""

    game = Name([ISLANDS.rules.id])
    options = implied(Block(IslandsOptions))
    round = words.round_number()
    phase = Name(get_args(Phase), "The type of action that is due, or `over`.")
    lookout = optional(seat("Who leads this round, once the first seat is known."))
    turn = optional(seat("Who takes, places or nominates, in those phases."))
    pile = optional(words.pile("This round's pile, once it is chosen."))
    hand = optional(words.tile("The tile just taken, in the phase `place`."))
    slots = implied(ListOf(Block(IslandsSlot), most=SEATS[-1]))
    discards = implied(ListOf(words.tile(), "With two players, the tile left over in each round.", most=ROUNDS))
    players = ListOf(Block(IslandsPlayer), "By seat.", least=SEATS[0], most=SEATS[-1])
    secrets = optional(Block(IslandsSecrets))
    view = optional(Block(IslandsView))
