"""JSON data as the value that a schema loads."""

from functools import cache
from itertools import islice
from typing import Any

import msgspec
from marshmallow import Schema, fields, validate

from skerry.errors import MAX_FAULTS, InvalidInput
from skerry.reading import check_format, read_indexed_list
from skerry_schemas.derived import ValueSchema
from skerry_schemas.fields import List
from skerry_schemas.reading.explaining import faults_in
from skerry_schemas.reading.forgiving import Repair, repair_for
from skerry_schemas.reading.parsing import check_depth


def read(schema: type[ValueSchema], data: Any) -> Any:
    """What the schema loads from the data, once that is repaired. Raises InvalidInput.

    msgspec checks the same types many times faster, so marshmallow runs only to explain what msgspec refuses.
    """
    if (value := _converted(schema, data)) is not None:
        return value
    field, repair = _prepared(schema)
    data = repair(data)
    if (value := _converted(schema, data)) is not None:
        return value
    check_depth(data)
    if schema.rules and "state" in field.schema.fields and isinstance(data, dict):
        check_format(schema.rules.id, schema.rules.format, data.get("state"))
    if errors := _errors(field.schema, data):
        raise InvalidInput(faults_in(field, data, errors))
    return field.deserialize(data)


def _errors(schema: Schema, data: Any) -> dict[str, Any]:
    """marshmallow's errors. It is slow, so of a list such as `moves` it sees only the items that msgspec refuses."""
    if not isinstance(data, dict):
        return schema.validate(data)
    lists = {name: item for name, field in schema.fields.items() if (item := _item_schema(field, data.get(name)))}
    errors: dict[str, Any] = schema.validate(data | {name: [] for name in lists})
    for name, item in lists.items():
        refused = ((index, value) for index, value in enumerate(data[name]) if _converted(item, value) is None)
        explained = ((index, found) for index, value in refused if (found := item.validate(value)))
        errors[name] = dict(islice(explained, MAX_FAULTS))
    return {name: found for name, found in errors.items() if found}


def _item_schema(field: fields.Field[Any], value: Any) -> Any:
    """The schema of each item, if the value is a list of objects that is not too long and may be empty."""
    match field:
        case List(inner=fields.Nested() as item, validators=[validate.Length(min=None, max=int(most))]):
            return item.schema if isinstance(value, list) and len(value) <= most else None
    return None


def _converted(schema: ValueSchema | type[ValueSchema], data: Any) -> Any:
    """The value, or None if msgspec refuses the data."""
    try:
        return msgspec.convert(data, schema.value_type, dec_hook=read_indexed_list)
    except (msgspec.ValidationError, UnicodeEncodeError):  # the second, for half a surrogate pair in a key
        return None


@cache
def _prepared(schema: type[ValueSchema]) -> tuple[fields.Nested, Repair]:
    field = fields.Nested(schema)
    return field, repair_for(field)
