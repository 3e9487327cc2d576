"""The strong bot's forecast of a player's final score.

Each score line is averaged over the tiles that may still come. A player gets to choose among tiles, so the average is
tilted towards the better outcomes.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import comb, exp, log, sqrt, tanh
from operator import mul
from typing import NamedTuple

from skerry.bots import cached, rounded
from skerry.games.islands import rounds, scoring
from skerry.games.islands.bots.weights import Weights
from skerry.games.islands.island import flipped_count, free_columns, lamps_to_flip, lay
from skerry.games.islands.state import Island, State
from skerry.games.islands.tiles import GEMS, ROWS, Dream, Pile, Row, Symbol
from skerry.games.islands.types import CELLS, COLUMNS
from skerry.games.islands.views import unseen

_GEM_BITS = {gem: 1 << index for index, gem in enumerate(sorted(GEMS))}
_UNLIKELY = 0.002  # counts that are rarer than this are left out


def optimistic_mean(outcomes: Iterable[tuple[float, float]], temperature: float) -> float:
    """Return the log-sum-exp mean of (weight, points) pairs. A lower temperature moves it towards the best."""
    outcomes = list(outcomes)
    best = max([points for _, points in outcomes])
    total = tilted = 0.0
    for weight, points in outcomes:
        total += weight
        tilted += weight * exp((points - best) / temperature)
    return best + temperature * log(tilted / total)


class _LampFuture(NamedTuple):
    """One of the two futures of an island's lamps: another flip happens, or it does not."""

    flips: bool
    odds: float
    points: float
    """The points of the `lamps` and `genies` dreams held, less the loss of tiles that will be laid and flipped."""
    one_more: dict[Dream, float]
    """What one more of either dream would add."""


