"""Measure the greedy bots: wins against random, games finished, and time to suggest. Exits with 1 on a missed limit."""

import argparse
import os
import platform
import sys
from statistics import median, quantiles
from time import process_time

from skerry_schemas.games import GAMES

MOST_MOVES = 5000  # what one replay takes, so that a game of bots can always be audited
LEAST_WINS = 0.9
SLOWEST_P99 = 0.050


def play_out(referee, turn, bots, seed, seconds=None):
    """The last Turn of a seeded game, not over if the bots stalled. The greedy bot's times go into `seconds`."""
    for _ in range(MOST_MOVES):
        if turn.status == "over":
            break
        bot, began = bots[turn.to_move], process_time()
        action = referee.suggest(turn.state, bot, seed)
        if bot == "greedy" and seconds is not None:
            seconds.append(process_time() - began)
        turn = referee.apply(turn.state, action)
    return turn


def wins_against_random(referee, games, seconds=None):
    """Greedy takes each of the two seats in turn. A shared win does not count."""
    wins = 0
    for game in range(games):
        seat, seed = game % 2, f"duel {game}"
        bots = {seat: "greedy", 1 - seat: "random"}
        wins += play_out(referee, referee.new(2, seed=seed), bots, seed, seconds).scores.winners == (seat,)
    return wins


def greedy_tables(referee, games, seconds=None):
    """The last Turn of each game, with every number of players in turn."""
    for game in range(games):
        players, seed = referee.rules.seats[game % len(referee.rules.seats)], f"table {game}"
        yield play_out(referee, referee.new(players, seed=seed), ["greedy"] * players, seed, seconds)


def rows(referee, games):
    seconds = []
    wins = wins_against_random(referee, games, seconds)
    yield "wins against `random`", f"{wins} of {games}", f"≥ {LEAST_WINS:.0%}", wins >= LEAST_WINS * games
    ends = list(greedy_tables(referee, games, seconds))
    finished, longest = sum(end.status == "over" for end in ends), max(end.state.ply for end in ends)
    yield (
        "tables of `greedy` that finish",
        f"{finished} of {games}, in {longest} moves at most",
        "all",
        finished == games,
    )
    p99 = quantiles(seconds, n=100)[-1]
    times = f"{p99 * 1e3:.1f} ms (median {median(seconds) * 1e3:.1f} ms, of {len(seconds):,})"
    yield "CPU time of a suggestion, p99", times, f"≤ {SLOWEST_P99 * 1e3:.0f} ms", p99 <= SLOWEST_P99


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bots", description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="games of each kind (default: 200)")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be 1 or more")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    print("| game | measure | result | limit |\n|---|---|---|---|")
    missed = False
    for game in GAMES:
        for measure, result, limit, holds in rows(game.referee, games):
            print(f"| {game.id} | {measure} | {result} | {limit}{'' if holds else ', MISSED'} |", flush=True)
            missed |= not holds
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
