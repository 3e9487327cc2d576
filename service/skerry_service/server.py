"""gunicorn, set up for life behind a platform's router."""

from typing import Any

from gunicorn.app.base import BaseApplication

from skerry_service.settings import Settings

KEEP_ALIVE = 95  # Heroku's router reuses an idle connection for 90 s


class Server(BaseApplication):
    def __init__(self, settings: Settings, host: str) -> None:
        self._settings, self._host = settings, host
        super().__init__()

    def load_config(self) -> None:
        host = f"[{self._host}]" if ":" in self._host else self._host
        config = {
            "bind": f"{host}:{self._settings.port}",
            "workers": self._settings.workers,
            "worker_class": "gevent",  # an idle or slow client holds a greenlet, not a worker
            "keepalive": KEEP_ALIVE,
            "graceful_timeout": 25,
            "control_socket_disable": True,
        }
        for name, value in config.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from skerry_service.app import create_app  # in the worker, after gevent has patched the sockets

        return create_app(self._settings)
