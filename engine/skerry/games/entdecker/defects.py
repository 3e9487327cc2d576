"""The checks that find a state of Entdecker impossible."""

from collections.abc import Callable, Iterator
from typing import Literal

from skerry.defects import MAX_COUNTER, SharedDefect, make_defect, no_such_seat, phase_fields, too_high
from skerry.errors import Fault
from skerry.games.entdecker import gold, jungle, sailing, stacks, starts, turns
from skerry.games.entdecker.setup import SUPPLIES
from skerry.games.entdecker.state import Phase, State
from skerry.games.entdecker.tiles import KIND_ORDER, MAX_TILES, PIECES
from skerry.games.entdecker.types import BAG, Cell

Defect = Literal[
    SharedDefect,
    "edge_mismatch",
    "misplaced_tile",
    "misplaced_unit",
    "no_route",
    "tile_twice",
    "tiles_dont_add_up",
    "units_dont_add_up",
]
defect: Callable[[Defect, str, str], Fault] = make_defect

FIELDS_BY_PHASE: dict[Phase, tuple[str, ...]] = {
    "first_seat": (),
    "roll": ("turn",),
    "choose_income": ("turn",),
    "start": ("turn",),
    "buy": ("turn", "voyage"),
    "sail": ("turn", "voyage"),
    "reveal": ("turn", "voyage", "hand"),
    "place": ("turn", "voyage", "hand"),
    "natives": ("turn", "voyage"),
    "score_island": ("turn",),
    "send_scout": ("turn",),
    "last_hut": ("turn",),
    "over": ("turn",),
}


def _check_fields(state: State) -> Iterator[Fault]:
    yield from phase_fields(state, FIELDS_BY_PHASE["place"], FIELDS_BY_PHASE[state.phase])
    if bool(state.scouts_to_send) != (state.phase == "send_scout"):
        yield defect("phase_contradicted", "/scouts_to_send", "Scouts wait in the phase send_scout, and only then.")
    if state.turn is not None and state.turn >= len(state.players):
        yield no_such_seat("/turn", state.turn, state)
    if state.passes > MAX_COUNTER:
        yield too_high("/passes")
    for player in state.players:
        if player.gold > MAX_COUNTER:
            yield too_high(f"/players/{player.seat}/gold")
        if player.points > MAX_COUNTER:
            yield too_high(f"/players/{player.seat}/points")
    for index in state.board.repeated():
        tile = state.board.items[index]
        yield defect("tile_twice", f"/board/{index}", f"An earlier tile lies on ({tile.x}, {tile.y}) too.")


def _on_tile(state: State, name: Defect, cell: Cell, reason: str, field: str = "") -> Fault:
    index = [(tile.x, tile.y) for tile in state.board.items].index((cell.x, cell.y))
    return defect(name, f"/board/{index}{field}", f"The tile on ({cell.x}, {cell.y}) {reason}.")


def _check_board(state: State) -> Iterator[Fault]:
    board = state.board
    mismatched = board.mismatched()
    for cell in mismatched:
        yield _on_tile(state, "edge_mismatch", cell, "has a land edge that meets sea or the rim", "/edges")
    for cell in [] if mismatched else board.landlocked():
        yield _on_tile(state, "no_route", cell, "has sea, but no route to the rim by which a ship could have come")
    for tile in [tile for tile in board.items if tile.bonus and tile.edges != "LLLL"]:
        yield _on_tile(state, "misplaced_tile", Cell(tile.x, tile.y), "has a bonus, but is not inland", "/bonus")
    for tile, unit in board.units:
        if unit.side not in PIECES[tile.edges]:
            reason = f"has no piece of land whose first edge is {unit.side}"
            yield _on_tile(state, "misplaced_unit", Cell(tile.x, tile.y), reason, "/unit/side")
        if unit.seat >= len(state.players):
            reason = f"has a unit of seat {unit.seat}, which this game lacks"
            yield _on_tile(state, "no_such_seat", Cell(tile.x, tile.y), reason, "/unit/seat")


