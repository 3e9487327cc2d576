"""The OpenAPI document: flask-smorest's, adjusted so that client generators work well with it."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import Any

import flask_smorest
from apispec import APISpec, BasePlugin
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.common import get_unique_schema_name
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from flask import Flask, request

from skerry import Referee
from skerry.kit import GameError
from skerry.types import known_values
from skerry_schemas.answers import ProblemDetails
from skerry_schemas.derived import ValueSchema, schema_for
from skerry_schemas.fields import TaggedUnion
from skerry_service import problems
from skerry_service.version import VERSION

_ABOUT = """\
A stateless referee for the board games 1001 Islands and Entdecker. You keep the game: send its `state` with an \
action, and get back the next state, the legal actions, the events and the scores.

Whoever has a full state can foresee all chance. Keep it on your backend, and send players their `views`. \
With no backend, use the routes under `sealed/`, where Skerry keeps the game and a player has a ticket.

Answers may gain fields, event types and codes: ignore those you don't know. \
Post states and actions back as they came."""

_HEADERS = {
    "X-Request-ID": "The request's own `X-Request-ID`, or else a new one. The server's log line has it too.",
    "Cache-Status": "`Skerry; hit`, `Skerry; fwd=miss`, or for `new` `Skerry; fwd=bypass`, as in RFC 9211. "
    "The answer is the same either way.",
    "Retry-After": "How many seconds to wait.",
    "X-RateLimit-Limit": "If the server limits its callers: the caller's allowance for one window.",
    "X-RateLimit-Remaining": "If the server limits its callers: what is left of that allowance.",
    "X-RateLimit-Reset": "If the server limits its callers: the seconds until the oldest counted call expires.",
}
_RATE_LIMIT_HEADERS = [name for name in _HEADERS if name.startswith("X-RateLimit-")]

_PROBLEMS = {
    "MalformedJson": "`malformed_json`: the body is not JSON.",
    "BadApiKey": "`bad_api_key`: this server wants an API key, and got no valid one.",
    "Refused": "The rules refuse the action. `code` says why, and `detail` says it to the player.",
    "TooLarge": "`too_large`: the body is over 1 MiB.",
    "Invalid": "`invalid_request`, `invalid_state`, `unknown_format` or `state_is_a_view`. See `errors`.",
    "RateLimited": "`rate_limited`: this server limits its callers. Wait for `Retry-After` seconds.",
    "Busy": "`busy`: the worker has no room for this call now. Wait for `Retry-After` seconds.",
    "SealedRefused": "`not_started`, `outdated`, `seat_taken`, `unknown_game`, `too_long`, or a refusal of the rules.",
    "SealedInvalid": "`invalid_request`, with `errors`, or `bad_ticket`.",
    "SealingOff": "`sealing_off`: this server has neither DATABASE_URL nor SKERRY_STORE_FILE.",
    "SealedUnavailable": "`store_unavailable`, `store_full` or `busy`. Wait for `Retry-After` seconds.",
    "OtherProblem": "`not_found`, `method_not_allowed`, `request_timeout` or `internal_error`.",
}
_PROBLEM_HEADERS = {
    "RateLimited": ["Retry-After", *_RATE_LIMIT_HEADERS],
    "Busy": ["Retry-After"],
    "SealedUnavailable": ["Retry-After"],
}


class _Converter(OpenAPIConverter):
    """Converts marshmallow's schemas and fields to JSON Schema."""

    def schema2jsonschema(self, schema: Any) -> Any:
        """Allow unknown fields, so that a new one fails no client. Require only those that are always written."""
        properties = {name: self.field2property(field) for name, field in schema.fields.items()}
        required = [name for name, field in schema.fields.items() if field.metadata.get("always_written")]
        described = {"type": "object", "description": schema.__doc__, "properties": properties}
        return described | {"required": required} if required else described

    def field2property(self, field: Any) -> Any:
        if isinstance(field, TaggedUnion):
            return self._union_reference(field)
        described = super().field2property(field)
        if field.metadata.get("may_rise"):  # a client must pass later formats through
            del described["maximum"]
        return described

    def _union_reference(self, union: TaggedUnion) -> dict[str, str]:
        """Return a reference to a union's schema, and declare that schema the first time."""
        if union.title not in self._unions:
            variants = {tag: self.resolve_nested_schema(schema) for tag, schema in union.variants.items()}  # type: ignore[no-untyped-call]
            discriminator = {"propertyName": "type", "mapping": {tag: one["$ref"] for tag, one in variants.items()}}
            name = self._unions[union.title] = get_unique_schema_name(self.spec.components, union.title)
            self.spec.components.schema(
                name,
                {"description": union.description, "oneOf": list(variants.values()), "discriminator": discriminator},
            )
        return {"$ref": f"#/components/schemas/{self._unions[union.title]}"}

    @cached_property
    def _unions(self) -> dict[str, str]:
        """The component of each union's title. They differ only if another game's schema has taken that name."""
        return {}


