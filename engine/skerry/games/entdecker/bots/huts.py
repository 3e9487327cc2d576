"""The strong bot's evaluation of the jungle: who is likely to win each hut, and what it holds."""

from collections.abc import Sequence
from functools import cached_property
from math import exp, fsum, sqrt
from statistics import fmean

from skerry.bots import rounded
from skerry.games.entdecker import jungle, views
from skerry.games.entdecker.bots.weights import Weights
from skerry.games.entdecker.state import Path, State
from skerry.games.entdecker.types import SPACES, PathSpace

_CELLS_PER_SCOUT = 3  # about how many cells are filled for each scout that lands


class HutEvaluator:
    """Evaluates scouts on the paths for one seat: its expected points from tokens, less the others' average."""

    def __init__(self, view: State, seat: int, empty_cells: int, weights: Weights) -> None:
        assert view.view
        self.view, self.seat, self.weights = view, seat, weights
        self.known = {hut.path: hut.value for hut in view.view.huts}
        self.unseen = views.unseen_tokens(view)
        landed = [unit.seat for _, unit in view.board.units if unit.kind == "scout"] + list(view.scouts_to_send[1:])
        self.to_land = empty_cells / _CELLS_PER_SCOUT / len(view.players)
        self.to_come = [landed.count(player.seat) + min(player.supply.scout, self.to_land) for player in view.players]

    @cached_property
    def scout(self) -> float:
        """Estimate the worth of a scout on its way to the jungle. It is less if the supply will run out anyway."""
        weights, supply = self.weights, self.view.players[self.seat].supply.scout
        best = max([self.send_gain(path.path) for path in self.view.paths if jungle.has_room(path, None)], default=0)
        shortage = max(1 - supply / (2 * self.to_land + 1), 0) if supply else 0
        return rounded(weights.scout_base + weights.scout_gain_share * best - weights.scout_shortage * shortage)

    @cached_property
    def next_scout(self) -> float:
        """Estimate the gain of putting out the next scout, which is less if it must be taken from a path."""
        if self.view.players[self.seat].supply.scout:
            return self.scout
        paths = self.view.paths
        mine = [PathSpace(path.path, scout.space) for path in paths for scout in path.scouts if scout.seat == self.seat]
        return rounded(self.scout - min(map(self.lift_loss, mine), default=self.scout))

    def send_gain(self, number: int, lifted: PathSpace | None = None) -> float:
        """Estimate what one more scout gains on a path, after the `lifted` one has left the jungle."""
        path = self.view.paths[number]
        spaces = {scout.space: scout.seat for scout in path.scouts if PathSpace(number, scout.space) != lifted}
        space = min(set(range(SPACES)).difference(spaces))
        before = self._lead(list(spaces.values()))
        after = self._lead([seat for _, seat in sorted([*spaces.items(), (space, self.seat)])])
        looks = number not in self.known and (not path.stocked or space in self.view.options.eye_spaces)
        worth_of_looking = looks * self.weights.token_seen * min(self.to_come[self.seat] / 5, 1)
        return self._token(path) * (after - before) + worth_of_looking

    def lift_loss(self, place: PathSpace) -> float:
        """Estimate what is lost by taking a scout back."""
        path = self.view.paths[place.path]
        others = [scout.seat for scout in path.scouts if scout.space != place.space]
        return self._token(path) * (self._lead([scout.seat for scout in path.scouts]) - self._lead(others))

    def _token(self, path: Path) -> float:
        """Estimate a hut's token. An unseen one is likelier to be high if those who saw it sent more scouts."""
        if path.path in self.known:
            return self.known[path.path]
        informed = len([scout for scout in path.scouts if scout.seat in path.seen_by])
        hint = self.weights.token_hint * (informed - len(path.seen_by) - 0.5) if path.stocked else 0
        return min(max(fmean(self.unseen) + hint, self.unseen[0]), self.unseen[-1])

    def _lead(self, seats: Sequence[int]) -> float:
        """Return the seat's odds of a hut less the others' average, given its scouts' seats, the nearest first."""
        weights, room = self.weights, SPACES - len(seats)
        counts: list[float] = [seats.count(seat) for seat in range(len(self.to_come))]
        for order, seat in enumerate(dict.fromkeys(seats)):
            counts[seat] += weights.nearest_bonus / (1 + order)
        spread = weights.hut_uncertainty + weights.uncertainty_growth * sqrt(min(fsum(self.to_come), 4 * room))
        odds = [
            exp((count + weights.future_scout * min(more, room)) / spread)
            if count + min(more, room) >= max(counts)
            else 0
            for count, more in zip(counts, self.to_come, strict=True)
        ]
        chance = odds[self.seat] / sum(odds)
        return chance - (1 - chance) / (len(odds) - 1)
