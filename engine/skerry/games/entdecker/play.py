"""Who is to move, what they may do, and which rule each action goes to.

A phase is the step that the turn has reached. Before a seat acts in it, chance may still owe a hut its token or a stack
its top.
"""

from collections.abc import Callable, Sequence
from typing import Any

from skerry.games.entdecker import gold, jungle, sailing, stacks, starts, turns, units
from skerry.games.entdecker.actions import (
    Action,
    Buy,
    ChooseIncome,
    Decline,
    Draw,
    EndTurn,
    Land,
    Pass,
    Pick,
    Place,
    Reveal,
    Roll,
    RollWheel,
    ScoreIsland,
    SendScout,
    Start,
    StockHut,
    Uncover,
)
from skerry.games.entdecker.state import Phase, State
from skerry.games.entdecker.types import INCOMES
from skerry.state import Events, FirstSeat, Mover

_ACTION_TYPES: dict[Phase, tuple[type[Action], ...]] = {
    "choose_income": (ChooseIncome,),
    "start": (Start, Pass),
    "buy": (Buy,),
    "sail": (Draw, Pick, Land, EndTurn),
    "place": (Place,),
    "natives": (SendScout, Decline),
    "score_island": (ScoreIsland,),
    "send_scout": (SendScout,),
}
_CHECKS: dict[type[Action], Callable[[State, Any], Action]] = {
    Start: starts.check_start,
    Pass: starts.check_pass,
    Buy: starts.check_buy,
    Draw: sailing.check_draw,
    Pick: sailing.check_pick,
    Place: sailing.check_place,
    EndTurn: sailing.check_stop,
    Land: units.check_land,
    SendScout: units.check_send,
    ScoreIsland: turns.check_island,
}
_PLAYS: dict[type[Action], Callable[[State, Any, Events], State]] = {
    FirstSeat: turns.choose_first_seat,
    Uncover: stacks.uncover,
    Roll: gold.roll,
    RollWheel: gold.roll_wheel,
    ChooseIncome: gold.choose_income,
    Start: starts.start,
    Pass: starts.pass_turn,
    Buy: starts.buy,
    Draw: sailing.draw,
    Reveal: sailing.reveal,
    Pick: sailing.pick,
    Place: sailing.place,
    Decline: sailing.decline,
    EndTurn: sailing.stop,
    Land: units.land,
    SendScout: units.send_scout,
    StockHut: turns.stock_hut,
    ScoreIsland: turns.score_chosen_island,
}


def mover(state: State) -> Mover:
    if state.phase == "over":
        return "over"
    if state.turn is None or state.phase not in _ACTION_TYPES or stacks.new_top(state) or jungle.hut_to_stock(state):
        return "chance"
    return state.scouts_to_send[0] if state.scouts_to_send else state.turn


def actions(state: State) -> Sequence[Action]:
    match state.phase:
        case "sail":
            stop = [EndTurn()] if sailing.may_stop(state) else []
            return [*sailing.legal_takes(state), *units.legal_landings(state), *stop]
        case "start":
            return starts.legal_starts(state) or [Pass()]
        case "buy":
            return starts.legal_buys(state)
        case "place":
            return sailing.placements(state, sailing.pattern_in_hand(state))
        case "natives":
            return [*units.legal_sendings(state), Decline()]
        case "send_scout":
            return units.legal_sendings(state)
        case "score_island":
            return turns.legal_islands(state)
        case _:
            return list(map(ChooseIncome, INCOMES))


def outcomes(state: State) -> tuple[Sequence[Action], Sequence[int]]:
    """The first thing that is due: the first seat, a drawn tile, a hut's token, a stack's top, income."""
    if state.phase == "first_seat":
        return [FirstSeat(player.seat) for player in state.players], [1] * len(state.players)
    if state.phase == "reveal":
        assert state.hand
        return stacks.faces(state, state.hand.marked)
    if jungle.hut_to_stock(state):
        return jungle.tokens(state)
    if stack := stacks.new_top(state):
        return stacks.backs(state, stack)
    return gold.DIE, [1] * len(gold.DIE)


def action_types(state: State) -> tuple[type[Action], ...]:
    return _ACTION_TYPES[state.phase]


def check(state: State, action: Action) -> Action:
    rule = _CHECKS.get(type(action))
    return rule(state, action) if rule else action


def play(state: State, action: Action, events: Events) -> State:
    return _PLAYS[type(action)](state, action, events)
