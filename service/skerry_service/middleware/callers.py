"""Telling who calls: by the API key, or else by the address."""

import hashlib
import ipaddress
import re
from functools import lru_cache
from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

from limits import RateLimitItem

from skerry_service import problems
from skerry_service.settings import PUBLIC, Settings

_WITH_PORT = re.compile(r"^(?:\[(.*)\]|([\d.]+))(?::\d+)?$")


class Caller(NamedTuple):
    app: str
    """Its name in the log and the metrics."""

    rate_limit: RateLimitItem | None = None

    account: str = ""
    """Whose allowance it spends. Redis sees this, so it must not give `key_hash` away, which guards cached answers."""

    key_hash: str | None = None

    address: str | None = None
    """The address or network of a caller with no key."""


UNKNOWN = Caller("")


class Callers:
    """Lets in a request with a known key, and one with no key if the server has no keys or is open to the public."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._by_key: dict[str, Caller] = {}
        for number, key_hash in enumerate(map(hash_key, settings.api_keys), start=1):
            caller = Caller(f"key-{number}", settings.rate_limit, hash_key(key_hash), key_hash)
            self._by_key.setdefault(key_hash, caller)
        for app in settings.apps:
            rate_limit = app.rate_limit or settings.rate_limit
            for key_hash in map(hash_key, app.keys):
                self._by_key[key_hash] = Caller(app.name, rate_limit, f"app:{app.name}", key_hash)

    def identify(self, environ: WSGIEnvironment) -> Caller:
        """Return who sent the request, or raise the problem `bad_api_key`."""
        settings = self._settings
        if not self._by_key or (settings.public_rate_limit and not environ.get("HTTP_AUTHORIZATION")):
            address = _network_of(_address_of(environ, settings.trusted_proxies))
            return Caller(PUBLIC, settings.public_rate_limit or settings.rate_limit, address, address=address)
        if caller := self._by_key.get(bearer_hash(environ)):
            return caller
        raise problems.bad_api_key("a valid API key")


def bearer_hash(environ: WSGIEnvironment) -> str:
    """Return the hash of the request's bearer key, or "" if it has none."""
    scheme, _, key = environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    return hash_key(key.strip()) if scheme.lower() == "bearer" else ""


def hash_key(key: str) -> str:
    """Hash a key. Only hashes are compared, so the time that this takes tells nothing of the right key."""
    return hashlib.sha256(key.encode()).hexdigest()


def _address_of(environ: WSGIEnvironment, proxies: int) -> str:
    """Find the caller's address. Each trusted proxy has added one to the list, and any before those may be made up."""
    forwarded: list[str] = environ.get("HTTP_X_FORWARDED_FOR", "").replace(" ", "").split(",")
    is_forwarded = 0 < proxies <= len(forwarded) and forwarded[-proxies]
    return forwarded[-proxies] if is_forwarded else environ.get("REMOTE_ADDR", "")


@lru_cache(maxsize=256)
def _network_of(text: str) -> str:
    """Return an IPv4 address without its port, or an IPv6 address's /64 network, all of which one caller may have."""
    try:
        address = ipaddress.ip_address(_WITH_PORT.sub(r"\1\2", text))
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or address.packed[:8].hex())
