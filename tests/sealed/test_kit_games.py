"""A game on the kit is sealed as any other is."""

from random import Random

import pytest

from skerry import to_json
from skerry_service.app import create_app
from tests.kit.examples import EXAMPLES, LISTED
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
