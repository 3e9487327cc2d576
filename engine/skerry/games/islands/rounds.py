"""A round: choose a pile, deal, hide, then take, place and nominate until everyone has a tile.

Each phase has the fields in `defects.FIELDS_BY_PHASE`. The assertions here only tell that to the type checker.
"""

from functools import lru_cache

from skerry.errors import Refusal
from skerry.games.islands import events as ev
from skerry.games.islands import island
from skerry.games.islands.actions import ChoosePile, Deal, Hide, Nominate, Place, Take
from skerry.games.islands.refusals import Code
from skerry.games.islands.state import KnownSlot, Player, Slot, State
from skerry.games.islands.tiles import PILES, Pile, Row, TileSet, slot_count
from skerry.games.islands.types import ROUNDS, ROUNDS_PER_PILE
from skerry.state import Events, FirstSeat, FirstSeatChosen
from skerry.values import replace, with_item


def holdings(player: Player) -> list[int]:
    """Return how many tiles a player has from each pile."""
    rows = [laid.row for laid in player.island]
    return [rows.count("top"), rows.count("middle"), rows.count("bottom"), len(player.dreams)]


def open_piles(state: State) -> list[Pile]:
    """Return the piles that can be chosen. Between rounds, each player holds one tile for each time that one was."""
    return [pile for pile, held in zip(PILES, holdings(state.players[0]), strict=True) if held < ROUNDS_PER_PILE]


def rounds_left(state: State, chosen: Pile | None) -> dict[Pile, int]:
    """Return how many rounds each pile has left after this one, which is played from `chosen`."""
    played = map(min, *map(holdings, state.players))  # whoever has yet to take holds one tile for each earlier round
    return {pile: ROUNDS_PER_PILE - before - (pile == chosen) for pile, before in zip(PILES, played, strict=True)}


def deals(state: State) -> list[Deal]:
    """Return chance's outcomes: a Deal for each tile left in the chosen pile, in the order of the tile set."""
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
    """Return the seats that have yet to get this round's tile."""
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
    events += FirstSeatChosen(action.seat), ev.RoundStarted(1, action.seat)
    return replace(state, phase="choose_pile", lookout=action.seat)


def choose_pile(state: State, action: ChoosePile, events: Events) -> State:
    assert state.lookout is not None
    events.append(ev.PileChosen(state.lookout, action.pile))
    return replace(state, phase="deal", pile=action.pile)


def deal(state: State, action: Deal, events: Events) -> State:
    slot = len(state.slots)
    last = slot + 1 == slot_count(len(state.players))
    if len(state.players) == 2:
        events.append(ev.TileDealt(slot))
        secrets = replace(state.secrets, slots=(*state.secrets.slots, KnownSlot(slot, action.tile)))
        return replace(state, phase="hide" if last else "deal", slots=(*state.slots, Slot(slot)), secrets=secrets)
    events.append(ev.TileDealt(slot, action.tile))
    slots = (*state.slots, Slot(slot, action.tile))
    return replace(state, slots=slots, phase="take", turn=first_taker(state)) if last else replace(state, slots=slots)


def hide(state: State, action: Hide, events: Events) -> State:
    assert state.lookout is not None
    events.append(ev.TileHidden(state.lookout, action.slot))
    for slot in state.slots:
        if slot.slot != action.slot:
            state, _ = _turn_up(state, slot.slot, events)
    return replace(state, phase="take", turn=first_taker(state))


def take(state: State, action: Take, events: Events) -> State:
    state, tile = _turn_up(state, action.slot, events)
    player = taker(state)
    events.append(ev.TileTaken(player.seat, action.slot, tile))
    slots = tuple([slot for slot in state.slots if slot.slot != action.slot])
    if state.pile != "dream":
        return replace(state, phase="place", hand=tile, slots=slots)
    player = replace(player, dreams=(*player.dreams, tile))
    return _next_taker(replace(state, slots=slots, players=with_item(state.players, player.seat, player)), events)


def place(state: State, action: Place, events: Events) -> State:
    assert state.hand
    player, row = taker(state), row_in_play(state)
    events.append(ev.TilePlaced(player.seat, row, action.column, state.hand))
    if flips := island.lamps_to_flip(player.island, state.hand, state.options.tile_set):
        events.append(ev.TilesFlipped(player.seat, flips))
    player = replace(player, island=island.lay(player.island, row, action.column, state.hand, flips))
    return _next_taker(replace(state, hand=None, players=with_item(state.players, player.seat, player)), events)


def nominate(state: State, action: Nominate, events: Events) -> State:
    events.append(ev.SeatNominated(taker(state).seat, action.seat))
    return replace(state, phase="take", turn=action.seat)


def _turn_up(state: State, number: int, events: Events) -> tuple[State, str]:
    """Turn a slot's tile face up, if it is not already. Return the state and the tile."""
    for slot in state.slots:
        if slot.slot == number and slot.tile:
            return state, slot.tile
    (shown,) = (slot for slot in state.secrets.slots if slot.slot == number)
    events.append(ev.TileShown(number, shown.tile))
    slots = tuple(Slot(number, shown.tile) if slot.slot == number else slot for slot in state.slots)
    secrets = replace(state.secrets, slots=tuple(slot for slot in state.secrets.slots if slot is not shown))
    return replace(state, slots=slots, secrets=secrets), shown.tile


def _next_taker(state: State, events: Events) -> State:
    """Go on after a player has got their tile: to a nomination, to the one player left, or to the end of the round."""
    waiting = unserved(state)
    if len(waiting) > 1:
        return replace(state, phase="nominate")
    if waiting:
        return replace(state, phase="take", turn=waiting[0])
    return _end_round(state, events)


def _end_round(state: State, events: Events) -> State:
    lookout = taker(state).seat
    if len(state.players) == 2:
        lookout = first_taker(state)  # ruling: the two take turns, or one would be the lookout all game
        left = state.slots[0].slot
        state, tile = _turn_up(state, left, events)
        events.append(ev.TileDiscarded(left, tile))
        state = replace(state, slots=(), discards=(*state.discards, tile))
    if state.round == ROUNDS:
        return replace(state, phase="over", turn=None, pile=None)
    events.append(ev.RoundStarted(state.round + 1, lookout))
    return replace(state, round=state.round + 1, phase="choose_pile", lookout=lookout, turn=None, pile=None)
