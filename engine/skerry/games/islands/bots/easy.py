"""The easy bot plays like a beginner: for the points that a tile scores now, and for tiles with many symbols.

It ignores the dreams that it may yet get, the next lamp, and what it leaves for the others.
"""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from skerry.bots import Ranking, rank_by_order
from skerry.games.islands import rounds, scoring
from skerry.games.islands.actions import Action, Hide, Nominate, Place, Take
from skerry.games.islands.island import free_columns, lamps_to_flip, lay
from skerry.games.islands.state import Player, State
from skerry.games.islands.views import tiles_on_offer, unseen
from skerry.values import replace, with_item

SYMBOL_APPEAL = 0.5  # the appeal of any symbol but a bandit, in points
MAX_ERROR = 2.0  # points, at most


def rank(view: State, actions: Sequence[Action], rng: Random) -> Ranking:
    """Rank the actions by their appeal, with a random error. Piles are ranked at random."""
    return rank_by_order({index: _appeal(view, action, rng) for index, action in enumerate(actions)})


def _appeal(view: State, action: Action, rng: Random) -> float:
    assert view.view and view.view.seat is not None
    me, noise = view.players[view.view.seat], rng.random()
    match action:
        case Take(slot) | Hide(slot):
            assert view.pile
            could_be = [tile] if (tile := tiles_on_offer(view)[slot]) else unseen(view, view.pile)
            return fmean([_tile_appeal(view, me, tile) for tile in could_be]) + noise * MAX_ERROR
        case Place(column):
            assert view.hand
            return _points_after_laying(view, me, view.hand, column) + noise
        case Nominate(seat):
            return noise - scoring.score(view).totals[seat]
    return noise


def _tile_appeal(view: State, me: Player, tile: str) -> float:
    if view.pile == "dream":
        return _points(view, replace(me, dreams=(*me.dreams, tile)))
    symbols = view.options.tile_set.symbols_on[tile]
    columns = free_columns(me.island, rounds.row_in_play(view))
    points = max([_points_after_laying(view, me, tile, column) for column in columns])
    return points + SYMBOL_APPEAL * (len(symbols) - 2 * symbols.count("bandit"))


def _points_after_laying(view: State, me: Player, tile: str, column: int) -> int:
    flips = lamps_to_flip(me.island, tile, view.options.tile_set)
    return _points(view, replace(me, island=lay(me.island, rounds.row_in_play(view), column, tile, flips)))


def _points(view: State, me: Player) -> int:
    return scoring.score(replace(view, players=with_item(view.players, me.seat, me))).totals[me.seat]
