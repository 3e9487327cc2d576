"""The strong bot's search of a voyage: each tile that may come, each way to lay it, and each landing from there."""

from functools import cached_property
from typing import NamedTuple

from skerry.games.entdecker.bots.chart import Chart, Points, beside, each
from skerry.games.entdecker.bots.judge import Judge, Stake
from skerry.games.entdecker.sailing import GOLD_MINE
from skerry.games.entdecker.tiles import FITTING, Event, Lot, Pattern
from skerry.games.entdecker.types import UNIT_PRICES, Source


class Stop:
    """A map that a voyage may come to, with the ship on the tile that it has just laid, if any."""

    def __init__(self, judge: Judge, chart: Chart, ship: Points, before: "Stop | None" = None) -> None:
        self.judge, self.chart, self.ship = judge, chart, ship
        self.laid: int = before.laid + 1 if before else 0
        self.islands: list[tuple[Points, Stake]] = []
        changed, found = chart.empty | ship, 0
        if before:
            changed = ship | beside(beside(ship)) & chart.empty | before.chart.unfilled ^ chart.unfilled
        self._landings = {0: 0.0}  # by the gold spent on a unit, the most that it gains
        shores = beside(ship)
        for outline in chart.outlines(changed):
            self.islands.append((outline.land, stake := judge.stake(outline)))
            found |= outline.land
            if outline.land & shores:
                for kind, gain in judge.landings(stake).items():
                    price, gain = UNIT_PRICES[kind], gain + judge.huts.next_scout if kind == "scout" else gain
                    self._landings[price] = max(gain, self._landings.get(price, gain))
        if before:
            self.islands += [(land, stake) for land, stake in before.islands if not land & found]
        self.worth: float = sum([judge.island(stake) for _, stake in self.islands]) + judge.weights.tile * self.laid
        self._next: dict[Points, dict[Pattern, list[Stop]]] = {}
        self._endings: dict[int, float] = {}

    def ending(self, gold: int) -> float:
        """Ending the voyage here in the best way that this much gold allows."""
        if gold not in self._endings:
            purse = self.judge.purse
            best = max([gain + purse(gold - price) for price, gain in self._landings.items() if price <= gold])
            self._endings[gold] = self.worth + best
        return self._endings[gold]

    def after(self, cell: Points, edges: str) -> "Stop":
        return Stop(self.judge, self.chart.with_tile(cell, edges), cell, self)

    def next_stops(self, cell: Points) -> dict[Pattern, list["Stop"]]:
        """Where each pattern that fits a cell may lead."""
        if cell not in self._next:
            fitting = FITTING[self.chart.surroundings(cell)]
            self._next[cell] = {
                pattern: [self.after(cell, edges) for edges in rotations]
                for pattern, rotations in fitting.items()
                if rotations
            }
        return self._next[cell]


class Laying(NamedTuple):
    """The best place for a pattern."""

    worth: float
    stop: Stop
    onward: float
    """How much of the worth lies further on."""


Layings = dict[Pattern, Laying]


class Search:
    """Expected worths of the rest of the mover's turn. `depth` is how many more tiles are tried on the map."""

    def __init__(self, judge: Judge) -> None:
        self.judge, self.view = judge, judge.view
        self.may_draw_again = judge.view.options.misfit == "discards_tile"

    @cached_property
    def backs(self) -> dict[bool, list[Lot]]:
        """The tiles that each back on show may hide."""
        showing = {stack.marked for stack in self.view.stacks if stack.height}
        lots = [lot for lot in self.view.hidden if lot.count]
        return {back: [lot for lot in lots if bool(lot.event) == back] for back in (False, True) if back in showing}

    def arrival(self, stop: Stop, event: Event | None, gold: int, onward: float) -> float:
        """Laying a tile with that event. `onward` is what sailing on would add to the best ending."""
        match event:
            case "storm":
                return stop.worth + self.judge.purse(gold)
            case "gold_mine":
                gold += GOLD_MINE
            case "pirates":
                gold -= gold // 2
            case "natives":
                onward += max(self.judge.huts.next_scout, 0)
        return stop.ending(gold) + onward

    def onward(self, stop: Stop, source: Source, paid: int, gold: int, depth: int) -> float:
        """What the tiles still paid for add to the best ending at a stop."""
        if not (paid and depth and (targets := stop.chart.targets(stop.ship))):
            return 0
        return max(self.taking(stop, targets, source, paid, gold, depth) - stop.ending(gold), 0)

    def taking(self, stop: Stop, targets: Points, source: Source, paid: int, gold: int, depth: int) -> float:
        """Taking the next tile in the best way."""
        layings = self.layings(stop, targets, source, paid - 1, gold, depth - 1)
        if source == "open":
            return max([laying.worth for laying in layings.values()])
        draws = [self.drawing(stop, layings, back, paid, gold) for back in self.backs]
        return max(draws, default=stop.ending(gold))

    def layings(self, stop: Stop, targets: Points, source: Source, paid: int, gold: int, depth: int) -> Layings:
        """For each pattern that fits, its best place."""
        best: Layings = {}
        for cell in each(targets):
            for pattern, stops in stop.next_stops(cell).items():
                for there in stops:
                    onward = self.onward(there, source, paid, gold, depth)
                    worth = there.ending(gold) + onward
                    if pattern not in best or worth > best[pattern].worth:
                        best[pattern] = Laying(worth, there, onward)
        return best

    def drawing(self, stop: Stop, layings: Layings, back: bool, paid: int, gold: int) -> float:
        """Drawing a tile with that back, and again after a misfit if the rules allow it and it pays."""
        worth = misfits = tiles = 0.0
        for lot in self.backs[back]:
            tiles += lot.count
            if lot.pattern not in layings:
                misfits += lot.count
            else:
                plain, there, onward = layings[lot.pattern]
                worth += lot.count * (self.arrival(there, lot.event, gold, onward) if lot.event else plain)
        if not self.may_draw_again:
            return (worth + misfits * (stop.worth + self.judge.purse(gold))) / tiles
        drawn = staying = stop.ending(gold)
        for _ in range(paid):
            drawn = (worth + misfits * max(drawn, staying)) / tiles
        return drawn

    def odds(self, stop: Stop, targets: Points, back: bool) -> float:
        """How likely a tile with that back is to fit."""
        fit = {pattern for cell in each(targets) for pattern in stop.next_stops(cell)}
        lots = self.backs[back]
        return sum([lot.count for lot in lots if lot.pattern in fit]) / sum([lot.count for lot in lots])
