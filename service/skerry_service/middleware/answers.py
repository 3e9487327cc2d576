"""A whole response in memory, for middleware that makes one or must read all of one."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

Headers = list[tuple[str, str]]

NO_STORE = ("Cache-Control", "no-store")


@dataclass(slots=True)
class Answer:
    """A response that is also a WSGI app, like Werkzeug's `Response` but several times cheaper."""

    status: str
    headers: Headers
    body: bytes

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response(self.status, self.headers)
        return [] if environ["REQUEST_METHOD"] == "HEAD" else [self.body]

    def with_header(self, header: tuple[str, str]) -> "Answer":
        """Return the answer with this header, once."""
        return self if header in self.headers else Answer(self.status, [*self.headers, header], self.body)


def answer_of(app: WSGIApplication, environ: WSGIEnvironment) -> Answer:
    """Run a WSGI app, and collect its whole response."""
    head: list[Any] = []
    parts: Any = app(environ, lambda *given: head.extend(given))  # type: ignore[arg-type]
    try:
        body = b"".join(parts)
        return Answer(head[0], head[1], body)
    finally:
        if hasattr(parts, "close"):
            parts.close()
