"""Step 6: filling enclosed cells."""

import pytest

from tests.entdecker.table import Table, a, counts

# (5, 7) has no empty neighbour. From (5, 6), the ship's one target is (5, 5), and a bay does not fit there.
ONE_HOLE = """
       4           5      6
    5  ~           .      ~
    6  ~           SSLS*  ~
    7  SLSS:fort1  .      ~
"""
# (4, 6) and (5, 6) have only land around them, and (7, 7) has no empty neighbour.
LAKE_OF_LAND = """
       3     4     5     6     7  8  9  10
    5  ~     SSLS  SSLS  ~     ~  ~  ~  ~
    6  SLSS  .     .     SSSL  ~  ~  .  .
    7  ~     LSSS  LSSS  ~*    .  ~  ~  ~
"""


def filled(table):
    return [(event["x"], event["y"], event["edges"]) for event in table.happened("cell_filled")]


def test_an_empty_cell_with_no_empty_neighbour_gets_the_tile_that_matches():
    table = Table(ONE_HOLE).do("end_turn")
    assert table.tile(5, 7) == {"x": 5, "y": 7, "edges": "LSSL"}
    assert table.events[:3] == [
        a("voyage_ended", seat=0, reason="stopped"),
        a("tile_fetched", origin="open", pattern="coast"),
        a("cell_filled", x=5, y=7, edges="LSSL"),
    ]
    assert counts(table.state["open"])["coast"] == 13


def test_a_corner_is_enclosed_by_two_tiles_and_the_rim():
    table = Table("""
           10    11
        0  SLSS  .
        1  .     ~*
    """)
    assert filled(table.do("end_turn")) == [(11, 0, "SSSL")]


def test_nothing_is_filled_during_a_voyage():
    assert Table(ONE_HOLE, paid=1).lay(5, 5, "SSSS").tile(5, 7) is None


ENDINGS = {
    "stopped": lambda table: table.do("end_turn"),
    "landed": lambda table: table.do("land", unit="fort"),
    "misfit": lambda table: table.draw("bay"),
    "storm": lambda table: table.lay(5, 5, "SSSS", "storm"),
}


@pytest.mark.parametrize("reason", ENDINGS)
def test_filling_and_scoring_follow_every_voyage_however_it_ended(reason):
    table = ENDINGS[reason](Table(ONE_HOLE, paid=1))
    assert table.happened("voyage_ended") == [a("voyage_ended", seat=0, reason=reason)]
    assert (filled(table), table.totals[1]) == ([(5, 7, "LSSL")], 3)


def test_an_empty_area_with_only_land_around_it_gets_inland_tiles():
    assert filled(Table(LAKE_OF_LAND, rest="~").do("end_turn"))[:2] == [(4, 6, "LLLL"), (5, 6, "LLLL")]


def test_one_sea_edge_keeps_an_area_empty():
    table = Table(LAKE_OF_LAND.replace("SSSL", "~"), rest="~")
    assert filled(table.do("end_turn")) == [(7, 7, "SSSS")]


def test_the_rim_keeps_an_area_empty():
    table = Table("""
           3     4     5     6
        6  ~     SSLS  SSLS  ~*
        7  SLSS  .     .     SSSL
    """)
    assert filled(table.do("end_turn")) == []


def test_fillers_of_both_kinds_are_fetched_in_one_reading_order():
    drawing = """
           3     4     5     6   7  8  9
        4  ~     SSLS  ~     ~   ~  .  .
        5  SLSS  .     SSSL  .   ~  ~  ~
        6  SLSS  .     SSSL  ~   ~  ~  ~
        7  ~     LSSS  .     ~*  ~  ~  ~
    """
    table = Table(drawing, rest="~", open={"sea": 1, "inland": 1}, hidden={}).do("end_turn")
    assert filled(table) == [(4, 5, "LLLL"), (6, 5, "SSSS"), (4, 6, "LLLL"), (5, 7, "SSSS")]
    assert [event["origin"] for event in table.happened("tile_fetched")] == ["open", "open", "spare", "spare"]


def test_ruling_a_fillers_event_never_happens():
    table = Table(ONE_HOLE, open={}, hidden={"coast gold_mine": 1}).do("end_turn")
    assert table.happened("tile_fetched") == [a("tile_fetched", origin="hidden", pattern="coast", event="gold_mine")]
    assert table.gold == [20, 20]


def test_the_misfit_that_ended_the_voyage_can_be_the_filler():
    table = Table(ONE_HOLE, paid=1, open={}).draw("coast")
    assert table.happened("tile_fetched") == [a("tile_fetched", origin="discards", pattern="coast")]
