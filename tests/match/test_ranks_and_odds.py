"""What spares an app the rules of ranking and of luck: `ranks`, `weights` and `presets`."""

from hashlib import sha256
from itertools import accumulate

import pytest

from skerry import GAMES
from tests.entdecker.test_end import the_end
from tests.islands.table import sheet
from tests.match.matches import each_game, each_match, match_of


def test_in_1001_islands_fewest_bandits_breaks_a_tie_at_any_rank(api):
    drawings = ["palm bandit", "palm+palm", "palm", "palm+palm", "bandit+bandit"]
    scores = api.ok("1001-islands", "score-sheet", players=list(map(sheet, drawings)))
    assert (scores["totals"], scores["ranks"]) == ([1, 2, 1, 2, -2], [4, 1, 3, 1, 5])


def test_in_entdecker_gold_breaks_a_tie_at_any_rank():
    assert the_end(players=4, points=[5, 9, 5, 5], gold=[2, 1, 7, 2]).turn["scores"]["ranks"] == [3, 1, 2, 3]


@each_match
def test_more_points_rank_higher_and_those_who_left_come_last(game, number):
    for turn in match_of(game, number).turns[::-7]:
        totals, ranks = turn.scores.totals, turn.scores.ranks
        left = [resignation.seat for resignation in turn.state.resigned]
        staying = [seat for seat in range(len(totals)) if seat not in left]
        assert [ranks[seat] for seat in left] == list(range(len(totals), len(staying), -1))
        for seat in staying:
            assert ranks[seat] == 1 + sum(rank < ranks[seat] for rank in ranks)
            assert all(ranks[seat] < ranks[other] for other in staying if totals[seat] > totals[other])
        firsts = tuple(seat for seat in staying if ranks[seat] == 1)
        assert turn.scores.winners == (firsts if turn.status == "over" else ())


@each_game
def test_the_weights_and_the_published_formula_give_a_seeded_games_luck(game):
    match = match_of(game, 0)
    referee, key, moves = match.referee, sha256(match.setup["seed"].encode()).hexdigest(), match.moves()
    turn, draws, events = referee.new(match.setup["players"], chance="manual"), 0, []
    while turn.status != "over":
        events += turn.events
        if turn.status == "playing":
            assert turn.weights is None
            turn = referee.apply(turn.state, moves.pop(0).action)
            continue
        total = sum(turn.weights)
        assert turn.probabilities == [weight / total for weight in turn.weights]
        mark = int.from_bytes(sha256(f"{key}:{draws}".encode()).digest()[:8]) * total // 2**64
        index = next(index for index, reach in enumerate(accumulate(turn.weights)) if mark < reach)
        turn, draws = referee.apply(turn.state, turn.actions[index]), draws + 1
    assert [*events, *turn.events] == [event for one in match.turns for event in one.events]


@pytest.mark.parametrize(
    ("game", "boxed"),
    [("1001-islands", {"pairs": "roc_and_egg"}), ("entdecker", {"misfit": "discards_tile", "first_tile": "required"})],
)
def test_the_boxed_preset_has_the_options_of_the_box(api, game, boxed):
    (preset,) = GAMES[game].describe()["presets"]
    one, other = (api.ok(game, "new", players=2, seed="box", options=options) for options in (preset["options"], boxed))
    assert preset["name"] == "boxed" and one == other != api.ok(game, "new", players=2, seed="box")
