"""How well balanced a tile set of 1001 Islands is, judged by tables of greedy bots.

    python -m benchmarks.balance [--games N] [--tiles FILE]

Every game is seeded, so the same command prints the same tables. It exits with 1 if a figure is out of bounds.
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import product, repeat
from pathlib import Path
from statistics import fmean
from typing import get_args

from skerry import ISLANDS
from skerry.games.islands.scoring import Sheet, score_sheets, sheet_of
from skerry.games.islands.state import Pairs
from skerry.games.islands.tiles import ROWS, Dream
from skerry.types import unwrap
from skerry.values import replace, with_item

DREAMS = get_args(Dream)
TABLES = list(product(ISLANDS.rules.seats, get_args(unwrap(Pairs)[0])))


class Tally:
    """What one kind of table showed."""

    def __init__(self, players, pairs):
        self.name, self.players = f"{players} players, {pairs}", players
        self.samples = defaultdict(list)
        self.picked, self.even_odds = Counter(), Counter()

    def add(self, *key, value):
        self.samples[key].append(value)

    def mean(self, *key):
        return fmean(self.samples[key] or [0])


def simulate(table, games, tiles):
    players, pairs = table
    tally = Tally(players, pairs)
    for game in range(games):
        seed = f"balance:{players}:{pairs}:{game}"
        state = ISLANDS.new(players, seed=seed, first_seat=0, options={"pairs": pairs, "tiles": tiles}).state
        while state.phase != "over":
            action = ISLANDS.suggest(state, "greedy", seed)
            if action.type == "take":
                note_pick(tally, state, action.slot)
            state = ISLANDS.step(state, action, None, [])
        note_end(tally, state)
    return tally


def note_pick(tally, state, taken):
    """Only a choice among face-up tiles says what a player prefers."""
    offer = {slot.slot: slot.tile for slot in state.slots if slot.tile}
    if taken in offer and len(offer) > 1:
        dream_on = state.options.tile_set.dream_on
        for slot, tile in offer.items():
            tally.picked[dream_on.get(tile, tile)] += slot == taken
            tally.even_odds[dream_on.get(tile, tile)] += 1 / len(offer)


def note_end(tally, state):
    pairs, scores = state.options.pairs, ISLANDS.rules.score(state)
    sheets = tuple(sheet_of(player, state.options.tile_set) for player in state.players)
    flips = [any(tile.flipped for tile in sheet.island) for sheet in sheets]
    tally.add("games with a flip", value=any(flips))
    for seat, sheet in enumerate(sheets):
        wins = (seat in scores.winners) / len(scores.winners) * len(sheets)
        tally.add("score", value=scores.totals[seat])
        tally.add("islands with a flip", value=flips[seat])
        tally.add("wins", seat, value=wins)
        every_dream = score_sheets([Sheet(sheet.island, DREAMS)], pairs, over=True).lines
        points = {line.kind: line.points for line in every_dream if line.kind in DREAMS}
        for dream in DREAMS:
            tally.add("best four", dream, value=points[dream] >= sorted(points.values())[-4])
        for dream in sheet.dreams:
            tally.add("points", dream, value=points[dream])
            tally.add("wins", dream, value=wins)
        for row in ROWS:
            bare = [replace(tile, symbols=()) if tile.row == row else tile for tile in sheet.island]
            without = score_sheets(with_item(sheets, seat, Sheet(bare, sheet.dreams)), pairs, over=True)
            tally.add("points", row, value=scores.totals[seat] - without.totals[seat])


def appeal(tallies, name):
    """How often a tile or a dream was picked, against a blind pick's 1."""
    return sum(tally.picked[name] for tally in tallies) / (sum(tally.even_odds[name] for tally in tallies) or 1)


def spread(values, form=".2f"):
    return f"{min(values):{form}} to {max(values):{form}}"


def print_table(heads, rows):
    for row in (heads, ["---"] * len(heads), *rows):
        print("|", " | ".join(row), "|")
    print()


def print_tables(tallies):
    rows = [
        [
            tally.name,
            f"{tally.mean('score'):.0f}",
            f"{tally.mean('games with a flip'):.0%}",
            f"{tally.mean('islands with a flip'):.0%}",
            ", ".join(f"{tally.mean('wins', seat) / tally.players:.0%}" for seat in range(tally.players)),
            ", ".join(f"{tally.mean('points', row):.1f}" for row in ROWS),
        ]
        for tally in tallies
    ]
    print_table(["table", "mean score", "games with a flip", "islands with a flip", "wins by seat", "row points"], rows)


def print_dreams(tallies):
    rows = [
        [
            f"`{dream}`",
            spread([tally.mean("points", dream) for tally in tallies], ".1f"),
            spread([tally.mean("best four", dream) for tally in tallies], ".0%"),
            spread([appeal([tally], dream) for tally in tallies]),
            spread([tally.mean("wins", dream) for tally in tallies]),
        ]
        for dream in DREAMS
    ]
    print_table(["dream", "points", "in the best four", "appeal", "holder's wins"], rows)


def island_tiles(tallies):
    return sorted({name for tally in tallies for name in tally.even_odds}.difference(DREAMS))


def print_tiles(tallies):
    ranked = sorted((appeal(tallies, tile), tile) for tile in island_tiles(tallies))
    for name, (figure, tile) in (("Least", ranked[0]), ("Most", ranked[-1])):
        print(f"{name} appealing island tile: {tile}, {figure:.2f}")


def bounded_figures(tallies):
    """Each figure that has bounds: its name, its value, and the least and the most that count as balanced."""
    for tally in tallies:
        yield f"{tally.name}: games with a flip", tally.mean("games with a flip"), 0.4, 1
        for seat in range(tally.players):
            yield f"{tally.name}: wins of seat {seat}", tally.mean("wins", seat), 0.75, 1.25
        rows = [tally.mean("points", row) for row in ROWS]
        yield f"{tally.name}: poorest row against richest", min(rows) / (max(rows) or 1), 0.85, 1
        for dream in DREAMS:
            yield f"{tally.name}: {dream} in the best four", tally.mean("best four", dream), 0.2, 0.85
            yield f"{tally.name}: appeal of {dream}", appeal([tally], dream), 0.2, 2
            yield f"{tally.name}: wins with {dream}", tally.mean("wins", dream), 0.5, 1.5
    for tile in island_tiles(tallies):
        yield f"appeal of {tile}", appeal(tallies, tile), 0.5, 2


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=1000, help="games for each player count and `pairs` option")
    parser.add_argument("--tiles", type=Path, help="a JSON list of tiles, to judge in place of the default set")
    given = parser.parse_args()
    if given.games < 1:
        parser.error("--games must be 1 or more")
    try:
        tiles = json.loads(given.tiles.read_bytes()) if given.tiles else None
        ISLANDS.new(ISLANDS.rules.seats[-1], options={"tiles": tiles})
    except (OSError, ValueError) as error:
        parser.error(f"{given.tiles}: {error}")
    with ProcessPoolExecutor() as pool:
        tallies = list(pool.map(simulate, TABLES, repeat(given.games), repeat(tiles)))
    print_tables(tallies)
    print_dreams(tallies)
    print_tiles(tallies)
    misses = [
        f"{name} is {value:.2f}, outside {least} to {most}"
        for name, value, least, most in bounded_figures(tallies)
        if not least <= value <= most
    ]
    print("\n".join(misses) or "Every figure is within its bounds.")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
