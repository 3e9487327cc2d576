"""Step 5: landing, straits, and taking a scout back."""

import pytest

from tests.entdecker.table import Table, a

ON_A_COAST = """
       5
    7  LSSL*
"""
ON_A_STRAIT = """
       5
    7  SLSL*
"""
# With four players each has 11 scouts. Seat 0 has one on (2, 7), and the other ten in this jungle.
ALL_SCOUTS_OUT = """
       2            3  4  5      6  7  8
    7  LSSS:scout0  .  .  LSSS*  .  .  LSSS:scout1
"""
JUNGLE = {0: "000000000", 1: "101"}
MINE = [
    {"from_tile": {"x": 2, "y": 7}},
    *({"from_path": {"path": 0, "space": space}} for space in range(9)),
    {"from_path": {"path": 1, "space": 1}},
]


def out_of_scouts():
    return Table(ALL_SCOUTS_OUT, players=4, jungle=JUNGLE, paid=1)


def natives_out_of_scouts():
    return out_of_scouts().lay(6, 7, "LSSS", "natives")


@pytest.mark.parametrize(("unit", "price", "left"), [("scout", 1, 18), ("fort", 3, 1), ("settlement", 6, 0)])
def test_a_unit_comes_from_the_supply_for_its_price_and_ends_the_voyage(unit, price, left):
    table = Table(ON_A_COAST, paid=2).do("land", unit=unit, side="north")
    assert table.tile(5, 7)["unit"] == {"seat": 0, "kind": unit, "side": "north"}
    assert (table.gold, table.supply(0)[unit]) == ([20 - price, 20], left)
    assert table.events == [
        a("gold_moved", gold=price, reason="unit", from_seat=0),
        a("unit_landed", seat=0, unit=unit, x=5, y=7, side="north"),
        a("voyage_ended", seat=0, reason="landed"),
        a("turn_started", seat=1),
    ]


@pytest.mark.parametrize(("gold", "units"), [(0, 0), (1, 1), (2, 1), (3, 2), (5, 2), (6, 3)])
def test_only_units_that_the_player_can_pay_for_are_listed(gold, units):
    expected = [a("land", unit=unit, side="north") for unit in ("scout", "fort", "settlement")[:units]]
    assert Table(ON_A_COAST, gold=gold).listed("land") == expected


def test_only_forts_and_settlements_in_supply_are_listed():
    table = Table("""
           2           3           4                 5
        7  LSSS:fort0  LSSS:fort0  LSSS:settlement0  LSSS*
    """)
    assert table.listed("land") == [a("land", unit="scout", side="north")]


def test_there_is_no_landing_on_a_tile_that_was_not_laid_this_turn():
    assert Table(ON_A_COAST.replace("*", "")).set_sail(5, 7).asked == {"draw", "end_turn"}


@pytest.mark.parametrize(("edges", "side"), [("SLLS", "east"), ("SSLL", "south"), ("SSSL", "west"), ("SLLL", "east")])
def test_a_piece_of_land_is_named_by_its_first_edge_clockwise_from_the_north(edges, side):
    drawing = f"""
           5
        0  {edges}*
    """
    table = Table(drawing, gold=1)
    assert table.listed("land") == [a("land", unit="scout", side=side)]


@pytest.mark.parametrize("side", [{"side": "west"}, {}])
def test_short_form_any_land_edge_or_none_names_the_one_piece(side):
    table = Table(ON_A_COAST).do("land", unit="fort", **side)
    assert table.turn == Table(ON_A_COAST).do("land", unit="fort", side="north").turn


@pytest.mark.parametrize("side", ["east", "west"])
def test_a_strait_has_two_shores_to_land_on(side):
    table = Table(ON_A_STRAIT, gold=1)
    assert table.listed("land") == [a("land", unit="scout", side="east"), a("land", unit="scout", side="west")]
    assert table.do("land", unit="scout", side=side).tile(5, 7)["unit"]["side"] == side


def test_with_no_scout_in_supply_each_of_the_players_own_may_be_taken_back():
    scouts = [land for land in out_of_scouts().listed("land") if land["unit"] == "scout"]
    assert scouts == [a("land", unit="scout", side="north", **origin) for origin in MINE]


def test_a_scout_taken_back_from_a_tile_lands_for_its_usual_price():
    table = out_of_scouts().do("land", unit="scout", from_tile={"x": 2, "y": 7})
    assert ("unit" in table.tile(2, 7), table.tile(5, 7)["unit"]["seat"]) == (False, 0)
    assert (table.gold[0], table.supply(0)["scout"]) == (19, 0)
    assert table.events[1:3] == [
        a("scout_recalled", seat=0, from_tile={"x": 2, "y": 7}),
        a("unit_landed", seat=0, unit="scout", x=5, y=7, side="north"),
    ]


def test_ruling_a_scout_taken_back_from_a_path_leaves_a_gap():
    table = out_of_scouts().do("land", unit="scout", from_path={"path": 1, "space": 1})
    assert table.path(1) == "1.1"
    assert table.happened("scout_recalled") == [a("scout_recalled", seat=0, from_path={"path": 1, "space": 1})]


def test_a_fort_needs_no_scout_taken_back():
    assert out_of_scouts().do("land", unit="fort").tile(5, 7)["unit"]["kind"] == "fort"


def test_natives_take_a_scout_from_a_tile_when_the_supply_has_none():
    table = natives_out_of_scouts().do("send_scout", path=1, from_tile={"x": 2, "y": 7})
    assert ("unit" in table.tile(2, 7), table.path(1), table.supply(0)["scout"]) == (False, "1010", 0)


def test_ruling_a_scout_is_lifted_first_so_it_may_return_to_its_own_full_path():
    table = natives_out_of_scouts()
    assert [send for send in table.listed("send_scout") if send["path"] == 0] == [
        a("send_scout", path=0, **origin) for origin in MINE[1:10]
    ]
    table.do("send_scout", path=0, from_path={"path": 0, "space": 3})
    assert table.events == [
        a("scout_recalled", seat=0, from_path={"path": 0, "space": 3}),
        a("scout_sent", seat=0, path=0, space=3),
    ]


def test_a_scout_taken_back_from_an_island_no_longer_scores_there():
    drawing = """
           2            3     4  5
        7  SLSS:scout0  SSSL  ~  LSSS*
    """
    table = Table(drawing, players=4, jungle=JUNGLE).do("land", unit="scout", from_tile={"x": 2, "y": 7})
    assert (table.totals, table.mover) == ([0, 0, 0, 0], 1)
