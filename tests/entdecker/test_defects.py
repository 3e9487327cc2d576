"""Each defect that a state of Entdecker can have is refused by name, with a pointer to the place."""

import pytest

from tests.entdecker.table import GAME, Table, lots, position

# In `board`, the tiles come in reading order: the waterfall is 0, and the fort's tile is 2.
MAP = """
       4       5
    3  LLLL+5  .
    6  .       ~
    7  .       SLSS:fort1
"""
TWO_ISLANDS = """
       1            2     3            4
    7  SLSS:scout0  SSSL  SLSS:scout1  SSSL*
"""
GONE = object()
SEA = {"x": 5, "y": 6, "edges": "SSSS"}


def table():
    return Table(MAP, jungle={1: "01"})


MOMENTS = {
    "start": lambda api: table().state,
    "buy": lambda api: table().do("start", x=0, y=8).state,
    "setting sail": lambda api: table().set_sail(0, 8).state,
    "sail": lambda api: table().set_sail(0, 8, count=2).lay(0, 7, "LSSS").state,
    "reveal": lambda api: table().set_sail(0, 8).do("draw", stack=5).state,
    "place": lambda api: table().set_sail(0, 8).draw("cape").state,
    "score_island": lambda api: Table(TWO_ISLANDS).do("end_turn").state,
    "send_scout": lambda api: Table(TWO_ISLANDS).do("end_turn").do("score_island", x=1, y=7, side="east").state,
    "over": lambda api: Table(TWO_ISLANDS.replace(":scout", ":fort"), rest="~", jungle={1: "0"}).do("end_turn").state,
    "four huts": lambda api: position(jungle={0: "0", 1: "0", 2: "0", 3: "0"}, huts={0: 5, 1: 5, 2: 5, 3: 10}),
    "one hidden tile": lambda api: position(hidden={"sea": 1}),
    "no hidden tile": lambda api: position(hidden={}),
    "seeded": lambda api: api.ok(GAME, "new", players=2, seed="s", first_seat=0)["state"],
    "view": lambda api: api.ok(GAME, "view", state=table().state, seat=0)["state"],
}

