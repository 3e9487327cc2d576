"""The marshmallow fields that the contract is written in. Each is strict, bounded, and says what it expected.

`checking` derives a fast check from these classes, and `forgiving` a repair. A new class needs a case in both.
"""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from itertools import islice
from typing import Any, ClassVar, TypeVar, cast

from marshmallow import EXCLUDE, Schema, ValidationError, fields, missing

from skerry.chance import MAX_SEED
from skerry.errors import MAX_FAULTS, Fault, InvalidInput
from skerry.state import FORMAT
from skerry_schemas.parsing import Flaw, quoted

MAX_WHOLE = 2**31 - 1

F = TypeVar("F", bound="Field")


class Shape(Schema):
    """A JSON object. Its class name and docstring are its name and description in OpenAPI."""

    together: ClassVar[tuple[str, ...]] = ()  # fields that are given all or none
    leading: ClassVar[tuple[str, ...]] = ()  # fields whose fault makes all others beside the point

    class Meta:
        register = False
        unknown = EXCLUDE  # Block reports them, and stops after MAX_FAULTS


class Field(fields.Field[Any]):
    """A required field, unless `optional` or `implied` says otherwise."""

    expected = ""
    implied = False

    def __init__(self, about: str = "", **openapi: object) -> None:
        described = {"description": about, **openapi} if about else openapi
        super().__init__(required=True, metadata=described)

    def deserialize(self, value: Any, attr: str | None = None, data: Any = None, **kwargs: Any) -> Any:
        if value is missing:
            if self.required:
                raise ValidationError(f"This is missing. Expected {self.expected}.")
            return missing
        if isinstance(value, Flaw):
            raise ValidationError(value.detail)
        return self.load(value)

    def load(self, value: object) -> object:
        if not self.accepts(value):
            raise self.unexpected(value)
        return value

    def accepts(self, value: object) -> bool:
        raise NotImplementedError

    def unexpected(self, value: object, hint: str = "") -> ValidationError:
        return ValidationError(f"Expected {self.expected}, not {quoted(value)}.{hint}")


def optional(field: F) -> F:
    """A field that may be left out, in a request and in an answer."""
    field.required = False
    return field


def implied(field: F) -> F:
    """A field that every answer has. Left out of a request, it is empty or at its default."""
    field.required, field.implied = False, True
    return field


def did_you_mean(word: object, known: Collection[str], likeness: float = 0.6) -> str:
    if not isinstance(word, str):
        return ""
    lowered = {name.lower(): name for name in known}
    nearest = get_close_matches(word[:40].strip().lower(), lowered, n=1, cutoff=likeness)
    return f" Did you mean `{lowered[nearest[0]]}`?" if nearest else ""


class Whole(Field):
    def __init__(self, about: str = "", low: int = 0, high: int = MAX_WHOLE) -> None:
        super().__init__(about, type="integer", format="int32", minimum=low, maximum=high)
        self.low, self.high = low, high
        self.expected = f"a whole number from {low} to {high}"

    def accepts(self, value: object) -> bool:
        return type(value) is int and self.low <= value <= self.high


class Amount(Field):
    """One of a few whole numbers."""

    def __init__(self, values: Collection[int], about: str = "") -> None:
        super().__init__(about, type="integer", format="int32", enum=list(values))
        self.values = tuple(values)
        self.expected = " or ".join(map(str, values))

    def accepts(self, value: object) -> bool:
        return type(value) is int and value in self.values


class Format(Whole):
    def __init__(self) -> None:
        super().__init__("The version of the state's format.", FORMAT, FORMAT)
        del cast(dict[str, object], self.metadata)["maximum"]  # a client must pass later formats through

    def load(self, value: object) -> object:
        if type(value) is int and not self.accepts(value):
            detail = f"This release of Skerry reads format {FORMAT}, not {quoted(value)}."
            raise InvalidInput([Fault("/state/format", detail)], "unknown_format")
        return super().load(value)


class Flag(Field):
    expected = "true or false"

    def __init__(self, about: str = "") -> None:
        super().__init__(about, type="boolean")

    def accepts(self, value: object) -> bool:
        return type(value) is bool


class Text(Field):
    def __init__(self, about: str, longest: int, shortest: int = 1, pattern: str | None = None) -> None:
        matching = {"pattern": pattern} if pattern else {}
        super().__init__(about, type="string", minLength=shortest, maxLength=longest, **matching)
        self.shortest, self.longest, self.pattern = shortest, longest, pattern
        self.expected = f"a string that matches {pattern}" if pattern else f"a string of 1 to {longest} characters"

    def accepts(self, value: object) -> bool:
        fits = isinstance(value, str) and self.shortest <= len(value) <= self.longest
        return fits and (not self.pattern or bool(re.search(self.pattern, str(value))))


class Seed(Text):
    def __init__(self, about: str) -> None:
        super().__init__(about, longest=MAX_SEED)


class Name(Field):
    """One of a closed set of words."""

    def __init__(self, values: Collection[str], about: str = "") -> None:
        super().__init__(about, type="string", enum=list(values))
        self.values = tuple(values)
        self.expected = ("one of " if len(values) > 1 else "") + ", ".join(f"`{value}`" for value in values)

    def load(self, value: object) -> object:
        if value not in self.values:
            raise self.unexpected(value, did_you_mean(value, self.values))
        return value


