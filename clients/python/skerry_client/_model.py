"""The base classes of the generated models."""

from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from typing import Any, Literal, Self, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    GetCoreSchemaHandler,
    TypeAdapter,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_serializer,
)


class Model(BaseModel):
    """A JSON object. A field that is left out is None, and one that is newer than this client is kept."""

    model_config = ConfigDict(extra="allow")

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        return cls.model_validate(data)

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON as Skerry wrote it, to store or to forward."""
        known = {name: value for name, value in self.__dict__.items() if value is not None}
        return {name: _as_json(value) for name, value in (known | (self.model_extra or {})).items()}


def _as_json(value: Any) -> Any:
    """Return a copy as plain JSON. pydantic's `exclude_none` would drop the nulls in a game's own fields too."""
    if isinstance(value, Model):
        return value.to_dict()
    if isinstance(value, dict):
        return {key: _as_json(item) for key, item in value.items()}
    return [_as_json(item) for item in value] if isinstance(value, list | tuple) else value


class UnknownEvent(Model):
    """An event of a type that is newer than this client."""

    type: Literal["unknown"] = "unknown"
    data: dict[str, Any]
    """The event as it came, with its real `type`."""

    @property
    def text(self) -> str | None:
        """As in any event, its line in a log."""
        return self.data.get("text")

    @property
    def heading(self) -> bool | None:
        """As in any event, whether its line heads those that follow."""
        return self.data.get("heading")

    @property
    def part(self) -> str | None:
        """As in any event, the part of the picture that it changed."""
        return self.data.get("part")

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        return cls(data=dict(data))

    def to_dict(self) -> dict[str, Any]:
        return deepcopy(self.data)

    @model_serializer
    def _as_it_came(self) -> dict[str, Any]:
        return self.data


def _or_unknown(event: Any, read: ValidatorFunctionWrapHandler) -> Any:
    try:
        return read(event)
    except ValidationError as error:
        if error.errors()[0]["type"] != "union_tag_invalid":
            raise
        return UnknownEvent.from_dict(event)


OR_UNKNOWN = WrapValidator(_or_unknown)


class OneOf(type):
    """A union of actions or events at run time. It replaces the type alias, which cannot have `from_dict`.

    Type checkers see the alias, which they can narrow by `type`. To pydantic and `isinstance` this is the union too.
    """

    __value__: Any

    def from_dict(cls, data: Mapping[str, Any]) -> Any:
        """Load an action or an event as the class that its `type` names."""
        return _adapter(cls).validate_python(data)

    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, get_args(cls.__value__)[0])

    def __get_pydantic_core_schema__(cls, _: object, handler: GetCoreSchemaHandler) -> Any:
        return handler.generate_schema(cls.__value__)


@cache
def _adapter(union: OneOf) -> TypeAdapter[Any]:
    return TypeAdapter(union.__value__)
