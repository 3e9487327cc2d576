"""The referee: the library's interface to one game. The routes call these methods."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from random import Random
from typing import Any, Generic, cast, get_args

from skerry.bots import RANKING_BOTS, Bot
from skerry.chance import fresh_seed, key_of
from skerry.drawing import Format
from skerry.errors import Fault, InvalidInput, Refusal, reject
from skerry.reading import Loader, check_format
from skerry.referee import autoplay, description, localize, moves
from skerry.referee.autoplay import BotSeats, RankedAction
from skerry.referee.history import History, page
from skerry.referee.record import ClaimedResult, Log, Move, Setup
from skerry.referee.replaying import Played, check_claim, check_result, play_all
from skerry.referee.turn import Turn, picture, turn_of, with_views, with_words
from skerry.rules import A, O, Rules, S
from skerry.scores import Scores
from skerry.state import Events, FirstSeat, Reason
from skerry.types import Chance
from skerry.values import replace
from skerry.words import Speaker
from skerry.writing import to_json

PlayerNames = Sequence[str] | None


class Referee(Generic[S, A, O]):
    """Referees one game. It is stateless: each call takes a state and leaves it unchanged.

    The arguments `views`, `language` and `names` work as the routes' fields of those names do.
    """

    def __init__(self, rules: Rules[S, A, O]) -> None:
        self.rules = rules
        self._load_setup = Loader(rules.bind(Setup))
        self._load_state = Loader(rules.state, "/state")
        self._load_bots = Loader(rules.bind(BotSeats), "/bots")
        self._load_log = Loader(rules.bind(Log))
        self._load_claim = Loader(rules.bind(ClaimedResult) | None, "/result")

    def describe(self, language: str | None = None) -> dict[str, Any]:
        """Return the player counts, options, presets and default tiles as JSON data, and with a language the help."""
        return cast(dict[str, Any], to_json(description.describe(self.rules, language)))

    def load_state(self, data: object) -> S:
        """Load a state or a view from JSON data, with the service's checks. Raise InvalidInput if one fails."""
        check_format(self.rules.id, self.rules.format, data)
        state: S = self._load_state(data)
        moves.check_state(self.rules, state)
        return state

    def load_action(self, data: object) -> A:
        """Load an action from JSON data. Raise InvalidInput if it is malformed or out of bounds."""
        return cast(A, self.rules.load_action(data))

    def new(
        self,
        players: int,
        *,
        seed: str | int | None = None,
        chance: Chance = "seeded",
        first_seat: int | None = None,
        options: O | Mapping[str, Any] | None = None,
        views: bool = False,
        language: str | None = None,
        names: PlayerNames = None,
    ) -> Turn[S, A]:
        """Set a game up. A seeded game without a seed takes one from the operating system."""
        rules = self.rules
        if players not in rules.seats:
            raise InvalidInput(
                [Fault("/players", f"{rules.name} takes {rules.seats[0]} to {rules.seats[-1]} players.")]
            )
        text: Any = str(int(cast(int, seed))) if hasattr(seed, "__index__") and not isinstance(seed, bool) else seed
        setup: Setup[O] = self._load_setup(Setup(players, text, chance, first_seat, cast(O, options or None)))
        reject(setup.faults())
        state = rules.set_up(setup.players, chance, setup.options or rules.options())
        events: Events = []
        if chance == "seeded":
            state = moves.with_secrets(state, key=key_of(setup.seed or fresh_seed()), draws=0)
        if setup.first_seat is not None:
            state = rules.play(state, cast(A, FirstSeat(setup.first_seat)), events)
        turn = turn_of(rules, moves.play_chance(rules, state, events), events)
        return self._answer(turn, self._check_arguments(state, None, language, names), views)

    def turn(self, state: S, *, language: str | None = None, names: PlayerNames = None) -> Turn[S, A]:
        """Return the Turn of a state or a view. A view lists actions only when its seat is to move."""
        say = self._check_arguments(state, None, language, names)
        return self._answer(turn_of(self.rules, state, ()), say)

    def validate(
        self, state: S, action: A, seat: int | None = None, *, language: str | None = None, names: PlayerNames = None
    ) -> Refusal | None:
        """Return the Refusal that `apply` would raise, or None if the action is legal."""
        say = self._check_arguments(state, seat, language, names)
        try:
            moves.check(self.rules, state, action, seat, say)
        except Refusal as refusal:
            return refusal
        return None

    def apply(
        self,
        state: S,
        action: A,
        seat: int | None = None,
        *,
        views: bool = False,
        language: str | None = None,
        names: PlayerNames = None,
    ) -> Turn[S, A]:
        """Play one action, and in a seeded game all the chance that follows. Raise Refusal if it is illegal."""
        say = self._check_arguments(state, seat, language, names, full=True)
        events: Events = []
        after = self.step(state, action, seat, events, say)
        turn = turn_of(self.rules, after, events, moves.reveals(self.rules, state, after))
        return self._answer(turn, say, views) if say or views else turn

    def step(self, state: S, action: A, seat: int | None, events: Events, say: Speaker | None = None) -> S:
        """Play an action as `apply` does, but return only the state, which is faster. Append to `events`."""
        return moves.play(self.rules, state, moves.check(self.rules, state, action, seat, say), events)

    def advance(
        self,
        state: S,
        action: A | None = None,
        seat: int | None = None,
        *,
        bots: Mapping[int, Bot] | Sequence[object] = (),
        forced: bool = False,
        seed: str | int | None = None,
        views: bool = False,
        language: str | None = None,
        names: PlayerNames = None,
    ) -> Turn[S, A]:
        """Play the action, if there is one, as `apply` does. Then play for the bots until a person must choose."""
        rules, say = self.rules, self._check_arguments(state, seat, language, names, full=True)
        entries = [{"seat": at, "bot": bot} for at, bot in bots.items()] if isinstance(bots, Mapping) else bots
        by_seat = autoplay.bots_by_seat(state, self._load_bots(entries))
        played: list[Move[A]] = []
        events: Events = []
        revealed = False
        if action is not None:
            after, who = self.step(state, action, seat, events, say), rules.mover(state)
            played.append(Move(action, who if isinstance(who, int) else None))
            state, revealed = after, moves.reveals(rules, state, after)
        state, revealed_later, more = autoplay.play_on(rules, state, by_seat, forced, seed, played, events)
        turn = replace(turn_of(rules, state, events, revealed or revealed_later), moves=played, more=more)
        return self._answer(turn, say, views)

    def resign(
        self,
        state: S,
        seat: int,
        *,
        views: bool = False,
        language: str | None = None,
        names: PlayerNames = None,
        reason: Reason | None = None,
    ) -> Turn[S, A]:
        """Record that a seat gives up, or ran out of `time`. Raise Refusal if the game is over or it has resigned."""
        say = self._check_arguments(state, seat, language, names, full=True)
        if seat is None:
            raise InvalidInput([Fault("/seat", "Say which seat resigns.")])
        if reason not in (None, *get_args(Reason)):
            raise InvalidInput([Fault("/reason", "The only reason is `time`. Leave it out for any other.")])
        events: Events = []
        state = moves.resign(self.rules, state, int(seat), reason, events, say)
        return self._answer(turn_of(self.rules, state, events, reveals=False), say, views)

    def check_still_playing(
        self, state: S, seat: int, *, language: str | None = None, names: PlayerNames = None
    ) -> None:
        """Raise Refusal if the game is over or the seat has already resigned."""
        moves.check_still_playing(self.rules, state, seat, self._check_arguments(state, seat, language, names))

    def replay(
        self,
        start: Turn[S, A] | S,
        moves: Iterable[object],
        *,
        resigned: Sequence[object] = (),
        views: bool = False,
        language: str | None = None,
        names: PlayerNames = None,
        forced: bool = False,
        forced_types: Sequence[str] | None = None,
        result: object = None,
    ) -> Turn[S, A]:
        """Play many moves, and return the last Turn. Raise Refusal at the first bad move, or for a wrong `result`.

        `start` is a state, or the Turn from `new`. `moves`, `resigned` and `result` are values, or their JSON data.
        """
        rules, turn = self.rules, start if isinstance(start, Turn) else self.turn(start)
        say = self._check_arguments(turn.state, None, language, names, full=True)
        log = self._log(moves, resigned, forced, forced_types)
        if claim := self._load_claim(result):
            check_claim(turn.state, claim)
        last, complete = None, []
        for last in play_all(rules, turn.state, log, say):
            if forced and last.action is not None:
                complete.append(Move(last.action, last.seat))
        if last:
            turn = turn_of(rules, last.state, last.events, last.reveals)
        if claim:
            check_result(rules, turn.state, turn.scores, claim, say)
        return self._answer(replace(turn, moves=complete) if forced else turn, say, views)

    def history(
        self,
        start: Turn[S, A] | S,
        moves: Iterable[object],
        *,
        resigned: Sequence[object] = (),
        seat: int | None = None,
        since: int = 0,
        states: bool = False,
        language: str | None = None,
        names: PlayerNames = None,
        forced: bool = False,
        forced_types: Sequence[str] | None = None,
    ) -> History[S, A]:
        """Replay a game, and return a page of its steps as one seat saw them, or a spectator."""
        start = start if isinstance(start, Turn) else self.turn(start)
        say = self._check_arguments(start.state, seat, language, names, full=True)
        log = self._log(moves, resigned, forced, forced_types)
        game = chain([Played(start.state, start.events)], play_all(self.rules, start.state, log, say))
        return page(self.rules, game, seat, since, states, say)

    def view(
        self, state: S, seat: int | None = None, *, language: str | None = None, names: PlayerNames = None
    ) -> Turn[S, A]:
        """Return the Turn as one seat sees it, or with no seat as a spectator does."""
        say = self._check_arguments(state, seat, language, names, full=True)
        return self._answer(turn_of(self.rules, self.rules.view(state, seat), ()), say)

    def score(self, state: S, *, language: str | None = None, names: PlayerNames = None) -> Scores:
        """Return the scores of a state or a view."""
        say, scores = self._check_arguments(state, None, language, names), moves.score(self.rules, state)
        return localize.PublicWords(self.rules, say, state, scores).scores() if say else scores

    def score_sheet(self, players: Sequence[object], **fields: object) -> Scores:
        """Score a real table, given as in the route's JSON. Raise TypeError if the game has no score pad."""
        if not (pad := self.rules.score_pad):
            raise TypeError(f"{self.rules.name} has no score pad.")
        return pad.score(Loader(pad.table)({"players": players, **fields}))

    def suggest(self, state: S, bot: Bot = "greedy", seed: str | int | None = None) -> A:
        """Return a bot's action for the seat to move. The bot sees only that seat's view."""
        return self._ranked(state, bot, seed)[0].action

    def rank(
        self, state: S, bot: Bot = "greedy", seed: str | int | None = None, *, top: int | None = None
    ) -> list[RankedAction[A]]:
        """Return the mover's `top` actions, or all of them, best first. The first is what `suggest` returns."""
        if bot not in RANKING_BOTS:
            detail = f"Only {' and '.join(f'`{one}`' for one in RANKING_BOTS)} rank actions."
            raise InvalidInput([Fault("/bot" if top is None else "/top", detail)])
        if top is not None and top < 1:
            raise InvalidInput([Fault("/top", "Ask for one action or more.")])
        return self._ranked(state, bot, seed)[:top]

    def sample(self, view: S, seed: str | int) -> S:
        """Return a random full state that looks the same to this view's seat, with new secrets and new chance."""
        self._check_arguments(view)
        if not view.view:
            raise InvalidInput([Fault("/state/view", "This is a full state. Sample a seat's view of it.")])
        rng = Random(f"sample:{seed}")
        state = self.rules.sample(view, rng)
        return moves.with_secrets(state, key=rng.randbytes(32).hex(), draws=0) if view.chance == "seeded" else state

    def render(
        self,
        state: S,
        seat: int | None = None,
        *,
        format: Format = "svg",
        language: str | None = None,
        names: PlayerNames = None,
    ) -> str:
        """Draw the table as one seat sees it, or a spectator. A view is drawn for its own seat."""
        say = self._check_arguments(state, seat, language, names)
        if format not in get_args(Format):
            raise InvalidInput([Fault("/format", f"A format is one of {', '.join(get_args(Format))}.")])
        is_own_view = state.view and seat in (None, state.view.seat)
        return picture(self.rules, state if is_own_view else self.view(state, seat).state, format, say)

    def _check_arguments(
        self,
        state: S,
        seat: int | None = None,
        language: str | None = None,
        names: PlayerNames = None,
        full: bool = False,
    ) -> Speaker | None:
        """Check the arguments that most methods share, and return a speaker if they ask for words."""
        if not isinstance(state, self.rules.state):
            raise TypeError(f"Expected the `state` of a Turn of {self.rules.name}, not this {type(state).__name__}.")
        if full and state.view:
            detail = "This is a view, which lacks the game's secrets. Send the full state."
            raise InvalidInput([Fault("/state/view", detail)], "state_is_a_view")
        if seat is not None:
            moves.check_seat(state, seat)
        if language is None and names is None:
            return None
        return self.rules.wording.speaker(language, names, len(state.players))

    def _answer(self, turn: Turn[S, A], say: Speaker | None, views: bool = False) -> Turn[S, A]:
        turn = with_views(self.rules, turn) if views else turn
        return with_words(self.rules, turn, say) if say else turn

    def _log(self, moves: Iterable[object], resigned: object, forced: object, forced_types: object) -> Log[A]:
        fields = {"moves": list(moves), "resigned": resigned, "forced": forced, "forced_types": forced_types}
        return cast(Log[A], self._load_log(fields))

    def _ranked(self, state: S, bot: Bot, seed: str | int | None) -> list[RankedAction[A]]:
        self._check_arguments(state)
        if bot not in get_args(Bot):
            raise InvalidInput([Fault("/bot", f"A bot is one of {', '.join(get_args(Bot))}.")])
        seat = moves.seat_to_move(self.rules, state)
        view = state if state.view else self.rules.view(state, seat)
        actions = self.rules.actions(view)
        return [
            RankedAction(at, actions[at], worth) for at, worth in autoplay.ranking(self.rules, view, actions, bot, seed)
        ]
