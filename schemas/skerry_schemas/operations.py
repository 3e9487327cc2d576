"""What each POST does, written once for every game."""

from collections.abc import Callable, Iterator
from typing import Any

from skerry.defects import defects_of
from skerry.errors import Code, Fault, InvalidInput, reject
from skerry.referee import Move, Turn
from skerry_schemas.bodies import Ask, Bodies, Replay, Setup
from skerry_schemas.common import Scores, Verdict
from skerry_schemas.contract import Contract, Operation
from skerry_schemas.fields import Name

AnyAsk = Ask[Any, Any]
AnyTurn = Turn[Any, Any]

_MOVES_BETWEEN_PAUSES = 50


class Operations:
    """One game's operations. A long replay calls `pause` now and then, so that a server can attend to others."""

    def __init__(self, game: Contract, pause: Callable[[], None] = lambda: None) -> None:
        self.game, self.referee, self.pause = game, game.referee, pause
        self.bodies = Bodies(game)

    def summary(self) -> dict[str, object]:
        rules = self.referee.rules
        return {"id": rules.id, "name": rules.name, "min_players": rules.seats[0], "max_players": rules.seats[-1]}

    def description(self) -> dict[str, object]:
        options = []
        for name, field in self.game.options().fields.items():
            about = field.metadata.get("description") or getattr(field, "schema", None).__doc__
            words = (
                {"values": field.values, "default": self.game.default_words[name]} if isinstance(field, Name) else {}
            )
            options.append({"name": name, "description": about, "values": (), **words})
        return {**self.summary(), "options": options, "tiles": self.game.default_tiles}

    def new(self, body: Setup[Any]) -> AnyTurn:
        return self._finish(self._set_up(body), body.views)

    def actions(self, body: AnyAsk) -> AnyTurn:
        return self.referee.turn(self._sound(body.state))

    def validate(self, body: AnyAsk) -> dict[str, object]:
        refusal = self.referee.validate(self._sound(body.state), body.action, body.seat)
        if refusal is None:
            return {"legal": True}
        return {"legal": False, "refusal": {"code": refusal.code, "detail": refusal.detail}}

    def apply(self, body: AnyAsk) -> AnyTurn:
        return self._finish(self.referee.apply(self._sound(body.state), body.action, body.seat), body.views)

    def score(self, body: AnyAsk) -> object:
        return self.referee.rules.score(self._sound(body.state))

    def view(self, body: AnyAsk) -> AnyTurn:
        return self.referee.view(self._sound(body.state), body.seat)

    def replay(self, body: Replay[Any, Any, Any]) -> AnyTurn:
        if (body.setup is None) == (body.state is None):
            raise InvalidInput([Fault("/setup", "Give either `setup` or `state` to begin from.")])
        if body.setup is None:
            start = self.referee.turn(self._sound(body.state))
        elif body.setup.chance == "seeded" and body.setup.seed is None:
            raise InvalidInput([Fault("/setup/seed", "A seeded game can be replayed only with its seed.")])
        else:
            try:
                start = self._set_up(body.setup)
            except InvalidInput as error:
                raise InvalidInput(fault.under("/setup") for fault in error.faults) from None
        return self._finish(self.referee.replay(start, self._with_pauses(body.moves)), body.views)

    def suggest(self, body: AnyAsk) -> dict[str, object]:
        return {"action": self.referee.suggest(self._sound(body.state), body.bot, body.seed)}

    def render(self, body: AnyAsk) -> str:
        return self.referee.render(self._sound(body.state), body.seat)

    def _sound(self, state: Any) -> Any:
        reject(defects_of(self.referee.rules, state), under="/state", code="invalid_state")
        return state

    def _set_up(self, setup: Setup[Any]) -> AnyTurn:
        return self.referee.new(
            setup.players, seed=setup.seed, chance=setup.chance, first_seat=setup.first_seat, options=setup.options
        )

    def _finish(self, turn: AnyTurn, views: bool) -> AnyTurn:
        return self.referee.with_views(turn) if views else turn

    def _with_pauses(self, moves: tuple[Move[Any], ...]) -> Iterator[Move[Any]]:
        for index in range(0, len(moves), _MOVES_BETWEEN_PAUSES):
            self.pause()
            yield from moves[index : index + _MOVES_BETWEEN_PAUSES]

    def listed(self) -> list[Operation]:
        """Each operation, with an example from the first move of a real game."""
        bodies = self.bodies
        setup = {"players": self.referee.rules.seats[0], "seed": "example"}
        first = self.new(bodies.new.read(setup))
        state, move = {"state": first.state}, {"action": first.actions[0], "seat": first.to_move}
        seen = {**state, "seat": first.to_move}
        codes = ", ".join(f"`{code.name.lower()}`" for code in (*Code, *self.game.refusals))
        return [
            Operation(
                "new",
                "Set a game up",
                "Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players views.",
                bodies.new,
                bodies.turn,
                self.new,
                setup,
                is_pure=lambda body: body.seed is not None or body.chance == "manual",
            ),
            Operation(
                "actions",
                "List the legal actions",
                "Where a stored state or a view stands. The answer has no events.",
                bodies.actions,
                bodies.turn,
                self.actions,
                state,
            ),
            Operation(
                "validate",
                "Judge an action without playing it",
                "A refused action is a 200 here, with the refusal that `apply` would give. A view acts as its seat.",
                bodies.validate,
                Verdict,
                self.validate,
                state | move,
            ),
            Operation(
                "apply",
                "Play an action",
                "In a seeded game, all the chance that follows is played too. It takes a full state, never a view. "
                f"The codes of its refusals, so far: {codes}.",
                bodies.apply,
                bodies.turn,
                self.apply,
                state | move,
                refuses=True,
            ),
            Operation(
                "score",
                "Score a state",
                "Totals and their lines for a state or a view, with the winners if the game is over.",
                bodies.score,
                Scores,
                self.score,
                state,
            ),
            Operation(
                "view",
                "Show a state as one seat sees it",
                "The view has the public part of the state and what that seat knows. The answer has no events.",
                bodies.view,
                bodies.view_turn,
                self.view,
                seen,
            ),
            Operation(
                "replay",
                "Play many moves",
                "Answers what the last `apply` would have. A refusal has the `index` of the first bad move.",
                bodies.replay,
                bodies.turn,
                self.replay,
                {"setup": setup, "moves": [move]},
                refuses=True,
            ),
            Operation(
                "suggest",
                "Ask a bot for an action",
                "The bot decides from the mover's view alone. Its choices may change from one release to the next.",
                bodies.suggest,
                bodies.suggestion,
                self.suggest,
                {**state, "bot": "random"},
                refuses=True,
            ),
            Operation(
                "render",
                "Draw the table",
                "A self-contained SVG of one seat's view. The artwork may change from one release to the next.",
                bodies.render,
                None,
                self.render,
                seen,
            ),
            *self.game.own_operations,
        ]
