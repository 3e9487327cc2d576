"""openapi.yaml as the generators want it: its routes in a list, and its schemas with every set of words named."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]

# The type that a set of words has in every client, and one field that holds it. These names are public.
WORDS = {
    "Bot": "IslandsSuggestRequest.bot",
    "ChanceMode": "IslandsState.chance",
    "TurnStatus": "IslandsTurn.status",
    "IslandsDream": "IslandsTile.dream",
    "IslandsPairs": "IslandsOptions.pairs",
    "IslandsPhase": "IslandsState.phase",
    "IslandsPile": "IslandsTile.pile",
    "IslandsRow": "IslandsLaidTile.row",
    "IslandsSymbol": "IslandsTile.symbols",
    "EntdeckerEdges": "EntdeckerLaidTile.edges",
    "EntdeckerFirstTile": "EntdeckerOptions.first_tile",
    "EntdeckerMisfit": "EntdeckerOptions.misfit",
    "EntdeckerPattern": "EntdeckerLot.pattern",
    "EntdeckerPhase": "EntdeckerState.phase",
    "EntdeckerScenario": "EntdeckerSetupOptions.scenario",
    "EntdeckerSide": "EntdeckerUnit.side",
    "EntdeckerSource": "EntdeckerBuyAction.source",
    "EntdeckerTileEvent": "EntdeckerLot.event",
    "EntdeckerUnitKind": "EntdeckerUnit.kind",
}


@dataclass(frozen=True)
class Route:
    """One operation. `request` and `answer` name schemas: a GET has no request, and a picture no answer."""

    name: str  # within its game, in camel case
    path: str
    about: str
    request: str | None
    answer: str | None


class Contract:
    def __init__(self, spec: Json) -> None:
        self.spec = spec
        self.games = {tag["name"]: tag["description"] for tag in spec["tags"] if tag["name"] != "service"}

    def routes(self, tag: str) -> Iterator[Route]:
        for path, operations in self.spec["paths"].items():
            for operation in operations.values():
                if operation["tags"] == [tag]:
                    name = operation["operationId"].removeprefix(tag)
                    about = f"{operation['summary']}. {operation['description']}"
                    request, answer = (
                        _schema_of(operation.get("requestBody")),
                        _schema_of(operation["responses"]["200"]),
                    )
                    yield Route(name[0].lower() + name[1:], path, about, request, answer)

    def schemas(self) -> Json:
        """A copy, in which a field that holds one of a set of words refers to that set by name."""
        schemas: Json = deepcopy(self.spec["components"]["schemas"])
        names = {}
        for name, place in WORDS.items():
            owner, key = place.split(".")
            names[tuple(innermost(schemas[owner]["properties"][key])["enum"])] = name
        for place, field in fields_of(schemas):
            if field.get("type") == "string" and len(words := tuple(field.get("enum", ()))) > 1:
                if words not in names:
                    raise SystemExit(f"Give the words of {place} a name in WORDS, in {__file__}.")
                del field["type"], field["enum"]
                field.update({"allOf": [reference(names[words])]} if field else reference(names[words]))
        return schemas | {name: {"type": "string", "enum": list(words)} for words, name in names.items()}

    def document(self, schemas: Json) -> Json:
        """An OpenAPI document of nothing but these schemas."""
        return {key: self.spec[key] for key in ("openapi", "info")} | {"paths": {}, "components": {"schemas": schemas}}


def reference(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def name_of(schema: Json) -> str:
    return str(schema["$ref"]).rpartition("/")[2]


def innermost(field: Json) -> Json:
    """A field, or the items of a list."""
    return dict.get(field, "items", field)


def fields_of(schemas: Json) -> Iterator[tuple[str, Json]]:
    for owner, schema in schemas.items():
        for key, field in schema.get("properties", {}).items():
            yield f"{owner}.{key}", innermost(field)


def _schema_of(message: Json | None) -> str | None:
    content = message["content"].get("application/json") if message else None
    return name_of(content["schema"]) if content else None
