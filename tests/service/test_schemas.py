"""The marshmallow schemas load and dump just what msgspec, which stands in for them on a good request, does."""

import json
from random import Random

import msgspec
import pytest
from marshmallow import ValidationError, fields, validate

from skerry.reading import read_indexed_list
from skerry.referee import Turn
from skerry.referee.turn import with_views
from skerry.writing import to_json
from skerry_schemas.answers import ProblemDetails
from skerry_schemas.derived import schema_for
from skerry_schemas.fields import TaggedUnion
from skerry_schemas.reading import MAX_BODY, parse
from skerry_schemas.reading.forgiving import repaired
from tests.support.games import REFEREES, moments
from tests.support.inputs import any_value, mutated
from tests.support.schemas import choices_of, routes

each_route = pytest.mark.parametrize("route", routes(), ids=repr)


def fields_or_none(load, data):
    try:
        return msgspec.structs.asdict(load(data))
    except (ValidationError, msgspec.ValidationError, UnicodeEncodeError):
        return None


@each_route
@pytest.mark.slow
def test_msgspec_and_marshmallow_load_the_same_values(route):
    field, dice, accepted = fields.Nested(route.request), Random(route.name), []
    for _ in range(120):
        body = any_value(field, dice)
        if "state" in body and dice.random() < 0.3:
            body["state"] = to_json(dice.choice(moments(route.game))[0].state)
        for _ in range(dice.choice([0, 1, 1, 1, 2])):
            body = mutated(body, field, dice, oddness=0.5)
        if dice.random() < 0.05:
            body["extra"] = 1
        data = repaired(field, parse(json.dumps(body).encode()))
        quick = fields_or_none(
            lambda data: msgspec.convert(data, route.request.value_class, dec_hook=read_indexed_list), data
        )
        assert quick == fields_or_none(field.deserialize, data), data
        accepted.append(quick is not None)
    assert 0.2 < sum(accepted) / len(accepted) < 0.9


@pytest.mark.parametrize("route", [route for route in routes() if route.answer and not route.is_sealed], ids=repr)
@pytest.mark.parametrize("more", [{}, {"views": True, "language": "fr", "states": True}], ids=["plain", "full"])
def test_an_answer_loads_and_dumps_as_itself(api, route, more):
    asked = {name: value for name, value in more.items() if name in route.request().fields}
    answer = api.ok(route.game, route.name, **route.example | asked)
    assert route.answer().dump(route.answer().load(answer)) == answer


@pytest.mark.parametrize("game", REFEREES)
def test_dump_gives_what_is_written(game):
    referee = REFEREES[game]
    schema = schema_for(Turn, referee.rules)()
    for turn, _ in moments(game)[::2]:
        turn = with_views(referee.rules, turn)
        assert schema.dump(turn) == to_json(turn)


def test_a_problem_loads(api):
    answer = api.post(next(iter(REFEREES)), "new", {"players": 99}).json
    problem = schema_for(ProblemDetails)().load(answer)
    assert (problem.status, problem.errors[0].pointer) == (422, "/players")
    assert schema_for(ProblemDetails)().validate(answer | {"status": "422"}).keys() == {"status"}


def fields_within(field):
    yield field
    if isinstance(field, fields.List):
        yield from fields_within(field.inner)
    elif isinstance(field, fields.Nested | TaggedUnion):
        for schema in field.variants.values() if isinstance(field, TaggedUnion) else [field.schema]:
            for member in schema.fields.values():
                yield from fields_within(member)


@each_route
def test_every_list_string_and_number_of_a_request_has_a_bound(route):
    for field in fields_within(fields.Nested(route.request)):
        if isinstance(field, fields.List | fields.String | fields.Integer) and not choices_of(field):
            bound = field.validators[0]
            longest = MAX_BODY if field.name == "ticket" else 5000
            assert 0 < bound.max <= (longest if isinstance(bound, validate.Length) else 2**31 - 1), field.name
