"""Using Redis in such a way that no request fails with it, or waits long for it."""

import queue
import ssl
import threading
import time
from collections.abc import Callable
from typing import NamedTuple, TypeVar

import redis

from skerry_service.logs import log
from skerry_service.settings import Settings, redis_pool

T = TypeVar("T")


class _Refusal(NamedTuple):
    detail: str
    until: float


class RedisGuard:
    """A circuit breaker. After a failure, commands are skipped until a try in the background finds Redis well."""

    def __init__(self, settings: Settings) -> None:
        self.client = redis.Redis(connection_pool=redis_pool(settings))
        self._rest = settings.time_limits.redis_rest
        self._fault: str | None = "Still connecting."
        self._refusals: dict[str, _Refusal] = {}
        self._try_in_background().join(timeout=1)  # so that the first requests find a healthy Redis ready

    @property
    def is_down(self) -> bool:
        return self._fault is not None

    def attempt(self, command: Callable[[], T], writing: str = "") -> T | None:
        """Run a command on `client`. Give None if it fails or is skipped.

        A Redis that refuses to write, as a full one does, can still be read. So a command that writes says what it
        is `writing`, and a refusal gives only that kind a rest.
        """
        if self.is_down and time.monotonic() >= self._next_try:
            self._try_in_background()
        refusal = self._refusals.get(writing)
        if self.is_down or (refusal and time.monotonic() < refusal.until):
            return None
        try:
            result = command()
        except Exception as error:
            self._note_failure(error, writing)
            return None
        if refusal:
            self._refusals.pop(writing, None)
        return result

    def check(self) -> str | None:
        """Say what is wrong with Redis now, if anything."""
        self.attempt(self._read_nothing)
        return self._fault or " ".join(refusal.detail for refusal in list(self._refusals.values())) or None

    def _note_failure(self, error: Exception, writing: str) -> None:
        is_own_crowd = isinstance(error.__context__, queue.Empty)  # all of the pool's connections were in use
        is_foreign_value = getattr(error, "status_code", None) == "WRONGTYPE"
        if is_own_crowd or is_foreign_value or self.is_down:
            return
        if writing and isinstance(error, redis.ResponseError):
            detail = f"No new {writing} are kept. {self._explain(error)}"
            if writing not in self._refusals:
                log("cache_read_only", detail=detail)
            self._refusals[writing] = _Refusal(detail, time.monotonic() + self._rest)
        else:
            self._report(self._explain(error))

    def _read_nothing(self) -> None:
        self.client.get("skerry:absent")  # not PING, which a Redis user might not be allowed

    def _try_in_background(self) -> threading.Thread:
        def try_redis() -> None:
            try:
                self._read_nothing()
            except Exception as error:
                self._report(self._explain(error))
            else:
                self._report(None)

        self._next_try = time.monotonic() + self._rest
        thread = threading.Thread(target=try_redis, daemon=True)
        thread.start()
        return thread

    def _report(self, fault: str | None) -> None:
        """Note how Redis is, and log it if that is news."""
        if fault and fault != self._fault:
            log("cache_down", detail=fault)
        elif self._fault and not fault:
            log("cache_up")
        self._fault, self._next_try = fault, time.monotonic() + self._rest

    def _explain(self, error: Exception) -> str:
        """Word a failure for /healthz, which is public: with no address, password or answer in it."""
        cause = error.__context__
        if isinstance(error, redis.TimeoutError):
            return f"Redis did not answer in {self.client.get_connection_kwargs()['socket_timeout'] * 1000:.0f} ms."
        if isinstance(error, redis.InvalidResponse):
            return "What answers at REDIS_URL is not Redis."
        if isinstance(cause, ssl.SSLCertVerificationError):
            advice = "If it is self-signed, set SKERRY_REDIS_TLS_VERIFY=off."
            return f"Redis's TLS certificate is not trusted ({cause.verify_message}). {advice}"
        if isinstance(error, redis.ResponseError) or getattr(error, "status_code", None):
            said = f"{getattr(error, 'status_code', None) or ''} {error}".partition(", with args")[0]
            return f"Redis says: {said.strip()[:200]}"
        if isinstance(cause, OSError) and not isinstance(cause, ConnectionResetError | BrokenPipeError):
            return f"Cannot connect to Redis ({cause.strerror})."
        return "Redis closed the connection."
