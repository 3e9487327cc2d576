"""One client's connection. gunicorn parses its requests; the time limits, the answers and the goodbye are ours."""

import re
import time
from email.utils import formatdate
from functools import lru_cache
from typing import Any, cast
from wsgiref.types import WSGIEnvironment

import gevent
from gevent import socket
from gunicorn.http import errors, wsgi
from gunicorn.http.body import ChunkedReader
from gunicorn.http.message import Request
from gunicorn.http.unreader import SocketUnreader

from skerry_schemas.parsing import MAX_BODY
from skerry_service import problems
from skerry_service.fairness import let_others_run
from skerry_service.middleware.answers import Answer, Exchange, refusal
from skerry_service.middleware.gate import answer_of
from skerry_service.problems import Problem

KEEP_ALIVE = 95  # Heroku's router reuses an idle connection for 90 s
READ_TIMEOUT = 10  # for a request's head, and again for its body
WRITE_TIMEOUT = 60
LINGER = 30
MAX_CHUNKS = 50_000  # more would take over a second to read

_READ = 1
_CHUNKS_BETWEEN_PAUSES = 200


class Connection:
    def __init__(self, worker: Any, client: Any, address: Any) -> None:
        self._worker, self._client, self._address = worker, client, address
        self._local = client.getsockname()
        self._incoming = _Incoming(client)
        self._readable: Any = gevent.get_hub().loop.io(client.fileno(), _READ)

    def serve(self) -> None:
        try:
            while (start := self._next_request()) and self._answer(start):
                pass
        except OSError:
            pass  # the client has gone, or has stopped reading
        finally:
            self._readable.close()
            self._client.close()

    def is_idle(self) -> bool:
        return bool(self._readable.active)

    def stop_waiting(self) -> None:
        """Ends the connection, unless a request has just come."""
        socket.cancel_wait(self._readable, TimeoutError())

    def _next_request(self) -> bytes:
        """Its first bytes. It waits its turn even if they are here already, so that no connection starves another."""
        if start := self._incoming.take_buffered().lstrip(b"\r\n"):
            let_others_run()
            return bytes(start)
        start = self._receive(KEEP_ALIVE)
        return start.lstrip(b"\r\n") or (start and self._receive(KEEP_ALIVE))  # some clients end a body with a CRLF

    def _receive(self, seconds: float) -> bytes:
        """Nothing, if the client has closed or stays silent."""
        try:
            socket.wait(self._readable, seconds)
        except TimeoutError:
            if not self._peek():
                return b""
        return bytes(self._client.recv(64 * 1024))

    def _has_more(self) -> bool:
        """Whether another request has begun to arrive."""
        return bool(self._incoming.buf.getvalue().strip(b"\r\n")) or self._peek()

    def _peek(self) -> bool:
        self._client.settimeout(0)
        try:
            return bool(self._client.recv(1, socket.MSG_PEEK))
        except BlockingIOError:
            return False

    def _answer(self, start: bytes) -> bool:
        """Answers one request, and says whether another may follow."""
        try:
            request = self._read_head(start)
        except Problem as problem:
            answer = refusal(problem)
            headers = Exchange(_guess_environ(start), self._worker.app.settings.cors_origins).finish(answer)
            self._send(answer._replace(headers=headers), keep_alive=False)
            self._linger()
            return False
        _, environ = wsgi.create(request, self._client, self._address, self._local, self._worker.cfg)
        answer = answer_of(self._worker.wsgi, cast(WSGIEnvironment, environ))
        body = request.body.reader
        all_read = body.parser is None if isinstance(body, _Chunks) else body.length == 0
        keep_alive = all_read and not request.should_close() and (self._worker.alive or self._has_more())
        self._send(answer, keep_alive)
        if not all_read:
            self._linger()
        return keep_alive

    def _read_head(self, start: bytes) -> Any:
        """gunicorn's own words for a fault could quote an API key, so they are not passed on."""
        self._incoming.unread(start)
        self._incoming.allow_time_for("head")
        try:
            request: Any = Request(self._worker.cfg, self._incoming, self._address)
        except errors.LimitRequestLine:
            raise Problem(414, "too_large", "The URL is too long. Everything goes in the body.") from None
        except errors.LimitRequestHeaders:
            raise Problem(431, "too_large", "A request has 100 headers at most, each of up to 8 KiB.") from None
        except (errors.ParseException, errors.NoMoreData) as error:
            fault = " ".join(re.findall("HTTP|[A-Z][a-z]+", type(error).__name__)).lower()
            raise problems.malformed_http(f"This is not a valid HTTP/1.1 request: {fault}.") from None
        self._incoming.allow_time_for("body")
        if isinstance(request.body.reader, ChunkedReader):
            request.body.reader = _Chunks(request, self._incoming)
        return request

    def _send(self, answer: Answer, keep_alive: bool) -> None:
        fields = "".join([f"{name}: {value}\r\n" for name, value in answer.headers])
        if "Content-Length: " not in fields and answer.status[:3] not in ("204", "304"):
            fields += f"Content-Length: {len(answer.body)}\r\n"
        connection = "keep-alive" if keep_alive else "close"
        head = (
            f"HTTP/1.1 {answer.status}\r\nDate: {_date(int(time.time()))}\r\nConnection: {connection}\r\n{fields}\r\n"
        )
        self._client.settimeout(WRITE_TIMEOUT)
        self._client.sendall(head.encode("latin-1") + answer.body)

    def _linger(self) -> None:
        """Closing on unread bytes resets the connection, and the client would lose the answer (RFC 9112, 9.6)."""
        self._client.shutdown(socket.SHUT_WR)
        deadline = time.monotonic() + LINGER
        while time.monotonic() < deadline and self._receive(READ_TIMEOUT):
            pass


