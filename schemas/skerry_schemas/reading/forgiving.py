"""The one place that repairs what other languages and databases do to JSON on its way here.

A repair follows the schema, so it goes no deeper or further than the schema allows. What it cannot repair it leaves
for the check to refuse.
"""

from collections.abc import Callable
from typing import Any

from marshmallow import Schema, fields, validate

from skerry_schemas.fields import List, TaggedUnion

Repair = Callable[[Any], Any]


def repair_for(field: fields.Field[Any]) -> Repair:
    match field:
        case fields.Integer():
            return _whole
        case fields.String() if field.metadata.get("may_be_a_number"):
            return _seed
        case List(validators=[validate.Length(max=int(most))]):
            return _list(repair_for(field.inner), most)
        case fields.Nested():
            return _object(field.schema)
        case TaggedUnion():
            return _union({tag: _object(variant) for tag, variant in field.variants.items()})
        case _:
            return _as_it_is


def _as_it_is(value: Any) -> Any:
    return value


def _whole(value: Any) -> Any:
    """Godot writes 3 as 3.0. From 2**53 on, a float has lost digits."""
    return int(value) if type(value) is float and value.is_integer() and abs(value) < 2**53 else value


def _seed(value: Any) -> Any:
    value = _whole(value)
    return str(value) if type(value) is int else value


def _list(item: Repair, most: int) -> Repair:
    def repair(value: Any) -> Any:
        if type(value) is list and len(value) <= most:
            return list(map(item, value))
        return [] if value == {} else value  # Lua and PHP cannot tell the two empties apart

    return repair


def _object(schema: Schema) -> Repair:
    repairs = {name: repair_for(field) for name, field in schema.fields.items()}
    not_required = {name for name, field in schema.fields.items() if not field.required}

    def repair(value: Any) -> Any:
        if type(value) is not dict:
            return {} if value == [] else value
        return {
            key: repairs.get(key, _as_it_is)(member)
            for key, member in value.items()
            if member is not None or key not in not_required
        }

    return repair


def _union(variants: dict[str, Repair]) -> Repair:
    def repair(value: Any) -> Any:
        tag = value.get("type") if type(value) is dict else None
        return variants[tag](value) if type(tag) is str and tag in variants else value

    return repair
