"""The bots of any game on the kit: a tree search over samples of the mover's view, within a count of work."""

from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from functools import partial
from math import sqrt
from random import Random
from typing import Any

from skerry.bots import Bots, Ranking, Strategy, rank_by_order, rank_by_points
from skerry.kit.adapter import secrets
from skerry.kit.adapter.definition import AnyGame
from skerry.kit.adapter.state import State
from skerry.kit.adapter.table import Guard, Table
from skerry.kit.errors import GameError
from skerry.kit.values import Action
from skerry.scheduling import pause

# Work is counted in estimated milliseconds. A step costs more with each action listed, value drawn and byte copied.
WORK = {"easy": 0.5, "greedy": 2.5, "strong": 10}
_STEP, _ACTION, _DRAW, _BYTE = 0.006, 0.0004, 0.006, 0.00001

_SHORT_PASS, _LONG_PASS = 0.08, 0.4  # the work after which a pass may end, and must
_EXPLORATION = 0.6
_DEPTHS = (0, 1, 2, 3, 5)  # in moves after the bot's own, to which `strong` looks ahead


def bots(table: Table) -> Bots[State, Any]:
    def strategy(bot: str) -> Strategy[State, Any]:
        return Strategy(
            partial(_rank, table, bot), lambda view, actions: WORK[bot], "wins" if bot == "strong" else None
        )

    return Bots(greedy=strategy("greedy"), easy=strategy("easy"), strong=strategy("strong"))


def _rank(table: Table, bot: str, view: State, actions: Sequence[Action], rng: Random) -> Ranking:
    """Rank the actions by the share of a win that each promises."""
    search = _Search(table, view, actions, rng)
    search.grow(until=WORK[bot] / 5)
    if bot == "strong" and search.is_open:
        search.look_ahead(until=WORK[bot])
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
    """Ends a search for forced ends, from any depth."""


