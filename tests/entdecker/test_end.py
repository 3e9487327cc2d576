"""The end of the game: when it comes, who gets the produce, and who wins."""

from tests.entdecker.table import Table, a


def the_end(**details):
    drawing = """
           5
        7  ~*
    """
    return Table(drawing, rest="~", **details).do("end_turn")


def test_the_game_is_over_at_the_end_of_the_turn_that_leaves_no_empty_cell():
    drawing = """
           4  5
        7  .  .
    """
    table = Table(drawing, rest="~", points=[0, 1]).set_sail(4, 8, "open", 2).lay(4, 7, "SSSS").lay(5, 7, "SSSS")
    assert (table.mover, table.actions) == (0, [a("end_turn")])
    table.do("end_turn")
    assert (table.mover, table.actions) == ("over", [])
    assert table.events == [a("voyage_ended", seat=0, reason="stopped"), a("game_over", winners=[1])]


def test_a_filler_can_end_the_game_and_no_top_is_uncovered_after_that():
    drawing = """
           4   5
        7  ~*  .
    """
    table = Table(drawing, rest="~", open={}, by_hand=True).do("end_turn")
    assert (len(table.happened("stacks_dealt")), table.mover) == (1, "over")


def test_the_last_scout_goes_and_its_hut_is_stocked_before_the_game_is_over():
    drawing = """
           4            5
        7  SLSS:scout1  SSSL*
    """
    table = Table(drawing, rest="~").do("end_turn").do("send_scout", path=3)
    assert (table.asked, table.totals) == ({"stock_hut"}, [0, 2])
    table.do("stock_hut", value=10)
    assert (table.mover, table.totals) == ("over", [0, 12])


def test_nothing_forces_an_end():
    drawing = """
           0  1
        0  .  .
    """
    table = Table(drawing, rest="~", hidden={"inland": 1})
    before = table.state["board"]
    for _ in range(10):
        table.set_sail(2, 0).draw("inland")
    assert (table.state["board"], table.asked) == (before, {"start"})


def test_a_token_goes_to_the_player_with_the_most_scouts_on_its_path():
    table = the_end(points=[3, 1], jungle={0: "011", 5: "0", 6: "1"}, huts={0: 15, 5: 5, 6: 10})
    assert [line["points"] for line in table.turn["scores"]["lines"]] == [3, 5, 1, 25]
    assert table.totals == [8, 26]


def test_worked_example_of_two_tied_players_the_one_nearest_the_hut_gets_the_token():
    assert the_end(jungle={0: "1010"}, huts={0: 10}).totals == [0, 10]


def test_the_scout_nearest_the_hut_counts_only_for_a_tied_player():
    assert the_end(players=3, jungle={0: "0.2121"}, huts={0: 10}).totals == [0, 0, 10]


def test_at_the_end_every_token_is_public_and_one_with_no_scout_goes_to_nobody():
    table = the_end(jungle={1: "1", 4: ""}, huts={1: 5, 4: 15})
    assert table.events[1:] == [
        a("hut_opened", path=1, value=5, seat=1),
        a("hut_opened", path=4, value=15),
        a("game_over", winners=[1]),
    ]
    assert [path.get("value") for path in table.state["paths"]] == [None, 5, None, None, 15, None, None]
    assert table.totals == [0, 5]


def test_most_points_wins_whatever_the_gold():
    assert the_end(points=[9, 10], gold=[50, 0]).turn["scores"]["winners"] == [1]


def test_of_players_tied_on_points_the_richer_wins():
    assert the_end(players=3, points=[9, 9, 8], gold=[1, 2, 50]).turn["scores"]["winners"] == [1]


def test_ruling_players_tied_on_points_and_gold_share_the_win():
    assert the_end(players=3, points=[9, 8, 9], gold=2).turn["scores"]["winners"] == [0, 2]
