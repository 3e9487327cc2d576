"""Immutable values. Each has the fields of its JSON, under the same names."""

import re
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, Self, TypeVar, dataclass_transform

import msgspec
from msgspec.structs import replace

__all__ = ["IndexedList", "Tagged", "Value", "explicit", "replace", "swap"]

T = TypeVar("T")


@dataclass_transform(frozen_default=True)  # tells type checkers that subclasses are frozen too
class Value(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A frozen record. A field at its default is left out of the JSON, unless that default is `written`.

    The first paragraph of a subclass's docstring describes it in OpenAPI.
    """

    schema_name: ClassVar[str | None] = None  # in OpenAPI, if not the name of the class
    together: ClassVar[tuple[str, ...]] = ()  # fields that are given all or none

    def for_json(self) -> Self:
        """The value as it is written. Only a state, and what holds one, differs from itself."""
        return self


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


class Tagged(Value, tag_field="type", tag=_snake_case):
    """An action or an event. The class `EndTurn` has the type `end_turn`."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class IndexedList(Generic[T]):
    """A list of values that keeps an index beside them. Its JSON is the list alone, of the type `items_type`."""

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
    """A default that stands in for a missing field, but is never left out of the JSON."""
    return msgspec.field(default_factory=lambda: default)


def swap(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """`items`, with `item` at `index`."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)
