"""Receiving a request's body, under any WSGI server."""

import io
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import get_content_length

from skerry_schemas.reading import MAX_BODY
from skerry_service import problems


def check_length(environ: WSGIEnvironment) -> None:
    """Refuse a body that declares itself too large, before any of it is read."""
    if (get_content_length(environ) or 0) > MAX_BODY:
        raise problems.too_large()


def with_whole_body(app: WSGIApplication) -> WSGIApplication:
    """Pass a request on once all of its body is here, with `wsgi.input` as a `BytesIO`."""

    def receive(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        body = _read(environ)
        environ.update({"wsgi.input": io.BytesIO(body), "CONTENT_LENGTH": str(len(body))})
        return app(environ, start_response)

    return receive


def _read(environ: WSGIEnvironment) -> bytes:
    """Read the body, chunked or not. Only a server that marks the end of its input may be asked for more than that."""
    declared = get_content_length(environ) or 0
    try:
        body: bytes = environ["wsgi.input"].read(MAX_BODY + 1 if environ.get("wsgi.input_terminated") else declared)
    except TimeoutError:
        raise problems.Problem(408, "request_timeout", "The request's body took too long to arrive.") from None
    except Exception:  # each server has errors of its own for this
        raise problems.malformed_http("The body's chunks are broken, or end before the last one.") from None
    if len(body) > MAX_BODY:
        raise problems.too_large()
    if len(body) < declared:
        raise problems.malformed_http(f"The body ended after {len(body):,} of its {declared:,} bytes.")
    return body
