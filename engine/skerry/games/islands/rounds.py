"""A round: choose a pile, deal, hide, then take, place and nominate until everyone is served.

A phase comes with the fields that it needs (`defects.NEEDED`), which the assertions here tell the type checker.
"""

from functools import lru_cache

from skerry.errors import Refusal
from skerry.games.islands import events as seen
from skerry.games.islands import island
from skerry.games.islands.actions import ChoosePile, Deal, Hide, Nominate, Place, Take
from skerry.games.islands.refusals import Code
from skerry.games.islands.state import KnownSlot, Player, Slot, State
from skerry.games.islands.tiles import PILES, Pile, Row, TileSet, slot_count
from skerry.games.islands.types import ROUNDS, ROUNDS_PER_PILE
from skerry.state import Events, FirstSeat, FirstSeatChosen
from skerry.values import replace, swap


def holdings(player: Player) -> list[int]:
    """How many tiles a player has from each pile."""
    rows = [laid.row for laid in player.island]
    return [rows.count("top"), rows.count("middle"), rows.count("bottom"), len(player.dreams)]


def open_piles(state: State) -> list[Pile]:
    """Between rounds, any player holds one tile for each time that a pile was chosen."""
    return [pile for pile, held in zip(PILES, holdings(state.players[0]), strict=True) if held < ROUNDS_PER_PILE]


def undealt(state: State) -> list[str]:
    """The tiles left in the chosen pile, in the order of the tile set."""
    return [deal.tile for deal in deals(state)]


def deals(state: State) -> list[Deal]:
    """What chance may do next: deal any of those tiles."""
    assert state.pile
    dealt: set[str | None]
    if state.pile == "dream":
        dealt = {tile for player in state.players for tile in player.dreams}
    else:
        dealt = {laid.tile for player in state.players for laid in player.island}
    dealt.update(state.discards)
    for slot in state.slots + state.secrets.slots:
        dealt.add(slot.tile)
    return [deal for deal in _all_deals(state.options.tile_set, state.pile) if deal.tile not in dealt]


@lru_cache(maxsize=16)
def _all_deals(tile_set: TileSet, pile: Pile) -> list[Deal]:
    return list(map(Deal, tile_set.piles[pile]))


def unserved(state: State) -> list[int]:
    """The seats that have yet to get this round's tile."""
    return [player.seat for player in state.players if len(player.island) + len(player.dreams) < state.round]


def first_taker(state: State) -> int:
    assert state.lookout is not None
    return 1 - state.lookout if len(state.players) == 2 else state.lookout


def taker(state: State) -> Player:
    assert state.turn is not None
    return state.players[state.turn]


def row_in_play(state: State) -> Row:
    assert state.pile and state.pile != "dream"
    return state.pile


def check_pile(state: State, action: ChoosePile) -> None:
    if action.pile not in open_piles(state):
        raise Refusal(Code.PILE_EXHAUSTED, pile=action.pile)


def check_slot(state: State, action: Hide | Take) -> None:
    for slot in state.slots:
        if slot.slot == action.slot:
            return
    raise Refusal(Code.SLOT_EMPTY, slot=action.slot)


def check_place(state: State, action: Place) -> None:
    island.check_cell(taker(state).island, row_in_play(state), action.column)


def check_nominee(state: State, action: Nominate) -> None:
    if action.seat >= len(state.players):
        raise Refusal(Code.NO_SUCH_SEAT, seat=action.seat)
    if action.seat not in unserved(state):
        raise Refusal(Code.ALREADY_SERVED, seat=action.seat)


def choose_first_seat(state: State, action: FirstSeat, events: Events) -> State:
    events += FirstSeatChosen(action.seat), seen.RoundStarted(1, action.seat)
    return replace(state, phase="choose_pile", lookout=action.seat)


def choose_pile(state: State, action: ChoosePile, events: Events) -> State:
    assert state.lookout is not None
    events.append(seen.PileChosen(state.lookout, action.pile))
    return replace(state, phase="deal", pile=action.pile)


