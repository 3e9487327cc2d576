"""The greedy bot takes the action that leaves it the highest expected final score, estimated line by line."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import Literal

from skerry.bots import Ranking, rank_by_order, sum_in_order
from skerry.games.islands.actions import Action, ChoosePile, Hide, Nominate, Place, Take
from skerry.games.islands.island import flipped_count, free_columns, lamps_to_flip, lay
from skerry.games.islands.scoring import DREAM_SYMBOLS, Sheet, SheetTile, score_sheets
from skerry.games.islands.state import Island, Pairs, Player, State
from skerry.games.islands.tiles import ROWS, Dream, Pile, Row, Symbol
from skerry.games.islands.types import CELLS, COLUMNS, ROUNDS_PER_PILE
from skerry.games.islands.views import tiles_on_offer, unseen

LineKind = Dream | Literal["pairs"]

_SYMBOLS: dict[LineKind, tuple[Symbol, ...]] = {"pairs": ("roc", "egg")}
_SYMBOLS.update(DREAM_SYMBOLS.items())
_WANTED, _UNWANTED = 1.3, 0.5  # how much choosing among tiles scales a symbol's odds
_PAIR_HORIZON = 6  # tiles: looking further ahead hardly changes the forecast for pairs
_TILES_SAMPLED = 5  # a pile is judged by this many of its unseen tiles


def rank(view: State, actions: Sequence[Action], rng: Random) -> Ranking:
    """Rank the actions by their merit, breaking ties at random."""
    evaluator = _Evaluator(view, rng)
    shuffled = rng.sample(range(len(actions)), len(actions))
    return rank_by_order({index: evaluator.merit(actions[index]) for index in shuffled})


class _Evaluator:
    """Evaluates the mover's actions. Its figures are comparable only within one position."""

    def __init__(self, view: State, rng: Random) -> None:
        assert view.view and view.view.seat is not None
        self.view, self.rng, self.tiles = view, rng, view.options.tile_set
        self.me = view.players[view.view.seat]
        self.rival = view.players[1 - self.me.seat] if len(view.players) == 2 else None
        self.offer = tiles_on_offer(view)
        self.dreams_left = Counter(self.tiles.dream_on[tile] for tile in unseen(view, "dream"))
        all_tiles = [self.tiles.symbols_on[tile] for row in ROWS for tile in self.tiles.piles[row]]
        copies = Counter([symbol for symbols in all_tiles for symbol in symbols])
        self.rates = {kind: tuple(copies[symbol] / len(all_tiles) for symbol in of) for kind, of in _SYMBOLS.items()}
        self.bandit_rate = copies["bandit"] / len(all_tiles)
        self.bandits = [self.face_up(player.island)["bandit"] for player in view.players]
        self.worths: dict[tuple[int, str], float] = {}

    def merit(self, action: Action) -> float:
        match action:
            case ChoosePile(pile):
                # Make the first pick valuable if it is the bot's, or worthless if it is the rival's (two players).
                return -self.first_pick_gain(self.rival, pile) if self.rival else self.first_pick_gain(self.me, pile)
            case Hide(hidden):
                assert self.rival
                rival = self.rival
                taken = max(
                    self.offer, key=lambda slot: self.worth(rival, None if slot == hidden else self.offer[slot])
                )
                return self.best_left(self.me, taken) - self.worth(rival, self.offer[taken])
            case Take(slot):
                left = self.best_left(self.rival, slot) if self.rival and len(self.offer) == 3 else 0
                return self.worth(self.me, self.offer[slot]) - left
            case Place(column):
                assert self.view.hand and self.view.pile and self.view.pile != "dream"
                return self.score_after(self.me, self.view.hand, self.view.pile, column)
            case Nominate(seat):
                # Whoever is furthest behind picks next.
                return -self.expected_score(self.view.players[seat], self.view.players[seat].island)
        raise AssertionError(f"{action} is not a seat's action")

    def first_pick_gain(self, player: Player, pile: Pile) -> float:
        """Estimate how much better than a pile's average tile the best of a deal is."""
        tiles = unseen(self.view, pile)
        worths = [self.worth(player, tile) for tile in self.rng.sample(tiles, min(len(tiles), _TILES_SAMPLED))]
        return max(worths) - fmean(worths)

    def best_left(self, player: Player, taken: int) -> float:
        return max(self.worth(player, tile) for slot, tile in self.offer.items() if slot != taken)

    def worth(self, player: Player, tile: str | None) -> float:
        """Estimate a tile's worth to a player, in its best column. For None, average over the unseen tiles."""
        if tile is None:
            assert self.view.pile
            return fmean([self.worth(player, guess) for guess in unseen(self.view, self.view.pile)] or [0])
        if (player.seat, tile) not in self.worths:
            pile = self.tiles.pile_of[tile]
            if pile == "dream":
                worth = self.expected_line(player.island, self.face_up(player.island), self.tiles.dream_on[tile])
            else:
                worth = max(self.score_after(player, tile, pile, at) for at in free_columns(player.island, pile))
            self.worths[player.seat, tile] = worth
        return self.worths[player.seat, tile]

    def score_after(self, player: Player, tile: str, row: Row, column: int) -> float:
        flips = lamps_to_flip(player.island, tile, self.tiles)
        return self.expected_score(player, lay(player.island, row, column, tile, flips))

    def expected_score(self, player: Player, island: Island) -> float:
        """Estimate the final score. Dreams held count in full, and others by the odds of getting them."""
        face_up = self.face_up(island)
        points = face_up["palm"] + self.expected_line(island, face_up, "pairs")
        points -= self.bandit_risk(player, island, face_up)
        points += sum_in_order(self.expected_line(island, face_up, self.tiles.dream_on[tile]) for tile in player.dreams)
        points -= self.flip_risk(island)
        if to_come := ROUNDS_PER_PILE - len(player.dreams):
            future_dreams = sum_in_order(
                self.expected_line(island, face_up, dream) * count for dream, count in self.dreams_left.items()
            )
            points += future_dreams * to_come / max(self.dreams_left.total(), 1)
        return points

    def face_up(self, island: Island) -> Counter[Symbol]:
        return Counter([symbol for laid in island if not laid.flipped for symbol in self.tiles.symbols_on[laid.tile]])

    def bandit_risk(self, player: Player, island: Island, face_up: Counter[Symbol]) -> float:
        """Estimate the bandits' penalty. The fuller the island, the surer it is that whoever has most will pay."""
        empty = _empty_cells(island)
        lead = face_up["bandit"] - max(count for seat, count in enumerate(self.bandits) if seat != player.seat)
        odds = min(max(0.5 + (lead + 0.5) / (1 + empty / 2), 0), 1)
        return odds * (face_up["bandit"] + empty * self.bandit_rate)

    def flip_risk(self, island: Island) -> float:
        """Estimate the points that future flips will wipe out, at what a `genies` dream pays for each tile."""
        lamps, pairs, rates = (self.lamps_laid(island),), self.view.options.pairs, self.rates["genies"]
        at_the_end = _expected("genies", pairs, lamps, _empty_cells(island), rates)
        return at_the_end - _expected("genies", pairs, lamps, 0, rates)

    def lamps_laid(self, island: Island) -> int:
        return len([laid for laid in island if laid.tile in self.tiles.lamps])

    def expected_line(self, island: Island, face_up: Counter[Symbol], kind: LineKind) -> float:
        """Estimate what one score line will be worth once the island is full."""
        rates, pairs = self.rates[kind], self.view.options.pairs
        if kind in ("gem_columns", "gem_rows"):
            names, length = (ROWS, len(COLUMNS)) if kind == "gem_rows" else (COLUMNS, len(ROWS))
            lines: dict[Row | int, list[tuple[Symbol, ...]]] = {name: [] for name in names}
            for laid in island:
                symbols = () if laid.flipped else self.tiles.symbols_on[laid.tile]
                lines[laid.row if kind == "gem_rows" else laid.column].append(symbols)
            points = 0.0
            for line in lines.values():
                symbols = sum(line, ())
                held = tuple([int(gem in symbols) for gem in _SYMBOLS[kind]])
                points += _expected(kind, pairs, held, length - len(line), rates)
            return points
        empty = _empty_cells(island)
        held = tuple([face_up[symbol] for symbol in _SYMBOLS[kind]])
        if kind in ("lamps", "genies"):
            held = (self.lamps_laid(island),)
        return _expected(kind, pairs, held, min(empty, _PAIR_HORIZON) if kind == "pairs" else empty, rates)


