"""The bots of every game: a short, untimed run of their benchmark, and `suggest` through HTTP."""

import gc
import json
import math
import sys
from functools import cache
from random import Random
from statistics import fmean

import pytest

from skerry.writing import to_json
from tests.support import games
from tests.support.api import GAME_IDS
from tests.support.bot_games import play_out, tables, wins
from tests.support.games import REFEREES, play

pytestmark = pytest.mark.parametrize("game", GAME_IDS)
each_bot = pytest.mark.parametrize(
    "bot", ["easy", "greedy", "random", pytest.param("strong", marks=pytest.mark.thorough)]
)


@cache
def moments(game, chance="seeded"):
    """Turns of a random game at which a seat is to move: up to five for each set of types of action on offer."""
    by_types = {}
    for turn, _ in play(game, 3, 1, chance):
        if turn.status == "playing":
            by_types.setdefault(frozenset(map(type, turn.actions)), []).append(turn)
    return [to_json(turn) for turns in by_types.values() for turn in turns[:: len(turns) // 5 + 1]]


def suggestion(api, game, state, **body):
    return api.ok(game, "suggest", state=state, **body)["action"]


@pytest.mark.slow
@pytest.mark.parametrize(("better", "worse"), [("strong", "greedy"), ("greedy", "easy"), ("easy", "random")])
def test_each_bot_beats_the_one_below_it(game, better, worse):
    assert fmean(wins(REFEREES[game], better, worse, {"1001-islands": 60, "entdecker": 16}[game])) > 0.5


@pytest.mark.thorough
def test_a_mixed_table_finishes_with_any_number_of_players(game):
    seats = REFEREES[game].rules.seats
    ends = tables(REFEREES[game], ["easy", "greedy", "strong"], len(seats))
    assert [(len(end.state.players), end.status) for end in ends] == [(players, "over") for players in seats]


@pytest.mark.thorough
def test_greedy_bots_finish_a_game_that_they_take_over(game):
    turns = [turn for turn, _ in play(game, 3, 2)]
    for turn in turns[:: len(turns) // 6]:
        assert play_out(REFEREES[game], turn, ["greedy"] * 3, "seed").status == "over"


@each_bot
@pytest.mark.parametrize("chance", ["seeded", "manual"])
def test_a_suggestion_is_a_listed_action_and_the_same_each_time(api, game, bot, chance):
    for turn in moments(game, chance):
        action = suggestion(api, game, turn["state"], bot=bot)
        assert action in turn["actions"]
        assert suggestion(api, game, turn["state"], bot=bot) == action


@pytest.mark.thorough
@pytest.mark.parametrize("bot", ["easy", "greedy", "strong"])
def test_a_bot_weighs_each_action_in_every_phase_and_under_every_option(game, bot):
    """`suggest` picks from the list by index, so it is legal whatever a bot does. This looks at the bot's ranking."""
    rules, with_a_choice, with_a_preference = REFEREES[game].rules, set(), set()
    for turn, _ in games.moments(game, each=6):
        if turn.status == "playing" and len(turn.actions) > 1:
            view = rules.view(turn.state, turn.to_move)
            indexes, worths = zip(*rules.bots.rank(bot, view, turn.actions, Random(0)), strict=True)
            assert sorted(indexes) == list(range(len(turn.actions))), view.phase
            with_a_choice.add(view.phase)
            if worths[-1] < worths[0]:
                with_a_preference.add(view.phase)
    assert len(with_a_choice) >= 5
    assert with_a_choice - with_a_preference <= {"score_island"}  # the order of islands seldom matters


@pytest.mark.e2e
@each_bot
def test_a_suggestion_is_the_same_from_another_process(api, server, game, bot):
    for turn in moments(game):
        assert suggestion(server.api, game, turn["state"], bot=bot) == suggestion(api, game, turn["state"], bot=bot)


@pytest.mark.thorough
def test_strong_ranks_alike_where_the_last_digit_of_a_function_differs(game, monkeypatch):
    """As it may from one platform's C library to the next."""
    referee, dice = REFEREES[game], Random(0)
    states = [referee.load_state(turn["state"]) for turn in moments(game)]
    here = [referee.rank(state, "strong") for state in states]
    for name, module in list(sys.modules.items()):
        if name.startswith("skerry.games.") and hasattr(module, "exp"):
            monkeypatch.setattr(module, "exp", lambda x: math.nextafter(math.exp(x), dice.choice([0, math.inf])))
    assert [referee.rank(state, "strong") for state in states] == here


@pytest.mark.parametrize("bot", ["greedy", "strong"])
def test_top_ranks_listed_actions_from_the_suggestion_down(api, game, bot):
    for turn in moments(game):
        answer = api.ok(game, "suggest", state=turn["state"], bot=bot, top=3)
        indexes, actions, worths = ([one[key] for one in answer["ranked"]] for key in ("index", "action", "worth"))
        assert len(set(indexes)) == min(3, len(turn["actions"]))
        assert actions == [turn["actions"][index] for index in indexes]
        assert actions[0] == answer["action"] == suggestion(api, game, turn["state"], bot=bot)
        assert worths[0] == 0 and worths == sorted(worths, reverse=True)


def test_the_default_bot_is_greedy(api, game):
    states = [turn["state"] for turn in moments(game)]
    default, greedy, random = (
        [suggestion(api, game, state, **body) for state in states]
        for body in ({}, {"bot": "greedy"}, {"bot": "random"})
    )
    assert default == greedy != random


@each_bot
def test_a_seed_varies_the_choices_and_repeats_them(api, game, bot):
    states = [turn["state"] for turn in moments(game)]
    runs = [json.dumps([suggestion(api, game, state, bot=bot, seed=seed) for state in states]) for seed in "aabcd"]
    assert runs[0] == runs[1]
    assert len(set(runs)) > 1


@each_bot
def test_the_games_own_seed_plays_no_part(api, game, bot):
    for turn in moments(game):
        state = turn["state"]
        rekeyed = state | {"secrets": state["secrets"] | {"key": "0" * 64}}
        assert suggestion(api, game, rekeyed, bot=bot) == suggestion(api, game, state, bot=bot)


@each_bot
def test_the_movers_view_gets_the_same_suggestion_and_any_other_view_is_refused(api, game, bot):
    for turn in moments(game):
        state, mover = turn["state"], turn["to_move"]
        own, *others = (
            api.ok(game, "view", state=state, seat=seat)["state"] for seat in (mover, (mover + 1) % 3, None)
        )
        assert suggestion(api, game, own, bot=bot) == suggestion(api, game, state, bot=bot)
        for view in others:
            assert api.post(game, "suggest", {"state": view, "bot": bot}).problem == (409, "not_your_turn")


@each_bot
def test_at_chance_a_suggestion_is_wrong_phase(api, game, bot):
    state = api.ok(game, "new", players=2, chance="manual")["state"]
    assert api.post(game, "suggest", {"state": state, "bot": bot}).problem == (409, "wrong_phase")


@each_bot
def test_at_the_end_a_suggestion_is_game_over(api, game, bot):
    *_, (end, _) = play(game, 2, 3)
    assert api.post(game, "suggest", {"state": to_json(end.state), "bot": bot}).problem == (409, "game_over")


def test_an_unknown_bot_is_refused_with_the_nearest_name(api, game):
    reply = api.post(game, "suggest", {"state": api.ok(game, "new", players=2, seed="s")["state"], "bot": "gredy"})
    assert (reply.problem, reply.pointers) == ((422, "invalid_request"), ["/bot"])
    assert "Did you mean `greedy`?" in reply.json["detail"]


def test_strong_leaves_no_reference_cycles_for_the_garbage_collector(game):
    referee = REFEREES[game]
    state = referee.new(3, seed="cycles").state
    referee.suggest(state, "strong")  # fills what lives for ever
    gc.collect()
    gc.disable()
    try:
        referee.suggest(state, "strong")
        assert gc.collect() == 0
    finally:
        gc.enable()
