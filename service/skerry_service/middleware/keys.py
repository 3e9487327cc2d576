"""Telling who calls, by the API key."""

import hashlib
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from skerry_service import problems
from skerry_service.settings import PUBLIC, Settings

if TYPE_CHECKING:
    from limits import RateLimitItem

CALLER = "skerry.caller"  # the environ key of the Caller, once it is let in


class Caller(NamedTuple):
    app: str
    """Its name in the log and the metrics."""

    rate_limit: "RateLimitItem | None"

    account: str | None = None
    """Whose allowance it spends. With None, that of its address."""

    key_hash: str | None = None


def with_api_keys(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    """Let in a request with a known key, and one with no key if the server has no keys or is open to the public."""
    public = Caller(PUBLIC, settings.public_rate_limit or settings.rate_limit)
    callers: dict[str, Caller] = {}
    for number, key_hash in enumerate(map(hash_key, settings.api_keys), start=1):
        callers.setdefault(key_hash, Caller(f"key-{number}", settings.rate_limit, key_hash, key_hash))
    for one in settings.apps:
        for key_hash in map(hash_key, one.keys):
            callers[key_hash] = Caller(one.name, one.rate_limit or settings.rate_limit, f"app:{one.name}", key_hash)

    def identify(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        is_public = not callers or (settings.public_rate_limit and not environ.get("HTTP_AUTHORIZATION"))
        caller = public if is_public else callers.get(bearer_hash(environ))
        if caller is None:
            raise problems.bad_api_key("a valid API key")
        environ[CALLER] = caller
        return app(environ, start_response)

    return identify


def bearer_hash(environ: WSGIEnvironment) -> str:
    """Return the hash of the request's bearer key, or "" if it has none."""
    scheme, _, key = environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    return hash_key(key.strip()) if scheme.lower() == "bearer" else ""


def hash_key(key: str) -> str:
    """Hash a key. Only hashes are compared, so the time that this takes tells nothing of the right key."""
    return hashlib.sha256(key.encode()).hexdigest()
