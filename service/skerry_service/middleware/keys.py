"""API keys."""

import hashlib
import hmac
from collections.abc import Collection, Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from skerry_service.middleware.answers import answer_to
from skerry_service.problems import Problem

KEY_HASH = "skerry.key_hash"  # where the WSGI environment has the hash of the caller's key, if keys are in use

_REFUSAL = answer_to(
    Problem(401, "bad_api_key", "Send a valid API key, as the header `Authorization: Bearer <key>`."),
    ("WWW-Authenticate", 'Bearer realm="Skerry"'),
)


def with_api_keys(app: WSGIApplication, keys: Collection[str]) -> WSGIApplication:
    """Let in only a request with one of the keys, if there are any. Hashes are compared, in constant time."""
    hashes = [_hash(key) for key in keys]

    def check(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        scheme, _, key = environ.get("HTTP_AUTHORIZATION", "").partition(" ")
        given = environ[KEY_HASH] = _hash(key.strip())
        matches = [hmac.compare_digest(given, known) for known in hashes]
        return (app if scheme.lower() == "bearer" and any(matches) else _REFUSAL)(environ, start_response)

    return check if keys else app


def _hash(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
