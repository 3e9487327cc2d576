"""Custom marshmallow fields."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate

from skerry.errors import MAX_FAULTS
from skerry.values import IndexedList


class Boolean(fields.Boolean):
    """A strict boolean, which refuses 1 and "yes"."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise self.make_error("invalid")
        return value


class Float(fields.Float):
    """A strict number, which refuses "1.5"."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> float:
        if isinstance(value, str):
            raise self.make_error("invalid")
        return super()._deserialize(value, *args, **kwargs)


class Dict(fields.Dict):
    """An object with any keys. It checks its size before its members, so that a megabyte is quickly refused."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(value, dict):
            self._validate(value)
        return super()._deserialize(value, *args, **kwargs)  # type: ignore[no-untyped-call]


class List(fields.List[Any]):
    """A list that checks its length before its items and stops at MAX_FAULTS, so that a megabyte is quickly refused."""

    def __init__(self, inner: fields.Field[Any], into: Callable[[Iterable[Any]], Any] = tuple, **kwargs: Any) -> None:
        super().__init__(inner, **kwargs)
        self.into = into
        self.max_length = next((one.max or 0 for one in self.validators if isinstance(one, validate.Length)), 0)

    def _serialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        return super()._serialize(value.items if isinstance(value, IndexedList) else value, *args, **kwargs)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(value, list):
            raise self.make_error("invalid")
        super()._validate(value)
        items, errors, faults = [], {}, 0
        for index, item in enumerate(value):
            try:
                items.append(self.inner.deserialize(item))
            except ValidationError as error:
                errors[index] = error.messages
                if (faults := faults + _count_errors(error.messages)) >= MAX_FAULTS:
                    break
        if errors:
            raise ValidationError(errors)
        return self.into(items)

    def _validate(self, value: Any) -> None:
        """Do nothing, as `_deserialize` has already run the validators."""


def _count_errors(messages: object) -> int:
    return sum(map(_count_errors, messages.values())) if isinstance(messages, dict) else 1


class TaggedUnion(fields.Field[Any]):
    """An object whose `type` says which of several schemas it has."""

    def __init__(self, title: str, description: str, variants: Mapping[str, Schema], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.title, self.description, self.variants = title, description, variants
        tag = fields.String(required=True, validate=validate.OneOf(list(variants)))
        self._untagged = Schema.from_dict({"type": tag})(unknown=EXCLUDE)

    def schema_of(self, data: object) -> Schema:
        """Return the schema for the data's `type`. For a missing or unknown type, return one that reports that."""
        tag = data.get("type") if isinstance(data, dict) else None
        return self.variants.get(tag, self._untagged) if isinstance(tag, str) else self._untagged

    def _serialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        return self.variants[value.type].dump(value)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        return self.schema_of(value).load(value)
