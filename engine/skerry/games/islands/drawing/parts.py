"""Which parts of the picture each action stands for, and which part each event changes."""

from collections.abc import Callable
from typing import Any

from skerry.games.islands import events as ev
from skerry.games.islands.actions import Action, ChoosePile, Hide, Nominate, Place, Take
from skerry.games.islands.state import State
from skerry.values import Tagged

_OF_ACTION: dict[type[Action], Callable[[State, Any], str]] = {
    ChoosePile: lambda state, action: f"pile:{action.pile}",
    Hide: lambda state, action: f"slot:{action.slot}",
    Take: lambda state, action: f"slot:{action.slot}",
    Place: lambda state, action: f"cell:{state.turn}:{state.pile}:{action.column}",
    Nominate: lambda state, action: f"player:{action.seat}",
}
_OF_EVENT: dict[type[Tagged], Callable[[Any], str]] = {
    ev.PileChosen: lambda event: f"pile:{event.pile}",
    ev.TileTaken: lambda event: f"player:{event.seat}",
    ev.TilePlaced: lambda event: f"cell:{event.seat}:{event.row}:{event.column}",
    ev.TilesFlipped: lambda event: f"player:{event.seat}",
}


def of_action(state: State, action: Action) -> tuple[str, ...]:
    key = _OF_ACTION.get(type(action))
    return (key(state, action),) if key else ()


def preview(state: State, action: Action) -> str | None:
    return "hand" if type(action) is Place else None


def of_event(event: Tagged) -> str | None:
    key = _OF_EVENT.get(type(event))
    return key(event) if key else None
