"""Sending the API's answers: gzipped for a caller that accepts it, and from a file if they are large."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.http import parse_accept_header
from werkzeug.wsgi import FileWrapper

from skerry_service.middleware.answers import Answer, answer_of
from skerry_service.middleware.spooling import spool

SMALL = 1024  # bytes that are not worth compressing
LARGE = 64 * 1024
GZIP = 16 + zlib.MAX_WBITS  # zlib's `wbits` for the gzip format
GZIPPED = ("Content-Encoding", "gzip")


@lru_cache(maxsize=32)
def accepts_gzip(accept_encoding: str | None) -> bool:
    return parse_accept_header(accept_encoding).quality("gzip") > 0


def compressed(answer: Answer) -> Answer:
    """Return the answer gzipped, unless it is small or already is. `with_gzip` sets its Content-Length."""
    if len(answer.body) <= SMALL or GZIPPED in answer.headers:
        return answer
    return Answer(answer.status, [*answer.headers, GZIPPED], zlib.compress(answer.body, level=3, wbits=GZIP))


def _decompressed(answer: Answer) -> Answer:
    if GZIPPED not in answer.headers:
        return answer
    headers = [header for header in answer.headers if header != GZIPPED]
    return Answer(answer.status, headers, zlib.decompress(answer.body, GZIP))


def with_gzip(app: WSGIApplication) -> WSGIApplication:
    """Send each answer in the encoding that its caller accepts. The app may give it in either, as the cache does."""

    def send(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        is_head = environ["REQUEST_METHOD"] == "HEAD"
        answer = _answer_to_get(app, environ) if is_head else answer_of(app, environ)
        varies = len(answer.body) > SMALL or GZIPPED in answer.headers
        answer = compressed(answer) if accepts_gzip(environ.get("HTTP_ACCEPT_ENCODING")) else _decompressed(answer)
        headers = [header for header in answer.headers if header[0] != "Content-Length"]
        headers.append(("Content-Length", str(len(answer.body))))
        if varies:
            headers.append(("Vary", "Accept-Encoding"))
        start_response(answer.status, headers)
        return [] if is_head else _parts_of(answer.body)

    return send


def _answer_to_get(app: WSGIApplication, environ: WSGIEnvironment) -> Answer:
    """Run a HEAD request as a GET, since the gzipped length can be known only from the body."""
    environ["REQUEST_METHOD"] = "GET"
    try:
        return answer_of(app, environ)
    finally:
        environ["REQUEST_METHOD"] = "HEAD"


def _parts_of(body: bytes) -> Iterable[bytes]:
    """Send a large body from a file, or from memory if there is no room for one."""
    if len(body) > LARGE:
        with suppress(OSError):
            return FileWrapper(spool([body]), LARGE)
    return [body]
