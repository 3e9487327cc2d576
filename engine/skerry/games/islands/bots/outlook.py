"""The strong bot's forecast of a player's final score.

Each line of the score pad is averaged over the tiles that may still come. A player chooses among tiles, so the average
leans to the better outcomes.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import comb, exp, log, sqrt, tanh
from operator import mul
from typing import NamedTuple

from skerry.bots import settled
from skerry.games.islands import rounds, scoring
from skerry.games.islands.bots.weights import Weights
from skerry.games.islands.island import flipped_of, free_columns, lamps_to_flip, lay
from skerry.games.islands.state import Island, State
from skerry.games.islands.tiles import GEMS, PILES, ROWS, Dream, Pile, Row, Symbol
from skerry.games.islands.types import CELLS, COLUMNS, ROUNDS_PER_PILE
from skerry.games.islands.views import unseen

_GEM_BITS = {gem: 1 << index for index, gem in enumerate(sorted(GEMS))}
_UNLIKELY = 0.002  # counts that are rarer than this are left out


def hopeful_mean(outcomes: Iterable[tuple[float, float]], luck: float) -> float:
    """The mean of some (weight, points), leaning to the best. The more `luck`, the less it leans."""
    outcomes = list(outcomes)
    best = max([points for _, points in outcomes])
    total = leaning = 0.0
    for weight, points in outcomes:
        total += weight
        leaning += weight * exp((points - best) / luck)
    return best + luck * log(leaning / total)


class _Lamps(NamedTuple):
    """One future of an island's lamps: the next flip comes, or it does not."""

    flips: bool
    odds: float
    points: float
    """From the `lamps` and `genies` dreams held, less the tiles yet to be laid and flipped."""
    one_more: dict[Dream, float]
    """What one more of either dream would add."""


