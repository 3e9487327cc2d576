"""Generating marshmallow schemas from the engine's msgspec types, so that each type is declared once."""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import islice
from types import new_class
from typing import Any, ClassVar, Literal, get_args, get_origin

from marshmallow import Schema, ValidationError, fields, post_load, pre_dump, pre_load, validate, validates_schema
from msgspec import NODEFAULT, UNSET, structs

from skerry.errors import MAX_FAULTS
from skerry.kit import Action, Record
from skerry.rules import Rules
from skerry.state import BaseState
from skerry.types import description_of, known_values, unwrap
from skerry.values import IndexedList, Value
from skerry_schemas.fields import Boolean, Dict, Float, List, TaggedUnion

AnyRules = Rules[Any, Any, Any]

_SERVICES_OWN = ("service", "pages", "metrics", "sealed")  # what its own blueprints and schemas are called


class ValueSchema(Schema):
    """Loads JSON data as an engine value, and dumps one as the data that `to_json` gives."""

    value_type: ClassVar[Any]  # such as `ApplyRequest[State, Action]`
    value_class: ClassVar[Any]  # the same as a class, since msgspec would analyse a generic alias on every call
    rules: ClassVar[AnyRules | None]

    class Meta:
        register = False

    @cached_property
    def _members(self) -> dict[str, tuple[str, object]]:
        """Map each JSON key to its attribute's name and its default. A value at its default is not dumped."""
        omits = self.value_class.__struct_config__.omit_defaults
        members = structs.fields(self.value_type)
        return {field.encode_name: (field.name, field.default if omits else UNSET) for field in members}

    @pre_load
    def _limit_errors(self, data: Any, **_: Any) -> Any:
        """If a state's `game` or `format` is wrong, report only that. Report at most MAX_FAULTS unknown keys."""
        if not isinstance(data, dict):
            return data
        for name in ("game", "format") if issubclass(_class_of(self.value_type), BaseState) else ():
            try:
                self.fields[name].deserialize(data.get(name))
            except ValidationError as error:
                raise ValidationError(error.messages, name) from None
        unknown = islice((key for key in data if key not in self.fields), MAX_FAULTS)
        return {key: data[key] for key in (*unknown, *self.fields) if key in data}

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def _check_together(self, _: Any, data: Any, **__: Any) -> None:
        together = self.value_type.together
        lacking = [name for name in together if name not in data] if isinstance(data, dict) else []
        if 0 < len(lacking) < len(together):
            raise ValidationError(f"Send {' and '.join(together)} together, or neither.", lacking[0])

    @post_load
    def _to_value(self, data: dict[str, Any], **_: Any) -> Any:
        members = {name: data[key] for key, (name, _default) in self._members.items() if key in data}
        return _class_of(self.value_type)(**members)

    def get_attribute(self, obj: Any, attr: str, default: Any) -> Any:
        """Read a key and never an attribute, or an absent field called `values` would be the dict's method."""
        return obj.get(attr, default)

    @pre_dump
    def _from_value(self, value: Value, **_: Any) -> dict[str, Any]:
        value, data = value.for_json(), {"type": value.__struct_config__.tag}
        for key, (name, default) in self._members.items():
            if (member := getattr(value, name)) is not default and member is not UNSET:
                data[key] = member
        return data


def schema_for(kind: Any, rules: AnyRules | None = None) -> type[ValueSchema]:
    """Return the schema of a Value class. A generic class takes its type parameters from the game's rules."""
    return _schema(rules.bind(kind) if rules else kind, rules)


def prefix_of(rules: AnyRules) -> str:
    """Return the prefix of a game's schemas and operations in OpenAPI, such as `Islands` or `Game2048`."""
    prefix = rules.schema_prefix
    return f"Game{prefix}" if prefix[0].isdigit() or prefix.lower() in _SERVICES_OWN else prefix


def _class_of(kind: Any) -> Any:
    return get_origin(kind) or kind


