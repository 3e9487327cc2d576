"""The easy bot plays like a beginner: for the points that a tile scores today, and for tiles with a lot on them.

It gives no thought to dreams that it may yet get, to the next lamp, or to what it leaves for the others.
"""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from skerry.bots import Ranking, by_merit
from skerry.games.islands import rounds, scoring
from skerry.games.islands.actions import Action, Hide, Nominate, Place, Take
from skerry.games.islands.island import free_columns, lamps_to_flip, lay
from skerry.games.islands.state import Player, State
from skerry.values import replace

SYMBOL = 0.5  # the appeal of any symbol but a bandit, in points
MISJUDGED_BY = 2.0  # points, at most


def rank(view: State, actions: Sequence[Action], dice: Random) -> Ranking:
    """The actions by their appeal. The dice choose a pile."""
    return by_merit({index: _appeal(view, action, dice) for index, action in enumerate(actions)})


def _appeal(view: State, action: Action, dice: Random) -> float:
    assert view.view and view.view.seat is not None
    me, whim = view.players[view.view.seat], dice.random()
    match action:
        case Take(slot) | Hide(slot):
            tile = {offered.slot: offered.tile for offered in view.slots + view.view.slots}[slot]
            could_be = [tile] if tile else rounds.undealt(view)
            return fmean([_taking(view, me, tile) for tile in could_be]) + whim * MISJUDGED_BY
        case Place(column):
            assert view.hand
            return _laying(view, me, view.hand, column) + whim
        case Nominate(seat):
            return whim - scoring.score(view).totals[seat]
    return whim


def _taking(view: State, me: Player, tile: str) -> float:
    if view.pile == "dream":
        return _points(view, replace(me, dreams=(*me.dreams, tile)))
    symbols = view.options.tile_set.symbols_on[tile]
    points = max([_laying(view, me, tile, column) for column in free_columns(me.island, rounds.row_in_play(view))])
    return points + SYMBOL * (len(symbols) - 2 * symbols.count("bandit"))


def _laying(view: State, me: Player, tile: str, column: int) -> int:
    flips = lamps_to_flip(me.island, tile, view.options.tile_set)
    return _points(view, replace(me, island=lay(me.island, rounds.row_in_play(view), column, tile, flips)))


def _points(view: State, me: Player) -> int:
    players = tuple([me if player.seat == me.seat else player for player in view.players])
    return scoring.score(replace(view, players=players)).totals[me.seat]
