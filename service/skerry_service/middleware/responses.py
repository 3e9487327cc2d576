"""A response on its way out."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

Headers = list[tuple[str, str]]

NO_STORE = ("Cache-Control", "no-store")


@dataclass(slots=True)
class Response:
    """Like Werkzeug's `Response`, but several times cheaper. Its content is its `stream` if it has one, or `body`."""

    status: str
    headers: Headers
    body: bytes = b""
    stream: Iterable[bytes] | None = None

    def with_header(self, header: tuple[str, str]) -> "Response":
        """Return the response with this header, once."""
        return self if header in self.headers else Response(self.status, [*self.headers, header], self.body)

    def parts(self, is_head: bool) -> Iterable[bytes]:
        """Return what a WSGI app does. A stream is already empty if the request is a HEAD."""
        return self.stream or ([] if is_head else [self.body])


CLIENT_GONE = Response("499 Client Closed Request", [("Content-Length", "0")])  # nginx's status, for the log


def streamed_from(app: WSGIApplication, environ: WSGIEnvironment) -> Response:
    """Run a WSGI app, and leave its content unread."""
    head: list[Any] = []
    stream = app(environ, lambda *given: head.extend(given))  # type: ignore[arg-type]
    return Response(head[0], head[1], stream=stream)


def response_of(app: WSGIApplication, environ: WSGIEnvironment) -> Response:
    """Run a WSGI app, and read its content. A HEAD runs as a GET, since only the content tells its gzipped length."""
    if environ["REQUEST_METHOD"] == "HEAD":
        environ = environ | {"REQUEST_METHOD": "GET"}
    response = streamed_from(app, environ)
    stream: Any = response.stream
    try:
        return Response(response.status, response.headers, b"".join(stream))
    finally:
        if hasattr(stream, "close"):
            stream.close()