class Said(Field):
    """A value that only answers hold, so it needs no bounds. A set of words that may grow is a plain string."""

    def __init__(self, about: str, kind: str = "string", so_far: Collection[str] = ()) -> None:
        listed = ", ".join(f"`{word}`" for word in so_far)
        about = f"{about} So far {listed}; more may come." if so_far else about
        super().__init__(about, type=kind, **{"integer": {"format": "int32"}}.get(kind, {}))


class ListOf(Field):
    """A list, whose length is checked before its items. One that only answers hold has no `most`."""

    def __init__(self, item: Field, about: str = "", most: int | None = None, least: int = 0) -> None:
        bounds = ({"minItems": least} if least else {}) | ({"maxItems": most} if most else {})
        super().__init__(about, type="array", **bounds)
        self.item, self.least, self.most = item, least, most
        span = f"{least} to {most}" if least else f"at most {most}"
        self.expected = f"a list of {most if least == most else span} items"

    def load(self, value: object) -> object:
        if not isinstance(value, list) or not self.least <= len(value) <= (self.most or 0):
            raise self.unexpected(value)
        errors, count = {}, 0
        for index, item in enumerate(value):
            try:
                self.item.deserialize(item)
            except ValidationError as error:
                errors[index] = error.messages
                count += len(faults_of(error.messages))
                if count >= MAX_FAULTS:
                    break
        if errors:
            raise ValidationError(errors)
        return value


class Block(Field):
    """An object of a Shape."""

    expected = "an object"

    def __init__(self, shape: type[Shape]) -> None:
        super().__init__()
        self.schema = shape()
        self.fields = cast(dict[str, Field], self.schema.fields)

    def load(self, value: object) -> object:
        if not isinstance(value, dict):
            raise self.unexpected(value)
        for name in self.schema.leading:
            try:
                self.fields[name].deserialize(value.get(name, missing))
            except ValidationError as error:
                wrapped = f"This holds a `{self.name}` of its own, as a Turn does. Send just that."
                raise ValidationError([wrapped] if self.name in value else {name: error.messages}) from None
        errors: dict[str, object] = {
            key: [f"There is no field {quoted(key)} here.{self._hint(key, value)}"]
            for key in islice((key for key in value if key not in self.fields), MAX_FAULTS)
        }
        errors |= self.schema.validate(value)
        if lacking := self.lacking([name for name in self.schema.together if name in value]):
            errors.setdefault(lacking, [f"Send {' and '.join(self.schema.together)} together, or neither."])
        if errors:
            raise ValidationError(errors)
        return value

    def _hint(self, key: str, given: Collection[str]) -> str:
        """For an unknown key: the member that it belongs in, the field that it resembles, or the few that there are."""
        for name, field in self.fields.items():
            if (isinstance(field, Block) and key in field.fields) or (isinstance(field, Union) and key == "type"):
                return f" It goes in `{name}`."
        known = f" The fields are {', '.join(f'`{name}`' for name in self.fields)}." if len(self.fields) <= 6 else ""
        absent = [name for name in self.fields if name not in given]
        return did_you_mean(key, self.fields, likeness=0.8) or did_you_mean(key, absent) or known

    def lacking(self, given: Collection[str]) -> str | None:
        """Of the fields that go together, one that the given ones still need."""
        return next((name for name in self.schema.together if name not in given), None) if given else None


class Variant:
    """One member of a Union."""

    def __init__(self, tag: str, about: str, /, *, together: tuple[str, ...] = (), **members: Field) -> None:
        self.tag, self.about, self.together, self.members = tag, about, together, members


class Union(Field):
    """An object whose `type` says which variant it is. The variant `take` of IslandsAction is IslandsTakeAction."""

    expected = "an object with a `type`"

    def __init__(self, prefix: str, kind: str, about: str, *variants: Variant) -> None:
        super().__init__()
        self.title, self.about = prefix + kind, about
        self.tag = Name([variant.tag for variant in variants])
        self.variants: dict[str, Block] = {}
        for variant in variants:
            name = prefix + variant.tag.title().replace("_", "") + kind
            made = shape(name, variant.about, type=Name([variant.tag]), **variant.members)
            made.together = variant.together
            self.variants[variant.tag] = Block(made)

    def load(self, value: object) -> object:
        if not isinstance(value, dict):
            raise self.unexpected(value)
        try:
            tag = self.tag.deserialize(value.get("type", missing))
        except ValidationError as error:
            raise ValidationError({"type": error.messages}) from None
        return self.variants[tag].load(value)


def shape(name: str, about: str, /, **members: Field) -> type[Shape]:
    """A Shape whose name or fields depend on the game."""
    return type(name, (Shape,), {"__doc__": about, **members})


def faults_of(messages: Any, pointer: str = "") -> list[Fault]:
    """marshmallow's nested messages as a flat list."""
    if not isinstance(messages, Mapping):
        return [Fault(pointer, detail) for detail in messages]
    return [fault for key, inner in messages.items() for fault in faults_of(inner, f"{pointer}/{_token(key)}")]


def _token(key: object) -> str:
    """A key as RFC 6901 writes it. An absurd one is cut, so that the answer stays short."""
    return str(key)[:100].encode(errors="replace").decode().replace("~", "~0").replace("/", "~1")
