"""Answering a POST from the cache, or from an equal request that is in flight."""

import hashlib
import re
import sys
import threading
from collections.abc import Callable
from importlib.metadata import requires, version
from importlib.resources import files
from pathlib import Path
from typing import IO

from skerry_service.cache import Cache
from skerry_service.middleware.compression import GZIPPED, compressed
from skerry_service.middleware.responses import NO_STORE, Response

MAX_ANSWER = 256 * 1024  # before it is gzipped
BYPASS = ("Cache-Status", "Skerry; fwd=bypass")
_HIT, _MISS = ("Cache-Status", "Skerry; hit"), ("Cache-Status", "Skerry; fwd=miss")


def _code_hash() -> bytes:
    """Hash Skerry's code and the versions of Python and each dependency, so that no deploy serves another's answer."""
    libraries = [re.split(r"[^\w.-]", requirement)[0] for requirement in requires("skerry") or ()]
    digest = hashlib.sha256(repr([sys.version_info, *map(version, libraries)]).encode())
    for package in ("skerry", "skerry_schemas", "skerry_service"):
        root = Path(str(files(package)))
        for path in sorted(root.rglob("*")):
            name = path.relative_to(root)
            if path.is_file() and name.parts[0] != "static" and "__pycache__" not in name.parts:
                digest.update(b"%b\0%b\0" % (bytes(name), path.read_bytes()))
    return digest.digest()


_CODE = _code_hash()  # on import: a worker that starts later runs this code, whatever is on the disk by then


class _Flight:
    """A request that is being answered. Equal requests wait for it, and take its response if it may be shared."""

    def __init__(self) -> None:
        self.running = threading.Lock()  # held until it is answered. An Event costs several times as much.
        self.running.acquire()
        self.response: Response | None = None


class ResponseCache:
    """Keeps each 200 response, unless it is large or says `Cache-Control: no-store`."""

    def __init__(self, cache: Cache, code_hash: bytes) -> None:
        self._cache, self._code = cache, _CODE + code_hash
        self._flights: dict[bytes, _Flight] = {}

    def key_for(self, key_hash: str | None, path: str, body: IO[bytes]) -> bytes:
        """Hash all that an answer depends on, and the API key. Only who knows the whole request can make this."""
        request = b"%b%a%a%b" % (self._code, key_hash, path, body.read())
        body.seek(0)
        return hashlib.sha256(request).digest()

    def get_or_make(self, key: bytes, make: Callable[[], Response]) -> tuple[Response, str]:
        """Return the response, and whether that was a "hit" or a "miss"."""
        flight = self._flights.setdefault(key, own := _Flight())
        try:
            if flight is not own:
                with flight.running:
                    pass
            hit = flight.response or _deserialize(self._cache.get(key))
            response = hit or self._keep(key, make())
            own.response = response if _is_reusable(response) else None
        finally:
            if flight is own:
                del self._flights[key]
                own.running.release()
        return (response.with_header(_HIT), "hit") if hit else (response.with_header(_MISS), "miss")

    def _keep(self, key: bytes, response: Response) -> Response:
        if _is_reusable(response) and len(response.body) < MAX_ANSWER:
            response = compressed(response)
            self._cache.put(key, _serialize(response))
        return response


def _is_reusable(response: Response) -> bool:
    return response.status == "200 OK" and NO_STORE not in response.headers


def _serialize(response: Response) -> bytes:
    media_type, encoding = dict(response.headers)["Content-Type"], b"gzip" if GZIPPED in response.headers else b""
    return b"\n".join([media_type.encode(), encoding, response.body])


def _deserialize(cached: bytes | None) -> Response | None:
    if cached is None:
        return None
    media_type, encoding, body = cached.split(b"\n", 2)
    return Response("200 OK", [("Content-Type", media_type.decode()), *([GZIPPED] if encoding else [])], body)
