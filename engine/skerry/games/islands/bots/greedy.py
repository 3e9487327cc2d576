"""The greedy bot. It plays for its outlook: the score that it can expect at the end, judged line by line."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import Literal

from skerry.bots import Ranking, by_merit, running_sum
from skerry.games.islands.actions import Action, ChoosePile, Hide, Nominate, Place, Take
from skerry.games.islands.island import flipped_of, free_columns, lamps_to_flip, lay
from skerry.games.islands.scoring import Sheet, SheetTile, score_sheets
from skerry.games.islands.state import Island, Pairs, Player, State
from skerry.games.islands.tiles import ROWS, Dream, Pile, Row, Symbol
from skerry.games.islands.types import COLUMNS, ROUNDS_PER_PILE

Kind = Dream | Literal["pairs"]

_COUNTS: dict[Kind, tuple[Symbol, ...]] = {
    "pairs": ("roc", "egg"),
    "rocs": ("roc",),
    "monkeys": ("monkey",),
    "fennecs": ("fennec",),
    "dromedaries": ("dromedary",),
    "elephants": ("elephant",),
    "gem_columns": ("ruby", "emerald", "sapphire"),
    "gem_rows": ("ruby", "emerald", "sapphire"),
    "lamps": ("lamp",),
    "snakes": ("snake",),
    "genies": ("lamp",),
}
_SEEK, _SHUN = 1.3, 0.5  # choosing among tiles makes a wanted symbol likelier, and an unwanted one rarer
_PAIR_HORIZON = 6  # looking more tiles ahead changes little about a half-made pair
_SAMPLE = 5  # a pile is judged by this many of its unseen tiles


def rank(view: State, actions: Sequence[Action], dice: Random) -> Ranking:
    """The actions by their merit. The dice settle ties."""
    judge = _Judge(view, dice)
    return by_merit({index: judge.merit(actions[index]) for index in dice.sample(range(len(actions)), len(actions))})


class _Judge:
    """Weighs the mover's actions. Its figures compare the actions of one moment, and mean nothing else."""

    def __init__(self, view: State, dice: Random) -> None:
        assert view.view and view.view.seat is not None
        self.view, self.dice, self.tiles = view, dice, view.options.tile_set
        self.me = view.players[view.view.seat]
        self.rival = view.players[1 - self.me.seat] if len(view.players) == 2 else None
        self.offer = {slot.slot: slot.tile for slot in view.slots + view.view.slots}
        self.seen = {*self.offer.values(), *view.discards}
        for player in view.players:
            self.seen.update(player.dreams, [laid.tile for laid in player.island])
        self.dreams_left = Counter(self.tiles.dream_on[tile] for tile in self.unseen("dream"))
        printed = [self.tiles.symbols_on[tile] for row in ROWS for tile in self.tiles.piles[row]]
        copies = Counter([symbol for symbols in printed for symbol in symbols])
        self.rates = {kind: tuple(copies[symbol] / len(printed) for symbol in of) for kind, of in _COUNTS.items()}
        self.bandit_rate = copies["bandit"] / len(printed)
        self.bandits = [self.showing(player.island)["bandit"] for player in view.players]
        self.worths: dict[tuple[int, str], float] = {}

    def merit(self, action: Action) -> float:
        match action:
            case ChoosePile(pile):
                # The first pick is the bot's, or with two players the rival's: make it count, or make it idle.
                return -self.first_pick(self.rival, pile) if self.rival else self.first_pick(self.me, pile)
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
                return self.outlook_after(self.me, self.view.hand, self.view.pile, column)
            case Nominate(seat):
                # Whoever is furthest behind picks next.
                return -self.outlook(self.view.players[seat], self.view.players[seat].island)
        raise AssertionError(f"{action} is not a seat's action")

    def unseen(self, pile: Pile) -> list[str]:
        return [tile for tile in self.tiles.piles[pile] if tile not in self.seen]

    def first_pick(self, player: Player, pile: Pile) -> float:
        """How much better than its average tile a pile's best is likely to be."""
        unseen = self.unseen(pile)
        worths = [self.worth(player, tile) for tile in self.dice.sample(unseen, min(len(unseen), _SAMPLE))]
        return max(worths) - fmean(worths)

    def best_left(self, player: Player, taken: int) -> float:
        return max(self.worth(player, tile) for slot, tile in self.offer.items() if slot != taken)

    def worth(self, player: Player, tile: str | None) -> float:
        """A tile at its best for a player. A face-down one is the average of those that it could be."""
        if tile is None:
            assert self.view.pile
            return fmean([self.worth(player, unseen) for unseen in self.unseen(self.view.pile)] or [0])
        if (player.seat, tile) not in self.worths:
            pile = self.tiles.pile_of[tile]
            if pile == "dream":
                worth = self.forecast(player.island, self.showing(player.island), self.tiles.dream_on[tile])
            else:
                worth = max(self.outlook_after(player, tile, pile, at) for at in free_columns(player.island, pile))
            self.worths[player.seat, tile] = worth
        return self.worths[player.seat, tile]

    def outlook_after(self, player: Player, tile: str, row: Row, column: int) -> float:
        flips = lamps_to_flip(player.island, tile, self.tiles)
        return self.outlook(player, lay(player.island, row, column, tile, flips))

    def outlook(self, player: Player, island: Island) -> float:
        """Dreams held count in full, and the others by the odds of getting them."""
        showing = self.showing(island)
        points = showing["palm"] + self.forecast(island, showing, "pairs") - self.bandit_risk(player, island, showing)
        points += running_sum(self.forecast(island, showing, self.tiles.dream_on[tile]) for tile in player.dreams)
        points -= self.flip_risk(island)
        if to_come := ROUNDS_PER_PILE - len(player.dreams):
            hopes = running_sum(
                self.forecast(island, showing, dream) * count for dream, count in self.dreams_left.items()
            )
            points += hopes * to_come / max(self.dreams_left.total(), 1)
        return points

    def showing(self, island: Island) -> Counter[Symbol]:
        return Counter([symbol for laid in island if not laid.flipped for symbol in self.tiles.symbols_on[laid.tile]])

    def bandit_risk(self, player: Player, island: Island, showing: Counter[Symbol]) -> float:
        """The penalty, by the odds of paying it: a lead in bandits grows surer as the island fills."""
        empty = _empty(island)
        lead = showing["bandit"] - max(count for seat, count in enumerate(self.bandits) if seat != player.seat)
        odds = min(max(0.5 + (lead + 0.5) / (1 + empty / 2), 0), 1)
        return odds * (showing["bandit"] + empty * self.bandit_rate)

    def flip_risk(self, island: Island) -> float:
        """What flips still to come will wipe out: for each tile, about what a `genies` dream would pay."""
        lamps, pairs, rates = (self.lamps_laid(island),), self.view.options.pairs, self.rates["genies"]
        return _expected("genies", pairs, lamps, _empty(island), rates) - _expected("genies", pairs, lamps, 0, rates)

    def lamps_laid(self, island: Island) -> int:
        return len([laid for laid in island if laid.tile in self.tiles.lamps])

    def forecast(self, island: Island, showing: Counter[Symbol], kind: Kind) -> float:
        """What one line of the score pad is likely to be worth once the island is full."""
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
                held = tuple([int(gem in symbols) for gem in _COUNTS[kind]])
                points += _expected(kind, pairs, held, length - len(line), rates)
            return points
        empty = _empty(island)
        held = tuple([showing[symbol] for symbol in _COUNTS[kind]])
        if kind in ("lamps", "genies"):
            held = (self.lamps_laid(island),)
        return _expected(kind, pairs, held, min(empty, _PAIR_HORIZON) if kind == "pairs" else empty, rates)


