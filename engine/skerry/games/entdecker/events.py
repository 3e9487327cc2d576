"""What a spectator sees happen."""

from typing import Annotated, Literal

from msgspec import Meta

from skerry.games.entdecker import types as t
from skerry.games.entdecker.tiles import Edges, Event, Piece, Side, TileEvent, TilePattern
from skerry.state import BaseEvent, FirstSeatChosen, GameOver, SeatResigned
from skerry.types import MAX_INT, OPEN_ENDED, Count, doc
from skerry.values import Value

GoldReason = Literal["income", "fee", "toll", "tiles", "unit", "gold_mine", "pirates"]
EndReason = Literal["stopped", "landed", "misfit", "storm"]
Origin = Literal["open", "discards", "hidden", "spare"]
Shuffled = Literal["hidden", "discards"]
Positive = Annotated[int, Meta(ge=1, le=MAX_INT)]


class TurnStarted(BaseEvent):
    """A player's turn begins."""

    seat: t.Seat


class IncomeRolled(BaseEvent):
    """The die showed a number."""

    seat: t.Seat
    gold: t.Income


class WheelRolled(BaseEvent):
    """The die showed the wheel."""

    seat: t.Seat


class IncomeChosen(BaseEvent):
    """After the wheel, the player picked a number."""

    seat: t.Seat
    gold: t.Income


class GoldMoved(BaseEvent):
    """Gold changed hands."""

    gold: Positive
    reason: Annotated[GoldReason, OPEN_ENDED, doc("Why.")]
    from_seat: Annotated[t.Seat | None, doc("Who paid. Left out, the bank.")] = None
    to_seat: Annotated[t.Seat | None, doc("Who was paid. Left out, the bank.")] = None


class TurnPassed(BaseEvent):
    """A player could afford no start."""

    seat: t.Seat


class VoyageStarted(BaseEvent):
    """The ship was put at its start."""

    seat: t.Seat
    x: t.ShipX
    y: t.ShipY


class TilesBought(BaseEvent):
    """A player paid for tiles."""

    seat: t.Seat
    source: t.TileSource
    count: Positive


class TileDrawn(BaseEvent):
    """A player took a stack's top tile."""

    seat: t.Seat
    stack: t.StackNumber
    marked: t.Marked


class TileRevealed(BaseEvent):
    """The drawn tile was turned up."""

    seat: t.Seat
    pattern: TilePattern
    event: TileEvent = None


class TilePicked(BaseEvent):
    """A player chose an open tile."""

    seat: t.Seat
    pattern: TilePattern


class TileFetched(BaseEvent):
    """A tile was taken from the stock, for `pick` or to fill a cell. Its event, if it has one, never happens."""

    origin: Annotated[Origin, OPEN_ENDED, doc("Where it came from.")]
    pattern: TilePattern
    event: TileEvent = None


class TileDiscarded(BaseEvent):
    """The drawn tile fits nowhere."""

    pattern: TilePattern
    event: TileEvent = None


class StacksDealt(BaseEvent):
    """Tiles were shuffled into the hidden stacks, so each top is new."""

    origin: Annotated[Shuffled, OPEN_ENDED, doc("Which tiles.")]
    heights: Annotated[tuple[Count, ...], doc("By stack.")]


class StackUncovered(BaseEvent):
    """A stack's new top shows its back."""

    stack: t.StackNumber
    marked: t.Marked


class TilePlaced(BaseEvent):
    """A player laid a tile, and the ship sailed onto it."""

    seat: t.Seat
    x: t.X
    y: t.Y
    edges: Edges


class EventTriggered(BaseEvent):
    """The event on the tile just laid happens."""

    seat: t.Seat
    event: Event


class NativesDeclined(BaseEvent):
    """A player sent no scout for the natives."""

    seat: t.Seat


class ScoutRecalled(BaseEvent):
    """A player took a scout back, to put it elsewhere at once."""

    seat: t.Seat
    from_tile: t.Cell | None = None
    from_path: t.PathSpace | None = None


class UnitLanded(BaseEvent):
    """A player put a unit on a tile."""

    seat: t.Seat
    unit: t.UnitKind
    x: t.X
    y: t.Y
    side: Piece


class VoyageEnded(BaseEvent):
    """The ship left the board."""

    seat: t.Seat
    reason: Annotated[EndReason, OPEN_ENDED, doc("Why.")]


class CellFilled(BaseEvent):
    """An enclosed cell got its tile."""

    x: t.X
    y: t.Y
    edges: Edges


class Award(Value):
    """What one seat got for an island."""

    seat: t.Seat
    points: Count


class IslandScored(BaseEvent):
    """A finished island was scored."""

    x: t.X
    y: t.Y
    side: Annotated[Side, doc("With `x` and `y`, the island's first land edge in reading order.")]
    value: Annotated[Count, doc("Its tiles, plus its waterfalls' bonuses.")]
    cells: Annotated[tuple[t.Cell, ...], doc("Its tiles.")]
    awards: tuple[Award, ...]


class UnitLifted(BaseEvent):
    """A unit left a scored island: a fort or settlement for its supply, a scout for the jungle."""

    seat: t.Seat
    unit: t.UnitKind
    x: t.X
    y: t.Y


class ScoutSent(BaseEvent):
    """A scout took a space in the jungle."""

    seat: t.Seat
    path: t.PathNumber
    space: t.Space


class HutStocked(BaseEvent):
    """A token was drawn into a hut, face down."""

    path: t.PathNumber


class HutSeen(BaseEvent):
    """A player looked at a hut's token."""

    seat: t.Seat
    path: t.PathNumber


class HutOpened(BaseEvent):
    """At the end, a hut's token was shown to all."""

    path: t.PathNumber
    value: t.Token
    seat: Annotated[t.Seat | None, doc("Who gets it. Left out, nobody.")] = None


AnyEvent = Annotated[
    FirstSeatChosen[t.Seat]
    | GameOver[t.Seats]
    | TurnStarted
    | IncomeRolled
    | WheelRolled
    | IncomeChosen
    | GoldMoved
    | TurnPassed
    | VoyageStarted
    | TilesBought
    | TileDrawn
    | TileRevealed
    | TilePicked
    | TileFetched
    | TileDiscarded
    | StacksDealt
    | StackUncovered
    | TilePlaced
    | EventTriggered
    | NativesDeclined
    | ScoutRecalled
    | UnitLanded
    | VoyageEnded
    | CellFilled
    | IslandScored
    | UnitLifted
    | ScoutSent
    | HutStocked
    | HutSeen
    | HutOpened
    | SeatResigned[t.Seat],
    Meta(title="Event"),
    doc("Something that a spectator saw happen in Entdecker. More types may come: ignore those you don't know."),
]
