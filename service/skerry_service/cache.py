"""Where answers are kept: in Redis, or else in this process. No answer depends on it."""

import time
from collections import OrderedDict
from typing import Protocol, cast

import redis

from skerry_service.logs import log
from skerry_service.settings import Settings

LIFETIME = 3600
MAX_ANSWER = 256 * 1024
MEMORY_BYTES = 32 * 1024 * 1024
REDIS_TIMEOUT = 0.1
REDIS_REST = 10


class Cache(Protocol):
    def get(self, key: bytes) -> bytes | None: ...
    def put(self, key: bytes, answer: bytes) -> None: ...
    def health(self) -> dict[str, str]: ...


def cache_for(settings: Settings) -> Cache:
    return RedisCache(settings.redis_url, settings.redis_tls_verify) if settings.redis_url else MemoryCache()


class MemoryCache:
    """Drops the least recently used answers once it holds more than `limit` bytes."""

    _OVERHEAD = 300  # bytes that Python spends on an entry

    def __init__(self, limit: int = MEMORY_BYTES) -> None:
        self._room = limit
        self._entries: OrderedDict[bytes, tuple[float, bytes]] = OrderedDict()

    def get(self, key: bytes) -> bytes | None:
        expires, answer = self._entries.get(key, (0.0, b""))
        if expires <= time.monotonic():
            return None
        self._entries.move_to_end(key)
        return answer

    def put(self, key: bytes, answer: bytes) -> None:
        if key in self._entries:
            self._drop(key)
        self._entries[key] = (time.monotonic() + LIFETIME, answer)
        self._room -= len(answer) + self._OVERHEAD
        while self._room < 0:
            self._drop(next(iter(self._entries)))

    def _drop(self, key: bytes) -> None:
        self._room += len(self._entries.pop(key)[1]) + self._OVERHEAD

    def health(self) -> dict[str, str]:
        return {"backend": "memory", "status": "ok"}


class RedisCache:
    """After any fault, Redis is left alone for a while."""

    def __init__(self, url: str, verify_tls: bool) -> None:
        tls = {"ssl_cert_reqs": "none"} if url.startswith("rediss:") and not verify_tls else {}
        pool = redis.BlockingConnectionPool.from_url(
            url, max_connections=8, socket_timeout=REDIS_TIMEOUT, socket_connect_timeout=REDIS_TIMEOUT, **tls
        )
        self._redis = redis.Redis(connection_pool=pool)
        self._rests_until = 0.0
        self._fault: str | None = None

    def get(self, key: bytes) -> bytes | None:
        return cast(bytes | None, self._call("GET", key))

    def put(self, key: bytes, answer: bytes) -> None:
        self._call("SET", key, answer, "EX", LIFETIME)

    def health(self) -> dict[str, str]:
        self._call("PING")
        return {"backend": "redis", **({"status": "down", "detail": self._fault} if self._fault else {"status": "ok"})}

    def _call(self, *command: object) -> object:
        if time.monotonic() < self._rests_until:
            return None
        try:
            reply: object = self._redis.execute_command(*command)  # type: ignore[no-untyped-call]
        except (redis.RedisError, OSError) as error:
            self._rests_until, self._fault = time.monotonic() + REDIS_REST, str(error)
            log("cache_down", detail=self._fault)
            return None
        if self._fault:
            self._fault = None
            log("cache_up")
        return reply
