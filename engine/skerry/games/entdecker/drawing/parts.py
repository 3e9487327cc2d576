"""Which parts of the picture each action stands for, and which part each event changes."""

from collections.abc import Callable
from typing import Any

from skerry.games.entdecker import events as ev
from skerry.games.entdecker.actions import Action, Buy, Draw, Land, Pick, Place, ScoreIsland, SendScout, Start, Uncover
from skerry.games.entdecker.state import State
from skerry.values import Tagged


def _cell(at: Any) -> str:
    """Return the key of the cell or rim space of anything that has an x and a y."""
    return f"cell:{at.x}:{at.y}"


def _recalled(move: Land | SendScout | ev.ScoutRecalled) -> tuple[str, ...]:
    """Return the key of the place that a scout is taken back from, or no key."""
    if move.from_path:
        return (f"space:{move.from_path.path}:{move.from_path.space}",)
    return (_cell(move.from_tile),) if move.from_tile else ()


def _supply(state: State, action: Land) -> str:
    return f"supply:{state.turn}:{action.unit}"


_OF_ACTION: dict[type[Action], Callable[[State, Any], tuple[str, ...]]] = {
    Start: lambda state, action: (_cell(action),),
    Buy: lambda state, action: (f"source:{action.source}",),
    Draw: lambda state, action: (f"stack:{action.stack}",),
    Uncover: lambda state, action: (f"stack:{action.stack}",),
    Pick: lambda state, action: (f"pattern:{action.pattern}",),
    Place: lambda state, action: (_cell(action), f"rotation:{action.edges}"),
    Land: lambda state, action: (_cell(state.voyage), _supply(state, action), *_recalled(action)),
    SendScout: lambda state, action: (f"path:{action.path}", *_recalled(action)),
    ScoreIsland: lambda state, action: (_cell(action),),
}
_OF_EVENT: dict[type[Tagged], Callable[[Any], str]] = {
    ev.VoyageStarted: _cell,
    ev.TilesBought: lambda event: f"source:{event.source}",
    ev.TileDrawn: lambda event: f"stack:{event.stack}",
    ev.TilePicked: lambda event: f"pattern:{event.pattern}",
    ev.TilePlaced: _cell,
    ev.ScoutRecalled: lambda event: _recalled(event)[0],
    ev.UnitLanded: _cell,
    ev.CellFilled: _cell,
    ev.IslandScored: _cell,
    ev.UnitLifted: _cell,
    ev.ScoutSent: lambda event: f"space:{event.path}:{event.space}",
    ev.HutStocked: lambda event: f"path:{event.path}",
    ev.HutOpened: lambda event: f"path:{event.path}",
}


def of_action(state: State, action: Action) -> tuple[str, ...]:
    keys = _OF_ACTION.get(type(action))
    return keys(state, action) if keys else ()


def preview(state: State, action: Action) -> str | None:
    if type(action) is Place:
        return f"rotation:{action.edges}"
    return _supply(state, action) if type(action) is Land else None


def of_event(event: Tagged) -> str | None:
    key = _OF_EVENT.get(type(event))
    return key(event) if key else None
