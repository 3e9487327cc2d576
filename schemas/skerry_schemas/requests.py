"""The bodies of requests. Each is generic in the game's own types and bounds."""

from typing import Annotated, Any, Generic

from msgspec import Meta

from skerry.bots import Bot
from skerry.errors import Fault, InvalidInput
from skerry.referee import Move, Referee, Setup, Turn
from skerry.referee.record import CLAIMANT
from skerry.rules import A, O, S
from skerry.types import PlayersT, SeatT, Seed, doc
from skerry.values import Value

MAX_MOVES = 5000

Views = Annotated[bool, doc("Also answer `views`: what to forward to each seat, and then to spectators.")]
VIEWER = doc("Whose view. Left out, a spectator's.")


class NewRequest(Setup[O, PlayersT, SeatT], Generic[O, PlayersT, SeatT]):
    """A game to set up."""

    views: Views = False


class ActionsRequest(Value, Generic[S]):
    """A state or a view."""

    state: S


class ValidateRequest(Value, Generic[S, A, SeatT]):
    """An action to judge."""

    state: S
    action: A
    seat: Annotated[SeatT | None, CLAIMANT] = None


class ApplyRequest(Value, Generic[S, A, SeatT]):
    """An action to play."""

    state: S
    action: A
    seat: Annotated[SeatT | None, CLAIMANT] = None
    views: Views = False


class ScoreRequest(Value, Generic[S]):
    """A state or a view to score."""

    state: S


class ViewRequest(Value, Generic[S, SeatT]):
    """A full state, and who looks at it."""

    state: S
    seat: Annotated[SeatT | None, VIEWER] = None


class RenderRequest(Value, Generic[S, SeatT]):
    """A state or a view, and who looks at it."""

    state: S
    seat: Annotated[SeatT | None, VIEWER] = None


class SuggestRequest(Value, Generic[S]):
    """A state, or the view of the seat to move."""

    state: S
    bot: Annotated[Bot, doc("`greedy`, the default, or `random`.")] = "greedy"
    seed: Annotated[Seed | None, doc("Varies the bot's choice. It has nothing to do with the game's seed.")] = None


class Record(Value, Generic[S, A, O, PlayersT, SeatT], kw_only=True):
    """Where a game began, and what was played from there."""

    setup: Setup[O, PlayersT, SeatT] | None = None
    state: S | None = None
    moves: Annotated[
        tuple[Move[A, SeatT], ...], Meta(max_length=MAX_MOVES), doc("In a seeded game, only the seats' moves.")
    ]

    def start(self, referee: Referee[S, A, O]) -> Turn[S, A]:
        """The Turn that the moves begin from."""
        if self.state is not None and self.setup is None:
            return referee.turn(referee.checked(self.state))
        if self.state is not None or self.setup is None:
            raise InvalidInput([Fault("/setup", "Give either `setup` or `state` to begin from.")])
        if self.setup.chance == "seeded" and self.setup.seed is None:
            raise InvalidInput([Fault("/setup/seed", "A seeded game can be replayed only with its seed.")])
        try:
            return referee.new(**arguments_of(self.setup))
        except InvalidInput as error:
            raise InvalidInput(fault.under("/setup") for fault in error.faults) from None


class ReplayRequest(Record[S, A, O, PlayersT, SeatT], Generic[S, A, O, PlayersT, SeatT], kw_only=True):
    """Moves to play from one of `setup` and `state`."""

    views: Views = False


def arguments_of(setup: Setup[Any, Any, Any]) -> dict[str, Any]:
    """A set-up as the arguments of `Referee.new`."""
    return {name: getattr(setup, name) for name in Setup.__struct_fields__}
