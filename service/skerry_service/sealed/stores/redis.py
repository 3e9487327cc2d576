"""The store in Redis, which all replicas share."""

import queue
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, cast

import redis

from skerry_service.redis_guard import explain
from skerry_service.sealed.stores.base import SWEEP, Outcome, StoreError
from skerry_service.settings import Settings, redis_pool

# Neither key has a TTL, so that `volatile-lru` never evicts it. These names and the fields are a stored format.
GAMES = "skerry:sealed:games"  # a hash of `copy:<key>`, `version:<key>`, and `bytes`, the size of all the copies
EXPIRY = "skerry:sealed:expiry"  # a sorted set of the keys, by the time at which each expires

_WRITE = f"""
local games, expiry = KEYS[1], KEYS[2]
local key, copy, expected, version, now, expires, limit = unpack(ARGV)
if (redis.call('HGET', games, 'version:' .. key) or '0') ~= expected then return 'conflict' end

for _, old in ipairs(redis.call('ZRANGEBYSCORE', expiry, '-inf', now, 'LIMIT', 0, {SWEEP})) do
  if old ~= key then
    local size = redis.call('HSTRLEN', games, 'copy:' .. old)
    redis.call('HDEL', games, 'copy:' .. old, 'version:' .. old)
    redis.call('HINCRBY', games, 'bytes', 0 - size)
    redis.call('ZREM', expiry, old)
  end
end

local bytes = tonumber(redis.call('HGET', games, 'bytes') or 0)
if limit ~= '' and bytes >= tonumber(limit) then return 'full' end
bytes = bytes + #copy - redis.call('HSTRLEN', games, 'copy:' .. key)
redis.call('ZADD', expiry, expires, key)
redis.call('HSET', games, 'copy:' .. key, copy, 'version:' .. key, version, 'bytes', bytes)
return 'stored'
"""


class RedisStore:
    """A `Store`. Unlike the cache it hides no failure and never skips a call, so it has connections of its own."""

    backend = "redis"

    def __init__(self, settings: Settings) -> None:
        patient = replace(settings.time_limits, redis=settings.time_limits.store)
        self._redis: Any = redis.Redis(connection_pool=redis_pool(replace(settings, time_limits=patient)))
        self._write = self._redis.register_script(_WRITE)

    def version(self, key: str) -> int:
        with self._errors():
            return int(self._redis.hget(GAMES, f"version:{key}") or 0)

    def read(self, key: str) -> bytes | None:
        with self._errors():
            return cast(bytes | None, self._redis.hget(GAMES, f"copy:{key}"))

    def write(
        self, key: str, copy: bytes, *, expected: int, version: int, now: float, expires: float, limit: int | None
    ) -> Outcome:
        with self._errors():
            arguments: list[Any] = [key, copy, expected, version, now, expires, "" if limit is None else limit]
            return cast(Outcome, self._write([GAMES, EXPIRY], arguments).decode())

    def warning(self) -> str | None:
        self.version("")
        with self._errors(), suppress(redis.ResponseError):  # a Redis user need not be allowed INFO
            policy = self._redis.info("memory").get("maxmemory_policy", "")
            if policy.startswith("allkeys"):
                return f"With maxmemory-policy {policy}, cached answers can push games out. Set it to volatile-lru."
        return None

    @contextmanager
    def _errors(self) -> Iterator[None]:
        """Turn redis-py's errors, whose texts may hold an address or a command's arguments, into StoreError."""
        try:
            yield
        except redis.RedisError as error:
            is_crowded = isinstance(error.__context__, queue.Empty)  # no connection came free in time
            raise StoreError("Redis is slow to answer." if is_crowded else explain(error, self._redis)) from None
