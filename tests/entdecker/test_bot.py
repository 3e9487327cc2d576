"""The bots end every game, though no rule makes them, and their moves make sense."""

from itertools import product

import pytest

from skerry import ENTDECKER
from tests.entdecker.table import GAME, Table, a, engine_state, lots, position
from tests.support.bot_games import play_out
from tests.support.games import play

ODD_TILES = {
    "no tiles at all": {},
    "hidden tiles that never fit": {"hidden": lots({"inland": 30})},
    "one that fits among hundreds that never do": {"hidden": lots({"sea": 1, "inland": 399})},
    "only storms": {"hidden": lots({"sea storm": 20, "coast storm": 20, "inland storm": 20})},
    "only pirates that seldom fit": {"hidden": lots({"bay pirates": 50, "inland pirates": 50})},
    "only natives": {"hidden": lots({"cape natives": 60, "strait natives": 60})},
}
SCENARIOS = ["three_falls", "great_divide", "four_falls", "open_sea"]
RULES = [
    {"misfit": misfit, "first_tile": first}
    for misfit, first in product(["ends_turn", "discards_tile"], ["optional", "required"])
]
# The empty cells are reached through column 5 alone, for tolls of 10 from seat 0 and of 6 to 8 from the others.
BEHIND_TOLLS = """
       4     5                 6
    0  ~     SSLS              ~
    1  SLLS  .                 SSLL
    2  LLLS  .                 LSLL
    3  LLLS  SLSL:settlement3  LSLL
    4  LLLS  SLSL:fort2        LSLL
    5  LLLS  SLSL:fort2        LSLL
    6  LLLS  SLSL:fort1        LSLL
    7  LLSS  SLSL:fort1        LSSL
"""
whole_games = pytest.mark.parametrize(
    "bot",
    [
        pytest.param("greedy", marks=pytest.mark.thorough),
        *[pytest.param(bot, marks=pytest.mark.slow) for bot in ("easy", "strong")],
    ],
)


def finish(turn, bot):
    return play_out(ENTDECKER, turn, [bot] * 4, "seed").status


@pytest.fixture(params=["greedy", "strong"])
def suggested(api, request):
    return lambda table: api.ok(GAME, "suggest", state=table.state, bot=request.param)["action"]


def worths(api, table):
    ranked = api.ok(GAME, "suggest", state=table.state, bot="strong", top=20)["ranked"]
    return {entry["action"].get("unit", entry["action"]["type"]): entry["worth"] for entry in ranked}


@whole_games
@pytest.mark.parametrize(("number", "scenario"), list(enumerate(SCENARIOS)))
@pytest.mark.parametrize(("other", "rules"), list(enumerate(RULES)))
def test_a_table_of_bots_finishes_under_every_option(number, scenario, other, rules, bot):
    options = rules | {"scenario": scenario, "eye_spaces": [1 + number, 5 + other]}
    assert finish(ENTDECKER.new(2 + (number + other) % 3, seed=scenario, options=options), bot) == "over"


@whole_games
@pytest.mark.parametrize("tiles", ODD_TILES)
@pytest.mark.parametrize(("players", "rules"), [(2, RULES[0]), (3, RULES[3]), (4, RULES[2])])
def test_a_table_of_bots_finishes_with_odd_tiles(tiles, players, rules, bot):
    assert finish(ENTDECKER.new(players, seed=tiles, options=rules | {"tiles": ODD_TILES[tiles]}), bot) == "over"


@whole_games
def test_bots_finish_a_game_that_they_take_over_in_any_phase(bot):
    latest = {}
    for seed in range(4):
        latest |= {(turn.state.phase, turn.actions[0].type): turn for turn, action in play(GAME, 4, seed) if action}
    phases = {"choose_income", "start", "buy", "sail", "place", "natives", "send_scout"}
    assert {phase for phase, _ in latest} >= phases
    assert {finish(turn, bot) for turn in latest.values()} == {"over"}


@pytest.mark.parametrize("bot", ["easy", "greedy", "strong"])
@pytest.mark.parametrize("gold", [0, 4, 13, 500])
@pytest.mark.parametrize("hidden", [{}, {"inland": 6}])
def test_bots_finish_a_map_whose_last_cells_lie_behind_tolls(gold, hidden, bot):
    state = position(BEHIND_TOLLS, rest="~", players=4, gold=gold, hidden=hidden)
    seeded = engine_state(state | {"chance": "seeded", "secrets": {"key": "0" * 64, "draws": 0}})
    assert finish(ENTDECKER.turn(seeded), bot) == "over"


def test_the_bot_takes_the_most_on_the_wheel(suggested):
    table = Table(gold=[9, 0]).set_sail(0, 8).do("end_turn").do("roll_wheel")
    assert suggested(table) == a("choose_income", gold=6)


def test_the_bot_starts_next_to_a_waterfall(suggested):
    table = Table("""
           5
        6  LLLL+10
    """)
    assert suggested(table) == a("start", x=5, y=8, fee=0, tolls=[0, 0])


def test_the_bot_buys_an_open_tile_where_no_hidden_one_fits(suggested):
    table = Table(hidden={"bay": 9}).do("start", x=0, y=8)
    assert suggested(table) == a("buy", source="open", count=1)


def test_the_bot_draws_from_the_stack_whose_back_promises_a_fit(suggested):
    table = Table(hidden={"cape gold_mine": 1, "bay": 9}).set_sail(0, 8)
    assert suggested(table) == a("draw", stack=5)


def test_the_bot_outranks_a_rival_on_a_rich_island_with_the_cheapest_unit_that_does(suggested):
    drawing = """
           4            5        6
        5  ~            SSLS     ~
        6  SLSS:scout1  LLLL+10  SSSL
        7  ~            LSSS*    ~
    """
    jungle = dict.fromkeys(range(7), "11")  # no hut is left for a scout to win
    assert suggested(Table(drawing, rest="~", gold=9, jungle=jungle)) == a("land", unit="fort", side="north")


def test_the_bot_sends_a_scout_where_it_knows_the_token_to_be_rich(suggested):
    drawing = """
           4            5
        7  SLSS:scout0  SSSL*
    """
    jungle = dict.fromkeys(range(7), "011")
    for rich in (1, 4):
        huts = dict(zip([rich, 5 - rich, 0, 2, 3, 5, 6], [15, 5, 5, 5, 10, 10, 10], strict=True))
        table = Table(drawing, jungle=jungle, huts=huts).do("end_turn")
        assert suggested(table) == a("send_scout", path=rich)


def test_strong_tells_the_points_that_the_last_landing_of_a_game_would_give_away(api):
    drawing = """
           4            5        6
        5  ~            SSLS     ~
        6  SLSS:fort1   LLLL+10  SSSL
        7  ~            LSSS*    ~
    """
    # The island is worth 15, and 8 to the second rank. So the lead is -15 without a unit, 0 with a fort, and 7.
    found = worths(api, Table(drawing, rest="~", gold=9, jungle=dict.fromkeys(range(7), "11")))
    assert (found["settlement"], found["fort"], found["end_turn"]) == pytest.approx((0, -7, -22), abs=1)


@pytest.mark.parametrize("source", ["hidden", "open"])
def test_strong_buys_few_tiles_however_rich_it_is(api, source):
    table = Table(gold=500).do("start", x=0, y=8)
    ranked = api.ok(GAME, "suggest", state=table.state, bot="strong", top=200)["ranked"]
    counts = [entry["action"]["count"] for entry in ranked if entry["action"]["source"] == source]
    too_many = [count for count in counts if count > 2]
    assert counts[0] <= 2 and too_many == sorted(too_many)
