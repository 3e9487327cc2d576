"""Receiving a request's body, under any WSGI server."""

import zlib
from collections.abc import Iterable, Iterator
from typing import IO
from wsgiref.types import WSGIEnvironment

from werkzeug.wsgi import get_content_length

from skerry_schemas.reading import MAX_BODY
from skerry_service import problems
from skerry_service.middleware.compression import GZIP
from skerry_service.middleware.spooling import spool

_PIECE = 16 * 1024


class Body:
    """A request's body, which may be chunked or gzipped. `size` is how much of it has arrived, decompressed."""

    def __init__(self, environ: WSGIEnvironment) -> None:
        self._environ, self.size = environ, 0
        self._encoding = environ.get("HTTP_CONTENT_ENCODING", "").lower()
        self._is_gzipped = self._encoding in ("gzip", "x-gzip")
        length = get_content_length(environ)
        self.declared_size, self.is_sized_by_head = length or 0, length is not None and not self._is_gzipped

    def check_declared_size(self) -> None:
        """Refuse a body that declares itself too large, before any of it is read."""
        if self.declared_size > MAX_BODY:
            raise problems.too_large()

    def receive(self) -> IO[bytes]:
        """Read all of it into a file, put that in the environ as a plain body, and return it. Raise Problem."""
        try:
            file = spool(self._decoded())
        except OSError:
            raise problems.busy("The server has no room to hold a body of this size.") from None
        self._environ.pop("HTTP_CONTENT_ENCODING", None)
        self._environ.pop("HTTP_TRANSFER_ENCODING", None)
        self._environ.update({"wsgi.input": file, "CONTENT_LENGTH": str(self.size)})
        return file

    def _decoded(self) -> Iterator[bytes]:
        if self._encoding in ("br", "compress", "deflate", "zstd"):  # not any word: some clients put a charset there
            detail = f"The body's Content-Encoding is {self._encoding}. Send it plain, or as gzip."
            raise problems.malformed_http(detail)
        for piece in _gunzipped(self._received()) if self._is_gzipped else self._received():
            self.size += len(piece)
            if self.size > MAX_BODY:
                raise problems.too_large()
            yield piece

    def _received(self) -> Iterator[bytes]:
        """Read the body as it was sent. Read past Content-Length only if the server marks the end of its input."""
        size, most = 0, MAX_BODY + 1 if self._environ.get("wsgi.input_terminated") else self.declared_size
        try:
            while size < most and (piece := self._environ["wsgi.input"].read(min(_PIECE, most - size))):
                size += len(piece)
                yield piece
        except TimeoutError:
            raise problems.Problem(408, "request_timeout", "The request's body took too long to arrive.") from None
        except Exception:  # each server has errors of its own for this
            raise problems.malformed_http("The body's chunks are broken, or end before the last one.") from None
        if size > MAX_BODY:
            raise problems.too_large()
        if size < self.declared_size:
            raise problems.malformed_http(f"The body ended after {size:,} of its {self.declared_size:,} bytes.")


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
