"""openapi.yaml as the generators want it: its routes in a list, and its schemas with every enum named."""

import json
import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, replace

from generation.any_game import ANY, AnyGame, shared_sentences
from generation.schemas import Json, fields_of, name_of, properties_of, reference

# Each enum's name in the clients, and one field that has its values. These names are public.
ENUMS = {
    "Bot": "IslandsSuggestRequest.bot",
    "ChanceMode": "IslandsState.chance",
    "PictureFormat": "IslandsRenderRequest.format",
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
    """A field of a request's body, or of a GET's query."""

    name: str
    schema: Json
    required: bool


@dataclass(frozen=True)
class Route:
    """One operation. `request` and `answer` name schemas: a GET has no request, and a picture no answer."""

    name: str  # its method's, in camel case
    path: str  # for any game, it has `{game}` in place of the id
    about: str
    request: str | None
    parameters: list[Parameter]  # the required ones first
    answer: str | None

    @property
    def method(self) -> str:
        return "POST" if self.request else "GET"

    @property
    def is_sealed(self) -> bool:
        return "/sealed/" in self.path


@dataclass(frozen=True)
class RouteClass:
    """A class in each client. Every game has two: one for its plain routes, and one for its sealed routes."""

    tag: str  # the game's, or ANY
    about: str
    routes: list[Route]
    is_sealed: bool

    @property
    def name(self) -> str:
        return f"{self.tag.title()}{'Sealed' if self.is_sealed else ''}Routes"

    @property
    def sealed_name(self) -> str:
        return f"{self.tag.title()}SealedRoutes"

    @property
    def turn(self) -> str | None:
        """The type that `new` answers."""
        return next(route.answer for route in self.routes if route.name == "new")


class Contract:
    def __init__(self, spec: Json) -> None:
        self._spec = spec
        self._schemas = _with_named_enums(spec["components"]["schemas"])
        self.games = {tag["name"]: tag["description"] for tag in spec["tags"] if tag["name"] != "service"}
        self.routes = {tag: self._routes_of(tag) for tag in ("service", *self.games)}
        """By tag. Under `ANY` are those that every game has."""
        self.routes[ANY] = self._shared_routes()

    def schemas(self, requests: bool) -> Json:
        """Return a copy of the schemas. A client whose methods take a body's fields one by one needs no `requests`."""
        unwanted = () if requests else [route.request for routes in self.routes.values() for route in routes]
        return {name: deepcopy(schema) for name, schema in self._schemas.items() if name not in unwanted}

    def route_classes(self) -> Iterator[RouteClass]:
        for tag, title in (self.games | {ANY: "any game"}).items():
            for is_sealed in (False, True):
                routes = [route for route in self.routes[tag] if route.is_sealed == is_sealed]
                yield RouteClass(tag, f"The {'sealed ' * is_sealed}routes of {title}.", routes, is_sealed)

    def document(self, schemas: Json) -> str:
        """Return an OpenAPI document that has only these schemas."""
        head = {key: self._spec[key] for key in ("openapi", "info")}
        return json.dumps(head | {"paths": {}, "components": {"schemas": schemas}})

    def _routes_of(self, tag: str) -> list[Route]:
        return [
            self._route(operation["operationId"].removeprefix(tag).removeprefix("Sealed"), path, operation)
            for path, operations in self._spec["paths"].items()
            for operation in operations.values()
            if operation["tags"] == [tag]
        ]

    def _route(self, name: str, path: str, operation: Json) -> Route:
        request, answer = _schema_of(operation.get("requestBody")), _schema_of(operation["responses"]["200"])
        parameters = self._fields_of(request) if request else _query_of(operation)
        about = f"{operation['summary']}. {operation['description']}"
        return Route(name[0].lower() + name[1:], path, about, request, parameters, answer)

    def _fields_of(self, request: str) -> list[Parameter]:
        body = self._schemas[request]
        parameters = [Parameter(key, field, key in body["required"]) for key, field in properties_of(body).items()]
        return sorted(parameters, key=lambda parameter: not parameter.required)

    def _shared_routes(self) -> list[Route]:
        any_game, shared = AnyGame(self._schemas, [tag.title() for tag in self.games]), []
        first, *others = [{_for_any_game(route.path): route for route in self.routes[tag]} for tag in self.games]
        for path, route in first.items():
            if all(path in game for game in others):
                request = route.request and any_game.declare(route.request)
                shared.append(
                    replace(
                        route,
                        path=path,
                        about=shared_sentences([route.about, *(game[path].about for game in others)]),
                        request=request,
                        parameters=self._fields_of(request) if request else route.parameters,
                        answer=route.answer and any_game.declare(route.answer),
                    )
                )
        return shared


def _for_any_game(path: str) -> str:
    return re.sub(r"(?<=/games/)[^/]+", "{game}", path)


def _with_named_enums(original: Json) -> Json:
    """Return a copy of the schemas in which each inline enum is a reference to a named one."""
    schemas = deepcopy(original)
    fields = dict(fields_of(original))
    names = {tuple(fields[place]["enum"]): name for name, place in ENUMS.items() if place in fields}
    for place, field in fields_of(schemas):
        if field.get("type") == "string" and len(words := tuple(field.get("enum", ()))) > 1:
            if words not in names:
                raise SystemExit(f"Give the enum of {place} a name in ENUMS, in {__file__}.")
            del field["type"], field["enum"]
            field.update({"allOf": [reference(names[words])]} if field else reference(names[words]))
    return schemas | {name: {"type": "string", "enum": list(words)} for words, name in names.items()}


def _schema_of(message: Json | None) -> str | None:
    content = message["content"].get("application/json") if message else None
    return name_of(content["schema"]) if content else None


def _query_of(operation: Json) -> list[Parameter]:
    return [
        Parameter(each["name"], each["schema"] | {"description": each["description"]}, each.get("required", False))
        for each in operation.get("parameters", ())
        if each.get("in") == "query"
    ]
