"""States that no game could reach: each is a real one with one thing changed."""

import json
from functools import cache, reduce

import pytest

from tests.islands.table import API, GAME, Table, position

ISLAND = """
    lamp  lamp  .  .
    -     .     .  .
    .     .     .  .
"""
FACE_DOWN = {"slot": 0, "tile": "b0"}
STATES = {
    "take": lambda: position(ISLAND, "bottom", dreams="rocs").state,
    "place": lambda: Table().until("place").state,
    "dream": lambda: Table().deal("dream").first().state,
    "last": lambda: Table().deal("dream").first().first().first().state,
    "deal": lambda: Table().rounds(*["dream"] * 4).until("deal").state,
    "hidden": lambda: Table(2).rounds("top").deal("middle").do("hide", slot=2).state,
    "view": lambda: Table(2).until("take").view(1)["state"],
}


@cache
def sound(name):
    state = STATES[name]()
    API.ok(GAME, "actions", state=state)
    return json.dumps(state)


def changed(name, changes):
    state = json.loads(sound(name))
    for pointer, value in changes.items():
        *path, last = (int(step) if step.isdigit() else step for step in pointer.split("/")[1:])
        reduce(lambda block, step: block[step], path, state)[last] = value
    return state


@pytest.mark.parametrize(
    ("defect", "name", "changes", "pointer"),
    [
        ("bad_island", "take", {"/players/0/island/1/column": 0}, "/players/0/island"),
        ("bad_island", "take", {"/players/1/island/1/column": 2}, "/players/1/island"),
        ("bad_island", "take", {"/players/0/island/0/flipped": True}, "/players/0/island"),
        ("bad_island", "take", {"/players/0/island/2/flipped": True}, "/players/0/island"),
        ("bad_island", "take", {"/options/tiles/20/symbols": ["lamp"]}, "/players/0/island"),
        ("bad_tile_set", "take", {"/options/tiles/79/id": "t0"}, None),
        ("counter_too_high", "take", {"/ply": 1_000_001}, None),
        ("misplaced_tile", "take", {"/players/0/island/2/tile": "t9"}, None),
        ("misplaced_tile", "take", {"/players/0/dreams/0": "t9"}, None),
        ("misplaced_tile", "take", {"/slots/1/tile": "d9"}, None),
        ("misplaced_tile", "place", {"/hand": "m9"}, None),
        ("no_such_seat", "take", {"/lookout": 3}, None),
        ("no_such_seat", "take", {"/turn": 3}, None),
        ("no_such_seat", "view", {"/view/seat": 2}, None),
        ("out_of_order", "take", {"/players/1/seat": 2}, None),
        ("phase_contradicted", "take", {"/pile": None}, None),
        ("phase_contradicted", "take", {"/hand": "b9"}, None),
        ("phase_contradicted", "take", {"/turn": 1}, None),
        ("phase_contradicted", "take", {"/slots/0/tile": None, "/secrets/slots": [FACE_DOWN]}, "/slots"),
        ("phase_contradicted", "take", {"/phase": "hide", "/turn": None}, None),
        ("phase_contradicted", "take", {"/phase": "over", "/turn": None, "/pile": None}, "/round"),
        ("phase_contradicted", "dream", {"/phase": "place", "/hand": "d9"}, None),
        ("phase_contradicted", "last", {"/phase": "nominate", "/turn": 1}, None),
        ("phase_contradicted", "deal", {"/pile": "dream"}, None),
        ("phase_contradicted", "deal", {"/chance": "seeded", "/secrets/key": "0" * 64, "/secrets/draws": 1}, None),
        ("secrets_contradicted", "take", {"/secrets/key": "0" * 64}, None),
        ("secrets_contradicted", "hidden", {"/secrets/slots": []}, None),
        ("secrets_contradicted", "hidden", {"/secrets/slots/0/slot": 1}, "/secrets/slots"),
        ("secrets_contradicted", "view", {"/view/slots": [{"slot": 0, "tile": "t0"}]}, None),
        ("tile_twice", "take", {"/players/2/island/0/tile": "t10"}, None),
        ("tile_twice", "hidden", {"/secrets/slots/0/tile": "m0"}, None),
        ("tiles_dont_add_up", "take", {"/players/1/dreams": []}, "/players/1"),
        ("tiles_dont_add_up", "take", {"/round": 9}, "/players/0"),
        ("tiles_dont_add_up", "take", {"/slots": []}, None),
        ("tiles_dont_add_up", "take", {"/slots/2/slot": 0}, "/slots"),
        ("tiles_dont_add_up", "take", {"/discards": ["t9"]}, None),
        ("tiles_dont_add_up", "hidden", {"/discards": ["b9"]}, None),
        ("unknown_tile", "take", {"/slots/0/tile": "top-01"}, None),
        ("unknown_tile", "hidden", {"/discards/0": "x"}, None),
    ],
)
def test_a_defect_is_named_and_pointed_at(defect, name, changes, pointer):
    """Unless a pointer is given, it is that of the first change."""
    reply = API.post(GAME, "actions", {"state": changed(name, changes)})
    assert reply.problem == (422, "invalid_state")
    found = [(error["code"], error["pointer"]) for error in reply.json["errors"]]
    assert found == [(defect, "/state" + (pointer or next(iter(changes))))]
