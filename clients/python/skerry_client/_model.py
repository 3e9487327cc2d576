"""What the generated models build on."""

from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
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
        """The JSON as Skerry wrote it, to store or to forward."""
        return self.model_dump(mode="json", exclude_none=True)


class UnknownEvent(Model):
    """An event of a type that is newer than this client."""

    type: Literal["unknown"] = "unknown"
    data: dict[str, Any]
    """The event as it came, with its real `type`."""

    @model_serializer
    def _as_it_came(self) -> dict[str, Any]:
        return self.data


def _or_unknown(event: Any, read: ValidatorFunctionWrapHandler) -> Any:
    try:
        return read(event)
    except ValidationError as error:
        if error.errors()[0]["type"] != "union_tag_invalid":
            raise
        return UnknownEvent(data=event)


OR_UNKNOWN = WrapValidator(_or_unknown)
