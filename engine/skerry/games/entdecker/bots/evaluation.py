"""The strong bot's evaluation of gold and islands. A worth is in points: the mover's, less the others' average."""

from functools import lru_cache
from math import exp
from statistics import fmean
from typing import NamedTuple

from skerry.bots import cached, rounded
from skerry.games.entdecker import scoring
from skerry.games.entdecker.actions import Land, SendScout
from skerry.games.entdecker.board import Unit
from skerry.games.entdecker.bots.chart import MIDDLE, Chart, Outline, edge_at
from skerry.games.entdecker.bots.huts import HutEvaluator
from skerry.games.entdecker.bots.weights import Weights
from skerry.games.entdecker.gold import INCOME_BELOW
from skerry.games.entdecker.state import State
from skerry.games.entdecker.types import INCOMES, UNIT_PRICES, UnitKind

Holders = tuple[tuple[int, UnitKind], ...]
"""The seat and kind of each unit on an island."""

_INCOME = fmean(INCOMES)
_TIE_BREAK = 0.01  # gold breaks a tie, so no piece is worth less than this


class IslandFacts(NamedTuple):
    """All that an island's evaluation depends on. `Outline` explains the three counts."""

    sure_value: int
    coastal: int
    remote: int
    open_edges: int
    holders: Holders


