"""Tiles: their edges, patterns and events, and how many there are of each."""

from itertools import product
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, get_args

from msgspec import Meta

from skerry.types import doc
from skerry.values import Value, explicit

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

# The rotations of each pattern that fit a cell, by its `Board.surroundings`.
FITTING: dict[str, dict[Pattern, tuple[str, ...]]] = {
    "".join(around): {
        pattern: tuple(
            edges
            for edges in rotations
            if all(neighbour in ("?", edge) for neighbour, edge in zip(around, edges, strict=True))
        )
        for pattern, rotations in ROTATIONS.items()
    }
    for around in product("LS?", repeat=4)
}


def _pieces(edges: str) -> dict[Side, Side]:
    land = [side for side, edge in zip(SIDES, edges, strict=True) if edge == "L"]
    return {side: side if PATTERN_OF[edges] == "strait" else land[0] for side in land}


# By a tile's edges, the piece of land behind each land edge. A piece is named by its first edge. Only a strait has two.
PIECE_AT = {edges: _pieces(edges) for edges in PATTERN_OF}
PIECES = {edges: tuple(dict.fromkeys(pieces.values())) for edges, pieces in PIECE_AT.items()}


_SHAPES = ", ".join(f"`{pattern}` {rotations[0]}" for pattern, rotations in ROTATIONS.items())
TilePattern = Annotated[Pattern, doc(f"A tile's edges, in any rotation: {_SHAPES}.")]
TileEvent = Annotated[Event | None, doc("Left out for a plain tile.")]
TileCount = Annotated[int, Meta(ge=0, le=MAX_TILES)]
Piece = Annotated[Side, doc("A piece of land, by its first land edge from the north, clockwise.")]
if TYPE_CHECKING:
    Edges = str
else:
    Edges = Annotated[Literal[tuple(PATTERN_OF)], doc("The north, east, south and west edge: L for land, S for sea.")]


class OpenLot(Value, kw_only=True):
    """Some face-up tiles of one pattern."""

    event: ClassVar[None] = None

    pattern: TilePattern
    count: TileCount


class Lot(Value, kw_only=True):
    """Some tiles of one pattern and event."""

    pattern: TilePattern
    event: TileEvent = None
    count: TileCount


Lots = tuple[Lot, ...]

# A kind of tile is a pattern and an event. Lots are always listed in this order of kinds.
KIND_ORDER: dict[tuple[Pattern, Event | None], int] = {
    (pattern, event): rank for rank, (pattern, event) in enumerate(product(PATTERNS, (None, *EVENTS)))
}


class TileSet(Value):
    """The tiles in the stacks at the start, 400 at most. Entries of one kind add up; what is not listed has none."""

    open: Annotated[tuple[OpenLot, ...], Meta(max_length=MAX_TILES)] = explicit(())
    hidden: Annotated[Lots, Meta(max_length=MAX_TILES)] = explicit(())


# Ruling: the rulebook gives only the totals and the number of each event. The rest of these counts are Skerry's own.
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
    open=tuple(OpenLot(pattern=pattern, count=row[0]) for pattern, row in _TABLE.items()),
    hidden=tuple(
        Lot(pattern=pattern, event=event, count=count)
        for pattern, row in _TABLE.items()
        for event, count in zip((None, *EVENTS), row[1:], strict=True)
        if count
    ),
)
