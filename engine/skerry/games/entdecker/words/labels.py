"""The label of each action, with a note on its consequences. Starts and units have modules of their own."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import cast

from skerry.games.entdecker import actions as act
from skerry.games.entdecker import jungle, sailing, stacks
from skerry.games.entdecker.actions import Action
from skerry.games.entdecker.board import Tile
from skerry.games.entdecker.state import Misfit, State
from skerry.games.entdecker.tiles import ROTATIONS, SIDES, Pattern
from skerry.games.entdecker.types import CELLS, TILE_PRICES, UNIT_PRICES, Source
from skerry.games.entdecker.words import start_labels, things, unit_labels
from skerry.words import Label, Speaker, capital


def labels(say: Speaker, view: State, actions: Sequence[Action]) -> list[Label]:
    match actions[0]:
        case act.Start():
            return start_labels.labels(say, cast(Sequence[act.Start], actions))
        case act.Buy():
            return _purchases(say.unnamed, view, cast(Sequence[act.Buy], actions))
        case act.Place():
            return _placements(say.unnamed, view, cast(Sequence[act.Place], actions))
    landings = iter(unit_labels.landings(say.unnamed, view, [action for action in actions if type(action) is act.Land]))
    return [next(landings) if type(action) is act.Land else _label(say, view, action) for action in actions]


def _label(say: Speaker, view: State, action: Action) -> Label:
    match action:
        case act.Draw(stack):
            return _draw(say.unnamed, stack, bool(view.stacks[stack].marked), view.options.misfit)
        case act.Pick(pattern):
            return _pick(say.unnamed, pattern)
        case act.EndTurn():
            return Label(say("End the voyage without landing"), "stop", things.unused_tiles(say, view.ship.paid))
        case act.SendScout():
            return unit_labels.send_scout(say, view, action)
        case act.Decline():
            return Label(say("Send no scout"), "decline", say("Your voyage goes on either way."))
        case act.ScoreIsland():
            return unit_labels.score_island(say, view, action)
        case act.ChooseIncome(gold):
            text = say("Take {gold}", gold=things.gold(say, gold))
            return Label(text, f"income {gold}", things.others_get(say, gold), caption=str(gold))
        case act.Pass():
            return Label(say("Pass"), "pass", say("Your turn ends."))
    return _outcome(say, view, action)


def _purchases(say: Speaker, view: State, actions: Sequence[act.Buy]) -> list[Label]:
    """Label purchases, with a warning where the rules sell more tiles than the map or the hidden stacks can use."""
    room, hidden = CELLS - len(view.board.items), stacks.total(view.hidden) + stacks.total(view.discards)
    spare = view.player.gold - min(UNIT_PRICES.values())
    listed = []
    for action in actions:
        source, count, shortage = action.source, action.count, None
        if count > room:
            shortage = say.plural("The map has only {n} empty cell.", "The map has only {n} empty cells.", room)
        elif source == "hidden" and count > hidden:
            shortage = say.plural("Only {n} hidden tile is left.", "Only {n} hidden tiles are left.", hidden)
        listed.append(_buy(say, source, count, view.options.misfit, shortage, count * TILE_PRICES[source] <= spare))
    return listed


@lru_cache(maxsize=2048)
def _buy(say: Speaker, source: Source, count: int, misfit: Misfit, shortage: str | None, can_land: bool) -> Label:
    each, price = things.gold(say, TILE_PRICES[source]), count * TILE_PRICES[source]
    if source == "hidden":
        group = say("Hidden tiles, at {gold} each", gold=each)
        notes = [say("You draw each tile blind."), _misfit(say, misfit)]
    else:
        group, notes = say("Open tiles, at {gold} each", gold=each), [say("You choose each tile, so it always fits.")]
    if count > 1:
        notes.append(say("Unused tiles are not refunded."))
    if shortage:
        notes.append(shortage)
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
        events = say(
            "A “?” hides a gold mine (you get {gold}), natives (you may send a scout to the jungle for free), pirates "
            "(you lose half your gold) or a storm (the voyage ends).",
            gold=things.gold(say, sailing.GOLD_MINE),
        )
        note = f"{events} {note}"
    else:
        text = say("Draw from stack {number}", number=number)
    return Label(
        text, f"draw {number}", note, say("Draw a tile that you paid for"), f"{number}{' ?' if marked else ''}"
    )


@lru_cache(maxsize=64)
def _pick(say: Speaker, pattern: Pattern) -> Label:
    text = say("Pick {tile}", tile=things.tile(say, pattern))
    land = ROTATIONS[pattern][0].count("L")
    if pattern == "strait":
        note = say("It has land on {n} opposite edges, with sea between them.", n=land)
    elif land:
        note = say.plural("It has land on {n} edge.", "It has land on {n} neighbouring edges.", land)
    else:
        note = say("It has no land, so you cannot land on it.")
    return Label(
        text, f"pick {pattern}", note, say("Pick a tile that you paid for"), capital(things.pattern(say, pattern))
    )


def _placements(say: Speaker, view: State, actions: Sequence[act.Place]) -> list[Label]:
    waiting = len(view.board.filled().waiting_islands())
    return [_lay(say, action, " ".join(_after_laying(say, view, action, waiting)) or None) for action in actions]


@lru_cache(maxsize=4096)
def _lay(say: Speaker, action: act.Place, note: str | None) -> Label:
    """Label a placement. Its command and caption name the land edges by their initials."""
    cell = things.cell(action.x, action.y)
    land = [side for side, edge in zip(SIDES, action.edges, strict=True) if edge == "L"]
    text = say("Lay the tile at {cell}: {edges}", cell=cell, edges=things.edges(say, action.edges))
    command = f"lay {cell.lower()} {''.join(side[0] for side in land)}".rstrip()
    caption = " ".join(things.initial(say, side) for side in land) or capital(things.pattern(say, "sea"))
    return Label(text, command, note, say("Lay the tile at {cell}", cell=cell), caption)


def _after_laying(say: Speaker, view: State, action: act.Place, waiting: int) -> Iterator[str]:
    """Say what follows from a placement. `waiting` is how many islands would be scored without it."""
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
        yield things.unused_tiles(say, view.ship.paid) or ""
    board = board.filled()
    if finished := len(board.waiting_islands()) - waiting:
        yield say.plural(
            "This finishes an island with units on it, which is scored when the voyage ends.",
            "This finishes {n} islands with units on them, which are scored when the voyage ends.",
            finished,
        )
    if board.is_full():
        yield say("This completes the map, so the game ends with this turn.")


def _outcome(say: Speaker, view: State, action: Action) -> Label:
    match action:
        case act.Reveal(pattern, event):
            command = f"reveal {pattern} {(event or '').replace('_', ' ')}".rstrip()
            return Label(say("Turn up {tile}", tile=things.tile(say, pattern, event)), command)
        case act.Uncover(stack, True):
            return Label(say("The top tile of stack {number} shows “?”", number=stack + 1), "back marked")
        case act.Uncover(stack, False):
            return Label(say("The top tile of stack {number} has a plain back", number=stack + 1), "back plain")
        case act.StockHut(value):
            path = jungle.hut_to_stock(view)
            assert path
            text = say("Hut {number} gets a token worth {points}", number=path.path + 1, points=say.points(value))
            return Label(text, f"token {value}")
        case act.Roll(gold):
            return Label(say("The die shows {number}", number=gold), f"roll {gold}", things.others_get(say, gold))
        case _:
            return Label(say("The die shows the wheel"), "roll wheel", say("The player chooses the income."))
