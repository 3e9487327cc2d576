"""The texts that say who is to do what, why a usual choice is missing, and what a seat knows."""

from collections.abc import Iterator, Sequence

from skerry.games.entdecker import jungle, sailing, stacks, starts
from skerry.games.entdecker.actions import Action, Draw, EndTurn, Land, Pass, Pick
from skerry.games.entdecker.state import Phase, State
from skerry.games.entdecker.tiles import PIECES
from skerry.games.entdecker.types import TILE_PRICES, UNIT_PRICES
from skerry.games.entdecker.words import things
from skerry.words import N_, Speaker

_SAILING: dict[type[Action], str] = {
    # Translators: these four are orders, which follow the player's name.
    Draw: N_("draw a hidden tile"),
    Pick: N_("pick an open tile"),
    Land: N_("land one unit"),
    EndTurn: N_("end your voyage"),
}
_TASKS: dict[Phase, str] = {
    "roll": N_("roll the die for income"),
    "choose_income": N_("choose an income"),
    "start": N_("start a voyage"),
    "buy": N_("buy tiles"),
    "sail": N_("sail on, land or stop"),
    "place": N_("lay a tile"),
    "natives": N_("answer the natives"),
    "score_island": N_("choose an island to score"),
    "send_scout": N_("send a scout to the jungle"),
}


def ask(say: Speaker, view: State, name: str, actions: Sequence[Action]) -> str:
    """Return the prompt for the seat to move."""
    match view.phase:
        case "sail":
            return " ".join(_sail(say, view, name, set(map(type, actions))))
        case "place":
            assert view.hand
            tile = things.tile(say, sailing.pattern_in_hand(view), view.hand.event)
            return say("{name}, lay your tile next to your ship. It is {tile}.", name=name, tile=tile)
        case "start":
            return _start(say, view, name, actions)
        case "buy":
            return " ".join(_buy(say, view, name))
        case "choose_income":
            return say("{name}, you rolled the wheel: choose your income. Every other player gets 1 more.", name=name)
        case "natives":
            asked = say(
                "{name}, natives will guide one of your scouts into the jungle for free: choose a path, or decline.",
                name=name,
            )
            return asked if view.player.supply.scout else f"{asked} {_no_scouts(say)}"
        case "score_island":
            return say("{name}, choose which island is scored next. Its scouts go to the jungle first.", name=name)
        case _:
            return say("{name}, the island is scored, so your scout moves on to the jungle: choose a path.", name=name)


def _start(say: Speaker, view: State, name: str, actions: Sequence[Action]) -> str:
    purse = things.gold(say, view.player.gold)
    if isinstance(actions[0], Pass):
        return say(
            "{name}, you must pass: with {gold}, you cannot pay for any start and one tile.", name=name, gold=purse
        )
    return say(
        "{name}, choose where your ship starts. You have {gold}, and must keep {price} for a tile.",
        name=name,
        gold=purse,
        price=starts.cheapest_tile(view),
    )


def _buy(say: Speaker, view: State, name: str) -> Iterator[str]:
    purse = view.player.gold
    yield say(
        "{name}, buy all the tiles for this voyage now. You have {gold}.", name=name, gold=things.gold(say, purse)
    )
    if not stacks.any_hidden(view):
        yield say("The hidden stacks are empty.")
    if purse < TILE_PRICES["open"]:
        yield say("An open tile costs {gold}, which is more than you have.", gold=things.gold(say, TILE_PRICES["open"]))


def _sail(say: Speaker, view: State, name: str, offered: set[type[Action]]) -> Iterator[str]:
    ship, purse = view.ship, things.gold(say, view.player.gold)
    choices = say.one_of([say(choice) for kind, choice in _SAILING.items() if kind in offered])
    yield say("{name}, {choices}.", name=name, choices=choices)
    if not ship.paid:
        yield say("You have {gold}, and have taken every tile that you paid for.", gold=purse)
    elif Draw in offered or Pick in offered:
        yield say.plural(
            "You have {gold}, and {n} paid tile to take.",
            "You have {gold}, and {n} paid tiles to take.",
            ship.paid,
            gold=purse,
        )
    else:
        yield say("The hidden stacks are empty.") if sailing.targets(view) else dead_end(say)
        yield say("You have {gold}.", gold=purse)
    if EndTurn not in offered:
        yield say("You must take one tile before you may stop.")
    if Land in offered and not view.player.supply.scout:
        yield _no_scouts(say)
    if Land not in offered and ship.drawn:
        yield _no_landing(say, view)


def dead_end(say: Speaker) -> str:
    return say("The ship is in a dead end: none of its sea edges leads to an empty cell.")


def _no_scouts(say: Speaker) -> str:
    return say("You have no scout in your supply, so you would take one back from the map or the jungle.")


def _no_landing(say: Speaker, view: State) -> str:
    tile = view.board.tile_at(view.ship.x, view.ship.y) if view.ship.laid else None
    if not tile:
        return say("You can land only on a tile that you laid this turn.")
    if not PIECES[tile.edges]:
        return say("There is nowhere to land: the ship's tile is all sea.")
    if view.player.gold < min(UNIT_PRICES.values()):
        return say("Landing costs at least {gold}.", gold=things.gold(say, min(UNIT_PRICES.values())))
    return say("You have no unit that you could land.")


def task(say: Speaker, view: State) -> str:
    """Say what the seat to move, or chance, is to do. Chance's tasks are tried in the order of `play.outcomes`."""
    if view.phase == "first_seat":
        return say("pick who plays first")
    if view.phase == "reveal":
        return say("turn up the tile that was drawn")
    if path := jungle.hut_to_stock(view):
        return say("put a token in hut {number}", number=path.path + 1)
    if stack := stacks.undecided_top(view):
        return say("show the back of the top tile of stack {number}", number=stack.stack + 1)
    return say(_TASKS[view.phase])


def knows(say: Speaker, view: State) -> Iterator[str]:
    for hut in view.view.huts if view.view else ():
        yield say("Hut {number} holds {points}.", number=hut.path + 1, points=say.points(hut.value))
