"""The strong bot's expectimax search of a voyage: each tile that may come, each way to lay it, and each landing."""

from functools import cached_property
from typing import NamedTuple

from skerry.games.entdecker.bots.chart import Bitset, Chart, beside, single_bits
from skerry.games.entdecker.bots.evaluation import Evaluator, IslandFacts
from skerry.games.entdecker.sailing import GOLD_MINE
from skerry.games.entdecker.tiles import FITTING, Event, Lot, Pattern
from skerry.games.entdecker.types import UNIT_PRICES, Source


class Node:
    """A position in the search: a map, with the ship on the tile that it has just laid, if any."""

    def __init__(self, evaluator: Evaluator, chart: Chart, ship: Bitset, before: "Node | None" = None) -> None:
        self.evaluator, self.chart, self.ship = evaluator, chart, ship
        self.laid: int = before.laid + 1 if before else 0
        self.islands: list[tuple[Bitset, IslandFacts]] = []
        changed, found = chart.empty | ship, 0
        if before:  # only islands at the new tile, its empty neighbours or newly enclosed cells can have changed
            changed = ship | beside(beside(ship)) & chart.empty | before.chart.unfilled ^ chart.unfilled
        self._landings = {0: 0.0}  # the best landing's gain for each price, where 0 is not landing
        shores = beside(ship)
        for outline in chart.outlines(changed):
            self.islands.append((outline.land, facts := evaluator.island_facts(outline)))
            found |= outline.land
            if outline.land & shores:
                for kind, gain in evaluator.landings(facts).items():
                    price, gain = UNIT_PRICES[kind], gain + evaluator.huts.next_scout if kind == "scout" else gain
                    self._landings[price] = max(gain, self._landings.get(price, gain))
        if before:
            self.islands += [(land, facts) for land, facts in before.islands if not land & found]
        islands_worth = sum([evaluator.island(facts) for _, facts in self.islands])
        self.worth: float = islands_worth + evaluator.weights.tile_laid * self.laid
        self._children: dict[Bitset, dict[Pattern, list[Node]]] = {}
        self._end_worths: dict[int, float] = {}

    def end_worth(self, gold: int) -> float:
        """Evaluate ending the voyage here, with the best landing that this much gold allows, or with none."""
        if gold not in self._end_worths:
            purse = self.evaluator.purse
            best = max([gain + purse(gold - price) for price, gain in self._landings.items() if price <= gold])
            self._end_worths[gold] = self.worth + best
        return self._end_worths[gold]

    def after(self, cell: Bitset, edges: str) -> "Node":
        return Node(self.evaluator, self.chart.with_tile(cell, edges), cell, self)

    def children(self, cell: Bitset) -> dict[Pattern, list["Node"]]:
        """Return the nodes that laying a tile on a cell leads to, for each pattern that fits."""
        if cell not in self._children:
            fitting = FITTING[self.chart.surroundings(cell)]
            self._children[cell] = {
                pattern: [self.after(cell, edges) for edges in rotations]
                for pattern, rotations in fitting.items()
                if rotations
            }
        return self._children[cell]


class Laying(NamedTuple):
    """The best place for a pattern."""

    worth: float
    node: Node
    onward: float
    """The part of `worth` that comes from later tiles."""


Layings = dict[Pattern, Laying]


class Search:
    """Computes the expected worth of the rest of the mover's turn. `depth` is how many more tiles to try."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator, self.view = evaluator, evaluator.view
        self.may_draw_again = evaluator.view.options.misfit == "discards_tile"

    @cached_property
    def backs(self) -> dict[bool, list[Lot]]:
        """Return the lots that a tile may come from, for each kind of back (marked or not) on top of a stack."""
        showing = {stack.marked for stack in self.view.stacks if stack.height}
        lots = [lot for lot in self.view.hidden if lot.count]
        return {back: [lot for lot in lots if bool(lot.event) == back] for back in (False, True) if back in showing}

    def arrival_worth(self, node: Node, event: Event | None, gold: int, onward: float) -> float:
        """Evaluate laying a tile with that event. `onward` is what sailing on would add to ending there."""
        match event:
            case "storm":
                return node.worth + self.evaluator.purse(gold)
            case "gold_mine":
                gold += GOLD_MINE
            case "pirates":
                gold -= gold // 2
            case "natives":
                onward += max(self.evaluator.huts.next_scout, 0)
        return node.end_worth(gold) + onward

    def onward(self, node: Node, source: Source, paid: int, gold: int, depth: int) -> float:
        """Return what the tiles still paid for add to ending the voyage at a node."""
        if not (paid and depth and (targets := node.chart.targets(node.ship))):
            return 0
        return max(self.take_worth(node, targets, source, paid, gold, depth) - node.end_worth(gold), 0)

    def take_worth(self, node: Node, targets: Bitset, source: Source, paid: int, gold: int, depth: int) -> float:
        """Evaluate taking the next tile, from the best stack or of the best pattern."""
        layings = self.layings(node, targets, source, paid - 1, gold, depth - 1)
        if source == "open":
            return max([laying.worth for laying in layings.values()])
        draws = [self.draw_worth(node, layings, back, paid, gold) for back in self.backs]
        return max(draws, default=node.end_worth(gold))

    def layings(self, node: Node, targets: Bitset, source: Source, paid: int, gold: int, depth: int) -> Layings:
        """Return the best place for each pattern that fits."""
        best: Layings = {}
        for cell in single_bits(targets):
            for pattern, nodes in node.children(cell).items():
                for there in nodes:
                    onward = self.onward(there, source, paid, gold, depth)
                    worth = there.end_worth(gold) + onward
                    if pattern not in best or worth > best[pattern].worth:
                        best[pattern] = Laying(worth, there, onward)
        return best

    def draw_worth(self, node: Node, layings: Layings, back: bool, paid: int, gold: int) -> float:
        """Evaluate drawing a tile with that back, and drawing again after a misfit if that is allowed and pays."""
        worth = misfits = tiles = 0.0
        for lot in self.backs[back]:
            tiles += lot.count
            if lot.pattern not in layings:
                misfits += lot.count
            else:
                plain, there, onward = layings[lot.pattern]
                worth += lot.count * (self.arrival_worth(there, lot.event, gold, onward) if lot.event else plain)
        if not self.may_draw_again:
            return (worth + misfits * (node.worth + self.evaluator.purse(gold))) / tiles
        drawn = staying = node.end_worth(gold)
        for _ in range(paid):
            drawn = (worth + misfits * max(drawn, staying)) / tiles
        return drawn

    def odds(self, node: Node, targets: Bitset, back: bool) -> float:
        """Return how likely a tile with that back is to fit."""
        fit = {pattern for cell in single_bits(targets) for pattern in node.children(cell)}
        lots = self.backs[back]
        return sum([lot.count for lot in lots if lot.pattern in fit]) / sum([lot.count for lot in lots])
