"""Hidden stacks, their odds, discards, reshuffles and fetching."""

import pytest

from tests.entdecker.table import Table, a, counts

# From the rim at (0, 8), neither a bay nor a strait fits on the corner cell.
CORNER = (0, 8)
KEEP_SAILING = {"misfit": "discards_tile"}


def tops(table):
    return [stack.get("marked") for stack in table.state["stacks"]]


def fetch(pattern, **piles):
    return Table(by_hand=True, **piles).set_sail(5, 8, "open").do("pick", pattern=pattern)


def test_a_plain_back_hides_a_plain_tile_with_the_odds_of_its_count():
    table = Table(hidden={"sea": 1, "cape": 3, "cape storm": 5, "bay": 4}).set_sail(5, 8).do("draw", stack=0)
    assert table.odds == [(a("reveal", pattern=kind), n / 8) for kind, n in [("sea", 1), ("cape", 3), ("bay", 4)]]


def test_a_marked_back_hides_an_event_listed_by_row_and_then_column_of_the_table_of_tiles():
    hidden = {"sea": 9, "sea storm": 1, "cape gold_mine": 2, "cape natives": 1, "cape pirates": 4}
    assert Table(hidden=hidden).set_sail(5, 8).do("draw", stack=5).odds == [
        (a("reveal", pattern="sea", event="storm"), 1 / 8),
        (a("reveal", pattern="cape", event="gold_mine"), 2 / 8),
        (a("reveal", pattern="cape", event="natives"), 1 / 8),
        (a("reveal", pattern="cape", event="pirates"), 4 / 8),
    ]


def test_a_new_top_is_uncovered_after_the_reveal_from_the_tiles_that_show_on_no_other_top():
    table = Table(hidden={"sea": 9, "sea storm": 3}, by_hand=True).set_sail(5, 8).draw("sea")
    # Of 8 plain and 3 marked tiles, 4 and 1 are showing.
    assert table.odds == [(a("uncover", stack=0, marked=True), 2 / 6), (a("uncover", stack=0, marked=False), 4 / 6)]
    table.do("uncover", stack=0, marked=True)
    assert table.events == [a("stack_uncovered", stack=0, marked=True)]
    assert (tops(table), table.asked) == ([True, False, False, False, False, True], {"place"})


def test_a_sole_outcome_is_still_asked_for():
    table = Table(hidden={"sea": 7}, by_hand=True).set_sail(5, 8).do("draw", stack=0)
    assert table.odds == [(a("reveal", pattern="sea"), 1)]
    assert table.do("reveal", pattern="sea").odds == [(a("uncover", stack=0, marked=False), 1)]


def test_an_emptied_stack_has_no_top_to_uncover():
    table = Table(hidden={"sea": 2}, by_hand=True).set_sail(5, 8).draw("sea")
    assert (tops(table), table.asked) == ([None, False, None, None, None, None], {"place"})


def test_a_top_is_uncovered_before_the_next_players_income():
    table = Table(gold=[9, 0], by_hand=True).set_sail(*CORNER).draw("bay")
    assert (table.state["turn"], table.asked) == (1, {"uncover"})
    assert table.do("uncover", stack=0, marked=False).asked == {"roll", "roll_wheel"}


def test_discards_wait_while_any_stack_has_a_tile():
    table = Table(hidden={"bay": 2}, discards={"sea": 3}).set_sail(*CORNER).draw("bay")
    assert (table.heights, counts(table.state["discards"])) == ([0, 1, 0, 0, 0, 0], {"sea": 3, "bay": 1})


def test_when_the_last_tile_is_revealed_the_discards_are_dealt_into_two_before_it_is_laid():
    table = Table(hidden={"sea": 1}, discards={"cape": 4, "cape storm": 1}, by_hand=True).set_sail(5, 8).draw("sea")
    assert table.events[1:] == [a("stacks_dealt", origin="discards", heights=[3, 2, 0, 0, 0, 0])]
    assert (counts(table.state["hidden"]), table.state["discards"]) == ({"cape": 4, "cape storm": 1}, [])
    assert table.do("uncover", stack=0, marked=True).do("uncover", stack=1, marked=False).asked == {"place"}


def test_a_tile_that_has_just_misfitted_is_among_the_discards_dealt():
    table = Table(hidden={"bay": 1}, discards={"sea": 1}).set_sail(*CORNER).draw("bay")
    assert (table.heights, counts(table.state["hidden"])) == ([1, 1, 0, 0, 0, 0], {"sea": 1, "bay": 1})


