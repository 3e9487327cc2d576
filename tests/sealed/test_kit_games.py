"""A game on the kit is sealed as any other is."""

import re
from random import Random

import pytest

from skerry import to_json
from skerry_service.app import create_app
from tests.kit.examples import EXAMPLES, FILES, LISTED
from tests.sealed.players import begin, play_on
from tests.support.api import calling

SHORT = {"pig": {"goal": 50}, "liars-dice": {"dice": 3}}


@pytest.mark.parametrize("game", EXAMPLES)
def test_a_whole_game_is_the_open_game_of_its_record(database, game):
    api, referee = calling(create_app(database.settings(games=LISTED))), EXAMPLES[game]
    players = min(3, referee.rules.seats[-1])
    *people, spectator = begin(api, game, players, {1: "random"}, options=SHORT.get(game, {}), forced=True)
    play_on(people, dice=Random(1))
    record = spectator.call("view")["record"]
    steps = referee.history(referee.new(**record["setup"]), record["moves"]).steps
    assert spectator.events == people[0].events == to_json([event for step in steps for event in step.events])
    assert spectator.turn["scores"]["totals"] == list(steps[-1].totals)


def test_a_game_of_older_rules_is_refused_by_name_and_left_alone(database, tmp_path):
    before, after = FILES["tic-tac-toe"], tmp_path / "changed.py"
    after.write_text(re.sub(r"(class TicTacToe\(.*)\):", r"\1, version=2):", before.read_text()))
    old, new = (calling(create_app(database.settings(games=str(file)))) for file in (before, after))
    first, *_ = begin(old, "tic-tac-toe")
    reply = first.copy(new).send("play", action=first.turn["actions"][0])
    assert reply.problem == (422, "unknown_format") and "version 1 of the rules of tic-tac-toe" in reply.json["detail"]
    assert first.play()["state"]["ply"] == 1
