"""The strong bot: it plays each round for the lead in forecast scores that the round will leave.

With two players it takes the rival for a plain player, who counts a face-down tile as an average one and hides so as
to fool such a player. So the two tiles that it is shown tell it something about the third.
"""

from collections.abc import Sequence
from math import exp
from random import Random
from statistics import fmean
from typing import NamedTuple

from skerry.bots import Ranking, by_points
from skerry.games.islands import rounds
from skerry.games.islands.actions import Action, ChoosePile, Hide, Nominate, Place, Take
from skerry.games.islands.bots.outlook import Outlook
from skerry.games.islands.bots.weights import FITTED, Weights
from skerry.games.islands.state import State
from skerry.games.islands.tiles import Pile, slot_count
from skerry.games.islands.types import CELLS
from skerry.games.islands.views import unseen
from skerry.scheduling import pause

TILES_JUDGED = 17  # a pile to choose is judged by this many of its unseen tiles at most,
DEALS_TRIED = 30  # dealt this many times


class Offer(NamedTuple):
    """With two players, the forecast that a tile gives to the one who takes first, and to the lookout."""

    taker: float
    lookout: float


def rank(view: State, actions: Sequence[Action], dice: Random, weights: Weights = FITTED) -> Ranking:
    """The actions by the lead in points that each promises. The dice deal the trial rounds, and settle ties."""
    order = dice.sample(range(len(actions)), len(actions))
    piles = [view.pile] if view.pile else [action.pile for action in actions if isinstance(action, ChoosePile)]
    judges = {pile: _Round(view, pile, weights) for pile in piles}
    return by_points({index: judges[view.pile or piles[index]].worth(actions[index], dice) for index in order})


def work(view: State, actions: Sequence[Action]) -> float:
    """About how many milliseconds `rank` takes."""
    if view.phase == "choose_pile":
        return len(actions) * (5 if len(view.players) == 2 else 3)
    return 5 if any(slot.tile is None for slot in view.slots) else 2


