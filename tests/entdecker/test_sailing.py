"""Step 4: targets, fitting, misfits, the four events, and stopping."""

import pytest

from tests.entdecker.table import Table, a

# The ship's one target, (5, 6), has land to its east. The tiles in column 6 came from the south.
ONE_TARGET = """
       5      6
    6  .      SSSL
    7  SLSL*  SSSL
"""
# Only a sea tile fits on the ship's one target, (5, 6), but for land to its north.
CHANNEL = """
       4     5      6
    6  ~     .      ~
    7  SLSS  SLSL*  SSSL
"""
BOXED = {"misfit": "discards_tile", "first_tile": "required"}


def places(table):
    return {(place["x"], place["y"], place["edges"]) for place in table.listed("place")}


def test_from_the_rim_the_one_target_is_the_cell_that_it_touches_and_the_rim_is_sea():
    table = Table().set_sail(5, 8).draw("cape")
    assert places(table) == {(5, 7, "LSSS"), (5, 7, "SLSS"), (5, 7, "SSSL")}


def test_a_corner_cell_meets_the_rim_on_two_sides():
    assert places(Table().set_sail(-1, 0).draw("coast")) == {(0, 0, "SLLS")}


def test_a_target_is_an_empty_cell_across_a_sea_edge():
    drawing = """
           5
        6  LSSS*
        7  ~
    """
    assert places(Table(drawing, paid=1).draw("sea")) == {(4, 6, "SSSS"), (6, 6, "SSSS")}


def test_a_tile_fits_if_each_edge_matches_every_laid_neighbour():
    assert places(Table(ONE_TARGET, paid=1).draw("coast")) == {(5, 6, "LLSS")}
    assert places(Table(ONE_TARGET, paid=1).draw("strait")) == {(5, 6, "SLSL")}


def test_a_draw_takes_one_paid_tile_from_the_stack_and_chance_reveals_it():
    table = Table().set_sail(5, 8, count=3).do("draw", stack=5)
    assert table.events == [a("tile_drawn", seat=0, stack=5, marked=True)]
    assert (table.heights, table.state["voyage"]["paid"]) == ([14, 14, 13, 13, 13, 12], 2)
    assert (table.mover, table.asked, table.state["hand"]) == ("chance", {"reveal"}, {"marked": True})
    table.do("reveal", pattern="cape", event="storm")
    assert table.events == [a("tile_revealed", seat=0, pattern="cape", event="storm")]
    assert table.state["hand"] == {"marked": True, "pattern": "cape", "event": "storm"}


def test_only_a_stack_that_is_not_empty_is_drawn_from():
    assert Table(hidden={"sea": 2}).set_sail(5, 8).listed("draw") == [a("draw", stack=0), a("draw", stack=1)]


def test_only_a_pattern_that_fits_is_picked():
    table = Table(CHANNEL, source="open", paid=1)
    assert table.listed("pick") == [a("pick", pattern="sea"), a("pick", pattern="cape")]
    table.do("pick", pattern="cape")
    assert table.events == [a("tile_picked", seat=0, pattern="cape"), a("tile_fetched", origin="open", pattern="cape")]


def test_a_tile_that_fits_must_be_laid_even_in_the_only_way():
    table = Table(CHANNEL, paid=1).draw("cape")
    assert table.actions == [a("place", x=5, y=6, edges="LSSS")]


def test_the_ship_moves_onto_the_tile():
    table = Table().set_sail(5, 8, count=2).lay(5, 7, "SLSL")
    assert table.events == [a("tile_placed", seat=0, x=5, y=7, edges="SLSL")]
    assert table.tile(5, 7) == {"x": 5, "y": 7, "edges": "SLSL"}
    assert table.state["voyage"] == {"x": 5, "y": 7, "source": "hidden", "paid": 1, "drawn": True, "laid": True}
    assert places(table.draw("sea")) == {(5, 6, "SSSS")}


def test_a_misfit_is_discarded_and_ends_the_voyage_with_no_landing_and_no_event():
    table = Table(CHANNEL, paid=3).draw("bay", "gold_mine")
    assert table.events == [
        a("tile_revealed", seat=0, pattern="bay", event="gold_mine"),
        a("tile_discarded", pattern="bay", event="gold_mine"),
        a("voyage_ended", seat=0, reason="misfit"),
        a("turn_started", seat=1),
    ]
    assert (table.gold, table.state["discards"]) == ([20, 20], [{"pattern": "bay", "event": "gold_mine", "count": 1}])


