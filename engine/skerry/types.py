"""How a type declares its bounds and description, and the types that every game uses.

Each is declared once, with `Annotated`. The check of input, the marshmallow schemas and OpenAPI are all made from that.
"""

from collections.abc import Callable, Iterable
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import Meta
from typing_extensions import TypeVar

MAX_INT = 2**31 - 1
MAX_SEED = 200
MAX_SEATS = 8  # the bound of a list by seat that all games share. Its exact length is checked against the state.

OPEN_ENDED = Meta(extra={"open_ended": True})
"""Marks a Literal that later releases may extend, so that clients take it as a plain string."""

_KEYS = ("ge", "le", "min_length", "max_length", "pattern", "title", "description")


def doc(description: str) -> Meta:
    """A description. Of several, the last one holds."""
    return Meta(description=description)


def known_values(words: Iterable[str]) -> str:
    """The sentence that ends the description of an open-ended set of words."""
    return f"So far {', '.join(f'`{word}`' for word in words)}; more may come."


def unwrap(annotation: Any) -> tuple[Any, dict[str, Any]]:
    """A type without its `Annotated` and `| None`, and all that its Metas say.

    `msgspec.inspect` would sort a Literal's values, whose order the clients' enums depend on.
    """
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        bare, facts = unwrap(arguments[0])
        for meta in arguments[1:]:
            facts |= {key: getattr(meta, key) for key in _KEYS if getattr(meta, key) is not None} | (meta.extra or {})
        return bare, facts
    if origin in (Union, UnionType):
        members = [member for member in arguments if member is not NoneType and get_origin(member) is not Callable]
        if len(members) == 1:
            return unwrap(members[0])
    return annotation, {}


def description_of(kind: type) -> str:
    """The first paragraph of a class's docstring."""
    return " ".join((kind.__doc__ or "").split("\n\n")[0].split())


Count = Annotated[int, Meta(ge=0, le=MAX_INT)]
Seed = Annotated[str, Meta(min_length=1, max_length=MAX_SEED, extra={"may_be_a_number": True})]
Chance = Literal["seeded", "manual"]

# Shared types take these as parameters, since their bounds differ from game to game.
SeatT = TypeVar("SeatT", bound=int, default=int)
SeatsT = TypeVar("SeatsT", bound=tuple[int, ...], default=tuple[int, ...])
PlayersT = TypeVar("PlayersT", bound=int, default=int)
