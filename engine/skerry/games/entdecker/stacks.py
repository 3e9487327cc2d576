"""The tiles that are not on the board: open stacks, hidden stacks and discards."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from skerry.games.entdecker import events as ev
from skerry.games.entdecker.actions import Reveal, Uncover
from skerry.games.entdecker.state import Stack, State
from skerry.games.entdecker.tiles import KIND_ORDER, Event, Lot, Lots, OpenLot, Pattern
from skerry.games.entdecker.types import STACKS
from skerry.state import Events
from skerry.values import replace, with_item

DISCARD_STACKS = 2

L = TypeVar("L", Lot, OpenLot)


def total(lots: Iterable[Lot | OpenLot]) -> int:
    return sum([lot.count for lot in lots])


def any_hidden(state: State) -> bool:
    return any(stack.height for stack in state.stacks)


def dealt(tiles: int, into: int) -> tuple[Stack, ...]:
    """Split a number of tiles into stacks as evenly as possible, the larger first. Their tops are undecided."""
    height, larger = divmod(tiles, into)
    return tuple([Stack(stack, height + (stack < larger) if stack < into else 0) for stack in range(STACKS)])


def undecided_top(state: State) -> Stack | None:
    """Return the first stack whose top tile's back chance has yet to decide."""
    for stack in state.stacks:
        if stack.marked is None and stack.height:
            return stack
    return None


def unseen_backs(state: State) -> tuple[int, int]:
    """Return how many marked and plain hidden tiles are not showing on a top."""
    marked = plain = 0
    for lot in state.hidden:
        if lot.event:
            marked += lot.count
        else:
            plain += lot.count
    tops = [stack.marked for stack in state.stacks]
    return marked - tops.count(True), plain - tops.count(False)


def back_outcomes(state: State, stack: Stack) -> tuple[Sequence[Uncover], Sequence[int]]:
    marked, plain = unseen_backs(state)
    if marked and plain:
        return (Uncover(stack.stack, True), Uncover(stack.stack, False)), (marked, plain)
    return (Uncover(stack.stack, bool(marked)),), (marked or plain,)


def face_outcomes(state: State, marked: bool) -> tuple[Sequence[Reveal], Sequence[int]]:
    lots = [lot for lot in state.hidden if (lot.event is not None) is marked and lot.count]
    return [Reveal(lot.pattern, lot.event) for lot in lots], [lot.count for lot in lots]


def uncover(state: State, action: Uncover, events: Events) -> State:
    events.append(ev.StackUncovered(action.stack, action.marked))
    stack = replace(state.stacks[action.stack], marked=action.marked)
    return replace(state, stacks=with_item(state.stacks, action.stack, stack))


def without_one(lots: Lots, pattern: Pattern, event: Event | None) -> Lots:
    """Remove one tile from the lots, and its lot too if that was the last."""
    for index, lot in enumerate(lots):
        if lot.pattern == pattern and lot.event == event:
            left = (replace(lot, count=lot.count - 1),) if lot.count > 1 else ()
            return lots[:index] + left + lots[index + 1 :]
    raise LookupError(pattern, event)


def discard(state: State, pattern: Pattern, event: Event | None, events: Events) -> State:
    events.append(ev.TileDiscarded(pattern, event))
    lots = {(lot.pattern, lot.event): lot for lot in state.discards}
    count = lots[pattern, event].count if (pattern, event) in lots else 0
    lots[pattern, event] = Lot(pattern=pattern, event=event, count=count + 1)
    return replace(state, discards=tuple([lots[kind] for kind in sorted(lots, key=KIND_ORDER.__getitem__)]))


def recycle_discards(state: State, events: Events) -> State:
    """Deal the discards into two stacks, if all stacks are empty."""
    if any_hidden(state) or not total(state.discards):
        return state
    return _deal(replace(state, hidden=state.discards, discards=()), "discards", DISCARD_STACKS, events)


def fetch(state: State, pattern: Pattern, events: Events) -> State:
    """Take a tile from the open stacks, the discards or the hidden stacks, whichever first has the pattern.

    Rulings: a plain tile is taken before one with an event, and if none is left a spare tile is made.
    """
    if pile := _first(state.open, pattern):
        events.append(ev.TileFetched("open", pattern))
        return replace(state, open=with_item(state.open, state.open.index(pile), replace(pile, count=pile.count - 1)))
    if lot := _first(state.discards, pattern):
        events.append(ev.TileFetched("discards", pattern, lot.event))
        return replace(state, discards=without_one(state.discards, pattern, lot.event))
    if lot := _first(state.hidden, pattern):
        events.append(ev.TileFetched("hidden", pattern, lot.event))
        state = replace(state, hidden=without_one(state.hidden, pattern, lot.event))
        return recycle_discards(_deal(state, "hidden", STACKS, events), events)
    events.append(ev.TileFetched("spare", pattern))
    return state


def _first(lots: tuple[L, ...], pattern: Pattern) -> L | None:
    for lot in lots:
        if lot.pattern == pattern and lot.count:
            return lot
    return None


def _deal(state: State, origin: ev.Shuffled, into: int, events: Events) -> State:
    stacks = dealt(total(state.hidden), into)
    events.append(ev.StacksDealt(origin, tuple([stack.height for stack in stacks])))
    return replace(state, stacks=stacks)
