"""Measure Skerry's speed, as ratios of things timed side by side. Exits with 1 if a limit is missed."""

import argparse
import os
import platform
import shutil
import sys

from benchmarks import crowds, engines, features, kit, neighbours, sealed, service, sizing, table, waiting
from skerry.games import GAMES

ENGINE_LIMITS = {"1001-islands": 2, "entdecker": 0.7}


def engine_rows(size):
    speeds = engines.steps_a_second(batches=100 * size)
    for game in GAMES:
        for with_scores, measure, limit in ((False, "", ENGINE_LIMITS[game]), (True, ", each scored,", None)):
            speed = speeds[game, with_scores]
            raw = f"{speed:,.0f} ÷ {speeds['chess']:,.0f} a second"
            yield f"engine steps{measure} ÷ python-chess's", game, speed / speeds["chess"], "≥", limit, raw
    long, short = engines.replay_growth(GAMES["entdecker"], rounds=3 * size)  # no game of 1001 Islands has 500 moves
    yield "a move in a replay of 5,000 ÷ of 500", "entdecker", long / short, "≤", 1.2, service.micros(long, short)


# Each part takes a size, and yields rows of (measure, game, ratio, "≤" or "≥", limit or None, the raw figures).
PARTS = {
    "engine": engine_rows,
    "service": service.rows,
    "features": features.rows,
    "sealed": sealed.rows,
    "waiting": waiting.rows,
    "table": table.rows,
    "kit": kit.rows,
    "sizing": sizing.rows,
    "crowds": crowds.rows,
    "neighbours": neighbours.rows,
}


def main():
    parser = argparse.ArgumentParser(prog="python3 run.py bench", description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="measure one part")
    parser.add_argument("--size", type=int, choices=range(1, 11), default=3, help="how long to run (default: 3)")
    arguments = parser.parse_args()
    if arguments.only in (None, "service", "crowds") and not shutil.which("redis-server"):
        parser.error("the service's figures need redis-server: install it, or pass --only engine")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    print("| measure | game | ratio | limit | from |\n|---|---|---|---|---|")
    missed = False
    for part in [arguments.only] if arguments.only else PARTS:
        for measure, game, ratio, sign, limit, raw in PARTS[part](arguments.size):
            holds = limit is None or (ratio <= limit if sign == "≤" else ratio >= limit)
            verdict = "" if limit is None else f"{sign} {limit}{'' if holds else ', MISSED'}"
            print(f"| {measure} | {game} | {ratio:.2f} | {verdict} | {raw} |", flush=True)
            missed |= not holds
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
