"""Sending the API's answers: gzipped for a caller that accepts it, and from a file if they are large."""

import tempfile
import zlib
from collections.abc import Iterable
from functools import lru_cache, partial
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.http import parse_accept_header
from werkzeug.wsgi import FileWrapper

from skerry_service.middleware.answers import answer_of
from skerry_service.middleware.fairness import in_a_thread

SMALL = 1024
LARGE = 64 * 1024
GZIP = 16 + zlib.MAX_WBITS  # how zlib is told the format


@lru_cache(maxsize=32)
def accepts_gzip(accept_encoding: str | None) -> bool:
    return parse_accept_header(accept_encoding).quality("gzip") > 0


def with_gzip(app: WSGIApplication) -> WSGIApplication:
    def send(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        is_head = environ["REQUEST_METHOD"] == "HEAD"
        answer = answer_of(app, environ | {"REQUEST_METHOD": "GET"} if is_head else environ)
        body, headers = answer.body, [header for header in answer.headers if header[0] != "Content-Length"]
        if len(body) > SMALL:
            headers.append(("Vary", "Accept-Encoding"))
            if accepts_gzip(environ.get("HTTP_ACCEPT_ENCODING")):
                pack = partial(zlib.compress, body, level=3, wbits=GZIP)
                body = in_a_thread(pack) if len(body) > LARGE else pack()
                headers.append(("Content-Encoding", "gzip"))
        parts = [] if is_head else _from_a_file(body) if len(body) > LARGE else [body]
        start_response(answer.status, [*headers, ("Content-Length", str(len(body)))])
        return parts

    return send


def _from_a_file(body: bytes) -> Iterable[bytes]:
    """Put an answer in a temporary file, so that a client that reads slowly holds no memory."""
    file = tempfile.TemporaryFile()  # noqa: SIM115 (the server closes it)
    file.write(body)
    file.seek(0)
    return FileWrapper(file, 64 * 1024)
