"""flask-smorest's Blueprint, with request and response bodies handled by msgspec, for speed."""

from contextlib import suppress
from typing import Any

import flask_smorest
from flask import Response, request
from marshmallow import Schema, fields
from webargs.flaskparser import FlaskParser

from skerry.writing import write
from skerry_schemas.reading import parse, read


class Parser(FlaskParser):
    """Reads a query, or a body of any Content-Type, as the value that its schema loads."""

    def parse(self, argmap: Any, req: Any = None, *, location: str | None = None, **kwargs: Any) -> Any:
        if location == "query":
            return read(argmap, _query(argmap))
        return read(argmap, parse(request.environ["wsgi.input"].read()))  # the request path has received it whole


def _query(schema: type[Schema]) -> dict[str, str | int]:
    """Return the query's values for a schema's fields. A bad integer stays text, for `read` to refuse and explain."""
    known = schema._declared_fields
    values: dict[str, str | int] = {name: request.args[name] for name in known if name in request.args}
    for name, text in values.items():
        if isinstance(known[name], fields.Integer):
            with suppress(ValueError):
                values[name] = int(text)
    return values


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()


def json_response(value: object) -> Response:
    """Serialize with msgspec, as `@response` is slow. A test checks that marshmallow gives the same JSON."""
    return Response(write(value), content_type="application/json")
