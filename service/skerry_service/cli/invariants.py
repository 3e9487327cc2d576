"""What must hold at every move of any game, tried on one seeded random game."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from random import Random
from typing import Any, get_args
from zlib import crc32

from skerry import GAMES, InvalidInput, Referee, Turn
from skerry.bots import Bot
from skerry.drawing import Format
from skerry.kit.events import Announced, Drawn, Revealed
from skerry.referee.moves import with_secrets
from skerry.referee.record import MAX_MOVES
from skerry.types import unwrap
from skerry.values import replace
from skerry.writing import to_json, write

RANDOM_MOVES = 1000  # after these a bot plays, since random play alone may never end a sound game
_CLOSELY_WATCHED = 200  # moves, after which only one in ten gets every check
_REPEATS = 50
_DRAWN = 12  # plies
_BOTS: tuple[Bot, ...] = ("easy",) * 8 + ("greedy",) * 2 + ("strong",)

AnyTurn = Turn[Any, Any]


class Broken(Exception):
    """An invariant that does not hold."""


def digest(referee: Referee[Any, Any, Any], turn: AnyTurn) -> int:
    """Return a checksum of a Turn, and early in a game of its picture too."""
    picture = referee.render(turn.state, turn.to_move, format="text") if turn.state.ply < _DRAWN else ""
    return crc32(write([turn, picture]))


class Trial:
    """One game, chosen by its number. `setup` and `moves` are its record so far, as `replay` takes it."""

    def __init__(self, referee: Referee[Any, Any, Any], number: int) -> None:
        self._referee, self._rng = referee, Random(number)
        self.setup = self._setup(number)
        self.moves: list[Any] = []
        self.digests: list[int] = []
        """One for the first Turn and one after each move, which another process must arrive at too."""

        self.is_searching = False
        """True while a bot is asked, whose search may meet a fault beyond the last move."""

        self._announced: set[int] = set()  # the secrets of which some fact is known

    def play(self) -> Iterator[None]:
        """Play the game, and yield after each move. Raise Broken, or whatever the game raises."""
        referee = self._referee
        turn, seats_moves = referee.new(**self.setup), 0
        self._check_start(turn)
        while True:
            self._announced.update(id for event in turn.events if isinstance(event, Announced) for id in event.secrets)
            self.digests.append(digest(referee, turn))
            is_watched = len(self.moves) < _CLOSELY_WATCHED or self._rng.random() < 0.1 or not turn.actions
            stored = self._check_position(turn) if is_watched else None
            yield
            if not turn.actions:
                return
            if (seats_moves := seats_moves + (turn.status == "playing")) > MAX_MOVES:
                raise Broken(f"The game does not end within {MAX_MOVES:,} moves, the most that a record may have.")
            action = self._choose(turn)
            self.moves.append({"action": to_json(action)} | ({} if turn.to_move is None else {"seat": turn.to_move}))
            before, turn = turn, referee.apply(turn.state, action)
            if stored is not None:
                self._check_move(before, stored, action, turn)

    def _setup(self, number: int) -> dict[str, Any]:
        """Take each number of players in turn. The first games have the default options, and every fifth is manual."""
        rules, rng = self._referee.rules, self._rng
        setup: dict[str, Any] = {"players": rules.seats[number % len(rules.seats)]}
        setup |= {"chance": "manual"} if number % 5 == 4 else {"seed": f"check {number}"}
        if rng.random() < 0.5:
            setup["first_seat"] = rng.randrange(setup["players"])
        if number >= len(rules.seats) and (choices := _choices(rules.options)):
            setup["options"] = {name: rng.choice(values) for name, values in choices.items()}
        return setup

    def _choose(self, turn: AnyTurn) -> Any:
        """Choose chance by its odds. For a seat, choose a type of action first, so that the rare ones come up too."""
        if turn.weights:
            return self._rng.choices(turn.actions, turn.weights)[0]
        if len(self.moves) >= RANDOM_MOVES:
            return self._suggest(turn.state, "easy", None)
        kind = self._rng.choice(list(dict.fromkeys(map(type, turn.actions))))
        return self._rng.choice([action for action in turn.actions if type(action) is kind])

    def _check_start(self, turn: AnyTurn) -> None:
        if not turn.actions:
            raise Broken("The game is over at its start.")
        again = partial(self._referee.new, **self.setup)
        _check_same(turn, again())
        if {"seed", "first_seat"} <= self.setup.keys():
            self._check_twins(turn, again, again(seed="another"), has_same_chance=False)

    def _check_position(self, turn: AnyTurn) -> Any:
        """Store a state and load it again, show it to somebody, and now and then ask a bot. Return the loaded state."""
        referee, rng = self._referee, self._rng
        stored = self._stored(turn.state)
        seat = rng.choice([turn.to_move, None, rng.randrange(len(stored.players))])
        view = referee.view(stored, seat, language="en")
        draw = partial(referee.render, self._stored(view.state), format=rng.choice(get_args(Format)))
        picture = draw()
        referee.turn(self._twin(stored, None))
        if draw() != picture:
            raise Broken("A picture is not deterministic, and may show a secret. Keep nothing outside the fields.")
        _check_same(referee.turn(turn.state), referee.turn(stored))
        is_movers = seat is not None and seat == turn.to_move
        if view.scores.totals != turn.scores.totals or (is_movers and list(view.actions) != list(turn.actions)):
            raise Broken("The points or the actions depend on a secret that has not been revealed.")
        if turn.status == "playing" and rng.random() < 0.05:
            self._suggest(stored, rng.choice(_BOTS), len(self.moves))
        return stored

    def _suggest(self, state: Any, bot: Bot, seed: int | None) -> Any:
        self.is_searching = True
        action = self._referee.suggest(state, bot, seed)
        self.is_searching = False
        return action

    def _twin(self, state: Any, seat: int | None, kept: Sequence[Any] = ()) -> Any:
        """Return a state with other secrets, but for those that are given, that a seat saw, or that were announced."""
        view = self._referee.view(state, seat).state
        if self._announced:
            kept = [*kept, *(known for known in state.secrets.values if known.id in self._announced)]
        if kept:
            view = replace(view, view=replace(view.view, values=(*view.view.values, *kept)))
        return self._referee.sample(view, self._rng.randrange(2**32))

    def _stored(self, state: Any) -> Any:
        try:
            stored = self._referee.load_state(json.loads(write(state)))
        except InvalidInput as error:
            raise Broken(f"A state does not survive JSON. Skerry would refuse it: {error.detail}") from error
        if stored != state:
            raise Broken("A state does not survive JSON: it comes back as another.")
        return stored

    def _check_move(self, before: AnyTurn, stored: Any, action: Any, after: AnyTurn) -> None:
        """Play a move again from its stored state, with words, and in a twin game that has other secrets."""
        referee, rng = self._referee, self._rng
        again = partial(referee.apply, stored, referee.load_action(self.moves[-1]["action"]))
        _check_same(after, again())
        again(language="en")
        if stored.chance == "manual":
            return
        revealed = [known for event in after.events if isinstance(event, Revealed) for known in event.secrets]
        twin, has_same_chance = self._twin(stored, rng.choice([None, before.to_move]), revealed), rng.random() < 0.5
        if has_same_chance:
            twin = with_secrets(twin, key=stored.secrets.key, draws=stored.secrets.draws)
        if referee.validate(twin, action) is None:
            self._check_twins(after, again, referee.apply(twin, action), has_same_chance)

    def _check_twins(self, turn: AnyTurn, again: Callable[[], AnyTurn], twin: AnyTurn, has_same_chance: bool) -> None:
        """Check that two games look alike. Randomness would tell them apart too, so look for that before blaming."""
        if leak := self._leak(turn, twin, has_same_chance):
            for _ in range(_REPEATS):
                _check_same(turn, again())
            raise Broken(leak)

    def _leak(self, turn: AnyTurn, twin: AnyTurn, has_same_chance: bool) -> str | None:
        """Say how a spectator can tell two games apart, unless they cannot, or an event has rightly done so."""
        for event, other in zip_longest(turn.events, twin.events):
            if event == other:
                continue
            if self._referee.rules.id in GAMES:
                may_differ = turn.reveals is not False or bool(twin.reveals)
            elif isinstance(event, Announced) and isinstance(other, Announced):
                may_differ = event.question == other.question
            else:
                may_differ = not has_same_chance and type(event) is type(other) and isinstance(event, Drawn | Revealed)
            shown = write(event or other).decode()
            return None if may_differ else f"An event depends on a secret that has not been revealed: {shown}"
        differing = _differing(*(to_json(self._referee.view(one.state).state) for one in (turn, twin)))
        return differing and f"A view depends on a secret that has not been revealed, in `{differing}`."


def _choices(options: Any) -> dict[str, tuple[Any, ...]]:
    """Return the values of each option that is a choice."""
    kinds = {name: unwrap(kind)[0] for name, kind in options.__annotations__.items()}
    choices = {name: (False, True) if kind is bool else get_args(kind) for name, kind in kinds.items()}
    return {name: values for name, values in choices.items() if values and isinstance(values[0], int | str)}


def _check_same(turn: AnyTurn, again: AnyTurn) -> None:
    if write(turn) != write(again):
        data, other = to_json(turn), to_json(again)
        where = _differing(data["state"], other["state"]) or _differing(data, other)
        raise Broken(
            f"A rule is not deterministic: run twice, it gave another `{where}`. "
            "Get chance from `draw` and `deal` alone, and keep nothing outside the fields."
        )


def _differing(one: dict[str, Any], other: dict[str, Any]) -> str | None:
    """Return a key in which two objects differ: the last, so that an author's field comes before the checksum."""
    return next((key for key in reversed(one | other) if one.get(key) != other.get(key)), None)
