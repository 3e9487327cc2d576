"""Sailing: taking a tile, laying it, and the event on it."""

from skerry.errors import Refusal
from skerry.games.entdecker import events as ev
from skerry.games.entdecker import gold, stacks, turns
from skerry.games.entdecker.actions import Action, Decline, Draw, EndTurn, Pick, Place, Reveal
from skerry.games.entdecker.board import Tile
from skerry.games.entdecker.gold import BANK
from skerry.games.entdecker.refusals import Code
from skerry.games.entdecker.state import Hand, Stack, State
from skerry.games.entdecker.tiles import FITTING, PATTERNS, ROTATIONS, SIDES, Event, Pattern
from skerry.games.entdecker.types import STACKS, Cell, Source
from skerry.state import Events
from skerry.values import replace, with_item

GOLD_MINE = 3

_DRAWS, _PICKS = list(map(Draw, range(STACKS))), list(map(Pick, PATTERNS))


def targets(state: State) -> list[Cell]:
    return state.board.targets(state.ship.x, state.ship.y)


def placements(state: State, pattern: Pattern) -> list[Place]:
    """Return every way to lay a pattern next to the ship."""
    return [
        Place(cell.x, cell.y, edges)
        for cell in targets(state)
        for edges in FITTING[state.board.surroundings(cell.x, cell.y)][pattern]
    ]


def pattern_in_hand(state: State) -> Pattern:
    assert state.hand and state.hand.pattern
    return state.hand.pattern


def legal_takes(state: State) -> list[Action]:
    """Return the stacks to draw from, or the patterns to pick."""
    if not state.ship.paid or not (cells := targets(state)):
        return []
    if state.ship.source == "hidden":
        return [_DRAWS[stack.stack] for stack in state.stacks if stack.height]
    fitting = [FITTING[state.board.surroundings(cell.x, cell.y)] for cell in cells]
    fit = {pattern for fits in fitting for pattern, rotations in fits.items() if rotations}
    return [pick for pick in _PICKS if pick.pattern in fit]


def may_stop(state: State) -> bool:
    return state.ship.drawn or state.options.first_tile == "optional"


def check_draw(state: State, action: Draw) -> Draw:
    _check_take(state, "hidden")
    if not state.stacks[action.stack].height:
        raise Refusal(Code.STACK_EMPTY, stack=action.stack)
    return action


def check_pick(state: State, action: Pick) -> Pick:
    _check_take(state, "open")
    if not placements(state, action.pattern):
        raise Refusal(Code.DOES_NOT_FIT, pattern=action.pattern)
    return action


def _check_take(state: State, source: Source) -> None:
    if state.ship.source != source:
        raise Refusal(Code.WRONG_SOURCE, source=state.ship.source)
    if not state.ship.paid:
        raise Refusal(Code.NO_TILES_LEFT)
    if not targets(state):
        raise Refusal(Code.DEAD_END)


def check_place(state: State, action: Place) -> Place:
    x, y, edges, pattern = action.x, action.y, action.edges, pattern_in_hand(state)
    if state.board.holds(x, y):
        raise Refusal(Code.CELL_OCCUPIED, x=x, y=y)
    if Cell(x, y) not in targets(state):
        raise Refusal(Code.NOT_NEXT_TO_SHIP, x=x, y=y)
    if edges not in ROTATIONS[pattern]:
        raise Refusal(Code.WRONG_TILE, edges=edges, pattern=pattern)
    for side, edge, neighbour in zip(SIDES, edges, state.board.surroundings(x, y), strict=True):
        if neighbour not in ("?", edge):
            raise Refusal(Code.EDGE_MISMATCH, x=x, y=y, side=side, edges=edges)
    return action


def check_stop(state: State, action: EndTurn) -> EndTurn:
    if not may_stop(state):
        raise Refusal(Code.MUST_DRAW_FIRST)
    return action


def draw(state: State, action: Draw, events: Events) -> State:
    stack = state.stacks[action.stack]
    marked = bool(stack.marked)
    events.append(ev.TileDrawn(state.player.seat, stack.stack, marked))
    return replace(
        state,
        phase="reveal",
        hand=Hand(marked),
        voyage=replace(state.ship, paid=state.ship.paid - 1, drawn=True),
        stacks=with_item(state.stacks, stack.stack, Stack(stack.stack, stack.height - 1)),
    )


def reveal(state: State, action: Reveal, events: Events) -> State:
    pattern, event = action.pattern, action.event
    events.append(ev.TileRevealed(state.player.seat, pattern, event))
    hidden = stacks.without_one(state.hidden, pattern, event)
    if placements(state, pattern):
        state = replace(state, phase="place", hidden=hidden, hand=Hand(event is not None, pattern, event))
        return stacks.recycle_discards(state, events)
    state = stacks.discard(replace(state, phase="sail", hidden=hidden, hand=None), pattern, event, events)
    state = stacks.recycle_discards(state, events)
    return turns.end_voyage(state, "misfit", events) if state.options.misfit == "ends_turn" else state


def pick(state: State, action: Pick, events: Events) -> State:
    """Take an open tile. Ruling: it counts as plain, even if `stacks.fetch` finds only one with an event."""
    events.append(ev.TilePicked(state.player.seat, action.pattern))
    voyage = replace(state.ship, paid=state.ship.paid - 1, drawn=True)
    state = replace(state, phase="place", hand=Hand(False, action.pattern), voyage=voyage)
    return stacks.fetch(state, action.pattern, events)


def place(state: State, action: Place, events: Events) -> State:
    assert state.hand
    x, y, event = action.x, action.y, state.hand.event
    events.append(ev.TilePlaced(state.player.seat, x, y, action.edges))
    board = state.board.with_tile(Tile(x, y, action.edges))
    state = replace(state, phase="sail", hand=None, board=board, voyage=replace(state.ship, x=x, y=y, laid=True))
    return _trigger(state, event, events) if event else state


def _trigger(state: State, event: Event, events: Events) -> State:
    player = state.player
    events.append(ev.EventTriggered(player.seat, event))
    match event:
        case "gold_mine":
            return gold.move(state, GOLD_MINE, event, BANK, player.seat, events)
        case "pirates":
            return gold.move(state, player.gold // 2, event, player.seat, BANK, events)
        case "storm":
            return turns.end_voyage(state, event, events)
        case "natives":
            return replace(state, phase="natives")


def decline(state: State, action: Decline, events: Events) -> State:
    events.append(ev.NativesDeclined(state.player.seat))
    return replace(state, phase="sail")


def stop(state: State, action: EndTurn, events: Events) -> State:
    return turns.end_voyage(state, "stopped", events)
