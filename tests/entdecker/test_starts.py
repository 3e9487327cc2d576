"""Steps 2 and 3: where a voyage starts, what its route costs, and buying tiles."""

import pytest

from tests.entdecker.table import GAME, Table, a

PAST_TWO_FORTS = """
       0           1           2
    3  LSLS:fort1  LSLS:fort2  ~
"""
NORTH_OR_PAST_A_FORT = """
       5
    0  ~
    1  ~
    2  ~
    3  ~
    4  ~
    5  SLSL:fort1
    6  ~
    7  ~
"""
PAST_EITHER_FORT = """
       4           5  6  7
    6  ~           ~  ~  ~
    7  SSSL:fort1  .  .  SLSS:fort2
"""


def test_forty_rim_spaces_cost_two_in_the_north_one_in_the_west_and_east_and_nothing_in_the_south():
    fees = {(x, -1): 2 for x in range(12)} | {(x, 8): 0 for x in range(12)}
    fees |= {(x, y): 1 for x in (-1, 12) for y in range(8)}
    starts = Table().actions
    assert len(starts) == 40
    assert all(a("start", x=x, y=y, fee=fee, tolls=[0, 0]) in starts for (x, y), fee in fees.items())


def test_the_fee_goes_to_the_bank():
    table = Table().do("start", x=4, y=-1, fee=2, tolls=[0, 0])
    assert table.gold == [18, 20]
    assert table.events == [a("voyage_started", seat=0, x=4, y=-1), a("gold_moved", gold=2, reason="fee", from_seat=0)]


def test_a_free_start_moves_no_gold():
    assert Table().do("start", x=4, y=8).events == [a("voyage_started", seat=0, x=4, y=8)]


def test_a_start_on_a_tile_pays_the_fee_of_the_rim_that_its_route_reaches():
    table = Table("""
           0  1  2  3  4  5
        0  .  .  .  .  .  ~
        1  .  .  .  .  .  ~
        3  ~  ~  .  .  .  .
        6  .  .  .  .  ~  .
        7  .  .  .  .  ~  .
    """)
    assert [table.payments(*cell) for cell in [(5, 1), (1, 3), (4, 6)]] == [[(2, [0, 0])], [(1, [0, 0])], [(0, [0, 0])]]


def test_a_route_does_not_cross_land():
    table = Table("""
           5
        0  ~
        1  ~
        2  ~
        3  ~
        4  ~
        5  SSLS
        6  LSSS
        7  ~
    """)
    assert (table.payments(5, 5), table.payments(5, 6)) == ([(2, [0, 0])], [(0, [0, 0])])


def test_a_route_joins_all_the_sea_edges_of_a_tile():
    table = Table("""
           4  5
        6  ~  LLSS
        7  .  SLSL
    """)
    assert table.payments(4, 6) == [(0, [0, 0])]


def test_worked_example_a_fee_of_one_past_the_forts_of_two_others():
    table = Table(PAST_TWO_FORTS, players=3)
    assert table.payments(2, 3) == [(1, [0, 2, 2])]
    table.do("start", x=2, y=3, fee=1, tolls=[0, 2, 2])
    assert table.gold == [15, 22, 22]
    assert table.events == [
        a("voyage_started", seat=0, x=2, y=3),
        a("gold_moved", gold=1, reason="fee", from_seat=0),
        a("gold_moved", gold=2, reason="toll", from_seat=0, to_seat=1),
        a("gold_moved", gold=2, reason="toll", from_seat=0, to_seat=2),
    ]


def test_a_players_own_fort_takes_no_toll():
    assert Table(PAST_TWO_FORTS, players=3, turn=1).payments(2, 3) == [(1, [0, 0, 2])]


@pytest.mark.parametrize(("unit", "toll"), [("scout", 0), ("fort", 2), ("settlement", 2)])
def test_a_fort_or_settlement_on_the_start_tile_takes_its_toll_and_a_scout_none(unit, toll):
    table = Table(f"""
           5
        7  SLSS:{unit}1
    """)
    assert table.payments(5, 7) == [(0, [0, toll])]


def test_each_fort_and_settlement_of_one_player_takes_its_own_toll():
    table = Table("""
           5
        5  SLSS:settlement1
        6  SLSS:fort1
        7  SLSS:fort1
    """)
    assert (table.payments(5, 6), table.payments(5, 5)) == ([(0, [0, 4])], [(0, [0, 6])])


def test_a_fort_beside_the_route_takes_no_toll():
    table = Table("""
           5  6
        6  ~  SLSS:fort1
        7  ~  .
    """)
    assert table.payments(5, 6) == [(0, [0, 0])]


def test_a_start_is_listed_for_each_payment_that_no_other_undercuts():
    assert Table(NORTH_OR_PAST_A_FORT).payments(5, 3) == [(0, [0, 2]), (2, [0, 0])]
    assert Table(PAST_EITHER_FORT, players=3).payments(5, 6) == [(0, [0, 0, 2]), (0, [0, 2, 0])]