def _check_paths(state: State) -> Iterator[Fault]:
    players, over = len(state.players), state.phase == "over"
    for number, path in enumerate(state.paths):
        if path.path != number:
            yield defect("out_of_order", f"/paths/{number}/path", f"Paths are listed by number, so this is {number}.")
        before = -1
        for index, scout in enumerate(path.scouts):
            if scout.space <= before:
                yield defect("out_of_order", f"/paths/{number}/scouts/{index}", "Scouts are listed by rising space.")
            if scout.seat >= players:
                yield no_such_seat(f"/paths/{number}/scouts/{index}/seat", scout.seat, state)
            before = scout.space
        may_wait_for_its_token = before < 0 or (before == 0 and not over)
        if not path.stocked and not may_wait_for_its_token:
            yield defect("phase_contradicted", f"/paths/{number}/stocked", "These scouts would have stocked the hut.")
        seats_once_each = not path.seen_by or len(set(range(players)).intersection(path.seen_by)) == len(path.seen_by)
        if path.stocked != bool(path.seen_by) or not seats_once_each:
            detail = "A stocked hut was seen by some of this game's seats, each listed once, and an empty one by none."
            yield defect("secrets_contradicted", f"/paths/{number}/seen_by", detail)
        if (path.value is not None) != (over and path.stocked):
            detail = "A path has a `value` when the game is over and its hut is stocked, and only then."
            yield defect("secrets_contradicted", f"/paths/{number}/value", detail)
    for index, seat in enumerate(state.scouts_to_send):
        if seat >= players:
            yield no_such_seat(f"/scouts_to_send/{index}", seat, state)


def _check_huts(state: State) -> Iterator[Fault]:
    view = state.view
    pointer, huts = ("/view/huts", view.huts) if view else ("/secrets/huts", state.secrets.huts)
    known = [
        path.path for path in state.paths if path.stocked and not path.value and (not view or view.seat in path.seen_by)
    ]
    if [hut.path for hut in huts] != known:
        yield defect("secrets_contradicted", pointer, f"The huts with a token known here are those of paths {known}.")
    values = [hut.value for hut in huts] or [path.value or 0 for path in state.paths]
    for value, count in BAG.items():
        if values.count(value) > count:
            yield defect("tiles_dont_add_up", pointer if huts else "/paths", f"The bag has {count} tokens of {value}.")


def _check_units(state: State) -> Iterator[Fault]:
    held = [{"scout": p.supply.scout, "fort": p.supply.fort, "settlement": p.supply.settlement} for p in state.players]
    for _, unit in state.board.units:
        held[unit.seat][unit.kind] += 1
    for seat in [scout.seat for path in state.paths for scout in path.scouts] + list(state.scouts_to_send):
        held[seat]["scout"] += 1
    full = SUPPLIES[len(state.players)]
    for seat, counts in enumerate(held):
        for kind, count in counts.items():
            if count != getattr(full, kind):
                detail = f"With those in play, seat {seat} has {count} of `{kind}`, not {getattr(full, kind)}."
                yield defect("units_dont_add_up", f"/players/{seat}/supply/{kind}", detail)


