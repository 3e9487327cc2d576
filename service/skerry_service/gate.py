"""What every request passes before Flask, in this order: CORS preflight, size, API key, cache.

It is plain WSGI, so that a cached answer costs none of Flask's time.
"""

import hashlib
import hmac
import os
import re
import sys
import time
import traceback
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent

from skerry_schemas.parsing import MAX_BODY
from skerry_service import problems
from skerry_service.cache import MAX_ANSWER, Cache
from skerry_service.logs import log
from skerry_service.problems import Problem
from skerry_service.settings import Settings

BODY = "skerry.body"  # where in the WSGI environment the routes find the body
BODY_TIMEOUT = 10

Headers = list[tuple[str, str]]

_REQUEST_ID = re.compile(r"[\w+/=.:-]{1,200}", re.ASCII)
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST"),
    ("Access-Control-Allow-Headers", "Authorization, Content-Type, X-Request-ID, *"),
    ("Access-Control-Max-Age", "7200"),
]


class Answer(NamedTuple):
    status: str
    headers: Headers
    body: bytes
    cache: str | None = None


def code_hash() -> bytes:
    """Changes whenever the code does, so that no deploy serves another's answers."""
    digest = hashlib.sha256(sys.version.encode())
    for package in ("skerry", "skerry_schemas", "skerry_service"):
        root = Path(str(files(package)))
        for path in sorted([*root.rglob("*.py"), *root.rglob("*.json")]):
            digest.update(path.relative_to(root).as_posix().encode() + b"\0" + path.read_bytes() + b"\0")
    return digest.digest()


class Gate:
    def __init__(self, app: WSGIApplication, settings: Settings, cache: Cache) -> None:
        self._app, self._cache = app, cache
        self._origins = settings.cors_origins
        self._keys = [hashlib.sha256(key.encode()).digest() for key in settings.api_keys]
        self._code = code_hash()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID", "")
        if not _REQUEST_ID.fullmatch(request_id):
            request_id = os.urandom(12).hex()
        try:
            answer = self._answer(environ)
        except Problem as problem:
            answer = _refuse(problem)
        except Exception as error:
            # The exception's own text could quote the body, so only its type and place are logged.
            log("error", id=request_id, type=type(error).__name__, trace=traceback.format_tb(error.__traceback__))
            answer = _refuse(problems.internal_error())
        headers = [*answer.headers, *self._cors(environ), ("X-Request-ID", request_id)]
        if answer.cache:
            headers.append(("Cache-Status", "Skerry; hit" if answer.cache == "hit" else "Skerry; fwd=miss"))
        start_response(answer.status, headers)
        log(
            "request",
            id=request_id,
            method=environ["REQUEST_METHOD"],
            route=environ["PATH_INFO"][:200],
            status=int(answer.status[:3]),
            ms=round((time.perf_counter() - began) * 1000, 2),
            cache=answer.cache or "none",
        )
        return (answer.body,)

    def _cors(self, environ: WSGIEnvironment) -> Headers:
        exposed = ("Access-Control-Expose-Headers", "Cache-Status, X-Request-ID")
        if "*" in self._origins:
            return [("Access-Control-Allow-Origin", "*"), exposed]
        if (origin := environ.get("HTTP_ORIGIN")) in self._origins:
            return [("Access-Control-Allow-Origin", origin), exposed, ("Vary", "Origin")]
        return [("Vary", "Origin")]

    def _answer(self, environ: WSGIEnvironment) -> Answer:
        method = environ["REQUEST_METHOD"]
        if method == "OPTIONS":
            return Answer("204 No Content", _PREFLIGHT, b"")
        body = environ[BODY] = _read_body(environ)
        path = environ["PATH_INFO"] = "/" + environ["PATH_INFO"].strip("/")
        if not (path + "/").startswith("/v1/"):
            return self._ask_flask(environ)
        caller = self._caller(environ)
        if method != "POST":
            return self._ask_flask(environ)
        key = b"skerry:" + hashlib.sha256(b"%b%b%a%b" % (self._code, caller, path, body)).hexdigest().encode()
        if kept := self._cache.get(key):
            media_type, _, body = kept.partition(b"\n")
            return Answer("200 OK", _describing(media_type.decode(), body), body, "hit")
        status, headers, body, _ = self._ask_flask(environ)
        if status == "200 OK" and len(body) < MAX_ANSWER and ("Cache-Control", "no-store") not in headers:
            self._cache.put(key, dict(headers)["Content-Type"].encode() + b"\n" + body)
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

    def _ask_flask(self, environ: WSGIEnvironment) -> Answer:
        began: list[Any] = []
        parts: Any = self._app(environ, lambda *head: began.extend(head))  # type: ignore[arg-type]
        try:
            return Answer(began[0], began[1], b"".join(parts))
        finally:
            if hasattr(parts, "close"):
                parts.close()


def _describing(media_type: str, body: bytes) -> Headers:
    return [("Content-Type", media_type), ("Content-Length", str(len(body)))]


def _refuse(problem: Problem) -> Answer:
    body = problem.body()
    headers = _describing(problems.MEDIA_TYPE, body)
    if problem.status == 401:
        headers.append(("WWW-Authenticate", "Bearer"))
    return Answer(f"{problem.status.value} {problem.status.phrase}", headers, body)


def _read_body(environ: WSGIEnvironment) -> bytes:
    """The whole body, chunked or not. One that is too large is read too, or the client could not read the refusal."""
    stream = environ["wsgi.input"]
    with gevent.Timeout(BODY_TIMEOUT, Problem(408, "request_timeout", f"The body took over {BODY_TIMEOUT} seconds.")):
        body: bytes = stream.read(MAX_BODY + 1)
        if len(body) <= MAX_BODY:
            return body
        while stream.read(MAX_BODY):
            pass
    raise problems.too_large()
