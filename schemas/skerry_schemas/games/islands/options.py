"""The options of 1001 Islands."""

from typing import get_args

from skerry.games.islands.state import Pairs
from skerry.games.islands.tiles import MAX_PER_PILE, PILES
from skerry_schemas.fields import Block, ListOf, Name, Shape, optional
from skerry_schemas.games.islands import words


class IslandsTile(Shape):
    """An island tile, with its `symbols` (one lamp at most), or a tile of the dream pile, with its `dream`."""

    id = words.tile("Unique in its set.")
    pile = words.pile()
    symbols = optional(words.symbols())
    dream = optional(words.dream("What a dream tile scores."))


def pairs() -> Name:
    about = "What scores 7: two rocs or two eggs (`same_kind`), or one of each, as in the box (`roc_and_egg`)."
    return Name(get_args(Pairs), about)


def tiles(about: str) -> ListOf:
    return ListOf(Block(IslandsTile), about, most=len(PILES) * MAX_PER_PILE)


class IslandsSetupOptions(Shape):
    """Options for a new game. Each has a default."""

    pairs = optional(pairs())
    tiles = optional(tiles("A tile set in place of Skerry's own: a pile has 12 (up to 3 players), 16 or 20, to 40."))