def test_the_player_chooses_whom_to_pay():
    assert Table(PAST_EITHER_FORT, players=3).do("start", x=5, y=6, fee=0, tolls=[0, 2, 0]).gold == [18, 22, 20]


def test_ruling_nobody_pays_for_a_detour():
    table = Table(NORTH_OR_PAST_A_FORT)
    assert table.payments(5, 6) == [(0, [0, 0])]
    assert table.refusal("start", x=5, y=6, fee=2, tolls=[0, 2]) == "no_such_payment"


def test_a_lower_fee_alone_undercuts():
    assert Table(NORTH_OR_PAST_A_FORT.replace(":fort1", "")).payments(5, 0) == [(0, [0, 0])]


def test_short_form_of_equal_totals_takes_the_lowest_tolls():
    """The next tie-break, by the list of tolls, would choose the other."""
    table = Table(
        """
           5
        0  ~
        1  SLSS:fort1
        2  ~
        3  ~
        4  ~
        5  SLSS:fort2
        6  SLSS:fort2
        7  ~
        """,
        players=3,
    )
    assert table.payments(5, 3) == [(0, [0, 0, 4]), (2, [0, 2, 0])]
    assert table.do("start", x=5, y=3).gold == [16, 22, 20]


def test_short_form_a_start_without_a_payment_takes_the_lowest_total():
    table = Table("""
           0  1  2
        6  ~  ~  ~
        7  .  .  SLSS:fort1
    """)
    assert table.payments(2, 6) == [(0, [0, 2]), (1, [0, 0])]
    assert table.do("start", x=2, y=6).gold == [19, 20]


def test_short_form_of_equal_totals_it_takes_the_lowest_tolls():
    assert Table(NORTH_OR_PAST_A_FORT).do("start", x=5, y=3).gold == [18, 20]


def test_short_form_of_equal_tolls_it_takes_the_first_in_lexicographic_order():
    assert Table(PAST_EITHER_FORT, players=3).do("start", x=5, y=6).gold == [18, 20, 22]


@pytest.mark.parametrize("half", [{"fee": 0}, {"tolls": [0, 0]}])
def test_fee_and_tolls_are_sent_both_or_neither(api, half):
    reply = api.post(GAME, "apply", {"state": Table().state, "action": a("start", x=0, y=8, **half)})
    assert reply.problem == (422, "invalid_request")


@pytest.mark.parametrize(("gold", "fees"), [(1, {0}), (2, {0, 1}), (3, {0, 1, 2})])
def test_a_start_must_leave_gold_for_a_hidden_tile(gold, fees):
    assert {start["fee"] for start in Table(gold=gold).actions} == fees


@pytest.mark.parametrize(("gold", "fees"), [(4, {0}), (5, {0, 1}), (6, {0, 1, 2})])
def test_with_the_stacks_empty_a_start_must_leave_gold_for_an_open_tile(gold, fees):
    assert {start["fee"] for start in Table(gold=gold, hidden={}).actions} == fees


def test_tolls_count_towards_what_a_start_must_leave():
    assert Table(PAST_TWO_FORTS, players=3, gold=5).payments(2, 3) == []
    assert Table(PAST_TWO_FORTS, players=3, gold=6).payments(2, 3) == [(1, [0, 2, 2])]


def test_with_no_legal_start_the_only_action_is_to_pass_which_ends_the_turn():
    table = Table(gold=[3, 9], hidden={})
    assert table.actions == [a("pass")]
    assert table.do("pass").events == [a("turn_passed", seat=0), a("turn_started", seat=1)]
    assert table.gold == [3, 9]


def test_seats_play_in_rising_order():
    table, movers = Table(players=3, turn=1), []
    for _ in range(4):
        movers.append(table.mover)
        table.set_sail(0, 8).do("end_turn")
    assert movers == [1, 2, 0, 1]


def buys(table):
    return {(buy["source"], buy["count"]) for buy in table.do("start", x=0, y=8).actions}


def test_hidden_tiles_cost_one_and_open_tiles_four():
    assert buys(Table(gold=9)) == {("hidden", count) for count in range(1, 10)} | {("open", 1), ("open", 2)}


@pytest.mark.parametrize(("source", "price"), [("hidden", 3), ("open", 12)])
def test_tiles_are_paid_for_at_once_and_never_refunded(source, price):
    table = Table().set_sail(0, 8, source, 3)
    assert table.events == [
        a("tiles_bought", seat=0, source=source, count=3),
        a("gold_moved", gold=price, reason="tiles", from_seat=0),
    ]
    assert table.do("end_turn").gold == [20 - price, 20]


def test_hidden_tiles_are_not_on_offer_while_the_stacks_are_empty():
    assert buys(Table(gold=7, hidden={})) == {("open", 1)}


def test_one_to_ninety_six_tiles_may_be_bought_however_many_are_left():
    table = Table(gold=1000, hidden={"sea": 1}, open={})
    assert buys(table) == {(source, count) for source in ("hidden", "open") for count in range(1, 97)}


def test_there_is_one_purchase_a_turn():
    assert Table().set_sail(0, 8).refusal("buy", source="open", count=1) == "wrong_phase"