class _Search:
    """Information-set Monte Carlo tree search: each pass plays in another sample, and all share one tree."""

    def __init__(self, table: Table, view: State, actions: Sequence[Action], rng: Random) -> None:
        self._runner, self._guard, self._rng = table.runner, Guard(table, view), rng
        self._fields, self._dealer = table.packed(view), secrets.dealer_of(view)
        self._unknown = secrets.unknowns(self._dealer)
        self._seat, self._actions = view.turn, actions
        self._proven: dict[Action, float] = {}  # the shares that can be forced
        self._root, self._work, self._paused_at = _Node(), 0.0, 0.0
        self._points, self._changes = list(table.score(view).totals), list[int]()
        self._forced: dict[tuple[int, bytes, int], bool] = {}
        self._decisive = Counter[Action]()  # how often each has settled a line. Such actions are tried first.
        self.is_open = not self._dealer.packs
        """Whether the search has met neither a secret nor chance."""

    def grow(self, until: float) -> None:
        while self._work < until:
            self._pause()
            # A guess may contradict what was announced, on which the rules can rely. Such a pass counts for nothing.
            with suppress(GameError) if self._unknown else nullcontext(), self._guard:
                self._play_once()

    def shares(self) -> dict[int, float]:
        """Return each action's expected share of a win, by index. One that was little tried is judged with caution."""
        tried = {action: node.total / (node.visits + 2) for action, node in self._root.children.items()}
        shares = dict.fromkeys(self._actions, 0.0) | tried | self._proven
        sure_losses_last = sorted(enumerate(self._actions), key=lambda entry: entry[1] in self._proven)
        return {index: shares[action] for index, action in sure_losses_last}

    def _play_once(self) -> None:
        """Go down the tree to a new node, play on at random, and count the result along the way."""
        dealer = self._dealer.copy()
        dealer.values |= secrets.guess(self._unknown, self._rng)
        self._work += _STEP + _DRAW * len(self._unknown)
        game, node, began = self._runner.open(self._fields, dealer), self._root, self._work
        path: list[tuple[_Node, int]] = []
        actions = self._actions
        while actions and not self._has_seen_enough(game, self._work - began):
            if not path or node.visits:
                action, node = self._select(node, actions)
                path.append((node, game.turn))
            else:
                action = self._any_of(actions)
            _, actions = self._step(game, action)
        points = self._runner.points(game)
        results = self._guesses(points) if actions else _shares_of_win(points)
        for node, seat in path:
            node.visits += 1
            node.total += results[seat]

    def _has_seen_enough(self, game: AnyGame, work: float) -> bool:
        """Return whether to end a pass. It ends early once points have changed, as later rounds only add noise."""
        return work > _LONG_PASS or (work > _SHORT_PASS and self._runner.points(self._copy_of(game)) != self._points)

    def _copy_of(self, game: AnyGame) -> AnyGame:
        return self._runner.open(self._runner.encode([*game.__dict__.values()]), game._dealer)

    def _guesses(self, points: list[int]) -> list[float]:
        """Return each seat's result between 0 and 1, from how its lead has grown, measured against the usual change."""
        gains = [now - before for now, before in zip(_leads(points), _leads(self._points), strict=True)]
        self._changes.append(max(map(abs, gains)))
        usual = sum(self._changes) / len(self._changes)
        return [0.5 + 0.5 * gain / (abs(gain) + usual) if gain else 0.5 for gain in gains]

    def _select(self, node: _Node, actions: Sequence[Action]) -> tuple[Action, _Node]:
        """Choose an action that is untried here, if there is one, and else the most promising."""
        children = node.children
        self._work += _ACTION * len(actions)
        if untried := [action for action in actions if action not in children or not children[action].visits]:
            action = untried[0] if self._rng.random() < 0.5 else self._any_of(untried)  # lists tend to begin modestly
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
        actions = self._runner.actions(self._runner.open(fields, dealer))
        self._work += _STEP + _ACTION * len(actions) + _DRAW * dealer.draws + _BYTE * len(fields)
        return fields, actions

    def _choose(self, choices: Sequence[Any], to: int | None) -> Any:
        self.is_open = False
        return self._rng.choice(choices)

    def _pause(self) -> None:
        if self._work - self._paused_at >= 0.5:
            self._paused_at = self._work
            pause(0)

    def look_ahead(self, until: float) -> None:
        """Try every line a few moves deep, for the forced ends that random play is slow to notice.

        An even depth looks for an action that wins. An odd one looks for the best that does not lose.
        """
        with suppress(_OutOfWork):
            for depth in _DEPTHS:
                share, ranked = 1 - depth % 2, (self._actions[index] for index, _ in rank_by_points(self.shares()))
                for action in [action for action in ranked if action not in self._proven]:
                    if self._is_forced(share, self._fields, action, depth, until):
                        self._proven[action] = share
                        if share:
                            return
                    elif not share:
                        break

    def _is_forced(self, share: int, fields: bytes, action: Action, depth: int, until: float) -> bool:
        """Return whether, within `depth` moves of an action, the bot can force a share of 1, or its rivals one of 0."""
        if self._work >= until:
            raise _OutOfWork
        self._pause()
        with self._guard:
            game = self._runner.open(fields, self._dealer.copy())
            fields, actions = self._step(game, action)
            if game._dealer.draws:
                return False
            if not actions:
                return _shares_of_win(self._runner.points(game))[self._seat] == share
        if depth and (key := (share, fields, depth)) not in self._forced:
            wanted = (game.turn == self._seat) == bool(share)  # whether the mover wants that end
            self._forced[key] = not wanted
            for reply in sorted(actions, key=lambda reply: -self._decisive[reply]):
                if self._is_forced(share, fields, reply, depth - 1, until) == wanted:
                    self._forced[key] = wanted
                    self._decisive[reply] += 1
                    break
        return depth > 0 and self._forced[key]


def _shares_of_win(points: list[int]) -> list[float]:
    best = max(points)
    return [(own == best) / points.count(best) for own in points]


def _leads(points: list[int]) -> list[int]:
    """Return how far each seat is ahead of its best rival."""
    *_, second, best = sorted(points)
    return [own - (second if own == best else best) for own in points]
