"""Measure the bots: who wins, whether tables finish, and the time to suggest. Exits with 1 on a missed limit."""

import argparse
import os
import platform
import sys
from collections import defaultdict
from math import sqrt
from statistics import fmean, median, quantiles, stdev

from skerry.games import GAMES
from skerry.games.islands.tiles import DEFAULT_TILES
from skerry.writing import to_json
from tests.support.bot_games import tables, wins

STRONG_WINS = {"1001-islands": 0.6, "entdecker": 0.75}
SLOWEST_P99 = {"easy": 50, "greedy": 50, "strong": 250}  # milliseconds

# Tiles that no bot was fitted on: symbols that trade places, and hidden tiles that are mostly land and half marked.
TRADED = {"palm": "elephant", "elephant": "palm", "roc": "ruby", "ruby": "roc", "snake": "monkey", "monkey": "snake"}
HIDDEN = {("cape", None): 15, ("strait", None): 10, ("bay", None): 15, ("coast", "natives"): 20, ("bay", "storm"): 20}
CUSTOM_TILES = {
    "1001-islands": [
        tile | {"symbols": [TRADED.get(symbol, symbol) for symbol in tile["symbols"]]} if "symbols" in tile else tile
        for tile in to_json(DEFAULT_TILES)
    ],
    "entdecker": {
        "hidden": [{"pattern": pattern, "event": event, "count": count} for (pattern, event), count in HIDDEN.items()]
    },
}


def share_of(shares):
    """A share of wins with its 95% error. The games of one deal hang together, so the error is counted by deals."""
    if len(set(shares)) == 1:
        return f"{shares[0]:.1%}, in every deal"
    return f"{fmean(shares):.1%} ± {1.96 * stdev(shares) / sqrt(len(shares)) * 100:.1f}"


def rows(referee, games):
    game, full, costs = referee.rules.id, referee.rules.seats[-1], defaultdict(list)
    (boxed,) = (preset["options"] for preset in referee.describe()["presets"] if preset["name"] == "boxed")
    for bot, rival, where, table, count, sign, limit in (
        ("strong", "greedy", "", {}, games, ">", STRONG_WINS[game]),
        ("easy", "greedy", "", {}, games, "<", 0.35),
        ("easy", "random", "", {}, games, ">", 0.65),
        ("strong", "greedy", ", boxed options", {"options": boxed}, games // 4, ">", 1 / 2),
        ("strong", "greedy", ", custom tiles", {"options": {"tiles": CUSTOM_TILES[game]}}, games // 4, ">", 1 / 2),
        ("strong", "greedy", f", {full} players", {"players": full}, games // 4, ">", 1 / full),
        ("greedy", "random", "", {}, games // 4, ">", 0.9),
    ):
        shares = wins(referee, bot, rival, count, costs=costs, **table)
        holds = fmean(shares) > limit if sign == ">" else fmean(shares) < limit
        yield f"`{bot}` against `{rival}`{where}, {count} games", share_of(shares), f"{sign} {limit:.0%}", holds
    ends = list(tables(referee, list(SLOWEST_P99), games // 20))
    finished, longest = sum(end.status == "over" for end in ends), max(end.state.ply for end in ends)
    result = f"{finished} of {len(ends)}, in {longest} moves at most"
    yield "mixed tables that finish", result, "all", finished == len(ends)
    for bot, limit in SLOWEST_P99.items():
        spent, declared = zip(*costs[bot], strict=True)
        p99, ratio = quantiles(spent, n=100)[-1], sum(spent) / sum(declared)
        yield f"CPU time of `{bot}`, p99", f"{p99:.1f} ms (median {median(spent):.1f})", f"≤ {limit} ms", p99 <= limit
        yield f"CPU time of `{bot}` ÷ declared work", f"{ratio:.2f}", "≤ 2", ratio <= 2


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bots", description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="measure one game")
    parser.add_argument("--games", type=int, default=400, help="games for each main share of wins (default: 400)")
    given = parser.parse_args()
    if given.games < 40:
        parser.error("--games must be 40 or more")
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
