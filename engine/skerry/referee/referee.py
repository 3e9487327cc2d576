"""The referee: seats, seeded chance, views and replay, written once for every game."""

from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from random import Random
from typing import Any, Generic, cast, get_args

from skerry import chance as seeded
from skerry.bots import Bot
from skerry.defects import defects_of
from skerry.drawing import draw
from skerry.errors import Code, Fault, InvalidInput, Refusal, reject
from skerry.reading import Loader, check_format
from skerry.referee import description
from skerry.referee.record import Move, Setup
from skerry.referee.turn import Turn
from skerry.rules import A, O, Rules, S
from skerry.state import BaseEvent, Events, FirstSeat, GameOver, Mover
from skerry.types import Chance
from skerry.values import Tagged, replace
from skerry.writing import to_json


class Referee(Generic[S, A, O]):
    """Referees one game. It keeps nothing: each call takes a state and leaves it unchanged."""

    def __init__(self, rules: Rules[S, A, O]) -> None:
        self.rules = rules
        self._load_setup = Loader(rules.bind(Setup))
        self._load_state = Loader(rules.state, "/state")
        self._load_action = Loader(rules.action, "/action")

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle by name, so that a referee and its methods can be sent to a pool of processes."""
        return _registered, (self.rules.id,)

    def describe(self) -> dict[str, Any]:
        """The game's player counts, options and default tiles, as JSON data."""
        return cast(dict[str, Any], to_json(description.describe(self.rules)))

    def load_state(self, data: object) -> S:
        """The state or view in JSON data, checked as the service checks it. Raises InvalidInput."""
        check_format(self.rules, data)
        return self.checked(self._load_state(data))

    def load_action(self, data: object) -> A:
        """The action in JSON data, within the bounds of its type. Raises InvalidInput."""
        return cast(A, self._load_action(data))

    def checked(self, state: S) -> S:
        """A stranger's state, once it is known to have no defect."""
        reject(defects_of(self.rules, state), under="/state", code="invalid_state")
        return state

    def new(
        self,
        players: int,
        *,
        seed: str | None = None,
        chance: Chance = "seeded",
        first_seat: int | None = None,
        options: O | Mapping[str, Any] | None = None,
    ) -> Turn[S, A]:
        """Set a game up. A seeded game without a seed takes one from the operating system."""
        if players not in (seats := self.rules.seats):
            raise InvalidInput([Fault("/players", f"{self.rules.name} takes {seats[0]} to {seats[-1]} players.")])
        setup: Setup[O] = self._load_setup(Setup(players, seed, chance, first_seat, cast(O, options or None)))
        reject(_set_up_faults(setup))
        state = self.rules.set_up(setup.players, chance, setup.options or self.rules.options())
        events: Events = []
        if chance == "seeded":
            state = _with_secrets(state, key=seeded.key_of(seed or seeded.fresh_seed()), draws=0)
        if setup.first_seat is not None:
            state = self.rules.play(state, cast(A, FirstSeat(setup.first_seat)), events)
        return self._turn(self._play_chance(state, events), events)

    def turn(self, state: S) -> Turn[S, A]:
        """Where a state or a view stands. A view lists actions only when its seat is to move."""
        self._check_own(state)
        return self._turn(state, ())

    def _turn(self, state: S, events: Sequence[BaseEvent]) -> Turn[S, A]:
        mover = self.rules.mover(state)
        actions: Sequence[A] = ()
        probabilities = None
        if isinstance(mover, int):
            if state.view is None or state.view.seat == mover:
                actions = self.rules.actions(state)
        elif mover == "chance" and state.view is None:
            actions, weights = self.rules.outcomes(state)
            total = sum(weights)
            probabilities = [weight / total for weight in weights]
        return Turn(
            state=state,
            status="playing" if isinstance(mover, int) else mover,
            to_move=mover if isinstance(mover, int) else None,
            actions=actions,
            probabilities=probabilities,
            events=events,
            _scores=self.rules.score,
        )

    def validate(self, state: S, action: A, seat: int | None = None) -> Refusal | None:
        """Why `apply` would refuse the action, or None if it is legal."""
        self._check_own(state)
        _check_seat(state, seat)
        try:
            self._check(state, action, seat)
        except Refusal as refusal:
            return refusal
        return None

    def apply(self, state: S, action: A, seat: int | None = None) -> Turn[S, A]:
        """Play one action, and in a seeded game all the chance that follows. Raises Refusal."""
        self._check_own(state)
        _check_full(state)
        _check_seat(state, seat)
        events: Events = []
        return self._turn(self.step(state, action, seat, events), events)

    def step(self, state: S, action: A, seat: int | None, events: Events) -> S:
        """The heart of `apply`, without listing the new state's actions."""
        state = self.rules.play(state, self._check(state, action, seat), events)
        return self._play_chance(replace(cast(Any, state), ply=state.ply + 1), events)

    def replay(self, start: Turn[S, A], moves: Iterable[Move[A]]) -> Turn[S, A]:
        """What the last `apply` would answer. A Refusal has the index of the first bad move."""
        state = start.state
        _check_full(state)
        events: Events | None = None
        for index, move in enumerate(moves):
            _check_seat(state, move.seat, f"/moves/{index}/seat")
            events = []
            try:
                state = self.step(state, move.action, move.seat, events)
            except Refusal as refusal:
                refusal.index = index
                raise
        return start if events is None else self._turn(state, events)

    def view(self, state: S, seat: int | None = None) -> Turn[S, A]:
        """The game as one seat sees it, or a spectator."""
        self._check_own(state)
        _check_full(state)
        _check_seat(state, seat)
        return self.turn(self.rules.view(state, seat))

    def with_views(self, turn: Turn[S, A]) -> Turn[S, A]:
        """The turn, with its `views`: each seat's, then a spectator's."""
        seats = (*range(len(turn.state.players)), None)
        return replace(turn, views=[self._turn(self.rules.view(turn.state, seat), turn.events) for seat in seats])

    def suggest(self, state: S, bot: Bot = "greedy", seed: str | None = None) -> A:
        """A legal action for the seat to move, chosen from that seat's view alone."""
        self._check_own(state)
        if bot not in get_args(Bot):
            raise InvalidInput([Fault("/bot", "A bot is `greedy`, `random`, `easy` or `strong`.")])
        mover = self.rules.mover(state)
        _check_turn(state, mover, None)
        if not isinstance(mover, int):
            raise Refusal(Code.WRONG_PHASE, given="a suggestion", asked="chance")
        view = state if state.view else self.rules.view(state, mover)
        actions = self.rules.actions(view)
        dice = Random(f"{seed or ''}:{view.ply}")
        return actions[self.rules.bots.rank(bot, view, actions, dice)[0][0]]

    def render(self, state: S, seat: int | None = None) -> str:
        """An SVG of the table as one seat sees it, or a spectator. A view is drawn for its own seat."""
        self._check_own(state)
        _check_seat(state, seat)
        is_own_view = state.view and seat in (None, state.view.seat)
        return draw(self.rules.drawing, self.turn(state) if is_own_view else self.view(state, seat))

    def _check_own(self, state: object) -> None:
        if not isinstance(state, self.rules.state):
            raise TypeError(f"Expected the `state` of a Turn of {self.rules.name}, not this {type(state).__name__}.")

    def _check(self, state: S, action: A, seat: int | None) -> A:
        mover = self.rules.mover(state)
        _check_turn(state, mover, seat)
        if mover != "chance":
            asked = self.rules.asks(state)
            if type(action) not in asked:
                raise _wrong_phase(action, asked)
            return self.rules.check(state, self._load_action(action))
        outcomes, _ = self.rules.outcomes(state)
        if action in outcomes:
            return outcomes[outcomes.index(action)]
        asked = tuple(dict.fromkeys(map(type, outcomes)))
        if type(action) not in asked:
            raise _wrong_phase(action, asked)
        raise Refusal(Code.IMPOSSIBLE_OUTCOME, given=f"`{action.type}`")

    def _play_chance(self, state: S, events: Events) -> S:
        """Run on to the next point where a caller must act, or to the end."""
        rules, key, draws = self.rules, state.secrets.key, state.secrets.draws or 0
        mover = rules.mover(state)
        if key is not None and mover == "chance":
            while mover == "chance":
                outcomes, weights = rules.outcomes(state)
                state = rules.play(state, outcomes[seeded.pick(key, draws, weights)], events)
                draws += 1
                mover = rules.mover(state)
            state = _with_secrets(state, draws=draws)
        if mover == "over":
            events.append(GameOver(rules.score(state).winners))
        return state


