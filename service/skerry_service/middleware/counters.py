"""The rate limit's counters: what each account has spent in its fixed window."""

import math
import threading
import time
from functools import cached_property
from typing import Any, NamedTuple

from cachetools import TLRUCache
from limits import RateLimitItem
from limits.storage import MemoryStorage, RedisStorage, Storage

from skerry_service.redis_guard import RedisGuard


class Window(NamedTuple):
    spent: int
    seconds_left: int


class Counters:
    """Counts in Redis. Without one, or if it refuses to write, each worker counts by itself."""

    def __init__(self, redis: RedisGuard | None) -> None:
        self._redis = redis
        # When each window ends, which saves a second trip to Redis on all but an account's first call.
        self._ends: TLRUCache[str, float] = TLRUCache(10_000, lambda key, end, now: end - 1, time.time)
        self._lock = threading.Lock()

    @cached_property
    def _own(self) -> Storage:
        return MemoryStorage()

    @cached_property
    def _shared(self) -> Storage:
        pool: Any = self._redis and self._redis.client.connection_pool
        return RedisStorage("redis://", pool, key_prefix="skerry")

    def add(self, limit: RateLimitItem, account: str, units: int) -> Window | None:
        """Add to an account's count, or with a negative number refund it. Return None while Redis is down."""
        if self._redis:
            window = self._redis.attempt(lambda: self._add(self._shared, limit, account, units), writing="counts")
            if window or self._redis.is_down:
                return window
        return self._add(self._own, limit, account, units)

    def _add(self, storage: Storage, limit: RateLimitItem, account: str, units: int) -> Window:
        key, length = limit.key_for(account), limit.get_expiry()
        spent = storage.incr(key, length, units)
        with self._lock:
            end = time.time() + length if spent == units else self._ends.get(key)
        end = end or storage.get_expiry(key) + 0.5  # Redis rounds to the nearest second
        with self._lock:
            self._ends[key] = end
        return Window(spent, max(1, min(math.ceil(end - time.time()), length)))
