"""Dispatch: who is to move, what they may do, and which function checks and plays each action."""

from collections.abc import Callable, Sequence
from typing import Any

from skerry.games.islands import island, rounds
from skerry.games.islands.actions import Action, ChoosePile, Deal, Hide, Nominate, Place, Take
from skerry.games.islands.state import Phase, State
from skerry.state import Events, FirstSeat, Mover

_ACTION_TYPES: dict[Phase, tuple[type[Action], ...]] = {
    "choose_pile": (ChoosePile,),
    "hide": (Hide,),
    "take": (Take,),
    "place": (Place,),
    "nominate": (Nominate,),
}
_CHECKS: dict[type[Action], Callable[[State, Any], None]] = {
    ChoosePile: rounds.check_pile,
    Hide: rounds.check_slot,
    Take: rounds.check_slot,
    Place: rounds.check_place,
    Nominate: rounds.check_nominee,
}
_PLAYS: dict[type[Action], Callable[[State, Any, Events], State]] = {
    FirstSeat: rounds.choose_first_seat,
    ChoosePile: rounds.choose_pile,
    Deal: rounds.deal,
    Hide: rounds.hide,
    Take: rounds.take,
    Place: rounds.place,
    Nominate: rounds.nominate,
}


def mover(state: State) -> Mover:
    if state.turn is not None:
        return state.turn
    if state.lookout is None or state.phase == "deal":
        return "chance"
    return "over" if state.phase == "over" else state.lookout


def actions(state: State) -> Sequence[Action]:
    match state.phase:
        case "take":
            return [Take(slot.slot) for slot in state.slots]
        case "place":
            return list(map(Place, island.free_columns(rounds.taker(state).island, rounds.row_in_play(state))))
        case "nominate":
            return list(map(Nominate, rounds.unserved(state)))
        case "hide":
            return [Hide(slot.slot) for slot in state.slots]
        case _:
            return list(map(ChoosePile, rounds.open_piles(state)))


def outcomes(state: State) -> tuple[Sequence[Action], Sequence[int]]:
    listed: Sequence[Action]
    if state.phase == "first_seat":
        listed = [FirstSeat(player.seat) for player in state.players]
    else:
        listed = rounds.deals(state)
    return listed, [1] * len(listed)


def action_types(state: State) -> tuple[type[Action], ...]:
    return _ACTION_TYPES[state.phase]


def check(state: State, action: Action) -> Action:
    _CHECKS[type(action)](state, action)
    return action


def play(state: State, action: Action, events: Events) -> State:
    return _PLAYS[type(action)](state, action, events)


def shows_a_secret(before: State, after: State) -> bool:
    """Return whether a face-down tile, which only the lookout had seen, was turned up."""
    return len(after.secrets.slots) < len(before.secrets.slots)