def _registered(game: str) -> object:
    return import_module("skerry.games").GAMES[game]


def _set_up_faults(setup: Setup[Any]) -> Iterable[Fault]:
    if setup.seed is not None and setup.chance == "manual":
        yield Fault("/seed", "A manual game has no seed: the caller decides each outcome.")
    if setup.first_seat is not None and setup.first_seat >= setup.players:
        yield Fault("/first_seat", f"A game of {setup.players} players has no seat {setup.first_seat}.")


def _with_secrets(state: S, **changes: object) -> S:
    return cast(S, replace(cast(Any, state), secrets=replace(state.secrets, **changes)))


def _check_full(state: S) -> None:
    if state.view:
        detail = "This is a view, which lacks the game's secrets. Send the full state."
        raise InvalidInput([Fault("/state/view", detail)], "state_is_a_view")


def _check_seat(state: S, seat: int | None, pointer: str = "/seat") -> None:
    if seat is not None and not 0 <= seat < len(state.players):
        raise InvalidInput([Fault(pointer, f"A game of {len(state.players)} players has no seat {seat}.")])


def _check_turn(state: S, mover: Mover, seat: int | None) -> None:
    """A view acts as its seat, and chance is nobody's seat."""
    if mover == "over":
        raise Refusal(Code.GAME_OVER)
    if state.view and state.view.seat != mover:
        raise Refusal(Code.NOT_YOUR_TURN, mover=_name(mover), claimant=_name(state.view.seat))
    if seat is not None and seat != mover:
        raise Refusal(Code.NOT_YOUR_TURN, mover=_name(mover), claimant=_name(seat))


def _name(who: Mover | None) -> str:
    return f"seat {who}" if isinstance(who, int) else who or "a spectator"


def _wrong_phase(action: Tagged, asked: Iterable[type[Tagged]]) -> Refusal:
    if not isinstance(action, Tagged):
        raise TypeError(f"Expected one of a Turn's `actions`, not this {type(action).__name__}.")
    names = " or ".join(f"`{kind.__struct_config__.tag}`" for kind in asked)
    return Refusal(Code.WRONG_PHASE, given=f"`{action.type}`", asked=names)
