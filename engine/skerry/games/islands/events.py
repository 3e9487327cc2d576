"""What a spectator sees happen."""

from typing import Annotated

from msgspec import Meta

from skerry.games.islands.tiles import Pile, Row
from skerry.games.islands.types import Column, Round, Seat, Seats, SlotNumber, TileId
from skerry.state import BaseEvent, FirstSeatChosen, GameOver, SeatResigned
from skerry.types import doc


class RoundStarted(BaseEvent):
    """A round begins."""

    round: Round
    lookout: Seat


class PileChosen(BaseEvent):
    """The lookout chose a pile."""

    seat: Seat
    pile: Pile


class TileDealt(BaseEvent):
    """A tile was dealt."""

    slot: SlotNumber
    tile: Annotated[TileId | None, doc("Left out if it is face down.")] = None


class TileHidden(BaseEvent):
    """The lookout keeps a tile face down."""

    seat: Seat
    slot: SlotNumber


class TileShown(BaseEvent):
    """A face-down tile was turned up."""

    slot: SlotNumber
    tile: TileId


class TileTaken(BaseEvent):
    """A player took a tile. A dream is theirs at once."""

    seat: Seat
    slot: SlotNumber
    tile: TileId


class TilePlaced(BaseEvent):
    """A player laid a tile."""

    seat: Seat
    row: Row
    column: Column
    tile: TileId


class TilesFlipped(BaseEvent):
    """A third face-up lamp flipped the other two lamp tiles."""

    seat: Seat
    tiles: Annotated[tuple[TileId, ...], Meta(max_length=2)]


class SeatNominated(BaseEvent):
    """A player named who takes next."""

    seat: Seat
    nominee: Seat


class TileDiscarded(BaseEvent):
    """With two players, the tile left over was discarded."""

    slot: SlotNumber
    tile: TileId


AnyEvent = Annotated[
    FirstSeatChosen[Seat]
    | GameOver[Seats]
    | RoundStarted
    | PileChosen
    | TileDealt
    | TileHidden
    | TileShown
    | TileTaken
    | TilePlaced
    | TilesFlipped
    | SeatNominated
    | TileDiscarded
    | SeatResigned[Seat],
    Meta(title="Event"),
    doc("Something that a spectator saw happen in 1001 Islands. More types may come: ignore those you don't know."),
]
