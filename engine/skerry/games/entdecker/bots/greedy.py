"""The greedy bot: it gives each legal action a worth, in points, and takes the best.

No rule forces a game to end, so three habits do, whatever the worths say:

- A voyage always takes its first tile.
- Hidden tiles are bought only when they fit more often than not, or when an open one is too dear.
- An open tile fits any target, and a start that allows such a purchase goes before any start that does not.

So a turn lays a tile at odds of one in two or better, unless gold is short. Then the turn spends gold or passes, and
either brings income nearer.
"""

from collections.abc import Sequence
from random import Random

from skerry.bots import Ranking, by_merit, running_sum
from skerry.games.entdecker import scoring
from skerry.games.entdecker.actions import (
    Action,
    Buy,
    ChooseIncome,
    Draw,
    Land,
    Pick,
    Place,
    ScoreIsland,
    SendScout,
    Start,
)
from skerry.games.entdecker.board import Board, Island, Tile, Unit
from skerry.games.entdecker.state import State
from skerry.games.entdecker.tiles import FITTING, PIECES, SIDES, Side
from skerry.games.entdecker.types import SPACES, TILE_PRICES, UNIT_PRICES, Cell, UnitKind

MUST = 1000.0  # outweighs every worth in points
GOLD = 0.5  # a piece of gold
RICH = 10  # above this much gold, each piece is worth less
TILE = 3.0  # a tile laid, for the landing that it may offer
SCOUT = 2.0  # one more scout on its way to the jungle
TIED_UP: dict[UnitKind, float] = {"scout": 0, "fort": 1, "settlement": 3}  # not having the unit for another island
UNSEEN_TOKEN = 10
LONGEST_VOYAGE = 2
GOOD_ODDS = 0.5

_ACROSS: tuple[tuple[int, int, Side], ...] = ((0, -1, "south"), (1, 0, "west"), (0, 1, "north"), (-1, 0, "east"))


def rank(view: State, actions: Sequence[Action], dice: Random) -> Ranking:
    """The actions by their worth. The dice choose among the best."""
    worths = list(map(Captain(view).worth, actions))
    best = max(worths)
    chosen = dice.choice([index for index, worth in enumerate(worths) if worth == best])
    return by_merit({chosen: best} | dict(enumerate(worths)))


