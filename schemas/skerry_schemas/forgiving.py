"""The one place that repairs what other languages and databases do to JSON on its way here.

A repair follows the schema, so it goes no deeper or further than the schema allows. What it cannot repair it leaves
for the check to refuse.
"""

from collections.abc import Callable
from typing import Any

from skerry_schemas.fields import Amount, Block, Field, ListOf, Seed, Union, Whole

Repair = Callable[[Any], Any]


def repair_for(field: Field) -> Repair:
    match field:
        case Whole() | Amount():
            return _whole
        case Seed():
            return _seed
        case ListOf():
            return _list(repair_for(field.item), field.most or 0)
        case Block():
            return _block(field)
        case Union():
            return _union({tag: _block(variant) for tag, variant in field.variants.items()})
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


def _block(block: Block) -> Repair:
    repairs = {name: repair_for(field) for name, field in block.fields.items()}
    not_required = {name for name, field in block.fields.items() if not field.required}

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
