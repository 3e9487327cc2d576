"""The bots of any game on the kit: a tree search over samples of the mover's view, within a count of work."""

from collections.abc import Sequence
from functools import partial
from math import sqrt
from random import Random
from typing import Any

from skerry.bots import Bots, Ranking, Strategy, rank_by_order, rank_by_points
from skerry.kit.adapter import secrets
from skerry.kit.adapter.definition import AnyGame
from skerry.kit.adapter.state import State
from skerry.kit.adapter.table import Guard, Table
from skerry.kit.values import Action
from skerry.scheduling import pause

# Work is counted in estimated milliseconds. A step costs more with each action listed, value drawn and byte copied.
WORK = {"easy": 0.5, "greedy": 3, "strong": 12}
_STEP, _ACTION, _DRAW, _BYTE = 0.004, 0.0004, 0.004, 0.00001

_PLAYOUT_MOVES, _PLAYOUT_WORK = 20, 0.4  # after either, random play stops and a game is judged by its points
_EXPLORATION = 0.6
_DEPTHS = (1, 3, 5, 7)  # in moves after the bot's own, to which `strong` looks for a forced loss


def bots(table: Table) -> Bots[State, Any]:
    def strategy(bot: str) -> Strategy[State, Any]:
        return Strategy(
            partial(_rank, table, bot), lambda view, actions: WORK[bot], "wins" if bot == "strong" else None
        )

    return Bots(greedy=strategy("greedy"), easy=strategy("easy"), strong=strategy("strong"))


def _rank(table: Table, bot: str, view: State, actions: Sequence[Action], rng: Random) -> Ranking:
    """Rank the actions by the share of a win that each promises."""
    search = _Search(table, view, actions, rng)
    search.grow(until=WORK[bot] / 2)
    if bot == "strong" and search.is_open:
        search.rule_out_losses(until=WORK[bot])
    else:
        search.grow(until=WORK[bot])
    return (rank_by_points if bot == "strong" else rank_by_order)(search.shares())


class _Node:
    """A sequence of actions from the root, whatever the secrets and chance, with its results for the last mover."""

    __slots__ = ("children", "offers", "total", "visits")

    def __init__(self) -> None:
        self.children: dict[Action, _Node] = {}
        self.offers = self.visits = 0
        self.total = 0.0

    def promise(self) -> float:
        """Return the mean result, plus a bonus for being seldom tried. Unlike `log`, `sqrt` is the same everywhere."""
        return self.total / self.visits + _EXPLORATION * sqrt(sqrt(self.offers) / self.visits)


class _OutOfWork(BaseException):
    """Ends a search for forced losses, from any depth."""


