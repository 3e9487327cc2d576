"""A game's steps, a page at a time, as one seat saw them."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Generic, Self

from skerry.referee import localize, moves
from skerry.referee.replaying import Played
from skerry.rules import A, E, Rules, S
from skerry.types import SeatT, doc
from skerry.values import Value, replace
from skerry.words import Speaker
from skerry.writing import write

MAX_STEPS, MAX_STEPS_WITH_STATES = 1000, 200
MAX_PAGE_BYTES = 2 * 1024 * 1024  # a page ends with the step that takes its JSON past this


class Step(Value, Generic[S, A, E, SeatT], kw_only=True):
    """The start of a game, or one move or resignation. A seat's move has its `action`, as `actions` listed it."""

    schema_name = "HistoryStep"

    ply: Annotated[int, doc("The state's `ply` after it.")]
    seat: Annotated[SeatT | None, doc("Who acted. Left out for the start, and for chance.")] = None
    events: Sequence[E]
    totals: Annotated[tuple[int, ...], doc("Points after it, by seat.")]
    state: S | None = None
    action: A | None = None

    def for_json(self) -> Self:
        return replace(self, state=self.state and self.state.for_json())


class History(Value, Generic[S, A, E, SeatT]):
    """A page of a game's steps. It is safe to forward to the seat that it was asked for."""

    steps: Sequence[Step[S, A, E, SeatT]]
    next: Annotated[int | None, doc("The `since` of the next page, if there is one.")] = None
    language: localize.AnswerLanguage = None

    def for_json(self) -> Self:
        return replace(self, steps=[step.for_json() for step in self.steps])


def page(
    rules: Rules[S, A, Any],
    game: Iterable[Played[S, A]],
    seat: int | None,
    since: int,
    states: bool,
    say: Speaker | None,
) -> History[S, A]:
    """Return the steps from `since` on, as a seat sees them. Play the whole game, so a bad move fails every page."""
    steps: list[Step[S, A]] = []
    next_ply, size, max_steps = None, 0, MAX_STEPS_WITH_STATES if states else MAX_STEPS
    for state, events, actor, action, _ in game:
        if state.ply < since or next_ply is not None:
            continue
        if len(steps) == max_steps or size >= MAX_PAGE_BYTES:
            next_ply = state.ply
            continue
        scores, view = moves.score(rules, state), rules.view(state, seat) if states else None
        if say:
            events = localize.PublicWords(rules, say, state, scores).events(events)
        public = None if actor is None else action  # an outcome of chance may be a secret
        steps.append(Step(ply=state.ply, seat=actor, events=events, totals=scores.totals, state=view, action=public))
        size += len(write(steps[-1]))
    return History(steps, next_ply, say.language if say else None)
