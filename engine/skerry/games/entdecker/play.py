"""Dispatch: who is to move, what they may do, and which function checks and plays each action.

A phase is the step that the turn has reached. Before a seat acts in it, chance may first have to put a token in a hut,
or decide the back of a stack's new top tile.
"""

from collections.abc import Callable, Sequence
from typing import Any

from skerry.games.entdecker import actions as act
from skerry.games.entdecker import gold, jungle, sailing, stacks, starts, turns, units
from skerry.games.entdecker.actions import Action
from skerry.games.entdecker.state import Phase, State
from skerry.games.entdecker.types import INCOMES
from skerry.state import Events, FirstSeat, Mover

_ACTION_TYPES: dict[Phase, tuple[type[Action], ...]] = {
    "choose_income": (act.ChooseIncome,),
    "start": (act.Start, act.Pass),
    "buy": (act.Buy,),
    "sail": (act.Draw, act.Pick, act.Land, act.EndTurn),
    "place": (act.Place,),
    "natives": (act.SendScout, act.Decline),
    "score_island": (act.ScoreIsland,),
    "send_scout": (act.SendScout,),
}
_CHECKS: dict[type[Action], Callable[[State, Any], Action]] = {
    act.Start: starts.check_start,
    act.Pass: starts.check_pass,
    act.Buy: starts.check_buy,
    act.Draw: sailing.check_draw,
    act.Pick: sailing.check_pick,
    act.Place: sailing.check_place,
    act.EndTurn: sailing.check_stop,
    act.Land: units.check_land,
    act.SendScout: units.check_send,
    act.ScoreIsland: turns.check_island,
}
_PLAYS: dict[type[Action], Callable[[State, Any, Events], State]] = {
    FirstSeat: turns.choose_first_seat,
    act.Uncover: stacks.uncover,
    act.Roll: gold.roll,
    act.RollWheel: gold.roll_wheel,
    act.ChooseIncome: gold.choose_income,
    act.Start: starts.start,
    act.Pass: starts.pass_turn,
    act.Buy: starts.buy,
    act.Draw: sailing.draw,
    act.Reveal: sailing.reveal,
    act.Pick: sailing.pick,
    act.Place: sailing.place,
    act.Decline: sailing.decline,
    act.EndTurn: sailing.stop,
    act.Land: units.land,
    act.SendScout: units.send_scout,
    act.StockHut: turns.stock_hut,
    act.ScoreIsland: turns.score_chosen_island,
}


def mover(state: State) -> Mover:
    if state.phase == "over":
        return "over"
    chance_goes_first = stacks.undecided_top(state) or jungle.hut_to_stock(state)
    if state.turn is None or state.phase not in _ACTION_TYPES or chance_goes_first:
        return "chance"
    return state.scouts_to_send[0] if state.scouts_to_send else state.turn


def actions(state: State) -> Sequence[Action]:
    match state.phase:
        case "sail":
            stop = [act.EndTurn()] if sailing.may_stop(state) else []
            return [*sailing.legal_takes(state), *units.legal_landings(state), *stop]
        case "start":
            return starts.legal_starts(state) or [act.Pass()]
        case "buy":
            return starts.legal_buys(state)
        case "place":
            return sailing.placements(state, sailing.pattern_in_hand(state))
        case "natives":
            return [*units.legal_sendings(state), act.Decline()]
        case "send_scout":
            return units.legal_sendings(state)
        case "score_island":
            return turns.legal_islands(state)
        case _:
            return list(map(act.ChooseIncome, INCOMES))


def outcomes(state: State) -> tuple[Sequence[Action], Sequence[int]]:
    """Return the outcomes of the first thing due: the first seat, a drawn tile, a token, a stack's top, or income."""
    if state.phase == "first_seat":
        return [FirstSeat(player.seat) for player in state.players], [1] * len(state.players)
    if state.phase == "reveal":
        assert state.hand
        return stacks.face_outcomes(state, state.hand.marked)
    if jungle.hut_to_stock(state):
        return jungle.token_outcomes(state)
    if stack := stacks.undecided_top(state):
        return stacks.back_outcomes(state, stack)
    return gold.DIE, [1] * len(gold.DIE)


def action_types(state: State) -> tuple[type[Action], ...]:
    return _ACTION_TYPES[state.phase]


def check(state: State, action: Action) -> Action:
    rule = _CHECKS.get(type(action))
    return rule(state, action) if rule else action


def play(state: State, action: Action, events: Events) -> State:
    return _PLAYS[type(action)](state, action, events)
