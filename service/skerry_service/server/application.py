"""gunicorn, configured to run behind a platform's router."""

import errno
import gc
import logging
import os
import resource
import shutil
import socket
import sys
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from skerry_service import metrics, sealed
from skerry_service.app import create_app
from skerry_service.logs import log, log_error
from skerry_service.server.worker import SPARE_CONNECTIONS, Worker, block_signals_during_forks
from skerry_service.settings import BadSetting, Settings
from skerry_service.version import VERSION

MAX_CONNECTIONS = 1024  # to each worker
BACKLOG = 4096
_OWN_FILES = 40  # that a worker may have open beside its clients'


class Server(BaseApplication):
    def __init__(self, settings: Settings, host: str) -> None:
        self.settings = settings
        self._connections = _connections_allowed()
        listener = _listen(host, settings.port)
        self._url = _url_of(listener)
        self._listener = listener.detach()
        super().__init__()

    def load_config(self) -> None:
        config = {
            "bind": f"fd://{self._listener}",
            "workers": self.settings.workers,
            "worker_class": Worker,
            "worker_connections": self._connections,
            "backlog": BACKLOG,
            "keepalive": self.settings.time_limits.keep_alive,
            "graceful_timeout": self.settings.time_limits.grace,
            "control_socket_disable": True,
            "logger_class": _JsonLogger,
            "loglevel": "warning",
            "forwarded_allow_ips": "",  # no answer depends on a proxy's headers
            "when_ready": lambda _: self._announce(),
            "on_starting": lambda _: self._clear_metrics(),
            "on_exit": lambda _: self._clear_metrics(),
        }
        for name, value in config.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        """Make the app, in each worker."""
        app = create_app(self.settings)
        sealed.start(app)
        return app

    def run(self) -> None:
        block_signals_during_forks()
        gc.freeze()  # the workers then share the imported code's memory
        super().run()

    def _clear_metrics(self) -> None:
        if key := self.settings.metrics_key:
            shutil.rmtree(metrics.folder_for(os.getpid(), key), ignore_errors=True)

    def _announce(self) -> None:
        log("listening", url=self._url, version=VERSION, workers=self.settings.workers)
        if sys.stderr.isatty():
            print(f"\nSkerry is running. Play at {self._url}, or read the API at {self._url}docs\n", file=sys.stderr)


def _connections_allowed() -> int:
    """Raise the limit on open files as far as is needed and allowed, and return how many connections fit in it.

    Each may need a second file, for a large body or answer.
    """
    wanted = 2 * MAX_CONNECTIONS + _OWN_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    connections = (files - _OWN_FILES) // 2
    if connections <= SPARE_CONNECTIONS:
        raise BadSetting(f"A limit of {files} open files is too low. Raise `ulimit -n`, if you can to {wanted}.")
    return connections


def _listen(host: str, port: int) -> socket.socket:
    """Open the listening socket. Left to itself, gunicorn would try a taken port for five seconds."""
    if host == "::" and not socket.has_dualstack_ipv6():
        host = "0.0.0.0"
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise BadSetting(f"Port {port} is in use. Choose another with --port or PORT.") from None
        raise BadSetting(f"Cannot listen on --host {host!r}, port {port}: {error}") from None


def _url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):
        host = "127.0.0.1"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


class _JsonLogger(Logger):
    """Writes gunicorn's own messages, such as that a worker died, as lines of the JSON log."""

    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers = [_JsonHandler()]


class _JsonHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            log_error(record.exc_info[1], detail=record.getMessage())
        else:
            log("server", detail=record.getMessage())
