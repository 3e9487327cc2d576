"""A game's record: its set-up and its moves, from which it can be replayed."""

from collections.abc import Iterator
from typing import Annotated, Generic

from msgspec import Meta

from skerry.errors import Fault
from skerry.rules import A, O
from skerry.state import Resignation
from skerry.types import MAX_SEATS, Chance, PlayersT, SeatT, Seed, doc
from skerry.values import Value

CLAIMANT = doc("Who claims to act. A backend passes the seat of its signed-in user.")
Resignations = Annotated[
    tuple[Resignation[SeatT], ...],
    Meta(max_length=MAX_SEATS),
    doc("The last state's `resigned`. Each is played at its `ply`, unless the first state already has it."),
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
