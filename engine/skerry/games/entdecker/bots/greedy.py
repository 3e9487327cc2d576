"""The greedy bot: it gives each legal action a worth, in points, and takes the best.

No rule forces a game to end, so three priorities make sure that it does, whatever the worths say:

- A voyage always takes its first tile.
- Hidden tiles are bought only when they fit more often than not, or when an open one is too dear.
- An open tile fits any target, and a start that allows such a purchase goes before any start that does not.

So at least every other turn lays a tile, on average, unless gold is short. Then the turn spends gold or passes, and
both lead to an income.
"""

from collections.abc import Sequence
from random import Random

from skerry.bots import Ranking, rank_by_order, sum_in_order
from skerry.games.entdecker import actions as act
from skerry.games.entdecker import scoring
from skerry.games.entdecker.actions import Action
from skerry.games.entdecker.board import Board, Island, Tile, Unit
from skerry.games.entdecker.state import State
from skerry.games.entdecker.tiles import FITTING, PIECES, Side
from skerry.games.entdecker.types import SPACES, TILE_PRICES, UNIT_PRICES, Cell, UnitKind

PRIORITY = 1000.0  # a bonus that outweighs any worth in points
GOLD_WORTH = 0.5  # a piece of gold
RICH = 10  # above this much gold, each piece is worth less
TILE_WORTH = 3.0  # a tile laid, for the landing that it may offer
SCOUT_WORTH = 2.0  # one more scout on its way to the jungle
TIED_UP: dict[UnitKind, float] = {"scout": 0, "fort": 1, "settlement": 3}  # not having the unit for another island
UNSEEN_TOKEN = 10
LONGEST_VOYAGE = 2  # tiles
GOOD_ODDS = 0.5  # of a hidden tile fitting

_ACROSS: tuple[tuple[int, int, Side], ...] = ((0, -1, "south"), (1, 0, "west"), (0, 1, "north"), (-1, 0, "east"))


def rank(view: State, actions: Sequence[Action], rng: Random) -> Ranking:
    """Rank the actions by their worth, choosing at random among the best."""
    worths = list(map(GreedyEvaluator(view).worth, actions))
    best = max(worths)
    chosen = rng.choice([index for index, worth in enumerate(worths) if worth == best])
    return rank_by_order({chosen: best} | dict(enumerate(worths)))


