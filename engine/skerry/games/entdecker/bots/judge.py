"""The strong bot's judgement of gold and islands. A worth is in points: the mover's, less the others' average."""

from functools import cached_property, lru_cache
from math import exp
from statistics import fmean

from skerry.games.entdecker import scoring
from skerry.games.entdecker.actions import Land, SendScout
from skerry.games.entdecker.board import Unit
from skerry.games.entdecker.bots.chart import MIDDLE, Chart, Outline, edge_at
from skerry.games.entdecker.bots.huts import Huts
from skerry.games.entdecker.bots.weights import Weights
from skerry.games.entdecker.gold import INCOME_BELOW
from skerry.games.entdecker.state import State
from skerry.games.entdecker.types import INCOMES, UNIT_PRICES, PathSpace, UnitKind

Holders = tuple[tuple[int, UnitKind], ...]
"""The seat and kind of each unit on an island."""

_INCOME = fmean(INCOMES)


class Judge:
    """Judges tables as they would be at the end of the mover's turn."""

    def __init__(self, view: State, weights: Weights) -> None:
        assert view.view and view.view.seat is not None
        self.view, self.weights, self.seat = view, weights, view.view.seat
        self.me = view.players[self.seat]
        self.rivals = [player for player in view.players if player is not self.me]
        self.chart = Chart.of(view.board)
        empty = self.chart.unfilled.bit_count()
        self.future = (empty + 0.1) / (empty + weights.last_cells)
        self.huts = Huts(view, self.seat, empty, weights)
        self.units = [
            (edge_at(MIDDLE[tile.x, tile.y], unit.side), (unit.seat, unit.kind)) for tile, unit in view.board.units
        ]
        self.bonuses = [(MIDDLE[tile.x, tile.y], tile.bonus) for tile in view.board.items if tile.bonus]
        self.kinds = [[kind for kind in UNIT_PRICES if kind == "scout" or p.supply.count(kind)] for p in view.players]
        self.turn_costs = {
            "scout": weights.scout_turn,
            "fort": weights.fort_turn,
            "settlement": weights.settlement_turn,
        }
        self.away_costs = {"scout": 0, "fort": weights.fort_away, "settlement": weights.settlement_away}
        self._purses: dict[int, float] = {}
        self._islands: dict[tuple[int, int, int, int, Holders], float] = {}

    def wealth(self, gold: float) -> float:
        weights = self.weights
        return weights.coin * self.future * weights.plenty * (1 - exp(-gold / weights.plenty))

    def gift(self, gold: float) -> float:
        """What it costs the mover if each rival gains that much gold."""
        return fmean([self.wealth(rival.gold + gold) - self.wealth(rival.gold) for rival in self.rivals])

    def purse(self, gold: int) -> float:
        """Ending the turn with that much gold. Whoever is short rolls for income, which pays the others more."""
        if gold not in self._purses:
            if any(rival.gold < INCOME_BELOW for rival in self.rivals):
                worth = self.wealth(gold + _INCOME + 1)
            elif gold < INCOME_BELOW:
                worth = self.wealth(gold + _INCOME) - self.gift(_INCOME + 1) + self.weights.rolling * self.future
            else:
                worth = self.wealth(gold)
            self._purses[gold] = worth
        return self._purses[gold]

    @cached_property
    def scout(self) -> float:
        """A scout on its way to the jungle."""
        return self.weights.scout + self.weights.scout_need * self.huts.best_sending()

    @cached_property
    def next_scout(self) -> float:
        """What putting out the next scout gains, which is less if one must be taken back from a path."""
        if self.me.supply.scout:
            return self.scout
        paths = self.view.paths
        mine = [PathSpace(path.path, scout.space) for path in paths for scout in path.scouts if scout.seat == self.seat]
        return self.scout - min(map(self.huts.lifting, mine), default=self.scout)

    def recalling(self, action: Land | SendScout) -> float:
        """What is lost where a scout is taken back from."""
        if action.from_tile:
            middle = MIDDLE[action.from_tile.x, action.from_tile.y]
            tile = self.view.board.tile_at(action.from_tile.x, action.from_tile.y)
            assert tile and tile.unit
            shore = edge_at(middle, tile.unit.side)
            outline = next(outline for outline in self.chart.outlines(middle) if outline.land & shore)
            others = tuple([holder for at, holder in self.units if at & outline.land and at != shore])
            return self.scout + self.island(outline, self.holders(outline)) - self.island(outline, others)
        return self.huts.lifting(action.from_path) if action.from_path else 0

    def holders(self, outline: Outline) -> Holders:
        return tuple([holder for shore, holder in self.units if shore & outline.land])

    def island(self, outline: Outline, holders: Holders) -> float:
        value = outline.cells.bit_count()
        for middle, bonus in self.bonuses:
            if middle & outline.cells:
                value += bonus
        key = value, outline.harbours, outline.remote, outline.loose_ends, holders
        if key not in self._islands:
            self._islands[key] = self._island(*key)
        return self._islands[key]

    def _island(self, sure: int, harbours: int, remote: int, loose_ends: int, holders: Holders) -> float:
        """The shares as they stand, the units tied up, and the landings that the island still invites."""
        weights, seat, rivals = self.weights, self.seat, len(self.rivals)
        value = sure + weights.growth * loose_ends
        leads = _leads(holders, rivals + 1)
        worth = value * leads[seat]
        if not (gaps := harbours + remote):
            return worth
        away = self.future * (1 + weights.away_longer * gaps)
        for owner, kind in holders:
            worth += away * self.away_costs[kind] * (-1 if owner == seat else 1 / rivals)
        threat = chance = 0.0
        for player in self.view.players:
            best = 0.0
            gold = player.gold + _INCOME * (player.gold < INCOME_BELOW)
            for kind in self.kinds[player.seat]:
                after = _leads((*holders, (player.seat, kind)), rivals + 1)
                cost = self.turn_costs[kind] * self.future
                gain = value * (after[player.seat] - leads[player.seat]) - cost
                if gain > 0 and player.seat != seat:
                    gain = value * (leads[seat] - after[seat]) - cost / rivals
                    gain *= 1 if gold > UNIT_PRICES[kind] + 1 else weights.rival_short
                best = max(best, gain)
            if player.seat == seat:
                chance = best
            else:
                threat += best
        exposure = 1 - exp(-weights.rival_harbour * harbours - weights.rival_remote * remote)
        opening = 1 - exp(-weights.own_gap * (gaps - 1 + loose_ends / 4))
        return worth - weights.rival_reach * exposure * threat + weights.own_reach * opening * chance


@lru_cache(maxsize=10_000)
def _leads(holders: Holders, players: int) -> tuple[float, ...]:
    """Each seat's share of an island's value, less the others' average."""
    whole = 2**players  # halves evenly down to the last rank
    points = scoring.island_points(whole, [Unit(seat, kind, "north") for seat, kind in holders])
    shares = [points.get(seat, 0) / whole for seat in range(players)]
    return tuple([share - (sum(shares) - share) / (players - 1) for share in shares])
