"""The texts that say who is to do what, and what a seat knows."""

from collections.abc import Iterator, Sequence

from skerry.games.islands import rounds
from skerry.games.islands.actions import Action
from skerry.games.islands.state import State
from skerry.games.islands.tiles import PILES
from skerry.games.islands.types import COLUMNS
from skerry.games.islands.words import things
from skerry.games.islands.words.refusals import VERBS
from skerry.words import Speaker, capital


def ask(say: Speaker, view: State, name: str, actions: Sequence[Action]) -> str:
    """Return the prompt for the seat to move."""
    match view.phase:
        case "choose_pile":
            asked = say("{name}, you are the lookout: choose the pile for this round.", name=name)
            return f"{asked} {_used_up(say, view)}" if len(actions) < len(PILES) else asked
        case "hide":
            rival = say.name(rounds.first_taker(view))
            return say(
                "{name}, choose the tile that stays face down. {rival} then takes first, and may take that one unseen.",
                name=name,
                rival=rival,
            )
        case "take" if len(actions) == 1:
            return say("{name}, take the last tile.", name=name)
        case "take":
            return say("{name}, take a tile.", name=name)
        case "place":
            return _ask_place(say, view, name, len(actions))
        case _:
            return say("{name}, choose who takes a tile next.", name=name)


def _used_up(say: Speaker, view: State) -> str:
    left = rounds.open_piles(view)
    gone = [things.pile(say, pile) for pile in PILES if pile not in left]
    return capital(say.plural("{piles} is used up.", "{piles} are used up.", len(gone), piles=say.all_of(gone)))


def _ask_place(say: Speaker, view: State, name: str, choices: int) -> str:
    row = rounds.row_in_play(view)
    asked = say("{name}, place your tile in {row} of your island.", name=name, row=things.row(say, row))
    empty = len(COLUMNS) - sum(laid.row == row for laid in rounds.taker(view).island)
    return asked + " " + say("It must go in column 1, or touch one of your tiles.") if choices < empty else asked


def task(say: Speaker, view: State) -> str:
    """Return what the seat to move, or chance, is to do."""
    match view.phase:
        case "first_seat":
            return say("pick the first lookout")
        case "deal":
            assert view.pile
            return say("deal tile {number} from {pile}", number=len(view.slots) + 1, pile=things.pile(say, view.pile))
        case _:
            return say(VERBS[view.phase])  # a seat's phase is named after its action


def knows(say: Speaker, view: State) -> Iterator[str]:
    for slot in view.view.slots if view.view else ():
        face = things.tile_aside(say, slot.tile, view.options.tile_set)
        yield say("Tile {number}, {face}, lies face down.", number=slot.slot + 1, face=face)
