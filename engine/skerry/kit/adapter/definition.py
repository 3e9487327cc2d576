"""Reading a game's class: its names, its fields and its actions, and the types of its JSON."""

import inspect
import json
import re
from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal, cast, get_args, get_origin

from msgspec import UNSET, Meta, defstruct

from skerry.games import GAMES
from skerry.kit import events
from skerry.kit.adapter import state
from skerry.kit.adapter.annotations import Annotations, declared_types
from skerry.kit.errors import GameError, Misuse
from skerry.kit.game import Game
from skerry.kit.values import Action, Record
from skerry.state import (
    FULL_STATE_ONLY,
    RESIGNED,
    FirstSeat,
    FirstSeatChosen,
    FormatVersion,
    GameOver,
    Resignation,
    SeatResigned,
)
from skerry.types import MAX_INT, MAX_SEATS, doc
from skerry.values import explicit

AnyGame = Game[Any]

_ID = re.compile("[a-z0-9]+(-[a-z0-9]+)*")
_MAX_NAME = 60
_METHODS = ("start", "actions", "play", "points", "picture", "defects")
_RESERVED = {*dir(Game), *dir(state.State)}


class Options(Record):
    """This game has no options."""


class Definition:
    """What a game's class declares, checked."""

    def __init__(self, game: type[AnyGame]) -> None:
        """Raise GameError if Skerry cannot serve the class."""
        if not (isinstance(game, type) and issubclass(game, Game)):
            raise TypeError(f"Expected a class that extends kit.Game, not {game!r}.")
        self.game, declared = game, game._declared
        words = re.sub("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_+", " ", game.__name__).split()
        self.id = "-".join(words).lower() if declared.id is None else declared.id
        self.name = " ".join(words) if declared.name is None else declared.name
        self.version = declared.version
        self.seats = (
            range(declared.players, declared.players + 1) if isinstance(declared.players, int) else declared.players
        )
        try:
            self._check_keywords()
            self._check_methods()
            self._read_types()
        except Misuse as misuse:
            raise GameError(f"{self.id or game.__name__}: {misuse}") from None

    def _check_keywords(self) -> None:
        if not (isinstance(self.id, str) and _ID.fullmatch(self.id) and len(self.id) <= _MAX_NAME):
            raise Misuse(f'An id has up to {_MAX_NAME} of a-z, 0-9 and hyphens. Add `id="my-game"` to the class line.')
        if self.id in GAMES:
            raise Misuse('One of Skerry\'s own games has this id. Add `id="my-game"` to the class line.')
        if not (isinstance(self.name, str) and self.name.isprintable() and 0 < len(self.name) <= _MAX_NAME):
            raise Misuse(f"`name` must be one line of 1 to {_MAX_NAME} characters.")
        seats = self.seats
        if not (isinstance(seats, range) and seats.step == 1 and 2 <= seats.start < seats.stop <= MAX_SEATS + 1):
            raise Misuse(f"`players` must be a number or a range within 2 to {MAX_SEATS}, such as `range(2, 5)`.")
        if type(self.version) is not int or not 1 <= self.version <= MAX_INT:
            raise Misuse("`version` must be a whole number from 1.")
        for name in self.game._declared._fields:
            if hasattr(self.game, name) or name in declared_types(self.game):
                line = f"class {self.game.__name__}(kit.Game[...], {name}=...)"
                raise Misuse(f"`{name}` belongs in the class line, as in `{line}`. A field needs another name.")

    def _check_methods(self) -> None:
        if missing := sorted(self.game.__abstractmethods__):
            raise Misuse(f"The method `{missing[0]}` is missing. Define it.")
        if self.game.__init__ is not object.__init__:
            raise Misuse("Skerry never calls `__init__`. Set the fields in `start`.")
        for name in _METHODS:
            expected = list(inspect.signature(getattr(Game, name)).parameters)
            try:
                inspect.signature(getattr(self.game, name)).bind(*expected)
            except TypeError:
                raise Misuse(f"`{name}` must be a method: `def {name}({', '.join(expected)})`.") from None

    def _read_types(self) -> None:
        annotations = Annotations()
        self.actions = self._action_classes()
        for action in self.actions:
            annotations.bound_record(action)
        own = {name: kind for name, kind in declared_types(self.game).items() if name not in declared_types(Game)}
        self.fields: dict[str, Any] = {}
        """The type of each of the author's fields, `options` included."""
        self.fields_with_secrets: list[str] = []
        for name, kind in own.items():
            if name.startswith("_"):
                raise Misuse(f"The field `{name}` would be public, as all are. Rename it, and `deal` what is secret.")
            if name in _RESERVED:
                raise Misuse(f"The field `{name}` has a name that Skerry uses. Rename it.")
            secrets_before = len(annotations.secret_types)
            self.fields[name] = annotations.of_field(name, kind)
            if len(annotations.secret_types) > secrets_before:
                self.fields_with_secrets.append(name)
        self.options = _options(own.get("options", Options))
        if getattr(self.game, "options", self.options()) != self.options():
            raise Misuse("The field `options` takes no default. Give each option its own, in the record.")
        self.has_dict, self.has_float = annotations.has_dict, annotations.has_float
        self.seat: Any = Annotated[int, Meta(ge=0, le=self.seats[-1] - 1)]
        self.secret: Any = next(iter(annotations.secret_types), annotations.of_field("", int))

    def _action_classes(self) -> tuple[type[Action], ...]:
        """Return the classes in `kit.Game[...]`."""
        bases = [base for owner in self.game.__mro__ for base in vars(owner).get("__orig_bases__", ())]
        given = [get_args(base)[0] for base in bases if issubclass(get_origin(base) or object, Game)]
        kinds = getattr(given[0], "__value__", given[0]) if given else None
        classes = get_args(kinds) or (kinds,)
        if not all(isinstance(one, type) and issubclass(one, Action) and one is not Action for one in classes):
            raise Misuse("Name its kit.Action classes in the class line, as in `kit.Game[Roll | Hold]`.")
        tags = ["first_seat", "outcome"]
        for one in cast(tuple[type[Action], ...], classes):
            if (tag := str(one.__struct_config__.tag)) in tags:
                raise Misuse(f"The action `{one.__name__}` has the type `{tag}`, which is taken. Rename the class.")
            tags.append(tag)
        return classes

    def action_type(self) -> Any:
        kinds = union(subscript(FirstSeat, self.seat), subscript(state.Outcome, self.seat), *self.actions)
        return Annotated[kinds, Meta(title="Action", description="A seat's action, or an outcome of chance.")]

    def event_type(self) -> Any:
        kinds = union(
            subscript(FirstSeatChosen, self.seat),
            subscript(events.Played, self.action_type()),
            events.Drawn,
            events.Dealt,
            events.Shown,
            subscript(events.Revealed, self.secret),
            events.Announced,
            events.Logged,
            subscript(SeatResigned, self.seat),
            subscript(GameOver, subscript(tuple, self.seat, ...)),
        )
        return Annotated[kinds, Meta(title="Event", description="Something that a spectator saw happen.")]

    def state_type(self, namespace: dict[str, Any]) -> type[state.State]:
        """Make the class of the game's states, with some more methods."""
        seat, secret, seats = self.seat, self.secret, self.seats
        players, resigned = (
            subscript(tuple, subscript(state.Player, seat), ...),
            subscript(tuple, subscript(Resignation, seat), ...),
        )
        fields: list[Any] = [
            ("game", subscript(Literal, self.id)),
            ("format", Annotated[FormatVersion, Meta(ge=self.version, le=self.version), doc("The rules' version.")]),
            ("players", Annotated[players, Meta(min_length=seats[0], max_length=seats[-1])]),
            ("turn", Annotated[seat, doc("The seat to move, while one is.")]),
            ("kit", subscript(state.Bookkeeping, self.action_type(), secret, seat)),
            ("secrets", Annotated[subscript(state.Secrets, secret), FULL_STATE_ONLY], explicit(state.Secrets())),
            ("view", subscript(state.View, secret, seat) | None, None),
            ("resigned", Annotated[resigned, Meta(max_length=seats[-1] - 1), RESIGNED], ()),
            *((name, kind) if name == "options" else (name, kind, UNSET) for name, kind in self.fields.items()),
        ]
        about = f"A game of {self.name}. Its own fields are absent only while a manual game waits for its set-up."
        made = defstruct(
            "State",
            fields,
            bases=(state.State,),
            module=__name__,
            namespace={"__doc__": about, **namespace},
            kw_only=True,
        )
        return cast(type[state.State], made)


def _options(kind: Any) -> type[Record]:
    """Check the type of the field `options`. Each is a choice, so that no caller can send what was never tried."""
    if not (isinstance(kind, type) and issubclass(kind, Record)):
        raise Misuse("The field `options` must be a kit.Record. Rename it if it is not the game's options.")
    for name, parameter in inspect.signature(kind).parameters.items():
        declared = declared_types(kind)[name]
        choices = (False, True) if declared is bool else get_args(declared) if get_origin(declared) is Literal else ()
        if parameter.default not in choices:
            raise Misuse(f"The option `{name}` needs choices and a default, as in `Literal[50, 100] = 100`, or a bool.")
        listed, default = ", ".join(f"`{json.dumps(one)}`" for one in choices), json.dumps(parameter.default)
        kind.__annotations__[name] = Annotated[declared, doc(f"One of {listed}. By default `{default}`.")]
    return kind


def subscript(generic: Any, *arguments: Any) -> Any:
    """Subscript a generic type with types that are known only at run time."""
    return generic[arguments]


def union(*members: Any) -> Any:
    return reduce(or_, members)
