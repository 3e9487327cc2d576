"""The interface that every game implements."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from skerry.errors import Fault
from skerry.scores import Scores
from skerry.state import Chance, Events, GameState, Mover
from skerry.values import Tagged, Value

S = TypeVar("S", bound=GameState)
A = TypeVar("A", bound=Tagged)
O = TypeVar("O", bound=Value)  # noqa: E741


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[S, A, O]):
    """One game, as pure functions of its state S, its actions A and its options O.

    A game knows nothing of seeds, `ply` or who claims to act: the Referee adds those. All but `defects` may assume a
    state without defects. All but `outcomes`, `play` and `view` give the same result for the mover's view as for the
    full state.
    """

    id: str
    name: str
    seats: range
    state: type[S]
    options: type[O]

    set_up: Callable[[int, Chance, O], S]
    """The table for that many players, with FirstSeat as the first thing due. Raises InvalidInput for bad options."""

    mover: Callable[[S], Mover]

    actions: Callable[[S], Sequence[A]]
    """What the seat to move may do: never empty, and always in the same order."""

    outcomes: Callable[[S], tuple[Sequence[A], Sequence[int]]]
    """What chance may do, and the weight of each, all above 0. Seeded games depend on this order."""

    asks: Callable[[S], tuple[type[A], ...]]
    """The types of action that belong to this moment, when a seat is to move."""

    check: Callable[[S, A], A]
    """For a seat's action of an asked type: the listed action that it stands for, or else a Refusal."""

    play: Callable[[S, A, Events], S]
    """The state after a listed action or outcome, which has no defects either. Appends what a spectator sees."""

    score: Callable[[S], Scores]

    view: Callable[[S, int | None], S]
    """The public part of the state, and what that seat knows. None is a spectator."""

    defects: Sequence[Callable[[S], Iterable[Fault]]]
    """Checks of a stranger's state, in linear time. Each may assume that those before it found nothing."""

    greedy: Callable[[S, Sequence[A], Random], A]
    """The best-looking of the mover's actions, judged from the mover's view."""

    draw: Callable[[S], str]
    """A view as a self-contained SVG document."""
