"""What a seat, or chance, can do."""

from skerry.games.islands.tiles import Pile
from skerry.state import FirstSeat
from skerry.values import Tagged


class ChoosePile(Tagged):
    pile: Pile


class Deal(Tagged):
    tile: str


class Hide(Tagged):
    slot: int


class Take(Tagged):
    slot: int


class Place(Tagged):
    column: int


class Nominate(Tagged):
    seat: int


Action = FirstSeat | ChoosePile | Deal | Hide | Take | Place | Nominate
