"""Playing a game on the kit: from one frozen state to the next, by way of the author's methods."""

from collections.abc import Sequence
from operator import attrgetter
from types import TracebackType
from typing import Any
from zlib import crc32

import msgspec

from skerry.errors import Fault, InvalidInput
from skerry.kit.adapter import secrets
from skerry.kit.adapter.chance import Manual, Seeded, Waiting
from skerry.kit.adapter.definition import AnyGame, Definition
from skerry.kit.adapter.runner import Runner
from skerry.kit.adapter.state import Bookkeeping, Deal, Outcome, Player, State
from skerry.kit.dealer import Chooser, Dealer
from skerry.kit.errors import Misuse
from skerry.kit.events import Known, Played
from skerry.kit.limits import MAX_STATE
from skerry.kit.values import Action, Record
from skerry.scores import Line, Scores, add_up
from skerry.state import Events, FirstSeat, FirstSeatChosen, Mover
from skerry.types import MAX_INT, Chance
from skerry.values import Tagged, replace

_ACTIONS = "actions"  # the key under which a state's `__dict__` keeps them, once they have been listed


class Table:
    """The functions of `Rules` that play one game."""

    def __init__(self, definition: Definition, state: type[State]) -> None:
        self.definition, self.runner, self._state = definition, Runner(definition), state
        self._fields_of = attrgetter(*self.runner.names, "kit")  # with one name alone it would give no tuple
        deal, known = (generic[definition.secret] for generic in (Deal, Known))
        self._decode_deals = msgspec.json.Decoder(tuple[tuple[deal, ...], tuple[known, ...]]).decode  # type: ignore[valid-type]

    def set_up(self, players: int, chance: Chance, options: Record) -> State:
        definition = self.definition
        given: dict[str, Any] = {"options": options} if "options" in definition.fields else {}
        given |= {"game": definition.id, "format": definition.version, "ply": 0, "chance": chance, "turn": 0}
        return self._signed(
            self._state(**given, players=tuple(map(Player, range(players))), kit=Bookkeeping("first_seat"))
        )

    def mover(self, state: State) -> Mover:
        stage = state.kit.stage
        return state.turn if stage == "playing" else "over" if stage == "over" else "chance"

    def actions(self, state: State) -> Sequence[Action]:
        listed: Sequence[Action] | None = state.__dict__.get(_ACTIONS)
        if listed is None:
            with Guard(self, state):
                listed = state.__dict__[_ACTIONS] = self.runner.actions(self.open(state, state.turn))
        return listed

    def outcomes(self, state: State) -> tuple[Sequence[Tagged], Sequence[int]]:
        if state.kit.stage == "first_seat":
            return [FirstSeat(player.seat) for player in state.players], [1] * len(state.players)
        with Guard(self, state):
            try:
                self._run(state, state.kit.pending, Manual(state.secrets.outcomes))
            except Waiting as waiting:
                return waiting.outcomes, waiting.weights
            raise Misuse("A move asked for chance once, and not when it was run again. Use no other randomness.")

    def play(self, state: State, action: Any, events: Events) -> State:
        """Play a move to its end, or in a manual game up to its next call for chance."""
        is_intact, applied = self.is_intact(state), state.secrets.outcomes
        with Guard(self, state):
            if isinstance(action, Action):
                events.append(Played(state.turn, action))
            elif isinstance(action, Outcome):
                action, applied = state.kit.pending, (*applied, action.value)
            else:
                events.append(FirstSeatChosen(action.seat))
                state, action = replace(state, turn=action.seat), None
            try:
                return self._move(state, action, applied, events, is_intact)
            except Waiting:
                notes = replace(state.kit, stage="chance", pending=action, checksum=None)
                state = replace(state, kit=notes, secrets=replace(state.secrets, outcomes=applied))
                return self._signed(state) if is_intact else state

    def score(self, state: State) -> Scores:
        points = [0] * len(state.players)
        if state.has_started:
            with Guard(self, state):
                points = self.runner.points(self.open(state))
        lines = [Line(seat, "points", total) for seat, total in enumerate(points)]
        return add_up(lines, [0] * len(lines), over=state.kit.stage == "over")

    def fields(self, state: State) -> dict[str, Any]:
        return dict(zip(self.runner.names, self._fields_of(state), strict=False))

    def open(self, state: State, viewer: int | None = None) -> AnyGame:
        """Return the author's game for a state that has started, with a fresh copy of its fields."""
        return self.runner.open(self.runner.encode(self.fields(state)), secrets.dealer_of(state, viewer))

    def public_part(self, state: State) -> bytes:
        """Return, as JSON, all of a state or a view that the author's code depends on and that everyone may see."""
        notes, fields = state.kit, self._fields_of(state)[:-1]
        if not state.has_started:
            fields = tuple(field for field in fields if field is not msgspec.UNSET)
        return self.runner.encode((len(state.players), notes.stage, notes.pending, notes.deals, fields))

    def is_intact(self, state: State) -> bool:
        """Return whether Skerry wrote this state, and each one before it."""
        return state.kit.checksum == crc32(self.public_part(state)) & MAX_INT

    def _signed(self, state: State) -> State:
        """Return a state with its checksum. Raise Misuse if it is too large."""
        if len(public := self.public_part(state)) > MAX_STATE:
            raise Misuse(f"The state has grown past {MAX_STATE // 1024} KiB of JSON. Keep less in its fields.")
        return replace(state, kit=replace(state.kit, checksum=crc32(public) & MAX_INT))

    def _run(self, state: State, action: Action | None, choose: Chooser) -> AnyGame:
        """Run `play`, or with no action `start`, and return the game as that leaves it."""
        if action is None:
            given = {name: value for name, value in self.fields(state).items() if value is not msgspec.UNSET}
            game = self.runner.open_unstarted(given, secrets.dealer_of(state))
            game._dealer.begin_move(choose)
            game.start()
        else:
            game = self.open(state)
            game._dealer.begin_move(choose)
            game.play(action)
        return game

    def _move(
        self, state: State, action: Action | None, applied: Sequence[str], events: Events, is_intact: bool
    ) -> State:
        hidden = state.secrets
        chance = Seeded(hidden.key, hidden.draws or 0) if hidden.key else Manual(applied)
        game = self._run(state, action, chance)
        packed, dealer = self.runner.close(game), game._dealer
        fields, deals = game.__dict__, ()
        if dealer.packs or dealer.draws or hidden.values or self.definition.fields_with_secrets:
            deals, values = self._deals(dealer, fields)
            draws = chance.draws if isinstance(chance, Seeded) else None
            hidden = replace(hidden, draws=draws, values=values, outcomes=())
        dealer.end_move(game.turn)
        listed = self.runner.actions(self.runner.open(packed, dealer))
        notes: Bookkeeping[Any, Any] = Bookkeeping("playing" if listed else "over", None, deals, dealer.disclosures)
        state = replace(state, **fields, kit=notes, secrets=hidden)
        state = self._signed(state) if is_intact else state
        state.__dict__[_ACTIONS] = listed
        events += dealer.events
        return state

    def _deals(self, dealer: Dealer, fields: dict[str, Any]) -> Any:
        """Return the deals that the fields still hold, and their face-down values, each checked against its type."""
        if dealer.packs and not self.definition.fields_with_secrets:
            raise Misuse("It deals, and no field can hold a secret. Add one, such as `hand: list[kit.Secret[int]]`.")
        if not (held := self.runner.secrets_held(fields)) <= dealer.seen_by.keys():
            raise Misuse("A field holds a secret that `deal` did not make.")
        try:
            self._decode_deals(self.runner.encode(secrets.deals_of(dealer, set(dealer.seen_by))))
        except (msgspec.ValidationError, TypeError):
            raise Misuse("`deal` got cards that are not of the type in the fields' `kit.Secret[…]`.") from None
        return secrets.deals_of(dealer, held)


class Guard:
    """Surrounds a game's code, and decides who is to blame for what that raises.

    On a state that Skerry wrote it is the game, with a GameError. On any other it is the caller, with InvalidInput.
    """

    __slots__ = ("_state", "_table")

    def __init__(self, table: Table, state: State) -> None:
        self._table, self._state = table, state

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        if not isinstance(error, Exception | SystemExit):
            return
        fault = self._table.runner.fault(error)
        if self._table.is_intact(self._state):
            raise fault from error
        detail = f"{self._table.definition.name} cannot work with this state, which was changed after Skerry wrote it."
        raise InvalidInput([Fault("/state", detail, "rules_contradicted")], "invalid_state") from error
