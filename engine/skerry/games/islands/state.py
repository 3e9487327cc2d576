"""The state of a game of 1001 Islands."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from skerry import state as shared
from skerry.games.islands import types as t
from skerry.games.islands.tiles import DEFAULT_TILE_SET, Pile, Row, Tiles, TileSet
from skerry.types import doc
from skerry.values import Value, explicit

Pairs = Annotated[
    Literal["same_kind", "roc_and_egg"],
    doc("What scores 7: two rocs or two eggs (`same_kind`), or one of each, as in the box (`roc_and_egg`)."),
]
DEFAULT_PAIRS: Pairs = "same_kind"
Phase = Literal["first_seat", "choose_pile", "deal", "hide", "take", "place", "nominate", "over"]


class Options(Value, dict=True):
    """The options that still matter after the set-up."""

    pairs: Pairs = explicit(DEFAULT_PAIRS)
    tiles: Annotated[Tiles | None, doc("The tile set, unless it is Skerry's own.")] = None

    @cached_property
    def tile_set(self) -> TileSet:
        return DEFAULT_TILE_SET if self.tiles is None else TileSet(self.tiles)


class Slot(Value):
    """A dealt tile that nobody has taken."""

    slot: t.SlotNumber
    tile: Annotated[t.TileId | None, doc("Left out while the tile lies face down.")] = None


class KnownSlot(Value):
    """A face-down tile."""

    slot: t.SlotNumber
    tile: t.TileId


class LaidTile(Value):
    """A tile on an island."""

    row: Row
    column: t.Column
    tile: t.TileId
    flipped: Annotated[bool, doc("On its genie side, where none of its symbols count.")]


Island = Annotated[tuple[LaidTile, ...], Meta(max_length=t.CELLS, description="In the order in which they were laid.")]
Dreams = Annotated[tuple[t.TileId, ...], Meta(max_length=t.ROUNDS_PER_PILE), doc("The dream tiles held.")]
KnownSlots = Annotated[tuple[KnownSlot, ...], Meta(max_length=t.SEATS[-1])]


class Player(shared.BasePlayer[t.Seat], cache_hash=True):
    """What lies in front of one player."""

    island: Island = explicit(())
    dreams: Dreams = explicit(())


class Secrets(shared.BaseSecrets, kw_only=True):
    """What some player may not see. Only a full state has it."""

    slots: Annotated[KnownSlots, doc("The tiles that only the lookout has seen.")] = explicit(())


class View(shared.BaseView[t.Seat], kw_only=True):
    """Whose view this is, and what they know. Only a view has it."""

    slots: Annotated[KnownSlots, doc("The face-down tiles that this seat has seen.")] = explicit(())


class State(shared.BaseState, kw_only=True):
    """A game of 1001 Islands: a full state, with `secrets`, or one seat's view of it, with `view`."""

    game: t.GameId
    format: Annotated[shared.FormatVersion, Meta(ge=t.FORMAT, le=t.FORMAT)]
    options: Options = explicit(Options())
    round: t.Round
    phase: Annotated[Phase, doc("The type of action that is due, or `over`.")]
    lookout: Annotated[t.Seat | None, doc("Who leads this round, once the first seat is known.")] = None
    turn: Annotated[t.Seat | None, doc("Who takes, places or nominates, in those phases.")] = None
    pile: Annotated[Pile | None, doc("This round's pile, once it is chosen.")] = None
    hand: Annotated[t.TileId | None, doc("The tile just taken, in the phase `place`.")] = None
    slots: Annotated[tuple[Slot, ...], Meta(max_length=t.SEATS[-1])] = explicit(())
    discards: Annotated[
        tuple[t.TileId, ...], Meta(max_length=t.ROUNDS), doc("With two players, the tile left over in each round.")
    ] = explicit(())
    players: Annotated[tuple[Player, ...], Meta(min_length=t.SEATS[0], max_length=t.SEATS[-1]), doc("By seat.")]
    secrets: Annotated[Secrets, shared.FULL_STATE_ONLY] = explicit(Secrets())
    view: View | None = None
    resigned: Annotated[tuple[shared.Resignation[t.Seat], ...], Meta(max_length=t.SEATS[-1] - 1), shared.RESIGNED] = ()
