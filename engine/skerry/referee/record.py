"""The record of a game, from which it can be played again."""

from typing import Annotated, Generic

from skerry.rules import A, O
from skerry.types import Chance, PlayersT, SeatT, Seed, doc
from skerry.values import Value

CLAIMANT = doc("Who claims to act. A backend passes the seat of its signed-in user.")


class Setup(Value, Generic[O, PlayersT, SeatT]):
    """How a game began. A seeded one needs its seed."""

    players: Annotated[PlayersT, doc("How many play.")]
    seed: Annotated[Seed | None, doc("Fixes all chance, so keep it from the players. Left out, `new` draws one.")] = (
        None
    )
    chance: Annotated[Chance, doc("`seeded`, the default, or `manual`: you apply each outcome.")] = "seeded"
    first_seat: Annotated[SeatT | None, doc("Who begins. Left out, chance decides.")] = None
    options: O | None = None


class Move(Value, Generic[A, SeatT]):
    """An action, and who claims to take it."""

    action: A
    seat: Annotated[SeatT | None, CLAIMANT] = None