class Outlook:
    """Forecasts for the end of a round that is played from one pile."""

    def __init__(self, view: State, pile: Pile, weights: Weights) -> None:
        self.view, self.pile, self.weights, self.tiles = view, pile, weights, view.options.tile_set
        before = map(min, zip(*map(rounds.holdings, view.players), strict=True))
        self.rounds = {name: ROUNDS_PER_PILE - held - (name == pile) for name, held in zip(PILES, before, strict=True)}
        self.empty = sum([self.rounds[row] for row in ROWS])
        self.dreams_left = [self.tiles.dream_on[tile] for tile in unseen(view, "dream")]
        self.dream_odds = _odds_by_rank(len(self.dreams_left), weights.dream_choice)
        self.rates: dict[Row, dict[Symbol, float]] = {}
        self.to_come: Counter[Symbol] = Counter()
        for row in ROWS:
            left = unseen(view, row)
            copies = Counter([symbol for tile in left for symbol in self.tiles.symbols_on[tile]])
            self.rates[row] = {symbol: count / len(left) for symbol, count in copies.items()}
            self.to_come.update({symbol: rate * self.rounds[row] for symbol, rate in self.rates[row].items()})
        self.bandits = [scoring.face_up(scoring.sheet_of(p, self.tiles)).count("bandit") for p in view.players]
        # Many islands differ by one tile, so their lines are worked out once.
        self.taking, self._odds, self._lamps = cache(self._taking), cache(self._count_odds), cache(self._lamp_futures)
        self._pairs, self._snakes, self._gems = cache(self._pair_line), cache(self._snake_line), cache(self._gem_line)

    def _taking(self, seat: int, tile: str) -> float:
        """A seat's forecast with that tile, at its best."""
        player = self.view.players[seat]
        if self.pile == "dream":
            return self._forecast(seat, player.island, (*player.dreams, tile))
        return max([self.laying(seat, tile, column) for column in free_columns(player.island, self.pile)])

    def laying(self, seat: int, tile: str, column: int) -> float:
        assert self.pile != "dream"
        player = self.view.players[seat]
        flips = lamps_to_flip(player.island, tile, self.tiles)
        return self._forecast(seat, lay(player.island, self.pile, column, tile, flips), player.dreams)

    def _forecast(self, seat: int, island: Island, dream_tiles: Sequence[str]) -> float:
        dreams = [self.tiles.dream_on[tile] for tile in dream_tiles]
        lamps = len([laid for laid in island if laid.tile in self.tiles.lamps])
        futures = self._lamps(lamps, dreams.count("lamps"), dreams.count("genies"))
        outcomes = [(future.odds, self._lines(seat, island, dreams, future)) for future in futures]
        return settled(hopeful_mean(outcomes, self.weights.flip_luck))

    def _lines(self, seat: int, island: Island, dreams: list[Dream], lamps: _Lamps) -> float:
        """All the lines of the score pad, in one future of the lamps."""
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
            hopes = sorted([each[dream] for dream in self.dreams_left])
            points += weights.hope * self.rounds["dream"] * sum(map(mul, hopes, self.dream_odds))
        return points

    def _count_odds(self, symbol: Symbol, supply: float = 1) -> list[tuple[int, float]]:
        """How many more of a symbol an island may get, with the odds of each count."""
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
        return hopeful_mean(outcomes, self.weights.pair_luck)

    def _snake_line(self, snakes: int) -> float:
        counts = self._odds("snake", self.weights.snake_supply)
        outcomes = [(odds, scoring.SNAKE_POINTS.get(snakes + more, 0)) for more, odds in counts]
        return hopeful_mean(outcomes, self.weights.snake_luck)

    def _gem_line(self, is_row: bool, gems: int, gaps: tuple[Row, ...]) -> float:
        """A row or a column that has these gems, and an empty cell in each of these rows."""
        points = scoring.GEMS_IN_ROW if is_row else scoring.GEMS_IN_COLUMN
        if not gaps:
            return points[gems.bit_count()]
        supply = self.weights.row_supply if is_row else self.weights.column_supply
        odds = {bit: min(self.rates[gaps[0]].get(gem, 0) * supply, 0.3) for gem, bit in _GEM_BITS.items()}
        odds[0] = 1 - sum(odds.values())
        outcomes = [(chance, self._gems(is_row, gems | bit, gaps[1:])) for bit, chance in odds.items() if chance]
        return hopeful_mean(outcomes, self.weights.gem_luck)

    def _bandit_line(self, seat: int, bandits: int) -> float:
        """The penalty by the odds of paying it, and the others' share of the penalty that the worst of them may pay."""
        weights, most = self.weights, max(self.bandits[:seat] + self.bandits[seat + 1 :])
        doubt = 0.15 + weights.bandit_doubt * sqrt(self.to_come["bandit"])
        mine = weights.bandit * bandits * _likelihood((bandits - most + 0.5) / doubt)
        theirs = weights.rival_bandit * most * _likelihood((most - bandits + 0.5) / doubt)
        return theirs / (len(self.bandits) - 1) - mine

    def _lamp_futures(self, lamps: int, lamp_dreams: int, genie_dreams: int) -> list[_Lamps]:
        weights, luck = self.weights, self.weights.lamp_luck
        early = weights.lamps_early * self.empty / CELLS
        ends: dict[bool, list[tuple[float, float, dict[Dream, float]]]] = {}
        for more, odds in self._odds("lamp", weights.lamp_supply):
            flipped = flipped_of(lamps + more)
            each: dict[Dream, float] = {
                "lamps": scoring.LAMP_POINTS.get(lamps + more - flipped, 0) + early,
                "genies": scoring.GENIE_POINTS * flipped,
            }
            points = lamp_dreams * each["lamps"] + genie_dreams * each["genies"]
            points -= weights.flipped_tile * max(flipped - lamps, 0)
            ends.setdefault(flipped > flipped_of(lamps), []).append((odds, points, each))
        futures = []
        for flips, outcomes in ends.items():
            held = hopeful_mean([(odds, points) for odds, points, _ in outcomes], luck)
            one_more = {
                dream: hopeful_mean([(odds, points + each[dream]) for odds, points, each in outcomes], luck) - held
                for dream in outcomes[0][2]
            }
            futures.append(_Lamps(flips, sum([odds for odds, _, _ in outcomes]), held, one_more))
        return futures


def _odds_by_rank(tiles: int, choice: float) -> list[float]:
    """The odds of getting each of some tiles, from the worst to the best. A prize is no likelier for being huge."""
    odds = [exp(choice * rank / tiles) for rank in range(tiles)]
    total = sum(odds)
    return [chance / total for chance in odds]


def _likelihood(lead: float) -> float:
    return (1 + tanh(lead / 2)) / 2


@lru_cache(maxsize=1000)
def _gem_bits(symbols: tuple[Symbol, ...]) -> int:
    return sum([bit for gem, bit in _GEM_BITS.items() if gem in symbols])


@cache
def _without(rows: tuple[Row, ...], row: Row) -> tuple[Row, ...]:
    return tuple([other for other in rows if other != row])
