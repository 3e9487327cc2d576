"""Step 7: what an island is worth, who gets it, and the order of islands and of scouts."""

import pytest

from tests.entdecker.table import Table, a

STOCKED = dict.fromkeys(range(7), "")
# Three islands with scouts, and two without.
FIVE_ISLANDS = """
       0            1     2            3     4           5     6           7     8
    0  SLSS:scout1  SSSL  SLSS:scout0  SLSL  SSSL        ~     SLSS:fort1  SSSL  ~*
    7  ~            ~     SLSS:scout0  SSSL  SLSS:fort0  SSSL  ~           ~     ~
"""


def stop(drawing, **details):
    """The voyage ends. Every hut is stocked, so chance has no part in what follows."""
    return Table(drawing, jungle=STOCKED, **details).do("end_turn")


def scored(table):
    return [(event["x"], event["y"], event["side"]) for event in table.happened("island_scored")]


def senders(table):
    """Who is asked for a scout, until nobody is."""
    seats = []
    while table.asked == {"send_scout"}:
        seats.append(table.mover)
        table.do("send_scout", path=0)
    return seats


def test_an_island_with_a_land_edge_that_faces_an_empty_cell_is_not_scored():
    table = stop("""
           4           5
        7  SLSS:fort0  LSSL*
    """)
    assert (table.totals, table.tile(4, 7)["unit"]["kind"]) == ([0, 0], "fort")


def test_a_finished_island_without_units_is_not_scored():
    table = stop("""
           4     5
        7  SLSS  SSSL*
    """)
    assert scored(table) == []


def test_an_island_is_scored_at_once_for_whoever_is_on_it_and_forts_and_settlements_go_home():
    table = stop("""
           4                 5
        6  SSLS:settlement1  ~*
        7  LLSS:fort1        SSSL
    """)
    assert (table.totals, table.supply(1)) == ([0, 3], {"scout": 19, "fort": 2, "settlement": 1})
    assert not any("unit" in tile for tile in table.state["board"])
    cells = [{"x": 4, "y": 6}, {"x": 4, "y": 7}, {"x": 5, "y": 7}]
    assert table.events[1:] == [
        a("island_scored", x=4, y=6, side="south", value=3, cells=cells, awards=[{"seat": 1, "points": 3}]),
        a("unit_lifted", seat=1, unit="settlement", x=4, y=6),
        a("unit_lifted", seat=1, unit="fort", x=4, y=7),
        a("turn_started", seat=1),
    ]


def test_the_unit_just_landed_counts():
    table = Table("""
           4     5
        7  SLSS  SSSL*
    """)
    assert table.do("land", unit="fort").totals == [2, 0]


def test_worked_example_an_island_worth_nine_pays_nine_five_five_and_three():
    drawing = """
           4                 5            6            7   8  9
        5  SLLS:settlement0  SLLL:fort1   SSLL:scout1  ~   .  .
        6  LLLS:fort2        LLLL         LSLL:scout2  ~   ~  ~
        7  LLSS              LLSL:scout3  LSSL         ~*  ~  ~
    """
    assert stop(drawing, rest="~", players=4).totals == [9, 5, 5, 3]


def test_worked_example_twelve_tiles_and_a_waterfall_of_five_pay_seventeen_nine_five_and_three():
    drawing = """
           4                 5           6            7            8   9  10
        5  SLLS:settlement0  SLLL:fort1  SLLL:scout2  SSLL:scout2  ~   .  .
        6  LLLS              LLLL+5      LLLL         LSLL:scout3  ~   ~  ~
        7  LLSS              LLSL        LLSL         LSSL         ~*  ~  ~
    """
    assert stop(drawing, rest="~", players=4).totals == [17, 9, 5, 3]


def test_the_bonuses_of_all_its_waterfalls_add_up():
    drawing = """
           4           5       6        7     8   9  10
        5  ~           SSLS    SSLS     ~     ~   .  .
        6  SLSS:fort0  LLLL+5  LLLL+10  SSSL  ~   ~  ~
        7  ~           LSSS    LSSS     ~     ~*  ~  ~
    """
    assert stop(drawing, rest="~").totals == [8 + 5 + 10, 0]


@pytest.mark.parametrize(
    ("units", "points"),
    [
        ("settlement1 fort0 fort0 scout0 scout0", [3, 6, 0]),
        ("fort1 scout0 scout0 scout0 scout0", [3, 6, 0]),
        ("settlement0 settlement1 fort1 scout0 scout0", [3, 6, 0]),
        ("fort0 fort1 scout1 fort2 fort2", [2, 3, 6]),
        ("scout0 scout0 scout1 scout1 scout2", [6, 6, 3]),
    ],
)
def test_players_rank_by_settlements_then_forts_then_scouts_and_equals_share_a_rank_without_skipping_one(units, points):
    drawing = """
           4        5        6        7   8  9
        6  SLLS:{}  SLLL:{}  SSLL:{}  ~   .  .
        7  LLSS:{}  LLSL:{}  LSSL     ~*  ~  ~
    """
    assert stop(drawing.format(*units.split()), rest="~", players=3).totals == points


