"""The strong bot plays for the largest lead in forecast scores at the end of the round.

With two players, it assumes a naive rival: one who values a face-down tile as an average one, and who hides tiles so as
to fool such a player. So the two tiles that the rival shows are evidence about the third.
"""

from collections.abc import Sequence
from math import exp
from random import Random
from statistics import fmean
from typing import NamedTuple

from skerry.bots import Ranking, rank_by_points
from skerry.games.islands import rounds
from skerry.games.islands.actions import Action, ChoosePile, Hide, Nominate, Place, Take
from skerry.games.islands.bots.forecast import Forecast
from skerry.games.islands.bots.weights import FITTED, Weights
from skerry.games.islands.state import State
from skerry.games.islands.tiles import Pile, slot_count
from skerry.games.islands.types import CELLS
from skerry.games.islands.views import tiles_on_offer, unseen
from skerry.scheduling import pause

TILES_SAMPLED = 17  # the most unseen tiles by which a pile is evaluated
DEALS_TRIED = 30  # the number of trial deals from those


class Offer(NamedTuple):
    """With two players, the forecast score that a tile gives the first taker, and the one that it gives the lookout."""

    taker: float
    lookout: float


def rank(view: State, actions: Sequence[Action], rng: Random, weights: Weights = FITTED) -> Ranking:
    """Rank the actions by the expected lead in points. `rng` deals the trial rounds and breaks ties."""
    order = rng.sample(range(len(actions)), len(actions))
    piles = [view.pile] if view.pile else [action.pile for action in actions if isinstance(action, ChoosePile)]
    evaluators = {pile: _RoundEvaluator(view, pile, weights) for pile in piles}
    return rank_by_points({index: evaluators[view.pile or piles[index]].worth(actions[index], rng) for index in order})


def estimate_ms(view: State, actions: Sequence[Action]) -> float:
    """Estimate the milliseconds that `rank` takes."""
    if view.phase == "choose_pile":
        return len(actions) * (5 if len(view.players) == 2 else 3)
    return 5 if any(slot.tile is None for slot in view.slots) else 2


