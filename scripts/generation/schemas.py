"""Reading the schemas of an OpenAPI document."""

from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]


def reference(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def name_of(field: Json) -> str:
    """The schema that a field refers to, or else its JSON type."""
    field = field.get("allOf", [field])[0]
    return str(field.get("$ref") or field["type"]).rpartition("/")[2]


def properties_of(schema: Json) -> Json:
    return dict(schema.get("properties", {}))


def fields_of(schemas: Json) -> Iterator[tuple[str, Json]]:
    """Each field of each schema, with its place. A list is followed by its items."""
    for owner, schema in schemas.items():
        for key, field in properties_of(schema).items():
            yield f"{owner}.{key}", field
            if "items" in field:
                yield f"{owner}.{key}", field["items"]


def common_fields(schemas: list[Json]) -> list[str]:
    """The names of the fields that every one of these schemas has."""
    return [key for key in properties_of(schemas[0]) if all(key in properties_of(schema) for schema in schemas)]