def _empty(island: Island) -> int:
    return len(ROWS) * len(COLUMNS) - len(island)


@lru_cache(maxsize=20_000)
def _expected(kind: Kind, pairs: Pairs, held: tuple[int, ...], empty: int, rates: tuple[float, ...]) -> float:
    """A line's points after `empty` more tiles, each of which may bring one of the symbols that the line counts."""
    if not empty:
        return _points(kind, pairs, held)
    points = unchanged = _expected(kind, pairs, held, empty - 1, rates)
    for index, rate in enumerate(rates):
        more = (*held[:index], held[index] + 1, *held[index + 1 :])
        gain = _expected(kind, pairs, more, empty - 1, rates) - unchanged
        steering = 1 if kind == "genies" else _SEEK if gain > 0 else _SHUN  # a flip costs what it pays
        points += gain * min(rate * steering, 1 / len(rates))
    return points


def _points(kind: Kind, pairs: Pairs, held: tuple[int, ...]) -> int:
    """Ask the score pad what so many symbols are worth in one cell. Lamps are counted as laid, flipped ones too."""
    flipped = flipped_of(held[0]) if kind in ("lamps", "genies") else 0
    symbols = tuple(symbol for symbol, count in zip(_COUNTS[kind], held, strict=True) for _ in range(count - flipped))
    island = [SheetTile("top", 0, symbols)] + [SheetTile("top", 0, flipped=True)] * flipped
    scores = score_sheets([Sheet(island, [] if kind == "pairs" else [kind])], pairs, over=False)
    return next(line.points for line in scores.lines if line.kind == kind)
