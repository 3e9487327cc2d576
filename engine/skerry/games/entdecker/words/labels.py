"""Each action in words, with its price and a note of what follows. Starts and units have files of their own."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import cast

from skerry.games.entdecker import jungle, sailing
from skerry.games.entdecker.actions import (
    Action,
    Buy,
    ChooseIncome,
    Decline,
    Draw,
    EndTurn,
    Land,
    Pass,
    Pick,
    Place,
    Reveal,
    Roll,
    ScoreIsland,
    SendScout,
    Start,
    StockHut,
    Uncover,
)
from skerry.games.entdecker.board import Tile
from skerry.games.entdecker.state import Misfit, State
from skerry.games.entdecker.tiles import ROTATIONS, SIDES, Pattern
from skerry.games.entdecker.types import TILE_PRICES, UNIT_PRICES, Source
from skerry.games.entdecker.words import start_labels, things, unit_labels
from skerry.words import Label, Speaker
from skerry.words.speaker import capital


def labels(say: Speaker, view: State, actions: Sequence[Action]) -> list[Label]:
    if isinstance(actions[0], Start):
        return start_labels.labels(say, cast(Sequence[Start], actions))
    return [_label(say, view, action) for action in actions]


def _label(say: Speaker, view: State, action: Action) -> Label:
    match action:
        case Buy(source, count):
            can_land = view.player.gold - count * TILE_PRICES[source] >= min(UNIT_PRICES.values())
            return _buy(say.unnamed, source, count, view.options.misfit, can_land)
        case Draw(stack):
            return _draw(say.unnamed, stack, bool(view.stacks[stack].marked), view.options.misfit)
        case Pick(pattern):
            return _pick(say.unnamed, pattern)
        case Place():
            return _place(say, view, action)
        case Land():
            return unit_labels.land(say, view, action)
        case EndTurn():
            return Label(say("End the voyage without landing"), "stop", things.unused(say, view.ship.paid))
        case SendScout():
            return unit_labels.send_scout(say, view, action)
        case Decline():
            return Label(say("Send no scout"), "decline", say("Your voyage goes on either way."))
        case ScoreIsland():
            return unit_labels.score_island(say, view, action)
        case ChooseIncome(gold):
            text = say("Take {gold}", gold=things.gold(say, gold))
            return Label(text, f"income {gold}", things.others_get(say, gold), caption=str(gold))
        case Pass():
            return Label(say("Pass"), "pass", say("Your turn ends."))
    return _outcome(say, view, action)


@lru_cache(maxsize=1024)
def _buy(say: Speaker, source: Source, count: int, misfit: Misfit, can_land: bool) -> Label:
    each, price = things.gold(say, TILE_PRICES[source]), count * TILE_PRICES[source]
    if source == "hidden":
        group, notes = say("Hidden tiles, at {gold} each", gold=each), [_misfit(say, misfit)]
    else:
        group, notes = say("Open tiles, at {gold} each", gold=each), [say("You choose each tile, so it always fits.")]
    if count > 1:
        notes.append(say("Unused tiles are not refunded."))
    if not can_land:
        notes.append(say("This leaves you no gold to land with."))
    text = say("Buy {tiles} for {gold}", tiles=things.tiles(say, source, count), gold=things.gold(say, price))
    return Label(text, f"buy {count} {source}", " ".join(notes), group, str(count), price)


def _misfit(say: Speaker, misfit: Misfit) -> str:
    if misfit == "ends_turn":
        return say("A hidden tile that does not fit ends the voyage, with no landing.")
    return say("A hidden tile that does not fit is lost.")


@lru_cache(maxsize=256)
def _draw(say: Speaker, stack: int, marked: bool, misfit: Misfit) -> Label:
    number, note = stack + 1, _misfit(say, misfit)
    if marked:
        text = say("Draw from stack {number}, whose top tile shows “?”", number=number)
        note = f"{say('A “?” hides a gold mine, natives, pirates or a storm.')} {note}"
    else:
        text = say("Draw from stack {number}", number=number)
    return Label(
        text, f"draw {number}", note, say("Draw a tile that you paid for"), f"{number}{' ?' if marked else ''}"
    )


@lru_cache(maxsize=64)
def _pick(say: Speaker, pattern: Pattern) -> Label:
    text = say("Pick {tile}", tile=things.tile(say, pattern))
    if pattern == "strait":
        note = say("It has land on two opposite edges, with sea between them.")
    elif land := ROTATIONS[pattern][0].count("L"):
        note = say.plural("It has land on {n} edge.", "It has land on {n} neighbouring edges.", land)
    else:
        note = say("It has no land, so you cannot land on it.")
    return Label(
        text, f"pick {pattern}", note, say("Pick a tile that you paid for"), capital(things.pattern(say, pattern))
    )


def _place(say: Speaker, view: State, action: Place) -> Label:
    note = " ".join(_after_laying(say, view, action)) or None
    return _lay(say.unnamed, action, note)


@lru_cache(maxsize=4096)
def _lay(say: Speaker, action: Place, note: str | None) -> Label:
    """The command and the caption name the land edges by their initials."""
    cell = things.cell(action.x, action.y)
    land = [side for side, edge in zip(SIDES, action.edges, strict=True) if edge == "L"]
    text = say("Lay the tile at {cell}: {edges}", cell=cell, edges=things.edges(say, action.edges))
    command = f"lay {cell.lower()} {''.join(side[0] for side in land)}".rstrip()
    caption = " ".join(things.initial(say, side) for side in land) or capital(things.pattern(say, "sea"))
    return Label(text, command, note, say("Lay the tile at {cell}", cell=cell), caption)


def _after_laying(say: Speaker, view: State, action: Place) -> Iterator[str]:
    assert view.hand
    event = view.hand.event
    if event == "storm":
        yield say("The storm then ends the voyage, with no landing.")
    elif event == "pirates":
        yield say("The pirates then take half your gold, rounded down.")
    elif event == "gold_mine":
        yield say("The mine then gives you {gold}.", gold=things.gold(say, sailing.GOLD_MINE))
    elif event == "natives":
        yield say("You may then send a scout to the jungle for free.")
    board = view.board.with_tile(Tile(action.x, action.y, action.edges))
    if view.ship.paid and event != "storm" and not board.targets(action.x, action.y):
        yield say("This is a dead end, so the ship can sail no further.")
        yield things.unused(say, view.ship.paid) or ""
    if "L" in action.edges and any(
        island.includes(action.x, action.y, side) for island in board.waiting_islands() for side in SIDES
    ):
        yield say("This finishes an island with units on it, which is scored when the voyage ends.")


def _outcome(say: Speaker, view: State, action: Action) -> Label:
    match action:
        case Reveal(pattern, event):
            command = f"reveal {pattern} {(event or '').replace('_', ' ')}".rstrip()
            return Label(say("The tile is {tile}", tile=things.tile(say, pattern, event)), command)
        case Uncover(stack, True):
            return Label(say("The top tile of stack {number} shows “?”", number=stack + 1), "back marked")
        case Uncover(stack, False):
            return Label(say("The top tile of stack {number} has a plain back", number=stack + 1), "back plain")
        case StockHut(value):
            path = jungle.hut_to_stock(view)
            assert path
            text = say("Hut {number} gets a token worth {points}", number=path.path + 1, points=say.points(value))
            return Label(text, f"token {value}")
        case Roll(gold):
            return Label(say("The die shows {number}", number=gold), f"roll {gold}", things.others_get(say, gold))
        case _:
            return Label(say("The die shows the wheel"), "roll wheel", say("The player chooses the income."))
