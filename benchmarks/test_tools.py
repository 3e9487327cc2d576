"""The tools that fit the bots' weights and judge a tile set's balance."""

import json
import subprocess
import sys

import pytest

from benchmarks import balance
from benchmarks.tune import FITS, fit
from tests.islands.table import tile_set
from tests.support.processes import ROOT, environment


@pytest.mark.slow
@pytest.mark.parametrize("game", FITS)
def test_a_fit_moves_the_shipped_weights_and_repeats(game):
    first, _, third = fit(game, 3)
    assert first != third and next(fit(game, 1)) == first
    assert first.keys() == json.loads(FITS[game].path.read_text(encoding="utf-8")).keys()


def test_the_balance_simulation_repeats_itself():
    first, second = (balance.simulate((3, "same_kind"), 2, None) for _ in range(2))
    assert first.samples == second.samples and len(first.samples["score",]) == 2 * 3


def test_the_balance_simulation_notices_a_set_without_lamps():
    tally = balance.simulate((2, "same_kind"), 2, tile_set())
    misses = [name for name, value, least, most in balance.bounded_figures([tally]) if not least <= value <= most]
    assert "2 players, same_kind: games with a flip" in misses


@pytest.mark.slow
def test_the_balance_command_judges_each_table():
    """So few games miss some bounds, and so the exit status says nothing."""
    command = [sys.executable, "-m", "benchmarks.balance", "--games", "8"]
    done = subprocess.run(command, cwd=ROOT, env=environment(), capture_output=True, text=True)
    assert done.stderr == ""
    for players in range(2, 6):
        assert all(f"| {players} players, {pairs} |" in done.stdout for pairs in ("same_kind", "roc_and_egg"))
