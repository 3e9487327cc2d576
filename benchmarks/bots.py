"""Measure the bots: who wins, whether tables finish, and the time to suggest. Exits with 1 on a missed limit."""

import argparse
import os
import platform
import sys
from collections import defaultdict
from math import sqrt
from statistics import fmean, median, quantiles, stdev
from time import process_time

from skerry.games import GAMES

MOST_MOVES = 5000  # what one replay takes, so that a game of bots can always be audited
STRONG_WINS = {"1001-islands": 0.6, "entdecker": 0.75}
SLOWEST_P99 = {"easy": 0.050, "greedy": 0.050, "strong": 0.250}
BOXED = {"1001-islands": {"pairs": "roc_and_egg"}, "entdecker": {"misfit": "discards_tile", "first_tile": "required"}}


def play_out(referee, turn, bots, seed, seconds=None):
    """The last Turn of a seeded game, not over if the bots stalled. Each bot's times go into its list in `seconds`."""
    for _ in range(MOST_MOVES):
        if turn.status == "over":
            break
        bot, began = bots[turn.to_move], process_time()
        action = referee.suggest(turn.state, bot, seed)
        if seconds is not None and len(turn.actions) > 1:
            seconds[bot].append(process_time() - began)
        turn = referee.apply(turn.state, action)
    return turn


def wins(referee, bot, rival, games, *, players=2, options=None, seconds=None):
    """For each deal, the share of its games that `bot` wins, playing it once from each seat. A shared win is split."""
    shares = []
    for deal in range(games // players):
        seed, won = f"trial {deal}", 0
        for seat in range(players):
            bots = [bot if other == seat else rival for other in range(players)]
            end = play_out(referee, referee.new(players, seed=seed, options=options), bots, seed, seconds)
            won += (seat in end.scores.winners) / (len(end.scores.winners) or 1)
        shares.append(won / players)
    return shares


def tables(referee, bots, games, seconds=None):
    """The last Turn of each game. Each of `bots` fills a table of each size in turn, and then they share one."""
    seats = referee.rules.seats
    for game in range(games):
        players, seed, kind = seats[game % len(seats)], f"table {game}", game // len(seats) % (len(bots) + 1)
        seated = [bots[kind] if kind < len(bots) else bots[(game + seat) % len(bots)] for seat in range(players)]
        yield play_out(referee, referee.new(players, seed=seed), seated, seed, seconds)


def share_of(shares):
    """A share of wins with its 95% error. The games of one deal hang together, so the error is counted by deals."""
    if len(set(shares)) == 1:
        return f"{shares[0]:.1%}, in every deal"
    return f"{fmean(shares):.1%} ± {1.96 * stdev(shares) / sqrt(len(shares)) * 100:.1f}"


def rows(referee, games):
    game, full, seconds = referee.rules.id, referee.rules.seats[-1], defaultdict(list)
    for bot, rival, where, table, sign, limit in (
        ("strong", "greedy", "", {}, ">", STRONG_WINS[game]),
        ("strong", "greedy", ", boxed options", {"options": BOXED[game]}, ">", 1 / 2),
        ("strong", "greedy", f", {full} players", {"players": full}, ">", 1 / full),
        ("greedy", "random", "", {}, ">", 0.9),
        ("easy", "greedy", "", {}, "<", 0.35),
        ("easy", "random", "", {}, ">", 0.65),
    ):
        shares = wins(referee, bot, rival, games, seconds=seconds, **table)
        holds = fmean(shares) > limit if sign == ">" else fmean(shares) < limit
        yield f"`{bot}` against `{rival}`{where}", share_of(shares), f"{sign} {limit:.0%}", holds
    ends = list(tables(referee, list(SLOWEST_P99), games // 8, seconds))
    finished, longest = sum(end.status == "over" for end in ends), max(end.state.ply for end in ends)
    yield "tables that finish", f"{finished} of {len(ends)}, in {longest} moves at most", "all", finished == len(ends)
    for bot, limit in SLOWEST_P99.items():
        p99 = quantiles(seconds[bot], n=100)[-1]
        times = f"{p99 * 1e3:.1f} ms (median {median(seconds[bot]) * 1e3:.1f}, most {max(seconds[bot]) * 1e3:.0f})"
        yield f"CPU time of `{bot}`, p99", times, f"≤ {limit * 1e3:.0f} ms", p99 <= limit


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bots", description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="measure one game")
    parser.add_argument("--games", type=int, default=400, help="games for each share of wins (default: 400)")
    given = parser.parse_args()
    if given.games < 10:
        parser.error("--games must be 10 or more")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    print("| game | measure | result | limit |\n|---|---|---|---|")
    missed = False
    for game in [given.game] if given.game else GAMES:
        for measure, result, limit, holds in rows(GAMES[game], given.games):
            print(f"| {game} | {measure} | {result} | {limit}{'' if holds else ', MISSED'} |", flush=True)
            missed |= not holds
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
