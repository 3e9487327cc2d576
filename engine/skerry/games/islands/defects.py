"""The checks that find a state of 1001 Islands impossible."""

from collections.abc import Callable, Iterator
from typing import Literal

from skerry.defects import SharedDefect, make_defect, no_such_seat, phase_fields
from skerry.errors import Fault
from skerry.games.islands import rounds
from skerry.games.islands.island import flipped_count, overlaps, unjoined
from skerry.games.islands.state import Island, KnownSlots, Phase, State
from skerry.games.islands.tiles import PILES, Pile, slot_count, tile_set_faults
from skerry.games.islands.types import ROUNDS, ROUNDS_PER_PILE
from skerry.values import replace

Defect = Literal[
    SharedDefect, "bad_island", "bad_tile_set", "misplaced_tile", "tile_twice", "tiles_dont_add_up", "unknown_tile"
]
defect: Callable[[Defect, str, str], Fault] = make_defect

FIELDS_BY_PHASE: dict[Phase, tuple[str, ...]] = {
    "first_seat": (),
    "choose_pile": ("lookout",),
    "deal": ("lookout", "pile"),
    "hide": ("lookout", "pile"),
    "take": ("lookout", "pile", "turn"),
    "place": ("lookout", "pile", "turn", "hand"),
    "nominate": ("lookout", "pile", "turn"),
    "over": ("lookout",),
}


def _check_fields(state: State) -> Iterator[Fault]:
    if state.options.tiles is not None:
        for fault in tile_set_faults(state.options.tiles, len(state.players)):
            yield replace(fault.under("/options/tiles"), code="bad_tile_set")
    yield from phase_fields(state, FIELDS_BY_PHASE["place"], FIELDS_BY_PHASE[state.phase])
    for name, seat in (("lookout", state.lookout), ("turn", state.turn)):
        if seat is not None and seat >= len(state.players):
            yield no_such_seat(f"/{name}", seat, state)
    if state.round != {"first_seat": 1, "over": ROUNDS}.get(state.phase, state.round):
        yield defect("phase_contradicted", "/round", f"Round {state.round} has no phase {state.phase}.")
    if state.phase == "place" and state.pile == "dream":
        yield defect("phase_contradicted", "/phase", "A dream is never placed.")
    if state.phase == "hide" and len(state.players) > 2:
        yield defect("phase_contradicted", "/phase", "A tile is hidden only with two players.")


def _known_slots(state: State) -> tuple[str, KnownSlots]:
    return ("/view/slots", state.view.slots) if state.view else ("/secrets/slots", state.secrets.slots)


def _check_tiles(state: State) -> Iterator[Fault]:
    """Check that each tile is in the tile set, is on the table once, and lies where its pile's tiles go."""
    pile_of, found = state.options.tile_set.pile_of, set()
    for tile, pile, pointer, seat, index in _tiles_on_table(state):
        if tile in found or tile not in pile_of or (pile and pile_of[tile] != pile):
            yield _tile_defect(tile, pile, pointer.format(seat=seat, index=index), tile in pile_of, tile in found)
        found.add(tile)


def _tiles_on_table(state: State) -> Iterator[tuple[str, Pile | None, str, int, int]]:
    """Yield each tile, the pile that it must be from, a template of its pointer, and the seat and index for that."""
    for seat, player in enumerate(state.players):
        for index, laid in enumerate(player.island):
            yield laid.tile, laid.row, "/players/{seat}/island/{index}/tile", seat, index
        for index, dream in enumerate(player.dreams):
            yield dream, "dream", "/players/{seat}/dreams/{index}", seat, index
    for index, discard in enumerate(state.discards):
        yield discard, None, "/discards/{index}", 0, index
    for index, slot in enumerate(state.slots):
        if slot.tile:
            yield slot.tile, state.pile, "/slots/{index}/tile", 0, index
    pointer, known = _known_slots(state)
    for index, face_down in enumerate(known):
        yield face_down.tile, state.pile, pointer + "/{index}/tile", 0, index
    if state.hand:
        yield state.hand, state.pile, "/hand", 0, 0


def _tile_defect(tile: str, pile: Pile | None, pointer: str, is_known: bool, is_repeated: bool) -> Fault:
    if not is_known:
        return defect("unknown_tile", pointer, f"The tile set has no `{tile}`.")
    if is_repeated:
        return defect("tile_twice", pointer, f"`{tile}` is on the table twice.")
    return defect("misplaced_tile", pointer, f"`{tile}` is not from the {pile} pile.")


