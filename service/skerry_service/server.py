"""gunicorn, set up for life behind a platform's router."""

import errno
import gc
import logging
import socket
import sys
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from skerry_service import VERSION
from skerry_service.app import create_app
from skerry_service.logs import log, log_error
from skerry_service.settings import BadSetting, Settings
from skerry_service.worker import Worker, hold_signals_over_forks

MAX_CONNECTIONS = 1000  # to each worker


class Server(BaseApplication):
    def __init__(self, settings: Settings, host: str) -> None:
        self.settings = settings
        listener = _listen(host, settings.port)
        self._url = _url_of(listener)
        self._listener = listener.detach()
        super().__init__()

    def load_config(self) -> None:
        config = {
            "bind": f"fd://{self._listener}",
            "workers": self.settings.workers,
            "worker_class": Worker,
            "worker_connections": MAX_CONNECTIONS,
            "keepalive": self.settings.time_limits.keep_alive,
            "graceful_timeout": self.settings.time_limits.grace,
            "control_socket_disable": True,
            "logger_class": _JsonLogger,
            "loglevel": "warning",
            "forwarded_allow_ips": "",  # no answer depends on a proxy's headers
            "when_ready": lambda _: self._announce(),
        }
        for name, value in config.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        """Make the app, in each worker."""
        return create_app(self.settings)

    def run(self) -> None:
        hold_signals_over_forks()
        gc.freeze()  # the workers then share the imported code's memory
        super().run()

    def _announce(self) -> None:
        log("listening", url=self._url, version=VERSION, workers=self.settings.workers)
        if sys.stderr.isatty():
            print(f"\nSkerry is running. Play at {self._url}, or read the API at {self._url}docs\n", file=sys.stderr)


def _listen(host: str, port: int) -> socket.socket:
    """Open the listening socket. Left to itself, gunicorn would try a taken port for five seconds."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=host == "::")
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
    """What gunicorn has to say, such as that a worker died, in the form of the rest of the log."""

    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers = [_JsonHandler()]


class _JsonHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            log_error(record.exc_info[1], detail=record.getMessage())
        else:
            log("server", detail=record.getMessage())
