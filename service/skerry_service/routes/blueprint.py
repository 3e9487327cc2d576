"""flask-smorest's Blueprint, with bodies that are read and written by way of msgspec."""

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
            return read(argmap, {name: request.args[name] for name in argmap().fields if name in request.args})
        return read(argmap, parse(request.get_data()))


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()


def json_response(value: object) -> Response:
    """The JSON that `@response` would dump, which a test holds. Its own dump costs more than all else in a request."""
    return Response(write(value), content_type="application/json")
