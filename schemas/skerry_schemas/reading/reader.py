"""JSON data as the value that a schema loads."""

from contextlib import suppress
from functools import cache
from typing import Any

import msgspec
from marshmallow import ValidationError, fields

from skerry.errors import InvalidInput
from skerry.reading import check_format, read_listed
from skerry_schemas.derived import ValueSchema
from skerry_schemas.reading.explaining import faults_in
from skerry_schemas.reading.forgiving import Repair, repair_for
from skerry_schemas.reading.parsing import check_depth

_REFUSED = (msgspec.ValidationError, UnicodeEncodeError)  # the second, for half a surrogate pair in a key


def read(schema: type[ValueSchema], data: Any) -> Any:
    """What the schema loads from the data, once that is repaired. Raises InvalidInput.

    msgspec checks the same types many times faster, so marshmallow runs only to explain what msgspec refuses.
    """
    with suppress(*_REFUSED):
        return msgspec.convert(data, schema.value_type, dec_hook=read_listed)
    field, repair = _prepared(schema)
    data = repair(data)
    with suppress(*_REFUSED):
        return msgspec.convert(data, schema.value_type, dec_hook=read_listed)
    check_depth(data)
    if schema.rules and "state" in field.schema.fields and isinstance(data, dict):
        check_format(schema.rules.id, schema.rules.format, data.get("state"))
    return load(field, data)


def load(field: fields.Field[Any], data: Any) -> Any:
    """What marshmallow loads from the data. Raises InvalidInput, with its errors in words."""
    try:
        return field.deserialize(data)
    except ValidationError as error:
        raise InvalidInput(faults_in(field, data, error.messages)) from None


@cache
def _prepared(schema: type[ValueSchema]) -> tuple[fields.Nested, Repair]:
    field = fields.Nested(schema)
    return field, repair_for(field)
