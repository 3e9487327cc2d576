"""The rate limit."""

import ipaddress
import math
import re
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from limits import RateLimitItem
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from skerry_service.middleware.answers import answer_to
from skerry_service.middleware.costs import cost_of
from skerry_service.middleware.keys import KEY_HASH
from skerry_service.problems import Problem
from skerry_service.redis_guard import RedisGuard
from skerry_service.settings import Settings

_WITH_PORT = re.compile(r"^(?:\[(.*)\]|([\d.]+))(?::\d+)?$")


def with_rate_limit(app: WSGIApplication, settings: Settings, redis: RedisGuard | None) -> WSGIApplication:
    if settings.rate_limit is None:
        return app
    counts = _Counts(settings.rate_limit, redis)

    def limit(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        caller = environ.get(KEY_HASH) or _network_of(_address_of(environ, settings.trusted_proxies))
        cost = cost_of(environ)
        if seconds := counts.charge(caller, cost):
            detail = f"The limit is {settings.rate_limit}, and costly calls count for more. Try again in {seconds} s."
            refusal = answer_to(Problem(429, "rate_limited", detail), ("Retry-After", str(seconds)))
            return refusal(environ, start_response)
        try:
            return app(environ, start_response)
        finally:
            if (more := cost_of(environ) - cost) > 0:  # the size of a chunked or gzipped body is known only now
                counts.charge(caller, more)

    return limit


def _address_of(environ: WSGIEnvironment, proxies: int) -> str:
    """Find the caller's address. Each trusted proxy has added one to the list, and any before those may be made up."""
    forwarded: list[str] = environ.get("HTTP_X_FORWARDED_FOR", "").replace(" ", "").split(",")
    is_forwarded = 0 < proxies <= len(forwarded) and forwarded[-proxies]
    return forwarded[-proxies] if is_forwarded else environ.get("REMOTE_ADDR", "")


def _network_of(text: str) -> str:
    """Name the caller at an address, to which a proxy may have added a port. In IPv6, one caller has a whole /64."""
    try:
        address = ipaddress.ip_address(_WITH_PORT.sub(r"\1\2", text))
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or address.packed[:8].hex())


class _Counts:
    """What each caller has spent in its window: in Redis, or else in this worker."""

    def __init__(self, limit: RateLimitItem, redis: RedisGuard | None) -> None:
        self._limit, self._redis = limit, redis
        self._own = FixedWindowRateLimiter(MemoryStorage())
        if redis:
            pool: Any = redis.client.connection_pool
            self._shared = FixedWindowRateLimiter(RedisStorage("redis://", pool, key_prefix="skerry"))

    def charge(self, caller: str, cost: int) -> int:
        """Count a call, and give the seconds that its caller must wait, or 0. While Redis is down, nobody waits."""
        if self._redis:
            seconds = self._redis.attempt(lambda: self._charge(self._shared, caller, cost), writing="counts")
            if seconds is not None or self._redis.is_down:
                return seconds or 0
        return self._charge(self._own, caller, cost)

    def _charge(self, limiter: FixedWindowRateLimiter, caller: str, cost: int) -> int:
        if limiter.hit(self._limit, caller, cost=min(cost, self._limit.amount)):  # so that any call fits a new window
            return 0
        left = limiter.get_window_stats(self._limit, caller).reset_time - time.time()
        return max(1, min(math.ceil(left + 0.5), self._limit.get_expiry()))  # Redis rounds to the nearest second
