"""Running an author's methods: each on a fresh copy of the fields, with what it gives checked."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from traceback import walk_tb
from typing import Any

import msgspec
from msgspec.structs import astuple

from skerry.kit.adapter.definition import AnyGame, Definition, subscript, union
from skerry.kit.dealer import Dealer
from skerry.kit.errors import GameError, Misuse, no_such_field
from skerry.kit.limits import MAX_ACTIONS
from skerry.kit.values import Action, Record, Secret
from skerry.types import MAX_INT

UNFIT = (msgspec.ValidationError, TypeError, ValueError, RecursionError)
"""What encoding a value may raise, or decoding it as a type."""


class Runner:
    """Copies a game's fields by way of their JSON, so that a method sees just what a caller could have stored.

    Packed fields are a JSON list of their values, in the order of `names`.
    """

    def __init__(self, definition: Definition) -> None:
        self._definition, self._game = definition, definition.game
        self._types = {"turn": definition.seat, **definition.fields}
        self.names = tuple(self._types)
        self._defaults = {name: getattr(self._game, name) for name in self.names if hasattr(self._game, name)}
        self.encode = msgspec.json.Encoder(order="deterministic" if definition.has_dict else None).encode
        self._unpack = msgspec.json.Decoder(subscript(tuple, *self._types.values())).decode
        self._decoders = {name: msgspec.json.Decoder(kind).decode for name, kind in self._types.items()}
        self._decode_actions = msgspec.json.Decoder(subscript(tuple, union(*definition.actions), ...)).decode

    def open(self, packed: bytes, dealer: Dealer) -> AnyGame:
        """Return a game with a fresh copy of these fields."""
        game = object.__new__(self._game)
        game.__dict__, game._dealer = dict(zip(self.names, self._unpack(packed))), dealer  # noqa: B905
        return game

    def open_unstarted(self, given: dict[str, Any], dealer: Dealer) -> AnyGame:
        """Return a game that has only these fields, and copies of the defaults in its class."""
        game = object.__new__(self._game)
        game.__dict__ = {name: self._copied(name, value) for name, value in self._defaults.items()} | given
        game._dealer = dealer
        return game

    def close(self, game: AnyGame) -> bytes:
        """Check the fields that a move left, and return them packed. The game goes on with a fresh copy."""
        fields, dealer = game.__dict__, game._dealer
        if fields.keys() != self._types.keys():
            if unknown := [name for name in fields if name not in self._types]:
                raise Misuse(no_such_field(unknown[0], self.names))
            missing = next(name for name in self.names if name not in fields)
            raise Misuse(f"The field `{missing}` has no value. Set it in `start`, or give it a default.")
        try:
            packed = self.encode([*map(fields.get, self.names)])
            game.__dict__ = dict(zip(self.names, self._unpack(packed)))  # noqa: B905
        except UNFIT:
            for name, value in fields.items():
                self._copied(name, value)
            raise
        if game.turn not in dealer.seats:
            raise Misuse(f"`turn` is {game.turn}, and this table has the seats 0 to {dealer.seats[-1]}.")
        dealer.end_move(game.turn)
        return self.encode([*game.__dict__.values()]) if self._definition.has_float else packed  # 1 has become 1.0

    def actions(self, game: AnyGame) -> tuple[Action, ...]:
        """Return the game's actions as a caller would send them back, each once."""
        given = game.actions()
        if given is None:
            raise Misuse("`actions` returned None. Return a list, which is empty once the game is over.")
        listed = given if type(given) is list else list(islice(given, MAX_ACTIONS + 1))
        if len(listed) > MAX_ACTIONS:
            raise Misuse(f"`actions` lists more than {MAX_ACTIONS:,}. Split the move into steps.")
        try:
            actions: tuple[Action, ...] = self._decode_actions(self.encode(listed))
        except UNFIT as error:
            raise self._unfit_action(listed, error) from None
        return actions if len(set(actions)) == len(actions) else tuple(dict.fromkeys(actions))

    def points(self, game: AnyGame) -> list[int]:
        points = game.points()
        is_by_seat = isinstance(points, list | tuple) and len(points) == len(game.seats)
        if not is_by_seat or not all(isinstance(one, int) and abs(one) <= MAX_INT for one in points):
            raise Misuse("`points` must return a list with one whole number for each seat.")
        return list(map(int, points))

    def secrets_held(self, fields: dict[str, Any]) -> set[int]:
        """Return the ids of the secrets that some fields hold."""
        return {id for name in self._definition.fields_with_secrets for id in _secret_ids(fields[name])}

    def fault(self, error: BaseException) -> GameError:
        """Return the GameError for what a game's code raised. Another exception's message could quote a secret."""
        if isinstance(error, Misuse):
            what = str(error)
        elif isinstance(error, AttributeError) and isinstance(error.obj, self._game) and error.name:
            is_unset = error.name in self.names
            what = f"Set `{error.name}` before you read it." if is_unset else no_such_field(error.name, dir(error.obj))
        else:
            what = f"Its code raised {type(error).__name__}. `skerry check` gives the details."
        package, place = self._game.__module__.partition(".")[0], ""
        for frame, line in walk_tb(error.__traceback__):
            if frame.f_globals.get("__name__", "").partition(".")[0] == package:
                file = re.split(r"[/\\]", frame.f_code.co_filename)[-1]
                place = f" ({file}, line {line}, in {frame.f_code.co_name})"
        return GameError(f"{self._definition.id}{place}: {what}")

    def _copied(self, name: str, value: object) -> Any:
        try:
            return self._decoders[name](self.encode(value))
        except UNFIT as error:
            reason = str(error).replace("`$", f"`{name}")
            raise Misuse(f"The field `{name}` holds a value that does not fit its type: {reason}.") from None

    def _unfit_action(self, listed: Sequence[object], error: Exception) -> Misuse:
        for action in listed:
            if type(action) not in self._definition.actions:
                what = f"a value of the type `{type(action).__name__}`"
                what = f"the class `{action.__name__}`" if isinstance(action, type) else what
                return Misuse(f"`actions` lists {what}. List instances of the classes that `kit.Game[...]` names.")
        reason = re.sub(r"`\$\[\d+\]\.", "`", str(error))
        return Misuse(f"`actions` lists one whose field does not fit its type: {reason}.")


def _secret_ids(value: object) -> Iterator[int]:
    if isinstance(value, Secret):
        yield value.id
    elif isinstance(value, Record | Action):
        yield from _secret_ids(astuple(value))
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _secret_ids(item)
