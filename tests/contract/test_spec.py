"""openapi.yaml itself: it is current, and a stranger can learn the API from it."""

import json
import re
import runpy

import openapi_spec_validator
import pytest

from tests.contract.spec import OPENAPI, OPERATIONS, SCHEMAS, SPEC, faults, name_of
from tests.support.processes import ROOT

each_operation = pytest.mark.parametrize(("method", "path"), OPERATIONS)


def test_the_file_is_not_stale():
    exported = runpy.run_path(str(ROOT / "scripts/export_openapi.py"))["exported"]()
    is_current = OPENAPI.read_text(encoding="utf-8") == exported
    assert is_current, "Run scripts/generate_clients.py."


def test_the_server_serves_the_same_but_names_itself(api):
    served = api.get("/openapi.json").json
    assert served | {"servers": SPEC["servers"]} == SPEC and served["servers"][0]["url"] == "."


@pytest.mark.slow
def test_it_is_valid_openapi():
    openapi_spec_validator.validate(SPEC)


def test_operation_ids_differ():
    assert len({operation["operationId"] for operation in OPERATIONS.values()}) == len(OPERATIONS)


@each_operation
def test_an_operation_has_an_id_and_says_what_it_does(method, path):
    operation = OPERATIONS[method, path]
    assert re.fullmatch("[a-z][A-Za-z]+", operation["operationId"])
    assert operation["summary"]
    assert operation["description"].endswith(".")


@each_operation
def test_an_operation_has_valid_examples(method, path):
    operation = OPERATIONS[method, path]
    messages = [operation["requestBody"]] if method == "POST" else []
    messages += [] if path.endswith("/render") else [operation["responses"]["200"]]
    for message in messages:
        content = message["content"]["application/json"]
        assert faults(name_of(content["schema"]), content["example"]) == []


@pytest.mark.parametrize("path", [path for method, path in OPERATIONS if method == "POST" and "/sealed/" not in path])
def test_the_example_request_gets_the_example_answer(api, path):
    operation = OPERATIONS["POST", path]
    reply = api.request("POST", path, json.dumps(operation["requestBody"]["content"]["application/json"]["example"]))
    assert reply.status == 200
    if shown := operation["responses"]["200"]["content"].get("application/json"):
        assert reply.json == shown["example"]


def test_every_schema_is_described_and_none_is_an_untyped_blob():
    for name, schema in SCHEMAS.items():
        assert schema["description"], name
        assert schema.get("properties") or schema.get("oneOf"), name
        for key, field in schema.get("properties", {}).items():
            inner = field.get("items", field)
            assert "$ref" in inner or inner["type"] in ("string", "integer", "number", "boolean"), (name, key)


def test_objects_are_open_and_have_no_defaults_for_a_client_to_send():
    for name, schema in SCHEMAS.items():
        assert "additionalProperties" not in schema, name
        assert not any("default" in field for field in schema.get("properties", {}).values()), name


@pytest.mark.parametrize("union", [name for name, schema in SCHEMAS.items() if "oneOf" in schema])
def test_a_union_narrows_on_type(union):
    mapping = SCHEMAS[union]["discriminator"]["mapping"]
    assert [variant["$ref"] for variant in SCHEMAS[union]["oneOf"]] == list(mapping.values())
    for tag, target in mapping.items():
        variant = SCHEMAS[name_of({"$ref": target})]
        assert variant["properties"]["type"]["enum"] == [tag]
        assert "type" in variant["required"]
