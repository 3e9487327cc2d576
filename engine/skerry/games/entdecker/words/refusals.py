"""The sentence of each refusal in Entdecker."""

from skerry.errors import Refusal
from skerry.games.entdecker.refusals import Code
from skerry.games.entdecker.words import prompts, things
from skerry.words import N_, Speaker

VERBS = {
    "choose_income": N_("choose an income"),
    "start": N_("start a voyage"),
    "pass": N_("pass"),
    "buy": N_("buy tiles"),
    "draw": N_("draw a tile"),
    "pick": N_("pick a tile"),
    "place": N_("lay a tile"),
    "land": N_("land a unit"),
    "end_turn": N_("end the voyage"),
    "send_scout": N_("send a scout to the jungle"),
    "decline": N_("decline the natives' offer"),
    "score_island": N_("choose an island to score"),
}
_EXPENSES = {
    "start": N_("That start and one tile cost {price}, and you have {gold}."),
    "tiles": N_("That purchase costs {price}, and you have {gold}."),
    "scout": N_("A scout costs {price}, and you have {gold}."),
    "fort": N_("A fort costs {price}, and you have {gold}."),
    "settlement": N_("A settlement costs {price}, and you have {gold}."),
}
_CAUSES = {
    "not_laid": N_("You can land only on a tile that you laid this turn."),
    "all_sea": N_("There is nowhere to land: the ship's tile is all sea."),
    "north": N_("The north edge of the ship's tile is sea."),
    "east": N_("The east edge of the ship's tile is sea."),
    "south": N_("The south edge of the ship's tile is sea."),
    "west": N_("The west edge of the ship's tile is sea."),
    "not_needed": N_("There is no need to take a scout back for this."),
    "missing": N_("You have no scout in your supply. Choose one to take back from the map or the jungle."),
    "both": N_("Take back one scout only: from the map, or from the jungle."),
    "not_yours": N_("No scout of yours stands there."),
}


def detail(say: Speaker, refusal: Refusal) -> str:
    facts = refusal.facts
    place = things.place(say, facts["x"], facts["y"]) if "x" in facts else None
    assert isinstance(refusal.reason, Code)
    match refusal.reason:
        case Code.NOT_A_START:
            return say(
                "A voyage cannot start from {place}. It starts on the rim beside an empty cell, "
                "or on a tile with a sea edge that faces an empty cell.",
                place=place,
            )
        case Code.NO_ROUTE:
            return say("No sea route leads from the rim to {cell}.", cell=place)
        case Code.NO_SUCH_PAYMENT:
            payments = say.one_of([things.payment(say, fee, tolls) for fee, tolls in facts["offered"]])
            return say(
                "That is not the price of a start from {place}. It costs {payments}.", place=place, payments=payments
            )
        case Code.NOT_ENOUGH_GOLD:
            return say(
                _EXPENSES[facts["what"]], price=things.gold(say, facts["price"]), gold=things.gold(say, facts["gold"])
            )
        case Code.MUST_SAIL:
            return say("You can afford to start a voyage, so you may not pass.")
        case Code.WRONG_SOURCE:
            if facts["source"] == "hidden":
                return say("You paid for hidden tiles this turn, so you cannot pick an open one.")
            return say("You paid for open tiles this turn, so you cannot draw a hidden one.")
        case Code.NO_TILES_LEFT:
            return say("You have taken every tile that you paid for.")
        case Code.DEAD_END:
            return prompts.dead_end(say)
        case Code.STACK_EMPTY:
            if "stack" in facts:
                return say("Stack {number} is empty.", number=say.number(facts["stack"]))
            return say("The hidden stacks are empty.")
        case Code.DOES_NOT_FIT:
            tile = things.tile(say, facts["pattern"])
            return say("There is no way to fit {tile} next to the ship, however it is turned.", tile=tile)
        case Code.CELL_OCCUPIED:
            return say("{cell} already holds a tile.", cell=place)
        case Code.NOT_NEXT_TO_SHIP:
            return say("None of the ship's sea edges leads to {cell}.", cell=place)
        case Code.WRONG_TILE:
            tile, edges = things.tile(say, facts["pattern"]), things.edges(say, facts["edges"])
            return say("Your tile is {tile}, which cannot be turned this way: {edges}.", tile=tile, edges=edges)
        case Code.EDGE_MISMATCH:
            side = things.side(say, facts["side"])
            return say(
                "Turned that way, the tile would bring land and sea together on the {side} edge of {cell}.",
                side=side,
                cell=place,
            )
        case Code.MUST_DRAW_FIRST:
            return say("You must take one tile before you may stop.")
        case Code.NO_LAND_HERE | Code.BAD_RECALL:
            return say(_CAUSES[facts["why"]])
        case Code.SIDE_REQUIRED:
            return say("A strait has two shores. Choose the one to land on.")
        case Code.NO_UNIT_LEFT:
            return say("You have no {unit} left in your supply.", unit=things.unit(say, facts["unit"]))
        case Code.PATH_FULL:
            return say("Jungle path {number} has no free space.", number=say.number(facts["path"]))
        case Code.NO_SUCH_ISLAND:
            side = things.side(say, facts["side"])
            return say(
                "The {side} edge of {cell} is not part of an island that waits to be scored.", side=side, cell=place
            )
