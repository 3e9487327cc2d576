"""The socket through which gunicorn talks to one client."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from gevent import get_hub, socket
from gunicorn.http.errors import LimitRequestHeaders, ParseException

from skerry_service.settings import TimeLimits

MAX_HEAD = 32 * 1024
_PIECE = 4096  # bytes in one read: few, as they may all be tiny chunks, which are slow to parse
_TURN = 0.001  # seconds for which a connection may go on reading while others wait
_READABLE = 1  # the event loop's flag


class ClientSocket(socket.socket):
    """A socket with read deadlines, which yields to other connections."""

    def __init__(self, accepted: Any, limits: TimeLimits) -> None:
        super().__init__(accepted.family, accepted.type, accepted.proto, accepted.detach())
        self._limits = limits
        self._is_reading = self._is_writing = self.is_held = self.is_dismissed = False
        self._sent_early = b""
        self.expect_head()

    @property
    def is_waiting(self) -> bool:
        """Whether the worker is waiting for this client to send or to read, or holds its call until a game changes."""
        return self._is_reading or self._is_writing or self.is_held

    def expect_head(self) -> None:
        self.request: Any = None
        self.head = b""  # what has been read for the request's head
        self.deadline: float | None = None  # gunicorn itself limits the wait for a head
        self._turn_ends = 0.0
        self.joins_next_writes, self._unsent = False, b""  # to send an answer's head and body in one system call

    def expect_body(self, request: Any) -> None:
        self.request, self.deadline = request, time.monotonic() + self._limits.body
        self.settimeout(self._limits.answer)  # only now, as gunicorn clears it on a new connection

    def has_unread_body(self) -> bool:
        """Return whether the request's body is broken, or has more than the app read. It does not wait to see."""
        self.deadline = 0
        try:
            return bool(self.request.body.failed or self.request.body.read(1))
        except (OSError, ParseException):
            return True

    @contextmanager
    def holding(self, wake: threading.Event) -> Iterator[None]:
        """Set `wake` once the socket is readable, as it is when the client hangs up or is dismissed."""
        watcher: Any = get_hub().loop.io(self.fileno(), _READABLE)
        with watcher:
            watcher.start(wake.set)
            self.is_held = True
            try:
                yield
            finally:
                self.is_held = False

    def has_hung_up(self) -> bool:
        """Return whether the client has gone, while its answer is being worked out.

        A client that has ended its side may still be reading, and only a write can tell. So it is sent the first byte
        of its answer early, which a client that has gone answers with a reset.
        """
        self.settimeout(0)
        try:
            if not self._sent_early and not super().recv(1, socket.MSG_PEEK):
                super().sendall(b"H")  # of "HTTP/1.1"
                self._sent_early = b"H"
            return self.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR) != 0
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        finally:
            self.settimeout(self._limits.answer)

    def recv(self, size: int, flags: int = 0) -> bytes:
        if self.deadline is not None:
            data = self._receive(size, self.deadline - time.monotonic())
            if not data and self.is_dismissed:
                raise TimeoutError
        elif len(self.head) < MAX_HEAD:
            self.head += (data := self._receive(size, None))
        else:
            raise LimitRequestHeaders("head")
        return data

    def _receive(self, size: int, seconds: float | None) -> bytes:
        if seconds is not None and seconds <= 0:
            raise TimeoutError
        size = min(size, _PIECE)
        if time.monotonic() < self._turn_ends:
            with suppress(BlockingIOError):
                return os.read(self.fileno(), size)
        self._is_reading = True
        try:
            socket.wait_read(self.fileno(), seconds)  # even if bytes are here, so that no connection starves another
        finally:
            self._is_reading = False
        self._turn_ends = time.monotonic() + _TURN
        return super().recv(size)

    def sendall(self, data: Any, flags: int = 0) -> None:
        if self.joins_next_writes:
            self._unsent, self.joins_next_writes = data, False
            return
        data, self._unsent = self._unsent + data, b""
        if self._sent_early:
            data, self._sent_early = data.removeprefix(self._sent_early), b""
        self._is_writing = True
        try:
            super().sendall(data, flags)
        finally:
            self._is_writing = False

    def dismiss(self) -> None:
        """Stop waiting for the client. A request that has already arrived whole is still answered."""
        self.is_dismissed = True
        with suppress(OSError):
            self.shutdown(socket.SHUT_RDWR if self._is_writing else socket.SHUT_RD)

    def close(self) -> None:
        """Close after the client does. Unread bytes would reset the connection and lose the answer (RFC 9112, 9.6)."""
        with suppress(OSError):
            self.shutdown(socket.SHUT_WR)
            self.deadline = time.monotonic() + self._limits.linger
            while self.recv(_PIECE):
                pass
        super().close()
