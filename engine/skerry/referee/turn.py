"""The Turn, which most of the referee's methods return: a state, who is to move, the legal actions and the scores."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from msgspec import field

from skerry.drawing import Format, Scene, draw
from skerry.referee import localize, moves
from skerry.referee.record import Move
from skerry.rules import RULES_BY_ID, A, E, Rules, S
from skerry.scores import Scores
from skerry.state import BaseEvent
from skerry.types import SeatT, doc
from skerry.values import Value, replace
from skerry.words import Label, Speaker
from skerry.words.speaker import JSON_SPEAKER

T = TypeVar("T", bound="ViewTurn[Any, Any]")
Status = Literal["playing", "chance", "over"]


class ViewTurn(Value, Generic[S, A, E, SeatT], kw_only=True, dict=True):
    """A Turn as one seat or a spectator sees it: safe to forward."""

    state: S
    status: Annotated[Status, doc("Whether a seat is to move, chance is, or the game is over.")]
    to_move: Annotated[SeatT | None, doc("The seat to move, if one is.")] = None
    actions: Annotated[Sequence[A], doc("Each can be posted back as it is. A view has them on its own turn only.")]
    events: Annotated[Sequence[E], doc("What a spectator saw happen, in order. They hold no secret.")]
    _scores: Scores | Callable[[S], Scores] = field(name="scores")
    reveals: Annotated[
        bool | None,
        doc("After a move: whether it drew chance or showed a seat a secret. If not, taking it back is fair."),
    ] = None
    language: localize.AnswerLanguage = None
    prompt: Annotated[str | None, doc("With words: who is to do what, or who won.")] = None
    labels: Annotated[Sequence[Label] | None, doc("With words: one for each of `actions`, for the mover alone.")] = None
    knows: Annotated[str | None, doc("With words: the secrets that the view's seat, or the mover, has seen.")] = None

    @cached_property
    def scores(self) -> Scores:
        """Return the scores. They are computed on first use, as a search seldom needs them before the end."""
        return self._scores(self.state) if callable(self._scores) else self._scores

    def for_json(self) -> Self:
        return replace(self, state=self.state.for_json(), _scores=self.scores)

    def _repr_svg_(self) -> str:
        """Show a picture in a notebook: a view as its seat sees it, and a full state as a spectator does."""
        rules = RULES_BY_ID[self.state.game]
        say = rules.wording.speaker(self.language) if self.language else None
        return picture(rules, self.state if self.state.view else rules.view(self.state, None), "svg", say)


class Turn(ViewTurn[S, A, E, SeatT], Generic[S, A, E, SeatT], kw_only=True):
    """Where a game stands."""

    probabilities: Annotated[Sequence[float] | None, doc("At `chance`, the odds of each of `actions`.")] = None
    views: Annotated[
        Sequence[ViewTurn[S, A, E, SeatT]] | None, doc("If asked for: each seat's view, then a spectator's.")
    ] = None
    weights: Annotated[Sequence[int] | None, doc("At `chance`, those odds as the whole numbers that a seed uses.")] = (
        None
    )
    moves: Annotated[
        Sequence[Move[A, SeatT]] | None,
        doc("From `advance`, and from `replay` with `forced`: all that it played, in order."),
    ] = None
    more: Annotated[bool | None, doc("From `advance`: true if the bots have more to play. Call it again.")] = None

    def for_json(self) -> Self:
        return replace(super().for_json(), views=self.views and [view.for_json() for view in self.views])


def turn_of(rules: Rules[S, A, Any], state: S, events: Sequence[BaseEvent], reveals: bool | None = None) -> Turn[S, A]:
    """Build the Turn of a state or a view. A view lists actions only when its seat is to move."""
    who = moves.mover(rules, state)
    score = moves.score(rules, state) if state.resigned else rules.score
    if isinstance(who, int):
        actions = rules.actions(state) if state.view is None or state.view.seat == who else ()
        return Turn(
            state=state, status="playing", to_move=who, actions=actions, events=events, _scores=score, reveals=reveals
        )
    turn: Turn[S, A] = Turn(state=state, status=who, actions=(), events=events, _scores=score, reveals=reveals)
    if who == "over" or state.view:
        return turn
    outcomes, weights = rules.outcomes(state)
    total = sum(weights)
    return replace(turn, actions=outcomes, weights=weights, probabilities=[weight / total for weight in weights])


def with_views(rules: Rules[S, A, Any], turn: Turn[S, A]) -> Turn[S, A]:
    """Add `views` to a full state's turn: each seat's, then a spectator's."""
    seats = (*range(len(turn.state.players)), None)
    views = [turn_of(rules, rules.view(turn.state, seat), turn.events, turn.reveals) for seat in seats]
    return replace(turn, _scores=turn.scores, views=[replace(view, _scores=turn.scores) for view in views])


def with_words(rules: Rules[S, A, Any], turn: Turn[S, A], say: Speaker) -> Turn[S, A]:
    """Return the turn with words, in its views too. A full state gets the mover's words."""
    public = localize.PublicWords(rules, say, turn.state, turn.scores)
    shared = {"language": say.language, "events": public.events(turn.events), "_scores": public.scores()}
    movers_view = turn.state if turn.state.view else rules.view(turn.state, turn.to_move)
    labels = localize.labels(rules, say, movers_view, turn.actions)

    def worded(one: T) -> T:
        knows = " ".join(rules.wording.knows(say, one.state if one.state.view else movers_view))
        prompt = public.prompt(one.actions)
        return replace(one, **shared, prompt=prompt, labels=labels if one.actions else [], knows=knows or None)

    return replace(worded(turn), views=turn.views and list(map(worded, turn.views)))


def picture(rules: Rules[S, A, Any], view: S, format: Format, say: Speaker | None) -> str:
    """Draw a view. Without a speaker it is in English, and an SVG has the numbers of the JSON."""
    turn, say = turn_of(rules, view, ()), say or (rules.wording.speaker() if format == "text" else JSON_SPEAKER)
    return draw(rules.drawing, Scene(view, turn.actions, turn.to_move, turn.status == "over", turn.scores, say), format)
