"""The check derived from the schemas accepts exactly what marshmallow does."""

import json
from random import Random

import pytest

from skerry import InvalidInput
from skerry.writing import to_json
from skerry_schemas.fields import Block, ListOf, Text, Union
from skerry_schemas.games import GAMES
from skerry_schemas.operations import Operations
from skerry_schemas.reading import parse
from skerry_schemas.reading import explain
from tests.support.games import moments
from tests.support.inputs import any_value, mutated

OPERATIONS = [
    pytest.param(game, operation, id=f"{game.id}-{operation.name}")
    for game in GAMES
    for operation in Operations(game).listed()
]


def marshmallow_accepts(reader, data):
    try:
        explain(reader.block, data)
    except InvalidInput:
        return False
    return True


@pytest.mark.parametrize(("game", "operation"), OPERATIONS)
def test_fast_check_and_marshmallow_accept_the_same_bodies(game, operation):
    reader, dice, verdicts = operation.reader, Random(operation.name), []
    for _ in range(250):
        body = any_value(reader.block, dice)
        if "state" in body and dice.random() < 0.3:
            body["state"] = to_json(dice.choice(moments(game.id))[0].state)
        for _ in range(dice.choice([0, 1, 1, 1, 2])):
            body = mutated(body, reader.block, dice, oddness=0.5)
        if dice.random() < 0.05:
            body["extra"] = 1
        data = parse(sent := json.dumps(body).encode())
        for candidate in (data, reader.repair(data)):
            verdicts.append(reader.accepts(candidate))
            assert verdicts[-1] == marshmallow_accepts(reader, candidate), candidate
        if verdicts[-1]:
            assert reader.read_body(sent) == reader.read(data) == reader.read(candidate)
        else:
            with pytest.raises(InvalidInput):
                reader.read_body(sent)
    assert 0.2 < sum(verdicts) / len(verdicts) < 0.9


def fields_within(field):
    yield field
    match field:
        case ListOf():
            yield from fields_within(field.item)
        case Block() | Union():
            for member in (field.fields if isinstance(field, Block) else field.variants).values():
                yield from fields_within(member)


@pytest.mark.parametrize(("game", "operation"), OPERATIONS)
def test_every_list_and_string_of_a_request_has_a_bound(game, operation):
    fields = list(fields_within(operation.reader.block))
    bounds = [f.most for f in fields if isinstance(f, ListOf)] + [f.longest for f in fields if isinstance(f, Text)]
    assert bounds and all(0 < bound <= 5000 for bound in bounds)
