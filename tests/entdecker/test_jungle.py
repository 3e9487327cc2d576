"""The jungle: paths, dots, eyes and secret produce."""

import pytest

from tests.entdecker.table import Table, a

# When the voyage ends, seat 1 has a scout to send.
A_SCOUT_TO_SEND = """
       4            5
    7  SLSS:scout1  SSSL*
"""


def sending(**details):
    return Table(A_SCOUT_TO_SEND, players=3, **details).do("end_turn")


def test_a_scout_may_take_any_path_that_has_a_free_space():
    table = sending(jungle={2: "000000000", 3: "22222222"})
    assert (table.mover, table.actions) == (1, [a("send_scout", path=path) for path in (0, 1, 3, 4, 5, 6)])


@pytest.mark.parametrize(("before", "after"), [("0", "01"), ("0.0.2", "010.2"), ("22222222", "222222221")])
def test_a_scout_takes_the_lowest_free_space_so_a_gap_is_filled_first(before, after):
    assert sending(jungle={4: before}).do("send_scout", path=4).path(4) == after


def test_on_the_dot_of_an_empty_hut_a_token_is_drawn_and_only_that_player_sees_it():
    table = sending().do("send_scout", path=4).do("stock_hut", value=15)
    assert table.events == [a("hut_stocked", path=4), a("hut_seen", seat=1, path=4)]
    assert [table.known_to(seat) for seat in (0, 1, 2, None)] == [{}, {4: 15}, {}, {}]
    assert table.state["paths"][4] == {"path": 4, "scouts": [{"space": 0, "seat": 1}], "stocked": True, "seen_by": [1]}


def test_the_bag_holds_three_tokens_each_of_five_ten_and_fifteen():
    assert sending().do("send_scout", path=0).odds == [(a("stock_hut", value=value), 3 / 9) for value in (5, 10, 15)]


def test_tokens_in_huts_have_left_the_bag():
    table = sending(jungle=dict.fromkeys(range(4), "0"), huts={0: 10, 1: 10, 2: 10, 3: 5}).do("send_scout", path=6)
    assert table.odds == [(a("stock_hut", value=5), 2 / 5), (a("stock_hut", value=15), 3 / 5)]


def test_a_hut_is_stocked_before_a_new_top_and_before_income():
    table = sending(gold=[9, 0, 9]).do("send_scout", path=0)
    assert (table.state["turn"], table.asked) == (1, {"stock_hut"})
    del table.state["stacks"][2]["marked"]
    table = Table(state=table.state, by_hand=True)
    assert table.asked == {"stock_hut"}
    assert table.do("stock_hut", value=5).asked == {"uncover"}
    assert table.do("uncover", stack=2, marked=False).asked == {"roll", "roll_wheel"}


def test_on_the_dot_of_a_hut_that_is_stocked_already_nothing_is_drawn_or_seen():
    table = sending(jungle={4: ".0"}).do("send_scout", path=4)
    assert (table.path(4), table.known_to(1), table.asked) == ("10", {}, {"start"})


def sees(space, **options):
    table = sending(jungle={4: "0" * space}, huts={4: 15}, options=options).do("send_scout", path=4)
    saw = table.known_to(1) == {4: 15}
    assert table.happened("hut_seen") == [a("hut_seen", seat=1, path=4)] * saw
    assert (table.state["paths"][4]["seen_by"], table.known_to(2)) == ([0, 1] if saw else [0], {})
    return saw


def test_ruling_spaces_two_and_five_have_an_eye():
    assert [space for space in range(1, 9) if sees(space)] == [2, 5]


def test_option_eye_spaces_moves_the_eyes():
    assert [space for space in range(1, 9) if sees(space, eye_spaces=[8, 1, 3])] == [1, 3, 8]


def test_a_player_who_looks_twice_is_listed_once():
    assert sending(jungle={4: "11"}).do("send_scout", path=4).state["paths"][4]["seen_by"] == [1]


def test_a_player_remembers_a_token_after_the_scout_has_left():
    drawing = """
           5
        7  LSSS*
    """
    table = Table(drawing, players=4, jungle={0: "000000000", 1: "0", 2: "10"}, huts={0: 5, 1: 15})
    table.do("land", unit="scout", from_path={"path": 1, "space": 0})
    assert (table.path(1), table.known_to(0)) == ("", {0: 5, 1: 15})


def test_until_the_end_totals_hold_island_points_only():
    assert Table(points=[4, 9], jungle={0: "0"}).turn["scores"] == {
        "totals": [4, 9],
        "winners": [],
        "ranks": [2, 1],
        "lines": [
            {"seat": seat, "kind": kind, "points": points}
            for seat, kind, points in [(0, "islands", 4), (0, "produce", 0), (1, "islands", 9), (1, "produce", 0)]
        ],
    }