class _RoundEvaluator:
    """Evaluates the mover's actions in a round that is played from one pile."""

    def __init__(self, view: State, pile: Pile, weights: Weights) -> None:
        assert view.view and view.view.seat is not None
        self.view, self.pile, self.weights, self.seat = view, pile, weights, view.view.seat
        self.forecast, self.unseen = Forecast(view, pile, weights), unseen(view, pile)
        self.slots = tiles_on_offer(view)
        self.shown = [tile for tile in self.slots.values() if tile]

    def worth(self, action: Action, rng: Random) -> float:
        pause(0)
        match action:
            case ChoosePile():
                return self.pile_worth(rng)
            case Hide(slot):
                offers = list(map(self.offer, self.shown))
                return self.hide_worths(offers, self.average(self.unseen or self.shown))[slot]
            case Take(slot) if len(self.view.players) == 2 and self.seat != self.view.lookout:
                return self.first_take_worth(slot)
            case Take(slot):
                return self.take_worth(slot)
            case Place(column):
                assert self.view.hand
                return self.forecast.after_laying(self.seat, self.view.hand, column)
            case Nominate(seat):
                return self.nominee_worth(seat)
        raise AssertionError(f"{action} is not a seat's action")

    def pile_worth(self, rng: Random) -> float:
        """Estimate what the lookout gains in this pile's round, compared with getting a tile at random."""
        players, weights = len(self.view.players), self.weights
        tiles = rng.sample(self.unseen, min(len(self.unseen), TILES_SAMPLED))
        deals = [rng.sample(tiles, slot_count(players)) for _ in range(DEALS_TRIED)]
        if players == 2:
            average = self.average(tiles)
            offers = [list(map(self.offer, deal)) for deal in deals]
            chosen = [max(self.hide_worths(deal, average)) for deal in offers]
            blind = [offer.lookout - offer.taker for deal in offers for offer in deal]
        else:
            chosen = [max([self.forecast.with_tile(self.seat, tile) for tile in deal]) for deal in deals]
            blind = [self.forecast.with_tile(self.seat, tile) for deal in deals for tile in deal]
        gain = fmean(chosen) - fmean(blind)
        if self.pile == "dream":
            early = self.forecast.empty / CELLS
            gain += early * weights.dream_pile_early + (1 - early) * weights.dream_pile_late
        return gain

    def offer(self, tile: str) -> Offer:
        assert self.view.lookout is not None
        lookout, with_tile = self.view.lookout, self.forecast.with_tile
        return Offer(with_tile(1 - lookout, tile), with_tile(lookout, tile))

    def average(self, tiles: list[str]) -> Offer:
        return Offer(*map(fmean, zip(*map(self.offer, tiles), strict=True)))

    def hide_worths(self, offers: list[Offer], average: Offer) -> list[float]:
        """Return the lookout's expected lead after hiding each of three tiles from a naive rival."""
        leads, worths = _taker_leads(offers), []
        for hidden in range(len(offers)):
            apparent = _taker_leads([*offers[:hidden], average, *offers[hidden + 1 :]])
            odds = _choice_odds(apparent, self.weights.taker_error)
            worths.append(-sum([chance * lead for chance, lead in zip(odds, leads, strict=True)]))
        return worths

    def first_take_worth(self, slot: int) -> float:
        """Estimate the lead after taking first. Weigh each unseen tile by the odds that the rival hid it."""
        hidden = list(self.slots.values()).index(None)
        average, lead, total = self.average(self.unseen), 0.0, 0.0
        for guess in self.unseen:
            offers = [self.offer(tile or guess) for tile in self.slots.values()]
            odds = _choice_odds(self.hide_worths(offers, average), self.weights.hider_error)[hidden]
            lead += odds * _taker_leads(offers)[slot]
            total += odds
        return lead / total

    def take_worth(self, slot: int) -> float:
        """Return the mover's forecast with a tile, less a share of what the later takers can expect of the rest."""
        tile = self.slots[slot]
        assert tile
        left = [other for other in self.shown if other != tile]
        theirs = sum([self.later_pick(seat, left) for seat in rounds.unserved(self.view) if seat != self.seat])
        rivals = len(self.view.players) - 1
        return self.forecast.with_tile(self.seat, tile) - self.weights.rival_pick_share * theirs / rivals

    def nominee_worth(self, nominee: int) -> float:
        """Return minus the rivals' forecasts if the nominee takes their best tile. Leading rivals weigh more."""
        waiting, with_tile = rounds.unserved(self.view), self.forecast.with_tile
        standings = [fmean([with_tile(seat, tile) for tile in self.shown]) for seat in waiting]
        taken = max(self.shown, key=lambda tile: with_tile(nominee, tile))
        left = [tile for tile in self.shown if tile != taken]
        ends = [with_tile(seat, taken) if seat == nominee else self.later_pick(seat, left) for seat in waiting]
        threats = _choice_odds(standings, self.weights.leader_gap)
        return -sum([threat * end for threat, end in zip(threats, ends, strict=True)])

    def later_pick(self, seat: int, tiles: list[str]) -> float:
        """Forecast a seat that takes later, as halfway between its best and its average tile."""
        forecasts = [self.forecast.with_tile(seat, tile) for tile in tiles]
        return (max(forecasts) + fmean(forecasts)) / 2


def _taker_leads(offers: list[Offer]) -> list[float]:
    """Return the first taker's lead with each of three tiles, if the lookout then takes the better one left."""
    a, b, c = offers
    return [
        a.taker - max(b.lookout, c.lookout),
        b.taker - max(a.lookout, c.lookout),
        c.taker - max(a.lookout, b.lookout),
    ]


def _choice_odds(worths: list[float], error: float) -> list[float]:
    """Return the softmax odds of each choice, for a player who misjudges by about `error`. All are above 0."""
    best = max(worths)
    odds = [exp((worth - best) / error) + 1e-6 for worth in worths]
    total = sum(odds)
    return [chance / total for chance in odds]