class GreedyEvaluator:
    """Evaluates the mover's actions in one position."""

    def __init__(self, view: State) -> None:
        assert view.view and view.view.seat is not None
        self.view, self.board, self.seat = view, view.board, view.view.seat
        self.me = view.players[self.seat]
        self.gold_worth = GOLD_WORTH * RICH / max(self.me.gold, RICH)
        self.tokens = {hut.path: hut.value for hut in view.view.huts}
        self.backs = {stack.marked for stack in view.stacks if stack.height}
        self.islands: list[tuple[Island, dict[UnitKind, float]]] = []

    def worth(self, action: Action) -> float:
        """Estimate an action's worth in points. Stopping and declining are the baseline, at 0."""
        match action:
            case act.ChooseIncome():
                return action.gold
            case act.Start():
                plans = self.plans(action.x, action.y, self.me.gold - action.price)
                return max(plans.values(), default=0) - self.gold_worth * action.price
            case act.Buy():
                return self.plans(self.view.ship.x, self.view.ship.y, self.me.gold).get(action, -PRIORITY)
            case act.Draw():
                return self.draw_worth(action.stack)
            case act.Pick():
                return self.pick_worth(action)
            case act.Place():
                return self.place_worth(action, self.view.ship.paid)
            case act.Land():
                assert action.side
                island = self.board.island_at(self.view.ship.x, self.view.ship.y, action.side)
                return self.landings(self.board, island)[action.unit] - self.recall_loss(action)
            case act.SendScout():
                return self.send_gain(action.path) - self.recall_loss(action)
            case act.ScoreIsland():
                island = self.board.island_at(action.x, action.y, action.side)
                return sum([unit.seat == self.seat for _, unit in island.units])
            case _:
                return 0

    def plans(self, x: int, y: int, gold: int) -> dict[act.Buy, float]:
        """Return the sensible purchases for a ship there with that much gold, each with its worth."""
        targets, plans = self.board.targets(x, y), {}
        if gold >= TILE_PRICES["open"]:
            left = gold - TILE_PRICES["open"]
            plans[act.Buy("open", 1)] = PRIORITY + self.prospect(targets, left) - self.gold_worth * TILE_PRICES["open"]
        if self.backs:
            fit_odds = max([self.fit_odds(self.board, targets, marked) for marked in self.backs])
            worth = fit_odds * self.prospect(targets, gold - 1) - self.gold_worth
            # With land in sight, the first tile will do. On the open sea, sail on and keep gold for a scout.
            in_sight = any("L" in self.board.surroundings(cell.x, cell.y) for cell in targets)
            count = 1 if in_sight or fit_odds < GOOD_ODDS else max(1, min(gold - 1, LONGEST_VOYAGE))
            plans[act.Buy("hidden", count)] = worth + PRIORITY * (fit_odds >= GOOD_ODDS)
        return plans

    def fit_odds(self, board: Board, targets: list[Cell], marked: bool | None) -> float:
        """Return how likely a hidden tile with that back is to fit."""
        fitting = [FITTING[board.surroundings(cell.x, cell.y)] for cell in targets]
        lots = [lot for lot in self.view.hidden if (lot.event is not None) == marked]
        fit = sum([lot.count for lot in lots if any(fits[lot.pattern] for fits in fitting)])
        return fit / (sum([lot.count for lot in lots]) or 1)

    def prospect(self, targets: list[Cell], gold: int) -> float:
        """Estimate the worth of a tile on the best of these cells, with a landing on a neighbouring island."""
        landings = [
            worth
            for cell in targets
            for (dx, dy, side), neighbour in zip(_ACROSS, self.board.surroundings(cell.x, cell.y), strict=True)
            if neighbour == "L"
            for kind, worth in self.cached_landings(cell.x + dx, cell.y + dy, side).items()
            if UNIT_PRICES[kind] <= gold
        ]
        return max([TILE_WORTH, *landings]) if targets else 0

    def cached_landings(self, x: int, y: int, side: Side) -> dict[UnitKind, float]:
        """Return `landings` for an island of the current board. Many starts face the same one."""
        for island, landings in self.islands:
            if island.includes(x, y, side):
                return landings
        island = self.board.island_at(x, y, side)
        self.islands.append((island, self.landings(self.board, island)))
        return self.islands[-1][1]

    def draw_worth(self, stack: int) -> float:
        ship = self.view.ship
        targets = self.board.targets(ship.x, ship.y)
        fit_odds = self.fit_odds(self.board, targets, self.view.stacks[stack].marked)
        return fit_odds * self.prospect(targets, self.me.gold) + PRIORITY * (not ship.drawn)

    def pick_worth(self, action: act.Pick) -> float:
        ship = self.view.ship
        worths = [
            self.place_worth(act.Place(cell.x, cell.y, edges), ship.paid - 1)
            for cell in self.board.targets(ship.x, ship.y)
            for edges in FITTING[self.board.surroundings(cell.x, cell.y)][action.pattern]
        ]
        return max(worths) + PRIORITY * (not ship.drawn)

    def place_worth(self, action: act.Place, paid: int) -> float:
        """Estimate a placement: the better of landing and sailing on, plus the islands that it finishes."""
        x, y = action.x, action.y
        board = self.board.with_tile(Tile(x, y, action.edges))
        onward = self.prospect(board.targets(x, y), self.me.gold) if paid else 0
        board = board.filled()
        landings = [
            worth
            for side in PIECES[action.edges]
            for kind, worth in self.landings(board, board.island_at(x, y, side)).items()
            if UNIT_PRICES[kind] <= self.me.gold
        ]
        finished = [
            self.lead(scoring.island_value(island), [unit for _, unit in island.units])
            for island in board.waiting_islands()
        ]
        return max([onward, *landings]) + onward / 4 + sum_in_order(finished) / 2

    def landings(self, board: Board, island: Island) -> dict[UnitKind, float]:
        """Return what landing each available unit on an island would gain, less its price."""
        open_ends = board.open_ends(island)
        value = scoring.island_value(island) + open_ends  # about one more tile will join at each open end
        units = [unit for _, unit in island.units]
        before = self.lead(value, units)
        return {
            kind: self.lead(value, [*units, Unit(self.seat, kind, island.side)])
            - before
            + (SCOUT_WORTH if kind == "scout" else -TIED_UP[kind] * bool(open_ends))
            - self.gold_worth * UNIT_PRICES[kind]
            for kind in self.me.supply.kinds_to_land()
        }

    def lead(self, value: int, units: list[Unit]) -> float:
        """Return the mover's points from an island, less the others' average."""
        points = scoring.island_points(value, units)
        return points.pop(self.seat, 0) - sum(points.values()) / (len(self.view.players) - 1)

    def send_gain(self, path: int) -> float:
        seats = [scout.seat for scout in self.view.paths[path].scouts]
        return self.hut_share(path, [*seats, self.seat]) - self.hut_share(path, seats)

    def recall_loss(self, action: act.Land | act.SendScout) -> float:
        """Estimate what is lost at the place that a scout is taken back from."""
        if action.from_tile:
            tile = self.board.tile_at(action.from_tile.x, action.from_tile.y)
            assert tile and tile.unit
            island = self.board.island_at(tile.x, tile.y, tile.unit.side)
            return SCOUT_WORTH + scoring.island_value(island)
        if place := action.from_path:
            scouts = self.view.paths[place.path].scouts
            others = [scout.seat for scout in scouts if scout.space != place.space]
            share = self.hut_share(place.path, [scout.seat for scout in scouts])
            return SCOUT_WORTH + share - self.hut_share(place.path, others)
        return 0

    def hut_share(self, path: int, seats: list[int]) -> float:
        """Estimate the mover's points from a hut, given the seats of its path's scouts, the nearest first."""
        if self.seat not in seats:
            return 0
        mine, token = seats.count(self.seat), self.tokens.get(path, UNSEEN_TOKEN)
        rival = max([seats.count(seat) for seat in seats if seat != self.seat], default=0)
        margin = mine - rival + (0.5 if max(seats, key=seats.count) == self.seat else -0.5)
        is_settled = abs(margin) > SPACES - len(seats) + 1
        return token * (margin > 0) if is_settled else token / (1 + 2**-margin)
