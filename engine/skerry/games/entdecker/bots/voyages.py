"""The strong bot's search of a voyage: each tile that may come, each way to lay it, and each landing from there."""

from functools import cached_property
from typing import NamedTuple

from skerry.games.entdecker.bots.chart import Chart, Outline, Points, beside, each
from skerry.games.entdecker.bots.judge import Holders, Judge
from skerry.games.entdecker.sailing import GOLD_MINE
from skerry.games.entdecker.tiles import FITTING, Event, Lot, Pattern
from skerry.games.entdecker.types import UNIT_PRICES, Source, UnitKind

Endings = dict[int, float]
"""The worth of the map if a voyage ends now, by the gold spent on a unit: 0 for none."""


class Island(NamedTuple):
    outline: Outline
    holders: Holders
    worth: float


class Stop:
    """A map that a voyage may come to, with the ship on the tile that it has just laid, if any."""

    def __init__(self, judge: Judge, chart: Chart, ship: Points, before: "Stop | None" = None) -> None:
        self.judge, self.chart, self.ship = judge, chart, ship
        self.laid: int = before.laid + 1 if before else 0
        self.islands: list[Island] = []
        changed = chart.empty | ship
        if before:
            changed = ship | beside(beside(ship)) & chart.empty | before.chart.unfilled ^ chart.unfilled
        found = 0
        for outline in chart.outlines(changed):
            holders = judge.holders(outline)
            self.islands.append(Island(outline, holders, judge.island(outline, holders)))
            found |= outline.land
        if before:
            self.islands += [island for island in before.islands if not island.outline.land & found]
        self.worth = sum([island.worth for island in self.islands]) + judge.weights.tile * self.laid
        self.endings: Endings = {0: self.worth}
        shores = beside(ship)
        for island in self.islands:
            if island.outline.land & shores:
                for kind in judge.kinds[judge.seat]:
                    worth = self.landing(island, kind) + (judge.next_scout if kind == "scout" else 0)
                    self.endings[UNIT_PRICES[kind]] = max(worth, self.endings.get(UNIT_PRICES[kind], worth))
        self._next: dict[Points, dict[Pattern, list[Stop]]] = {}

    def landing(self, island: Island, kind: UnitKind) -> float:
        """The worth of the map with one more unit of the mover's."""
        return self.worth - island.worth + self.judge.island(island.outline, (*island.holders, (self.judge.seat, kind)))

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

    def ending(self, endings: Endings, gold: int) -> float:
        purse = self.judge.purse
        return max([worth + purse(gold - price) for price, worth in endings.items() if price <= gold])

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
                onward += max(self.judge.next_scout, 0)
        return self.ending(stop.endings, gold) + onward

    def onward(self, stop: Stop, source: Source, paid: int, gold: int, depth: int) -> float:
        """What the tiles still paid for add to the best ending at a stop."""
        if not paid or not (targets := stop.chart.targets(stop.ship)):
            return 0
        if not depth:
            return self.judge.weights.spare_tile
        return max(self.taking(stop, targets, source, paid, gold, depth) - self.ending(stop.endings, gold), 0)

    def taking(self, stop: Stop, targets: Points, source: Source, paid: int, gold: int, depth: int) -> float:
        """Taking the next tile in the best way."""
        layings = self.layings(stop, targets, source, paid - 1, gold, depth - 1)
        if source == "open":
            return max([worth for worth, _, _ in layings.values()])
        return max([self.drawing(stop, layings, back, paid, gold) for back in self.backs])

    def layings(
        self, stop: Stop, targets: Points, source: Source, paid: int, gold: int, depth: int
    ) -> dict[Pattern, tuple[float, Stop, float]]:
        """For each pattern that fits, its best place: the worth, the stop, and how much of that lies further on."""
        best: dict[Pattern, tuple[float, Stop, float]] = {}
        for cell in each(targets):
            for pattern, stops in stop.next_stops(cell).items():
                for there in stops:
                    onward = self.onward(there, source, paid, gold, depth)
                    worth = self.ending(there.endings, gold) + onward
                    if pattern not in best or worth > best[pattern][0]:
                        best[pattern] = worth, there, onward
        return best

    def drawing(
        self, stop: Stop, layings: dict[Pattern, tuple[float, Stop, float]], back: bool, paid: int, gold: int
    ) -> float:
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
        drawn = staying = self.ending(stop.endings, gold)
        for _ in range(paid):
            drawn = (worth + misfits * max(drawn, staying)) / tiles
        return drawn

    def odds(self, stop: Stop, targets: Points, back: bool) -> float:
        """How likely a tile with that back is to fit."""
        fit = {pattern for cell in each(targets) for pattern in stop.next_stops(cell)}
        lots = self.backs[back]
        return sum([lot.count for lot in lots if lot.pattern in fit]) / sum([lot.count for lot in lots])
