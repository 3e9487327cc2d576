"""Fit a strong bot's weights by self-play, and write them to its `weights.json`.

Before each game every weight is nudged up or down at random. Those weights play against the ones nudged the other way,
and all move towards the side that won, by the size of its lead. This is known as SPSA. The fit starts from
`tune_guesses.json`. A weight with a `step` is nudged by that much, and any other by a factor, which keeps it above 0.
"""

import argparse
import json
from importlib import import_module
from math import exp
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from skerry.games import GAMES

FACTOR = exp(0.4)
RATE = 0.03  # the part of a nudge that a usual lead keeps
SAVE_EVERY = 50


class Fit(NamedTuple):
    package: str
    games: int
    usual_lead: int

    @property
    def path(self):
        return Path(import_module(self.package).__file__).with_name("weights.json")


FITS = {
    "1001-islands": Fit("skerry.games.islands.bots", games=1000, usual_lead=16),
    "entdecker": Fit("skerry.games.entdecker.bots", games=400, usual_lead=28),
}


def weights_at(guesses, nudges):
    """The weights that lie so many nudges from their guesses, to three digits."""
    weights = {}
    for (name, start), nudge in zip(guesses.items(), nudges, strict=True):
        weight = start["guess"] + start["step"] * nudge if "step" in start else start["guess"] * FACTOR**nudge
        weights[name] = float(f"{weight:.3g}")
    return weights


def lead(referee, rank, sides, game):
    """The first side's average points less the second's. They take alternate seats, and one game in five has more."""
    seats, dice = referee.rules.seats, Random(game)
    players = 2 if game % 5 else dice.choice(seats[1:])
    side_of = [(seat + game) % 2 for seat in range(players)]
    turn = referee.new(players, seed=f"tuning {game}")
    while turn.status != "over":
        choice = 0
        if len(turn.actions) > 1:
            view = referee.rules.view(turn.state, turn.to_move)
            choice = rank(view, turn.actions, dice, sides[side_of[turn.to_move]])[0][0]
        turn = referee.apply(turn.state, turn.actions[choice])
    first, second = ([turn.scores.totals[at] for at in range(players) if side_of[at] == side] for side in (0, 1))
    return fmean(first) - fmean(second)


def fit(game, games):
    """The weights after each game."""
    package, _, usual_lead = FITS[game]
    strong, dice = import_module(f"{package}.strong"), Random("nudges")
    guesses = json.loads(Path(__file__).with_name("tune_guesses.json").read_text(encoding="utf-8"))[game]
    nudges = [0.0] * len(guesses)
    for number in range(games):
        trial = [(nudge, dice.choice((-1, 1))) for nudge in nudges]
        sides = [weights_at(guesses, [nudge + sign * way for nudge, way in trial]) for sign in (1, -1)]
        won = lead(GAMES[game], strong.rank, [strong.Weights(**side) for side in sides], number) / usual_lead
        nudges = [nudge + RATE * max(-2, min(won, 2)) * way for nudge, way in trial]
        yield weights_at(guesses, nudges)


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tune", description=__doc__)
    parser.add_argument("game", choices=FITS)
    parser.add_argument("--games", type=int, help="games to play (default: as many as made the shipped weights)")
    given = parser.parse_args()
    games = given.games or FITS[given.game].games
    for played, weights in enumerate(fit(given.game, games), 1):
        if played % SAVE_EVERY == 0 or played == games:
            FITS[given.game].path.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")
            print(f"{played} of {games} games: {json.dumps(weights)}", flush=True)


if __name__ == "__main__":
    main()
