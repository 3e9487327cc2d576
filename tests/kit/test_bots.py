"""The bots that every game on the kit gets. benchmarks/kit.py measures them over more games."""

from statistics import fmean

import pytest

from skerry.scheduling import Scheduler, scheduler
from skerry_service.plugins import served
from tests.kit.playing import REFEREES, SHORT, game_file
from tests.support.bot_games import wins

TIC_TAC_TOE = REFEREES["tic-tac-toe"]
NO_SECRETS = "self.deal(range(100), to=self.seats)", "[]"


def after(*cells):
    moves = [{"action": {"type": "mark", "cell": cell}} for cell in cells]
    return TIC_TAC_TOE.replay(TIC_TAC_TOE.new(2, seed="s"), moves).state


@pytest.mark.parametrize(
    ("cells", "sound"),
    [
        ((0, 3, 1, 4), {2}),  # a win comes before a block
        ((0, 4, 1), {2}),
        ((0,), {4}),  # only the centre holds against a corner
        ((4,), {0, 2, 6, 8}),
        ((0, 4, 8), {1, 3, 5, 7}),  # a corner would allow a fork
    ],
)
def test_strong_finds_the_sound_moves_of_tic_tac_toe(cells, sound):
    assert {TIC_TAC_TOE.suggest(after(*cells), "strong", seed).cell for seed in range(5)} <= sound


@pytest.mark.parametrize("bot", ["greedy", "strong"])
def test_a_ranking_has_each_action_once_and_the_win_first(bot):
    ranked = TIC_TAC_TOE.rank(after(0, 3, 1, 4), bot)
    assert sorted(one.index for one in ranked) == list(range(5)) and (ranked[0].action.cell, ranked[0].worth) == (2, 0)
    assert ranked[1].worth < 0


@pytest.mark.slow
@pytest.mark.parametrize("game", ["tic-tac-toe", "pig", "liars-dice"])
@pytest.mark.parametrize("bot", ["easy", "greedy"])
def test_a_bot_beats_random(game, bot):
    assert fmean(wins(REFEREES[game], bot, "random", 60, options=SHORT.get(game))) > 0.55


def test_strong_finds_the_one_win_among_more_actions_than_it_can_play_out(tmp_path):
    actions = "[Add(amount) for amount in range(40)] if self.total != 31 else []"
    wins = ("[self.total for _ in self.seats]", "[int(self.total == 31 and seat != self.turn) for seat in self.seats]")
    referee = served(
        game_file(tmp_path, NO_SECRETS, ("[Add(1), Add(2)] if self.total < 10 else []", actions), wins)
    ).games["counting"]
    assert {referee.suggest(referee.new(2).state, "strong", seed).amount for seed in range(3)} == {31}


class Counter(Scheduler):
    pauses = 0

    def pause(self, work):
        self.pauses += 1


@pytest.mark.parametrize("width", [2, 1000])
def test_a_wide_game_gets_fewer_steps_and_still_pauses(tmp_path, width):
    """The game never ends, so only the count of work stops the search."""
    counted = f"STEPS.append(1) or list(map(Add, range(-{width}, 0)))"
    referee = served(game_file(tmp_path, ("import random", "STEPS = []"), ("[Add(1), Add(2)]", counted))).games[
        "counting"
    ]
    steps, state = referee.game.actions.__globals__["STEPS"], referee.new(2).state
    token = scheduler.set(counter := Counter())
    referee.suggest(state, "strong")
    scheduler.reset(token)
    assert len(steps) * (10 + width) < 50_000 and counter.pauses >= 8
