"""flask-smorest's Blueprint, with request and response bodies handled by msgspec, for speed."""

from typing import Any

import flask_smorest
from flask import Response, request
from webargs.flaskparser import FlaskParser

from skerry.writing import write
from skerry_schemas.reading import parse, read


class Parser(FlaskParser):
    """Reads a query, or a body of any Content-Type, as the value that its schema loads."""

    def parse(self, argmap: Any, req: Any = None, *, location: str | None = None, **kwargs: Any) -> Any:
        if location == "query":
            names = argmap.value_type.__struct_encode_fields__
            return read(argmap, {name: request.args[name] for name in names if name in request.args})
        return read(argmap, parse(request.get_data()))


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()


def json_response(value: object) -> Response:
    """Serialize with msgspec, as `@response` is slow. A test checks that marshmallow gives the same JSON."""
    return Response(write(value), content_type="application/json")
