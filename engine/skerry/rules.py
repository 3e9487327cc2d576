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
from skerry.types import Chance, PlayersT, SeatT
from skerry.values import Tagged, Value
from skerry.words import Wording

S = TypeVar("S", bound=GameState)
A = TypeVar("A", bound=Tagged, default=Any)
O = TypeVar("O", bound=Value, default=Any)  # noqa: E741
E = TypeVar("E", bound=BaseEvent, default=BaseEvent)
TilesT = TypeVar("TilesT")


@dataclass(frozen=True, kw_only=True)
class ScorePad:
    """Scores a game that was played on a real table, and so has no state."""

    table: type[Value]
    score: Callable[[Any], Scores]
    example: object


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules(Generic[S, A, O]):
    """One game, as pure functions of its state S, its actions A and its options O.

    A game knows nothing of seeds, `ply`, resignations or who claims to act: the Referee adds those. Every function but
    `defects` may assume that the state has no defect. `outcomes`, `play`, `view` and `shows_a_secret` read the secrets;
    the others give the same result for the mover's view. A seat's action is public: `history` shows it to everyone.
    """

    id: str
    name: str
    schema_prefix: str
    """What the names of its schemas and operations begin with in OpenAPI, such as `Islands`."""
    seats: range
    format: int

    state: type[S]
    options: type[O]
    action: Any
    event: Any
    """`action` and `event` are each a union of the game's types, with a Meta for its title and description."""
    refusals: type[RefusalCode]
    defect_names: Sequence[str]

    tiles: Any
    """The type of `default_tiles`, which is that of the option `tiles`."""
    default_tiles: object
    presets: Mapping[str, O]
    """Options that go together, by name. `boxed` gives the game as it is sold."""

    set_up: Callable[[int, Chance, O], S]
    """The first state, in which chance is to pick a FirstSeat. Raises InvalidInput for bad options."""

    mover: Callable[[S], Mover]

    actions: Callable[[S], Sequence[A]]
    """What the seat to move may do: never empty, and always in the same order."""

    outcomes: Callable[[S], tuple[Sequence[A], Sequence[int]]]
    """What chance may do, and the weight of each, all above 0. Seeded games depend on this order."""

    action_types: Callable[[S], tuple[type[A], ...]]
    """The types of action that the seat to move may send in this phase."""

    check: Callable[[S, A], A]
    """Given an action of one of those types, returns it as `actions` lists it, or raises Refusal."""

    play: Callable[[S, A, Events], S]
    """Plays a listed action or outcome, and appends the public events. The new state must have no defect.

    In a seeded game it may draw further outcomes itself, with `chance.pick`, if it counts them in `secrets.draws`.
    """

    score: Callable[[S], Scores]

    view: Callable[[S, int | None], S]
    """The public part of a state, and what that seat knows. None is a spectator, and works on a view too."""

    shows_a_secret: Callable[[S, S], bool]
    """Whether a move that drew no chance, given its states before and after, showed a seat a secret that it lacked."""

    defects: Sequence[Callable[[S], Iterable[Fault]]]
    """The checks of a caller's state, in linear time. Each may assume that those before it found nothing."""

    sample: Callable[[S, Random], S]
    """A full state that fits a view, with each unknown secret drawn uniformly, and no `key`."""

    bots: Bots[S, A]
    drawing: Drawing[S, A]
    wording: Wording[S, A]
    score_pad: ScorePad | None = None

    @cached_property
    def load_action(self) -> Loader:
        """Load an action from its data, or check the bounds of one that was built by hand."""
        return Loader(self.action, "/action")

    def bind(self, shared: Any) -> Any:
        """Pass this game's types to a shared generic type, each in the place of the TypeVar that stands for it."""
        parameters = getattr(shared, "__parameters__", ())
        return shared[tuple(self._types[parameter] for parameter in parameters)] if parameters else shared

    @cached_property
    def _types(self) -> dict[object, Any]:
        seat = Annotated[int, Meta(ge=0, le=self.seats[-1] - 1)]
        players = Annotated[int, Meta(ge=self.seats[0], le=self.seats[-1])]
        own = self.state, self.action, self.options, self.event, self.tiles, seat, players
        return dict(zip((S, A, O, E, TilesT, SeatT, PlayersT), own, strict=True))  # type: ignore[misc]


RULES_BY_ID: dict[str, Rules[Any, Any, Any]] = {}
"""Filled as each referee is made, so that a Turn can find the rules that draw it."""
