"""The labels of what puts units to work: landing, sending a scout to the jungle, and scoring an island."""

from collections.abc import Iterator
from functools import lru_cache

from skerry.games.entdecker import jungle, scoring
from skerry.games.entdecker.actions import Land, ScoreIsland, SendScout
from skerry.games.entdecker.events import HutSeen
from skerry.games.entdecker.state import State
from skerry.games.entdecker.tiles import PIECES
from skerry.games.entdecker.types import TOLL, UNIT_PRICES, UnitKind
from skerry.games.entdecker.words import scores, things
from skerry.state import Events
from skerry.words import Label, Speaker
from skerry.words.speaker import capital


def land(say: Speaker, view: State, action: Land) -> Label:
    tile = view.board.tile_at(view.ship.x, view.ship.y)
    assert tile
    return _land(say.unnamed, action, len(PIECES[tile.edges]) > 1, view.ship.paid)


@lru_cache(maxsize=2048)
def _land(say: Speaker, action: Land, two_shores: bool, paid: int) -> Label:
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
    if origin := things.origin(say, action.from_tile, action.from_path):
        text, caption = _taking_back(say, text, origin), f"{caption} {origin}"
    note = " ".join(filter(None, [say("Landing ends the voyage."), things.unused(say, paid), _purpose(say, kind)]))
    return Label(text, command + _origin_command(action), note, group, caption, price)


def _purpose(say: Speaker, kind: UnitKind) -> str:
    if kind == "scout":
        return say("A scout shares in the island's points once it is finished, and then goes to the jungle.")
    if kind == "fort":
        rank = say("For the island's points, a fort outranks any number of scouts.")
    else:
        rank = say("For the island's points, a settlement outranks any number of forts and scouts.")
    toll = say("Rivals pay you {gold} whenever their way in from the rim passes it.", gold=things.gold(say, TOLL))
    return f"{rank} {toll}"


def _taking_back(say: Speaker, text: str, origin: str) -> str:
    return say("{action}, taking it back {origin}", action=text, origin=origin)


def _origin_command(action: Land | SendScout) -> str:
    if action.from_path:
        return f" from path {action.from_path.path + 1} space {action.from_path.space + 1}"
    return f" from {things.cell(action.from_tile.x, action.from_tile.y).lower()}" if action.from_tile else ""


def send_scout(say: Speaker, view: State, action: SendScout) -> Label:
    number = action.path + 1
    text, group = say("Send a scout to path {number}", number=number), say("Send a scout to a jungle path")
    if origin := things.origin(say, action.from_tile, action.from_path):
        text, group = _taking_back(say, text, origin), _taking_back(say, group, origin)
    note = " ".join(_on_the_path(say, view, action))
    return Label(text, f"send {number}{_origin_command(action)}", note, group, str(number))


def _on_the_path(say: Speaker, view: State, action: SendScout) -> Iterator[str]:
    """Who would lead on the path, and what the player knows of its token or would learn."""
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
    elif not path.stocked or isinstance(events[-1], HutSeen):
        yield say("You get to see the token.")


def score_island(say: Speaker, view: State, action: ScoreIsland) -> Label:
    """A strait can be the first tile of two islands, so there the shore is named too."""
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
