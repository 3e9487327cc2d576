"""Input that a stranger might send: any value that a schema allows, and real data with one thing changed."""

import json

from skerry_schemas.fields import Amount, Block, Flag, ListOf, Name, Text, Union, Whole

ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 7, 97, 401, 10**6, 10**6 + 1, 2**31, 2**64, -(2**70), 1.0, 3.5, 1e300),
    *("", "3", "top", "LLLL", "é" * 41, "x" * 201, "<&>\x00", "\ud800", "a" * 64 + "\n"),
    *([], {}, [[]], [0], [None], {"type": []}, {"seat": 0}),
]


def any_value(field, dice):
    """A value that the field accepts, mostly a small one."""
    match field:
        case Whole():
            return dice.randint(field.low, min(field.high, dice.choice([2, 12, 100])))
        case Name() | Amount():
            return dice.choice(field.values)
        case Flag():
            return dice.random() < 0.5
        case Text():
            return "0" * 64 if field.pattern else f"{dice.choice(['top', 'dream'])}-{dice.randint(1, 21):02}"
        case ListOf():
            length = dice.randint(field.least, min(field.most, field.least + 3))
            return [any_value(field.item, dice) for _ in range(length)]
        case Union():
            return any_value(dice.choice(list(field.variants.values())), dice)
        case Block():
            together = dice.random() < 0.5
            return {
                name: any_value(member, dice)
                for name, member in field.fields.items()
                if member.required or (together if name in field.schema.together else dice.random() < 0.4)
            }


def places(data, field):
    """Every place in the data, filled or not, as its parent, its key and its field."""
    if isinstance(field, Union):
        field = (
            field.variants.get(data.get("type")) if isinstance(data, dict) and type(data.get("type")) is str else None
        )
    if isinstance(field, Block) and isinstance(data, dict):
        for name, member in field.fields.items():
            yield data, name, member
            if name in data:
                yield from places(data[name], member)
    elif isinstance(field, ListOf) and isinstance(data, list):
        for index, item in enumerate(data):
            yield data, index, field.item
            yield from places(item, field.item)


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