def test_a_straits_shores_are_not_joined():
    drawing = """
           4           5                6
        7  SLSS:fort0  SLSL:fort1@east  LSSL*
    """
    table = stop(drawing)
    assert (table.totals, table.tile(5, 7)["unit"]["seat"]) == ([2, 0], 1)


def test_a_strait_counts_for_the_island_on_each_of_its_shores():
    drawing = """
           4           5                6           7
        7  SLSS:fort0  SLSL:fort1@west  SSSL:fort0  ~*
    """
    table = stop(drawing)
    assert (scored(table), table.totals) == ([(4, 7, "east"), (5, 7, "east")], [4, 2])


def test_a_strait_with_both_shores_on_one_island_counts_once():
    drawing = """
           4     5                6     7   8  9
        5  ~     SSLS             ~     ~   .  .
        6  SLLS  LLSL             SSLL  ~   ~  ~
        7  LLSS  SLSL:fort0@west  LSSL  ~*  ~  ~
    """
    assert stop(drawing, rest="~").totals == [7, 0]


def test_two_straits_shores_make_an_island_of_two():
    drawing = """
           4                5
        7  SLSL:fort0@east  SLSL*
    """
    assert stop(drawing).totals == [2, 0]


def test_islands_without_scouts_go_first_and_then_the_player_whose_turn_it_is_picks():
    table = stop(FIVE_ISLANDS, turn=1)
    assert (scored(table), table.totals, table.mover) == ([(6, 0, "east"), (4, 7, "east")], [2, 2], 1)
    assert table.actions == [a("score_island", x=x, y=y, side="east") for x, y in [(0, 0), (2, 0), (2, 7)]]


def test_each_islands_scouts_go_before_the_next_is_picked_and_the_last_island_needs_no_picking():
    table = stop(FIVE_ISLANDS, turn=1).do("score_island", x=2, y=7, side="east")
    assert (scored(table), senders(table)) == ([(2, 7, "east")], [0])
    assert (table.mover, len(table.listed("score_island"))) == (1, 2)
    table.do("score_island", x=2, y=0, side="east").do("send_scout", path=0)
    assert (scored(table), senders(table), table.totals) == ([(0, 0, "east")], [1], [6, 4])
    assert (table.mover, table.asked) == (0, {"start"})


def test_short_form_any_tile_and_land_edge_names_a_waiting_island():
    listed = stop(FIVE_ISLANDS).do("score_island", x=2, y=0, side="east")
    assert stop(FIVE_ISLANDS).do("score_island", x=3, y=0, side="west").turn == listed.turn


def test_an_island_is_listed_by_its_first_tile_and_that_tiles_first_edge_which_belongs_to_it():
    drawing = """
           4            5   6            7
        5  .            ~   SSLS:scout1  ~
        6  LSLS         ~   LSLS         ~
        7  LSSS:scout0  ~*  LSSS         ~
    """
    assert stop(drawing).actions == [a("score_island", x=x, y=y, side="south") for x, y in [(6, 5), (4, 6)]]


SCOUTS = """
       4            5            6            7   8  9
    6  SLLS:scout2  SLLL:scout2  SSLL:scout1  ~   .  .
    7  LLSS:scout0  LLSL:scout0  LSSL         ~*  ~  ~
"""


def test_worked_example_scouts_go_one_at_a_time_round_the_table():
    assert senders(stop(SCOUTS, rest="~", players=3)) == [0, 1, 2, 0, 2]


@pytest.mark.parametrize(("turn", "order"), [(1, [1, 2, 0, 2, 0]), (3, [0, 1, 2, 0, 2])])
def test_scouts_go_from_the_player_whose_turn_it_is_skipping_those_with_none(turn, order):
    table = stop(SCOUTS, rest="~", players=4, turn=turn)
    assert senders(table) == order
    assert (table.path(0), table.mover) == ("".join(map(str, order)), (turn + 1) % 4)


def test_an_islands_scouts_do_not_pass_through_the_supply():
    table = stop(SCOUTS, rest="~", players=3)
    assert (table.supply(0)["scout"], table.state["scouts_to_send"]) == (12, [0, 1, 2, 0, 2])
    assert table.do("send_scout", path=0).supply(0)["scout"] == 12