def _check_tiles(state: State) -> Iterator[Fault]:
    totals = {}
    for name, lots in (("open", state.open), ("hidden", state.hidden), ("discards", state.discards)):
        before, totals[name] = -1, stacks.total(lots)
        for lot in lots:
            rank = KIND_ORDER[lot.pattern, lot.event]
            if rank <= before:
                yield defect("out_of_order", f"/{name}", "Each kind is listed once, by pattern and then by event.")
            before = rank
    if sum(totals.values()) > MAX_TILES:
        yield defect("tiles_dont_add_up", "/hidden", f"A game has {MAX_TILES} tiles at most.")
    stacked = 0
    for number, stack in enumerate(state.stacks):
        stacked += stack.height
        if stack.stack != number:
            yield defect(
                "out_of_order", f"/stacks/{number}/stack", f"Stacks are listed by number, so this is {number}."
            )
        if not stack.height and stack.marked is not None:
            yield defect("tiles_dont_add_up", f"/stacks/{number}/marked", "An empty stack has no top tile.")
    drawn = [state.hand.marked] if state.hand and state.phase == "reveal" else []
    marked, plain = stacks.unseen_backs(state)
    if stacked + len(drawn) != totals["hidden"]:
        detail = f"The stacks hold {stacked} tiles and {len(drawn)} is drawn, but `hidden` counts {totals['hidden']}."
        yield defect("tiles_dont_add_up", "/stacks", detail)
    elif marked < drawn.count(True) or plain < drawn.count(False):
        yield defect("tiles_dont_add_up", "/stacks", "More marked or plain backs are showing than `hidden` has.")
    if totals["discards"] and not totals["hidden"]:
        yield defect("tiles_dont_add_up", "/discards", "With all stacks empty, the discards would have been dealt.")


def _check_phase(state: State) -> Iterator[Fault]:
    if reason := _voyage_contradiction(state) if state.voyage else _table_contradiction(state):
        pointer = "/voyage" if state.voyage else "/phase"
        yield defect("phase_contradicted", pointer, f"The phase cannot be {state.phase}: {reason}.")


def _voyage_contradiction(state: State) -> str | None:
    phase, ship, hand = state.phase, state.ship, state.hand
    if (ship.source is None) != (phase == "buy"):
        return "a voyage has a `source` once tiles are bought, and not before"
    if phase == "buy" and (ship.paid or ship.drawn or state.player.gold < starts.cheapest_tile(state)):
        return "a player who is to buy has no tiles yet, and has gold for one"
    if not ship.drawn and (ship.laid or hand or phase == "natives"):
        return "no tile has been drawn"
    if not ship.drawn and phase == "sail" and not sailing.legal_takes(state):
        return "the voyage has just begun, but there is no tile to take"
    if ship.laid:
        tile = state.board.tile_at(ship.x, ship.y)
        if not tile or tile.unit or "S" not in tile.edges:
            return "the ship is not on a tile that it could just have laid"
    elif phase == "natives":
        return "no tile has been laid"
    if (hand or not ship.laid) and not sailing.targets(state):
        return "no empty cell lies across a sea edge from the ship"
    return _hand_contradiction(state)


def _hand_contradiction(state: State) -> str | None:
    if not (hand := state.hand):
        return None
    if state.ship.source == "open" and (hand.marked or state.phase == "reveal"):
        return "open tiles have no backs to reveal"
    if state.phase == "reveal":
        return "the tile in hand is already face up" if hand.pattern or hand.event else None
    if not hand.pattern or hand.marked != (hand.event is not None):
        return "the tile in hand needs its pattern, and an event if it is marked and only then"
    return None if sailing.placements(state, hand.pattern) else "the tile in hand fits nowhere"


def _table_contradiction(state: State) -> str | None:
    phase, board = state.phase, state.board
    if to_fill := board.cells_to_fill():
        return f"({to_fill[0][0].x}, {to_fill[0][0].y}) would have been filled"
    if phase == "send_scout":
        return None
    waiting = board.waiting_islands()
    if phase == "score_island":
        is_a_choice = len(waiting) > 1 and all(map(turns.has_scouts, waiting))
        return None if is_a_choice else "a choice needs two or more finished islands, each with a scout"
    if waiting:
        return f"the island at ({waiting[0].x}, {waiting[0].y}) is finished and would have been scored"
    if board.is_full() != (phase in ("last_hut", "over")):
        return "the game ends when no cell is empty, and only then"
    if phase == "last_hut" and not jungle.hut_to_stock(state):
        return "no hut is waiting for its token"
    if phase in ("roll", "choose_income") and not gold.income_is_due(state, state.player.seat):
        return "no income is due"
    return None


CHECKS = (_check_fields, _check_board, _check_paths, _check_huts, _check_units, _check_tiles, _check_phase)
