"""Each event as a line of a log."""

from collections.abc import Iterator

from skerry.games.entdecker import events as ev
from skerry.games.entdecker.sailing import GOLD_MINE
from skerry.games.entdecker.state import State
from skerry.games.entdecker.tiles import PATTERN_OF, Event
from skerry.games.entdecker.types import TILE_PRICES, UNIT_PRICES
from skerry.games.entdecker.words import scores, things
from skerry.values import Tagged
from skerry.words import Speaker


def text(say: Speaker, view: State, event: Tagged, later: Iterator[Tagged]) -> str | None:
    """Return an event's line, or None for book-keeping and for what another line already says."""
    return _gold(say, event) or _voyage(say, event, later) or _units(say, view, event, later)


def _gold(say: Speaker, event: Tagged) -> str | None:
    match event:
        case ev.GoldMoved(gold, "fee", int(seat)):
            return say("{name} pays a fee of {gold}.", name=say.name(seat), gold=things.gold(say, gold))
        case ev.GoldMoved(gold, "toll", int(seat), int(owner)):
            toll = things.gold(say, gold)
            return say("{name} pays {owner} a toll of {gold}.", name=say.name(seat), owner=say.name(owner), gold=toll)
        case ev.TilesBought(seat, source, count):
            tiles, price = things.tiles(say, source, count), things.gold(say, count * TILE_PRICES[source])
            return say("{name} buys {tiles} for {gold}.", name=say.name(seat), tiles=tiles, gold=price)
        case ev.IncomeRolled(seat, gold):
            income = things.gold(say, gold)
            rolled = say("Short of gold, {name} rolls for income: {gold}.", name=say.name(seat), gold=income)
            return f"{rolled} {things.others_get(say, gold)}"
        case ev.WheelRolled(seat):
            return say(
                "Short of gold, {name} rolls for income: the wheel, which is a free choice.", name=say.name(seat)
            )
        case ev.IncomeChosen(seat, gold):
            chosen = say("{name} chooses {gold}.", name=say.name(seat), gold=things.gold(say, gold))
            return f"{chosen} {things.others_get(say, gold)}"
    return None


def _voyage(say: Speaker, event: Tagged, later: Iterator[Tagged]) -> str | None:
    match event:
        case ev.TurnStarted(seat):
            return say("{name}'s turn", name=say.name(seat))
        case ev.VoyageStarted(seat, x, y):
            return say("{name} sets sail from {place}.", name=say.name(seat), place=things.place(say, x, y))
        case ev.TileDrawn(seat, stack):
            return say("{name} draws from stack {number}.", name=say.name(seat), number=stack + 1)
        case ev.TileRevealed(_, pattern, marked_with):
            return say("It is {tile}.", tile=things.tile(say, pattern, marked_with))
        case ev.TilePicked(seat, pattern):
            return say("{name} picks {tile}.", name=say.name(seat), tile=things.tile(say, pattern))
        case ev.TilePlaced(seat, x, y, edges):
            cell, turned = things.cell(x, y), things.edges(say, edges)
            return say("{name} lays the tile at {cell}: {edges}.", name=say.name(seat), cell=cell, edges=turned)
        case ev.TileDiscarded():
            return say("The tile does not fit next to the ship, and is discarded.")
        case ev.EventTriggered(seat, marked_with):
            return _triggered(say, say.name(seat), marked_with, later)
        case ev.VoyageEnded(seat, "stopped"):
            return say("{name} ends the voyage without landing.", name=say.name(seat))
        case ev.VoyageEnded(seat, "misfit" | "storm"):
            return say("That ends {name}'s voyage, with no landing.", name=say.name(seat))
        case ev.CellFilled(x, y, edges):
            filler = things.tile(say, PATTERN_OF[edges])
            return say("{cell} is closed in, so it is filled with {tile}.", cell=things.cell(x, y), tile=filler)
        case ev.StacksDealt("discards"):
            return say("The hidden stacks are empty, so the discards are shuffled into new ones.")
        case ev.StacksDealt():
            return say("A tile was needed from the hidden stacks, so they are shuffled again.")
        case ev.TurnPassed(seat):
            return say("{name} cannot pay for a voyage, and passes.", name=say.name(seat))
    return None


def _triggered(say: Speaker, name: str, event: Event, later: Iterator[Tagged]) -> str:
    match event:
        case "gold_mine":
            return say("{name} finds a gold mine, and gets {gold}.", name=name, gold=things.gold(say, GOLD_MINE))
        case "natives":
            return say("{name} meets natives, who offer to guide a scout into the jungle.", name=name)
        case "storm":
            return say("{name} sails into a storm.", name=name)
        case "pirates":
            loss = next(later, None)
            if isinstance(loss, ev.GoldMoved) and loss.reason == "pirates":
                return say("Pirates take half of {name}'s purse: {gold}.", name=name, gold=things.gold(say, loss.gold))
            return say("Pirates attack, but {name} has too little gold to lose any.", name=name)


def _units(say: Speaker, view: State, event: Tagged, later: Iterator[Tagged]) -> str | None:
    match event:
        case ev.UnitLanded(seat, kind, x, y):
            return say(
                "{name} lands {unit} at {cell} for {gold}, which ends the voyage.",
                name=say.name(seat),
                unit=things.a_unit(say, kind),
                cell=things.cell(x, y),
                gold=things.gold(say, UNIT_PRICES[kind]),
            )
        case ev.IslandScored():
            units = []
            while isinstance(lifted := next(later, None), ev.UnitLifted):
                units.append((lifted.seat, lifted.unit))
            return scores.island_scored(say, event, units)
        case ev.ScoutSent(seat, path, space):
            return say(
                "{name} sends a scout to path {path}, space {space}.",
                name=say.name(seat),
                path=path + 1,
                space=space + 1,
            )
        case ev.HutStocked(path):
            return say("A token is put face down in hut {number}.", number=path + 1)
        case ev.HutSeen(seat, path):
            return say("{name} looks at the token in hut {number}.", name=say.name(seat), number=path + 1)
        case ev.ScoutRecalled(seat, from_tile, from_path):
            origin = things.recall_origin(say, from_tile, from_path)
            return say(
                "With no scout left in the supply, {name} takes one back {origin}.", name=say.name(seat), origin=origin
            )
        case ev.NativesDeclined(seat):
            return say("{name} sends no scout.", name=say.name(seat))
        case ev.HutOpened():
            return scores.hut_opened(say, view, event)
    return None
