"""Replaying a log: its moves, its resignations, the forced moves that it leaves out, and the result that it claims."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, NamedTuple, get_args, get_origin

from skerry.errors import Fault, InvalidInput, Refusal, ReplayCode, reject
from skerry.referee import moves
from skerry.referee.record import MAX_MOVES, ClaimedResult, Log, Move
from skerry.rules import A, Rules, S
from skerry.scheduling import pause
from skerry.scores import Scores
from skerry.state import BaseEvent, Events, GameState, Resignation
from skerry.types import unwrap
from skerry.words import Speaker
from skerry.words.refusals import after_forced_moves, worded


class Played(NamedTuple, Generic[S, A]):
    """A full state, and the step that led to it. The start and a resignation have no `action`, and chance no `seat`."""

    state: S
    events: Sequence[BaseEvent]
    seat: int | None = None
    action: A | None = None
    reveals: bool = False


def play_all(rules: Rules[S, A, Any], state: S, log: Log[A], say: Speaker | None) -> Iterator[Played[S, A]]:
    """Play a log, and yield each step. Raise Refusal, with its `index` among the log's moves, at the first bad one.

    At each ply, a resignation goes first, then a forced move that the log leaves out, and then the log's next move.
    """
    reject(_forced_type_faults(rules, log))
    pending = {f"/resigned/{index}": entry for index, entry in enumerate(log.resigned) if entry not in state.resigned}
    index, room = 0, MAX_MOVES - len(log.moves)
    just_filled: list[tuple[int | None, str]] = []  # the seat and type of each forced move since the log's last
    while True:
        pause()
        if pending and (pointer := next((at for at, entry in pending.items() if entry.ply == state.ply), None)):
            step = _resign(rules, state, pending.pop(pointer), pointer)
        elif log.forced and (action := _left_out(rules, state, log.forced_types)) is not None:
            if room <= 0:
                raise worded(rules.wording, say, Refusal(ReplayCode.TOO_LONG, limit=MAX_MOVES))
            step, room = _play(rules, state, action), room - 1
            just_filled.append((step.seat, action.type))
        elif index < len(log.moves):
            step = _play(rules, state, _checked(rules, state, log.moves[index], index, just_filled, say))
            index, just_filled = index + 1, []
        else:
            break
        state = step.state
        yield step
    reject(Fault(pointer, f"No resignation can be played at ply {entry.ply}.") for pointer, entry in pending.items())


def _forced_type_faults(rules: Rules[S, A, Any], log: Log[A]) -> Iterator[Fault]:
    if log.forced_types is None:
        return
    if not log.forced:
        yield Fault("/forced_types", "This narrows `forced`. Send `forced: true` with it.")
    known = [(get_origin(kind) or kind).__struct_config__.tag for kind in get_args(unwrap(rules.action)[0])]
    listed = ", ".join(f"`{name}`" for name in known)
    for index, name in enumerate(log.forced_types):
        if name not in known:
            yield Fault(f"/forced_types/{index}", f"{rules.name} has no action of the type {name!r}. It has {listed}.")


def _left_out(rules: Rules[S, A, Any], state: S, types: Sequence[str] | None) -> A | None:
    """Return the mover's only action, or chance's only outcome, if the log leaves out forced moves of its type."""
    who = moves.mover(rules, state)
    if who == "over":
        return None
    choices = rules.outcomes(state)[0] if who == "chance" else rules.actions(state)
    return choices[0] if len(choices) == 1 and (types is None or choices[0].type in types) else None


def _checked(
    rules: Rules[S, A, Any],
    state: S,
    move: Move[A],
    index: int,
    just_filled: Sequence[tuple[int | None, str]],
    say: Speaker | None,
) -> A:
    """Return a logged move's action as `actions` lists it. Or raise Refusal, and name the forced moves before it."""
    moves.check_seat(state, move.seat, f"/moves/{index}/seat")
    try:
        return moves.check(rules, state, move.action, move.seat, say, loaded=True)
    except Refusal as refusal:
        located = after_forced_moves(say, refusal, just_filled) if just_filled else refusal
        located.index = index
        raise located from None


def _play(rules: Rules[S, A, Any], state: S, action: A) -> Played[S, A]:
    events: Events = []
    who, after = rules.mover(state), moves.play(rules, state, action, events)
    return Played(after, events, who if isinstance(who, int) else None, action, moves.reveals(rules, state, after))


def _resign(rules: Rules[S, A, Any], state: S, entry: Resignation, pointer: str) -> Played[S, A]:
    moves.check_seat(state, entry.seat, pointer)
    events: Events = []
    try:
        return Played(moves.resign(rules, state, entry.seat, entry.reason, events), events, entry.seat)
    except Refusal as refusal:
        raise InvalidInput([Fault(pointer, refusal.detail)]) from None


def check_claim(state: GameState, claim: ClaimedResult) -> None:
    """Raise InvalidInput unless some game of these players could end with the claimed result."""
    if claim.totals is None and claim.winners is None:
        raise InvalidInput([Fault("/result", "Give `totals`, `winners` or both.")])
    if claim.totals is not None and len(claim.totals) != len(state.players):
        detail = f"Give one total for each seat: {len(state.players)}, not {len(claim.totals)}."
        raise InvalidInput([Fault("/result/totals", detail)])
    for index, seat in enumerate(claim.winners or ()):
        moves.check_seat(state, seat, f"/result/winners/{index}")


def check_result(rules: Rules[S, A, Any], state: S, scores: Scores, claim: ClaimedResult, say: Speaker | None) -> None:
    """Raise Refusal unless the game is over with the claimed result. The order of the winners does not matter."""
    is_over = moves.mover(rules, state) == "over"
    has_totals = claim.totals is None or claim.totals == scores.totals
    has_winners = claim.winners is None or set(claim.winners) == set(scores.winners)
    if not (is_over and has_totals and has_winners):
        raise worded(rules.wording, say, Refusal(ReplayCode.WRONG_RESULT, is_over=is_over, scores=scores))
