"""What a seat, or chance, can do."""

from typing import Annotated

from msgspec import Meta

from skerry.games.entdecker import types as t
from skerry.games.entdecker.tiles import Edges, Side, TileEvent, TilePattern
from skerry.state import FirstSeat
from skerry.types import doc
from skerry.values import Tagged

Toll = Annotated[int, Meta(ge=0, le=t.TOLL * (t.FORTS + t.SETTLEMENTS))]
Tolls = Annotated[tuple[Toll, ...], Meta(min_length=t.SEATS[0], max_length=t.SEATS[-1]), doc("Gold to each seat.")]


class Reveal(Tagged):
    """Chance turns the drawn tile up."""

    pattern: TilePattern
    event: TileEvent = None


class StockHut(Tagged):
    """Chance draws a token into the hut just reached. This is a secret."""

    value: t.Token


class Uncover(Tagged):
    """Chance decides the back of a stack's new top."""

    stack: t.StackNumber
    marked: t.Marked


class Roll(Tagged):
    """Chance rolls a number for income."""

    gold: t.Income


class RollWheel(Tagged):
    """Chance rolls the wheel, so the player chooses the income."""


class ChooseIncome(Tagged):
    """After the wheel, pick the number."""

    gold: t.Income


class Start(Tagged):
    """Put the ship on a rim space or a laid tile. Without `fee` and `tolls`, it takes the cheapest route."""

    together = ("fee", "tolls")

    x: t.ShipX
    y: t.ShipY
    fee: Annotated[int, Meta(ge=0, le=max(t.FEES)), doc("Gold to the bank.")] | None = None
    tolls: Tolls | None = None

    def __post_init__(self) -> None:
        if (self.fee is None) != (self.tolls is None):
            raise ValueError("Send fee and tolls together, or neither")

    @property
    def price(self) -> int:
        return (self.fee or 0) + sum(self.tolls or ())


class Pass(Tagged):
    """End the turn, having no start that can be afforded."""


class Buy(Tagged):
    """Pay for this turn's tiles."""

    source: t.TileSource
    count: Annotated[int, Meta(ge=1, le=t.MAX_BOUGHT)]


class Draw(Tagged):
    """Take a paid tile from a hidden stack."""

    stack: t.StackNumber


class Pick(Tagged):
    """Take a paid tile from the open stacks."""

    pattern: TilePattern


class Place(Tagged):
    """Lay the tile in hand, and sail onto it."""

    x: t.X
    y: t.Y
    edges: Edges


class EndTurn(Tagged):
    """End the voyage without landing."""


class Land(Tagged):
    """Put a unit on the ship's tile, which ends the voyage.
    If it takes a scout and the supply has none, `from_tile` or `from_path` names one to take back."""

    unit: t.UnitKind
    side: Annotated[Side | None, doc("Any land edge of the piece to land on. Only a strait needs it.")] = None
    from_tile: t.Cell | None = None
    from_path: t.PathSpace | None = None


class SendScout(Tagged):
    """Send a scout to the jungle, from a scored island or for the natives.
    If it takes a scout and the supply has none, `from_tile` or `from_path` names one to take back."""

    path: t.PathNumber
    from_tile: t.Cell | None = None
    from_path: t.PathSpace | None = None


class Decline(Tagged):
    """Send no scout for the natives."""


class ScoreIsland(Tagged):
    """Choose which of the waiting islands is scored next."""

    x: t.X
    y: t.Y
    side: Annotated[Side, doc("Any land edge of that tile which belongs to the island.")]


Outcome = FirstSeat[t.Seat] | Reveal | StockHut | Uncover | Roll | RollWheel
Action = Annotated[
    Outcome
    | ChooseIncome
    | Start
    | Pass
    | Buy
    | Draw
    | Pick
    | Place
    | EndTurn
    | Land
    | SendScout
    | Decline
    | ScoreIsland,
    Meta(title="Action", description="What a seat, or chance, can do in Entdecker."),
]
