"""Putting units out: landing, sending scouts to the jungle, and taking a scout back when the supply has none."""

from skerry.errors import Refusal
from skerry.games.entdecker import events as ev
from skerry.games.entdecker import gold, jungle, turns
from skerry.games.entdecker.actions import Land, SendScout
from skerry.games.entdecker.board import Unit
from skerry.games.entdecker.gold import BANK
from skerry.games.entdecker.refusals import Code
from skerry.games.entdecker.state import State
from skerry.games.entdecker.tiles import PIECE_AT, PIECES
from skerry.games.entdecker.types import UNIT_PRICES, Cell, PathSpace
from skerry.state import Events
from skerry.values import replace

Recall = tuple[Cell | None, PathSpace | None]
_NO_RECALL: Recall = (None, None)


def recalls(state: State) -> list[Recall]:
    """List where the player's next scout can come from: the supply or, only if that is empty, a tile or a path."""
    player = state.player
    if player.supply.scout:
        return [_NO_RECALL]
    mine = [tile for tile, unit in state.board.units if unit.seat == player.seat and unit.kind == "scout"]
    on_tiles: list[Recall] = [(Cell(tile.x, tile.y), None) for tile in mine]
    return on_tiles + [
        (None, PathSpace(path.path, scout.space))
        for path in state.paths
        for scout in path.scouts
        if scout.seat == player.seat
    ]


def _edges_to_land_on(state: State) -> str | None:
    """Return the edges of the ship's tile, if it was laid this turn."""
    ship = state.ship
    tile = state.board.tile_at(ship.x, ship.y) if ship.laid else None
    return tile.edges if tile else None


def legal_landings(state: State) -> list[Land]:
    if not (edges := _edges_to_land_on(state)):
        return []
    player = state.player
    return [
        Land(kind, side, *recall)
        for kind in player.supply.kinds_to_land()
        if UNIT_PRICES[kind] <= player.gold
        for side in PIECES[edges]
        for recall in (recalls(state) if kind == "scout" else [_NO_RECALL])
    ]


def legal_sendings(state: State) -> list[SendScout]:
    """List the ways to send a scout. Ruling: one that is taken back may return to its own path, even a full one."""
    return [
        SendScout(path.path, from_tile, from_path)
        for from_tile, from_path in (recalls(state) if state.phase == "natives" else [_NO_RECALL])
        for path in state.paths
        if jungle.has_room(path, from_path)
    ]


def check_land(state: State, action: Land) -> Land:
    kind = action.unit
    gold.check_price(state, UNIT_PRICES[kind], kind)
    if not (edges := _edges_to_land_on(state)):
        raise Refusal(Code.NO_LAND_HERE, why="not_laid")
    if not PIECES[edges]:
        raise Refusal(Code.NO_LAND_HERE, why="all_sea")
    if action.side and action.side not in PIECE_AT[edges]:
        raise Refusal(Code.NO_LAND_HERE, why=action.side)
    if not action.side and len(PIECES[edges]) > 1:
        raise Refusal(Code.SIDE_REQUIRED, send=("side",))
    if kind not in state.player.supply.kinds_to_land():
        raise Refusal(Code.NO_UNIT_LEFT, unit=kind)
    _check_recall(state, action, needed=kind == "scout" and not state.player.supply.scout)
    return replace(action, side=PIECE_AT[edges][action.side] if action.side else PIECES[edges][0])


def check_send(state: State, action: SendScout) -> SendScout:
    _check_recall(state, action, needed=state.phase == "natives" and not state.player.supply.scout)
    if not jungle.has_room(state.paths[action.path], action.from_path):
        raise Refusal(Code.PATH_FULL, path=action.path)
    return action


def _check_recall(state: State, action: Land | SendScout, needed: bool) -> None:
    recall = (action.from_tile, action.from_path)
    if not needed:
        if recall != _NO_RECALL:
            raise Refusal(Code.BAD_RECALL, why="not_needed")
    elif recall == _NO_RECALL:
        raise Refusal(Code.BAD_RECALL, why="missing", send=("from_tile", "from_path"))
    elif all(recall):
        raise Refusal(Code.BAD_RECALL, why="both")
    elif recall not in recalls(state):
        raise Refusal(Code.BAD_RECALL, why="not_yours")


def land(state: State, action: Land, events: Events) -> State:
    assert action.side
    seat, ship, kind = state.player.seat, state.ship, action.unit
    state = gold.move(state, UNIT_PRICES[kind], "unit", seat, BANK, events)
    state = _recall(state, action, events) or state.with_units(seat, kind, -1)
    events.append(ev.UnitLanded(seat, kind, ship.x, ship.y, action.side))
    board = state.board.with_unit(ship.x, ship.y, Unit(seat, kind, action.side))
    return turns.end_voyage(replace(state, board=board), "landed", events)


def send_scout(state: State, action: SendScout, events: Events) -> State:
    if state.phase == "natives":
        seat = state.player.seat
        state = _recall(state, action, events) or state.with_units(seat, "scout", -1)
        return jungle.enter(replace(state, phase="sail"), seat, action.path, events)
    seat, later = state.scouts_to_send[0], state.scouts_to_send[1:]
    return turns.score_islands(jungle.enter(replace(state, scouts_to_send=later), seat, action.path, events), events)


def _recall(state: State, action: Land | SendScout, events: Events) -> State | None:
    """Remove the scout that the action takes back. Return None if it names none."""
    if action.from_tile:
        state = replace(state, board=state.board.with_unit(action.from_tile.x, action.from_tile.y, None))
    elif action.from_path:
        state = jungle.leave(state, action.from_path)
    else:
        return None
    events.append(ev.ScoutRecalled(state.player.seat, action.from_tile, action.from_path))
    return state