class Forecast:
    """Forecasts final scores, as they will look at the end of a round that is played from `pile`."""

    def __init__(self, view: State, pile: Pile, weights: Weights) -> None:
        self.view, self.pile, self.weights, self.tiles = view, pile, weights, view.options.tile_set
        self.rounds = rounds.rounds_left(view, pile)
        self.empty = sum([self.rounds[row] for row in ROWS])
        self.dreams_left = [self.tiles.dream_on[tile] for tile in unseen(view, "dream")]
        self.dream_odds = _odds_by_rank(len(self.dreams_left), weights.dream_selectivity)
        self.rates: dict[Row, dict[Symbol, float]] = {}
        self.to_come: Counter[Symbol] = Counter()
        for row in ROWS:
            left = unseen(view, row)
            copies = Counter([symbol for tile in left for symbol in self.tiles.symbols_on[tile]])
            self.rates[row] = {symbol: count / len(left) for symbol, count in copies.items()}
            self.to_come.update({symbol: rate * self.rounds[row] for symbol, rate in self.rates[row].items()})
        self.bandits = [scoring.face_up(scoring.sheet_of(p, self.tiles)).count("bandit") for p in view.players]
        # The islands compared differ by one tile, so most of their lines can come from these caches.
        self._odds, self._lamps = cached(self._count_odds), cached(self._lamp_futures)
        self.with_tile = cached(self._with_tile)
        self._pairs, self._snakes = cached(self._pair_line), cached(self._snake_line)
        self._gems = cached(self._gem_line)

    def _with_tile(self, seat: int, tile: str) -> float:
        """Forecast a seat's score if it takes that tile and puts it in the best column."""
        player = self.view.players[seat]
        if self.pile == "dream":
            return self._forecast(seat, player.island, (*player.dreams, tile))
        return max([self.after_laying(seat, tile, column) for column in free_columns(player.island, self.pile)])

    def after_laying(self, seat: int, tile: str, column: int) -> float:
        assert self.pile != "dream"
        player = self.view.players[seat]
        flips = lamps_to_flip(player.island, tile, self.tiles)
        return self._forecast(seat, lay(player.island, self.pile, column, tile, flips), player.dreams)

    def _forecast(self, seat: int, island: Island, dream_tiles: Sequence[str]) -> float:
        dreams = [self.tiles.dream_on[tile] for tile in dream_tiles]
        lamps = len([laid for laid in island if laid.tile in self.tiles.lamps])
        futures = self._lamps(lamps, dreams.count("lamps"), dreams.count("genies"))
        outcomes = [(future.odds, self._lines(seat, island, dreams, future)) for future in futures]
        return rounded(optimistic_mean(outcomes, self.weights.flip_temperature))

    def _lines(self, seat: int, island: Island, dreams: list[Dream], lamps: _LampFuture) -> float:
        """Add up the forecasts of all score lines, in one future of the lamps."""
        weights, symbols = self.weights, list[Symbol]()
        row_gems, column_gems, column_gaps = dict.fromkeys(ROWS, 0), [0] * len(COLUMNS), [ROWS] * len(COLUMNS)
        for laid in island:
            column_gaps[laid.column] = _without(column_gaps[laid.column], laid.row)
            if not (laid.flipped or (lamps.flips and laid.tile in self.tiles.lamps)):
                symbols += (shown := self.tiles.symbols_on[laid.tile])
                row_gems[laid.row] |= (gems := _gem_bits(shown))
                column_gems[laid.column] |= gems
        each: dict[Dream, float] = {
            dream: points * (symbols.count(symbol) + self.to_come[symbol])
            for dream, (symbol, points) in scoring.POINTS_EACH.items()
        }
        each["gem_columns"] = sum(map(self._gems, [False] * len(COLUMNS), column_gems, column_gaps))
        each["gem_rows"] = sum([self._gems(True, row_gems[row], (row,) * self.rounds[row]) for row in ROWS])
        each["snakes"] = self._snakes(symbols.count("snake"))
        points = symbols.count("palm") + self.to_come["palm"] + self._pairs(symbols.count("roc"), symbols.count("egg"))
        points += self._bandit_line(seat, symbols.count("bandit")) + lamps.points
        points += sum([each.get(dream, 0) for dream in dreams])
        if self.rounds["dream"]:
            each |= lamps.one_more
            ranked = sorted([each[dream] for dream in self.dreams_left])
            points += weights.future_dream_share * self.rounds["dream"] * sum(map(mul, ranked, self.dream_odds))
        return points

    def _count_odds(self, symbol: Symbol, supply: float = 1) -> list[tuple[int, float]]:
        """Return the binomial odds of each number of a symbol that an island may still get."""
        tiles = self.empty
        rate = min(self.to_come[symbol] * supply / max(tiles, 1), 0.95)
        odds = [comb(tiles, count) * rate**count * (1 - rate) ** (tiles - count) for count in range(tiles + 1)]
        return [(count, chance) for count, chance in enumerate(odds) if chance > _UNLIKELY]

    def _pair_line(self, rocs: int, eggs: int) -> float:
        pairs = self.view.options.pairs
        outcomes = [
            (roc_odds * egg_odds, scoring.pair_points(rocs + more_rocs, eggs + more_eggs, pairs))
            for more_rocs, roc_odds in self._odds("roc")
            for more_eggs, egg_odds in self._odds("egg")
        ]
        return optimistic_mean(outcomes, self.weights.pair_temperature)

    def _snake_line(self, snakes: int) -> float:
        counts = self._odds("snake", self.weights.snake_supply)
        outcomes = [(odds, scoring.SNAKE_POINTS.get(snakes + more, 0)) for more, odds in counts]
        return optimistic_mean(outcomes, self.weights.snake_temperature)

    def _gem_line(self, is_row: bool, gems: int, gaps: tuple[Row, ...]) -> float:
        """Forecast a row or column that has these gems, as bits. `gaps` has the row of each of its empty cells."""
        points = scoring.GEMS_IN_ROW if is_row else scoring.GEMS_IN_COLUMN
        if not gaps:
            return points[gems.bit_count()]
        supply = self.weights.row_supply if is_row else self.weights.column_supply
        odds = {bit: min(self.rates[gaps[0]].get(gem, 0) * supply, 0.3) for gem, bit in _GEM_BITS.items()}
        odds[0] = 1 - sum(odds.values())
        outcomes = [(chance, self._gems(is_row, gems | bit, gaps[1:])) for bit, chance in odds.items() if chance]
        return optimistic_mean(outcomes, self.weights.gem_temperature)

    def _bandit_line(self, seat: int, bandits: int) -> float:
        """Forecast the bandits: the rivals' likely penalty, averaged over them, less the seat's own."""
        weights, most = self.weights, max(self.bandits[:seat] + self.bandits[seat + 1 :])
        spread = 0.15 + weights.bandit_uncertainty * sqrt(self.to_come["bandit"])
        mine = weights.own_bandit_share * bandits * _sigmoid((bandits - most + 0.5) / spread)
        theirs = weights.rival_bandit_share * most * _sigmoid((most - bandits + 0.5) / spread)
        return theirs / (len(self.bandits) - 1) - mine

    def _lamp_futures(self, lamps: int, lamp_dreams: int, genie_dreams: int) -> list[_LampFuture]:
        weights, temperature = self.weights, self.weights.lamp_temperature
        early = weights.early_lamps_bonus * self.empty / CELLS
        ends: dict[bool, list[tuple[float, float, dict[Dream, float]]]] = {}
        for more, odds in self._odds("lamp", weights.lamp_supply):
            flipped = flipped_count(lamps + more)
            each: dict[Dream, float] = {
                "lamps": scoring.LAMP_POINTS.get(lamps + more - flipped, 0) + early,
                "genies": scoring.GENIE_POINTS * flipped,
            }
            points = lamp_dreams * each["lamps"] + genie_dreams * each["genies"]
            points -= weights.future_flip_loss * max(flipped - lamps, 0)
            ends.setdefault(flipped > flipped_count(lamps), []).append((odds, points, each))
        futures = []
        for flips, outcomes in ends.items():
            held = optimistic_mean([(odds, points) for odds, points, _ in outcomes], temperature)
            one_more = {
                dream: optimistic_mean([(odds, points + each[dream]) for odds, points, each in outcomes], temperature)
                - held
                for dream in outcomes[0][2]
            }
            futures.append(_LampFuture(flips, sum([odds for odds, _, _ in outcomes]), held, one_more))
        return futures


def _odds_by_rank(tiles: int, selectivity: float) -> list[float]:
    """Return the odds of getting each tile, from the worst to the best. They depend on its rank, not its points."""
    odds = [exp(selectivity * rank / tiles) for rank in range(tiles)]
    total = sum(odds)
    return [chance / total for chance in odds]


def _sigmoid(lead: float) -> float:
    return (1 + tanh(lead / 2)) / 2


@lru_cache(maxsize=1000)
def _gem_bits(symbols: tuple[Symbol, ...]) -> int:
    return sum([bit for gem, bit in _GEM_BITS.items() if gem in symbols])


@cache
def _without(rows: tuple[Row, ...], row: Row) -> tuple[Row, ...]:
    return tuple([other for other in rows if other != row])
