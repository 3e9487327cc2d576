"""What Entdecker says in given positions. The figures are the rules' own."""

import pytest

from tests.entdecker.table import GAME, Table, a
from tests.entdecker.test_refusals import CHANNEL, DEAD_END, HARBOUR
from tests.words.asking import Words

# C6 is reached from the south for free past Bo's fort, or from the west for a fee.
TWO_ROUTES = """
       0  1  2
    5  ~  ~  ~
    6  .  .  ~
    7  .  .  SLSS:fort1
"""
# A sea tile on F7 closes F6 in, and the cape that fills it finishes Bo's island.
CLOSING_IN = """
       3  4     5            6
    4  ~  ~     SSLS:scout1  ~
    5  ~  ~     .            ~
    6  ~  ~     .            ~
    7  ~  ~     ~*           ~
"""
FINISHED = """
       4           5
    7  SLSS:fort1  SSSL*
"""
# Twelve tiles round a +5 waterfall, finished, with four ranks on it.
BIG_ISLAND = """
       0           1                 2           3            4
    4  ~           ~                 ~           ~            ~
    5  SLLS:fort1  SLLL:settlement0  SLLL        SSLL:scout3  ~
    6  LLLS:fort2  LLLL+5            LLLL        LSLL:scout1  ~
    7  LLSS        LLSL              LLSL        LSSL         ~*
"""
SMALL_ISLAND = """
       0            1           2
    6  SLLS:scout0  SSLL:fort1  ~
    7  LLSS         LSSL:fort2  ~*
"""
LAST_VOYAGE = """
       5
    7  ~*
"""


def words(table, language="en"):
    return Words(GAME, table.state, language)


def test_a_start_on_the_rim_names_its_cell_and_its_fee():
    said = words(Table(gold=7))
    assert said.prompt == "Ada, choose where your ship starts. You have 7 gold, and must keep 1 for a tile."
    assert said.action("start c1 north") == a("start", x=2, y=-1, fee=2, tolls=[0, 0])
    assert [said.text(f"start {place}") for place in ("a1 north", "a1 west", "l8 east", "l8 south")] == [
        "Start from the rim north of A1 for 2 gold",
        "Start from the rim west of A1 for 1 gold",
        "Start from the rim east of L8 for 1 gold",
        "Start from the rim south of L8 for free",
    ]


def test_a_toll_is_announced_before_it_is_paid_and_told_after():
    said = words(Table(HARBOUR))
    assert said.text("start f7") == "Start from F7 for 2 gold (a toll of 2 to Bo)"
    assert (said.labels["start f7"]["price"], said.labels["start f7"]["caption"]) == (2, "F7")
    assert "2 gold for each rival fort or settlement" in said.note("start f7")
    assert said.log("start f7") == ["Ada sets sail from F7.", "Ada pays Bo a toll of 2 gold."]


def test_of_two_routes_the_cheaper_has_the_plain_command():
    said = words(Table(TWO_ROUTES))
    assert said.text("start c6") == "Start from C6 for 1 gold"
    assert said.note("start c6") == "The ship sails here from the rim, and pays the fee of that part of the rim."
    assert said.text("start c6 route 2") == "Start from C6 for 2 gold (a toll of 2 to Bo)"


def test_a_pass_says_why():
    said = words(Table(gold=3, hidden={}))
    assert said.prompt == "Ada, you must pass: with 3 gold, you cannot pay for any start and one tile."


@pytest.mark.parametrize(
    ("misfit", "risk"),
    [
        ("ends_turn", "A hidden tile that does not fit ends the voyage, with no landing."),
        ("discards_tile", "A hidden tile that does not fit is lost."),
    ],
)
def test_buying_and_drawing_say_the_price_and_what_a_misfit_does(misfit, risk):
    table = Table(gold=8, options={"misfit": misfit}).do("start", x=0, y=8)
    said = words(table)
    assert said.text("buy 2 open") == "Buy 2 open tiles for 8 gold"
    assert said.note("buy 2 open").endswith("This leaves you no gold to land with.")
    assert said.note("buy 7 hidden") == f"You draw each tile blind. {risk} Unused tiles are not refunded."
    assert words(table.do("buy", source="hidden", count=1)).note("draw 1") == risk


def test_buying_warns_of_more_tiles_than_can_be_had_or_laid():
    said = words(Table(hidden={"sea": 2}, discards={"bay": 1}).do("start", x=0, y=8))
    assert ["Only 3 hidden tiles are left." in said.note(f"buy {count} hidden") for count in (3, 4)] == [False, True]
    said = words(Table("5 6\n7 . .", rest="~").do("start", x=5, y=8))
    assert ["The map has only 2 empty cells." in said.note(f"buy {count} open") for count in (2, 3)] == [False, True]


