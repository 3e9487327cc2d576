"""Prometheus metrics, summed over all of a server's workers."""

import hashlib
import os
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # prometheus_client's own variable, which it reads on import
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)


def folder_for(arbiter_pid: int, metrics_key: str) -> Path:
    """Return the folder in which one gunicorn's workers keep their counts. Other users cannot guess its name.

    It is in memory if it can be: the files are memory-mapped, so a full disk would kill a worker.
    """
    parent = "/dev/shm" if os.access("/dev/shm", os.W_OK) else tempfile.gettempdir()
    return Path(parent, "skerry-metrics-" + hashlib.sha256(f"{arbiter_pid}:{metrics_key}".encode()).hexdigest()[:16])


@cache
def _series(metric: Any, *labels: object) -> Any:
    """Return a metric's series. `labels` itself checks its arguments on every call, which costs more than counting."""
    return metric.labels(*labels)


class Metrics:
    """The counters. Under gunicorn they are files that its workers share, which is prometheus_client's way."""

    def __init__(self, metrics_key: str) -> None:
        if os.environ.get("SERVER_SOFTWARE", "").startswith("gunicorn") and _FOLDER not in os.environ:
            folder = folder_for(os.getppid(), metrics_key)
            folder.mkdir(mode=0o700, exist_ok=True)
            os.environ[_FOLDER] = str(folder)
        from prometheus_client import CollectorRegistry, Counter, Histogram, multiprocess

        self.key = metrics_key
        self.routes = {"/", "/metrics"}  # any other path is labelled `other`, so that callers cannot add series
        self._registry = CollectorRegistry()
        registry = None if _FOLDER in os.environ else self._registry
        if registry is None:
            multiprocess.MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]
        self._requests = Counter("skerry_requests", "Requests answered.", ["route", "status", "app"], registry=registry)
        self._seconds = Histogram(
            "skerry_request_duration_seconds", "Time to answer.", ["route"], buckets=_SECONDS, registry=registry
        )
        self._errors = Counter("skerry_errors", "Problems answered, such as `busy`.", ["code"], registry=registry)
        self._cache = Counter("skerry_cache_requests", "Look-ups in the cache.", ["result"], registry=registry)
        self._sealed = Counter("skerry_sealed_games", "Sealed games.", ["event"], registry=registry)
        # Prometheus's `increase` misses a series's first count, unless it has seen the series at 0.
        for counter, values in (
            (self._errors, ["busy"]),
            (self._cache, ["hit", "miss"]),
            (self._sealed, ["begun", "finished", "restored"]),
        ):
            for value in values:
                counter.labels(value)

    def count_request(
        self, path: str, status: int, seconds: float | None, app: str, cached: str, code: str | None
    ) -> None:
        """Count a request. With no `seconds`, it is left out of the latencies."""
        route = path if path in self.routes else "other"
        _series(self._requests, route, status, app).inc()
        if seconds is not None:
            _series(self._seconds, route).observe(seconds)
        if cached != "none":
            _series(self._cache, cached).inc()
        if code:
            self._errors.labels(code).inc()

    def count_sealed_game(self, event: str) -> None:
        self._sealed.labels(event).inc()

    def exposition(self) -> tuple[bytes, str]:
        """Return all metrics in Prometheus's text format, and its media type."""
        from prometheus_client import generate_latest

        return generate_latest(self._registry), "text/plain; version=0.0.4; charset=utf-8"
