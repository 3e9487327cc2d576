"""Each refusal code, and which comes first when several apply."""

import pytest

from skerry import ENTDECKER
from skerry.defects import defects_of
from skerry.games.entdecker.actions import Start
from tests.entdecker.table import Table, engine_state, position

HARBOUR = """
       4     5           6
    6  .     ~           .
    7  SLSS  SLSL:fort1  LSSL
"""
DEAD_END = """
       5
    7  LLSL*
"""
# The ship's one target is (5, 6), between two sea tiles.
CHANNEL = """
       4     5      6
    6  ~     .      ~
    7  SLSS  SLSL*  SSSL
"""
NO_FORT_LEFT = """
       1           2           3                 4  5  6
    7  LSSS:fort0  LSSS:fort0  LSSS:settlement0  .  .  {}*
"""
# With four players, seat 0 has ten scouts in JUNGLE, and its eleventh on (1, 7).
SCOUTS_OUT = """
       1            2            3           4  5  6
    7  LSSS:scout0  LSSS:scout1  LSSS:fort0  .  .  SLSL*
"""
JUNGLE = {0: "000000000", 1: "10"}
TWO_WAITING = """
       1            2     3            4     5     6           7     8            9
    7  SLSS:scout0  SSSL  SLSS:scout0  SLSL  LSSL  SLSS:fort0  SSSL  LSSS:scout1  ~*
"""
MY_TILE, MY_SPACE = {"from_tile": {"x": 1, "y": 7}}, {"from_path": {"path": 1, "space": 1}}

ACTIONS = {
    "first_seat": {"seat": 0},
    "reveal": {"pattern": "sea"},
    "stock_hut": {"value": 5},
    "uncover": {"stack": 0, "marked": False},
    "roll": {"gold": 2},
    "roll_wheel": {},
    "choose_income": {"gold": 2},
    "start": {"x": 0, "y": 8},
    "pass": {},
    "buy": {"source": "open", "count": 1},
    "draw": {"stack": 0},
    "pick": {"pattern": "sea"},
    "place": {"x": 0, "y": 0, "edges": "SSSS"},
    "end_turn": {},
    "land": {"unit": "fort"},
    "send_scout": {"path": 0},
    "decline": {},
    "score_island": {"x": 0, "y": 0, "side": "east"},
}


def out_of_scouts(**details):
    return Table(SCOUTS_OUT, players=4, jungle=JUNGLE, paid=1, **details)


def natives(table):
    return table.lay(6, 6, "LSSS", "natives")


def island_scouts():
    return Table(TWO_WAITING, jungle={0: "111111111"}).do("end_turn").do("score_island", x=1, y=7, side="east")


MOMENTS = {
    "roll roll_wheel": lambda: Table(DEAD_END, gold=0).do("end_turn"),
    "choose_income": lambda: Table(DEAD_END, gold=0).do("end_turn").do("roll_wheel"),
    "start pass": Table,
    "buy": lambda: Table().do("start", x=0, y=8),
    "draw pick land end_turn": lambda: Table(DEAD_END),
    "reveal": lambda: Table(CHANNEL, paid=1).do("draw", stack=0),
    "uncover": lambda: Table(CHANNEL, paid=1, by_hand=True).draw("sea"),
    "place": lambda: Table(CHANNEL, paid=1).draw("sea"),
    "send_scout decline": lambda: natives(out_of_scouts()),
    "score_island": lambda: Table(TWO_WAITING).do("end_turn"),
    "send_scout": island_scouts,
    "stock_hut": lambda: island_scouts().do("send_scout", path=1),
}


def test_game_over_comes_before_all_else():
    table = Table(DEAD_END.replace("LLSL", "~"), rest="~").do("end_turn")
    assert {table.refusal(kind, claimed=1, **fields) for kind, fields in ACTIONS.items()} == {"game_over"}


def test_not_your_turn_comes_before_wrong_phase_and_the_games_own_codes():
    table = Table()
    assert {table.refusal(kind, claimed=1, **fields) for kind, fields in ACTIONS.items()} == {"not_your_turn"}


def test_not_your_turn_for_the_player_whose_turn_it_is_while_another_sends_a_scout():
    table = Table(TWO_WAITING, turn=1).do("end_turn").do("score_island", x=1, y=7, side="east")
    assert table.refusal("send_scout", claimed=1, path=0) == "not_your_turn"


def test_not_your_turn_for_any_seat_at_chance():
    assert MOMENTS["reveal"]().refusal("reveal", claimed=0, pattern="sea") == "not_your_turn"


