"""What every request passes before Flask, in this order: CORS preflight, size, API key, cache.

It is plain WSGI, so that a cached answer costs none of Flask's time.
"""

import hashlib
import hmac
import io
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from skerry_schemas.parsing import MAX_BODY
from skerry_service import problems
from skerry_service.cache import MAX_ANSWER, Cache, key_of
from skerry_service.logs import log_error
from skerry_service.middleware.answers import SVG, Answer, Exchange, describing, refusal
from skerry_service.problems import Problem
from skerry_service.settings import Settings

NO_STORE = ("Cache-Control", "no-store")  # how a route keeps an answer out of the cache

_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST"),
    ("Access-Control-Allow-Headers", "Authorization, Content-Type, X-Request-ID, *"),  # * alone omits Authorization
    ("Access-Control-Max-Age", "7200"),
]


class Gate:
    def __init__(self, app: WSGIApplication, settings: Settings, cache: Cache) -> None:
        self._app, self._cache = app, cache
        self._origins = settings.cors_origins
        self._keys = [hashlib.sha256(key.encode()).digest() for key in settings.api_keys]

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        exchange = Exchange(environ, self._origins)
        try:
            answer = self._answer(environ)
        except Problem as problem:
            answer = refusal(problem)
        except Exception as error:
            log_error(error, id=exchange.id)
            answer = refusal(problems.internal_error())
        start_response(answer.status, exchange.finish(answer))
        return () if environ["REQUEST_METHOD"] == "HEAD" else (answer.body,)

    def _answer(self, environ: WSGIEnvironment) -> Answer:
        method = environ["REQUEST_METHOD"]
        if method == "OPTIONS":
            return Answer("204 No Content", _PREFLIGHT, b"")
        body = _read_body(environ)
        environ["wsgi.input"] = io.BytesIO(body)
        path = environ["PATH_INFO"] = "/" + environ["PATH_INFO"].strip("/")
        if not (path + "/").startswith("/v1/"):
            return answer_of(self._app, environ)
        caller = self._caller(environ)
        if method != "POST":
            return answer_of(self._app, environ)
        key = key_of(caller, path, body)
        if kept := self._cache.get(key):
            media_type, _, body = kept.partition(b"\n")
            return Answer("200 OK", describing(media_type.decode(), body), body, "hit")
        status, headers, body, _ = answer_of(self._app, environ)
        if status == "200 OK" and len(body) < MAX_ANSWER and NO_STORE not in headers:
            self._cache.put(key, b"%b\n%b" % (dict(headers)["Content-Type"].encode(), body))
        if ("Content-Type", SVG) in headers:
            headers = describing(SVG, body)
        return Answer(status, headers, body, "miss")

    def _caller(self, environ: WSGIEnvironment) -> bytes:
        """The hash of the request's API key. Hashes are all one length, so their comparison takes constant time."""
        if not self._keys:
            return b""
        scheme, _, key = environ.get("HTTP_AUTHORIZATION", "").partition(" ")
        given = hashlib.sha256(key.strip().encode()).digest()
        if scheme.lower() != "bearer" or not sum([hmac.compare_digest(given, known) for known in self._keys]):
            raise Problem(401, "bad_api_key", "Send a valid API key, as the header `Authorization: Bearer <key>`.")
        return given


def answer_of(app: WSGIApplication, environ: WSGIEnvironment) -> Answer:
    """All that a WSGI app has to say. No answer here is large enough to stream."""
    head: list[Any] = []
    parts: Any = app(environ, lambda *given: head.extend(given))  # type: ignore[arg-type]
    try:
        body = b"".join(parts)
        return Answer(head[0], head[1], body)
    finally:
        if hasattr(parts, "close"):
            parts.close()


def _read_body(environ: WSGIEnvironment) -> bytes:
    """The whole body, chunked or not. One that declares itself too large is refused unread."""
    declared = int(environ.get("CONTENT_LENGTH") or 0)
    if declared > MAX_BODY:
        raise problems.too_large()
    body: bytes = environ["wsgi.input"].read(MAX_BODY + 1)
    if len(body) > MAX_BODY:
        raise problems.too_large()
    if len(body) < declared:
        raise problems.malformed_http(
            f"The body ended after {len(body):,} of its Content-Length of {declared:,} bytes."
        )
    return body