def _empty_cells(island: Island) -> int:
    return CELLS - len(island)


@lru_cache(maxsize=20_000)
def _expected(kind: LineKind, pairs: Pairs, held: tuple[int, ...], empty: int, rates: tuple[float, ...]) -> float:
    """Estimate a line's points after `empty` more tiles, each of which may bring one of the line's symbols."""
    if not empty:
        return _points(kind, pairs, held)
    points = unchanged = _expected(kind, pairs, held, empty - 1, rates)
    for index, rate in enumerate(rates):
        more = (*held[:index], held[index] + 1, *held[index + 1 :])
        gain = _expected(kind, pairs, more, empty - 1, rates) - unchanged
        factor = 1 if kind == "genies" else _WANTED if gain > 0 else _UNWANTED  # nobody seeks a flip
        points += gain * min(rate * factor, 1 / len(rates))
    return points


def _points(kind: LineKind, pairs: Pairs, held: tuple[int, ...]) -> int:
    """Score one line for these counts of its symbols, all put on one tile. Lamps count as laid, flipped ones too."""
    flipped = flipped_count(held[0]) if kind in ("lamps", "genies") else 0
    symbols = tuple(symbol for symbol, count in zip(_SYMBOLS[kind], held, strict=True) for _ in range(count - flipped))
    island = [SheetTile("top", 0, symbols)] + [SheetTile("top", 0, flipped=True)] * flipped
    scores = score_sheets([Sheet(island, [] if kind == "pairs" else [kind])], pairs, over=False)
    return next(line.points for line in scores.lines if line.kind == kind)
