"""The label of each action, with a note on its consequences."""

from collections.abc import Sequence
from functools import lru_cache

from skerry.games.islands import rounds
from skerry.games.islands.actions import Action, ChoosePile, Deal, Hide, Nominate, Place, Take
from skerry.games.islands.state import State
from skerry.games.islands.tiles import Pile
from skerry.games.islands.types import ROUNDS
from skerry.games.islands.views import tiles_on_offer
from skerry.games.islands.words import things, tile_notes
from skerry.words import Label, Speaker, capital


def labels(say: Speaker, view: State, actions: Sequence[Action]) -> list[Label]:
    return [_label(say, view, action) for action in actions]


def _label(say: Speaker, view: State, action: Action) -> Label:
    match action:
        case Take(slot):
            return _take(say, view, slot)
        case Place(column):
            return _place(say, view, column)
        case Nominate(seat):
            return _nominate(say, view, seat)
        case ChoosePile(pile):
            return _choose_pile(say.unnamed, pile, rounds.rounds_left(view, None)[pile])
        case Hide(slot):
            return _hide(say, view, slot)
        case _:
            assert isinstance(action, Deal)
            return _deal(say, view, action.tile)


@lru_cache(maxsize=256)
def _choose_pile(say: Speaker, pile: Pile, left: int) -> Label:
    if pile == "dream":
        gives = say("Everyone gets a dream, which scores for what is on their island.")
    else:
        gives = say("Everyone gets a tile for {row} of their island.", row=things.row(say, pile))
    lasts = say.plural("This pile has {n} round left.", "This pile has {n} rounds left.", left)
    text = say("Choose {pile}", pile=things.pile(say, pile))
    return Label(text, f"pile {pile}", f"{gives} {lasts}", caption=capital(things.pile_caption(say, pile)))


def _deal(say: Speaker, view: State, tile: str) -> Label:
    """Label a deal by the tile's number in its pile, since an id may be any text and two tiles may look the same."""
    tile_set = view.options.tile_set
    number = tile_set.piles[tile_set.pile_of[tile]].index(tile) + 1
    text = say("Deal no. {number} of the pile, {face}", number=number, face=things.tile_aside(say, tile, tile_set))
    return Label(text, f"deal {number}")


def _hide(say: Speaker, view: State, slot: int) -> Label:
    tile = tiles_on_offer(view)[slot]
    assert tile and view.lookout is not None
    text = say("Hide tile {number}, {face}", number=slot + 1, face=things.tile_aside(say, tile, view.options.tile_set))
    chance = say("You may take it if {rival} does not.", rival=say.name(rounds.first_taker(view)))
    note = " ".join([chance, *tile_notes.for_taking(say.unnamed, view, view.players[view.lookout], tile)])
    return Label(text, f"hide {slot + 1}", note, caption=str(slot + 1))


def _take(say: Speaker, view: State, slot: int) -> Label:
    assert view.lookout is not None
    if tile := tiles_on_offer(view)[slot]:
        face = things.tile_aside(say, tile, view.options.tile_set)
        text = say("Take tile {number}, {face}", number=slot + 1, face=face)
        note = " ".join(tile_notes.for_taking(say.unnamed, view, rounds.taker(view), tile))
    else:
        text = say("Take tile {number}, which lies face down", number=slot + 1)
        note = say("Only {name} has seen it. You must keep it, whatever it shows.", name=say.name(view.lookout))
    return Label(text, f"take {slot + 1}", note or None, caption=str(slot + 1))


def _place(say: Speaker, view: State, column: int) -> Label:
    assert view.hand
    row = things.row(say, rounds.row_in_play(view))
    text = say("Place the tile in column {number} of {row}", number=column + 1, row=row)
    note = " ".join(tile_notes.for_placing(say.unnamed, view, rounds.taker(view), view.hand, column))
    return Label(text, f"place {column + 1}", note or None, caption=str(column + 1))


def _nominate(say: Speaker, view: State, seat: int) -> Label:
    others = [other for other in rounds.unserved(view) if other != seat]
    if len(others) > 1:
        note = say("Whoever takes last is the next lookout.") if view.round < ROUNDS else None
    elif view.round < ROUNDS:
        note = say("{name} then gets the last tile, and is the next lookout.", name=say.name(others[0]))
    else:
        note = say("{name} then gets the last tile.", name=say.name(others[0]))
    return Label(say("Let {name} take next", name=say.name(seat)), f"next {seat + 1}", note)