class _Incoming(SocketUnreader):
    """The bytes of a request, which have only so long to come."""

    def allow_time_for(self, part: str) -> None:
        self._part, self._deadline = part, time.monotonic() + READ_TIMEOUT

    def chunk(self, size_hint: int | None = None) -> bytes:
        if (seconds := self._deadline - time.monotonic()) > 0:
            self.sock.settimeout(seconds)
            try:
                return super().chunk(size_hint)
            except ConnectionError:
                return b""
            except TimeoutError:
                pass
        raise Problem(408, "request_timeout", f"The request's {self._part} took over {READ_TIMEOUT} seconds to arrive.")


class _Chunks(ChunkedReader):
    """A chunked body, refused as soon as its chunks declare too much."""

    _declared = _count = 0

    def parse_chunk_size(self, unreader: Any, data: Any = None) -> Any:
        size, rest = super().parse_chunk_size(unreader, data)
        self._declared, self._count = self._declared + size, self._count + 1
        if self._declared > MAX_BODY:
            raise problems.too_large()
        if self._count > MAX_CHUNKS:
            raise Problem(413, "too_large", f"A body has {MAX_CHUNKS:,} chunks at most. Send larger ones.")
        if self._count % _CHUNKS_BETWEEN_PAUSES == 0:
            let_others_run()
        return size, rest

    def read(self, size: int) -> bytes:
        try:
            return super().read(size)
        except (errors.ParseException, errors.NoMoreData):
            raise problems.malformed_http("The body's chunks are broken, or end before the last one.") from None


def _guess_environ(start: bytes) -> dict[str, str]:
    """What CORS and the log need, from a request that could not be parsed."""
    found = re.findall(r"(?im)^(origin|x-request-id):[ \t]*(\S+)", start.decode("latin-1"))
    headers = {"HTTP_" + name.upper().replace("-", "_"): value for name, value in found}
    return {"REQUEST_METHOD": "", "PATH_INFO": "", **headers}


@lru_cache(maxsize=1)
def _date(second: int) -> str:
    return formatdate(second, usegmt=True)
