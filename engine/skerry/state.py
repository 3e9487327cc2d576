"""What the state of every game has, and the one action and two events that all games share."""

from collections.abc import Sequence
from typing import Literal, Protocol

from skerry.values import Tagged, Value

FORMAT = 1

Chance = Literal["seeded", "manual"]
Mover = int | Literal["chance", "over"]
Events = list[Tagged]


class BaseSecrets(Value, kw_only=True):
    """What some player may not see. A seeded game has its key here, and the number of outcomes drawn from it."""

    key: str | None = None
    draws: int | None = None


class BaseView(Value, kw_only=True):
    """Whose view a state is. Each game adds what that seat knows."""

    spectator: bool
    seat: int | None = None


class BasePlayer(Value):
    seat: int


class GameState(Protocol):
    """A full state, or a view of one: then `view` is set and `secrets` is empty."""

    @property
    def ply(self) -> int: ...
    @property
    def chance(self) -> Chance: ...
    @property
    def players(self) -> Sequence[BasePlayer]: ...
    @property
    def secrets(self) -> BaseSecrets: ...
    @property
    def view(self) -> BaseView | None: ...


class FirstSeat(Tagged):
    seat: int


class FirstSeatChosen(Tagged):
    seat: int


class GameOver(Tagged):
    winners: tuple[int, ...]
