"""Checking and playing one move or resignation, with the chance that follows it."""

from typing import Any, cast

from skerry import chance
from skerry.defects import defects_of
from skerry.errors import Code, Fault, InvalidInput, Refusal, reject
from skerry.rules import A, Rules, S
from skerry.scores import Scores, rank
from skerry.state import (
    Events,
    GameOver,
    GameState,
    Mover,
    Reason,
    Resignation,
    SeatResigned,
    resigned_seats,
    timed_out_seats,
)
from skerry.values import Tagged, replace
from skerry.words import Speaker
from skerry.words.refusals import worded


def mover(rules: Rules[S, Any, Any], state: S) -> Mover:
    """Return who is to move. Unlike `rules.mover`, this ends the game once all seats but one have resigned."""
    if state.resigned and len(state.resigned) == len(state.players) - 1:
        return "over"
    return rules.mover(state)


def score(rules: Rules[S, Any, Any], state: S) -> Scores:
    """Score a state. A seat that resigned ranks below all who stayed, and above those who left before it."""
    scores = rules.score(state)
    if not state.resigned:
        return scores
    order_of_leaving = {seat: order for order, seat in enumerate(resigned_seats(state))}
    standings = [(order_of_leaving.get(seat, len(order_of_leaving)), -place) for seat, place in enumerate(scores.ranks)]
    return rank(scores.totals, scores.lines, standings, over=mover(rules, state) == "over")


def check(
    rules: Rules[S, A, Any], state: S, action: A, seat: int | None, say: Speaker | None = None, loaded: bool = False
) -> A:
    """Return the action as `actions` lists it, or raise Refusal. Unless it was `loaded`, check its bounds too."""
    try:
        if _check_turn(rules, state, seat) != "chance":
            _check_type(action, rules.action_types(state))
            return rules.check(state, action if loaded else rules.load_action(action))
        outcomes, _ = rules.outcomes(state)
        if action in outcomes:
            return outcomes[outcomes.index(action)]
        _check_type(action, tuple(dict.fromkeys(map(type, outcomes))))
        raise Refusal(Code.IMPOSSIBLE_OUTCOME)
    except Refusal as refusal:
        raise worded(rules.wording, say, refusal) from None


def seat_to_move(rules: Rules[S, Any, Any], state: S) -> int:
    """Return the seat that a bot can choose for. Raise Refusal at chance, at the end, or for another seat's view."""
    try:
        if isinstance(who := _check_turn(rules, state, None), int):
            return who
        raise Refusal(Code.WRONG_PHASE, given=None, send=())
    except Refusal as refusal:
        raise worded(rules.wording, None, refusal) from None


def play(rules: Rules[S, A, Any], state: S, action: A, events: Events) -> S:
    """Play a checked action, and then all the seeded chance that follows it."""
    counted = replace(cast(Any, state), ply=state.ply + 1)
    return play_chance(rules, rules.play(counted, action, events), events)


def play_chance(rules: Rules[S, Any, Any], state: S, events: Events) -> S:
    """Draw a seeded game's outcomes until a seat is to move or the game is over.

    A draw is counted before it is played, since a game may make further draws of its own in `play`.
    """
    while (who := rules.mover(state)) == "chance" and (key := state.secrets.key) is not None:
        draws = state.secrets.draws or 0
        outcomes, weights = rules.outcomes(state)
        state = rules.play(with_secrets(state, draws=draws + 1), outcomes[chance.pick(key, draws, weights)], events)
    if who == "over":
        events.append(GameOver(score(rules, state).winners))
    return state


def reveals(rules: Rules[S, Any, Any], before: S, after: S) -> bool:
    """Return whether a move drew or applied chance, or showed a seat a secret. If not, undoing it is fair."""
    was_chance = before.secrets.draws != after.secrets.draws if before.secrets.key else rules.mover(before) == "chance"
    return was_chance or rules.shows_a_secret(before, after)


def check_still_playing(rules: Rules[S, Any, Any], state: S, seat: int, say: Speaker | None = None) -> None:
    """Raise Refusal if the game is over or the seat has already resigned."""
    if mover(rules, state) == "over":
        raise worded(rules.wording, say, Refusal(Code.GAME_OVER))
    if seat in resigned_seats(state):
        refusal = Refusal(Code.ALREADY_RESIGNED, seat=seat, timed_out=seat in timed_out_seats(state))
        raise worded(rules.wording, say, refusal)


def resign(
    rules: Rules[S, Any, Any], state: S, seat: int, reason: Reason | None, events: Events, say: Speaker | None = None
) -> S:
    """Record a seat's resignation. Raise Refusal if the game is over or the seat has already resigned."""
    check_still_playing(rules, state, seat, say)
    resigned = (*state.resigned, Resignation(seat, state.ply, reason))
    state = replace(cast(Any, state), ply=state.ply + 1, resigned=resigned)
    events.append(SeatResigned(seat, reason))
    if mover(rules, state) == "over":
        events.append(GameOver(score(rules, state).winners))
    return state


def with_secrets(state: S, **changes: object) -> S:
    return cast(S, replace(cast(Any, state), secrets=replace(state.secrets, **changes)))


def check_state(rules: Rules[S, Any, Any], state: S) -> None:
    """Raise InvalidInput if a caller's state has a defect."""
    reject(defects_of(rules, state), under="/state", code="invalid_state")


def check_seat(state: GameState, seat: int | None, pointer: str = "/seat") -> None:
    if seat is not None and seat not in range(len(state.players)):
        raise InvalidInput([Fault(pointer, f"A game of {len(state.players)} players has no seat {seat!r}.")])


def _check_turn(rules: Rules[S, Any, Any], state: S, seat: int | None) -> Mover:
    """Return who is to move, and refuse anyone else. A view acts as its own seat, and no seat may act for chance."""
    who = mover(rules, state)
    if who == "over":
        raise Refusal(Code.GAME_OVER)
    if state.view and state.view.seat != who:
        raise Refusal(Code.NOT_YOUR_TURN, mover=who, seat=state.view.seat)
    if seat is not None and seat != who:
        raise Refusal(Code.NOT_YOUR_TURN, mover=who, seat=seat)
    return who


def _check_type(action: Tagged, expected: tuple[type[Tagged], ...]) -> None:
    if type(action) in expected:
        return
    if not isinstance(action, Tagged):
        raise TypeError(f"Expected one of a Turn's `actions`, not this {type(action).__name__}.")
    raise Refusal(Code.WRONG_PHASE, given=action.type, send=tuple(kind.__struct_config__.tag for kind in expected))