class Captain:
    """The mover's judgement of one position."""

    def __init__(self, view: State) -> None:
        assert view.view and view.view.seat is not None
        self.view, self.board, self.seat = view, view.board, view.view.seat
        self.me = view.players[self.seat]
        self.coin = GOLD * RICH / max(self.me.gold, RICH)
        self.tokens = {hut.path: hut.value for hut in view.view.huts}
        self.backs = {stack.marked for stack in view.stacks if stack.height}
        self.islands: list[tuple[Island, dict[UnitKind, float]]] = []

    def worth(self, action: Action) -> float:
        """Stopping and declining are worth nothing, and the rest is measured against that."""
        match action:
            case ChooseIncome():
                return action.gold
            case Start():
                price = (action.fee or 0) + sum(action.tolls or ())
                return max(self.plans(action.x, action.y, self.me.gold - price).values(), default=0) - self.coin * price
            case Buy():
                return self.plans(self.view.ship.x, self.view.ship.y, self.me.gold).get(action, -MUST)
            case Draw():
                return self.drawing(action.stack)
            case Pick():
                return self.picking(action)
            case Place():
                return self.placing(action, self.view.ship.paid)
            case Land():
                assert action.side
                island = self.board.island_at(self.view.ship.x, self.view.ship.y, action.side)
                return self.landings(self.board, island)[action.unit] - self.recalling(action)
            case SendScout():
                return self.sending(action.path) - self.recalling(action)
            case ScoreIsland():
                island = self.board.island_at(action.x, action.y, action.side)
                return sum([unit.seat == self.seat for _, unit in island.units])
            case _:
                return 0

    def plans(self, x: int, y: int, gold: int) -> dict[Buy, float]:
        """The purchases worth a thought for a ship there, with that much gold."""
        targets, plans = self.board.targets(x, y), {}
        if gold >= TILE_PRICES["open"]:
            left = gold - TILE_PRICES["open"]
            plans[Buy("open", 1)] = MUST + self.prospect(targets, left) - self.coin * TILE_PRICES["open"]
        if self.backs:
            odds = max([self.odds(self.board, targets, marked) for marked in self.backs])
            worth = odds * self.prospect(targets, gold - 1) - self.coin
            # With land in sight, the first tile will do. On the open sea, sail on and keep gold for a scout.
            in_sight = any("L" in self.board.surroundings(cell.x, cell.y) for cell in targets)
            count = 1 if in_sight or odds < GOOD_ODDS else max(1, min(gold - 1, LONGEST_VOYAGE))
            plans[Buy("hidden", count)] = worth + MUST * (odds >= GOOD_ODDS)
        return plans

    def odds(self, board: Board, targets: list[Cell], marked: bool | None) -> float:
        """How likely a hidden tile with that back is to fit."""
        fitting = [FITTING[board.surroundings(cell.x, cell.y)] for cell in targets]
        lots = [lot for lot in self.view.hidden if (lot.event is not None) == marked]
        fit = sum([lot.count for lot in lots if any(fits[lot.pattern] for fits in fitting)])
        return fit / (sum([lot.count for lot in lots]) or 1)

    def prospect(self, targets: list[Cell], gold: int) -> float:
        """A tile on the best of these cells, and a landing from it on an island that is there already."""
        landings = [
            worth
            for cell in targets
            for (dx, dy, side), met in zip(_ACROSS, self.board.surroundings(cell.x, cell.y), strict=True)
            if met == "L"
            for kind, worth in self.known_landings(cell.x + dx, cell.y + dy, side).items()
            if UNIT_PRICES[kind] <= gold
        ]
        return max([TILE, *landings]) if targets else 0

    def known_landings(self, x: int, y: int, side: Side) -> dict[UnitKind, float]:
        """Many starts face one island, so each is judged once."""
        for island, landings in self.islands:
            if island.includes(x, y, side):
                return landings
        island = self.board.island_at(x, y, side)
        self.islands.append((island, self.landings(self.board, island)))
        return self.islands[-1][1]

    def drawing(self, stack: int) -> float:
        ship = self.view.ship
        targets = self.board.targets(ship.x, ship.y)
        odds = self.odds(self.board, targets, self.view.stacks[stack].marked)
        return odds * self.prospect(targets, self.me.gold) + MUST * (not ship.drawn)

    def picking(self, action: Pick) -> float:
        ship = self.view.ship
        worths = [
            self.placing(Place(cell.x, cell.y, edges), ship.paid - 1)
            for cell in self.board.targets(ship.x, ship.y)
            for edges in FITTING[self.board.surroundings(cell.x, cell.y)][action.pattern]
        ]
        return max(worths) + MUST * (not ship.drawn)

    def placing(self, action: Place, paid: int) -> float:
        """The better of landing there and sailing on, and the islands that the tile finishes."""
        x, y = action.x, action.y
        board = self.board.with_tile(Tile(x, y, action.edges))
        onward = self.prospect(board.targets(x, y), self.me.gold) if paid else 0
        for cell, edges in board.cells_to_fill():
            board = board.with_tile(Tile(cell.x, cell.y, edges))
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
        return max([onward, *landings]) + onward / 4 + running_sum(finished) / 2

    def landings(self, board: Board, island: Island) -> dict[UnitKind, float]:
        """What each unit at hand would gain on an island, less its price."""
        open_ends = sum(
            met == "?" and island.includes(cell.x, cell.y, side)
            for cell in island.cells
            for side, met in zip(SIDES, board.surroundings(cell.x, cell.y), strict=True)
        )
        value = scoring.island_value(island) + open_ends  # about a tile will join at each
        units = [unit for _, unit in island.units]
        before = self.lead(value, units)
        return {
            kind: self.lead(value, [*units, Unit(self.seat, kind, island.side)])
            - before
            + (SCOUT if kind == "scout" else -TIED_UP[kind] * bool(open_ends))
            - self.coin * price
            for kind, price in UNIT_PRICES.items()
            if kind == "scout" or self.me.supply.count(kind)
        }

    def lead(self, value: int, units: list[Unit]) -> float:
        """The mover's points from an island, less the others' average."""
        points = scoring.island_points(value, units)
        return points.pop(self.seat, 0) - sum(points.values()) / (len(self.view.players) - 1)

    def sending(self, path: int) -> float:
        seats = [scout.seat for scout in self.view.paths[path].scouts]
        return self.claim(path, [*seats, self.seat]) - self.claim(path, seats)

    def recalling(self, action: Land | SendScout) -> float:
        """What is lost where a scout is taken back from."""
        if action.from_tile:
            tile = self.board.tile_at(action.from_tile.x, action.from_tile.y)
            assert tile and tile.unit
            island = self.board.island_at(tile.x, tile.y, tile.unit.side)
            return SCOUT + scoring.island_value(island)
        if place := action.from_path:
            scouts = self.view.paths[place.path].scouts
            others = [scout.seat for scout in scouts if scout.space != place.space]
            return SCOUT + self.claim(place.path, [scout.seat for scout in scouts]) - self.claim(place.path, others)
        return 0

    def claim(self, path: int, seats: list[int]) -> float:
        """The mover's likely share of a hut's token, with scouts of those seats on its path, the nearest first."""
        if self.seat not in seats:
            return 0
        mine, token = seats.count(self.seat), self.tokens.get(path, UNSEEN_TOKEN)
        rival = max([seats.count(seat) for seat in seats if seat != self.seat], default=0)
        margin = mine - rival + (0.5 if max(seats, key=seats.count) == self.seat else -0.5)
        is_settled = abs(margin) > SPACES - len(seats) + 1
        return token * (margin > 0) if is_settled else token / (1 + 2**-margin)
