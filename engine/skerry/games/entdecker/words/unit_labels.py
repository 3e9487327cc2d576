"""The labels for landing, sending a scout to the jungle, and choosing an island to score."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from skerry.games.entdecker import jungle, scoring
from skerry.games.entdecker.actions import Land, ScoreIsland, SendScout
from skerry.games.entdecker.board import Unit
from skerry.games.entdecker.events import HutSeen
from skerry.games.entdecker.state import State
from skerry.games.entdecker.tiles import PIECES
from skerry.games.entdecker.types import BAG, TOLL, UNIT_PRICES, UnitKind
from skerry.games.entdecker.words import scores, things
from skerry.state import Events
from skerry.words import Label, Speaker, capital


def landings(say: Speaker, view: State, actions: Sequence[Land]) -> list[Label]:
    """Label landings. Each note says what the island is worth, and what the player would score there."""
    if not actions:
        return []
    ship, seat, board = view.ship, view.player.seat, view.board.filled()
    islands = {side: board.island_at(ship.x, ship.y, side) for side in {action.side for action in actions} if side}
    finished = {side: not board.open_ends(island) for side, island in islands.items()}
    listed = []
    for action in actions:
        assert action.side
        island = islands[action.side]
        units = [unit for cell, unit in island.units if cell != action.from_tile]
        value = scoring.island_value(island)
        points = scoring.island_points(value, [*units, Unit(seat, action.unit, action.side)])[seat]
        note = _landing_note(say, action.unit, ship.paid, finished[action.side], value, points)
        listed.append(_land(say, action, len(islands) > 1, note))
    return listed


@lru_cache(maxsize=4096)
def _land(say: Speaker, action: Land, two_shores: bool, note: str) -> Label:
    assert action.side
    kind, price = action.unit, UNIT_PRICES[action.unit]
    unit, gold = things.a_unit(say, kind), things.gold(say, price)
    if two_shores:
        side, command = things.side(say, action.side), f"land {kind} {action.side}"
        text = say("Land {unit} on the {side} shore for {gold}", unit=unit, side=side, gold=gold)
        group = say("Land on the {side} shore, and end the voyage", side=side)
    else:
        text, command = say("Land {unit} for {gold}", unit=unit, gold=gold), f"land {kind}"
        group = say("Land, and end the voyage")
    caption = capital(things.unit(say, kind))
    if origin := things.recall_origin(say, action.from_tile, action.from_path):
        text, caption = _taking_back(say, text, origin), f"{caption} {origin}"
    return Label(text, command + _origin_command(action), note, group, caption, price)


@lru_cache(maxsize=2048)
def _landing_note(say: Speaker, kind: UnitKind, paid: int, finished: bool, value: int, points: int) -> str:
    facts = {"value": say.points(value), "points": points}
    if finished:
        worth = say("The island is finished and worth {value}: you score {points} at once.", **facts)
    else:
        worth = say("The island scores once it is finished: it is worth {value} so far, {points} for you.", **facts)
    notes = [say("Landing ends the voyage."), things.unused_tiles(say, paid), worth, *_unit_notes(say, kind, finished)]
    return " ".join(filter(None, notes))


def _unit_notes(say: Speaker, kind: UnitKind, finished: bool) -> Iterator[str]:
    if kind == "scout":
        yield say("The scout then goes to the jungle, to compete for a hut's token.")
        return
    if kind == "fort":
        yield say("For the island's points, a fort outranks any number of scouts.")
    else:
        yield say("For the island's points, a settlement outranks any number of forts and scouts.")
    if not finished:
        toll = things.gold(say, TOLL)
        yield say("While it stands, rivals pay you {gold} whenever their way in from the rim passes it.", gold=toll)


def _taking_back(say: Speaker, text: str, origin: str) -> str:
    return say("{action}, taking one of yours back {origin}", action=text, origin=origin)


def _origin_command(action: Land | SendScout) -> str:
    if action.from_path:
        return f" from path {action.from_path.path + 1} space {action.from_path.space + 1}"
    return f" from {things.cell(action.from_tile.x, action.from_tile.y).lower()}" if action.from_tile else ""


def send_scout(say: Speaker, view: State, action: SendScout) -> Label:
    number = action.path + 1
    text, group = say("Send a scout to path {number}", number=number), say("Send a scout to a jungle path")
    if origin := things.recall_origin(say, action.from_tile, action.from_path):
        text, group = _taking_back(say, text, origin), _taking_back(say, group, origin)
    note = " ".join(_path_notes(say, view, action))
    return Label(text, f"send {number}{_origin_command(action)}", note, group, str(number))


def _path_notes(say: Speaker, view: State, action: SendScout) -> Iterator[str]:
    """Say who would lead on the path, and what the player knows of its token or would learn."""
    seat = view.scouts_to_send[0] if view.scouts_to_send else view.player.seat
    events: Events = []
    after = jungle.enter(jungle.leave(view, action.from_path) if action.from_path else view, seat, action.path, events)
    path = after.paths[action.path]
    leader = jungle.leader(path)
    assert leader is not None and view.view
    if leader == seat:
        yield say("You would lead on this path, whose leader wins the hut's token at the end.")
    else:
        yield say(
            "{name} would lead on this path, whose leader wins the hut's token at the end.", name=say.name(leader)
        )
    if known := [hut.value for hut in view.view.huts if hut.path == action.path]:
        yield say("You have seen that it is worth {points}.", points=say.points(known[0]))
        return
    yield say("A token is worth {values} points.", values=say.one_of(map(str, BAG)))
    if not path.stocked or isinstance(events[-1], HutSeen):
        yield say("You get to see this one.")


def score_island(say: Speaker, view: State, action: ScoreIsland) -> Label:
    """Label the choice of an island. A strait can be the first tile of two, so there the shore is named too."""
    island, cell = view.board.island_at(action.x, action.y, action.side), things.cell(action.x, action.y)
    tile, value = view.board.tile_at(action.x, action.y), scoring.island_value(island)
    assert tile
    if len(PIECES[tile.edges]) > 1:
        side, command = things.side(say, action.side), f"score {cell.lower()} {action.side}"
        text = say(
            "Score the island on the {side} shore of {cell}, worth {points}",
            side=side,
            cell=cell,
            points=say.points(value),
        )
        caption = f"{cell} {things.initial(say, action.side)}"
    else:
        text = say("Score the island at {cell}, worth {points}", cell=cell, points=say.points(value))
        command, caption = f"score {cell.lower()}", cell
    units = [unit for _, unit in island.units]
    note = scores.shares(say, scoring.island_points(value, units), [(unit.seat, unit.kind) for unit in units])
    return Label(text, command, note, caption=caption)
