"""gunicorn's gevent worker, with fair turns, time limits, problem documents, and a stop that loses no request."""

import gc
import os
import re
import signal
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIEnvironment

import gevent
from gevent import socket
from gevent.pool import Group
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

from skerry_service import problems
from skerry_service.logs import log, log_error
from skerry_service.middleware.answers import answer_of, answer_to
from skerry_service.middleware.reporting import with_reporting
from skerry_service.problems import Problem
from skerry_service.settings import Settings, TimeLimits

_ENDINGS = {signal.SIGTERM, signal.SIGINT, signal.SIGQUIT}


def hold_signals_over_forks() -> None:
    """Block orders to stop until a new worker has its own handlers. Its parent's would swallow them."""
    os.register_at_fork(
        before=lambda: signal.pthread_sigmask(signal.SIG_BLOCK, _ENDINGS), after_in_parent=_heed_signals
    )


def _heed_signals() -> None:
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _ENDINGS)


class Client(socket.socket):
    """A client's socket, which waits its turn before each read, and waits only so long."""

    def __init__(self, accepted: Any, limits: TimeLimits) -> None:
        super().__init__(accepted.family, accepted.type, accepted.proto, accepted.detach())
        self._limits = limits
        self.expect_request()

    def expect_request(self) -> None:
        self.request: Any = None
        self.first_bytes = b""
        self.deadline: float | None = None  # for a body. gunicorn itself limits the wait for a head.

    def recv(self, size: int, flags: int = 0) -> bytes:
        seconds = None if self.deadline is None else self.deadline - time.monotonic()
        if seconds is not None and seconds <= 0:
            raise TimeoutError
        socket.wait_read(self.fileno(), seconds)  # even if bytes are here, so that no connection starves another
        data: bytes = super().recv(min(size, 64 * 1024), flags)
        self.first_bytes = self.first_bytes or data
        return data

    def stop_reading(self) -> None:
        """End the connection, once what has already come is answered."""
        with suppress(OSError):
            self.shutdown(socket.SHUT_RD)

    def close(self) -> None:
        """Close once the client has. Unread bytes would reset the connection and lose the answer (RFC 9112, 9.6)."""
        with suppress(OSError):
            self.shutdown(socket.SHUT_WR)
            self.deadline = time.monotonic() + self._limits.linger
            while self.recv(64 * 1024):
                pass
        super().close()


class Worker(GeventWorker):
    def init_signals(self) -> None:
        self._settings: Settings = self.app.settings  # type: ignore[attr-defined]
        self._clients: dict[Client, None] = {}  # the one that has gone longest without a request is first
        self._late = Group()
        super().init_signals()
        _heed_signals()

    def run(self) -> None:
        self._app, self.wsgi = self.wsgi, self._answer  # type: ignore[assignment]
        gc.freeze()  # the app lives for ever, so no collection need pause to look at it
        log("worker_ready")
        super().run()
        self._late.join()

    def handle(self, listener: Any, accepted: Any, address: Any) -> None:
        if len(self._clients) >= self.worker_connections - 1:
            next(iter(self._clients)).stop_reading()
        client = Client(accepted, self._settings.time_limits)
        self._clients[client] = None
        try:
            super().handle(listener, client, address)
        finally:
            del self._clients[client]

    def handle_request(self, listener_name: Any, request: Any, client: Any, address: Any) -> Any:
        if not client.first_bytes:  # it came with the one before, so it has not waited its turn
            gevent.sleep(1e-6)
        self._clients[client] = self._clients.pop(client)
        client.request, client.deadline = request, time.monotonic() + self._settings.time_limits.body
        client.settimeout(self._settings.time_limits.answer)
        try:
            super().handle_request(listener_name, request, client, address)
        except TimeoutError:  # the client has stopped reading
            raise StopIteration from None
        finally:
            client.expect_request()

    def _answer(self, environ: WSGIEnvironment, start_response: Any) -> Iterable[bytes]:
        """Run the app, and close the connection after its answer if it left any of the body unread."""
        client = environ["gunicorn.socket"]
        answer: Iterable[bytes] = self._app(environ, start_response)
        client.deadline = 0
        with suppress(OSError, errors.ParseException):
            if not client.request.body.failed and not client.request.body.read(1):
                return answer
        client.request.force_close()
        return answer

    def handle_error(self, request: Any, client: Any, address: Any, error: BaseException) -> None:
        """Answer what gunicorn could not parse, with such headers of the request as can be made out."""
        found = re.findall(r"(?im)^(origin|x-request-id):[ \t]*(\S+)", client.first_bytes.decode("latin-1"))
        environ = {"HTTP_" + name.upper().replace("-", "_"): value for name, value in found}
        app = with_reporting(answer_to(_problem_of(error)), self._settings.cors_origins)
        answer = answer_of(app, {"REQUEST_METHOD": "", **environ})
        lines = [f"HTTP/1.1 {answer.status}", "Connection: close", *map(": ".join, answer.headers), "", ""]
        with suppress(OSError):
            client.sendall("\r\n".join(lines).encode("latin-1") + answer.body)

    def handle_exit(self, sig: int, frame: Any) -> None:
        gevent.get_hub().loop.run_callback_threadsafe(gevent.spawn, self._stop)

    def handle_quit(self, sig: int, frame: Any) -> None:
        os._exit(0)  # Ctrl-C: there is nothing to save

    def _stop(self) -> None:
        """Take the connections that the kernel still holds, then close each connection that stays idle."""
        with suppress(OSError):
            (listener,) = self.sockets
            listener.setblocking(False)
            while True:
                self._late.spawn(self.handle, listener, *listener.accept())
        self.alive = False
        while True:
            gevent.sleep(self._settings.time_limits.last_call)
            for client in self._clients:
                if not client.request:
                    client.stop_reading()


def _problem_of(error: BaseException) -> Problem:
    """Word one of gunicorn's errors. Its own words could quote an API key."""
    if isinstance(error, errors.LimitRequestLine):
        return Problem(414, "too_large", "The URL is too long. Everything goes in the body.")
    if isinstance(error, errors.LimitRequestHeaders):
        return Problem(431, "too_large", "A request has 100 headers at most, each of up to 8 KiB.")
    if isinstance(error, errors.ParseException):
        fault = " ".join(re.findall("HTTP|[A-Z][a-z]+", type(error).__name__)).lower()
        return problems.malformed_http(f"This is not a valid HTTP/1.1 request: {fault}.")
    log_error(error)
    return problems.internal_error()
