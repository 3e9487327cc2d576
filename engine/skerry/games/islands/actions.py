"""What a seat, or chance, can do."""

from typing import Annotated

from msgspec import Meta

from skerry.games.islands.tiles import Pile
from skerry.games.islands.types import Column, Seat, SlotNumber, TileId
from skerry.state import FirstSeat
from skerry.values import Tagged


class ChoosePile(Tagged):
    """The lookout chooses this round's pile."""

    pile: Pile


class Deal(Tagged):
    """Chance deals a tile into the next slot. With two players, this is a secret."""

    tile: TileId


class Hide(Tagged):
    """With two players, the lookout keeps this tile face down and shows the others."""

    slot: SlotNumber


class Take(Tagged):
    """Take the tile in a slot."""

    slot: SlotNumber


class Place(Tagged):
    """Lay the tile in hand, in the row of its pile."""

    column: Column


class Nominate(Tagged):
    """Name the player who takes next."""

    seat: Seat


Action = Annotated[
    FirstSeat[Seat] | ChoosePile | Deal | Hide | Take | Place | Nominate,
    Meta(title="Action", description="What a seat, or chance, can do in 1001 Islands."),
]
