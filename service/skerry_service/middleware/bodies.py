"""Receiving a request's body, under any WSGI server."""

import zlib
from collections.abc import Iterable, Iterator
from tempfile import SpooledTemporaryFile
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import get_content_length

from skerry_schemas.reading import MAX_BODY
from skerry_service import problems
from skerry_service.middleware.compression import GZIP

_PIECE = 16 * 1024
_IN_MEMORY = 32 * 1024


def check_length(environ: WSGIEnvironment) -> None:
    """Refuse a body that declares itself too large, before any of it is read."""
    if (get_content_length(environ) or 0) > MAX_BODY:
        raise problems.too_large()


def with_whole_body(app: WSGIApplication) -> WSGIApplication:
    """Pass a request on once its body is all here, unpacked. A large one waits in a file, and so holds no memory."""

    def receive(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        pieces = _within_limit(_received(environ))
        encoding = environ.pop("HTTP_CONTENT_ENCODING", "").lower()
        if encoding in ("gzip", "x-gzip"):
            pieces = _within_limit(_unpacked(pieces))
        elif encoding in ("br", "compress", "deflate", "zstd"):  # not any other word: some clients put a charset there
            raise problems.malformed_http(f"The body's Content-Encoding is {encoding}. Send it plain, or as gzip.")
        with SpooledTemporaryFile(_IN_MEMORY) as body:
            size = sum(body.write(piece) for piece in pieces)
            body.seek(0)
            environ.pop("HTTP_TRANSFER_ENCODING", None)
            environ.update({"wsgi.input": body, "CONTENT_LENGTH": str(size)})
            return app(environ, start_response)

    return receive


def _received(environ: WSGIEnvironment) -> Iterator[bytes]:
    """Read the body, chunked or not. Only a server that marks the end of its input may be asked for more than that."""
    declared, size = get_content_length(environ) or 0, 0
    most = MAX_BODY + 1 if environ.get("wsgi.input_terminated") else declared
    try:
        while size < most and (piece := environ["wsgi.input"].read(min(_PIECE, most - size))):
            size += len(piece)
            yield piece
    except TimeoutError:
        raise problems.Problem(408, "request_timeout", "The request's body took too long to arrive.") from None
    except Exception:  # each server has errors of its own for this
        raise problems.malformed_http("The body's chunks are broken, or end before the last one.") from None
    if size < declared:
        raise problems.malformed_http(f"The body ended after {size:,} of its {declared:,} bytes.")


def _unpacked(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Unpack gzip, a little at a time. It may be several streams, end to end."""
    stream = None
    try:
        for piece in pieces:
            while piece:
                if stream is None or stream.eof:
                    stream = zlib.decompressobj(GZIP)
                yield stream.decompress(piece, _PIECE)
                piece = stream.unused_data or stream.unconsumed_tail
    except zlib.error:
        raise problems.malformed_http("The body's Content-Encoding is gzip, but it is not valid gzip.") from None
    if stream and not stream.eof:
        raise problems.malformed_http("The body's gzip is cut short.")


def _within_limit(pieces: Iterable[bytes]) -> Iterator[bytes]:
    size = 0
    for piece in pieces:
        size += len(piece)
        if size > MAX_BODY:
            raise problems.too_large()
        yield piece
