"""Where answers are kept: in Redis, or else in this process. No answer depends on it."""

import threading
import time
from collections import OrderedDict
from typing import Protocol

from skerry_service.redis_guard import RedisGuard
from skerry_service.settings import Settings

LIFETIME = 3600
MEMORY_BYTES = 32 * 1024 * 1024


class Cache(Protocol):
    def get(self, key: bytes) -> bytes | None: ...
    def put(self, key: bytes, answer: bytes) -> None: ...
    def health(self) -> dict[str, str]: ...


def cache_for(settings: Settings) -> Cache:
    return RedisCache(RedisGuard(settings)) if settings.redis_url else MemoryCache()


class MemoryCache:
    """Drops the least recently used answers once it holds more than `limit` bytes. With a limit of 0 it keeps none."""

    _OVERHEAD = 300  # bytes that Python spends on an entry

    def __init__(self, limit: int = MEMORY_BYTES) -> None:
        self._limit, self._held = limit, 0
        self._entries: OrderedDict[bytes, tuple[float, bytes]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: bytes) -> bytes | None:
        with self._lock:
            entry = self._entries.get(key)
            if entry is None or entry[0] <= time.monotonic():
                return None
            self._entries.move_to_end(key)
            return entry[1]

    def put(self, key: bytes, answer: bytes) -> None:
        if len(answer) + self._OVERHEAD > self._limit:
            return
        with self._lock:
            if key in self._entries:
                self._drop(key)
            self._entries[key] = (time.monotonic() + LIFETIME, answer)
            self._held += len(answer) + self._OVERHEAD
            while self._held > self._limit:
                self._drop(next(iter(self._entries)))

    def _drop(self, key: bytes) -> None:
        self._held -= len(self._entries.pop(key)[1]) + self._OVERHEAD

    def health(self) -> dict[str, str]:
        return {"backend": "memory", "status": "ok"}


class RedisCache:
    def __init__(self, redis: RedisGuard) -> None:
        self.redis = redis

    def get(self, key: bytes) -> bytes | None:
        return self.redis.attempt(lambda: self.redis.client.get(key))  # type: ignore[return-value]

    def put(self, key: bytes, answer: bytes) -> None:
        self.redis.attempt(lambda: self.redis.client.set(key, answer, ex=LIFETIME), writing="answers")

    def health(self) -> dict[str, str]:
        detail = self.redis.check()
        health = {"backend": "redis", "status": "down" if self.redis.is_down else "ok"}
        return health | {"detail": detail} if detail else health
