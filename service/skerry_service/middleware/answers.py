"""An answer held whole, for the middleware that makes one or must see all of one."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from skerry_service import problems

Headers = list[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class Answer:
    """Like Werkzeug's `Response`, it is a WSGI app that gives itself."""

    status: str
    headers: Headers
    body: bytes

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response(self.status, self.headers)
        return [] if environ["REQUEST_METHOD"] == "HEAD" else [self.body]


def headers_for(media_type: str, body: bytes) -> Headers:
    return [("Content-Type", media_type), ("Content-Length", str(len(body)))]


def answer_to(problem: problems.Problem, *headers: tuple[str, str]) -> Answer:
    body, status = problem.body(), problem.status
    all_headers = [*headers_for(problems.MEDIA_TYPE, body), *problem.headers, *headers]
    return Answer(f"{status.value} {status.phrase}", all_headers, body)


def answer_of(app: WSGIApplication, environ: WSGIEnvironment) -> Answer:
    """Run a WSGI app to its end."""
    head: list[Any] = []
    parts: Any = app(environ, lambda *given: head.extend(given))  # type: ignore[arg-type]
    try:
        body = b"".join(parts)
        return Answer(head[0], head[1], body)
    finally:
        if hasattr(parts, "close"):
            parts.close()