@pytest.mark.parametrize("belong", MOMENTS)
def test_wrong_phase_is_for_just_the_types_that_do_not_belong_to_the_moment(belong):
    table = MOMENTS[belong]()
    unlisted = {kind: fields for kind, fields in ACTIONS.items() if kind not in table.asked}
    wrong = {kind for kind, fields in unlisted.items() if table.refusal(kind, **fields) == "wrong_phase"}
    assert wrong == set(ACTIONS) - set(belong.split())


def test_impossible_outcome():
    assert MOMENTS["reveal"]().refusal("reveal", pattern="inland") == "impossible_outcome"
    assert MOMENTS["reveal"]().refusal("reveal", pattern="sea", event="storm") == "impossible_outcome"
    assert MOMENTS["uncover"]().refusal("uncover", stack=1, marked=False) == "impossible_outcome"


NOT_STARTS = {
    "a corner": (-1, 8),
    "a rim space whose cell holds a tile": (5, 8),
    "an empty cell": (0, 0),
    "a tile with no sea edge that faces an empty cell": (5, 7),
}


@pytest.mark.parametrize("case", NOT_STARTS)
def test_not_a_start_comes_before_the_payment_and_its_price(case):
    x, y = NOT_STARTS[case]
    assert Table(HARBOUR, gold=0).refusal("start", x=x, y=y, fee=1, tolls=[2, 2]) == "not_a_start"


def test_no_route_comes_before_the_payment_and_only_a_defective_position_gives_it():
    drawing = """
           5
        4  ~
    """
    state = engine_state(position(drawing, gold=0))
    assert [defect.code for defect in defects_of(ENTDECKER.rules, state)] == ["no_route"]
    assert ENTDECKER.validate(state, Start(5, 4, 1, (2, 2))).code == "no_route"


@pytest.mark.parametrize(("fee", "tolls"), [(0, [0, 0]), (1, [0, 2]), (0, [0, 4]), (0, [2, 0]), (0, [0, 2, 0])])
def test_no_such_payment_comes_before_not_enough_gold(fee, tolls):
    assert Table(HARBOUR, gold=0).refusal("start", x=5, y=6, fee=fee, tolls=tolls) == "no_such_payment"


def test_no_such_payment_on_the_rim():
    assert Table().refusal("start", x=0, y=8, fee=1, tolls=[0, 0]) == "no_such_payment"


@pytest.mark.parametrize("payment", [{}, {"fee": 0, "tolls": [0, 2]}])
@pytest.mark.parametrize("purse", [{"gold": 1}, {"gold": 2}, {"gold": 5, "hidden": {}}])
def test_not_enough_gold_for_a_start_and_one_tile(payment, purse):
    assert Table(HARBOUR, **purse).refusal("start", x=5, y=6, **payment) == "not_enough_gold"


def test_must_sail():
    assert Table(gold=1).refusal("pass") == "must_sail"


def test_not_enough_gold_to_buy_comes_before_stack_empty():
    table = Table(gold=7, hidden={}).do("start", x=0, y=8)
    assert table.refusal("buy", source="open", count=2) == "not_enough_gold"
    assert table.refusal("buy", source="hidden", count=8) == "not_enough_gold"
    assert table.refusal("buy", source="hidden", count=7) == "stack_empty"


def test_a_draw_is_refused_for_wrong_source_then_no_tiles_left_then_dead_end_then_stack_empty():
    tables = [(DEAD_END, "open", 0), (DEAD_END, "hidden", 0), (DEAD_END, "hidden", 1), (CHANNEL, "hidden", 1)]
    codes = [Table(at, source=s, paid=paid, hidden={"sea": 1}).refusal("draw", stack=1) for at, s, paid in tables]
    assert codes == ["wrong_source", "no_tiles_left", "dead_end", "stack_empty"]


def test_a_pick_is_refused_for_wrong_source_then_no_tiles_left_then_dead_end_then_does_not_fit():
    tables = [(DEAD_END, "hidden", 0), (DEAD_END, "open", 0), (DEAD_END, "open", 1), (CHANNEL, "open", 1)]
    codes = [Table(at, source=source, paid=paid).refusal("pick", pattern="coast") for at, source, paid in tables]
    assert codes == ["wrong_source", "no_tiles_left", "dead_end", "does_not_fit"]


