"""The contract as OpenAPI, in the form that client generators do best with."""

from typing import Any

import flask_smorest
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from flask import Flask

from skerry.writing import to_json
from skerry_schemas.common import Problem
from skerry_schemas.contract import Operation
from skerry_schemas.fields import Block, ListOf, Shape, Union
from skerry_service import VERSION, problems

JSON = "application/json"
SVG = "image/svg+xml"

_ABOUT = """\
A stateless referee for the board games 1001 Islands and Entdecker. You keep the game: send its `state` with an \
action, and get back the next state, the legal actions, the events and the scores.

Whoever has a full state can foresee all chance. Keep it on your backend, and send players their `views`.

Answers may gain fields, event types and codes: ignore those you don't know. \
Post states and actions back as they came."""

_HEADERS = {
    "X-Request-ID": "The request's own `X-Request-ID`, or else a new one. The server's log line has it too.",
    "Cache-Status": "`Skerry; hit` or `Skerry; fwd=miss`, as in RFC 9211. The answer is the same either way.",
}

_PROBLEMS = {
    400: ("MalformedJson", "`malformed_json`: the body is not JSON."),
    401: ("BadApiKey", "`bad_api_key`: this server wants an API key, and got no valid one."),
    409: ("Refused", "The rules refuse the action. `code` says why, and `detail` says it to the player."),
    413: ("TooLarge", "`too_large`: the body is over 1 MiB."),
    422: ("Invalid", "`invalid_request`, `invalid_state`, `unknown_format` or `state_is_a_view`. See `errors`."),
    "default": ("OtherProblem", "`not_found`, `method_not_allowed`, `request_timeout` or `internal_error`."),
}


class _Converter(OpenAPIConverter):
    def schema2jsonschema(self, schema: Any) -> Any:
        """Objects stay open, so that no client fails on a new field. What every answer has is `required`."""
        described: dict[str, Any] = {"type": "object", "description": " ".join(schema.__doc__.split())}
        described["properties"] = {name: self.field2property(field) for name, field in schema.fields.items()}
        if required := [name for name, field in schema.fields.items() if field.required or field.implied]:
            described["required"] = required
        return described

    def field2property(self, field: Any) -> Any:
        match field:
            case Block():
                return self.resolve_nested_schema(type(field.schema))  # type: ignore[no-untyped-call]
            case Union():
                return self._union(field)
            case ListOf():
                return {**field.metadata, "items": self.field2property(field.item)}
            case _:
                return dict(field.metadata)

    def _union(self, union: Union) -> dict[str, str]:
        if union.title not in self.spec.components.schemas:
            variants = {tag: self.field2property(variant) for tag, variant in union.variants.items()}
            mapping = {tag: reference["$ref"] for tag, reference in variants.items()}
            self.spec.components.schema(
                union.title,
                {
                    "description": union.about,
                    "oneOf": list(variants.values()),
                    "discriminator": {"propertyName": "type", "mapping": mapping},
                },
            )
        return {"$ref": f"#/components/schemas/{union.title}"}


class _Plugin(MarshmallowPlugin):
    Converter = _Converter


class Api(flask_smorest.Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None
    ERROR_SCHEMA = Problem

    def __init__(self, app: Flask) -> None:
        app.config.update(API_TITLE="Skerry", API_VERSION=VERSION, OPENAPI_VERSION="3.0.3", OPENAPI_URL_PREFIX="/")
        info = {"description": _ABOUT, "license": {"name": "MIT"}}
        plugin = _Plugin(
            schema_name_resolver=lambda schema: (schema if isinstance(schema, type) else type(schema)).__name__
        )
        super().__init__(
            app, spec_kwargs={"marshmallow_plugin": plugin, "info": info, "security": [{}, {"apiKey": []}]}
        )
        about = "Needed for `/v1` if the server has SKERRY_API_KEYS set."
        self.spec.components.security_scheme("apiKey", {"type": "http", "scheme": "bearer", "description": about})
        for name, about in _HEADERS.items():
            self.spec.components.header(name, {"description": about, "schema": {"type": "string"}})
        for name, about in _PROBLEMS.values():
            self.spec.components.response(name, _response(about, {problems.MEDIA_TYPE: {"schema": Problem}}))

    def _register_pagination_header(self) -> None:
        """Nothing here has pages, and flask-smorest would add their schema to every client."""


def _response(about: str | None, content: dict[str, object], cached: bool = False) -> dict[str, object]:
    headers = {name: name for name in _HEADERS if cached or name != "Cache-Status"}
    return {"description": " ".join(str(about).split()), "headers": headers, "content": content}


def _responses(success: dict[str, object], *statuses: int) -> dict[str, object]:
    return {"200": success, **{str(status): _PROBLEMS[status][0] for status in (*statuses, "default")}}


def of_get(operation_id: str, answer: type[Shape], example: object, keyed: bool = True) -> dict[str, object]:
    success = _response(answer.__doc__, {JSON: {"schema": answer, "example": to_json(example)}})
    if keyed:
        return {"operationId": operation_id, "responses": _responses(success, 401)}
    return {"operationId": operation_id, "responses": _responses(success), "security": []}


def of_post(operation_id: str, operation: Operation) -> dict[str, object]:
    """The example answer is what the operation makes of its example request."""
    example = to_json(operation.example)
    content: dict[str, object] = {SVG: {"schema": {"type": "string"}}}
    if operation.answer:
        content = {
            JSON: {"schema": operation.answer, "example": to_json(operation.run(operation.reader.read(example)))}
        }
    about = operation.answer.__doc__ if operation.answer else "The picture."
    request = {JSON: {"schema": type(operation.reader.block.schema), "example": example}}
    return {
        "operationId": operation_id,
        "summary": operation.summary,
        "description": operation.about,
        "requestBody": {"required": True, "content": request},
        "responses": _responses(_response(about, content, cached=True), 400, 401, *[409] * operation.refuses, 413, 422),
    }