class _Round:
    """The mover's judgement of a round that is played from one pile."""

    def __init__(self, view: State, pile: Pile, weights: Weights) -> None:
        assert view.view and view.view.seat is not None
        self.view, self.pile, self.weights, self.seat = view, pile, weights, view.view.seat
        self.outlook, self.unseen = Outlook(view, pile, weights), unseen(view, pile)
        self.slots = {slot.slot: slot.tile for slot in view.slots + view.view.slots}
        self.shown = [tile for tile in self.slots.values() if tile]

    def worth(self, action: Action, dice: Random) -> float:
        pause()
        match action:
            case ChoosePile():
                return self.choosing(dice)
            case Hide(slot):
                offers = list(map(self.offer, self.shown))
                return self.hiding(offers, self.average(self.unseen or self.shown))[slot]
            case Take(slot) if len(self.view.players) == 2 and self.seat != self.view.lookout:
                return self.taking_first(slot)
            case Take(slot):
                return self.taking(slot)
            case Place(column):
                assert self.view.hand
                return self.outlook.laying(self.seat, self.view.hand, column)
            case Nominate(seat):
                return self.nominating(seat)
        raise AssertionError(f"{action} is not a seat's action")

    def choosing(self, dice: Random) -> float:
        """What being the lookout of this pile's round gains, over a round in which tiles are handed out blindly."""
        players, weights = len(self.view.players), self.weights
        tiles = dice.sample(self.unseen, min(len(self.unseen), TILES_JUDGED))
        deals = [dice.sample(tiles, slot_count(players)) for _ in range(DEALS_TRIED)]
        if players == 2:
            average = self.average(tiles)
            offers = [list(map(self.offer, deal)) for deal in deals]
            chosen = [max(self.hiding(deal, average)) for deal in offers]
            blind = [offer.lookout - offer.taker for deal in offers for offer in deal]
        else:
            chosen = [max([self.outlook.taking(self.seat, tile) for tile in deal]) for deal in deals]
            blind = [self.outlook.taking(self.seat, tile) for deal in deals for tile in deal]
        gain = fmean(chosen) - fmean(blind)
        if self.pile == "dream":
            early = self.outlook.empty / CELLS
            gain += early * weights.dreams_early + (1 - early) * weights.dreams_late
        return gain

    def offer(self, tile: str) -> Offer:
        assert self.view.lookout is not None
        return Offer(self.outlook.taking(1 - self.view.lookout, tile), self.outlook.taking(self.view.lookout, tile))

    def average(self, tiles: list[str]) -> Offer:
        return Offer(*map(fmean, zip(*map(self.offer, tiles), strict=True)))

    def hiding(self, offers: list[Offer], average: Offer) -> list[float]:
        """The lookout's lead after hiding each of three tiles from a plain player."""
        leads, worths = _taker_leads(offers), []
        for hidden in range(len(offers)):
            seeming = _taker_leads([*offers[:hidden], average, *offers[hidden + 1 :]])
            odds = _choice_odds(seeming, self.weights.taker_error)
            worths.append(-sum([chance * lead for chance, lead in zip(odds, leads, strict=True)]))
        return worths

    def taking_first(self, slot: int) -> float:
        """The lead after taking from three tiles. Each that may be face down counts by the odds of its being hidden."""
        hidden = list(self.slots.values()).index(None)
        average, lead, total = self.average(self.unseen), 0.0, 0.0
        for guess in self.unseen:
            offers = [self.offer(tile or guess) for tile in self.slots.values()]
            odds = _choice_odds(self.hiding(offers, average), self.weights.hider_error)[hidden]
            lead += odds * _taker_leads(offers)[slot]
            total += odds
        return lead / total

    def taking(self, slot: int) -> float:
        """The mover's forecast with a tile, less what those who have yet to take can expect of the others."""
        tile = self.slots[slot]
        assert tile
        left = [other for other in self.shown if other != tile]
        theirs = sum([self.later_pick(seat, left) for seat in rounds.unserved(self.view) if seat != self.seat])
        return self.outlook.taking(self.seat, tile) - self.weights.denial * theirs / (len(self.view.players) - 1)

    def nominating(self, nominee: int) -> float:
        """What the others gain if the nominee takes the tile that suits them best. Those ahead count for more."""
        waiting, taking = rounds.unserved(self.view), self.outlook.taking
        standings = [fmean([taking(seat, tile) for tile in self.shown]) for seat in waiting]
        taken = max(self.shown, key=lambda tile: taking(nominee, tile))
        left = [tile for tile in self.shown if tile != taken]
        ends = [taking(seat, taken) if seat == nominee else self.later_pick(seat, left) for seat in waiting]
        threats = _choice_odds(standings, self.weights.leader_gap)
        return -sum([threat * end for threat, end in zip(threats, ends, strict=True)])

    def later_pick(self, seat: int, tiles: list[str]) -> float:
        """A seat's forecast if it takes one of these tiles, somewhere between first and last."""
        forecasts = [self.outlook.taking(seat, tile) for tile in tiles]
        return (max(forecasts) + fmean(forecasts)) / 2


def _taker_leads(offers: list[Offer]) -> list[float]:
    """The first taker's lead with each of three tiles, when the lookout then takes the better of the other two."""
    a, b, c = offers
    return [
        a.taker - max(b.lookout, c.lookout),
        b.taker - max(a.lookout, c.lookout),
        c.taker - max(a.lookout, b.lookout),
    ]


def _choice_odds(worths: list[float], error: float) -> list[float]:
    """How likely each choice is, for one who misjudges worths by about `error`. None is out of the question."""
    best = max(worths)
    odds = [exp((worth - best) / error) + 1e-6 for worth in worths]
    total = sum(odds)
    return [chance / total for chance in odds]
