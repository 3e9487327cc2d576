"""The fields that every game's state has, and the action and events that all games share."""

from collections.abc import Sequence
from typing import Annotated, Generic, Literal, Protocol, Self

from msgspec import UNSET, Meta

from skerry.types import Chance, Count, SeatsT, SeatT, doc
from skerry.values import Tagged, Value, replace

Mover = int | Literal["chance", "over"]

FormatVersion = Annotated[int, Meta(description="The version of the state's format.", extra={"may_rise": True})]
Key = Annotated[str, Meta(min_length=64, max_length=64, pattern="^[0-9a-f]{64}$")]
FULL_STATE_ONLY = Meta(extra={"may_be_absent": True})


class BaseSecrets(Value, kw_only=True):
    """What some player may not see. Each game adds its own."""

    key: Annotated[Key | None, doc("In a seeded game, the SHA-256 of the seed. It decides all chance.")] = None
    draws: Annotated[Count | None, doc("How many outcomes a seeded game has drawn.")] = None


class BaseView(Value, Generic[SeatT], kw_only=True):
    """Whose view a state is. Each game adds what that seat knows."""

    spectator: Annotated[bool, doc("True for a spectator's view, which has no `seat`.")]
    seat: SeatT | None = None


class BasePlayer(Value, Generic[SeatT]):
    seat: SeatT


Reason = Literal["time"]
REASON = doc("`time` if the seat ran out of time. Left out, it chose to resign.")


class Resignation(Value, Generic[SeatT]):
    """A seat that gave up, or ran out of time."""

    seat: SeatT
    ply: Annotated[Count, doc("The `ply` of the state that it resigned in.")]
    reason: Annotated[Reason | None, REASON] = None


RESIGNED = doc("The seats that resigned, in order. A state with no resignation has no such field.")


class BaseState(Value, kw_only=True):
    """The fields that a state begins with. Each game narrows `game` and `format` to its own."""

    game: str
    format: FormatVersion
    ply: Annotated[
        Count,
        doc("How many actions callers have applied, manual outcomes included. Compare it to detect a stale move."),
    ]
    chance: Annotated[Chance, doc("Who plays chance: the service, from the seed, or the caller.")]

    def for_json(self) -> Self:
        """Leave `secrets` out of a view's JSON. In the engine, a view has the field, but it is empty."""
        return replace(self, secrets=UNSET) if getattr(self, "view", None) else self


class GameState(Protocol):
    """What shared code may read of any game's state. In a view, `view` is set and `secrets` is empty."""

    @property
    def game(self) -> str: ...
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
    @property
    def resigned(self) -> Sequence[Resignation]: ...
    def for_json(self) -> Self: ...


def resigned_seats(state: GameState) -> list[int]:
    """Return the seats that have resigned, in the order in which they left."""
    return [resignation.seat for resignation in state.resigned]


def timed_out_seats(state: GameState) -> list[int]:
    """Return those of the resigned seats that ran out of time."""
    return [resignation.seat for resignation in state.resigned if resignation.reason == "time"]


class FirstSeat(Tagged, Generic[SeatT]):
    """Chance picks the seat that begins."""

    seat: SeatT


class BaseEvent(Tagged, kw_only=True):
    """Something that a spectator saw happen."""

    text: Annotated[str | None, doc("With words: its line in a log, if it is worth one.")] = None
    heading: Annotated[bool | None, doc("With words: true if that line heads those that follow.")] = None
    part: Annotated[str | None, doc("With words: the `data-key` of the picture's part that it changed.")] = None


Events = list[BaseEvent]


class FirstSeatChosen(BaseEvent, Generic[SeatT]):
    """The seat that begins is known."""

    seat: SeatT


class GameOver(BaseEvent, Generic[SeatsT]):
    """The game has ended."""

    winners: SeatsT


class SeatResigned(BaseEvent, Generic[SeatT]):
    """A seat gave up, or ran out of time. While two or more stay, a stand-in moves for it."""

    seat: SeatT
    reason: Annotated[Reason | None, REASON] = None
