"""Setting a game up."""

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
        Tiles | None, doc("Tiles in place of Skerry's own. Each pile has 12 to 40, and at least 4 per player.")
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