class _SchemasPlugin(MarshmallowPlugin):
    Converter = _Converter


def _schema_name(schema: Any) -> Any:
    """Return a schema's name as a component. flask-smorest's own get None, which keeps them out of the clients."""
    kind = schema if isinstance(schema, type) else type(schema)
    return kind.__name__ if issubclass(kind, ValueSchema) else None


class _OperationsPlugin(BasePlugin):
    """Adds to each operation its id, the shared headers and errors, and an example of its answer."""

    def __init__(self, app: Flask) -> None:
        self._app = app

    def init_spec(self, spec: APISpec) -> None:
        self._schemas = spec.components.schemas

    def operation_helper(self, path: str | None = None, operations: Any = None, **kwargs: Any) -> None:
        for method, operation in operations.items():
            responses, body = operation["responses"], operation.get("requestBody")
            headers, is_sealed = ["X-Request-ID"], "/sealed/" in (path or "")
            responses["default"] = "OtherProblem"
            if "security" not in operation:  # so it is under /v1, where keys and limits apply
                responses |= {401: "BadApiKey", 422: "Invalid", 429: "RateLimited"}
                headers += _RATE_LIMIT_HEADERS
            if body:
                responses |= {400: "MalformedJson", 413: "TooLarge", 503: "Busy"}
            if is_sealed:
                responses |= {422: "SealedInvalid", 501: "SealingOff", 503: "SealedUnavailable"}
            elif body:
                headers.append("Cache-Status")
            responses[200]["headers"] = _header_references(headers)
            example = body["content"]["application/json"]["example"] if body else None
            with self._app.test_request_context(path or "", method=method, json=example):
                tag, _, view = str(request.endpoint).partition(".")
                operation.setdefault("operationId", tag + view.title().replace("_", ""))
                self._describe_answer(responses[200])
            operation["responses"] = {status: responses[status] for status in sorted(responses, key=str)}

    def _describe_answer(self, response: dict[str, Any]) -> None:
        """Describe a JSON answer by its schema. If it has no example, run the current request to get one."""
        if content := response["content"].get("application/json"):
            response["description"] = self._schemas[content["schema"]["$ref"].rpartition("/")[2]]["description"]
            if "example" not in content:
                with suppress(GameError):  # which must not keep the server's other calls from being answered
                    content["example"] = self._app.make_response(self._app.dispatch_request()).json


def _header_references(names: list[str]) -> dict[str, str]:
    """Return a response's headers. apispec turns each name into a reference to the component of that name."""
    return {name: name for name in names}


class Api(flask_smorest.Api):  # type: ignore[misc]
    """flask-smorest's Api, with Skerry's plugins and the components that all routes share."""

    DEFAULT_ERROR_RESPONSE_NAME = None
    ERROR_SCHEMA = schema_for(ProblemDetails)

    def __init__(self, app: Flask, referees: Iterable[Referee[Any, Any, Any]]) -> None:
        app.config.update(API_TITLE="Skerry", API_VERSION=VERSION, OPENAPI_VERSION="3.0.3", OPENAPI_URL_PREFIX="/")
        spec = {"info": {"description": _ABOUT, "license": {"name": "MIT"}}, "security": [{}, {"apiKey": []}]}
        spec["servers"] = [{"url": ".", "description": "The server that this document came from."}]
        plugins = {"marshmallow_plugin": _SchemasPlugin(_schema_name), "extra_plugins": [_OperationsPlugin(app)]}
        super().__init__(app, spec_kwargs=spec | plugins)
        components = self.spec.components
        about = "Needed for `/v1` if the server has SKERRY_API_KEYS set."
        components.security_scheme("apiKey", {"type": "http", "scheme": "bearer", "description": about})
        for name, about in _HEADERS.items():
            components.header(name, {"description": about, "schema": {"type": "string"}})
        for name, about in _PROBLEMS.items():
            content = {problems.MEDIA_TYPE: {"schema": self.ERROR_SCHEMA}}
            headers = _header_references(["X-Request-ID", *_PROBLEM_HEADERS.get(name, ())])
            components.response(name, {"description": about, "headers": headers, "content": content})
        defects = sorted({name for referee in referees for name in referee.rules.defect_names})
        components.schemas["Fault"]["properties"]["code"]["description"] += " " + known_values(defects)