def deal(state: State, action: Deal, events: Events) -> State:
    slot = len(state.slots)
    last = slot + 1 == slot_count(len(state.players))
    if len(state.players) == 2:
        events.append(seen.TileDealt(slot))
        secrets = replace(state.secrets, slots=(*state.secrets.slots, KnownSlot(slot, action.tile)))
        return replace(state, phase="hide" if last else "deal", slots=(*state.slots, Slot(slot)), secrets=secrets)
    events.append(seen.TileDealt(slot, action.tile))
    slots = (*state.slots, Slot(slot, action.tile))
    return replace(state, slots=slots, phase="take", turn=first_taker(state)) if last else replace(state, slots=slots)


def hide(state: State, action: Hide, events: Events) -> State:
    assert state.lookout is not None
    events.append(seen.TileHidden(state.lookout, action.slot))
    for slot in state.slots:
        if slot.slot != action.slot:
            state, _ = _show(state, slot.slot, events)
    return replace(state, phase="take", turn=first_taker(state))


def take(state: State, action: Take, events: Events) -> State:
    state, tile = _show(state, action.slot, events)
    player = taker(state)
    events.append(seen.TileTaken(player.seat, action.slot, tile))
    slots = tuple([slot for slot in state.slots if slot.slot != action.slot])
    if state.pile != "dream":
        return replace(state, phase="place", hand=tile, slots=slots)
    player = replace(player, dreams=(*player.dreams, tile))
    return _pass_on(replace(state, slots=slots, players=swap(state.players, player.seat, player)), events)


def place(state: State, action: Place, events: Events) -> State:
    assert state.hand
    player, row = taker(state), row_in_play(state)
    events.append(seen.TilePlaced(player.seat, row, action.column, state.hand))
    if flips := island.lamps_to_flip(player.island, state.hand, state.options.tile_set):
        events.append(seen.TilesFlipped(player.seat, flips))
    player = replace(player, island=island.lay(player.island, row, action.column, state.hand, flips))
    return _pass_on(replace(state, hand=None, players=swap(state.players, player.seat, player)), events)


def nominate(state: State, action: Nominate, events: Events) -> State:
    events.append(seen.SeatNominated(taker(state).seat, action.seat))
    return replace(state, phase="take", turn=action.seat)


def _show(state: State, number: int, events: Events) -> tuple[State, str]:
    """The tile in a slot, which is turned face up if it was not."""
    for slot in state.slots:
        if slot.slot == number and slot.tile:
            return state, slot.tile
    (shown,) = (slot for slot in state.secrets.slots if slot.slot == number)
    events.append(seen.TileShown(number, shown.tile))
    slots = tuple(Slot(number, shown.tile) if slot.slot == number else slot for slot in state.slots)
    secrets = replace(state.secrets, slots=tuple(slot for slot in state.secrets.slots if slot is not shown))
    return replace(state, slots=slots, secrets=secrets), shown.tile


def _pass_on(state: State, events: Events) -> State:
    """After a player is served: a nomination, the one player left, or the end of the round."""
    waiting = unserved(state)
    if len(waiting) > 1:
        return replace(state, phase="nominate")
    if waiting:
        return replace(state, phase="take", turn=waiting[0])
    return _end_round(state, events)


def _end_round(state: State, events: Events) -> State:
    lookout = taker(state).seat
    if len(state.players) == 2:
        lookout = first_taker(state)  # ruling: or else one player would lead all game
        left = state.slots[0].slot
        state, tile = _show(state, left, events)
        events.append(seen.TileDiscarded(left, tile))
        state = replace(state, slots=(), discards=(*state.discards, tile))
    if state.round == ROUNDS:
        return replace(state, phase="over", turn=None, pile=None)
    events.append(seen.RoundStarted(state.round + 1, lookout))
    return replace(state, round=state.round + 1, phase="choose_pile", lookout=lookout, turn=None, pile=None)
