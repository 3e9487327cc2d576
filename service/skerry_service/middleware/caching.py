"""Answering a POST from the cache."""

import hashlib
import sys
from collections.abc import Iterable
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from skerry_service.cache import Cache
from skerry_service.middleware.answers import Answer, answer_of, headers_for
from skerry_service.middleware.keys import KEY_HASH

MAX_ANSWER = 256 * 1024
OUTCOME = "skerry.cache"  # where the WSGI environment has "hit" or "miss", for the log
_SEAL_SIZE = hashlib.sha256().digest_size


def _code_hash() -> bytes:
    """Hash all the code that answers depend on, so that no deploy serves another's."""
    digest = hashlib.sha256(repr([sys.version_info, version("marshmallow"), version("msgspec")]).encode())
    for package in ("skerry", "skerry_schemas", "skerry_service"):
        root = Path(str(files(package)))
        for path in sorted(root.rglob("*")):
            name = path.relative_to(root)
            if path.is_file() and name.parts[0] != "static" and "__pycache__" not in name.parts:
                digest.update(b"%b\0%b\0" % (bytes(name), path.read_bytes()))
    return digest.digest()


_CODE = _code_hash()  # on import: a worker that starts later runs this code, whatever is on the disk by then


def with_cache(app: WSGIApplication, cache: Cache) -> WSGIApplication:
    """Keep each 200 answer to a POST, unless it is large or says `Cache-Control: no-store`."""

    def look_up(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] != "POST" or "/sealed/" in environ["PATH_INFO"]:
            return app(environ, start_response)
        key = _key_of(environ)
        if kept := _unseal(key, cache.get(key)):
            environ[OUTCOME] = "hit"
            media_type, _, body = kept.partition(b"\n")
            headers = [*headers_for(media_type.decode(), body), ("Cache-Status", "Skerry; hit")]
            return Answer("200 OK", headers, body)(environ, start_response)
        environ[OUTCOME] = "miss"
        answer = answer_of(app, environ)
        may_keep = answer.status == "200 OK" and ("Cache-Control", "no-store") not in answer.headers
        if may_keep and len(answer.body) < MAX_ANSWER:
            cache.put(key, _seal(key, b"%b\n%b" % (dict(answer.headers)["Content-Type"].encode(), answer.body)))
        answer.headers.append(("Cache-Status", "Skerry; fwd=miss"))
        return answer(environ, start_response)

    return look_up


def _key_of(environ: WSGIEnvironment) -> bytes:
    request = b"%a%a%b" % (environ.get(KEY_HASH), environ["PATH_INFO"], environ["wsgi.input"].read())
    environ["wsgi.input"].seek(0)
    return b"skerry:" + hashlib.sha256(_CODE + request).hexdigest().encode()


def _seal(key: bytes, value: bytes) -> bytes:
    """Put a checksum before a value, so that one that is cut, or was not written under this key, can be told."""
    return hashlib.sha256(key + value).digest() + value


def _unseal(key: bytes, sealed: bytes | None) -> bytes | None:
    return sealed[_SEAL_SIZE:] if sealed and sealed == _seal(key, sealed[_SEAL_SIZE:]) else None