def test_option_misfit_discards_tile_loses_only_that_tile():
    table = Table(CHANNEL, paid=2, options=BOXED).draw("coast", "storm")
    assert (table.mover, table.asked, table.state["voyage"]["paid"]) == (0, {"draw", "land", "end_turn"}, 1)
    assert table.draw("bay").asked == {"land", "end_turn"}


def test_a_gold_mine_brings_three_gold():
    table = Table(gold=5).set_sail(5, 8).lay(5, 7, "LSSS", "gold_mine")
    assert table.gold == [7, 5]
    assert table.events[1:] == [
        a("event_triggered", seat=0, event="gold_mine"),
        a("gold_moved", gold=3, reason="gold_mine", to_seat=0),
    ]


@pytest.mark.parametrize(("before", "after"), [(7, 4), (8, 4), (2, 1), (1, 1), (0, 0)])
def test_pirates_take_half_the_gold_with_the_loss_rounded_down(before, after):
    table = Table(ONE_TARGET, paid=2, gold=[before, 9]).lay(5, 6, "SLSS", "pirates")
    assert (table.gold, table.mover) == ([after, 9], 0)
    loss = [a("gold_moved", gold=before - after, reason="pirates", from_seat=0)] if before > after else []
    assert table.events[1:] == [a("event_triggered", seat=0, event="pirates"), *loss]


@pytest.mark.parametrize("options", [{}, BOXED])
def test_a_storm_is_laid_and_ends_the_voyage_with_no_landing(options):
    table = Table(options=options).set_sail(5, 8, count=3).lay(5, 7, "LSSS", "storm")
    assert table.events == [
        a("tile_placed", seat=0, x=5, y=7, edges="LSSS"),
        a("event_triggered", seat=0, event="storm"),
        a("voyage_ended", seat=0, reason="storm"),
        a("turn_started", seat=1),
    ]


def meeting_natives():
    return Table(jungle={4: "1"}).set_sail(5, 8, count=2).lay(5, 7, "LSSS", "natives")


def test_natives_offer_each_path_or_nothing():
    assert meeting_natives().actions == [*(a("send_scout", path=path) for path in range(7)), a("decline")]


def test_natives_take_a_scout_to_the_jungle_for_free_and_the_ship_sails_on():
    table = meeting_natives().do("send_scout", path=4)
    assert table.events == [a("scout_sent", seat=0, path=4, space=1)]
    assert (table.path(4), table.supply(0)["scout"], table.gold) == ("10", 18, [18, 20])
    assert table.asked == {"draw", "land", "end_turn"}


def test_natives_may_be_declined():
    table = meeting_natives().do("decline")
    assert table.events == [a("natives_declined", seat=0)]
    assert (table.supply(0)["scout"], table.asked) == (19, {"draw", "land", "end_turn"})


def test_a_player_may_stop_before_the_first_tile():
    table = Table().set_sail(5, 8).do("end_turn")
    assert table.events == [a("voyage_ended", seat=0, reason="stopped"), a("turn_started", seat=1)]
    assert "voyage" not in table.state


@pytest.mark.parametrize(("source", "take"), [("hidden", "draw"), ("open", "pick")])
def test_option_first_tile_required_allows_no_stop_before_a_tile_is_taken(source, take):
    table = Table(options=BOXED).set_sail(5, 8, source, 2)
    assert table.asked == {take}
    assert table.lay(5, 7, "SSSS").asked == {take, "end_turn"}


def test_option_first_tile_required_is_met_by_a_misfit():
    assert Table(options=BOXED).set_sail(0, 8).draw("bay").actions == [a("end_turn")]


def test_a_voyage_does_not_end_by_itself_when_the_paid_tiles_run_out():
    table = Table().set_sail(5, 8).lay(5, 7, "SSSS")
    assert (table.mover, table.actions) == (0, [a("end_turn")])


def test_worked_example_a_dead_end_loses_the_other_paid_tiles_and_landing_is_still_allowed():
    table = Table().set_sail(5, 8, count=3).lay(5, 7, "LLSL")
    assert table.asked == {"land", "end_turn"}
    assert table.do("land", unit="scout").gold == [20 - 3 - 1, 20]