def test_a_marked_stack_says_what_each_event_does():
    note = words(Table(CHANNEL, paid=1)).note("draw 6")
    assert all(effect in note for effect in ("get 3 gold", "scout to the jungle", "half your gold", "voyage ends"))


def test_french_gold_has_its_plural():
    said = words(Table().do("start", x=0, y=8), "fr")
    assert said.text("buy 1 hidden") == "Acheter 1 tuile cachée pour 1 pièce d\u2019or"
    assert said.text("buy 2 open") == "Acheter 2 tuiles visibles pour 8 pièces d\u2019or"


def test_the_wheel_says_that_rivals_get_more():
    said = words(Table(DEAD_END, gold=0).do("end_turn").do("roll_wheel"))
    assert (said.text("income 6"), said.note("income 6")) == ("Take 6 gold", "Every other player gets 7 gold.")
    assert said.log("income 6") == ["Bo chooses 6 gold. Every other player gets 7 gold."]


@pytest.mark.parametrize(
    ("drawing", "details", "reason"),
    [
        (DEAD_END, {"paid": 2}, "The ship is in a dead end"),
        (CHANNEL, {"paid": 0}, "have taken every tile that you paid for"),
        (CHANNEL, {"paid": 1, "hidden": {}}, "The hidden stacks are empty."),
        (CHANNEL, {"paid": 1, "gold": 0}, "Landing costs at least 1 gold."),
        (LAST_VOYAGE, {"paid": 1}, "the ship's tile is all sea."),
    ],
)
def test_the_prompt_says_why_a_usual_choice_is_missing(drawing, details, reason):
    assert reason in words(Table(drawing, **details)).prompt


def test_the_prompt_says_that_a_first_tile_is_required():
    table = Table(options={"first_tile": "required"}).set_sail(0, 8)
    assert words(table).prompt == (
        "Ada, draw a hidden tile. You have 19 gold, and 1 paid tile to take. "
        "You must take one tile before you may stop."
    )


def test_a_misfit_is_told_with_the_end_of_the_voyage():
    said = words(Table(CHANNEL, paid=1).do("draw", stack=0))
    assert said.log("reveal bay") == [
        "It is a bay.",
        "The tile does not fit next to the ship, and is discarded.",
        "That ends Ada's voyage, with no landing.",
        "Bo's turn",
    ]


def test_a_placement_names_its_edges_and_warns_of_a_dead_end():
    said = words(Table(CHANNEL, paid=3).draw("cape"))
    assert said.action("lay f7 n") == a("place", x=5, y=6, edges="LSSS")
    assert said.text("lay f7 n") == "Lay the tile at F7: land to the north"
    assert said.note("lay f7 n") == (
        "This is a dead end, so the ship can sail no further. You lose 2 tiles that you paid for."
    )
    assert words(Table(CHANNEL, paid=3).draw("sea")).note("lay f7") is None


def test_a_placement_warns_of_an_island_that_a_filler_finishes_and_of_the_end():
    finishes = "This finishes an island with units on it, which is scored when the voyage ends."
    assert words(Table(CLOSING_IN, paid=1).draw("sea")).note("lay f7") == finishes
    assert words(Table(CLOSING_IN, rest="~", paid=1).draw("sea")).note("lay f7") == (
        f"{finishes} This completes the map, so the game ends with this turn."
    )


@pytest.mark.parametrize(
    ("event", "gold", "line"),
    [
        ("pirates", 7, "Pirates take half of Ada's purse: 3 gold."),
        ("pirates", 1, "Pirates attack, but Ada has too little gold to lose any."),
        ("gold_mine", 7, "Ada finds a gold mine, and gets 3 gold."),
    ],
)
def test_an_event_says_what_it_did(event, gold, line):
    assert words(Table(CHANNEL, paid=1, gold=gold).draw("cape", event)).log("lay f7 n")[1:] == [line]


def test_a_landing_says_its_price_its_purpose_and_that_it_ends_the_voyage():
    said = words(Table(DEAD_END, paid=2))
    assert [said.text(f"land {unit}") for unit in ("scout", "fort", "settlement")] == [
        "Land a scout for 1 gold",
        "Land a fort for 3 gold",
        "Land a settlement for 6 gold",
    ]
    assert said.note("land fort") == (
        "Landing ends the voyage. You lose 2 tiles that you paid for. The island scores once it is finished: it is "
        "worth 1 point so far, 1 for you. For the island's points, a fort outranks any number of scouts. While it "
        "stands, rivals pay you 2 gold whenever their way in from the rim passes it."
    )


