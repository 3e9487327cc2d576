"""C# programs pass arguments by place and store enums by number, so what is new must go last."""

import copy
import re

import pytest
import yaml

from tests.released.pin import FOLDERS, contract_of
from tests.support.processes import ROOT

NOW = yaml.load((ROOT / "openapi.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)
ROUTES = (ROOT / "clients/csharp/src/Generated/Routes.cs").read_text(encoding="utf-8")


@pytest.fixture
def generation(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return __import__("generation.argument_order")


def routes_of(generation, spec):
    return [(tag, route) for tag, routes in generation.contract.Contract(spec).routes.items() for route in routes]


def test_a_new_field_comes_last_wherever_its_schema_has_it(generation):
    later = copy.deepcopy(NOW)
    schema = later["components"]["schemas"]["IslandsScoreRequest"]
    schema["properties"] = {"weather": {"type": "string"}} | dict(reversed(schema["properties"].items()))
    [route] = [route for _, route in routes_of(generation, later) if route.request == "IslandsScoreRequest"]
    arguments = generation.argument_order.arguments_of("islands", route)
    assert arguments == ["state", "language", "names", "cancellation_token", "weather"]


def test_every_released_argument_has_a_fixed_place(generation):
    for tag, route in routes_of(generation, contract_of(FOLDERS[-1])):
        assert {each.name for each in route.parameters} < set(generation.argument_order.row_of(tag, route)), route.path


def test_the_generated_methods_keep_the_places_of_1_2():
    """This pins released behaviour, for the route whose fields have moved the most. Each has one signature."""
    signatures = [re.findall(r"\S+ (\w+)[^,]*", each) for each in re.findall(r"ReplayAsync\(([^)]*)\)", ROUTES)]
    own = ["moves", "setup", "state", "views", "language", "names", "resigned", "cancellationToken"]
    by_id = ["moves", "language", "names", "setup", "state", "resigned", "views", "cancellationToken"]
    assert [names[:8] for names in signatures] == [own, own, by_id]


def test_an_enum_s_new_values_come_last(generation):
    was, now = (generation.contract.Contract(spec).schemas(False) for spec in (contract_of(FOLDERS[-1]), NOW))
    enums = {name: schema["enum"] for name, schema in was.items() if "enum" in schema}
    assert enums["TurnStatus"]
    assert {name: now[name]["enum"][: len(values)] for name, values in enums.items()} == enums
