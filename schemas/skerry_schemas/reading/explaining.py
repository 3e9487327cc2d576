"""Turning marshmallow's errors into faults, each with a JSON pointer, what was expected, and perhaps a hint."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from typing import Any

from marshmallow import Schema, fields, missing, validate

from skerry.errors import Fault
from skerry_schemas.fields import List, TaggedUnion
from skerry_schemas.reading.causes import cause_in_string
from skerry_schemas.reading.parsing import BadValue, quoted

_MAX_FIELDS_LISTED = 15
_MIN_LIKENESS = 0.75  # enough for one slip in four letters, such as `saet`, and too much for `at` beside `seat`


def faults_in(field: fields.Field[Any], value: Any, errors: Any, pointer: str = "") -> Iterator[Fault]:
    """Yield a fault for each error that loading `value` gave. It is lazy, since only the first few are used."""
    if isinstance(field, List) and isinstance(errors, dict):
        for index, inner in errors.items():
            yield from faults_in(field.inner, value[index], inner, f"{pointer}/{index}")
    elif isinstance(field, fields.Dict) and isinstance(errors, dict):
        yield from _faults_in_map(field, value, errors, pointer)
    elif isinstance(field, TaggedUnion) and isinstance(value, dict):
        yield from _faults_in_object(field.schema_of(value), value, errors, pointer)
    elif isinstance(field, fields.Nested) and isinstance(value, dict):
        if field.name in value and {"game", "format"} & errors.keys():
            yield Fault(pointer, f"This holds a `{field.name}` of its own, as a Turn does. Send just that.")
        else:
            yield from _faults_in_object(field.schema, value, errors, pointer)
    elif value is missing:
        yield Fault(pointer, f"This is missing. Expected {_expected(field)}." if field.required else errors[0])
    elif isinstance(value, BadValue):
        yield Fault(pointer, value.detail)
    else:
        is_container = isinstance(field, List | TaggedUnion | fields.Nested)
        hint = cause_in_string(value) if is_container and type(value) is str else did_you_mean(value, _choices(field))
        yield Fault(pointer, f"Expected {_expected(field)}, not {quoted(value)}.{hint}")


def _faults_in_map(field: Any, value: dict[str, Any], errors: dict[str, Any], pointer: str) -> Iterator[Fault]:
    for key, inner in errors.items():
        if "value" in inner:
            yield from faults_in(field.value_field, value[key], inner["value"], f"{pointer}/{_pointer_token(key)}")
        else:
            yield Fault(pointer, f"Expected each key to be {_expected(field.key_field)}, not {quoted(key)}.")


def _faults_in_object(schema: Schema, value: dict[str, Any], errors: dict[str, Any], pointer: str) -> Iterator[Fault]:
    for key in value:
        if key in errors and key not in schema.fields:
            hint = _unknown_key_hint(schema, key, value, is_body=not pointer)
            yield Fault(f"{pointer}/{_pointer_token(key)}", f"There is no field {quoted(key)} here.{hint}")
    given_first = sorted(schema.fields.items(), key=lambda item: not (item[0] in value or item[1].required))
    for name, field in given_first:
        if name in errors:
            yield from faults_in(field, value.get(name, missing), errors[name], f"{pointer}/{name}")


def _expected(field: fields.Field[Any]) -> str:
    """Describe what a field accepts. Its last validator is its strictest."""
    if isinstance(field, fields.Dict | fields.Float):
        return "an object" if isinstance(field, fields.Dict) else "a number"
    match field.validators[-1] if field.validators else None:
        case validate.OneOf(choices=choices) if isinstance(field, fields.Integer):
            return " or ".join(map(str, choices))
        case validate.OneOf():
            words = _choices(field)
            return ("one of " if len(words) > 1 else "") + ", ".join(f"`{word}`" for word in words)
        case validate.Range(min=low, max=high):
            return f"a whole number from {low} to {high}"
        case validate.Regexp(regex=regex):
            return str(field.metadata.get("expected", f"a string that matches {regex.pattern!s}"))
        case validate.Length(min=low, max=high) if isinstance(field, List):
            count = high if low == high else f"{low} to {high}" if low else f"at most {high}"
            each = f", each {_expected(field.inner)}" if isinstance(field.inner, fields.Nested) else ""
            return f"a list of {count} items{each}"
        case validate.Length(min=low, max=high):
            return f"a string of {low} to {high} characters"
    if isinstance(field, fields.Nested):
        required = [f"`{name}`" for name, member in field.schema.fields.items() if member.required]
        return f"an object with {' and '.join(required)}" if 0 < len(required) <= 2 else "an object"
    return "an object with a `type`" if isinstance(field, TaggedUnion) else "true or false"


def _choices(field: fields.Field[Any]) -> list[str]:
    choices = [validator.choices for validator in field.validators if isinstance(validator, validate.OneOf)]
    return list(choices[0]) if choices and isinstance(field, fields.String) else []


def _unknown_key_hint(schema: Schema, key: str, given: Collection[str], is_body: bool) -> str:
    """Say where an unknown key belongs, which field it resembles, or else which fields there are."""
    known = schema.fields
    if is_body and key in ("game", "id") and "game" in given and "ply" not in given:  # with `ply`, it is a state
        return " Leave it out: only `skerry audit` takes it, and here the URL names the game."
    for name, field in known.items():
        is_its_field = isinstance(field, fields.Nested) and key in field.schema.fields
        if is_its_field or (isinstance(field, TaggedUnion) and key == "type"):
            return f" It goes in `{name}`."
    listed = f" The fields are {', '.join(f'`{name}`' for name in known)}." if len(known) <= _MAX_FIELDS_LISTED else ""
    return did_you_mean(key, [name for name in known if name not in given]) or listed


def did_you_mean(word: object, known: Collection[str]) -> str:
    """Return a sentence that suggests the known word that this one misspells or shortens, or "" if there is none."""
    if not isinstance(word, str):
        return ""
    typed, lowered = word[:40].strip().lower(), {name.lower(): name for name in known}
    lengthened = [name for name in lowered if len(typed) >= 4 and name.startswith(typed)]
    nearest = get_close_matches(typed, lowered, n=1, cutoff=_MIN_LIKENESS) or lengthened
    return f" Did you mean `{lowered[nearest[0]]}`?" if nearest else ""


def _pointer_token(key: str) -> str:
    """Escape a key for a JSON pointer (RFC 6901). A very long key is cut, so that the answer stays short."""
    return key[:100].encode(errors="replace").decode().replace("~", "~0").replace("/", "~1")
