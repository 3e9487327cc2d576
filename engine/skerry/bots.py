"""What the bots of all games share: their names, how they are called, and how they rank actions."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from importlib.resources import files
from operator import add
from random import Random
from typing import Any, Generic, Literal, TypeVar, cast
from weakref import WeakMethod

import msgspec

S = TypeVar("S")
A = TypeVar("A")
W = TypeVar("W")
M = TypeVar("M", bound=Callable[..., Any])

Bot = Literal["greedy", "random", "easy", "strong"]
Unit = Literal["wins"]
RANKING_BOTS: tuple[Bot, ...] = ("greedy", "strong")
_STEPS_PER_POINT = 2**16  # bots compare points at this precision

Ranking = list[tuple[int, float]]
"""Indexes of actions, each with its worth, the best first. The first is the bot's choice, and is worth 0."""


@dataclass(frozen=True)
class Strategy(Generic[S, A]):
    """One way to play a game. Both functions get the mover's view, and two or more actions."""

    rank: Callable[[S, Sequence[A], Random], Ranking]
    """Ranks all the actions. All its randomness must come from the Random that it is given."""

    estimate_ms: Callable[[S, Sequence[A]], float] = lambda view, actions: 0.3
    """Estimates the time that `rank` takes, from the position alone, so that no answer depends on a clock."""

    unit: Unit | None = None
    """What a worth is counted in, if that is neither points nor a mere order."""


@dataclass(frozen=True)
class Bots(Generic[S, A]):
    """A game's bots. `greedy` plays in place of any that the game lacks."""

    greedy: Strategy[S, A]
    easy: Strategy[S, A] | None = None
    strong: Strategy[S, A] | None = None

    def rank(self, bot: Bot, view: S, actions: Sequence[A], rng: Random) -> Ranking:
        """Rank the mover's actions. The `random` bot returns only its choice."""
        if len(actions) == 1:
            return [(0, 0.0)]
        if bot == "random":
            return [(rng.randrange(len(actions)), 0.0)]
        return self._strategy(bot).rank(view, actions, rng)

    def estimate_ms(self, bot: Bot, view: S, actions: Sequence[A]) -> float:
        """Estimate the milliseconds of CPU that `rank` takes."""
        return 0 if len(actions) == 1 or bot == "random" else self._strategy(bot).estimate_ms(view, actions)

    def unit(self, bot: Bot) -> Unit | None:
        return self._strategy(bot).unit

    def _strategy(self, bot: Bot) -> Strategy[S, A]:
        return {"easy": self.easy, "strong": self.strong}.get(bot) or self.greedy


def sum_in_order(figures: Iterable[float]) -> float:
    """Add from left to right. From Python 3.12 on, `sum` rounds differently, which would change how ties fall."""
    return reduce(add, figures, 0.0)


def rounded(points: float) -> float:
    """Round off the last digits, which differ between platforms, so that a bot chooses the same everywhere."""
    return round(points * _STEPS_PER_POINT) / _STEPS_PER_POINT


def rank_by_points(points: dict[int, float]) -> Ranking:
    """Rank actions by their expected points, given by index. Ties keep the order given."""
    points = {index: rounded(promised) for index, promised in points.items()}
    best = max(points.values())
    return [(index, round(points[index] - best, 2) + 0.0) for index in sorted(points, key=lambda at: -points[at])]


def rank_by_order(merits: dict[int, float]) -> Ranking:
    """Rank actions by figures that only give an order: each lower figure is worth 1 less. Ties keep their order."""
    steps = {merit: -step for step, merit in enumerate(sorted(set(merits.values()), reverse=True))}
    return rank_by_points({index: steps[merit] for index, merit in merits.items()})


def load_weights(package: str, kind: type[W]) -> W:
    """Read the `weights.json` of a package."""
    return msgspec.json.decode(files(package).joinpath("weights.json").read_bytes(), type=kind)


def cached(method: M) -> M:
    """Cache a bound method's results, for its own object to keep.

    `functools.cache` alone would make a reference cycle, and collecting many dead searches stalls a busy server.
    """
    weak: Any = WeakMethod(method)
    return cast(M, cache(lambda *arguments: weak()(*arguments)))
