"""The games that the kit's tests play, and random play of them."""

import textwrap
from pathlib import Path
from random import Random

import pytest

from skerry import GAMES
from skerry_service.plugins import served
from tests.kit.examples import LISTED

WITH_SAMPLER = f"{LISTED},{Path(__file__).with_name('sampler.py')}"
REFEREES = {id: referee for id, referee in served(WITH_SAMPLER).games.items() if id not in GAMES}
SHORT = {"pig": {"goal": 20}, "liars-dice": {"dice": 2}}

each_game = pytest.mark.parametrize("game", REFEREES)


def setup_of(game, seed, chance="seeded"):
    seats = REFEREES[game].rules.seats
    setup = {"players": seats[seed % min(len(seats), 3)], "options": SHORT.get(game, {})}
    return setup | ({"seed": str(seed)} if chance == "seeded" else {"chance": chance})


def play(game, seed, chance="seeded"):
    """Each Turn of a short random game, with the action taken in it. The last has None."""
    referee, dice = REFEREES[game], Random(seed)
    turn = referee.new(**setup_of(game, seed, chance))
    while turn.actions:
        kind = dice.choice(list(dict.fromkeys(map(type, turn.actions))))
        yield turn, (action := dice.choice([action for action in turn.actions if type(action) is kind]))
        turn = referee.apply(turn.state, action)
    yield turn, None


COUNTING = """
import random
from typing import Literal

from skerry import kit

class Add(kit.Action):
    amount: int

class Counting(kit.Game[Add]):
    total: int = 0
    hands: list[kit.Secret[int]]

    def start(self):
        self.hands = self.deal(range(100), to=self.seats)

    def actions(self):
        return [Add(1), Add(2)] if self.total < 10 else []

    def play(self, action):
        self.total += action.amount
        self.pass_turn()

    def points(self):
        return [self.total for _ in self.seats]
"""


def game_file(folder, *changes, more="", name="counting.py"):
    """Write a small sound game, with each (old, new) replaced and `more` at the end of its class. Return the path."""
    source = COUNTING
    for old, new in changes:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    (folder / name).write_text(source + textwrap.indent(textwrap.dedent(more), "    "), encoding="utf-8")
    return str(folder / name)


def in_play(code):
    """The change that runs a line at the end of `play`."""
    return "self.pass_turn()", f"self.pass_turn()\n        {code}"
