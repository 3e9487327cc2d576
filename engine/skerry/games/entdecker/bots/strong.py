"""The strong bot: it searches the rest of its turn, and judges each end of it with fitted weights.

No rule forces a game to end, so the bot never stalls: it takes a voyage's first tile, and passes up a start, purchase
or stack that is unlikely to lay a tile for one that is likely to. An open tile always fits.
"""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from skerry.bots import Ranking, by_points
from skerry.games.entdecker.actions import Action, Buy, ChooseIncome, Draw, EndTurn, Land, Pick, Place, SendScout, Start
from skerry.games.entdecker.bots.chart import MIDDLE, Points, edge_at
from skerry.games.entdecker.bots.judge import Judge
from skerry.games.entdecker.bots.voyages import Layings, Search, Stop
from skerry.games.entdecker.bots.weights import FITTED, Weights
from skerry.games.entdecker.state import State
from skerry.games.entdecker.types import TILE_PRICES, UNIT_PRICES, Source
from skerry.scheduling import pause

FAIR_ODDS = 0.25  # a hidden tile that fits less often than this stalls the game
DEPTH = 2  # the tiles that are tried on the map, one after the other. There are many starts, so each gets one.
_STALLING = 0.01  # a stalling action ranks at least this many points below the best of the others


class Plan(NamedTuple):
    """What an action leads to. Of two plans, the greater is the better."""

    moves_on: bool
    worth: float


def rank(view: State, actions: Sequence[Action], dice: Random, weights: Weights = FITTED) -> Ranking:
    """The actions by the lead in points that each promises. The dice settle ties."""
    navigator = _Navigator(view, weights)
    plans = {index: navigator.plan(actions[index]) for index in dice.sample(range(len(actions)), len(actions))}
    best = max(plans.values())
    return by_points(
        {
            index: plan.worth if plan.moves_on == best.moves_on else min(plan.worth, best.worth - _STALLING)
            for index, plan in plans.items()
        }
    )


def work(view: State, actions: Sequence[Action]) -> float:
    """About how many milliseconds `rank` takes."""
    if view.phase == "start":
        return 1 + len(actions) / 4
    looks_two_tiles_ahead = view.phase == "buy" or (view.voyage and view.voyage.paid >= DEPTH)
    return 5 if looks_two_tiles_ahead else 1.5


class _Navigator:
    """Plans from one position."""

    def __init__(self, view: State, weights: Weights) -> None:
        self.view, self.judge = view, Judge(view, weights)
        self.search, self.gold = Search(self.judge), self.judge.me.gold
        self._voyages: dict[tuple[Points, Source, int, int], Plan] = {}

    @cached_property
    def here(self) -> Stop:
        ship = self.view.voyage
        return Stop(self.judge, self.judge.chart, MIDDLE[ship.x, ship.y] if ship and ship.laid else 0)

    @cached_property
    def targets(self) -> Points:
        return self._targets(self.view.ship.x, self.view.ship.y)

    @cached_property
    def layings(self) -> Layings:
        """Where the voyage's next tile would go."""
        ship = self.view.ship
        assert ship.source
        return self.search.layings(self.here, self.targets, ship.source, ship.paid - 1, self.gold, DEPTH - 1)

    def plan(self, action: Action) -> Plan:
        pause()
        match action:
            case Start():
                return self.starting(action)
            case Buy(source, count):
                return self.buying(source, count)
            case Draw(stack):
                back, ship = bool(self.view.stacks[stack].marked), self.view.ship
                worth = self.search.drawing(self.here, self.layings, back, ship.paid, self.gold)
                return Plan(ship.laid or self.search.odds(self.here, self.targets, back) >= FAIR_ODDS, worth)
            case EndTurn():
                return Plan(self.view.ship.laid, self.here.worth + self.judge.purse(self.gold))
        return Plan(True, self.worth(action))

    def worth(self, action: Action) -> float:
        view, judge = self.view, self.judge
        match action:
            case ChooseIncome(gold):
                return judge.wealth(self.gold + gold) - judge.gift(gold + 1) + judge.weights.income * gold
            case Pick(pattern):
                return self.layings[pattern].worth
            case Place(x, y, edges):
                assert view.hand and view.ship.source
                there = self.here.after(MIDDLE[x, y], edges)
                onward = self.search.onward(there, view.ship.source, view.ship.paid, self.gold, DEPTH - 1)
                return self.search.arrival(there, view.hand.event, self.gold, onward)
            case Land(kind, side):
                assert side
                shore = edge_at(self.here.ship, side)
                gain = next(judge.landings(stake)[kind] for land, stake in self.here.islands if land & shore)
                scout = judge.huts.scout - judge.recalling(action) if kind == "scout" else 0
                return self.here.worth + gain + scout + judge.purse(self.gold - UNIT_PRICES[kind])
            case SendScout():
                return judge.huts.sending(action.path, action.from_path) - judge.recalling(action)
        return 0

    def starting(self, action: Start) -> Plan:
        """The best purchase from there, less what the tolls give to rivals."""
        tolls = sum(action.tolls or ())
        targets, gold = self._targets(action.x, action.y), self.gold - (action.fee or 0) - tolls
        moves_on, worth = max(
            self._voyage(targets, source, count, gold - count * price, 1)
            for source, price in TILE_PRICES.items()
            for count in range(1, min(self._most_tiles(source, 1), gold // price) + 1)
        )
        return Plan(moves_on, worth - self.judge.gift(tolls) / len(self.judge.rivals) if tolls else worth)

    def buying(self, source: Source, count: int) -> Plan:
        """Tiles that the search does not reach count as gold thrown away."""
        used, price = min(count, self._most_tiles(source, DEPTH)), TILE_PRICES[source]
        left = self.gold - used * price
        moves_on, worth = self._voyage(self.targets, source, used, left, DEPTH)
        return Plan(moves_on, worth - self.judge.wealth(left) + self.judge.wealth(self.gold - count * price))

    def _most_tiles(self, source: Source, depth: int) -> int:
        """How many tiles a search of that depth can use: one more where a misfit may be made good."""
        if source == "open":
            return depth
        return depth + self.search.may_draw_again if self.search.backs else 0

    def _voyage(self, targets: Points, source: Source, paid: int, gold: int, depth: int) -> Plan:
        """A voyage that is paid for, with that much gold left. Many actions lead to the same one."""
        search, key = self.search, (targets, source, paid, gold)
        if key not in self._voyages:
            fits = source == "open" or any(search.odds(self.here, targets, back) >= FAIR_ODDS for back in search.backs)
            self._voyages[key] = Plan(fits, search.taking(self.here, targets, source, paid, gold, depth))
        return self._voyages[key]

    def _targets(self, x: int, y: int) -> Points:
        return sum([MIDDLE[cell.x, cell.y] for cell in self.view.board.targets(x, y)])
