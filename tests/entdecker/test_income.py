"""Step 1: income."""

import pytest

from tests.entdecker.table import Table, a

STOPPING = """
       5
    7  ~*
"""


def next_turn(gold):
    """Seat 1's turn begins."""
    return Table(STOPPING, players=len(gold), gold=gold).do("end_turn")


def test_income_is_due_below_four_gold():
    assert next_turn([9, 3]).asked == {"roll", "roll_wheel"}


def test_income_is_not_due_with_four_gold_however_poor_the_others():
    assert next_turn([0, 4]).asked == {"start"}


def test_ruling_the_die_has_six_even_faces_with_the_wheel_last():
    faces = [*(a("roll", gold=gold) for gold in (2, 3, 4, 5, 6)), a("roll_wheel")]
    assert next_turn([9, 3]).odds == [(face, 1 / 6) for face in faces]


def test_worked_example_a_roll_of_three_brings_three_and_four_for_each_other():
    table = next_turn([10, 1, 0]).do("roll", gold=3)
    assert table.gold == [14, 4, 4]
    assert table.events == [
        a("income_rolled", seat=1, gold=3),
        a("gold_moved", gold=4, reason="income", to_seat=0),
        a("gold_moved", gold=3, reason="income", to_seat=1),
        a("gold_moved", gold=4, reason="income", to_seat=2),
    ]


def test_on_the_wheel_the_player_picks_two_to_six():
    table = next_turn([0, 0]).do("roll_wheel")
    assert table.events == [a("wheel_rolled", seat=1)]
    assert (table.mover, table.actions) == (1, [a("choose_income", gold=gold) for gold in (2, 3, 4, 5, 6)])


def test_worked_example_the_wheel_choosing_six_brings_six_and_seven():
    table = next_turn([0, 0]).do("roll_wheel").do("choose_income", gold=6)
    assert table.gold == [7, 6]
    assert table.events == [
        a("income_chosen", seat=1, gold=6),
        a("gold_moved", gold=7, reason="income", to_seat=0),
        a("gold_moved", gold=6, reason="income", to_seat=1),
    ]


def test_there_is_one_roll_a_turn_whatever_it_brings():
    table = next_turn([0, 0]).do("roll", gold=2)
    assert (table.gold[1], table.mover, table.asked) == (2, 1, {"start"})


def too_dear(players, gold=4, passes=0):
    """With no hidden tiles, a start costs 2, and its tile 4."""
    drawing = """
           4     5     6     7
        0  SLSS  .     .     SSSL
        1  ~     LSSS  LSSS  ~
    """
    return Table(drawing, rest="~", players=players, gold=gold, passes=passes, hidden={})


@pytest.mark.parametrize("players", [2, 3, 4])
def test_ruling_income_is_due_after_as_many_passes_in_a_row_as_there_are_players(players):
    table = too_dear(players)
    for seat in range(players):
        assert (table.mover, table.actions) == (seat, [a("pass")])
        table.do("pass")
    assert table.do("roll", gold=2).gold == [6] + [7] * (players - 1)


def test_ruling_a_roll_does_not_reset_the_count_of_passes():
    table = too_dear(2, gold=[4, 1], passes=1).do("pass").do("roll", gold=2).do("pass")
    assert (table.gold, table.asked) == ([7, 3], {"roll", "roll_wheel"})


def test_ruling_a_start_resets_the_count_of_passes():
    table = too_dear(2, passes=1).do("pass").do("roll", gold=6).set_sail(5, -1, "open").do("end_turn")
    assert (table.gold, table.state["passes"], table.asked) == ([11, 4], 0, {"start"})
