"""Events alone let a spectator keep the whole table, through whole games."""

from collections import Counter

import pytest

from skerry import ENTDECKER
from skerry.writing import to_json
from tests.entdecker.table import GAME, counts, lots
from tests.support.games import play
from tests.support.schemas import field_of

FEW_TILES = {
    "open": lots({"cape": 2, "inland": 1}),
    "hidden": lots({"sea storm": 1, "cape natives": 9, "coast": 4, "coast pirates": 2, "bay gold_mine": 4}),
}
SET_UPS = [
    (2, "seeded", {}),
    (3, "manual", {"scenario": "four_falls", "misfit": "discards_tile"}),
    (4, "seeded", {"scenario": "open_sea", "first_tile": "required", "eye_spaces": [1]}),
    (4, "manual", {"tiles": FEW_TILES}),
    (3, "seeded", {"tiles": FEW_TILES, "misfit": "discards_tile"}),
]


def table_of(state):
    """The public table, in a form that is easy to update."""
    return {
        "turn": state.get("turn"),
        "ship": (state["voyage"]["x"], state["voyage"]["y"]) if "voyage" in state else None,
        "board": {(tile["x"], tile["y"]): tile["edges"] for tile in state["board"]},
        "units": {(tile["x"], tile["y"]): tile["unit"] for tile in state["board"] if "unit" in tile},
        "gold": [player["gold"] for player in state["players"]],
        "points": [player["points"] for player in state["players"]],
        "supplies": [player["supply"] for player in state["players"]],
        "waiting": Counter(state["scouts_to_send"]),
        "stacks": [(stack["height"], stack.get("marked")) for stack in state["stacks"]],
        **{pile: Counter(counts(state[pile])) for pile in ("open", "hidden", "discards")},
        "scouts": {(path["path"], one["space"]): one["seat"] for path in state["paths"] for one in path["scouts"]},
        "stocked": {path["path"] for path in state["paths"] if path["stocked"]},
        "seen": {(path["path"], seat) for path in state["paths"] for seat in path["seen_by"]},
        "tokens": {path["path"]: path["value"] for path in state["paths"] if "value" in path},
    }


def watch(table, event):
    """What a frontend does with one event. It needs no rule."""
    seat, cell = event.get("seat"), (event.get("x"), event.get("y"))
    tile = f"{event.get('pattern')} {event.get('event', '')}".strip()
    match event["type"]:
        case "turn_started":
            table["turn"] = seat
        case "gold_moved":
            for party, sign in (("from_seat", -1), ("to_seat", 1)):
                if party in event:
                    table["gold"][event[party]] += sign * event["gold"]
        case "voyage_started":
            table["ship"] = cell
        case "voyage_ended":
            table["ship"] = None
        case "tile_drawn":
            table["stacks"][event["stack"]] = (table["stacks"][event["stack"]][0] - 1, None)
        case "stack_uncovered":
            table["stacks"][event["stack"]] = (table["stacks"][event["stack"]][0], event["marked"])
        case "stacks_dealt":
            table["stacks"] = [(height, None) for height in event["heights"]]
            if event["origin"] == "discards":
                table["hidden"], table["discards"] = table["discards"], Counter()
        case "tile_revealed":
            table["hidden"][tile] -= 1
        case "tile_discarded":
            table["discards"][tile] += 1
        case "tile_fetched" if event["origin"] != "spare":
            table[event["origin"]][tile] -= 1
        case "tile_placed":
            table["board"][cell], table["ship"] = event["edges"], cell
        case "cell_filled":
            table["board"][cell] = event["edges"]
        case "scout_recalled":
            table["supplies"][seat]["scout"] += 1
            if "from_tile" in event:
                del table["units"][event["from_tile"]["x"], event["from_tile"]["y"]]
            else:
                del table["scouts"][event["from_path"]["path"], event["from_path"]["space"]]
        case "unit_landed":
            table["supplies"][seat][event["unit"]] -= 1
            table["units"][cell] = {"seat": seat, "kind": event["unit"], "side": event["side"]}
        case "island_scored":
            for award in event["awards"]:
                table["points"][award["seat"]] += award["points"]
        case "unit_lifted":
            del table["units"][cell]
            if event["unit"] == "scout":
                table["waiting"][seat] += 1
            else:
                table["supplies"][seat][event["unit"]] += 1
        case "scout_sent":
            table["scouts"][event["path"], event["space"]] = seat
            if table["waiting"][seat]:
                table["waiting"][seat] -= 1
            else:
                table["supplies"][seat]["scout"] -= 1
        case "hut_stocked":
            table["stocked"].add(event["path"])
        case "hut_seen":
            table["seen"].add((event["path"], seat))
        case "hut_opened":
            table["tokens"][event["path"]] = event["value"]


def watch_game(turns, players, options):
    """Check the spectator's table after every action, and give all the events."""
    table = table_of(to_json(ENTDECKER.new(players, chance="manual", options=options).state))
    events = []
    for turn in turns:
        for event in to_json(turn.events):
            watch(table, event)
            events.append(event)
        assert table == table_of(to_json(turn.state)), turn.events
    totals = table["points"]
    for event in events:
        if event["type"] == "hut_opened" and "seat" in event:
            totals[event["seat"]] += event["value"]
    assert (totals, events[-1]["winners"]) == (list(turn.scores.totals), list(turn.scores.winners))
    return events


def bots_game(seed):
    """Bots land often enough to run out of scouts."""
    turn = ENTDECKER.new(4, seed=str(seed), options={"tiles": FEW_TILES})
    yield turn
    while turn.status != "over":
        turn = ENTDECKER.apply(turn.state, ENTDECKER.suggest(turn.state))
        yield turn


@pytest.mark.thorough
def test_events_alone_rebuild_the_table_after_every_action():
    events = []
    for seed, (players, chance, options) in enumerate(SET_UPS * 2):
        events += watch_game((turn for turn, _ in play(GAME, players, seed, chance, options)), players, options)
    for seed in range(2):
        events += watch_game(bots_game(seed), 4, {"tiles": FEW_TILES})
    assert {event["type"] for event in events} == set(field_of(GAME, "event").variants) - {"seat_resigned"}
    assert {event.get("origin") for event in events} == {None, "open", "discards", "hidden", "spare"}
