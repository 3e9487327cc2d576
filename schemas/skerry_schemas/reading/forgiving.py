"""Repairing the harmless changes that other languages and databases make to JSON, such as 3.0 for 3."""

from typing import Any

from marshmallow import Schema, fields

from skerry_schemas.fields import List, TaggedUnion


def repaired(field: fields.Field[Any] | None, value: Any) -> Any:
    """Return a repaired copy of the value. What cannot be repaired is left for validation to refuse.

    It follows the field's schema, so a caller cannot make it go deeper or further than the schema allows.
    """
    if isinstance(field, fields.Integer):
        return _float_to_int(value)
    if isinstance(field, fields.String) and field.metadata.get("may_be_a_number"):
        return str(number) if type(number := _float_to_int(value)) is int else value
    if isinstance(field, List):
        if type(value) is list and len(value) <= field.max_length:
            return [repaired(field.inner, item) for item in value]
        return [] if value == {} else value  # Lua and PHP write an empty list and an empty object alike
    if isinstance(field, fields.Nested):
        return _repaired_object(field.schema, value) if type(value) is dict else {} if value == [] else value
    if isinstance(field, fields.Dict):
        if type(value) is dict:
            return {key: repaired(field.value_field, item) for key, item in value.items()}
        return {} if value == [] else value
    if isinstance(field, TaggedUnion) and type(value) is dict:
        return _repaired_object(field.schema_of(value), value)
    return value


def _float_to_int(value: Any) -> Any:
    """Turn 3.0 into 3. A float of 2**53 or more may have lost digits, so it stays a float."""
    return int(value) if type(value) is float and value.is_integer() and abs(value) < 2**53 else value


def _repaired_object(schema: Schema, data: dict[str, Any]) -> dict[str, Any]:
    """Repair each member, and drop the optional fields that are null, unless null is one of their values."""
    known = schema.fields
    return {
        key: repaired(known.get(key), value)
        for key, value in data.items()
        if value is not None or key not in known or known[key].required or known[key].allow_none
    }
