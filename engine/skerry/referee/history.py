"""Replaying a game's record, step by step."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, Generic, NamedTuple, Self

from typing_extensions import TypeVar

from skerry.errors import Fault, InvalidInput, Refusal, reject
from skerry.referee import localize, moves
from skerry.referee.record import Move
from skerry.rules import E, Rules, S
from skerry.scheduling import pause
from skerry.state import BaseEvent, Events, Resignation
from skerry.types import SeatT, doc
from skerry.values import Tagged, Value, replace
from skerry.words import Speaker
from skerry.writing import write

A = TypeVar("A", bound=Tagged, default=Any)  # the default lets callers write `History[Any]`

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


class Played(NamedTuple, Generic[S, A]):
    """A full state, and the step that led to it. `seat` and `action` are None where no seat moved."""

    state: S
    events: Sequence[BaseEvent]
    seat: int | None = None
    action: A | None = None
    reveals: bool = False


def play_all(
    rules: Rules[S, A, Any], state: S, played: Iterable[Move[A]], resigned: Iterable[Resignation], say: Speaker | None
) -> Iterator[Played[S, A]]:
    """Play each move, and each resignation at its `ply`. Raise Refusal, with its `index`, at the first bad move."""
    pending = {f"/resigned/{index}": entry for index, entry in enumerate(resigned) if entry not in state.resigned}
    for index, move in enumerate(played):
        pause()
        if pending:
            for step in _resignations(rules, state, pending):
                state = step.state
                yield step
        moves.check_seat(state, move.seat, f"/moves/{index}/seat")
        before, who = state, rules.mover(state)
        events: Events = []
        try:
            action = moves.check(rules, state, move.action, move.seat, say, loaded=True)
        except Refusal as refusal:
            refusal.index = index
            raise
        state = moves.play(rules, state, action, events)
        reveals = moves.reveals(rules, before, state)
        if isinstance(who, int):
            yield Played(state, events, who, action, reveals)
        else:
            yield Played(state, events, reveals=reveals)
    yield from _resignations(rules, state, pending)
    reject(Fault(pointer, f"No resignation can be played at ply {entry.ply}.") for pointer, entry in pending.items())


def _resignations(rules: Rules[S, A, Any], state: S, pending: dict[str, Resignation]) -> Iterator[Played[S, A]]:
    """Play the resignations whose `ply` has come, and remove them from `pending`, whose keys are their pointers."""
    while pointer := next((pointer for pointer, entry in pending.items() if entry.ply == state.ply), None):
        entry = pending.pop(pointer)
        moves.check_seat(state, entry.seat, pointer)
        events: Events = []
        try:
            state = moves.resign(rules, state, entry.seat, entry.reason, events)
        except Refusal as refusal:
            raise InvalidInput([Fault(pointer, refusal.detail)]) from None
        yield Played(state, events, entry.seat)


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
        steps.append(Step(ply=state.ply, seat=actor, events=events, totals=scores.totals, state=view, action=action))
        size += len(write(steps[-1]))
    return History(steps, next_ply, say.language if say else None)
