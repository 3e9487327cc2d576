"""Loading parsed JSON as the value that a schema describes."""

from functools import cache
from itertools import islice
from typing import Any

import msgspec
from marshmallow import Schema, fields, validate

from skerry.errors import MAX_FAULTS, InvalidInput
from skerry.reading import check_format, read_indexed_list
from skerry.referee.moves import check_state
from skerry_schemas.derived import ValueSchema
from skerry_schemas.fields import List
from skerry_schemas.reading.explaining import faults_in
from skerry_schemas.reading.forgiving import repaired
from skerry_schemas.reading.parsing import check_depth
from skerry_schemas.requests import Record

_field_of = cache(fields.Nested)


def read(schema: type[ValueSchema], data: Any) -> Any:
    """Load a request, and check its `state` for defects, so that no route has to. Raises InvalidInput."""
    request = _convert(schema, data) or _repair_or_explain(schema, data)
    if isinstance(request, Record):
        request.check_start()
    if schema.rules and getattr(request, "state", None):
        check_state(schema.rules, request.state)
    return request


def _convert(schema: ValueSchema | type[ValueSchema], data: Any) -> Any:
    """Load the data with msgspec, which is many times faster than marshmallow. Return None if it is refused."""
    try:
        return msgspec.convert(data, schema.value_class, dec_hook=read_indexed_list)
    except (msgspec.ValidationError, UnicodeEncodeError):  # the second, for half a surrogate pair in a key
        return None


def _repair_or_explain(schema: type[ValueSchema], data: Any) -> Any:
    """Repair data that msgspec refused, and load it again. If that fails too, let marshmallow find all its errors."""
    field = _field_of(schema)
    data = repaired(field, data)
    if value := _convert(schema, data):
        return value
    check_depth(data)
    if schema.rules and "state" in field.schema.fields and isinstance(data, dict):
        check_format(schema.rules.id, schema.rules.format, data.get("state"))
    if errors := _errors(field.schema, data):
        raise InvalidInput(faults_in(field, data, errors))
    return field.deserialize(data)


def _errors(schema: Schema, data: Any) -> dict[str, Any]:
    """Return marshmallow's errors. To save time on a list like `moves`, it sees only the items that msgspec refuses."""
    if not isinstance(data, dict):
        return schema.validate(data)
    lists = {name: item for name, field in schema.fields.items() if (item := _item_schema(field, data.get(name)))}
    errors: dict[str, Any] = schema.validate(data | {name: [] for name in lists})
    for name, item in lists.items():
        refused = ((index, value) for index, value in enumerate(data[name]) if not _convert(item, value))
        explained = ((index, found) for index, value in refused if (found := item.validate(value)))
        errors[name] = dict(islice(explained, MAX_FAULTS))
    return {name: found for name, found in errors.items() if found}


def _item_schema(field: fields.Field[Any], value: Any) -> Any:
    """Return the items' schema if the field is a list of objects that may be empty, and the value is not too long."""
    match field:
        case List(inner=fields.Nested() as item, validators=[validate.Length(min=None)]):
            return item.schema if isinstance(value, list) and len(value) <= field.max_length else None
    return None
