"""Each refusal code, and which one wins when several apply."""

import pytest

from tests.islands.table import API, GAME, Table, event, position

ISLAND = """
    -  -  .  .
    -  .  .  .
    .  .  .  .
"""
ACTIONS = {
    "first_seat": {"seat": 0},
    "choose_pile": {"pile": "top"},
    "deal": {"tile": "t9"},
    "hide": {"slot": 0},
    "take": {"slot": 0},
    "place": {"column": 0},
    "nominate": {"seat": 1},
}


def test_pile_exhausted():
    assert Table().rounds(*["dream"] * 4).refusal("choose_pile", pile="dream") == "pile_exhausted"


def test_slot_empty_for_a_slot_never_dealt():
    assert Table(2).deal("top").refusal("hide", slot=3) == "slot_empty"
    assert Table(4).deal("top").refusal("take", slot=4) == "slot_empty"


def test_slot_empty_for_a_tile_already_taken():
    assert Table().deal("dream").do("take", slot=1).first().refusal("take", slot=1) == "slot_empty"


@pytest.mark.parametrize(("column", "code"), [(0, "cell_occupied"), (2, "not_adjacent"), (3, "not_adjacent")])
def test_cell_occupied_and_not_adjacent(column, code):
    assert position(ISLAND, "middle").first().refusal("place", column=column) == code


@pytest.mark.parametrize(("seat", "code"), [(4, "no_such_seat"), (0, "already_served"), (2, "already_served")])
def test_no_such_seat_and_already_served(seat, code):
    table = Table(4).deal("dream").first().do("nominate", seat=2).first()
    assert table.refusal("nominate", seat=seat) == code


@pytest.mark.parametrize("phase", ACTIONS)
def test_wrong_phase_for_every_other_type_of_action(phase):
    table = Table(2 if phase == "hide" else 3, first_seat=None).until(phase)
    assert {table.refusal(kind, **fields) for kind, fields in ACTIONS.items() if kind != phase} == {"wrong_phase"}


@pytest.mark.parametrize("tile", ["t0", "t5", "m0", "nowhere"], ids=["laid", "in a slot", "other pile", "unknown"])
@pytest.mark.parametrize("players", [2, 3])
def test_impossible_outcome_for_a_tile_not_in_the_pile(players, tile):
    table = Table(players).rounds("top").do("choose_pile", pile="top").do("deal", tile="t5")
    assert table.refusal("deal", tile=tile) == "impossible_outcome"


def test_impossible_outcome_for_a_first_seat_that_the_game_lacks():
    assert Table(first_seat=None).refusal("first_seat", seat=3) == "impossible_outcome"


def test_game_over_comes_before_all_else():
    table = Table(2).until("over")
    assert {table.refusal(kind, claimant=1, **fields) for kind, fields in ACTIONS.items()} == {"game_over"}


def test_not_your_turn_comes_before_wrong_phase_and_the_games_own_codes():
    table = Table().deal("top")
    assert table.refusal("place", claimant=1, column=3) == "not_your_turn"
    assert table.refusal("take", claimant=1, slot=4) == "not_your_turn"
    assert table.refusal("place", claimant=0, column=3) == "wrong_phase"
    assert table.refusal("take", claimant=0, slot=4) == "slot_empty"


def test_chance_is_nobodys_seat():
    assert Table().until("deal").refusal("deal", claimant=0, tile="m0") == "not_your_turn"


@pytest.mark.parametrize(
    ("kind", "field", "value"),
    [("place", "column", 4), ("place", "column", -1), ("take", "slot", 5), ("nominate", "seat", 5)],
)
def test_a_value_that_no_game_allows_is_invalid_and_not_refused(kind, field, value):
    reply = API.post(GAME, "apply", {"state": Table().until(kind).state, "action": event(kind, **{field: value})})
    assert (reply.problem, reply.pointers) == ((422, "invalid_request"), [f"/action/{field}"])
