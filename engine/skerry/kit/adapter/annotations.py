"""Turning an author's annotations into the types of their JSON, with the bounds that any request needs."""

from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Final, Literal, Union, get_args, get_origin, get_type_hints

from msgspec import Meta

from skerry.kit.errors import Misuse
from skerry.kit.limits import MAX_ITEMS
from skerry.kit.values import Action, Record, Secret
from skerry.types import MAX_INT, NULLABLE
from skerry.values import Value

_LENGTH = Meta(max_length=MAX_ITEMS)
_SCALARS: dict[Any, Any] = {
    bool: bool,
    int: Annotated[int, Meta(ge=-MAX_INT, le=MAX_INT)],
    float: Annotated[float, Meta(ge=-1e300, le=1e300)],
    str: Annotated[str, Meta(min_length=0, max_length=MAX_ITEMS)],
}
_ALLOWED = "Use int, float, bool, str, a Literal, a list, a tuple, a dict, a kit.Record or a kit.Secret."


class Annotations:
    """Reads the annotations of one game, and notes what it finds in them."""

    def __init__(self) -> None:
        self.secret_types: list[Any] = []
        self.has_dict = self.has_float = False
        self._open: list[type] = []  # the records that are being read

    def of_field(self, name: str, kind: Any, frozen: bool = False) -> Any:
        """Return a field's type with its bounds. Raise Misuse, with the field's name, if JSON cannot hold it."""
        try:
            return self._bounded(kind, frozen)
        except _Unfit as reason:
            raise Misuse(f"The field `{name}` {reason}") from None

    def bound_record(self, record: type[Value]) -> None:
        """Give the fields of a Record or an Action their bounds, in place, as msgspec reads them from its class."""
        if record in self._open:
            raise Misuse(f"`{record.__name__}` holds itself. Keep such records in a list, and refer to them by index.")
        if hasattr(record, "__post_init__"):
            raise Misuse(f"`{record.__name__}` has a `__post_init__`. Remove it, and check values in `defects`.")
        self._open.append(record)
        hints = {name: kind for name, kind in declared_types(record).items() if name in record.__struct_fields__}
        if taken := [name for name in hints if name.startswith("_") or hasattr(Record, name)]:
            raise Misuse(f"The field `{record.__name__}.{taken[0]}` has a name that Skerry uses. Rename it.")
        record.__annotations__ = {
            name: self.of_field(f"{record.__name__}.{name}", kind, frozen=True) for name, kind in hints.items()
        }
        self._open.pop()

    def _bounded(self, kind: Any, frozen: bool) -> Any:
        origin, arguments = get_origin(kind), get_args(kind)
        if named := getattr(kind, "__supertype__", None) or getattr(kind, "__value__", None):  # NewType, or `type X =`
            return self._bounded(named, frozen)
        if kind in _SCALARS:
            self.has_float |= kind is float
            return _SCALARS[kind]
        if origin is Literal:
            if {type(value) for value in arguments} not in ({str}, {int}):
                raise _Unfit("has a Literal that mixes types. Give it only strings, or only whole numbers.")
            return kind
        if origin in (Union, UnionType):
            if len(arguments) != 2 or NoneType not in arguments:
                raise _Unfit("is one of several types. Give it one, with `| None` if you like.")
            [other] = [argument for argument in arguments if argument is not NoneType]
            return Annotated[self._bounded(other, frozen) | None, NULLABLE]
        if origin is Secret:
            self._note_secret(arguments[0])
            return Secret
        if isinstance(kind, type) and issubclass(kind, Record | Action):
            self.bound_record(kind)
            return kind
        if origin in (list, dict) and frozen:
            raise _Unfit(f"is a {origin.__name__} in a value that is frozen. Use a tuple, such as `tuple[int, ...]`.")
        if origin in (list, dict, tuple) and arguments:
            return self._container(origin, arguments, frozen)
        if kind in (list, dict, tuple, Secret):
            raise _Unfit(f"does not say what it holds. Write a type such as `{_EXAMPLES[kind]}`.")
        raise _Unfit(f"has the type `{getattr(kind, '__name__', kind)}`, which JSON cannot hold. {_ALLOWED}")

    def _container(self, origin: Any, arguments: tuple[Any, ...], frozen: bool) -> Any:
        if origin is dict:
            key, self.has_dict = arguments[0], True
            if key is not str and not (get_origin(key) is Literal and isinstance(get_args(key)[0], str)):
                raise _Unfit("has keys that are not strings, which JSON cannot hold. Use `dict[str, ...]`, or a list.")
            return Annotated[origin[self._bounded(key, frozen), self._bounded(arguments[-1], frozen)], _LENGTH]
        item = self._bounded(arguments[0], frozen)
        if origin is list:
            return Annotated[origin[item], _LENGTH]
        if arguments[-1] is ...:
            return Annotated[origin[item, ...], _LENGTH]
        if len(set(arguments)) > 1:
            raise _Unfit("is a tuple of several types. Use a kit.Record.")
        return origin[(item,) * len(arguments)]

    def _note_secret(self, kind: Any) -> None:
        before = len(self.secret_types)
        bounded = self._bounded(kind, frozen=True)
        if len(self.secret_types) > before or NoneType in get_args(kind) or get_origin(kind) is Secret:
            raise _Unfit("is a secret that may be None or holds a secret. Give it a plain value.")
        if self.secret_types and bounded not in self.secret_types:
            raise _Unfit("is a second type of secret. Give all of a game's secrets one type, such as a Record or str.")
        self.secret_types.append(bounded)


_EXAMPLES: dict[Any, str] = {list: "list[int]", dict: "dict[str, int]", tuple: "tuple[int, ...]", Secret: "Secret[int]"}


class _Unfit(Exception):
    """Why a type cannot be served, as the rest of a sentence that begins with the field's name."""


@cache
def declared_types(owner: type) -> dict[str, Any]:
    """Return the annotations of a class and its bases, but for constants, as they were before they got bounds."""
    try:
        hints = get_type_hints(owner)
    except (NameError, TypeError, SyntaxError) as error:
        raise Misuse(
            f"An annotation of `{owner.__name__}` cannot be read: {error}. Define each type in the module."
        ) from None
    return {name: kind for name, kind in hints.items() if (get_origin(kind) or kind) not in (ClassVar, Final)}