def _check_islands(state: State) -> Iterator[Fault]:
    lamp_tiles = state.options.tile_set.lamps
    for player in state.players:
        if reason := _bad_shape(player.island) or _bad_lamps(player.island, lamp_tiles):
            yield defect("bad_island", f"/players/{player.seat}/island", reason)


def _bad_shape(island: Island) -> str | None:
    if overlaps(island):
        return "Two tiles lie on one cell."
    loose = unjoined(island)
    return f"`{loose[0].tile}` is not joined to the character board." if loose else None


def _bad_lamps(island: Island, lamp_tiles: set[str]) -> str | None:
    lamps = flipped = 0
    for laid in island:
        if laid.tile in lamp_tiles:
            lamps += 1
            flipped += laid.flipped
        elif laid.flipped:
            return f"`{laid.tile}` is flipped, but has no lamp."
    due = flipped_count(lamps)
    return None if flipped == due else f"Of {lamps} lamps, {due} would be flipped, not {flipped}."


def _check_holdings(state: State) -> Iterator[Fault]:
    """Check that every player has one tile from the pile of each round played, and that the discards agree."""
    played = ROUNDS if state.phase == "over" else state.round - 1
    chosen = None
    for player in state.players:
        held = rounds.holdings(player)
        may_be_served = state.turn is not None and not (state.hand and state.turn == player.seat)
        if state.pile and may_be_served and sum(held) == played + 1:
            held[PILES.index(state.pile)] -= 1
        chosen = chosen or held
        if held != chosen or sum(held) != played or min(held) < 0 or max(held) > ROUNDS_PER_PILE:
            detail = f"This is not one tile from the pile of each round so far, in round {state.round}."
            yield defect("tiles_dont_add_up", f"/players/{player.seat}", detail)
            return
    assert chosen
    if state.pile and chosen[PILES.index(state.pile)] == ROUNDS_PER_PILE:
        yield defect("phase_contradicted", "/pile", f"The {state.pile} pile was used up before this round.")
    discarded = [state.options.tile_set.pile_of[tile] for tile in state.discards]
    if [discarded.count(pile) for pile in PILES] != (chosen if len(state.players) == 2 else [0] * len(PILES)):
        detail = "Two players discard one tile from the pile of each round, and more players none."
        yield defect("tiles_dont_add_up", "/discards", detail)


def _served(state: State) -> set[int]:
    """Return the seats that have taken a tile in this round, including one that has yet to place it."""
    if state.turn is None:
        return set()
    served = set(range(len(state.players))).difference(rounds.unserved(state))
    return served | {state.turn} if state.hand else served


def _check_order_of_taking(state: State) -> Iterator[Fault]:
    if state.turn is None:
        return
    served, first = _served(state), rounds.first_taker(state)
    before = served - {state.turn}
    takes_just_once = (state.turn in served) != (state.phase == "take")
    first_taker_began = first in before if before else state.turn == first
    if not (takes_just_once and first_taker_began):
        detail = f"The tiles taken in this round do not leave seat {state.turn} to {state.phase}."
        yield defect("phase_contradicted", "/turn", detail)
    elif state.phase == "nominate" and len(state.players) - len(served) < 2:
        yield defect("phase_contradicted", "/phase", "A nomination needs two players who have yet to take.")


def _check_slots(state: State) -> Iterator[Fault]:
    dealt = slot_count(len(state.players))
    numbers = [slot.slot for slot in state.slots]
    if state.phase == "deal":
        adds_up = numbers == list(range(len(numbers))) and len(numbers) < dealt
    else:
        left = dealt - len(_served(state)) if state.pile else 0
        adds_up = len(numbers) == left and numbers == [slot for slot in range(dealt) if slot in numbers]
    if not adds_up:
        yield defect("tiles_dont_add_up", "/slots", "These are not the slots dealt, less those taken, in rising order.")
        return
    face_down = [slot.slot for slot in state.slots if slot.tile is None]
    if len(state.players) > 2:
        allowed = [0]
    elif state.turn is None:
        allowed = [len(numbers)]
    else:
        allowed = [1] if len(numbers) == dealt else [0, 1]
    if len(face_down) not in allowed:
        yield defect("phase_contradicted", "/slots", f"{len(face_down)} tiles cannot be face down in this phase.")
    pointer, known = _known_slots(state)
    if state.view and state.view.seat != state.lookout:
        face_down = []
    if [slot.slot for slot in known] != face_down:
        yield defect("secrets_contradicted", pointer, f"The face-down slots known here are {face_down}.")


CHECKS = (_check_fields, _check_tiles, _check_islands, _check_holdings, _check_order_of_taking, _check_slots)
