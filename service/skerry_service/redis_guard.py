"""Using Redis in such a way that no request fails with it, or waits long for one that is down."""

import ssl
import threading
import time
from collections.abc import Callable
from typing import NamedTuple, TypeVar

import redis

from skerry_service.logs import log
from skerry_service.settings import Settings, redis_pool

T = TypeVar("T")


class _RefusedWrite(NamedTuple):
    detail: str
    retry_at: float


class RedisGuard:
    """A circuit breaker. After a failure, commands are skipped until a probe in the background succeeds."""

    def __init__(self, settings: Settings) -> None:
        self._pool = redis_pool(settings)
        self.client = redis.Redis(connection_pool=self._pool)
        self._connections = threading.Semaphore(self._pool.max_connections)
        self._cooldown = settings.time_limits.redis_cooldown
        self._failure: str | None = "Still connecting."
        self._refused_writes: dict[str, _RefusedWrite] = {}
        self._start_probe().join(timeout=1)  # so that the first requests find a healthy Redis ready

    @property
    def is_down(self) -> bool:
        return self._failure is not None

    def attempt(self, command: Callable[[], T], writing: str = "") -> T | None:
        """Run a command on `client`. Return None if it fails or is skipped.

        A command that writes names what it is `writing`. It waits its turn for a connection, while a read soon gives
        up. If Redis refuses it, as a full one does, only that kind of write is skipped for a while.
        """
        if self.is_down and time.monotonic() >= self._next_probe:
            self._start_probe()
        if self._should_skip(writing) or not self._connections.acquire(timeout=None if writing else self._pool.timeout):
            return None
        try:
            if self._should_skip(writing):  # Redis failed during the wait
                return None
            result = command()
        except Exception as error:
            self._note_failure(error, writing)
            return None
        finally:
            self._connections.release()
        self._refused_writes.pop(writing, None)
        return result

    def check(self) -> str | None:
        """Return what is wrong with Redis now, if anything."""
        self.attempt(self._ping)
        return self._failure or " ".join(write.detail for write in list(self._refused_writes.values())) or None

    def _should_skip(self, writing: str) -> bool:
        refused = self._refused_writes.get(writing)
        return self.is_down or (refused is not None and time.monotonic() < refused.retry_at)

    def _note_failure(self, error: Exception, writing: str) -> None:
        is_foreign_value = getattr(error, "status_code", None) == "WRONGTYPE"
        if is_foreign_value or self.is_down:
            return
        if writing and isinstance(error, redis.ResponseError):
            detail = f"No new {writing} are kept. {explain(error, self.client)}"
            if writing not in self._refused_writes:
                log("cache_read_only", detail=detail)
            self._refused_writes[writing] = _RefusedWrite(detail, time.monotonic() + self._cooldown)
        else:
            self._set_failure(explain(error, self.client))

    def _ping(self) -> None:
        self.client.get("skerry:absent")  # not PING, which a Redis user might not be allowed

    def _start_probe(self) -> threading.Thread:
        def probe() -> None:
            try:
                self._ping()
            except Exception as error:
                self._set_failure(explain(error, self.client))
            else:
                self._set_failure(None)

        self._next_probe = time.monotonic() + self._cooldown
        thread = threading.Thread(target=probe, daemon=True)
        thread.start()
        return thread

    def _set_failure(self, failure: str | None) -> None:
        """Record whether Redis is down and why, and log a change."""
        if failure and failure != self._failure:
            log("cache_down", detail=failure)
        elif self._failure and not failure:
            log("cache_up")
        self._failure, self._next_probe = failure, time.monotonic() + self._cooldown


def explain(error: Exception, client: redis.Redis) -> str:
    """Describe a failure of Redis with no address, password or value, since /healthz is public."""
    cause, options = error.__context__, client.get_connection_kwargs()
    if isinstance(error, redis.TimeoutError):
        return f"Redis did not answer in {options['socket_timeout'] * 1000:.0f} ms."
    if isinstance(error, redis.InvalidResponse):
        return "What answers at REDIS_URL is not Redis."
    if isinstance(cause, ssl.SSLCertVerificationError):
        advice = "If it is self-signed, set SKERRY_REDIS_TLS_VERIFY=off."
        return f"Redis's TLS certificate is not trusted ({cause.verify_message}). {advice}"
    if isinstance(error, redis.AuthenticationError) and options.get("username") and not options.get("password"):
        return "REDIS_URL has a user name and no password. A password needs a colon before it: redis://:password@host."
    if isinstance(error, redis.ResponseError) or getattr(error, "status_code", None):
        said = f"{getattr(error, 'status_code', None) or ''} {error}".partition(", with args")[0]
        return f"Redis says: {said.strip()[:200]}"
    if isinstance(cause, OSError) and not isinstance(cause, ConnectionResetError | BrokenPipeError):
        return f"Cannot connect to Redis ({cause.strerror})."
    return "Redis closed the connection."
