"""Answering a POST from the cache, or from an equal request that is in flight."""

import hashlib
import re
import sys
import threading
from collections.abc import Iterable
from importlib.metadata import requires, version
from importlib.resources import files
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from skerry_service.cache import Cache
from skerry_service.middleware.answers import NO_STORE, Answer, answer_of
from skerry_service.middleware.compression import GZIPPED, compressed
from skerry_service.middleware.keys import CALLER

MAX_ANSWER = 256 * 1024  # before it is gzipped
CACHE_RESULT = "skerry.cache_result"  # the environ key of "hit" or "miss", for the log

_HIT, _MISS = ("Cache-Status", "Skerry; hit"), ("Cache-Status", "Skerry; fwd=miss")
_CHECKSUM_SIZE = hashlib.sha256().digest_size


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
    """A request that is being answered. Equal requests wait for it, and take its answer if it may be shared."""

    def __init__(self) -> None:
        self.running = threading.Lock()  # held until it is answered. An Event costs several times as much.
        self.running.acquire()
        self.answer: Answer | None = None


def with_cache(app: WSGIApplication, cache: Cache) -> WSGIApplication:
    """Cache each 200 answer to a POST, unless it is large or says `Cache-Control: no-store`."""
    flights: dict[bytes, _Flight] = {}

    def look_up(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if "/sealed/" in environ["PATH_INFO"]:  # these depend on the store, so no proxy may cache them either
            return answer_of(app, environ).with_header(NO_STORE)(environ, start_response)
        if environ["REQUEST_METHOD"] != "POST":
            return app(environ, start_response)
        key, own = _key_of(environ), _Flight()
        flight = flights.setdefault(key, own)
        try:
            if flight is not own:
                with flight.running:
                    pass
            hit = flight.answer or _deserialize(key, cache.get(key))
            environ[CACHE_RESULT] = "hit" if hit else "miss"
            answer = hit or compute(key, environ)
            own.answer = answer if _is_reusable(answer) else None
        finally:
            if flight is own:
                del flights[key]
                own.running.release()
        return answer.with_header(_HIT if hit else _MISS)(environ, start_response)

    def compute(key: bytes, environ: WSGIEnvironment) -> Answer:
        answer = answer_of(app, environ)
        if _is_reusable(answer) and len(answer.body) < MAX_ANSWER:
            answer = compressed(answer)
            cache.put(key, _serialize(key, answer))
        return answer

    return look_up


def _is_reusable(answer: Answer) -> bool:
    return answer.status == "200 OK" and NO_STORE not in answer.headers


def _key_of(environ: WSGIEnvironment) -> bytes:
    request = b"%a%a%b" % (environ[CALLER].key_hash, environ["PATH_INFO"], environ["wsgi.input"].read())
    environ["wsgi.input"].seek(0)
    return b"skerry:" + hashlib.sha256(_CODE + request).hexdigest().encode()


def _serialize(key: bytes, answer: Answer) -> bytes:
    """Write a checksum, the media type, the encoding and the body. The checksum covers the key too."""
    media_type, encoding = dict(answer.headers)["Content-Type"], b"gzip" if GZIPPED in answer.headers else b""
    value = b"\n".join([media_type.encode(), encoding, answer.body])
    return hashlib.sha256(key + value).digest() + value


def _deserialize(key: bytes, cached: bytes | None) -> Answer | None:
    """Read a cached answer. Return None for a value that is cut, or that was not written under this key."""
    if cached is None:
        return None
    checksum, value = cached[:_CHECKSUM_SIZE], cached[_CHECKSUM_SIZE:]
    if checksum != hashlib.sha256(key + value).digest():
        return None
    media_type, encoding, body = value.split(b"\n", 2)
    return Answer("200 OK", [("Content-Type", media_type.decode()), *([GZIPPED] if encoding else [])], body)