class _Search:
    """Information-set Monte Carlo tree search: each pass plays in another sample, and all share one tree."""

    def __init__(self, table: Table, view: State, actions: Sequence[Action], rng: Random) -> None:
        self._runner, self._guard, self._rng = table.runner, Guard(table, view), rng
        self._fields, self._dealer = table.packed(view), secrets.dealer_of(view)
        self._unknown = secrets.unknowns(self._dealer)
        self._seat, self._actions, self._candidates = view.turn, actions, list(actions)
        self._root, self._work, self._paused_at = _Node(), 0.0, 0.0
        self._forced: dict[tuple[bytes, int], bool] = {}
        self.is_open = not self._dealer.packs
        """Whether the search has met neither a secret nor chance."""

    def grow(self, until: float) -> None:
        while self._work < until:
            self._pause()
            with self._guard:
                self._play_once()

    def shares(self) -> dict[int, float]:
        """Return each action's expected share of a win, by index. One that was little tried is judged with caution."""
        tried = {action: self._root.children.get(action) for action in self._candidates}
        shares = {action: node.total / (node.visits + 2) if node else 0.0 for action, node in tried.items()}
        order = sorted(enumerate(self._actions), key=lambda entry: entry[1] not in shares)
        return {index: shares.get(action, 0.0) for index, action in order}

    def _play_once(self) -> None:
        """Go down the tree to a new node, play on at random, and count the result along the way."""
        dealer = self._dealer.copy()
        dealer.values |= secrets.guess(self._unknown, self._rng)
        self._work += _STEP + _DRAW * len(self._unknown)
        game, node = self._runner.open(self._fields, dealer), self._root
        path: list[tuple[_Node, int]] = []
        actions: Sequence[Action] = self._candidates
        while actions and (node.visits or not path):
            action, node = self._select(node, actions)
            path.append((node, game.turn))
            _, actions = self._step(game, action)
        until = self._work + _PLAYOUT_WORK
        for _ in range(_PLAYOUT_MOVES):
            if not actions or self._work > until:
                break
            _, actions = self._step(game, self._any_of(actions))
        results = _results(self._runner.points(game), is_over=not actions)
        for node, seat in path:
            node.visits += 1
            node.total += results[seat]

    def _select(self, node: _Node, actions: Sequence[Action]) -> tuple[Action, _Node]:
        """Choose an action that is untried here, if there is one, and else the most promising."""
        children = node.children
        self._work += _ACTION * len(actions)
        if untried := [action for action in actions if action not in children]:
            action = self._any_of(untried)
            return action, children.setdefault(action, _Node())
        for action in actions:
            children[action].offers += 1
        action = max(actions, key=lambda action: children[action].promise())
        return action, children[action]

    def _any_of(self, actions: Sequence[Action]) -> Action:
        """Pick a type of action first, so that a lone `Call` is not lost among fifty bids."""
        if len(kinds := dict.fromkeys(map(type, actions))) > 1:
            kind = self._rng.choice(list(kinds))
            actions = [action for action in actions if type(action) is kind]
        return self._rng.choice(actions)

    def _step(self, game: AnyGame, action: Action) -> tuple[bytes, Sequence[Action]]:
        """Play an action in a game, and return its new fields, packed, and its new actions."""
        dealer = game._dealer
        dealer.begin_move(self._choose)
        game.play(action)
        fields = self._runner.close(game)
        actions = list(game.actions())
        self._work += _STEP + _ACTION * len(actions) + _DRAW * dealer.draws + _BYTE * len(fields)
        return fields, actions

    def _choose(self, choices: Sequence[Any], to: int | None) -> Any:
        self.is_open = False
        return self._rng.choice(choices)

    def _pause(self) -> None:
        if self._work - self._paused_at >= 1:
            self._paused_at = self._work
            pause(0)

    def rule_out_losses(self, until: float) -> None:
        """Drop the best action while the rivals can force a win against it, which random play is slow to notice."""
        try:
            for depth in _DEPTHS:
                for index, _ in rank_by_points(self.shares())[: len(self._candidates) - 1]:
                    if not self._loses(self._fields, self._actions[index], depth, until):
                        break
                    self._candidates.remove(self._actions[index])
        except _OutOfWork:
            return

    def _loses(self, fields: bytes, action: Action, depth: int, until: float) -> bool:
        """Return whether, after an action, the bot loses within `depth` moves whatever it does."""
        if self._work >= until:
            raise _OutOfWork
        self._pause()
        with self._guard:
            game = self._runner.open(fields, self._dealer.copy())
            fields, actions = self._step(game, action)
            if game._dealer.draws:
                return False
            if not actions:
                return _results(self._runner.points(game), is_over=True)[self._seat] == 0
        if depth and (fields, depth) not in self._forced:
            replies = (self._loses(fields, reply, depth - 1, until) for reply in actions)
            self._forced[fields, depth] = all(replies) if game.turn == self._seat else any(replies)
        return self._forced.get((fields, depth), False)


def _results(points: list[int], is_over: bool) -> list[float]:
    """Return each seat's share of the win, or for a game that goes on, a guess between 0 and 1 from its lead."""
    *_, second, best = sorted(points)
    if is_over:
        return [(own == best) / points.count(best) for own in points]
    leads = [own - (second if own == best else best) for own in points]
    scale = 1 + max(map(abs, points))
    return [0.5 + 0.5 * lead / (abs(lead) + scale) for lead in leads]
