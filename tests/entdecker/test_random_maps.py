"""Routes, fills and islands on random maps, against plain searches."""

from collections import Counter
from random import Random

import pytest

from tests.entdecker import plain_map
from tests.entdecker.table import CELLS, SIDES, Table, pattern_of

PLAYERS = 4


def drawn(tiles, marks):
    rows = [[str(y), *(tiles.get((x, y), ".") + marks.get((x, y), "") for x in range(12))] for y in range(8)]
    return "\n".join(" ".join(row) for row in [[str(x) for x in range(12)], *rows])


def some_shore(tiles, cell, dice):
    """A piece of land on a tile, by its first edge."""
    land = [side for side in range(4) if tiles[cell][side] == "L"]
    return dice.choice(land) if pattern_of(tiles[cell]) == "strait" else land[0]


def buildings(dice):
    """Every fort and settlement of the game, in a random order."""
    units = [(kind, seat) for seat in range(PLAYERS) for kind in ("fort", "fort", "settlement")]
    return dice.sample(units, len(units))


@pytest.mark.slow
def test_the_listed_starts_are_those_of_a_search_through_every_set_of_forts():
    choices = Counter()
    for seed in range(70):
        dice = Random(seed)
        tiles, _ = plain_map.random_map(dice, dice.randint(25, 70))
        tiles |= plain_map.fillers(tiles)
        shores = [(at, some_shore(tiles, at, dice)) for at in tiles if {"L", "S"} == set(tiles[at])]
        unfinished = [shore for shore in shores if not plain_map.island(tiles, *shore)[2]]
        unfinished.sort(key=lambda shore: dice.gauss(-shore[0][1], 2))  # in the way of the cheap southern routes
        placed = list(zip(unfinished, buildings(dice), strict=False))
        drawing = drawn(tiles, {at: f":{kind}{seat}@{SIDES[side]}" for (at, side), (kind, seat) in placed})
        mover = seed % PLAYERS
        expected = plain_map.starts(tiles, {at: seat for (at, _), (_, seat) in placed if seat != mover}, PLAYERS)

        for gold in (99, dice.randint(2, 6)):
            starts = Table(drawing, players=PLAYERS, turn=mover, gold=gold).listed("start")
            listed = [(s["x"], s["y"], s["fee"], tuple(s["tolls"])) for s in starts if (s["x"], s["y"]) in CELLS]
            affordable = [(x, y, fee, tolls) for x, y, fee, tolls in expected if fee + sum(tolls) < gold]
            assert sorted(listed) == sorted(affordable), f"seat {mover} to start with {gold} gold on\n{drawing}"
        choices.update(Counter(start[:2] for start in expected).values())
    assert choices[2] > 50 and choices[3] > 5, "these maps are too tame to prove much"


@pytest.mark.slow
def test_fillers_and_finished_islands_are_those_of_plain_searches():
    met = Counter()
    for seed in range(150):
        dice = Random(seed)
        tiles, ship = plain_map.random_map(dice, dice.randint(50, 90))
        cells = dice.sample([at for at in tiles if "L" in tiles[at] and at != ship], 12)
        shores = [(at, some_shore(tiles, at, dice)) for at in cells]
        placed = zip(shores, buildings(dice), strict=True)
        drawing = drawn(tiles, {ship: "*"} | {at: f":{k}{seat}@{SIDES[side]}" for (at, side), (k, seat) in placed})
        fillers = plain_map.fillers(tiles)
        islands = [plain_map.island(tiles | fillers, *shore) for shore in shores]
        finished = {edges: cells for cells, edges, is_finished in islands if is_finished}

        table = Table(drawing, players=PLAYERS).do("end_turn")
        filled = [((event["x"], event["y"]), event["edges"]) for event in table.happened("cell_filled")]
        assert filled == list(fillers.items()), drawing
        scored = [
            ((event["y"], event["x"], SIDES.index(event["side"])), {(c["x"], c["y"]) for c in event["cells"]})
            for event in table.happened("island_scored")
        ]
        named = {min((y, x, side) for (x, y), side in edges): cells for edges, cells in finished.items()}
        assert scored == sorted(named.items()), drawing
        assert len(table.happened("unit_lifted")) == sum(is_finished for _, _, is_finished in islands), drawing
        met.update(inland=list(fillers.values()).count("LLLL"), fillers=len(fillers), islands=len(finished))
    assert min(met.values()) > 20, "these maps are too tame to prove much"
