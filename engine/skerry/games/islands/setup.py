"""Setting the table."""

from skerry.errors import reject
from skerry.games.islands.state import Options, Player, State
from skerry.games.islands.tiles import tile_set_faults
from skerry.state import Chance


def set_up(players: int, chance: Chance, options: Options) -> State:
    if options.tiles is not None:
        reject(tile_set_faults(options.tiles, players), under="/options/tiles")
    return State(
        chance=chance, options=options, round=1, phase="first_seat", players=tuple(map(Player, range(players)))
    )
