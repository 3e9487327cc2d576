"""gunicorn's gevent worker, with time limits, a cap on connections, problem documents and a graceful shutdown."""

import gc
import os
import re
import signal
from collections import OrderedDict
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import Any
from wsgiref.types import WSGIEnvironment

import gevent
from gevent.pool import Group
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

from skerry_service import problems
from skerry_service.logs import log, log_error
from skerry_service.middleware.call import CONNECTION, PARSE_PROBLEM
from skerry_service.middleware.responses import response_of
from skerry_service.middleware.run_queue import run_queue
from skerry_service.problems import Problem
from skerry_service.server.client_socket import ClientSocket
from skerry_service.settings import Settings

SPARE_CONNECTIONS = 24  # for newcomers, while the clients that make room for them leave

_STOP_SIGNALS = {signal.SIGTERM, signal.SIGINT, signal.SIGQUIT}


def block_signals_during_forks() -> None:
    """Block the stop signals until a new worker has its own handlers, since its parent's would swallow them."""
    os.register_at_fork(
        before=lambda: signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS), after_in_parent=_unblock_signals
    )


def _unblock_signals() -> None:
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)


class Worker(GeventWorker):
    def init_signals(self) -> None:
        self._settings: Settings = self.app.settings  # type: ignore[attr-defined]
        self._clients: OrderedDict[ClientSocket, None] = OrderedDict()  # ordered by their last requests
        self._capacity = self.worker_connections - SPARE_CONNECTIONS
        self._late_clients = Group()
        super().init_signals()
        _unblock_signals()

    def run(self) -> None:
        self._app: Any = self.wsgi
        self.wsgi = self._answer  # type: ignore[assignment]
        gc.freeze()  # the app lives for ever, so no collection need pause to look at it
        log("worker_ready")
        super().run()
        self._late_clients.join()

    def notify(self) -> None:
        """Send gunicorn's heartbeat, once a second, and close connections if there are too many."""
        super().notify()
        self._make_room(len(self._clients) - self._capacity)

    def _make_room(self, count: int) -> None:
        """Dismiss `count` of the clients that are idle, slow or held, those with the oldest request first."""
        for client in list(islice((client for client in self._clients if client.is_waiting), max(count, 0))):
            client.dismiss()
            self._clients.move_to_end(client)

    def handle(self, listener: Any, accepted: Any, address: Any) -> None:
        if len(self._clients) >= self._capacity:
            self._make_room(1)
        client = ClientSocket(accepted, self._settings.time_limits)
        self._clients[client] = None
        try:
            super().handle(listener, client, address)
        finally:
            del self._clients[client]

    def handle_request(self, listener_name: Any, request: Any, client: Any, address: Any) -> Any:
        client.expect_body(request)
        self._clients.move_to_end(client)
        if not client.head:  # a pipelined request, which has not yielded to other connections yet
            gevent.sleep(1e-6)
        try:
            super().handle_request(listener_name, request, client, address)
        except OSError:  # the client has gone, has stopped reading, or was dismissed
            raise StopIteration from None
        finally:
            client.expect_head()

    def _answer(self, environ: WSGIEnvironment, start_response: Any) -> Iterable[bytes]:
        """Run the app. Close the connection after its answer if it is not to be used again, or cannot be."""
        client = environ[CONNECTION] = environ["gunicorn.socket"]
        answer: Iterable[bytes] = self._app(environ, start_response)
        if client.is_dismissed or not self.alive or client.has_unread_body():
            client.request.force_close()
        client.joins_next_writes = isinstance(answer, list) and any(answer)
        return answer

    def handle_error(self, request: Any, client: Any, address: Any, error: BaseException) -> None:
        """Answer a request that gunicorn could not parse, using its Origin and X-Request-ID if they can be found."""
        found = re.findall(r"(?im)^(origin|x-request-id):[ \t]*(\S+)", client.head.decode("latin-1"))
        environ = {"HTTP_" + name.upper().replace("-", "_"): value for name, value in found}
        answer = response_of(self._app, {"REQUEST_METHOD": "", PARSE_PROBLEM: _problem_of(error), **environ})
        lines = [f"HTTP/1.1 {answer.status}", "Connection: close", *map(": ".join, answer.headers), "", ""]
        with suppress(OSError):
            client.sendall("\r\n".join(lines).encode("latin-1") + answer.body)

    def handle_exit(self, sig: int, frame: Any) -> None:
        gevent.get_hub().loop.run_callback_threadsafe(gevent.spawn, self._stop)

    def handle_quit(self, sig: int, frame: Any) -> None:
        os._exit(0)  # Ctrl-C: there is nothing to save

    def _stop(self) -> None:
        """Accept the connections that the kernel still holds, end every wait, and close each idle connection."""
        run_queue.is_stopping = True
        gevent.spawn_later(self._settings.time_limits.grace - 1, self._log_dropped_requests)
        with suppress(OSError):
            (listener,) = self.sockets
            listener.setblocking(False)
            while True:
                self._late_clients.spawn(self.handle, listener, *listener.accept())
        self.alive = False
        for client in self._clients:
            if client.is_held:
                client.dismiss()
        while True:
            gevent.sleep(self._settings.time_limits.last_call)
            for client in self._clients:
                if not client.request:
                    client.dismiss()

    def _log_dropped_requests(self) -> None:
        """Log the requests that are still unanswered, just before the arbiter kills this worker."""
        if count := sum(bool(client.request) for client in self._clients):
            log("requests_dropped", requests=count)


def _problem_of(error: BaseException) -> Problem:
    """Turn one of gunicorn's errors into a Problem. Its own message could quote an API key."""
    if isinstance(error, errors.LimitRequestLine):
        return Problem(414, "too_large", "The URL is too long. Everything goes in the body.")
    if isinstance(error, errors.LimitRequestHeaders):
        return Problem(431, "too_large", "A request has 100 headers at most, of 8 KiB each and 32 KiB in all.")
    if isinstance(error, errors.ParseException):
        fault = " ".join(re.findall("HTTP|[A-Z][a-z]+", type(error).__name__)).lower()
        return problems.malformed_http(f"This is not a valid HTTP/1.1 request: {fault}.")
    log_error(error)
    return problems.internal_error()
