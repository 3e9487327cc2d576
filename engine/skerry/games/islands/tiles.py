"""Tiles and tile sets."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta

from skerry.errors import Fault
from skerry.games.islands.types import ROUNDS_PER_PILE, TileId
from skerry.types import doc
from skerry.values import Value

Row = Literal["top", "middle", "bottom"]
Pile = Literal[Row, "dream"]
Gem = Literal["ruby", "emerald", "sapphire"]
Symbol = Literal["palm", "roc", "egg", "monkey", "fennec", "dromedary", "elephant", "snake", "bandit", "lamp", Gem]
Dream = Literal[
    "rocs", "monkeys", "fennecs", "dromedaries", "elephants", "gem_columns", "gem_rows", "lamps", "snakes", "genies"
]

ROWS: tuple[Row, ...] = get_args(Row)
PILES: tuple[Pile, ...] = get_args(Pile)
GEMS: frozenset[Symbol] = frozenset(get_args(Gem))
MAX_PER_PILE = 40

Symbols = Annotated[tuple[Symbol, ...], Meta(max_length=12, description="What an island tile shows, with repeats.")]


class Tile(Value):
    """An island tile, with its `symbols` (one lamp at most), or a tile of the dream pile, with its `dream`."""

    id: Annotated[TileId, doc("Unique in its set.")]
    pile: Pile
    symbols: Symbols | None = None
    dream: Annotated[Dream | None, doc("What a dream tile scores.")] = None

    def __post_init__(self) -> None:
        # Normalize empty `symbols`: to an empty list on an island tile, and to none on a dream.
        if not self.symbols:
            msgspec.structs.force_setattr(self, "symbols", None if self.pile == "dream" else ())


Tiles = Annotated[tuple[Tile, ...], Meta(max_length=len(PILES) * MAX_PER_PILE)]


class TileSet:
    """A list of tiles, indexed for play."""

    def __init__(self, tiles: Sequence[Tile]) -> None:
        self.pile_of = {tile.id: tile.pile for tile in tiles}
        self.symbols_on = {tile.id: tile.symbols or () for tile in tiles}
        self.dream_on = {tile.id: tile.dream for tile in tiles if tile.dream}
        self.lamps = {tile.id for tile in tiles if tile.symbols and "lamp" in tile.symbols}
        self.piles = {pile: [tile.id for tile in tiles if tile.pile == pile] for pile in PILES}


def slot_count(players: int) -> int:
    """Return how many tiles are dealt in a round."""
    return max(players, 3)


def tile_set_faults(tiles: Sequence[Tile], players: int) -> Iterator[Fault]:
    """Check that a tile set is well-formed, and large enough for that many players."""
    ids = set()
    sizes = dict.fromkeys(PILES, 0)
    for index, tile in enumerate(tiles):
        if tile.id in ids:
            yield Fault(f"/{index}/id", f"An earlier tile has the id `{tile.id}` too.")
        ids.add(tile.id)
        sizes[tile.pile] += 1
        if (tile.pile == "dream") != (tile.dream is not None):
            yield Fault(f"/{index}/dream", "Each tile of the dream pile has a `dream`, and no other tile has.")
        if tile.symbols and tile.pile == "dream":
            yield Fault(f"/{index}/symbols", "A dream tile has no symbols.")
        if tile.symbols and tile.symbols.count("lamp") > 1:  # ruling
            yield Fault(f"/{index}/symbols", "A tile has one lamp at most.")
    needed = ROUNDS_PER_PILE * slot_count(players)
    for pile, size in sizes.items():
        if not needed <= size <= MAX_PER_PILE:
            yield Fault("", f"The {pile} pile has {size} tiles, and {players} players need {needed} to {MAX_PER_PILE}.")


DEFAULT_TILES = msgspec.json.decode(files(__package__).joinpath("tiles.json").read_bytes(), type=tuple[Tile, ...])
DEFAULT_TILE_SET = TileSet(DEFAULT_TILES)
