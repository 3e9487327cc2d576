"""The table at the start: units, tiles, scenarios, layouts and options."""

import pytest

from tests.entdecker.table import CELLS, GAME, Table, a, counts, lots


def new(api, players=2, **options):
    return api.ok(GAME, "new", players=players, chance="manual", options=options)["state"]


def faults(api, **options):
    reply = api.post(GAME, "new", {"players": 2, "seed": "s", "options": options})
    assert reply.problem == (422, "invalid_request")
    return {error["pointer"]: error["detail"] for error in reply.json["errors"]}


def layout(sea=(), waterfalls=()):
    return {
        "sea": [{"x": x, "y": y} for x, y in sea],
        "waterfalls": [{"x": x, "y": y, "bonus": bonus} for x, y, bonus in waterfalls],
    }


def laid(state):
    """The sea tiles, and the waterfalls."""
    sea = {(tile["x"], tile["y"]) for tile in state["board"] if tile["edges"] == "SSSS"}
    falls = {(tile["x"], tile["y"], tile["bonus"]) for tile in state["board"] if tile["edges"] == "LLLL"}
    assert len(sea) + len(falls) == len(state["board"])
    return sea, falls


@pytest.mark.parametrize(("players", "scouts"), [(2, 19), (3, 14), (4, 11)])
def test_each_player_has_seven_gold_a_settlement_two_forts_and_scouts_by_the_number_of_players(api, players, scouts):
    supply = {"scout": scouts, "fort": 2, "settlement": 1}
    expected = [{"seat": seat, "gold": 7, "points": 0, "supply": supply} for seat in range(players)]
    assert new(api, players)["players"] == expected


@pytest.mark.parametrize("players", [1, 5])
def test_the_game_takes_two_to_four_players(api, players):
    reply = api.post(GAME, "new", {"players": players})
    assert (reply.problem, reply.pointers) == ((422, "invalid_request"), ["/players"])


def test_seven_jungle_paths_start_empty(api):
    assert new(api)["paths"] == [{"path": path, "scouts": [], "stocked": False, "seen_by": []} for path in range(7)]


def test_ruling_the_default_tiles(api):
    state = new(api)
    assert counts(state["open"]) == {"sea": 8, "cape": 12, "coast": 14, "strait": 8, "bay": 12, "inland": 16}
    assert list(counts(state["hidden"]).items()) == [
        *[("sea", 8), ("sea pirates", 2), ("sea storm", 2)],
        *[("cape", 16), ("cape gold_mine", 2), ("cape natives", 2), ("cape pirates", 2), ("cape storm", 2)],
        *[("coast", 20), ("coast gold_mine", 3), ("coast natives", 3), ("coast pirates", 1), ("coast storm", 1)],
        *[("strait", 5), ("bay", 9), ("bay gold_mine", 1), ("bay natives", 1)],
    ]
    assert state["discards"] == []


def test_hidden_tiles_are_dealt_into_six_stacks_the_larger_first(api):
    assert [stack["height"] for stack in new(api)["stacks"]] == [14, 14, 13, 13, 13, 13]


def test_chance_picks_the_first_seat_evenly_and_then_uncovers_each_stack(api):
    table = Table(state=new(api, 4), by_hand=True)
    assert table.odds == [(a("first_seat", seat=seat), 1 / 4) for seat in range(4)]
    table.do("first_seat", seat=2)
    assert table.events == [a("first_seat_chosen", seat=2), a("turn_started", seat=2)]
    for stack in range(6):
        assert table.mover == "chance"
        table.do("uncover", stack=stack, marked=False)
    assert (table.mover, table.asked) == (2, {"start"})


def test_a_named_first_seat_is_not_left_to_chance(api):
    assert [api.ok(GAME, "new", players=3, seed="s", first_seat=seat)["to_move"] for seat in range(3)] == [0, 1, 2]


SCENARIOS = {
    "three_falls": ({(3, 4), (3, 5), (3, 6), (3, 7), (8, 5), (8, 6), (8, 7)}, {(1, 2, 5), (5, 1, 10), (10, 2, 5)}),
    "great_divide": ({(5, y) for y in range(8)}, {(2, 2, 5), (9, 2, 10)}),
    "four_falls": ({(x, 4) for x in range(12)}, {(2, 1, 5), (9, 1, 10), (3, 6, 5), (8, 6, 5)}),
    "open_sea": (set(), set()),
}


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_option_scenario_lays_its_tiles_from_no_stack(api, scenario):
    state, usual = new(api, scenario=scenario), new(api)
    assert laid(state) == SCENARIOS[scenario]
    assert (state["open"], state["hidden"]) == (usual["open"], usual["hidden"])


