"""Tiles: their edges, patterns and events, and how many there are of each."""

from itertools import product
from typing import Literal, get_args

from skerry.values import Value, written

Side = Literal["north", "east", "south", "west"]
Pattern = Literal["sea", "cape", "coast", "strait", "bay", "inland"]
Event = Literal["gold_mine", "natives", "pirates", "storm"]

SIDES: tuple[Side, ...] = get_args(Side)
PATTERNS: tuple[Pattern, ...] = get_args(Pattern)
EVENTS: tuple[Event, ...] = get_args(Event)
MAX_TILES = 400

# Edges are four letters, L for land and S for sea, in the order of SIDES.
ROTATIONS: dict[Pattern, tuple[str, ...]] = {
    pattern: tuple(dict.fromkeys(edges[-turns:] + edges[:-turns] for turns in range(4)))
    for pattern, edges in zip(PATTERNS, ("SSSS", "LSSS", "LLSS", "LSLS", "LLLS", "LLLL"), strict=True)
}
PATTERN_OF = {edges: pattern for pattern, rotations in ROTATIONS.items() for edges in rotations}

# For what surrounds a cell (written like edges, with ? for an empty neighbour): the rotations of each pattern that fit.
FITTING: dict[str, dict[Pattern, tuple[str, ...]]] = {
    "".join(around): {
        pattern: tuple(
            edges for edges in rotations if all(met in ("?", edge) for met, edge in zip(around, edges, strict=True))
        )
        for pattern, rotations in ROTATIONS.items()
    }
    for around in product("LS?", repeat=4)
}


def _pieces(edges: str) -> dict[Side, Side]:
    land = [side for side, edge in zip(SIDES, edges, strict=True) if edge == "L"]
    return {side: side if PATTERN_OF[edges] == "strait" else land[0] for side in land}


# For a tile's edges: the piece of land behind each land edge. A piece is named by its first edge.
PIECE_AT = {edges: _pieces(edges) for edges in PATTERN_OF}
PIECES = {edges: tuple(dict.fromkeys(pieces.values())) for edges, pieces in PIECE_AT.items()}


class Lot(Value, kw_only=True):
    """Some tiles of one kind. A plain tile has no `event`."""

    pattern: Pattern
    event: Event | None = None
    count: int


Lots = tuple[Lot, ...]

# The order of the table of tiles, by row and then by column. Lots are always listed in it.
KIND_ORDER: dict[tuple[Pattern, Event | None], int] = {
    (pattern, event): rank for rank, (pattern, event) in enumerate(product(PATTERNS, (None, *EVENTS)))
}


class TileSet(Value):
    open: Lots = written(())
    hidden: Lots = written(())


# Rulings, but for the totals and the numbers of events.
_TABLE: dict[Pattern, tuple[int, ...]] = {
    # open, hidden plain, gold_mine, natives, pirates, storm
    "sea": (8, 8, 0, 0, 2, 2),
    "cape": (12, 16, 2, 2, 2, 2),
    "coast": (14, 20, 3, 3, 1, 1),
    "strait": (8, 5, 0, 0, 0, 0),
    "bay": (12, 9, 1, 1, 0, 0),
    "inland": (16, 0, 0, 0, 0, 0),
}
DEFAULT_TILES = TileSet(
    open=tuple(Lot(pattern=pattern, count=row[0]) for pattern, row in _TABLE.items()),
    hidden=tuple(
        Lot(pattern=pattern, event=event, count=count)
        for pattern, row in _TABLE.items()
        for event, count in zip((None, *EVENTS), row[1:], strict=True)
        if count
    ),
)
