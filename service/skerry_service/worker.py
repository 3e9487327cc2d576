"""A gunicorn worker in which an idle or slow client holds a greenlet, not the process."""

import gc
import os
import signal
import time
from contextlib import suppress
from itertools import islice
from typing import Any

import gevent
from gevent.event import Event
from gevent.pool import Group, Pool
from gevent.server import StreamServer
from gunicorn.workers.ggevent import GeventWorker

from skerry_service.connection import Connection
from skerry_service.logs import log

MAX_CONNECTIONS = 1000
LAST_CALL = 0.5  # seconds after SIGTERM in which an idle connection can still bring a request

_ENDINGS = {signal.SIGTERM, signal.SIGINT, signal.SIGQUIT}


def hold_signals_over_forks() -> None:
    """A new worker has its parent's handlers at first. They would swallow an order to stop, and the stop would hang."""
    os.register_at_fork(
        before=lambda: signal.pthread_sigmask(signal.SIG_BLOCK, _ENDINGS), after_in_parent=_heed_signals
    )


def _heed_signals() -> None:
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _ENDINGS)


class Worker(GeventWorker):
    def init_signals(self) -> None:
        self._stop = Event()
        self._connections: dict[Connection, None] = {}  # oldest first
        super().init_signals()
        _heed_signals()

    def handle_exit(self, sig: int, frame: Any) -> None:
        self.alive = False
        gevent.get_hub().loop.run_callback_threadsafe(self._stop.set)

    def handle_quit(self, sig: int, frame: Any) -> None:
        os._exit(0)  # Ctrl-C: there is nothing to save

    def run(self) -> None:
        gc.freeze()  # the app lives for ever, so no collection need pause to look at it
        (listener,) = self.sockets
        pool = Pool(MAX_CONNECTIONS)
        server = StreamServer(listener, self._serve, spawn=pool)
        server.max_accept = 4  # at a time, so that a burst of connections is shared among the workers
        server.start()
        log("worker_ready")
        while not self._stop.wait(timeout=1):
            self.notify()
            if pool.full():
                self._close_idle(MAX_CONNECTIONS // 10)
        late = Group()
        for client, address in _accept_backlog(listener):
            late.spawn(self._serve, client, address)
        server.close()
        last_call = time.monotonic() + LAST_CALL
        while not (pool.join(timeout=0.05) and late.join(timeout=0.05)):  # or until the arbiter ends the grace
            self.notify()
            if time.monotonic() > last_call:
                self._close_idle(len(self._connections))

    def _close_idle(self, most: int) -> None:
        for connection in islice(filter(Connection.is_idle, self._connections), most):
            connection.stop_waiting()

    def _serve(self, client: Any, address: Any) -> None:
        connection = Connection(self, client, address)
        self._connections[connection] = None
        try:
            connection.serve()
        finally:
            del self._connections[connection]


def _accept_backlog(listener: Any) -> list[tuple[Any, Any]]:
    """Connections that the kernel has accepted for us. Their clients have sent requests, and expect answers."""
    waiting = []
    listener.setblocking(False)
    with suppress(OSError):
        while True:
            waiting.append(listener.accept())
    return waiting