def test_a_landing_on_a_finished_island_says_what_it_scores_and_promises_no_toll():
    said = words(Table(FINISHED))
    assert said.note("land scout") == (
        "Landing ends the voyage. The island is finished and worth 2 points: you score 1 at once. "
        "The scout then goes to the jungle, to compete for a hut's token."
    )
    assert "you score 2 at once" in said.note("land fort") and "rivals pay" not in said.note("land fort")


def test_a_strait_names_its_shore_and_a_scout_taken_back_its_place():
    said = words(Table(CHANNEL, players=4, jungle={0: "000000000", 2: "100"}))
    command = "land scout west from path 3 space 2"
    assert said.action(command) == a("land", unit="scout", side="west", from_path={"path": 2, "space": 1})
    assert (
        said.text(command)
        == "Land a scout on the west shore for 1 gold, taking one of yours back from space 2 of path 3"
    )
    assert said.log(command)[0] == "With no scout left in the supply, Ada takes one back from space 2 of path 3."


def test_a_scored_island_says_who_had_which_units():
    assert words(Table(BIG_ISLAND, players=4)).log("stop")[1] == (
        "The island at A6 is finished, and worth 17 points (12 tiles, and 5 for waterfalls). "
        "Ada ranks first, with 1 settlement, and scores 17 points. "
        "Bo ranks next, with 1 fort and 1 scout, and scores half of 17: 9 points. "
        "Cy ranks next, with 1 fort, and scores half of 9: 5 points. "
        "Di ranks next, with 1 scout, and scores half of 5: 3 points."
    )


def test_equal_holdings_share_a_rank():
    assert (
        words(Table(SMALL_ISLAND, players=3))
        .log("stop")[1]
        .endswith(
            "Bo and Cy rank first, each with 1 fort, and each score 4 points. "
            "Ada ranks next, with 1 scout, and scores half of 4: 2 points."
        )
    )


def test_a_path_says_who_would_lead_and_what_the_player_knows_of_its_token():
    jungle = {0: "0", 1: "1", 2: "11"}
    said = words(Table(CHANNEL, paid=1, jungle=jungle, huts={0: 15}).lay(5, 6, "LSSS", "natives"))
    leads = "would lead on this path, whose leader wins the hut's token at the end."
    unknown = "A token is worth 5, 10 or 15 points."
    assert [said.note(f"send {number}") for number in (1, 2, 3, 4)] == [
        f"You {leads} You have seen that it is worth 15 points.",
        f"Bo {leads} {unknown}",
        f"Bo {leads} {unknown} You get to see this one.",
        f"You {leads} {unknown} You get to see this one.",
    ]


def test_the_end_says_why_each_hut_goes_where_it_does_and_names_the_tie_break():
    table = Table(LAST_VOYAGE, rest="~", gold=[3, 8], jungle={0: "10", 1: "100", 2: ""}, huts={0: 10, 1: 10, 2: 5})
    result = "Bo wins with 10 points. A tie on points goes to whoever has the most gold: Ada has 3 and Bo has 8."
    assert words(table).log("stop")[1:] == [
        "Hut 1 holds 10 points, for Bo: tied with Ada on 1 scout, but nearest the hut.",
        "Hut 2 holds 10 points, for Ada, who leads on its path with 2 scouts.",
        "Hut 3 holds 5 points, for nobody: no scout is on its path.",
        f"Final scores: 10 for Ada and 10 for Bo. {result}",
    ]
    said = words(table.do("end_turn"))
    assert said.prompt == result
    assert said.turn["scores"]["lines"][1]["text"] == "10 from hut 2, for leading on its path"


@pytest.mark.parametrize(
    ("points", "gold", "result"),
    [
        ([9, 4, 4], [0, 5, 5], "Ada wins with 9 points."),
        (
            [9, 4, 9],
            [2, 5, 2],
            "Ada and Cy share the win, with 9 points each. "
            "A tie on points goes to whoever has the most gold: Ada has 2 and Cy has 2.",
        ),
    ],
)
def test_the_end_speaks_of_the_tie_break_only_for_a_tie_at_the_top(points, gold, result):
    assert words(Table(LAST_VOYAGE, rest="~", players=3, points=points, gold=gold).do("end_turn")).prompt == result


def test_a_seat_that_resigned_with_most_points_is_said_not_to_win():
    state = words(Table(LAST_VOYAGE, rest="~", players=3, points=[4, 9, 2])).ask("resign", seat=1)["state"]
    assert Words(GAME, state).log("stop")[-1].endswith("Ada wins with 4 points. Bo has resigned, and cannot win.")
