"""Where answers are kept: in Redis, or else in this process. No answer depends on it."""

import hashlib
import sys
import time
from collections import OrderedDict
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from typing import Protocol

import gevent
from gevent.event import Event

from skerry_service.logs import log
from skerry_service.redis_link import PATIENCE, Link, connect
from skerry_service.settings import Settings

LIFETIME = 3600
MAX_ANSWER = 256 * 1024
MEMORY_BYTES = 32 * 1024 * 1024
REDIS_TIMEOUT = 0.09
REDIS_REST = 10

_PROBE = b"skerry:probe"
_ABSENT = b"skerry:absent"


def _code_hash() -> bytes:
    """Changes whenever the code does, so that no deploy serves another's answers."""
    digest = hashlib.sha256(repr([sys.version_info, version("marshmallow"), version("msgspec")]).encode())
    for package in ("skerry", "skerry_schemas", "skerry_service"):
        root = Path(str(files(package)))
        for path in sorted(root.rglob("*")):
            name = path.relative_to(root)
            if path.is_file() and name.parts[0] != "static" and "__pycache__" not in name.parts:
                digest.update(b"%b\0%b\0" % (bytes(name), path.read_bytes()))
    return digest.digest()


_CODE = _code_hash()  # on import: a worker that starts later runs this code, whatever is on the disk by then


def key_of(caller: bytes, route: str, body: bytes) -> bytes:
    return b"skerry:" + hashlib.sha256(b"%b%b%a%b" % (_CODE, caller, route, body)).hexdigest().encode()


class Cache(Protocol):
    def get(self, key: bytes) -> bytes | None: ...
    def put(self, key: bytes, answer: bytes) -> None: ...
    def health(self) -> dict[str, str]: ...


def cache_for(settings: Settings) -> Cache:
    return RedisCache(settings.redis_url, settings.redis_tls_verify) if settings.redis_url else MemoryCache()


class MemoryCache:
    """Drops the least recently used answers once it holds more than `limit` bytes. With a limit of 0 it keeps none."""

    _OVERHEAD = 300  # bytes that Python spends on an entry

    def __init__(self, limit: int = MEMORY_BYTES) -> None:
        self._limit, self._held = limit, 0
        self._entries: OrderedDict[bytes, tuple[float, bytes]] = OrderedDict()

    def get(self, key: bytes) -> bytes | None:
        entry = self._entries.get(key)
        if entry is None or entry[0] <= time.monotonic():
            return None
        self._entries.move_to_end(key)
        return entry[1]

    def put(self, key: bytes, answer: bytes) -> None:
        if len(answer) + self._OVERHEAD > self._limit:
            return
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
    """Requests only use a link that is up. A greenlet of its own does the connecting, so that none waits for that."""

    def __init__(self, url: str, verify_tls: bool) -> None:
        self._url, self._verify_tls = url, verify_tls
        self._link: Link | None = None
        self._fault: str | None = "Still connecting."
        self._tried = Event()
        gevent.spawn(self._stay_connected)
        self._tried.wait(timeout=1)  # so that the first requests find a healthy Redis ready

    def get(self, key: bytes) -> bytes | None:
        return self._link.ask(REDIS_TIMEOUT, b"GET", key) if self._link else None

    def put(self, key: bytes, answer: bytes) -> None:
        if self._link:
            self._link.tell(b"SET", key, answer, b"EX", LIFETIME)

    def health(self) -> dict[str, str]:
        self.get(_ABSENT)
        fault = self._link.fault if self._link else self._fault
        return {"backend": "redis", **({"status": "down", "detail": fault} if fault else {"status": "ok"})}

    def _stay_connected(self) -> None:
        while True:
            try:
                self._link = self._proven_link()
                self._report(None)
                since = time.monotonic()
                fault = self._link.wait_until_broken()
                if isinstance(fault, ConnectionError) and time.monotonic() - since > 1:
                    continue  # hosts close idle connections, so only a failure to come back is a fault
            except OSError as error:
                fault = error
            self._link = None
            self._report(str(fault))
            gevent.sleep(REDIS_REST)

    def _proven_link(self) -> Link:
        """A full Redis still answers reads. To count as up, it must be quick and have room for any answer."""
        link = connect(self._url, self._verify_tls)
        link.ask(PATIENCE, b"GET", _ABSENT)  # first, as Redis cuts off a large command from a stranger without a word
        link.ask(PATIENCE, b"SET", _PROBE, bytes(MAX_ANSWER), b"PX", 1)
        link.ask(REDIS_TIMEOUT, b"GET", _ABSENT)
        if link.fault:
            raise OSError(link.fault)
        return link

    def _report(self, fault: str | None) -> None:
        """Only a change is logged."""
        if fault and fault != self._fault:
            log("cache_down", detail=fault)
        elif self._fault and not fault:
            log("cache_up")
        self._fault = fault
        self._tried.set()
