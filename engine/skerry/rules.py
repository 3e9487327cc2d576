"""The interface that every game implements."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Annotated, Any, Generic

from msgspec import Meta
from typing_extensions import TypeVar

from skerry.bots import Bots
from skerry.drawing import Drawing
from skerry.errors import Fault, RefusalCode
from skerry.reading import Loader
from skerry.scores import Scores
from skerry.state import BaseEvent, Events, GameState, Mover
from skerry.types import Chance
from skerry.values import Tagged, Value
from skerry.words import Wording

S = TypeVar("S", bound=GameState)
A = TypeVar("A", bound=Tagged)
O = TypeVar("O", bound=Value)  # noqa: E741
E = TypeVar("E", bound=BaseEvent, default=BaseEvent)
TilesT = TypeVar("TilesT")


@dataclass(frozen=True, kw_only=True)
class ScorePad:
    """Scores a real table, of which no state exists."""

    table: type[Value]
    score: Callable[[Any], Scores]
    example: object


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules(Generic[S, A, O]):
    """One game, as pure functions of its state S, its actions A and its options O.

    A game knows nothing of seeds, `ply`, resignations or who claims to act: the Referee adds those. All but `defects`
    may assume a state without defects. All but `outcomes`, `play` and `view` give the same result for the mover's view
    as for the full state.
    """

    id: str
    name: str
    seats: range
    format: int

    state: type[S]
    options: type[O]
    action: Any
    event: Any
    """Like `action`, the union of the game's types, with a Meta that gives its title and description."""
    refusals: type[RefusalCode]
    defect_names: Sequence[str]

    tiles: Any
    """The type of `default_tiles`, which is that of the option `tiles`."""
    default_tiles: object
    presets: Mapping[str, O]
    """Options that go together, by name. `boxed` gives the game as it is sold."""

    set_up: Callable[[int, Chance, O], S]
    """The table for that many players, with FirstSeat as the first thing due. Raises InvalidInput for bad options."""

    mover: Callable[[S], Mover]

    actions: Callable[[S], Sequence[A]]
    """What the seat to move may do: never empty, and always in the same order."""

    outcomes: Callable[[S], tuple[Sequence[A], Sequence[int]]]
    """What chance may do, and the weight of each, all above 0. Seeded games depend on this order."""

    action_types: Callable[[S], tuple[type[A], ...]]
    """The types of action that belong to this moment, when a seat is to move."""

    check: Callable[[S, A], A]
    """For a seat's action of an asked type: the listed action that it stands for, or else a Refusal."""

    play: Callable[[S, A, Events], S]
    """The state after a listed action or outcome, which has no defects either. Appends what a spectator sees."""

    score: Callable[[S], Scores]

    view: Callable[[S, int | None], S]
    """The public part of the state, and what that seat knows. None is a spectator."""

    shows_a_secret: Callable[[S, S], bool]
    """Whether a move that drew no chance, given its states before and after, showed a seat a secret that it lacked."""

    defects: Sequence[Callable[[S], Iterable[Fault]]]
    """Checks of a stranger's state, in linear time. Each may assume that those before it found nothing."""

    sample: Callable[[S, Random], S]
    """A full state behind a view, with each secret drawn evenly from what the view leaves possible, and no `key`."""

    bots: Bots[S, A]
    drawing: Drawing[S, A]
    wording: Wording[S, A]
    score_pad: ScorePad | None = None

    @cached_property
    def load_action(self) -> Loader:
        """Loads an action's data, or holds an action that was built by hand to its type's bounds."""
        return Loader(self.action, "/action")

    def bind(self, shared: Any) -> Any:
        """A generic type that all games share, with this game's types and bounds as its parameters."""
        own = {"S": self.state, "A": self.action, "O": self.options, "E": self.event, "TilesT": self.tiles}
        own["SeatT"] = Annotated[int, Meta(ge=0, le=self.seats[-1] - 1)]
        own["PlayersT"] = Annotated[int, Meta(ge=self.seats[0], le=self.seats[-1])]
        parameters = getattr(shared, "__parameters__", ())
        return shared[tuple(own[parameter.__name__] for parameter in parameters)] if parameters else shared


RULES_BY_ID: dict[str, Rules[Any, Any, Any]] = {}
"""Filled by `games.register`, so that a Turn can find the rules that draw it."""
