"""The state of a game of 1001 Islands."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from skerry.games.islands.tiles import DEFAULT_TILE_SET, Pile, Row, Tiles, TileSet
from skerry.games.islands.types import (
    CELLS,
    FORMAT,
    ROUNDS,
    ROUNDS_PER_PILE,
    SEATS,
    Column,
    GameId,
    Round,
    Seat,
    SlotNumber,
    TileId,
)
from skerry.state import (
    FULL_STATE_ONLY,
    RESIGNED,
    BasePlayer,
    BaseSecrets,
    BaseState,
    BaseView,
    FormatVersion,
    Resignation,
)
from skerry.types import doc
from skerry.values import Value, explicit

Pairs = Annotated[
    Literal["same_kind", "roc_and_egg"],
    doc("What scores 7: two rocs or two eggs (`same_kind`), or one of each, as in the box (`roc_and_egg`)."),
]
DEFAULT_PAIRS: Pairs = "same_kind"
Phase = Literal["first_seat", "choose_pile", "deal", "hide", "take", "place", "nominate", "over"]


class Options(Value, dict=True):
    """The options that play needs."""

    pairs: Pairs = explicit(DEFAULT_PAIRS)
    tiles: Annotated[Tiles | None, doc("The tile set, unless it is Skerry's own.")] = None

    @cached_property
    def tile_set(self) -> TileSet:
        return DEFAULT_TILE_SET if self.tiles is None else TileSet(self.tiles)


class Slot(Value):
    """A dealt tile that nobody has taken."""

    slot: SlotNumber
    tile: Annotated[TileId | None, doc("Left out while the tile lies face down.")] = None


class KnownSlot(Value):
    """A face-down tile."""

    slot: SlotNumber
    tile: TileId


class LaidTile(Value):
    """A tile on an island."""

    row: Row
    column: Column
    tile: TileId
    flipped: Annotated[bool, doc("On its genie side, where none of its symbols count.")]


Island = Annotated[tuple[LaidTile, ...], Meta(max_length=CELLS, description="In the order of their laying.")]
KnownSlots = Annotated[tuple[KnownSlot, ...], Meta(max_length=SEATS[-1])]


class Player(BasePlayer[Seat], cache_hash=True):
    """What lies in front of one player."""

    island: Island = explicit(())
    dreams: Annotated[tuple[TileId, ...], Meta(max_length=ROUNDS_PER_PILE), doc("The dream tiles held.")] = explicit(())


class Secrets(BaseSecrets, kw_only=True):
    """What some player may not see. Only a full state has it."""

    slots: Annotated[KnownSlots, doc("The tiles that only the lookout has seen.")] = explicit(())


class View(BaseView[Seat], kw_only=True):
    """Whose view this is, and what they know. Only a view has it."""

    slots: Annotated[KnownSlots, doc("The face-down tiles that this seat has seen.")] = explicit(())


class State(BaseState, kw_only=True):
    """A game of 1001 Islands: a full state, with `secrets`, or one seat's view of it, with `view`."""

    game: GameId
    format: Annotated[FormatVersion, Meta(ge=FORMAT, le=FORMAT)]
    options: Options = explicit(Options())
    round: Round
    phase: Annotated[Phase, doc("The type of action that is due, or `over`.")]
    lookout: Annotated[Seat | None, doc("Who leads this round, once the first seat is known.")] = None
    turn: Annotated[Seat | None, doc("Who takes, places or nominates, in those phases.")] = None
    pile: Annotated[Pile | None, doc("This round's pile, once it is chosen.")] = None
    hand: Annotated[TileId | None, doc("The tile just taken, in the phase `place`.")] = None
    slots: Annotated[tuple[Slot, ...], Meta(max_length=SEATS[-1])] = explicit(())
    discards: Annotated[
        tuple[TileId, ...], Meta(max_length=ROUNDS), doc("With two players, the tile left over in each round.")
    ] = explicit(())
    players: Annotated[tuple[Player, ...], Meta(min_length=SEATS[0], max_length=SEATS[-1]), doc("By seat.")]
    secrets: Annotated[Secrets, FULL_STATE_ONLY] = explicit(Secrets())
    view: View | None = None
    resigned: Annotated[tuple[Resignation[Seat], ...], Meta(max_length=SEATS[-1] - 1), RESIGNED] = ()