# For each defect: a sound moment, what is changed in it, and where the fault is reported if not at the change.
CASES = {
    "counter_too_high": [
        ("start", {"/ply": 1_000_001}),
        ("start", {"/passes": 1_000_001}),
        ("start", {"/players/1/gold": 1_000_001}),
        ("start", {"/players/0/points": 1_000_001}),
        ("seeded", {"/secrets/draws": 1_000_001}),
    ],
    "tile_twice": [("start", {"/board/3": SEA})],
    "edge_mismatch": [("start", {"/board/1/edges": "SSLS"}), ("start", {"/board/2/edges": "SLLS"})],
    "no_route": [("start", {"/board/3": SEA | {"x": 8}})],
    "misplaced_tile": [("start", {"/board/1/bonus": 5})],
    "misplaced_unit": [
        ("start", {"/board/2/unit/side": "west"}),
        ("start", {"/board/2/unit/side": "west", "/board/2/edges": "SSSS"}),
    ],
    "no_such_seat": [
        ("start", {"/turn": 2}),
        ("start", {"/board/2/unit/seat": 2}),
        ("start", {"/paths/1/scouts/1/seat": 3}),
        ("send_scout", {"/scouts_to_send/0": 2}),
        ("view", {"/view/seat": 2}),
        ("view", {"/view/spectator": True}, "/view/seat"),
    ],
    "out_of_order": [
        ("start", {"/players/1/seat": 0}),
        ("start", {"/stacks/2/stack": 3}),
        ("start", {"/paths/6/path": 0}),
        ("start", {"/paths/1/scouts/1/space": 0}, "/paths/1/scouts/1"),
        ("start", {"/open/1/pattern": "sea"}, "/open"),
        ("start", {"/hidden/0/pattern": "inland"}, "/hidden"),
        ("start", {"/discards": lots({"cape storm": 1, "cape": 1})}),
    ],
    "units_dont_add_up": [
        ("start", {"/players/0/supply/scout": 19}),
        ("start", {"/players/0/supply/settlement": 0}),
        ("start", {"/board/2/unit": GONE}, "/players/1/supply/fort"),
        ("send_scout", {"/scouts_to_send": [0, 0]}, "/players/0/supply/scout"),
    ],
    "tiles_dont_add_up": [
        ("start", {"/stacks/0/height": 15}, "/stacks"),
        ("start", {"/open/0/count": 400}, "/hidden"),
        ("reveal", {"/stacks/5/height": 13}, "/stacks"),
        ("one hidden tile", {"/stacks/0/marked": True}, "/stacks"),
        ("one hidden tile", {"/stacks/3/marked": False, "/stacks/0/marked": GONE}),
        ("no hidden tile", {"/discards": lots({"sea": 1})}),
        ("four huts", {"/secrets/huts/3/value": 5}, "/secrets/huts"),
    ],
    "secrets_contradicted": [
        ("start", {"/secrets/huts": []}),
        ("start", {"/secrets/huts/0/path": 2}, "/secrets/huts"),
        ("start", {"/secrets/draws": 0}),
        ("start", {"/paths/1/seen_by": []}),
        ("start", {"/paths/1/seen_by": [0, 0]}),
        ("start", {"/paths/0/seen_by": [0]}),
        ("start", {"/paths/1/value": 10}),
        ("over", {"/paths/1/value": GONE}),
        ("seeded", {"/secrets/key": GONE}),
        ("view", {"/secrets": {"draws": 0}}),
        ("view", {"/view/seat": 1}, "/view/huts"),
    ],
    "phase_contradicted": [
        ("start", {"/turn": GONE}),
        ("start", {"/phase": "sail"}, "/voyage"),
        ("start", {"/hand": {"marked": False}}),
        ("start", {"/scouts_to_send": [0]}),
        ("start", {"/phase": "roll"}),
        ("start", {"/phase": "score_island"}),
        ("start", {"/paths/1/stocked": False, "/paths/1/seen_by": []}),
        ("start", {"/board/3": SEA | {"x": 1, "y": 0}, "/board/4": SEA | {"x": 0, "y": 1}}, "/phase"),
        ("score_island", {"/phase": "start"}),
        ("four huts", {"/phase": "last_hut"}),
        ("no hidden tile", {"/phase": "over"}),
        ("seeded", {"/stacks/0/marked": GONE}, "/chance"),
        ("buy", {"/players/0/gold": 0}, "/voyage"),
        ("buy", {"/voyage/source": "open"}, "/voyage"),
        ("setting sail", {"/voyage/paid": 0}, "/voyage"),
        ("setting sail", {"/phase": "natives"}, "/voyage"),
        ("sail", {"/voyage/x": 9}, "/voyage"),
        ("reveal", {"/hand/pattern": "sea"}, "/voyage"),
        ("reveal", {"/voyage/source": "open"}, "/voyage"),
        ("place", {"/hand/event": "storm"}, "/voyage"),
        ("place", {"/hand/pattern": "bay"}, "/voyage"),
    ],
}


def change(state, pointer, value):
    *steps, last = [int(step) if step.isdigit() else step for step in pointer.split("/")[1:]]
    for step in steps:
        state = state[step]
    if value is GONE:
        del state[last]
    elif last == len(state):
        state.append(value)
    else:
        state[last] = value


@pytest.mark.parametrize(
    ("name", "moment", "changes", "pointer"),
    [
        pytest.param(name, moment, changes, [*elsewhere, *changes][0], id=f"{name}-{moment}-{next(iter(changes))}")
        for name, cases in CASES.items()
        for moment, changes, *elsewhere in cases
    ],
)
def test_a_defect_is_refused_by_name_with_its_pointer(api, name, moment, changes, pointer):
    state = MOMENTS[moment](api)
    api.ok(GAME, "actions", state=state)
    for place, value in changes.items():
        change(state, place, value)
    reply = api.post(GAME, "actions", {"state": state})
    assert reply.problem == (422, "invalid_state")
    assert [(error["code"], error["pointer"]) for error in reply.json["errors"]] == [(name, f"/state{pointer}")]


def test_a_counter_may_stand_at_a_million():
    assert Table(gold=1_000_000, points=1_000_000).asked == {"start"}
