"""openapi.yaml, and validators of its schemas."""

from functools import cache

import jsonschema_rs
import yaml

from tests.support.processes import ROOT

OPENAPI = ROOT / "openapi.yaml"
SPEC = yaml.safe_load(OPENAPI.read_text(encoding="utf-8"))
SCHEMAS = SPEC["components"]["schemas"]
OPERATIONS = {(method.upper(), path): each for path, item in SPEC["paths"].items() for method, each in item.items()}
PREFIXES = {"1001-islands": "Islands", "entdecker": "Entdecker"}


def name_of(reference):
    return reference["$ref"].rpartition("/")[2]


@cache
def _validator(name, closed):
    closing = {"additionalProperties": False} if closed else {}
    schemas = {key: schema | closing if "properties" in schema else schema for key, schema in SCHEMAS.items()}
    return jsonschema_rs.Draft4Validator({"$ref": f"#/components/schemas/{name}", "components": {"schemas": schemas}})


def faults(name, value, closed=True):
    """What is wrong with a value of that schema. With objects `closed`, a field that is not declared is wrong too."""
    return [f"{error.instance_path}: {error.message}" for error in _validator(name, closed).iter_errors(value)]


def response(operation, status):
    declared = operation["responses"].get(str(status), operation["responses"]["default"])
    return SPEC["components"]["responses"][name_of(declared)] if "$ref" in declared else declared


def _field(name, key):
    """A field's name. Words are declared once for all events and games, and none of those needs each of them."""
    is_word = name == "ActionLabel" or (name.endswith("Event") and key in ("text", "heading", "part"))
    return "words" if is_word else f"{name}.{key}"


def fields_in(schema, value):
    """Each declared field that a value has, at any depth, like IslandsState.ply."""
    found, waiting = set(), [(schema, value)]
    for schema, value in waiting:
        if isinstance(value, list):
            waiting += [(schema["items"], item) for item in value]
        elif isinstance(value, dict):
            name = name_of(schema)
            if union := SCHEMAS[name].get("discriminator"):
                name = name_of({"$ref": union["mapping"][value["type"]]})
            found.update((name, key) for key in value)
            waiting += [(SCHEMAS[name]["properties"][key], inner) for key, inner in value.items()]
    return {_field(name, key) for name, key in found}


def fields_of(schema):
    """Each field that a value may have, at any depth."""
    schema = schema.get("items", schema)
    if "$ref" not in schema:
        return set()
    name = name_of(schema)
    properties = SCHEMAS[name].get("properties", {})
    inner = map(fields_of, [*properties.values(), *SCHEMAS[name].get("oneOf", ())])
    return {_field(name, key) for key in properties}.union(*inner)
