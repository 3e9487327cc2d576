"""Games recorded by a separate, plain implementation of the rules.

Each line of a file is a game: its `setup`, and `steps` that give what must be answered and the action to `play` next.
"""

import gzip
import json
from pathlib import Path

import pytest

RECORDS = [
    json.loads(line)
    for path in sorted(Path(__file__).parent.glob("*.jsonl.gz"))
    for line in gzip.decompress(path.read_bytes()).splitlines()
]


def in_any_order(actions):
    return sorted(json.dumps(action, sort_keys=True) for action in actions)


def test_both_games_have_records():
    assert {record["game"] for record in RECORDS} == {"1001-islands", "entdecker"}


@pytest.mark.parametrize(
    "record",
    [
        pytest.param(record, id=record["name"], marks=pytest.mark.slow if index % 5 else pytest.mark.thorough)
        for index, record in enumerate(RECORDS)
    ],
)
def test_recorded_game_plays_the_same(api, record):
    turn = api.ok(record["game"], "new", **record["setup"])
    for step in record["steps"]:
        assert (turn["status"], turn.get("to_move")) == (step["status"], step["to_move"])
        assert (turn["scores"]["totals"], turn["scores"]["winners"]) == (step["totals"], step["winners"])
        assert in_any_order(turn["actions"]) == in_any_order(step["actions"])
        if step["status"] == "chance":
            assert turn["actions"] == step["actions"]
            assert turn["probabilities"] == pytest.approx([weight / sum(step["weights"]) for weight in step["weights"]])
        if step.get("play"):
            turn = api.ok(record["game"], "apply", state=turn["state"], action=step["play"])
