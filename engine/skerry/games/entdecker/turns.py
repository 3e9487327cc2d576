"""From one voyage to the next: filling, scoring islands, the next turn, and the end of the game."""

from skerry.errors import Refusal
from skerry.games.entdecker import events as ev
from skerry.games.entdecker import gold, jungle, scoring, stacks
from skerry.games.entdecker.actions import ScoreIsland, StockHut
from skerry.games.entdecker.board import Island, Tile
from skerry.games.entdecker.refusals import Code
from skerry.games.entdecker.state import State
from skerry.games.entdecker.tiles import PATTERN_OF
from skerry.state import Events, FirstSeat, FirstSeatChosen
from skerry.values import replace


def choose_first_seat(state: State, action: FirstSeat, events: Events) -> State:
    events.append(FirstSeatChosen(action.seat))
    return _begin_turn(state, action.seat, events)


def _begin_turn(state: State, seat: int, events: Events) -> State:
    events.append(ev.TurnStarted(seat))
    return replace(state, turn=seat, phase="roll" if gold.income_is_due(state, seat) else "start")


def end_voyage(state: State, reason: ev.EndReason, events: Events) -> State:
    events.append(ev.VoyageEnded(state.player.seat, reason))
    for cell, edges in state.board.cells_to_fill():
        state = stacks.fetch(state, PATTERN_OF[edges], events)
        events.append(ev.CellFilled(cell.x, cell.y, edges))
        state = replace(state, board=state.board.with_tile(Tile(cell.x, cell.y, edges)))
    return score_islands(replace(state, voyage=None), events)


def has_scouts(island: Island) -> bool:
    return any(unit.kind == "scout" for _, unit in island.units)


def score_islands(state: State, events: Events) -> State:
    """Score the islands whose order needs no choice: all without scouts, then one with scouts if it is the last."""
    if state.scouts_to_send:
        return replace(state, phase="send_scout")
    with_scouts = []
    for island in state.board.waiting_islands():
        if has_scouts(island):
            with_scouts.append(island)
        else:
            state = _score(state, island, events)
    if len(with_scouts) > 1:
        return replace(state, phase="score_island")
    if with_scouts:
        return replace(_score(state, with_scouts[0], events), phase="send_scout")
    return end_turn(state, events)


def legal_islands(state: State) -> list[ScoreIsland]:
    return [ScoreIsland(island.x, island.y, island.side) for island in state.board.waiting_islands()]


def check_island(state: State, action: ScoreIsland) -> ScoreIsland:
    for island in state.board.waiting_islands():
        if island.includes(action.x, action.y, action.side):
            return ScoreIsland(island.x, island.y, island.side)
    raise Refusal(Code.NO_SUCH_ISLAND, x=action.x, y=action.y, side=action.side)


def score_chosen_island(state: State, action: ScoreIsland, events: Events) -> State:
    return score_islands(_score(state, state.board.island_at(action.x, action.y, action.side), events), events)


def _score(state: State, island: Island, events: Events) -> State:
    """Award an island's points and clear it. Forts and settlements return to the supply, and scouts wait to be sent."""
    value = scoring.island_value(island)
    points = scoring.island_points(value, [unit for _, unit in island.units])
    awards = tuple([ev.Award(seat, points[seat]) for seat in sorted(points)])
    events.append(ev.IslandScored(island.x, island.y, island.side, value, island.cells, awards))
    players = [replace(player, points=player.points + points.get(player.seat, 0)) for player in state.players]
    state = replace(state, players=tuple(players))
    scouts = [0] * len(players)
    for cell, unit in island.units:
        events.append(ev.UnitLifted(unit.seat, unit.kind, cell.x, cell.y))
        state = replace(state, board=state.board.with_unit(cell.x, cell.y, None))
        if unit.kind == "scout":
            scouts[unit.seat] += 1
        else:
            state = state.with_units(unit.seat, unit.kind, 1)
    return replace(state, scouts_to_send=sending_order(scouts, state.player.seat))


def sending_order(scouts: list[int], first: int) -> tuple[int, ...]:
    """Return the seat of each scout to send: one each round the table from `first`, until none is left."""
    seats = [*range(first, len(scouts)), *range(first)]
    return tuple([seat for lap in range(max(scouts)) for seat in seats if scouts[seat] > lap])


def end_turn(state: State, events: Events) -> State:
    if not state.board.is_full():
        return _begin_turn(state, (state.player.seat + 1) % len(state.players), events)
    if jungle.hut_to_stock(state):
        return replace(state, phase="last_hut")
    return jungle.open_huts(replace(state, phase="over"), events)


def stock_hut(state: State, action: StockHut, events: Events) -> State:
    state = jungle.stock(state, action.value, events)
    return end_turn(state, events) if state.phase == "last_hut" else state
