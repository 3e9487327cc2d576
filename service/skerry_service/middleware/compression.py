"""Sending the API's answers: gzipped for a caller that accepts it, and from a file if they are large."""

import zlib
from contextlib import suppress
from functools import lru_cache
from wsgiref.types import WSGIEnvironment

from werkzeug.http import parse_accept_header
from werkzeug.wsgi import FileWrapper

from skerry_service.middleware.responses import Response
from skerry_service.middleware.spooling import spool

SMALL = 1024  # bytes that are not worth compressing
LARGE = 64 * 1024
GZIP = 16 + zlib.MAX_WBITS  # zlib's `wbits` for the gzip format
GZIPPED = ("Content-Encoding", "gzip")


@lru_cache(maxsize=32)
def accepts_gzip(accept_encoding: str | None) -> bool:
    return parse_accept_header(accept_encoding).quality("gzip") > 0


def compressed(response: Response) -> Response:
    """Return the response gzipped, unless it is small or already is. `encoded_for` sets its Content-Length."""
    if len(response.body) <= SMALL or GZIPPED in response.headers:
        return response
    return Response(response.status, [*response.headers, GZIPPED], zlib.compress(response.body, level=3, wbits=GZIP))


def _decompressed(response: Response) -> Response:
    if GZIPPED not in response.headers:
        return response
    headers = [header for header in response.headers if header != GZIPPED]
    return Response(response.status, headers, zlib.decompress(response.body, GZIP))


def encoded_for(environ: WSGIEnvironment, response: Response) -> Response:
    """Return the response in the encoding that the request accepts. It may come in either, as the cache's do."""
    varies = len(response.body) > SMALL or GZIPPED in response.headers
    response = compressed(response) if accepts_gzip(environ.get("HTTP_ACCEPT_ENCODING")) else _decompressed(response)
    headers = [header for header in response.headers if header[0] != "Content-Length"]
    headers.append(("Content-Length", str(len(response.body))))
    if varies:
        headers.append(("Vary", "Accept-Encoding"))
    if len(response.body) > LARGE and environ["REQUEST_METHOD"] != "HEAD":
        with suppress(OSError):  # with no room for a file, it is sent from memory
            return Response(response.status, headers, stream=FileWrapper(spool([response.body]), LARGE))
    return Response(response.status, headers, response.body)
