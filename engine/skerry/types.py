"""Helpers for annotating a type with bounds and a description, and the types that every game uses.

A type is declared once, with `Annotated`. Input validation, the marshmallow schemas and OpenAPI are derived from that.
"""

from collections.abc import Callable, Iterable
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import Meta
from typing_extensions import TypeVar

MAX_INT = 2**31 - 1
MAX_SEED = 200
MAX_SEATS = 8  # bounds the lists by seat in requests. Their exact length is checked against the state.

OPEN_ENDED = Meta(extra={"open_ended": True})
"""Marks a Literal that later releases may extend, so that clients take it as a plain string."""

NULLABLE = Meta(extra={"nullable": True})
"""Marks a type whose None is written as null. Any other None is a default, and is left out."""

_META_FIELDS = ("ge", "le", "min_length", "max_length", "pattern", "title", "description")


def doc(description: str) -> Meta:
    """Describe a field or type in OpenAPI. If it has several descriptions, the last one counts."""
    return Meta(description=description)


def known_values(words: Iterable[str]) -> str:
    """Return a sentence that lists the values so far of a field that may gain more."""
    return f"So far {', '.join(f'`{word}`' for word in words)}; more may come."


def unwrap(annotation: Any) -> tuple[Any, dict[str, Any]]:
    """Strip `Annotated` and `| None` from a type. Return the bare type, and its Metas' fields in one dict.

    `msgspec.inspect` does the same, but sorts a Literal's values, and the clients' enums depend on their order.
    """
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        bare, constraints = unwrap(arguments[0])
        for meta in arguments[1:]:
            constraints |= {key: getattr(meta, key) for key in _META_FIELDS if getattr(meta, key) is not None}
            constraints |= meta.extra or {}
        return bare, constraints
    if origin in (Union, UnionType):
        members = [member for member in arguments if member is not NoneType and get_origin(member) is not Callable]
        if len(members) == 1:
            return unwrap(members[0])
    return annotation, {}


def description_of(kind: type) -> str:
    """Return the first paragraph of a class's docstring."""
    return " ".join((kind.__doc__ or "").split("\n\n")[0].split())


Count = Annotated[int, Meta(ge=0, le=MAX_INT)]
Seed = Annotated[str, Meta(min_length=1, max_length=MAX_SEED, extra={"may_be_a_number": True})]
Chance = Literal["seeded", "manual"]

# Shared types take these as parameters, since their bounds differ from game to game.
SeatT = TypeVar("SeatT", bound=int, default=int)
SeatsT = TypeVar("SeatsT", bound=tuple[int, ...], default=tuple[int, ...])
PlayersT = TypeVar("PlayersT", bound=int, default=int)