class Evaluator:
    """Evaluates positions at the end of the mover's turn."""

    def __init__(self, view: State, weights: Weights) -> None:
        assert view.view and view.view.seat is not None
        self.view, self.weights, self.seat = view, weights, view.view.seat
        self.me = view.players[self.seat]
        self.rivals = [player for player in view.players if player is not self.me]
        self.chart = Chart.of(view.board)
        empty = self.chart.unfilled.bit_count()
        self.time_left = (empty + 0.1) / (empty + weights.endgame_cells)  # near 1 at the start, and near 0 at the end
        self.huts = HutEvaluator(view, self.seat, empty, weights)
        self._units = [
            (edge_at(MIDDLE[tile.x, tile.y], unit.side), (unit.seat, unit.kind)) for tile, unit in view.board.units
        ]
        self._bonuses = [(MIDDLE[tile.x, tile.y], tile.bonus) for tile in view.board.items if tile.bonus]
        # These caches last for one search, which meets the same few purses and islands many times.
        self.purse, self.island, self.landings = cached(self._purse), cached(self._island), cached(self._landings)
        self._later_landings = cached(self._find_later_landings)

    def gold_worth(self, gold: float) -> float:
        first, saturation = self.weights.gold_worth * self.time_left, self.weights.gold_saturation
        return first * saturation * (1 - exp(-gold / saturation)) + _TIE_BREAK * gold

    def rival_gain(self, gold: float) -> float:
        """Return what it costs the mover if each rival gains that much gold."""
        gains = [self.gold_worth(rival.gold + gold) - self.gold_worth(rival.gold) for rival in self.rivals]
        return self.weights.rival_gold_share * fmean(gains)

    def _purse(self, gold: int) -> float:
        """Evaluate ending the turn with that much gold. Whoever is short rolls, which pays the others more."""
        if any(rival.gold < INCOME_BELOW for rival in self.rivals):
            return rounded(self.gold_worth(gold + _INCOME + 1))
        if gold < INCOME_BELOW:
            after_income = self.gold_worth(gold + _INCOME) - self.rival_gain(_INCOME + 1)
            return rounded(after_income + self.weights.income_roll * self.time_left)
        return rounded(self.gold_worth(gold))

    def recall_loss(self, action: Land | SendScout) -> float:
        """Estimate what is lost at the place that a scout is taken back from."""
        if not (cell := action.from_tile):
            return self.huts.lift_loss(action.from_path) if action.from_path else 0
        middle, tile = MIDDLE[cell.x, cell.y], self.view.board.tile_at(cell.x, cell.y)
        assert tile and tile.unit
        shore = edge_at(middle, tile.unit.side)
        outline = next(outline for outline in self.chart.outlines(middle) if outline.land & shore)
        facts = self.island_facts(outline)
        others = list(facts.holders)
        others.remove((self.seat, "scout"))
        return self.huts.scout + self.island(facts) - self.island(facts._replace(holders=tuple(others)))

    def island_facts(self, outline: Outline) -> IslandFacts:
        land, cells, coastal, remote, open_edges = outline
        value = cells.bit_count() + sum([bonus for middle, bonus in self._bonuses if middle & cells])
        holders = tuple([holder for shore, holder in self._units if shore & land])
        return IslandFacts(value, coastal, remote, open_edges, holders)

    def _landings(self, facts: IslandFacts) -> dict[UnitKind, float]:
        """Return what each of the mover's units would add to an island's worth."""
        return {
            kind: self.island(facts._replace(holders=(*facts.holders, (self.seat, kind)))) - self.island(facts)
            for kind in self.me.supply.kinds_to_land()
        }

    def _island(self, facts: IslandFacts) -> float:
        """Evaluate an island: the shares as they stand, the units tied up on it, and the landings still to come."""
        weights, rivals = self.weights, len(self.rivals)
        value = facts.sure_value + weights.growth_per_edge * facts.open_edges
        worth = value * _leads(facts.holders, rivals + 1)[self.seat]
        if not (gaps := facts.coastal + facts.remote):
            return rounded(worth)
        for owner, kind in facts.holders:
            if kind != "scout":
                tied_up = weights.fort_tied_up if kind == "fort" else weights.settlement_tied_up
                cost = tied_up * self.time_left * (1 + weights.tied_up_per_gap * gaps)
                worth += -cost if owner == self.seat else cost / rivals
        threat = 1 - exp(-weights.threat_per_coastal * facts.coastal - weights.threat_per_remote * facts.remote)
        threat *= weights.threat_share + weights.finishing_threat_share / gaps
        openings = gaps - 1 + facts.open_edges / 4
        opportunity = weights.opportunity_share * (1 - exp(-weights.opportunity_per_gap * openings))
        for seat, landings in enumerate(self._later_landings(facts.holders)):
            best = max([0, *[value * swing - cost for swing, cost in landings]])
            worth += best * (opportunity if seat == self.seat else -threat)
        return rounded(worth)

    def _find_later_landings(self, holders: Holders) -> list[list[tuple[float, float]]]:
        """List each seat's possible landings, each as the share of the value that it would shift, and its cost."""
        weights, players = self.weights, self.view.players
        costs = weights.scout_turn_cost, weights.fort_turn_cost, weights.settlement_turn_cost
        turn_costs = dict(zip(("scout", "fort", "settlement"), costs, strict=True))
        before, by_seat = _leads(holders, len(players))[self.seat], []
        for player in players:
            gold, units = player.gold + _INCOME * (player.gold < INCOME_BELOW), []
            for kind in player.supply.kinds_to_land():
                swing = abs(_leads((*holders, (player.seat, kind)), len(players))[self.seat] - before)
                cost = turn_costs[kind] * self.time_left / (1 if player is self.me else len(self.rivals))
                share = 1 if player is self.me or gold > UNIT_PRICES[kind] + 1 else weights.poor_rival_share
                units.append((share * swing, share * cost))
            by_seat.append(units)
        return by_seat


@lru_cache(maxsize=10_000)
def _leads(holders: Holders, players: int) -> tuple[float, ...]:
    """Return each seat's share of an island's value, less the others' average."""
    whole = 2**players  # a value that can be halved for every rank without rounding
    points = scoring.island_points(whole, [Unit(seat, kind, "north") for seat, kind in holders])
    shares = [points.get(seat, 0) / whole for seat in range(players)]
    return tuple([share - (sum(shares) - share) / (players - 1) for share in shares])