def test_the_default_options(api):
    state = new(api)
    assert laid(state) == SCENARIOS["three_falls"]
    assert state["options"] == {"misfit": "ends_turn", "first_tile": "optional", "eye_spaces": [2, 5]}


def test_option_layout_stands_in_place_of_the_scenario(api):
    state = new(api, layout=layout([(0, 3), (1, 3)], [(5, 5, 10), (6, 5, 5)]))
    assert laid(state) == ({(0, 3), (1, 3)}, {(5, 5, 10), (6, 5, 5)})


@pytest.mark.parametrize("empty", [{}, {"sea": [], "waterfalls": []}])
def test_an_empty_layout_is_an_empty_board(api, empty):
    assert new(api, layout=empty)["board"] == []


def test_a_layout_never_comes_with_a_scenario(api):
    assert "`scenario`" in faults(api, layout=layout([(0, 0)]), scenario="open_sea")["/options/layout"]


AROUND_TWO_CELLS = [(4, 3, 5), (5, 3, 5), (3, 4, 5), (6, 4, 5), (4, 5, 5), (5, 5, 5)]
BAD_LAYOUTS = {
    "sea twice": (layout([(0, 0), (0, 1), (0, 0)]), "/sea/2", "(0, 0)", "twice"),
    "sea and a waterfall on one cell": (layout([(0, 3), (1, 3)], [(1, 3, 5)]), "/waterfalls/0", "(1, 3)", "twice"),
    "a waterfall on the rim": (layout([], [(4, 4, 5), (11, 4, 5)]), "/waterfalls/1", "(11, 4)", "meets"),
    "a waterfall beside sea": (layout([(0, 3)], [(1, 3, 10)]), "/waterfalls/0", "(1, 3)", "meets"),
    "sea with no route": (layout([(0, 3), (1, 4)]), "/sea/1", "(1, 4)", "no route"),
    "an enclosed cell": (layout([(1, 0), (0, 1)]), "", "(0, 0)", "filled"),
    "an area within land": (layout([], AROUND_TWO_CELLS), "", "(5, 4)", "filled"),
    "no empty cell": (layout(CELLS), "", "", "no cell empty"),
}


@pytest.mark.parametrize("case", BAD_LAYOUTS)
def test_a_bad_layout_is_refused_with_the_cell_and_the_reason(api, case):
    bad, pointer, cell, reason = BAD_LAYOUTS[case]
    found = faults(api, layout=bad)
    assert list(found) == [f"/options/layout{pointer}"]
    assert all(cell in detail and reason in detail for detail in found.values())


def test_a_layout_stays_on_the_board_and_its_bonuses_are_five_or_ten(api):
    found = faults(api, layout=layout([(12, 0), (0, -1)], [(4, 4, 7)]))
    assert set(found) == {f"/options/layout/{place}" for place in ("sea/0/x", "sea/1/y", "waterfalls/0/bonus")}


def test_a_layout_may_leave_just_two_cells_empty(api):
    assert len(new(api, layout=layout(CELLS[2:]))["board"]) == 94


@pytest.mark.parametrize(("spaces", "pointer"), [([], ""), ([0], "/0"), ([2, 9], "/1")])
def test_option_eye_spaces_is_one_or_more_spaces_of_one_to_eight(api, spaces, pointer):
    assert list(faults(api, eye_spaces=spaces)) == [f"/options/eye_spaces{pointer}"]


def test_option_tiles_adds_up_entries_of_one_kind_and_has_none_of_the_rest(api):
    hidden = lots({"bay storm": 1, "sea": 2}) + lots({"bay storm": 4, "inland": 1})
    state = new(api, tiles={"open": lots({"cape": 1}) * 3, "hidden": hidden})
    assert counts(state["open"]) == {"cape": 3}
    assert list(counts(state["hidden"]).items()) == [("sea", 2), ("bay storm", 5), ("inland", 1)]
    assert [stack["height"] for stack in state["stacks"]] == [2, 2, 1, 1, 1, 1]


def test_option_tiles_may_hold_no_tile_at_all(api):
    state = new(api, tiles={})
    assert (counts(state["open"]), state["hidden"]) == ({}, [])


def test_option_tiles_takes_four_hundred_at_most(api):
    assert counts(new(api, tiles={"open": lots({"sea": 1}), "hidden": lots({"sea": 399})})["hidden"]) == {"sea": 399}
    assert "401" in faults(api, tiles={"open": lots({"sea": 2}), "hidden": lots({"sea": 399})})["/options/tiles"]


def test_an_open_tile_has_no_event(api):
    assert list(faults(api, tiles={"open": lots({"sea storm": 1})})) == ["/options/tiles/open/0/event"]
