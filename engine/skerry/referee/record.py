"""A game's record: its set-up and its moves, from which it can be replayed."""

from collections.abc import Iterator
from typing import Annotated, Generic

from msgspec import Meta

from skerry.errors import Fault
from skerry.rules import A, O
from skerry.state import Resignation
from skerry.types import MAX_INT, MAX_SEATS, Chance, PlayersT, SeatT, Seed, doc
from skerry.values import Value

MAX_MOVES = 5000

CLAIMANT = doc("Who claims to act. A backend passes the seat of its signed-in user.")
Resignations = Annotated[
    tuple[Resignation[SeatT], ...],
    Meta(max_length=MAX_SEATS),
    doc("The last state's `resigned`. Each is played at its `ply`, unless the first state already has it."),
]
Forced = Annotated[
    bool,
    doc(
        "True if `moves` leaves out every move that was its seat's only legal action, or chance's only outcome. "
        f"Skerry plays those, after the last move too. If that makes more than {MAX_MOVES:,}, the answer is `too_long`."
    ),
]
ForcedTypes = Annotated[
    tuple[Annotated[str, Meta(min_length=1, max_length=100)], ...],
    Meta(max_length=100),
    doc("With `forced`: `moves` leaves out only the forced moves of these types of action."),
]


class Setup(Value, Generic[O, PlayersT, SeatT]):
    """How a game began. A seeded one needs its seed."""

    players: Annotated[PlayersT, doc("How many play.")]
    seed: Annotated[Seed | None, doc("Fixes all chance, so keep it from the players. Left out, `new` draws one.")] = (
        None
    )
    chance: Annotated[Chance, doc("`seeded`, the default, or `manual`: you apply each outcome.")] = "seeded"
    first_seat: Annotated[SeatT | None, doc("Who begins. Left out, chance decides.")] = None
    options: O | None = None

    def faults(self) -> Iterator[Fault]:
        if self.seed is not None and self.chance == "manual":
            yield Fault("/seed", "A manual game has no seed: the caller decides each outcome.")
        if self.first_seat is not None and self.first_seat >= self.players:
            yield Fault("/first_seat", f"A game of {self.players} players has no seat {self.first_seat}.")


class Move(Value, Generic[A, SeatT]):
    """An action, and who claims to take it."""

    action: A
    seat: Annotated[SeatT | None, CLAIMANT] = None


class Log(Value, Generic[A, SeatT]):
    """What was played, as an app kept it."""

    moves: tuple[Move[A, SeatT], ...]
    resigned: Resignations[SeatT]
    forced: Forced
    forced_types: ForcedTypes | None


Totals = Annotated[tuple[Annotated[int, Meta(ge=-MAX_INT, le=MAX_INT)], ...], Meta(max_length=MAX_SEATS)]


class ClaimedResult(Value, Generic[SeatT]):
    """How an app says that a game ended: `totals`, `winners` or both. If it did not, the answer is `wrong_result`."""

    totals: Annotated[Totals | None, doc("Points, by seat.")] = None
    winners: (
        Annotated[tuple[SeatT, ...], Meta(max_length=MAX_SEATS), doc("All the seats that won, in any order.")] | None
    ) = None
