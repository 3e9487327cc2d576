"""openapi.yaml as the generators want it: its routes in a list, and its schemas with every set of words named."""

import json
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
class Parameter:
    """A field of a request."""

    name: str
    schema: Json
    required: bool


@dataclass(frozen=True)
class Route:
    """One operation. `request` and `answer` name schemas: a GET has no request, and a picture no answer."""

    name: str  # within its game, in camel case
    path: str
    about: str
    request: str | None
    parameters: list[Parameter]  # the required ones first
    answer: str | None


class Contract:
    def __init__(self, spec: Json) -> None:
        self._spec = spec
        self._schemas = _with_named_words(spec["components"]["schemas"])
        self.games = {tag["name"]: tag["description"] for tag in spec["tags"] if tag["name"] != "service"}

    def routes(self, tag: str) -> list[Route]:
        return [
            self._route(operation["operationId"].removeprefix(tag), path, operation)
            for path, operations in self._spec["paths"].items()
            for operation in operations.values()
            if operation["tags"] == [tag]
        ]

    def schemas(self, requests: bool) -> Json:
        """A copy to change at will. A client whose methods take a request's fields one by one needs no `requests`."""
        unwanted = () if requests else [route.request for tag in self.games for route in self.routes(tag)]
        return {name: deepcopy(schema) for name, schema in self._schemas.items() if name not in unwanted}

    def document(self, schemas: Json) -> str:
        """An OpenAPI document of nothing but these schemas."""
        head = {key: self._spec[key] for key in ("openapi", "info")}
        return json.dumps(head | {"paths": {}, "components": {"schemas": schemas}})

    def _route(self, name: str, path: str, operation: Json) -> Route:
        request, answer = _schema_of(operation.get("requestBody")), _schema_of(operation["responses"]["200"])
        body = self._schemas[request] if request else {}
        parameters = [Parameter(key, field, key in body["required"]) for key, field in properties_of(body).items()]
        parameters.sort(key=lambda parameter: not parameter.required)
        about = f"{operation['summary']}. {operation['description']}"
        return Route(name[0].lower() + name[1:], path, about, request, parameters, answer)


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


def _with_named_words(original: Json) -> Json:
    """A copy of the schemas, in which a field that holds one of a set of words refers to that set by name."""
    schemas = deepcopy(original)
    fields = dict(fields_of(original))
    names = {tuple(fields[place]["enum"]): name for name, place in WORDS.items()}
    for place, field in fields_of(schemas):
        if field.get("type") == "string" and len(words := tuple(field.get("enum", ()))) > 1:
            if words not in names:
                raise SystemExit(f"Give the words of {place} a name in WORDS, in {__file__}.")
            del field["type"], field["enum"]
            field.update({"allOf": [reference(names[words])]} if field else reference(names[words]))
    return schemas | {name: {"type": "string", "enum": list(words)} for words, name in names.items()}


def _schema_of(message: Json | None) -> str | None:
    content = message["content"].get("application/json") if message else None
    return name_of(content["schema"]) if content else None
