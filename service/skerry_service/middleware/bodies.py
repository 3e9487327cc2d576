"""Receiving a request's body, under any WSGI server."""

import zlib
from collections.abc import Iterable, Iterator
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import get_content_length

from skerry_schemas.reading import MAX_BODY
from skerry_service import problems
from skerry_service.middleware.compression import GZIP
from skerry_service.middleware.rate_limit import BILL
from skerry_service.middleware.spooling import spool

_PIECE = 16 * 1024


def check_length(environ: WSGIEnvironment) -> None:
    """Refuse a body that declares itself too large, before any of it is read."""
    if (get_content_length(environ) or 0) > MAX_BODY:
        raise problems.too_large()


def with_whole_body(app: WSGIApplication) -> WSGIApplication:
    """Pass a request on once its whole body has arrived, been decompressed, and been charged for."""

    def receive(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        pieces, bill = _SizeLimit(_decoded(environ)), environ.get(BILL)
        try:
            body = spool(pieces)
        except OSError:
            raise problems.busy("The server has no room to hold a body of this size.") from None
        finally:
            if bill:  # also for a body that turned out broken or too large, such as a gzip bomb
                bill.charge_for_body(pieces.size)
        with body:
            if bill:
                bill.refuse_if_overdrawn()
            environ.pop("HTTP_TRANSFER_ENCODING", None)
            environ.update({"wsgi.input": body, "CONTENT_LENGTH": str(pieces.size)})
            return app(environ, start_response)

    return receive


class _SizeLimit:
    """Passes a body's pieces on while their total `size` is allowed."""

    def __init__(self, pieces: Iterable[bytes]) -> None:
        self._pieces, self.size = pieces, 0

    def __iter__(self) -> Iterator[bytes]:
        for piece in self._pieces:
            self.size += len(piece)
            if self.size > MAX_BODY:
                raise problems.too_large()
            yield piece


def _decoded(environ: WSGIEnvironment) -> Iterable[bytes]:
    encoding = environ.pop("HTTP_CONTENT_ENCODING", "").lower()
    if encoding in ("gzip", "x-gzip"):
        return _gunzipped(_SizeLimit(_received(environ)))
    if encoding in ("br", "compress", "deflate", "zstd"):  # not any other word: some clients put a charset there
        raise problems.malformed_http(f"The body's Content-Encoding is {encoding}. Send it plain, or as gzip.")
    return _received(environ)


def _received(environ: WSGIEnvironment) -> Iterator[bytes]:
    """Read the body, chunked or not. Read past Content-Length only if the server marks the end of its input."""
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


def _gunzipped(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Decompress gzip a piece at a time, so that a bomb is stopped early. It may be several streams, end to end."""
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
