"""The request bodies. Each is generic in the game's own types and bounds. Docstrings here appear in OpenAPI."""

from typing import Annotated, Any, Generic, cast

from msgspec import Meta

from skerry.drawing import Format
from skerry.errors import Fault, InvalidInput
from skerry.referee import Move, Referee, Setup, Turn
from skerry.referee.autoplay import BotName, BotSeats
from skerry.referee.history import MAX_STEPS, MAX_STEPS_WITH_STATES
from skerry.referee.localize import Language, Names, WordsRequest
from skerry.referee.record import CLAIMANT, MAX_MOVES, ClaimedResult, Forced, ForcedTypes, Log, Resignations
from skerry.rules import A, O, S
from skerry.state import REASON, Reason
from skerry.types import Count, PlayersT, SeatT, Seed, doc
from skerry.values import Value

Views = Annotated[bool, doc("Also answer `views`: what to forward to each seat, and then to spectators.")]
Since = Annotated[Count, doc("Leaves out the steps of a lower `ply`.")]
States = Annotated[
    bool, doc(f"Also give each step's view. A page then has {MAX_STEPS_WITH_STATES} steps at most, not {MAX_STEPS:,}.")
]
VIEWER = doc("Whose view. Left out, a spectator's.")
BotSeed = Annotated[Seed | None, doc("Varies the bot's choice. It has nothing to do with the game's seed.")]


class LanguageQuery(Value):
    """The query of a route that describes."""

    language: Language | None = None


class NewRequest(Setup[O, PlayersT, SeatT], Generic[O, PlayersT, SeatT]):
    """A game to set up."""

    views: Views = False
    language: Language | None = None
    names: Names | None = None


class ActionsRequest(WordsRequest, Generic[S]):
    """A state or a view."""

    state: S


class ValidateRequest(WordsRequest, Generic[S, A, SeatT]):
    """An action to judge."""

    state: S
    action: A
    seat: Annotated[SeatT | None, CLAIMANT] = None


class ApplyRequest(ValidateRequest[S, A, SeatT], Generic[S, A, SeatT]):
    """An action to play."""

    views: Views = False


class AdvanceRequest(WordsRequest, Generic[S, A, SeatT]):
    """A person's action, if there is one, and who plays the other seats."""

    state: S
    action: A | None = None
    seat: Annotated[SeatT | None, CLAIMANT] = None
    bots: BotSeats[SeatT] = ()
    forced: Annotated[bool, doc("Also play any seat's only action.")] = False
    seed: BotSeed = None
    views: Views = False


class ResignRequest(WordsRequest, Generic[S, SeatT]):
    """A seat that gives up, or has run out of time."""

    state: S
    seat: Annotated[SeatT, doc("Who resigns.")]
    views: Views = False
    reason: Annotated[Reason | None, REASON] = None


class ScoreRequest(WordsRequest, Generic[S]):
    """A state or a view to score."""

    state: S


class ViewRequest(WordsRequest, Generic[S, SeatT]):
    """A full state, and who looks at it."""

    state: S
    seat: Annotated[SeatT | None, VIEWER] = None


class RenderRequest(ViewRequest[S, SeatT], Generic[S, SeatT]):
    """A state or a view, and who looks at it."""

    format: Annotated[Format, doc("`svg`, the default; `flat_svg`, for small renderers; or `text`.")] = "svg"


class SuggestRequest(Value, Generic[S]):
    """A state, or the view of the seat to move."""

    state: S
    bot: BotName = "greedy"
    seed: BotSeed = None
    top: (
        Annotated[int, Meta(ge=1, le=1000), doc("Also answer `ranked`, with up to so many. For `greedy` and `strong`.")]
        | None
    ) = None


class Record(WordsRequest, Generic[S, A, O, PlayersT, SeatT], kw_only=True):
    """Where a game began, and what was played from there."""

    setup: Setup[O, PlayersT, SeatT] | None = None
    state: S | None = None
    moves: Annotated[
        tuple[Move[A, SeatT], ...], Meta(max_length=MAX_MOVES), doc("In a seeded game, only the seats' moves.")
    ]
    resigned: Resignations[SeatT] = ()
    forced: Forced = False
    forced_types: ForcedTypes | None = None

    @property
    def log(self) -> dict[str, Any]:
        """Return what was played, as keyword arguments for `Referee.replay` and `Referee.history`."""
        return {name: getattr(self, name) for name in Log.__struct_fields__}

    def check_start(self) -> None:
        """Raise InvalidInput unless the record says in exactly one way where the game began."""
        if (self.state is None) == (self.setup is None):
            raise InvalidInput([Fault("/setup", "Give either `setup` or `state` to begin from.")])
        if self.setup and self.setup.chance == "seeded" and self.setup.seed is None:
            raise InvalidInput([Fault("/setup/seed", "A seeded game can be replayed only with its seed.")])

    def start(self, referee: Referee[S, A, O]) -> Turn[S, A]:
        """Return the Turn that the moves begin from."""
        if self.setup is None:
            return referee.turn(cast(S, self.state))
        try:
            return referee.new(**arguments_of(self.setup))
        except InvalidInput as error:
            raise InvalidInput(fault.under("/setup") for fault in error.faults) from None


class ReplayRequest(Record[S, A, O, PlayersT, SeatT], Generic[S, A, O, PlayersT, SeatT], kw_only=True):
    """Moves to play from one of `setup` and `state`."""

    views: Views = False
    result: ClaimedResult[SeatT] | None = None


class HistoryRequest(Record[S, A, O, PlayersT, SeatT], Generic[S, A, O, PlayersT, SeatT], kw_only=True):
    """Moves to play from one of `setup` and `state`, and who looks back on them."""

    seat: Annotated[SeatT | None, VIEWER] = None
    since: Since = 0
    states: States = False


def arguments_of(setup: Setup[Any, Any, Any]) -> dict[str, Any]:
    """Return a set-up's fields as keyword arguments for `Referee.new`."""
    return {name: getattr(setup, name) for name in Setup.__struct_fields__}