def test_a_place_is_refused_for_cell_occupied_then_not_next_to_ship_then_wrong_tile_then_edge_mismatch():
    table = Table(CHANNEL, paid=1).draw("cape")
    tries = [(4, 7, "LLLL"), (5, 5, "LLLL"), (5, 6, "LLLL"), (5, 6, "SLSS")]
    codes = [table.refusal("place", x=x, y=y, edges=edges) for x, y, edges in tries]
    assert codes == ["cell_occupied", "not_next_to_ship", "wrong_tile", "edge_mismatch"]


def test_not_next_to_ship_across_a_land_edge():
    assert Table(SCOUTS_OUT, paid=1).draw("cape").refusal("place", x=7, y=7, edges="SSSL") == "not_next_to_ship"


def test_edge_mismatch_with_the_rim():
    assert Table().set_sail(0, 8).draw("cape").refusal("place", x=0, y=7, edges="SSSL") == "edge_mismatch"


def test_must_draw_first():
    assert Table(options={"first_tile": "required"}).set_sail(0, 8).refusal("end_turn") == "must_draw_first"


def test_a_landing_is_refused_for_gold_then_no_land_here_then_side_required_then_no_unit_left_then_bad_recall():
    tries = [("~", 2), ("~", 3), ("SLSL", 3), ("LSSS", 3)]
    codes = [Table(NO_FORT_LEFT.format(at), gold=gold).refusal("land", unit="fort", **MY_TILE) for at, gold in tries]
    assert codes == ["not_enough_gold", "no_land_here", "side_required", "no_unit_left"]
    assert Table(NO_FORT_LEFT.format("LSSS")).refusal("land", unit="settlement") == "no_unit_left"
    assert Table(DEAD_END).refusal("land", unit="fort", **MY_TILE) == "bad_recall"


def test_no_land_here_on_the_rim_on_an_old_tile_or_on_a_sea_side():
    assert Table().set_sail(0, 8).refusal("land", unit="scout") == "no_land_here"
    assert Table(HARBOUR).set_sail(4, 7).refusal("land", unit="scout", side="east") == "no_land_here"
    assert Table(CHANNEL).refusal("land", unit="scout", side="north") == "no_land_here"


BAD_RECALLS = {
    "missing": {},
    "one of two": MY_TILE | MY_SPACE,
    "another's scout on a tile": {"from_tile": {"x": 2, "y": 7}},
    "the player's fort": {"from_tile": {"x": 3, "y": 7}},
    "an empty cell": {"from_tile": {"x": 0, "y": 0}},
    "another's scout on a path": {"from_path": {"path": 1, "space": 0}},
    "a free space": {"from_path": {"path": 1, "space": 2}},
}


@pytest.mark.parametrize("case", BAD_RECALLS)
def test_bad_recall_comes_before_path_full(case):
    assert out_of_scouts().refusal("land", unit="scout", side="east", **BAD_RECALLS[case]) == "bad_recall"
    assert natives(out_of_scouts()).refusal("send_scout", path=0, **BAD_RECALLS[case]) == "bad_recall"


@pytest.mark.parametrize("recall", [MY_TILE, MY_SPACE])
def test_bad_recall_with_a_scout_in_supply(recall):
    table = Table(SCOUTS_OUT, jungle=JUNGLE, paid=1)
    assert table.refusal("land", unit="scout", side="east", **recall) == "bad_recall"
    assert natives(table).refusal("send_scout", path=2, **recall) == "bad_recall"


def test_bad_recall_for_an_islands_scout_even_with_none_in_supply():
    table = Table(TWO_WAITING, players=4, jungle={0: "000000000"}).do("end_turn")
    table.do("score_island", x=1, y=7, side="east")
    assert table.supply(0)["scout"] == 0
    assert table.refusal("send_scout", path=1, from_path={"path": 0, "space": 8}) == "bad_recall"
    assert table.do("send_scout", path=1).path(1) == "0"


def test_path_full():
    assert island_scouts().refusal("send_scout", path=0) == "path_full"
    assert natives(out_of_scouts()).refusal("send_scout", path=0, **MY_SPACE) == "path_full"


NOT_WAITING = {
    "an empty cell": (0, 0, "east"),
    "a sea edge": (1, 7, "west"),
    "a strait's other shore": (4, 7, "east"),
    "an island just scored": (6, 7, "east"),
    "an unfinished island": (8, 7, "north"),
}


@pytest.mark.parametrize("case", NOT_WAITING)
def test_no_such_island(case):
    x, y, side = NOT_WAITING[case]
    assert Table(TWO_WAITING).do("end_turn").refusal("score_island", x=x, y=y, side=side) == "no_such_island"