def test_a_lone_misfit_can_be_drawn_again():
    table = Table(hidden={"bay": 1}, options=KEEP_SAILING).set_sail(*CORNER, count=2).draw("bay")
    assert table.listed("draw") == [a("draw", stack=0)]


def test_with_no_discards_the_stacks_stay_empty_and_paid_tiles_cannot_be_taken():
    table = Table(hidden={"sea": 1}).set_sail(5, 8, count=2).lay(5, 7, "SSSS")
    assert (table.heights, table.actions) == ([0] * 6, [a("end_turn")])


def test_fetching_takes_from_the_open_stack_first():
    table = fetch("cape", open={"cape": 2}, discards={"cape": 1}, hidden={"cape": 1})
    assert table.events[1:] == [a("tile_fetched", origin="open", pattern="cape")]
    assert [counts(table.state[pile]) for pile in ("open", "discards", "hidden")] == [{"cape": 1}] * 3


def test_fetching_takes_from_the_discards_second_even_a_marked_tile():
    table = fetch("cape", open={"sea": 1, "cape": 0}, discards={"sea": 1, "cape storm": 1}, hidden={"cape": 1})
    assert table.events[1:] == [a("tile_fetched", origin="discards", pattern="cape", event="storm")]
    assert (counts(table.state["discards"]), counts(table.state["hidden"])) == ({"sea": 1}, {"cape": 1})


def test_fetching_takes_from_the_hidden_stacks_third_and_deals_them_into_six_with_new_tops():
    table = fetch("cape", open={}, discards={"sea": 1}, hidden={"cape": 2, "bay": 7})
    assert table.events[1:] == [
        a("tile_fetched", origin="hidden", pattern="cape"),
        a("stacks_dealt", origin="hidden", heights=[2, 2, 1, 1, 1, 1]),
    ]
    assert (counts(table.state["hidden"]), counts(table.state["discards"])) == ({"cape": 1, "bay": 7}, {"sea": 1})
    for stack in range(6):
        assert table.actions == [a("uncover", stack=stack, marked=False)]
        table.do("uncover", stack=stack, marked=False)
    assert table.asked == {"place"}


def test_fetching_the_last_hidden_tile_has_the_discards_dealt_into_two():
    table = fetch("cape", open={}, discards={"sea": 3}, hidden={"cape": 1})
    assert table.events[-1] == a("stacks_dealt", origin="discards", heights=[2, 1, 0, 0, 0, 0])
    assert (counts(table.state["hidden"]), table.state["discards"]) == ({"sea": 3}, [])


def test_ruling_fetching_takes_a_spare_last_so_the_supply_never_blocks():
    table = fetch("cape", open={"sea": 1}, discards={"sea": 1}, hidden={"sea": 1})
    assert table.events[1:] == [a("tile_fetched", origin="spare", pattern="cape")]
    assert [counts(table.state[pile]) for pile in ("open", "discards", "hidden")] == [{"sea": 1}] * 3
    assert table.asked == {"place"}


@pytest.mark.parametrize("pile", ["discards", "hidden"])
def test_ruling_fetching_takes_plain_then_gold_mine_natives_pirates_and_storm(pile):
    capes = dict.fromkeys(["cape", "cape gold_mine", "cape natives", "cape pirates", "cape storm"], 1)
    table = Table(**{"open": {}, "hidden": {"sea": 1}, pile: capes}).set_sail(5, 8, "open", 5)
    fetched = []
    for y in (7, 6, 5, 4, 3):
        fetched += table.do("pick", pattern="cape").happened("tile_fetched")
        table.do("place", x=5, y=y, edges="SLSS")
    assert [event.get("event") for event in fetched] == [None, "gold_mine", "natives", "pirates", "storm"]


@pytest.mark.parametrize("event", ["gold_mine", "natives", "pirates", "storm"])
def test_ruling_a_fetched_tiles_event_never_happens(event):
    table = Table(open={}, hidden={f"cape {event}": 1}).set_sail(5, 8, "open").lay(5, 7, "LSSS")
    assert table.events == [a("tile_placed", seat=0, x=5, y=7, edges="LSSS")]
    assert (table.gold, table.asked) == ([16, 20], {"land", "end_turn"})
