"""The commands behind the manual's figures still run. They are too small here for their limits to mean anything."""

import subprocess
import sys

import pytest

from tests.support.processes import ROOT, environment

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("command", "last_words"),
    [
        ("benchmarks --only features --size 1", "a page of history"),
        ("benchmarks.balance --games 8", "appeal of"),
    ],
)
def test_a_benchmark_runs_to_its_end(command, last_words):
    done = subprocess.run(
        [sys.executable, "-m", *command.split()], cwd=ROOT, env=environment(), capture_output=True, text=True
    )
    assert done.stderr == "" and last_words in done.stdout.splitlines()[-1]
