"""Input that a stranger might send: any value that a schema allows, and real data with one thing changed."""

import json

from marshmallow import fields, validate

from skerry_schemas.fields import TaggedUnion
from tests.support.schemas import choices_of

ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 7, 97, 401, 10**6, 10**6 + 1, 2**31, 2**64, -(2**70), 1.0, 3.5, 1e300),
    *("", "3", "top", "LLLL", "é" * 41, "x" * 201, "<&>\x00", "\ud800", "a" * 64 + "\n"),
    *([], {}, [[]], [0], [None], {"type": []}, {"seat": 0}),
]


def any_value(field, dice):
    """A value that the field accepts, mostly a small one."""
    if choices := choices_of(field):
        return dice.choice(choices)
    match field:
        case fields.Integer(validators=[bounds]):
            return dice.randint(bounds.min, max(bounds.min, min(bounds.max, dice.choice([2, 12, 100]))))
        case fields.Boolean():
            return dice.random() < 0.5
        case fields.String(validators=[_, validate.Regexp(regex=regex)]):
            return dice.choice([text for text in ("0" * 64, "en", "fr-CA") if regex.match(text)])
        case fields.String(validators=[bounds]):
            return f"{dice.choice(['top', 'dream'])}-{dice.randint(1, 21):02}".ljust(bounds.min or 0, "x")
        case fields.List(validators=[bounds]):
            least = bounds.min or 0
            return [any_value(field.inner, dice) for _ in range(dice.randint(least, min(bounds.max, least + 3)))]
        case TaggedUnion():
            return _any_object(dice.choice(list(field.variants.values())), dice)
    return _any_object(field.schema, dice)


def _any_object(schema, dice):
    together = dice.random() < 0.5
    return {
        name: any_value(member, dice)
        for name, member in schema.fields.items()
        if member.required or (together if name in schema.value_type.together else dice.random() < 0.4)
    }


def places(data, field):
    """Every place in the data, filled or not, as its parent, its key and its field."""
    if isinstance(field, fields.Nested | TaggedUnion) and isinstance(data, dict):
        schema = field.schema_of(data) if isinstance(field, TaggedUnion) else field.schema
        for name, member in schema.fields.items():
            yield data, name, member
            if name in data:
                yield from places(data[name], member)
    elif isinstance(field, fields.List) and isinstance(data, list):
        for index, item in enumerate(data):
            yield data, index, field.inner
            yield from places(item, field.inner)


def mutated(data, field, dice, oddness=0.2):
    """A copy with one value changed, dropped, repeated or added. Each field is as likely as any other to be hit."""
    data = json.loads(json.dumps(data))
    by_field = {}
    for place in places(data, field):
        by_field.setdefault(id(place[2]), []).append(place)
    parent, key, member = dice.choice(dice.choice(list(by_field.values())))
    how = dice.choice(["change", "change", "nudge", "drop", "repeat"])
    if dice.random() < oddness:
        parent[key] = json.loads(json.dumps(dice.choice(ODD_VALUES)))
    elif isinstance(parent, dict) and key not in parent:
        parent[key] = any_value(member, dice)
    elif how == "drop":
        del parent[key]
    elif how == "repeat" and isinstance(parent, list):
        parent.insert(dice.randint(0, len(parent)), parent[key])
    elif how == "nudge" and type(parent[key]) is int:
        parent[key] += dice.choice([-1, 1])
    else:
        parent[key] = any_value(member, dice)
    return data


def everywhere(data, change):
    """The data with `change` applied to every value, from the inside out."""
    if isinstance(data, dict):
        data = {key: everywhere(value, change) for key, value in data.items()}
    elif isinstance(data, list):
        data = [everywhere(item, change) for item in data]
    return change(data)
