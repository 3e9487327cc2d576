"""Reading the schemas of an OpenAPI document."""

from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]


def reference(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def name_of(field: Json) -> str:
    """Return the name of the schema that a field refers to, or else its JSON type."""
    field = field.get("allOf", [field])[0]
    return str(field.get("$ref") or field["type"]).rpartition("/")[2]


def properties_of(schema: Json) -> Json:
    return dict(schema.get("properties", {}))


def fields_of(schemas: Json) -> Iterator[tuple[str, Json]]:
    """Yield ("Schema.field", field) for every field, and for a list's items too."""
    for owner, schema in schemas.items():
        for key, field in properties_of(schema).items():
            yield f"{owner}.{key}", field
            if "items" in field:
                yield f"{owner}.{key}", field["items"]


def common_fields(schemas: list[Json]) -> list[str]:
    """Return the names of the fields that every one of these schemas has."""
    return [key for key in properties_of(schemas[0]) if all(key in properties_of(schema) for schema in schemas)]
