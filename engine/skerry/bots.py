"""What the bots of all games share: their names, and how one is asked for its choice."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from importlib.resources import files
from operator import add
from random import Random
from typing import Generic, Literal, TypeVar

import msgspec

S = TypeVar("S")
A = TypeVar("A")
W = TypeVar("W")

Bot = Literal["greedy", "random", "easy", "strong"]
RANKING_BOTS: tuple[Bot, ...] = ("greedy", "strong")
_GRAIN = 2**16  # the parts of a point that a bot tells apart

Ranking = list[tuple[int, float]]
"""Places in a list of actions, each with its worth, the best first. The first is the bot's choice, and is worth 0."""


@dataclass(frozen=True)
class Strategy(Generic[S, A]):
    """One way to play a game. Both functions get the mover's view, and two or more actions."""

    rank: Callable[[S, Sequence[A], Random], Ranking]
    """All the actions, ranked. The dice are its only source of chance."""

    work: Callable[[S, Sequence[A]], float] = lambda view, actions: 1
    """About how many milliseconds `rank` takes. It is counted from the position, so that no answer hangs on a clock."""


@dataclass(frozen=True)
class Bots(Generic[S, A]):
    """A game's bots. `greedy` stands in for one that the game lacks."""

    greedy: Strategy[S, A]
    easy: Strategy[S, A] | None = None
    strong: Strategy[S, A] | None = None

    def rank(self, bot: Bot, view: S, actions: Sequence[A], dice: Random) -> Ranking:
        """The mover's actions as a bot ranks them. `random` gives its choice alone."""
        if len(actions) == 1:
            return [(0, 0.0)]
        if bot == "random":
            return [(dice.randrange(len(actions)), 0.0)]
        return self._strategy(bot).rank(view, actions, dice)

    def work(self, bot: Bot, view: S, actions: Sequence[A]) -> float:
        """About how many milliseconds of CPU `rank` takes."""
        return 0 if len(actions) == 1 or bot == "random" else self._strategy(bot).work(view, actions)

    def _strategy(self, bot: Bot) -> Strategy[S, A]:
        return {"easy": self.easy, "strong": self.strong}.get(bot) or self.greedy


def running_sum(figures: Iterable[float]) -> float:
    """The sum, added from left to right. From Python 3.12 on, `sum` rounds in another way, which would move ties."""
    return reduce(add, figures, 0.0)


def settled(points: float) -> float:
    """Points without their last digits, in which platforms and versions of Python differ. Such points add exactly."""
    return round(points * _GRAIN) / _GRAIN


def by_points(points: dict[int, float]) -> Ranking:
    """Rank actions by the points that each promises. Equals keep the order given."""
    points = {index: settled(promised) for index, promised in points.items()}
    best = max(points.values())
    return [(index, round(points[index] - best, 2) + 0.0) for index in sorted(points, key=lambda at: -points[at])]


def by_merit(merits: dict[int, float]) -> Ranking:
    """Rank actions by figures that are only an order: each step down is worth 1 less. Equals keep the order given."""
    steps = {merit: -step for step, merit in enumerate(sorted(set(merits.values()), reverse=True))}
    return by_points({index: steps[merit] for index, merit in merits.items()})


def load_weights(package: str, kind: type[W]) -> W:
    """The fitted numbers in a package's `weights.json`."""
    return msgspec.json.decode(files(package).joinpath("weights.json").read_bytes(), type=kind)
