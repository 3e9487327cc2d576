"""Setting the table."""

from typing import Annotated

from skerry.errors import reject
from skerry.games.islands.state import DEFAULT_PAIRS, Options, Pairs, Player, State
from skerry.games.islands.tiles import Tiles, tile_set_faults
from skerry.games.islands.types import FORMAT, ID
from skerry.types import Chance, doc
from skerry.values import Value


class SetupOptions(Value):
    """Options for a new game. Each has a default."""

    pairs: Pairs = DEFAULT_PAIRS
    tiles: Annotated[
        Tiles | None, doc("A tile set in place of Skerry's own: a pile has 12 (up to 3 players), 16 or 20, to 40.")
    ] = None


def set_up(players: int, chance: Chance, options: SetupOptions) -> State:
    if options.tiles is not None:
        reject(tile_set_faults(options.tiles, players), under="/options/tiles")
    return State(
        game=ID,
        format=FORMAT,
        ply=0,
        chance=chance,
        options=Options(options.pairs, options.tiles),
        round=1,
        phase="first_seat",
        players=tuple(map(Player, range(players))),
    )
