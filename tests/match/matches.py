"""Whole random games in which players resign now and then, with every option and both kinds of chance."""

from functools import cache
from itertools import cycle
from random import Random
from typing import NamedTuple

import pytest

from skerry import GAMES, Move, Turn, to_json
from tests.kit.examples import EXAMPLES
from tests.support.games import OPTIONS, choose

SHORT_EXAMPLES = {"tic-tac-toe": [{}], "pig": [{"goal": 20}], "liars-dice": [{"dice": 1}]}


class Match(NamedTuple):
    """`turns` has the start, and then the answer to each of `acts`: a Move, or the seat that resigned."""

    referee: object
    setup: dict
    turns: list[Turn]
    acts: list[Move | int]

    def moves(self, start=0, stop=None):
        return [act for act in self.acts[start:stop] if isinstance(act, Move)]

    @property
    def resigned(self):
        return self.turns[-1].state.resigned

    @property
    def record(self):
        """As a body of `replay`."""
        return to_json({"setup": self.setup, "moves": self.moves(), "resigned": self.resigned})


@cache
def match_of(game, number):
    referee, choices, dice = (GAMES | EXAMPLES)[game], (OPTIONS | SHORT_EXAMPLES)[game], Random(number)
    seats, options = referee.rules.seats, choices[number // 2 % len(choices)]
    players, chance = seats[(number + number // 4) % len(seats)], ("seeded", "manual")[number % 2]
    setup = {"players": players, "chance": chance, "options": options} | ({} if number % 2 else {"seed": str(number)})
    length = _count_turns(referee, setup, Random(number))
    quitters = dice.sample(range(players), (0, 1, players - 1)[number % 3])
    leaving_at = sorted(dice.randrange(length // 2, length) for _ in quitters)
    turns, acts = [referee.new(**setup)], []
    while (turn := turns[-1]).status != "over":
        if quitters and turn.state.ply >= leaving_at[-len(quitters)]:
            acts.append(quitters.pop())
            turns.append(referee.resign(turn.state, acts[-1], reason="time" if acts[-1] % 2 else None))
        else:
            acts.append(Move(choose(turn, dice), turn.to_move))
            turns.append(referee.apply(turn.state, acts[-1].action, turn.to_move))
    return Match(referee, setup, turns, acts)


def _count_turns(referee, setup, dice):
    turn = referee.new(**setup)
    while turn.status != "over":
        turn = referee.apply(turn.state, choose(turn, dice))
    return turn.state.ply + 1


def _numbers(game):
    return range(2 * max(len(OPTIONS.get(game, ())), 6))


def matches_of(game):
    return [match_of(game, number) for number in _numbers(game)]


def viewers(match):
    """Each seat and then a spectator, over and over."""
    return cycle([*range(match.setup["players"]), None])


def each_match_of(games):
    return pytest.mark.parametrize(("game", "number"), [(game, one) for game in games for one in _numbers(game)])


each_game = pytest.mark.parametrize("game", GAMES)
each_match = each_match_of(GAMES)
