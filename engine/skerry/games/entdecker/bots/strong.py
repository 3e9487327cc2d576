"""The strong bot: it searches the rest of its turn, and judges each end of it with fitted weights.

No rule forces a game to end, so the bot never stalls: it takes a voyage's first tile, and passes up a start, purchase
or stack that is unlikely to lay a tile for one that is likely to. An open tile always fits.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from skerry.bots import Ranking, by_points
from skerry.games.entdecker.actions import (
    Action,
    Buy,
    ChooseIncome,
    Draw,
    EndTurn,
    Land,
    Pick,
    Place,
    SendScout,
    Start,
)
from skerry.games.entdecker.bots.chart import MIDDLE, Points, edge_at
from skerry.games.entdecker.bots.judge import Judge
from skerry.games.entdecker.bots.voyages import Search, Stop
from skerry.games.entdecker.bots.weights import DUEL, TABLE, Weights
from skerry.games.entdecker.state import State
from skerry.games.entdecker.types import TILE_PRICES, UNIT_PRICES

FAIR_ODDS = 0.25  # a hidden tile that fits less often than this stalls the game
DEPTH = 2
_PURCHASES = (Buy("hidden", 1), Buy("hidden", 2), Buy("hidden", 3), Buy("open", 1), Buy("open", 2))


class Plan(NamedTuple):
    """What an action leads to. Of two plans, the greater is the better."""

    moves_on: bool
    worth: float


def rank(view: State, actions: Sequence[Action], dice: Random, weights: Weights | None = None) -> Ranking:
    """The actions by the lead in points that each promises. The dice settle ties."""
    captain = _Captain(view, weights or (DUEL if len(view.players) == 2 else TABLE))
    order = dice.sample(range(len(actions)), len(actions))
    plans = {index: captain.plan(actions[index]) for index in order}
    ceiling = max(plans.values()).worth - 0.01
    stalls = not all(plan.moves_on for plan in plans.values()) and any(plan.moves_on for plan in plans.values())
    return by_points(
        {
            index: min(plan.worth, ceiling) if stalls and not plan.moves_on else plan.worth
            for index, plan in plans.items()
        }
    )


class _Captain:
    """Plans from one position."""

    def __init__(self, view: State, weights: Weights) -> None:
        self.view, self.judge = view, Judge(view, weights)
        self.search, self.gold = Search(self.judge), self.judge.me.gold
        ship = view.voyage
        self.here = Stop(self.judge, self.judge.chart, MIDDLE[ship.x, ship.y] if ship and ship.laid else 0)
        self.targets = self._targets(ship.x, ship.y) if ship else 0
        self._plans: dict[object, Plan] = {}

    def plan(self, action: Action) -> Plan:
        match action:
            case Start():
                return self.starting(action, 1)
            case Buy():
                return self.buying(action, self.targets, self.gold, DEPTH)
            case Draw():
                back, ship = bool(self.view.stacks[action.stack].marked), self.view.ship
                if back not in self._plans:
                    layings = self.search.layings(
                        self.here, self.targets, "hidden", ship.paid - 1, self.gold, DEPTH - 1
                    )
                    worth = self.search.drawing(self.here, layings, back, ship.paid, self.gold)
                    self._plans[back] = Plan(
                        ship.laid or self.search.odds(self.here, self.targets, back) >= FAIR_ODDS, worth
                    )
                return self._plans[back]
            case EndTurn():
                return Plan(self.view.ship.laid, self.worth(action))
        return Plan(True, self.worth(action))

    def worth(self, action: Action) -> float:
        view, judge, search, here = self.view, self.judge, self.search, self.here
        match action:
            case ChooseIncome(gold):
                return judge.wealth(self.gold + gold) - judge.gift(gold + 1) + judge.weights.income * gold
            case Pick(pattern):
                return search.layings(here, self.targets, "open", view.ship.paid - 1, self.gold, DEPTH - 1)[pattern][0]
            case Place(x, y, edges):
                assert view.hand and view.ship.source
                there = here.after(MIDDLE[x, y], edges)
                onward = search.onward(there, view.ship.source, view.ship.paid, self.gold, DEPTH - 1)
                return search.arrival(there, view.hand.event, self.gold, onward)
            case Land(kind, side):
                assert side
                island = next(island for island in here.islands if island.outline.land & edge_at(here.ship, side))
                scout = judge.scout - judge.recalling(action) if kind == "scout" else 0
                return here.landing(island, kind) + scout + judge.purse(self.gold - UNIT_PRICES[kind])
            case EndTurn():
                return here.worth + judge.purse(self.gold)
            case SendScout():
                return judge.huts.sending(action.path, action.from_path) - judge.recalling(action)
        return 0

    def starting(self, action: Start, depth: int) -> Plan:
        tolls = sum(action.tolls or ())
        targets, gold = self._targets(action.x, action.y), self.gold - (action.fee or 0) - tolls
        if (targets, gold, depth) not in self._plans:
            self._plans[targets, gold, depth] = max(
                self.buying(buy, targets, gold, depth)
                for buy in _PURCHASES
                if buy.count * TILE_PRICES[buy.source] <= gold
                and (buy.source == "open" or self.search.backs)
                and buy.count <= depth + self.search.may_draw_again * (buy.source == "hidden")
            )
        moves_on, worth = self._plans[targets, gold, depth]
        return Plan(moves_on, worth - (self.judge.gift(tolls) / len(self.judge.rivals) if tolls else 0))

    def buying(self, action: Buy, targets: Points, gold: int, depth: int) -> Plan:
        search, source = self.search, action.source
        gold -= action.count * TILE_PRICES[source]
        if action.count > 4:
            return Plan(False, -100)
        worth = search.taking(self.here, targets, source, action.count, gold, depth)
        fits = source == "open" or any(search.odds(self.here, targets, back) >= FAIR_ODDS for back in search.backs)
        return Plan(fits, worth)

    def _targets(self, x: int, y: int) -> Points:
        return sum([MIDDLE[cell.x, cell.y] for cell in self.view.board.targets(x, y)])
