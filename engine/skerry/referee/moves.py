"""One move or resignation: who may make it, the chance that follows, and what the scores then are."""

from collections.abc import Iterable
from typing import Any, cast

from skerry import chance
from skerry.errors import Code, Fault, InvalidInput, Refusal
from skerry.rules import A, Rules, S
from skerry.scores import Scores, rank
from skerry.state import Events, GameOver, GameState, Mover, Resignation, SeatResigned, resigned_seats
from skerry.values import Tagged, replace


def mover(rules: Rules[S, Any, Any], state: S) -> Mover:
    """Who is to move. A game is also over once all but one have resigned."""
    if state.resigned and len(state.resigned) == len(state.players) - 1:
        return "over"
    return rules.mover(state)


def score(rules: Rules[S, Any, Any], state: S) -> Scores:
    """The game's scores. A seat that resigned ranks below all who stayed, and above those who left before it."""
    scores = rules.score(state)
    if not state.resigned:
        return scores
    left = {seat: order for order, seat in enumerate(resigned_seats(state))}
    standings = [(left.get(seat, len(left)), -place) for seat, place in enumerate(scores.ranks)]
    return rank(scores.totals, scores.lines, standings, over=mover(rules, state) == "over")


def check(rules: Rules[S, A, Any], state: S, action: A, seat: int | None) -> A:
    """The listed action that an action stands for. Raises Refusal."""
    who = mover(rules, state)
    check_turn(state, who, seat)
    if who != "chance":
        asked = rules.asks(state)
        if type(action) not in asked:
            raise _wrong_phase(action, asked)
        return rules.check(state, rules.load_action(action))
    outcomes, _ = rules.outcomes(state)
    if action in outcomes:
        return outcomes[outcomes.index(action)]
    asked = tuple(dict.fromkeys(map(type, outcomes)))
    if type(action) not in asked:
        raise _wrong_phase(action, asked)
    raise Refusal(Code.IMPOSSIBLE_OUTCOME, given=f"`{action.type}`")


def play(rules: Rules[S, A, Any], state: S, action: A, events: Events) -> S:
    """The state after a listed action, and after all the seeded chance that follows it."""
    after: Any = rules.play(state, action, events)
    state = replace(after, ply=state.ply + 1)
    return play_chance(rules, state, events)


def play_chance(rules: Rules[S, Any, Any], state: S, events: Events) -> S:
    """Run on to the next point where a caller must act, or to the end."""
    who = rules.mover(state)
    if who == "chance" and (key := state.secrets.key) is not None:
        draws = state.secrets.draws or 0
        while who == "chance":
            outcomes, weights = rules.outcomes(state)
            state = rules.play(state, outcomes[chance.pick(key, draws, weights)], events)
            draws += 1
            who = rules.mover(state)
        state = with_secrets(state, draws=draws)
    if who == "over":
        events.append(GameOver(score(rules, state).winners))
    return state


def reveals(rules: Rules[S, Any, Any], before: S, after: S) -> bool:
    """Whether a move drew or applied chance, or showed a seat a secret. If not, taking it back is fair."""
    was_chance = before.secrets.draws != after.secrets.draws if before.secrets.key else rules.mover(before) == "chance"
    return was_chance or rules.shows_a_secret(before, after)


def resign(rules: Rules[S, Any, Any], state: S, seat: int, events: Events) -> S:
    """The state with a seat's resignation. Raises Refusal."""
    if mover(rules, state) == "over":
        raise Refusal(Code.GAME_OVER)
    if seat in resigned_seats(state):
        raise Refusal(Code.ALREADY_RESIGNED, seat=seat)
    state = replace(cast(Any, state), ply=state.ply + 1, resigned=(*state.resigned, Resignation(seat, state.ply)))
    events.append(SeatResigned(seat))
    if mover(rules, state) == "over":
        events.append(GameOver(score(rules, state).winners))
    return state


def with_secrets(state: S, **changes: object) -> S:
    return cast(S, replace(cast(Any, state), secrets=replace(state.secrets, **changes)))


def check_seat(state: GameState, seat: int | None, pointer: str = "/seat") -> None:
    if seat is not None and seat not in range(len(state.players)):
        raise InvalidInput([Fault(pointer, f"A game of {len(state.players)} players has no seat {seat!r}.")])


def check_turn(state: GameState, who: Mover, seat: int | None) -> None:
    """Refuse anyone but the mover. A view acts as its seat, and chance is nobody's seat."""
    if who == "over":
        raise Refusal(Code.GAME_OVER)
    if state.view and state.view.seat != who:
        raise _not_your_turn(who, state.view.seat)
    if seat is not None and seat != who:
        raise _not_your_turn(who, seat)


def _not_your_turn(who: Mover, seat: int | None) -> Refusal:
    to_move = who if isinstance(who, int) else None
    names = ("chance" if to_move is None else f"seat {who}"), ("a spectator" if seat is None else f"seat {seat}")
    return Refusal(Code.NOT_YOUR_TURN, mover=names[0], claimant=names[1], to_move=to_move, seat=seat)


def _wrong_phase(action: Tagged, asked: Iterable[type[Tagged]]) -> Refusal:
    if not isinstance(action, Tagged):
        raise TypeError(f"Expected one of a Turn's `actions`, not this {type(action).__name__}.")
    expected = tuple(kind.__struct_config__.tag for kind in asked)
    names = " or ".join(f"`{tag}`" for tag in expected)
    return Refusal(Code.WRONG_PHASE, given=f"`{action.type}`", asked=names, action=action.type, expected=expected)