def _schema(kind: Any, rules: AnyRules | None, suffix: str = "") -> type[ValueSchema]:
    """Return the game's own schema for a generic type or one from its package, and otherwise one shared by all.

    The name of an author's class gets a suffix, so that a record called `Turn` can stand beside Skerry's.
    """
    if issubclass(_class_of(kind), Action | Record):
        return _derive(kind, rules, "Action" if issubclass(kind, Action) else "Record")
    package = rules.state.__module__.rpartition(".")[0] if rules else None
    is_per_game = get_origin(kind) or kind.__module__.startswith(f"{package}.")
    return _derive(kind, rules if is_per_game else None, suffix)


@cache
def _derive(kind: Any, rules: AnyRules | None, suffix: str) -> type[ValueSchema]:
    cls, members = _class_of(kind), {}
    if tag := cls.__struct_config__.tag:
        members["type"] = field_for(Literal[tag], rules, required=True)
    for field in structs.fields(kind):
        required = field.default is NODEFAULT and field.default_factory is NODEFAULT
        members[field.encode_name] = field_for(field.type, rules, required, field.default_factory is not NODEFAULT)
    name = (prefix_of(rules) if rules else "") + (cls.schema_name or cls.__name__) + suffix
    schema: type[ValueSchema] = type(name, (ValueSchema,), {"__doc__": description_of(cls), **members})
    schema.rules, schema.value_type = rules, kind  # only now, since a field may have one of these names
    schema.value_class = kind if kind is cls else new_class(cls.__name__, (kind,))
    return schema


def field_for(
    annotation: Any, rules: AnyRules | None, required: bool = False, written: bool = False
) -> fields.Field[Any]:
    """Return the marshmallow field for a type. A `written` field is in every answer, but optional in a request."""
    kind, facts = unwrap(annotation)
    origin, arguments = get_origin(kind), get_args(kind)
    into: Any = list if origin in (list, Sequence) else tuple
    if isinstance(kind, type) and issubclass(kind, IndexedList):
        into, (kind, facts) = kind, unwrap(kind.items_type)
        origin, arguments = get_origin(kind), get_args(kind)
    metadata: dict[str, Any] = {
        key: facts[key] for key in ("description", "expected", "may_rise", "may_be_a_number") if key in facts
    }
    metadata["always_written"] = required or (written and "may_be_absent" not in facts)
    options: dict[str, Any] = {"required": required, "metadata": metadata, "validate": _validators(facts)}
    options["allow_none"] = "nullable" in facts

    if origin is Literal:
        if "open_ended" in facts:
            metadata["description"] += " " + known_values(arguments)
        else:
            options["validate"] = validate.OneOf(arguments)
        kind = type(arguments[0])
    if kind is int:
        metadata["format"] = "int32"
        return fields.Integer(strict=True, **options)
    if kind in (str, float, bool):
        return {str: fields.String, float: Float, bool: Boolean}[kind](**options)  # type: ignore[no-any-return]
    if origin is tuple and arguments[-1] is not ...:
        options["validate"] = validate.Length(len(arguments), len(arguments))
    if origin in (tuple, list, Sequence):
        return List(field_for(arguments[0], rules), into, **options)
    if origin is dict:
        return Dict(field_for(arguments[0], rules), field_for(arguments[1], rules), **options)
    if rules and "title" in facts:
        title = facts["title"]
        variants = {_class_of(one).__struct_config__.tag: _schema(one, rules, title)() for one in arguments}
        return TaggedUnion(prefix_of(rules) + title, metadata.pop("description"), variants, **options)
    return fields.Nested(_schema(kind, rules), **options)


def _validators(facts: dict[str, Any]) -> list[validate.Validator]:
    validators: list[validate.Validator] = []
    if "le" in facts:
        validators.append(validate.Range(facts["ge"], facts["le"]))
    if "max_length" in facts:
        validators.append(validate.Length(facts.get("min_length"), facts["max_length"]))
    if "pattern" in facts:
        validators.append(validate.Regexp(facts["pattern"]))
    return validators
