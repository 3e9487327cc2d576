"""The sentence of each refusal in 1001 Islands."""

from skerry.errors import Refusal
from skerry.games.islands.refusals import Code
from skerry.games.islands.types import ROUNDS_PER_PILE
from skerry.games.islands.words import things
from skerry.words import N_, Speaker, capital

VERBS = {
    "choose_pile": N_("choose a pile"),
    "hide": N_("keep a tile face down"),
    "take": N_("take a tile"),
    "place": N_("place a tile"),
    "nominate": N_("choose who takes next"),
}


def detail(say: Speaker, refusal: Refusal) -> str:
    facts = refusal.facts
    assert isinstance(refusal.reason, Code)
    match refusal.reason:
        case Code.PILE_EXHAUSTED:
            pile = things.pile(say, facts["pile"])
            return capital(
                say("{pile} has been chosen {times} times, and is used up.", pile=pile, times=ROUNDS_PER_PILE)
            )
        case Code.SLOT_EMPTY:
            return say("There is no tile {number} on the table.", number=say.number(facts["slot"]))
        case Code.CELL_OCCUPIED:
            row = things.row(say, facts["row"])
            return say("Column {number} of {row} already holds a tile.", number=say.number(facts["column"]), row=row)
        case Code.NOT_ADJACENT:
            return say(
                "A tile must go in column {first} or touch another, and column {number} of {row} touches none.",
                first=say.number(0),
                number=say.number(facts["column"]),
                row=things.row(say, facts["row"]),
            )
        case Code.NO_SUCH_SEAT:
            return say("This game has no player {number}.", number=say.number(facts["seat"]))
        case Code.ALREADY_SERVED:
            return say("{name} has already taken a tile this round.", name=say.name(facts["seat"]))
