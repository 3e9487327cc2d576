"""Where answers are cached: in the worker's memory, and also in Redis if there is one."""

import hashlib
import os
import queue
import threading
import time
from contextlib import suppress
from functools import partial
from typing import Protocol

from cachetools import TTLCache
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from skerry_service.redis_guard import RedisGuard
from skerry_service.settings import Settings

LIFETIME = 3600  # seconds
MEMORY_BYTES = 16 * 1024 * 1024
MEMORY_BEFORE_REDIS = 2 * 1024 * 1024  # only the last moments' answers, as Redis has the rest
_ENTRY_OVERHEAD = 500  # bytes that Python spends on an entry
_MAX_PENDING_WRITES = 256
_NONCE = 12  # bytes


class Cache(Protocol):
    """A key is 32 bytes that only the request gives, and is a secret."""

    def get(self, key: bytes) -> bytes | None: ...
    def put(self, key: bytes, answer: bytes) -> None: ...
    def health(self) -> dict[str, str]: ...


def cache_for(settings: Settings) -> Cache:
    return RedisCache(RedisGuard(settings)) if settings.redis_url else MemoryCache()


class MemoryCache:
    """An LRU cache of up to `limit` bytes. With a limit of 0 it keeps nothing."""

    def __init__(self, limit: int = MEMORY_BYTES) -> None:
        self._entries: TTLCache[bytes, bytes] = TTLCache(
            limit, LIFETIME, time.monotonic, getsizeof=lambda answer: len(answer) + _ENTRY_OVERHEAD
        )
        self._lock = threading.Lock()

    def get(self, key: bytes) -> bytes | None:
        with self._lock:
            return self._entries.get(key)

    def put(self, key: bytes, answer: bytes) -> None:
        with self._lock, suppress(ValueError):  # raised for an answer that is larger than the whole cache
            self._entries[key] = answer

    def health(self) -> dict[str, str]:
        return {"backend": "memory", "status": "ok"}


class RedisCache:
    """Redis behind a MemoryCache. It writes to Redis in the background, so that no answer waits for that.

    Answers hold games' secrets and verdicts. So Redis gets each one encrypted and authenticated under its key, and
    only a hash of that key.
    """

    def __init__(self, redis: RedisGuard) -> None:
        self.redis = redis
        self._memory = MemoryCache(MEMORY_BEFORE_REDIS)
        self._pending: queue.Queue[tuple[bytes, bytes]] = queue.Queue(_MAX_PENDING_WRITES)
        self._writer: threading.Thread | None = None

    def get(self, key: bytes) -> bytes | None:
        answer = self._memory.get(key)
        if answer is None:
            entry = self.redis.attempt(lambda: self.redis.client.get(name_in_redis(key)))
            if isinstance(entry, bytes) and (answer := _decrypted(key, entry)):
                self._memory.put(key, answer)
        return answer

    def put(self, key: bytes, answer: bytes) -> None:
        self._memory.put(key, answer)
        if not self._writer:  # not in `__init__`, which may run before the server forks
            self._writer = threading.Thread(target=self._write_pending, daemon=True)
            self._writer.start()
        with suppress(queue.Full):
            self._pending.put_nowait((key, answer))

    def _write_pending(self) -> None:
        """Write all the answers that are pending in one round trip, again and again."""
        while True:
            batch = [self._pending.get()]
            with suppress(queue.Empty):
                batch.extend(iter(self._pending.get_nowait, None))
            self.redis.attempt(partial(self._write, batch), writing="answers")

    def _write(self, batch: list[tuple[bytes, bytes]]) -> None:
        pipeline = self.redis.client.pipeline(transaction=False)
        for key, answer in batch:
            pipeline.set(name_in_redis(key), _encrypted(key, answer), ex=LIFETIME)
        for result in pipeline.execute(raise_on_error=False):  # redis-py's own error would quote the answer
            if isinstance(result, Exception):
                raise result

    def health(self) -> dict[str, str]:
        detail = self.redis.check()
        health = {"backend": "redis", "status": "down" if self.redis.is_down else "ok"}
        return health | {"detail": detail} if detail else health


def name_in_redis(key: bytes) -> str:
    return "skerry:" + hashlib.sha256(key).hexdigest()


def _encrypted(key: bytes, answer: bytes) -> bytes:
    nonce = os.urandom(_NONCE)
    return nonce + AESGCM(key).encrypt(nonce, answer, None)


def _decrypted(key: bytes, entry: bytes) -> bytes | None:
    """Return the answer, or None for an entry that was changed, or not written under this key."""
    try:
        return AESGCM(key).decrypt(entry[:_NONCE], entry[_NONCE:], None)
    except (InvalidTag, ValueError):  # the second, for one too short to hold a nonce
        return None
