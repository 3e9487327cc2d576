"""The rate limit's moving windows: a unit that an account spends comes back one window's length later."""

import threading
import time
from collections import deque
from typing import Any

from cachetools import TLRUCache
from limits import RateLimitItem, WindowStats
from limits.storage import RedisStorage
from limits.strategies import MovingWindowRateLimiter

from skerry_service.redis_guard import RedisGuard

_MAX_ACCOUNTS = 10_000  # that a worker remembers. Past that it forgets those idle for longest.


class Windows:
    """Counts in the worker, and also in Redis while it can. Units must fit in both, so no failure lifts the limit."""

    def __init__(self, redis: RedisGuard | None) -> None:
        self._redis, self._own = redis, _OwnWindows()
        if redis:
            pool: Any = redis.client.connection_pool
            self._shared = MovingWindowRateLimiter(RedisStorage("redis://", pool, key_prefix="skerry:window"))

    def spend(self, limit: RateLimitItem, account: str, units: int) -> tuple[bool, WindowStats]:
        """Spend all of the units or none. Return whether they fitted, and the window that has less left afterwards."""

        def spend_in_redis() -> tuple[bool, WindowStats]:
            return self._shared.hit(limit, account, cost=units), self._shared.get_window_stats(limit, account)

        shared = None
        if self._redis and self._own.stats(limit, account).remaining >= units:
            shared = self._redis.attempt(spend_in_redis, writing="counts")
        if shared and not shared[0]:
            return shared
        has_fitted, own = self._own.hit(limit, account, units), self._own.stats(limit, account)
        return has_fitted, shared[1] if shared and shared[1].remaining < own.remaining else own


class _OwnWindows:
    """One worker's windows. Those of limits' MemoryStorage are never forgotten, and it sweeps them all every 10 ms."""

    def __init__(self) -> None:
        # For each account, when each spent unit comes back, the soonest first.
        self._spent: TLRUCache[str, deque[float]] = TLRUCache(_MAX_ACCOUNTS, lambda _, due, now: due[-1], time.time)
        self._lock = threading.Lock()

    def hit(self, limit: RateLimitItem, account: str, units: int) -> bool:
        with self._lock:
            due = self._still_spent(account)
            if len(due) + units > limit.amount:
                return False
            due.extend([time.time() + limit.get_expiry()] * units)
            self._spent[account] = due
            return True

    def stats(self, limit: RateLimitItem, account: str) -> WindowStats:
        with self._lock:
            due = self._still_spent(account)
            return WindowStats(due[0] if due else time.time() + limit.get_expiry(), limit.amount - len(due))

    def _still_spent(self, account: str) -> deque[float]:
        due, now = self._spent.get(account, deque()), time.time()
        while due and due[0] <= now:
            due.popleft()
        return due
