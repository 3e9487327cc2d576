"""The strong bot searches the rest of its turn, and evaluates each way to end it with fitted weights.

No rule forces a game to end, so the bot never stalls. It always takes a voyage's first tile, and prefers any start,
purchase or stack that is likely to lay a tile to one that is not. An open tile always fits.
"""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from skerry.bots import Ranking, rank_by_points
from skerry.games.entdecker.actions import Action, Buy, ChooseIncome, Draw, EndTurn, Land, Pick, Place, SendScout, Start
from skerry.games.entdecker.bots.chart import MIDDLE, Bitset, edge_at
from skerry.games.entdecker.bots.evaluation import Evaluator
from skerry.games.entdecker.bots.voyages import Layings, Node, Search
from skerry.games.entdecker.bots.weights import FITTED, Weights
from skerry.games.entdecker.state import State
from skerry.games.entdecker.types import TILE_PRICES, UNIT_PRICES, Source
from skerry.scheduling import pause

FAIR_ODDS = 0.25  # drawing a hidden tile that fits less often than this counts as stalling
DEPTH = 2  # how many tiles ahead the search looks. For starts, of which there are many, it looks one ahead.
_STALLING = 0.01  # a stalling action ranks at least this many points below the best of the others


class Plan(NamedTuple):
    """An action's evaluation. Plans compare as tuples, so one that is likely to lay a tile beats any that is not."""

    makes_progress: bool
    worth: float


def rank(view: State, actions: Sequence[Action], rng: Random, weights: Weights = FITTED) -> Ranking:
    """Rank the actions by the expected lead in points, breaking ties at random."""
    planner = _Planner(view, weights)
    plans = {index: planner.plan(actions[index]) for index in rng.sample(range(len(actions)), len(actions))}
    best = max(plans.values())
    points = {index: plan.worth for index, plan in plans.items()}
    for index, plan in plans.items():
        if best.makes_progress and not plan.makes_progress:
            points[index] = min(plan.worth, best.worth - _STALLING)
    return rank_by_points(points)


def estimate_ms(view: State, actions: Sequence[Action]) -> float:
    """Estimate the milliseconds that `rank` takes."""
    if view.phase == "start":
        return 1 + len(actions) / 4
    looks_two_tiles_ahead = view.phase == "buy" or (view.voyage and view.voyage.paid >= DEPTH)
    return 5 if looks_two_tiles_ahead else 1.5


class _Planner:
    """Evaluates the mover's actions in one position."""

    def __init__(self, view: State, weights: Weights) -> None:
        self.view, self.evaluator = view, Evaluator(view, weights)
        self.search, self.gold = Search(self.evaluator), self.evaluator.me.gold
        self._voyages: dict[tuple[Bitset, Source, int, int], Plan] = {}

    @cached_property
    def here(self) -> Node:
        ship = self.view.voyage
        return Node(self.evaluator, self.evaluator.chart, MIDDLE[ship.x, ship.y] if ship and ship.laid else 0)

    @cached_property
    def targets(self) -> Bitset:
        return self._targets(self.view.ship.x, self.view.ship.y)

    @cached_property
    def layings(self) -> Layings:
        """Return the best place for each pattern that the voyage's next tile may have."""
        ship = self.view.ship
        assert ship.source
        return self.search.layings(self.here, self.targets, ship.source, ship.paid - 1, self.gold, DEPTH - 1)

    def plan(self, action: Action) -> Plan:
        pause(0)
        match action:
            case Start():
                return self.plan_start(action)
            case Buy(source, count):
                return self.plan_purchase(source, count)
            case Draw(stack):
                back, ship = bool(self.view.stacks[stack].marked), self.view.ship
                worth = self.search.draw_worth(self.here, self.layings, back, ship.paid, self.gold)
                return Plan(ship.laid or self.search.odds(self.here, self.targets, back) >= FAIR_ODDS, worth)
            case EndTurn():
                return Plan(self.view.ship.laid, self.here.worth + self.evaluator.purse(self.gold))
        return Plan(True, self.worth(action))

    def worth(self, action: Action) -> float:
        view, evaluator = self.view, self.evaluator
        match action:
            case ChooseIncome(gold):
                net = evaluator.gold_worth(self.gold + gold) - evaluator.rival_gain(gold + 1)
                return net + evaluator.weights.chosen_income * gold
            case Pick(pattern):
                return self.layings[pattern].worth
            case Place(x, y, edges):
                assert view.hand and view.ship.source
                there = self.here.after(MIDDLE[x, y], edges)
                onward = self.search.onward(there, view.ship.source, view.ship.paid, self.gold, DEPTH - 1)
                return self.search.arrival_worth(there, view.hand.event, self.gold, onward)
            case Land(kind, side):
                assert side
                shore = edge_at(self.here.ship, side)
                gain = next(evaluator.landings(facts)[kind] for land, facts in self.here.islands if land & shore)
                scout = evaluator.huts.scout - evaluator.recall_loss(action) if kind == "scout" else 0
                return self.here.worth + gain + scout + evaluator.purse(self.gold - UNIT_PRICES[kind])
            case SendScout():
                return evaluator.huts.send_gain(action.path, action.from_path) - evaluator.recall_loss(action)
        return 0

    def plan_start(self, action: Start) -> Plan:
        """Evaluate a start by the best purchase from there, less what its tolls give to rivals."""
        tolls = sum(action.tolls or ())
        targets, gold = self._targets(action.x, action.y), self.gold - action.price
        makes_progress, worth = max(
            self._voyage(targets, source, count, gold - count * price, 1)
            for source, price in TILE_PRICES.items()
            for count in range(1, min(self._most_tiles(source, 1), gold // price) + 1)
        )
        given_away = self.evaluator.rival_gain(tolls) / len(self.evaluator.rivals) if tolls else 0
        return Plan(makes_progress, worth - given_away)

    def plan_purchase(self, source: Source, count: int) -> Plan:
        """Evaluate a purchase. Tiles beyond the search's depth count as wasted gold."""
        used, price = min(count, self._most_tiles(source, DEPTH)), TILE_PRICES[source]
        left = self.gold - used * price
        makes_progress, worth = self._voyage(self.targets, source, used, left, DEPTH)
        gold_worth = self.evaluator.gold_worth
        return Plan(makes_progress, worth - gold_worth(left) + gold_worth(self.gold - count * price))

    def _most_tiles(self, source: Source, depth: int) -> int:
        """Return how many tiles a search of that depth can use: one more if a misfit may be drawn again."""
        if source == "open":
            return depth
        return depth + self.search.may_draw_again if self.search.backs else 0

    def _voyage(self, targets: Bitset, source: Source, paid: int, gold: int, depth: int) -> Plan:
        """Evaluate a voyage that is paid for, with that much gold left. Many actions lead to the same one."""
        search, key = self.search, (targets, source, paid, gold)
        if key not in self._voyages:
            fits = source == "open" or any(search.odds(self.here, targets, back) >= FAIR_ODDS for back in search.backs)
            self._voyages[key] = Plan(fits, search.take_worth(self.here, targets, source, paid, gold, depth))
        return self._voyages[key]

    def _targets(self, x: int, y: int) -> Bitset:
        return sum([MIDDLE[cell.x, cell.y] for cell in self.view.board.targets(x, y)])
