"""The strong bot's judgement of gold and islands. A worth is in points: the mover's, less the others' average."""

from functools import cache, cached_property, lru_cache
from math import exp
from statistics import fmean
from typing import NamedTuple

from skerry.bots import settled
from skerry.games.entdecker import scoring
from skerry.games.entdecker.actions import Land, SendScout
from skerry.games.entdecker.board import Unit
from skerry.games.entdecker.bots.chart import MIDDLE, Chart, Outline, edge_at
from skerry.games.entdecker.bots.huts import Huts
from skerry.games.entdecker.bots.weights import Weights
from skerry.games.entdecker.gold import INCOME_BELOW
from skerry.games.entdecker.state import Player, State
from skerry.games.entdecker.types import INCOMES, UNIT_PRICES, UnitKind

Holders = tuple[tuple[int, UnitKind], ...]
"""The seat and kind of each unit on an island."""

_INCOME = fmean(INCOMES)
_TIE_BREAK = 0.01  # gold breaks a tie, so no piece is worth less than this


class Stake(NamedTuple):
    """All that counts in judging an island. See `Outline` for the three counts."""

    sure_value: int
    harbours: int
    remote: int
    loose_ends: int
    holders: Holders


class Judge:
    """Judges tables as they would be at the end of the mover's turn."""

    def __init__(self, view: State, weights: Weights) -> None:
        assert view.view and view.view.seat is not None
        self.view, self.weights, self.seat = view, weights, view.view.seat
        self.me = view.players[self.seat]
        self.rivals = [player for player in view.players if player is not self.me]
        self.chart = Chart.of(view.board)
        empty = self.chart.unfilled.bit_count()
        self.future = (empty + 0.1) / (empty + weights.last_cells)  # near 1 at the start, and near 0 at the end
        self.huts = Huts(view, self.seat, empty, weights)
        self._units = [
            (edge_at(MIDDLE[tile.x, tile.y], unit.side), (unit.seat, unit.kind)) for tile, unit in view.board.units
        ]
        self._bonuses = [(MIDDLE[tile.x, tile.y], tile.bonus) for tile in view.board.items if tile.bonus]
        # A search meets the same few purses and islands again and again.
        self.purse, self.island, self.landings = cache(self._purse), cache(self._island), cache(self._landings)
        self._bids = cache(self._bids_on)

    def wealth(self, gold: float) -> float:
        weights = self.weights
        return weights.coin * self.future * weights.plenty * (1 - exp(-gold / weights.plenty)) + _TIE_BREAK * gold

    def gift(self, gold: float) -> float:
        """What it costs the mover if each rival gains that much gold."""
        gains = [self.wealth(rival.gold + gold) - self.wealth(rival.gold) for rival in self.rivals]
        return self.weights.envy * fmean(gains)

    def _purse(self, gold: int) -> float:
        """Ending the turn with that much gold. Whoever is short rolls for income, which pays the others more."""
        if any(rival.gold < INCOME_BELOW for rival in self.rivals):
            return settled(self.wealth(gold + _INCOME + 1))
        if gold < INCOME_BELOW:
            return settled(self.wealth(gold + _INCOME) - self.gift(_INCOME + 1) + self.weights.rolling * self.future)
        return settled(self.wealth(gold))

    def recalling(self, action: Land | SendScout) -> float:
        """What is lost where a scout is taken back from."""
        if not (cell := action.from_tile):
            return self.huts.lifting(action.from_path) if action.from_path else 0
        middle, tile = MIDDLE[cell.x, cell.y], self.view.board.tile_at(cell.x, cell.y)
        assert tile and tile.unit
        shore = edge_at(middle, tile.unit.side)
        outline = next(outline for outline in self.chart.outlines(middle) if outline.land & shore)
        stake = self.stake(outline)
        others = list(stake.holders)
        others.remove((self.seat, "scout"))
        return self.huts.scout + self.island(stake) - self.island(stake._replace(holders=tuple(others)))

    def stake(self, outline: Outline) -> Stake:
        land, cells, harbours, remote, loose_ends = outline
        value = cells.bit_count() + sum([bonus for middle, bonus in self._bonuses if middle & cells])
        holders = tuple([holder for shore, holder in self._units if shore & land])
        return Stake(value, harbours, remote, loose_ends, holders)

    def _landings(self, stake: Stake) -> dict[UnitKind, float]:
        """What each of the mover's units would add to an island's worth."""
        *counts, holders = stake
        return {
            kind: self.island(Stake._make((*counts, (*holders, (self.seat, kind))))) - self.island(stake)
            for kind in _kinds_of(self.me)
        }

    def _island(self, stake: Stake) -> float:
        """The shares as they stand, the units tied up, and the landings that the island still invites."""
        weights, rivals = self.weights, len(self.rivals)
        value = stake.sure_value + weights.growth * stake.loose_ends
        worth = value * _leads(stake.holders, rivals + 1)[self.seat]
        if not (gaps := stake.harbours + stake.remote):
            return settled(worth)
        for owner, kind in stake.holders:
            if kind != "scout":
                away = weights.fort_away if kind == "fort" else weights.settlement_away
                worth += away * self.future * (1 + weights.away_longer * gaps) / (-1 if owner == self.seat else rivals)
        exposure = 1 - exp(-weights.rival_harbour * stake.harbours - weights.rival_remote * stake.remote)
        exposure *= weights.rival_reach + weights.rival_last_word / gaps
        opening = weights.own_reach * (1 - exp(-weights.own_gap * (gaps - 1 + stake.loose_ends / 4)))
        for seat, bids in enumerate(self._bids(stake.holders)):
            best = max([0, *[value * swing - cost for swing, cost in bids]])
            worth += best * (opening if seat == self.seat else -exposure)
        return settled(worth)

    def _bids_on(self, holders: Holders) -> list[list[tuple[float, float]]]:
        """For each seat, each unit that it may land later: the share of the value that changes hands, and its cost."""
        weights, players = self.weights, self.view.players
        before, bids = _leads(holders, len(players))[self.seat], []
        for player in players:
            gold, units = player.gold + _INCOME * (player.gold < INCOME_BELOW), []
            for kind in _kinds_of(player):
                swing = abs(_leads((*holders, (player.seat, kind)), len(players))[self.seat] - before)
                cost = self._turn_costs[kind] / (1 if player is self.me else len(self.rivals))
                means = 1 if player is self.me or gold > UNIT_PRICES[kind] + 1 else weights.rival_short
                units.append((means * swing, means * cost))
            bids.append(units)
        return bids

    @cached_property
    def _turn_costs(self) -> dict[UnitKind, float]:
        weights, future = self.weights, self.future
        return {
            "scout": weights.scout_turn * future,
            "fort": weights.fort_turn * future,
            "settlement": weights.settlement_turn * future,
        }


def _kinds_of(player: Player) -> list[UnitKind]:
    """The units that a player can land. A scout can always be taken back from somewhere."""
    return [kind for kind in UNIT_PRICES if kind == "scout" or player.supply.count(kind)]


@lru_cache(maxsize=10_000)
def _leads(holders: Holders, players: int) -> tuple[float, ...]:
    """Each seat's share of an island's value, less the others' average."""
    whole = 2**players  # halves evenly down to the last rank
    points = scoring.island_points(whole, [Unit(seat, kind, "north") for seat, kind in holders])
    shares = [points.get(seat, 0) / whole for seat in range(players)]
    return tuple([share - (sum(shares) - share) / (players - 1) for share in shares])
