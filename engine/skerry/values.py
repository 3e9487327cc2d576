"""Immutable values. Each has the fields of its JSON, under the same names."""

import re
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, Self, TypeVar, dataclass_transform

import msgspec
from msgspec.structs import replace

__all__ = ["IndexedList", "Tagged", "Value", "explicit", "replace", "with_item"]

T = TypeVar("T")


@dataclass_transform(frozen_default=True)  # tells type checkers that subclasses are frozen too
class Value(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A frozen record. A field at its default is left out of the JSON, unless that default is `explicit`.

    The first paragraph of a subclass's docstring describes it in OpenAPI.
    """

    schema_name: ClassVar[str | None] = None  # the name in OpenAPI, if it is not the class's
    together: ClassVar[tuple[str, ...]] = ()  # fields of which a request must give all or none

    def for_json(self) -> Self:
        """Prepare the value for serializing. A view overrides this to drop `secrets`, as does whatever holds a view."""
        return self


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


class Tagged(Value, tag_field="type", tag=_snake_case):
    """An action or an event. The class `EndTurn` has the type `end_turn`."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class IndexedList(Generic[T]):
    """Base class for an immutable list with lookup tables of its own. Its JSON is just the list, of `items_type`."""

    __slots__ = ("items",)
    items_type: ClassVar[Any]

    def __init__(self, items: Iterable[T]) -> None:
        self.items = tuple(items)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, IndexedList) and self.items == other.items

    def __hash__(self) -> int:
        return hash(self.items)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.items!r})"


def explicit(default: T) -> T:
    """Declare a default that is written to the JSON. msgspec leaves out plain defaults, but not a factory's."""
    return msgspec.field(default_factory=lambda: default)


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """Return a copy of `items` in which `item` replaces the one at `index`."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)
