"""One pipelined connection to Redis, which all the requests of a worker share.

A pool of blocking connections would cost several times the CPU, use up a small plan's connections, and be unable to
tell a slow Redis from a busy worker.
"""

import time
from collections import deque
from typing import Any, cast

import gevent
import hiredis
from gevent import socket, ssl
from gevent.event import AsyncResult

from skerry_service.settings import RedisAddress

PATIENCE = 5  # seconds for each step of connecting, which no request waits for
_BUFFER = 64 * 1024  # about what a socket holds before its sender has to wait
_MAX_UNSENT = 1024 * 1024
_WOULD_BLOCK = (BlockingIOError, ssl.SSLWantReadError, ssl.SSLWantWriteError)
_READ, _WRITE = 1, 2
_NOT_REDIS = "What answers at REDIS_URL is not Redis."


def connect(url: str, verify_tls: bool) -> "Link":
    """Signs in too, which may break the link. No fault's text holds the password."""
    address = RedisAddress.read(url)
    link = Link(_open(address, verify_tls))
    if address.password:
        link.ask(PATIENCE, b"AUTH", *([address.user] if address.user else []), address.password)
    if address.database:
        link.ask(PATIENCE, b"SELECT", address.database)
    return link


def _open(address: RedisAddress, verify_tls: bool) -> Any:
    try:
        with gevent.Timeout(PATIENCE, TimeoutError(f"no answer in {PATIENCE} s")):
            plain = socket.create_connection((address.host, address.port))
            plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return _tls(verify_tls).wrap_socket(plain, server_hostname=address.host) if address.tls else plain
    except ssl.SSLCertVerificationError as error:
        advice = "If it is self-signed, set SKERRY_REDIS_TLS_VERIFY=off."
        raise OSError(f"Redis's TLS certificate is not trusted ({error.verify_message}). {advice}") from None
    except OSError as error:
        raise OSError(f"Cannot connect to Redis ({error.strerror or error}).") from None


def _tls(verify: bool) -> Any:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if verify:
        context.load_default_certs()
    else:
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
    return context


class Link:
    """Any fault breaks a link for good, and then every reply is None."""

    def __init__(self, connected: Any) -> None:
        self.fault: str | None = None
        self._broken: AsyncResult[OSError] = AsyncResult()
        self._socket = connected
        self._socket.setblocking(False)
        self._unsent = bytearray()
        self._reader = hiredis.Reader()
        self._awaited: deque[AsyncResult[bytes | None] | None] = deque()
        self._congested_at = 0.0
        loop = gevent.get_hub().loop
        self._readable, self._writable = loop.io(connected.fileno(), _READ), loop.io(connected.fileno(), _WRITE)
        self._readable.start(self._receive)

    def tell(self, *command: bytes | int) -> None:
        """Sends a command without waiting for its reply, unless too much is waiting to be sent already."""
        if not self.fault and len(self._unsent) < _MAX_UNSENT:
            self._queue(command, None)

    def ask(self, timeout: float, *command: bytes | int) -> bytes | None:
        """The reply, or None if it is late. That breaks the link, unless the delay was this worker's own."""
        if self.fault:
            return None
        reply: AsyncResult[bytes | None] = AsyncResult()
        asked_at = time.monotonic()
        self._queue(command, reply)
        reply.wait(timeout)
        if not reply.ready():  # a worker that the host paused has not looked at the socket since it asked
            self._send_backlog()
            self._receive()
        if not reply.ready() and self._congested_at < asked_at:
            self._break(TimeoutError(f"Redis did not answer in {timeout * 1000:.0f} ms."))
        return reply.value

    def wait_until_broken(self) -> OSError:
        return cast(OSError, self._broken.get())

    def _queue(self, command: tuple[bytes | int, ...], reply: "AsyncResult[bytes | None] | None") -> None:
        self._awaited.append(reply)
        backlog = len(self._unsent)
        self._unsent += hiredis.pack_command(command)  # type: ignore[arg-type]
        if not backlog:
            self._send()

    def _send_backlog(self) -> None:
        if self._unsent and self._send():
            self._congested_at = time.monotonic()

    def _send(self) -> bool:
        """Sends what the socket will take now, and the rest when there is room. Says whether anything went."""
        before = len(self._unsent)
        try:
            while self._unsent and (sent := self._socket.send(self._unsent)):
                del self._unsent[:sent]
        except _WOULD_BLOCK:
            pass
        except OSError:
            self._lose()
            return False
        if self._unsent:
            self._writable.start(self._send_backlog)
        else:
            self._writable.stop()
        return len(self._unsent) < before

    def _receive(self) -> None:
        received = 0
        try:
            while not self.fault and (self._awaited or not received):
                data = self._socket.recv(_BUFFER)
                if not data:
                    self._lose()
                received += len(data)
                self._reader.feed(data)
                while not self.fault and (reply := self._reader.gets()) is not False:
                    self._deliver(reply)
        except _WOULD_BLOCK:
            pass
        except OSError:
            self._lose()
        except hiredis.ProtocolError:
            self._break(OSError(_NOT_REDIS))
        if received >= _BUFFER:
            self._congested_at = time.monotonic()

    def _deliver(self, reply: object) -> None:
        if isinstance(reply, hiredis.ReplyError):
            said = str(reply).partition(", with args")[0]  # which would be a password or an answer
            self._break(OSError(f"Redis says: {said[:200]}"))
        elif not self._awaited:
            self._break(OSError(_NOT_REDIS))
        elif (waiting := self._awaited.popleft()) is not None:
            waiting.set(reply if isinstance(reply, bytes) else None)

    def _lose(self) -> None:
        self._break(ConnectionError("Redis closed the connection."))

    def _break(self, error: OSError) -> None:
        if self.fault:
            return
        self.fault = str(error)
        self._readable.close()
        self._writable.close()
        self._socket.close()
        self._unsent.clear()
        for waiting in self._awaited:
            if waiting is not None:
                waiting.set(None)
        self._broken.set(error)
