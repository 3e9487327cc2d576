"""The command behind the manual's figures on the default tiles."""

import subprocess
import sys

import pytest

from tests.support.processes import ROOT, environment


@pytest.mark.slow
def test_it_judges_each_table():
    """So few games miss some bounds, and so the exit status says nothing."""
    command = [sys.executable, "-m", "benchmarks.balance", "--games", "8"]
    done = subprocess.run(command, cwd=ROOT, env=environment(), capture_output=True, text=True)
    assert done.stderr == ""
    for players in range(2, 6):
        assert all(f"| {players} players, {pairs} |" in done.stdout for pairs in ("same_kind", "roc_and_egg"))
