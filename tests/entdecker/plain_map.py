"""The map's rules once more, in the plainest way, to check the engine's fast ones. A map is {(x, y): edges}."""

from itertools import combinations, product

from tests.entdecker.table import CELLS, pattern_of

STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
FEES = (2, 1, 0, 1)
ON_BOARD = set(CELLS)
ALL_EDGES = ["".join(edges) for edges in product("LS", repeat=4)]


def beyond(cell, side):
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


def met(tiles, cell, side):
    """L or S for what an edge meets, or None for an empty cell."""
    other = beyond(cell, side)
    return tiles[other][side - 2] if other in tiles else None if other in ON_BOARD else "S"


def reach(starts, neighbours):
    found, todo = set(starts), list(starts)
    while todo:
        new = set(neighbours(todo.pop())) - found
        found |= new
        todo += new
    return found


def random_map(dice, size):
    """Tiles laid as ships could have laid them, and the last of them. Channels make for long, rival routes."""
    tiles = {}
    while len(tiles) < size:
        targets = [cell for cell in CELLS if cell not in tiles and any(met(tiles, cell, s) == "S" for s in range(4))]
        if not targets:
            break
        inner = [cell for cell in targets if any(beyond(cell, side) in tiles for side in range(4))]
        cell = dice.choice(inner if inner and dice.random() < 0.9 else targets)
        fitting = [edges for edges in ALL_EDGES if all(met(tiles, cell, s) in (None, edges[s]) for s in range(4))]
        tiles[cell] = dice.choices(fitting, [(1, 3, 3, 0.5)[edges.count("L")] for edges in fitting])[0]
    return tiles, cell


def fillers(tiles):
    """The tiles that step 6 lays, in reading order."""
    empty, found = ON_BOARD - set(tiles), {}
    for cell in [cell for cell in CELLS if cell in empty]:
        area = reach([cell], lambda at: {beyond(at, side) for side in range(4)} & empty)
        if len(area) == 1:
            found[cell] = "".join(met(tiles, cell, side) for side in range(4))
        elif all(met(tiles, at, side) != "S" for at in area for side in range(4)):
            found[cell] = "LLLL"
    return found


def island(tiles, cell, side):
    """The cells of the island behind a land edge, its edges, and whether it is finished."""

    def joined(edge):
        at, way = edge
        if beyond(at, way) in tiles:
            yield beyond(at, way), (way + 2) % 4
        if pattern_of(tiles[at]) != "strait":
            yield from ((at, other) for other in range(4) if tiles[at][other] == "L")

    edges = reach([(cell, side)], joined)
    return {at for at, _ in edges}, frozenset(edges), all(met(tiles, *edge) for edge in edges)


def starts(tiles, owners, players):
    """Each (x, y, fee, tolls) from a laid tile, where `owners` has the seat that takes a toll on a cell.

    Pay one fee and some of the owners, sail wherever that allows, and do so for every such choice.
    """
    lanes = {at: [beyond(at, s) for s in range(4) if tiles[at][s] == "S" and beyond(at, s) in tiles] for at in tiles}
    coasts = {fee: set() for fee in FEES}
    for cell, side in product(tiles, range(4)):
        if beyond(cell, side) not in ON_BOARD:
            coasts[FEES[side]].add(cell)
    prices = {at: set() for at in tiles if any(tiles[at][s] == "S" and not met(tiles, at, s) for s in range(4))}
    for count in range(len(owners) + 1):
        for paid in combinations(owners, count):
            barred = set(owners) - set(paid)
            tolls = [2 * sum(owners[cell] == seat for cell in paid) for seat in range(players)]
            for fee, coast in coasts.items():
                for cell in reach(coast - barred, lambda at, barred=barred: set(lanes[at]) - barred) & set(prices):
                    prices[cell].add((fee, *tolls))
    return {
        (*cell, price[0], price[1:])
        for cell, offered in prices.items()
        for price in offered
        if not any(other != price and all(map(int.__le__, other, price)) for other in offered)
    }
