"""Playing a game on the kit: from one frozen state to the next, by way of the author's methods."""

from collections.abc import Sequence
from contextlib import suppress
from operator import attrgetter
from random import Random
from types import TracebackType
from typing import Any
from zlib import crc32

from msgspec import UNSET, json

from skerry.errors import Fault, InvalidInput
from skerry.kit.adapter import secrets
from skerry.kit.adapter.chance import Impossible, Manual, Seeded, Waiting
from skerry.kit.adapter.definition import AnyGame, Definition, subscript
from skerry.kit.adapter.runner import UNFIT, Runner
from skerry.kit.adapter.state import Bookkeeping, Deal, Outcome, Player, State
from skerry.kit.dealer import Chooser, Dealer
from skerry.kit.errors import GameError, Misuse
from skerry.kit.events import Played
from skerry.kit.limits import MAX_STATE
from skerry.kit.values import Action, Record
from skerry.scores import Line, Scores, add_up
from skerry.state import Events, FirstSeat, FirstSeatChosen, Mover
from skerry.types import MAX_INT, Chance
from skerry.values import Tagged, replace

RULES_CONTRADICTED = "rules_contradicted"
_SAMPLES = 100

Notes = Bookkeeping[Any, Any]


class Table:
    """The functions of `Rules` that play one game."""

    def __init__(self, definition: Definition, state: type[State]) -> None:
        self.definition, self.runner, self._state = definition, Runner(definition), state
        self._values_of = attrgetter(*self.runner.names) if definition.fields else lambda state: (state.turn,)
        self._decode_deals = json.Decoder(subscript(tuple, subscript(Deal, definition.secret), ...)).decode

    def set_up(self, players: int, chance: Chance, options: Record) -> State:
        definition, seats = self.definition, tuple(map(Player, range(players)))
        given: dict[str, Any] = {"options": options} if "options" in definition.fields else {}
        given |= {"game": definition.id, "format": definition.version, "ply": 0, "chance": chance, "turn": 0}
        return self._with_checksum(self._state(**given, players=seats, kit=Bookkeeping("first_seat")))

    def mover(self, state: State) -> Mover:
        stage = state.kit.stage
        return state.turn if stage == "playing" else "over" if stage == "over" else "chance"

    def actions(self, state: State) -> Sequence[Action]:
        if (listed := state.__dict__.get("actions")) is None:
            with Guard(self, state):
                listed = state.__dict__["actions"] = self.runner.actions(self.open(state, state.turn))
        return listed

    def outcomes(self, state: State) -> tuple[Sequence[Tagged], Sequence[int]]:
        """Find what chance may do, by running the waiting move until it asks. Raise InvalidInput if it never does."""
        if state.kit.stage == "first_seat":
            return [FirstSeat(player.seat) for player in state.players], [1] * len(state.players)
        try:
            with Guard(self, state):
                self._run(state, self.packed(state), state.kit.pending, Manual(state.secrets.outcomes))
        except Waiting as waiting:
            return waiting.outcomes, waiting.weights
        except Impossible:
            pass
        fault = Fault("/state/secrets/outcomes", "After these, the move does not wait for chance.", RULES_CONTRADICTED)
        raise InvalidInput([fault], "invalid_state")

    def play(self, state: State, action: Any, events: Events) -> State:
        """Play a move to its end, or in a manual game up to its next call for chance."""
        packed, hidden = self.packed(state), state.secrets
        is_intact = state.kit.checksum == self._checksum(state, state.kit, packed)
        with Guard(self, state):
            if isinstance(action, Action):
                events.append(Played(state.turn, action))
            elif isinstance(action, Outcome):
                action, hidden = state.kit.pending, replace(hidden, outcomes=(*hidden.outcomes, action.value))
            else:
                events.append(FirstSeatChosen(action.seat))
                state, action = replace(state, turn=action.seat), None
            chance = Seeded(hidden.key, hidden.draws or 0) if hidden.key else Manual(hidden.outcomes)
            try:
                game = self._run(state, packed, action, chance)
            except Waiting:
                notes = replace(state.kit, stage="chance", pending=action, checksum=None)
                state = replace(state, kit=notes, secrets=hidden)
                return self._with_checksum(state) if is_intact else state
            except Impossible:
                raise Misuse(
                    "A move gave chance other choices when it was run again. Use no other randomness."
                ) from None
            events += game._dealer.events
            return self._after(state, game, chance.draws, is_intact)

    def score(self, state: State) -> Scores:
        points = [0] * len(state.players)
        if state.has_started:
            with Guard(self, state):
                points = self.runner.points(self.open(state))
        lines = [Line(seat, "points", total) for seat, total in enumerate(points)]
        return add_up(lines, [0] * len(lines), over=state.kit.stage == "over")

    def sample(self, view: State, rng: Random) -> State:
        """Return a random state that fits a view. Rules may rely on what was announced, so seek one that plays on."""
        for _ in range(_SAMPLES):
            state = secrets.sample(view, rng)
            with suppress(GameError, InvalidInput):
                if view.kit.stage != "playing" or self.actions(state):
                    break
        return state

    def fields(self, state: State) -> dict[str, Any]:
        """Return `turn` and the author's fields by name. Before the start, those that it will set are UNSET."""
        return dict(zip(self.runner.names, self._values_of(state), strict=True))

    def packed(self, state: State) -> bytes:
        values = self._values_of(state)
        return self.runner.encode(values if state.has_started else [one for one in values if one is not UNSET])

    def open(self, state: State, viewer: int | None = None) -> AnyGame:
        """Return the author's game for a state that has started, with a fresh copy of its fields."""
        return self.runner.open(self.packed(state), secrets.dealer_of(state, viewer))

    def is_intact(self, state: State) -> bool:
        """Return whether Skerry wrote this state, and each one before it. A view keeps its state's checksum."""
        return state.kit.checksum == self._checksum(state, state.kit, self.packed(state)) and secrets.are_intact(state)

    def check_size(self, packed: bytes, deals: Sequence[Deal[Any]]) -> None:
        if len(packed) + (len(self.runner.encode(deals)) if deals else 0) > MAX_STATE:
            raise Misuse(f"The state has grown past {MAX_STATE // 1024} KiB of JSON. Keep less in its fields.")

    def _checksum(self, state: State, notes: Notes, packed: bytes) -> int:
        rest = self.runner.encode((len(state.players), notes.stage, notes.pending, notes.deals))
        return crc32(packed + rest) & MAX_INT

    def _with_checksum(self, state: State) -> State:
        return replace(state, kit=replace(state.kit, checksum=self._checksum(state, state.kit, self.packed(state))))

    def _run(self, state: State, packed: bytes, action: Action | None, choose: Chooser) -> AnyGame:
        """Run `play`, or with no action `start`, and return the game as that leaves it."""
        dealer = secrets.dealer_of(state)
        dealer.begin_move(choose)
        if action is None:
            given = {name: value for name, value in self.fields(state).items() if value is not UNSET}
            game = self.runner.open_unstarted(given, dealer)
            game.start()
        else:
            game = self.runner.open(packed, dealer)
            game.play(action)
        return game

    def _after(self, state: State, game: AnyGame, draws: int | None, is_intact: bool) -> State:
        """Return the state that a finished move has led to, with its actions already listed."""
        runner, dealer, hidden = self.runner, game._dealer, state.secrets
        packed, fields = runner.close(game), game.__dict__
        deals: tuple[Deal[Any], ...] = ()
        if dealer.draws or self.definition.fields_with_secrets:
            deals = self._deals(dealer, fields)
            values = secrets.face_down(dealer, deals)
            checksum = secrets.checksum(values) if secrets.are_intact(state) else None
            hidden = replace(hidden, draws=draws, values=values, outcomes=(), checksum=checksum)
        self.check_size(packed, deals)
        actions = runner.actions(runner.open(packed, dealer))
        notes: Notes = Bookkeeping("playing" if actions else "over", None, deals, dealer.disclosures, dealer.dealt)
        if is_intact:
            notes = replace(notes, checksum=self._checksum(state, notes, packed))
        state = replace(state, kit=notes, secrets=hidden, **fields)
        state.__dict__["actions"] = actions
        return state

    def _deals(self, dealer: Dealer, fields: dict[str, Any]) -> tuple[Deal[Any], ...]:
        """Return the deals of which the fields still hold a secret. Check the new ones against the secrets' type."""
        if dealer.packs and not self.definition.fields_with_secrets:
            raise Misuse("It deals, and no field can hold a secret. Add one, such as `hand: list[kit.Secret[int]]`.")
        if not (held := self.runner.secrets_held(fields)) <= dealer.seen_by.keys():
            raise Misuse("A field holds a secret that `deal` did not make.")
        if dealer.draws:
            dealt = tuple(Deal(pack.cards, ()) for pack in dealer.packs)
            try:
                fits = self._decode_deals(self.runner.encode(dealt)) == dealt
            except UNFIT:
                fits = False
            if not fits:
                raise Misuse("`deal` got cards that are not of the type in the fields' `kit.Secret[...]`.")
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
        if error is None or not isinstance(error, Exception | SystemExit):
            return
        if self._table.is_intact(self._state):
            raise self._table.runner.fault(error) from error
        detail = f"{self._table.definition.name} cannot work with this state, which was changed after Skerry wrote it."
        raise InvalidInput([Fault("/state", detail, RULES_CONTRADICTED)], "invalid_state") from error
