"""Settings, read from the environment. None is required."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qs, unquote_to_bytes, urlsplit

from skerry_schemas.reading import did_you_mean

if TYPE_CHECKING:
    from limits import RateLimitItem
    from redis import BlockingConnectionPool

NAMES = (
    "PORT",
    "WEB_CONCURRENCY",
    "REDIS_URL",
    "SKERRY_API_KEYS",
    "SKERRY_CORS_ORIGINS",
    "SKERRY_RATE_LIMIT",
    "SKERRY_REDIS_TLS_VERIFY",
    "SKERRY_SEAL_KEYS",
    "SKERRY_STORE_FILE",
    "SKERRY_STORE_MB",
    "SKERRY_TRUSTED_PROXIES",
)
MIN_SEAL_KEY = 32  # characters
MAKE_A_SEAL_KEY = "`openssl rand -hex 32` makes one."
_REDIS_FORM = (
    "REDIS_URL must look like redis://host:port, rediss://user:password@host:port/0 or unix:///path, with any of "
    "/ ? # [ ] % in the password percent-encoded, and after `?` only options that redis-py takes for that scheme."
)
_SWITCH = {"true": True, "1": True, "on": True, "yes": True, "false": False, "0": False, "off": False, "no": False}
# Kubernetes and Docker links tell every container where a service named "skerry" is, in variables of these forms.
_SERVICE_LINK = re.compile(r"\w+_(SERVICE_HOST|SERVICE_PORT\w*|PORT_\d+_(TCP|UDP)\w*)=.*|\w+_PORT=(tcp|udp)://.*")


class BadSetting(ValueError):
    """Names the setting, and never quotes a key or a password."""


@dataclass(frozen=True)
class TimeLimits:
    """In seconds. No variable sets these; tests shorten them."""

    keep_alive: int = 95  # for a request's head. Heroku's router reuses an idle connection for 90 s.
    body: float = 10
    answer: float = 60
    linger: float = 30  # for a client to close its side of the connection
    last_call: float = 0.5  # for an idle connection to bring one more request after SIGTERM
    grace: int = 25  # from SIGTERM to the end. Heroku and Render allow 30.
    redis: float = 0.09
    redis_rest: float = 10  # for which a Redis that has failed is left alone
    store: float = 2  # for each step of a call to the store of sealed games


@dataclass(frozen=True)
class Settings:
    port: int = 8000
    workers: int = 2
    redis_url: str | None = field(default=None, repr=False)
    redis_tls_verify: bool = True
    api_keys: tuple[str, ...] = field(default=(), repr=False)
    cors_origins: tuple[str, ...] = ("*",)
    rate_limit: "RateLimitItem | None" = None
    trusted_proxies: int = 0
    time_limits: TimeLimits = TimeLimits()
    seal_keys: tuple[str, ...] = field(default=(), repr=False)
    store_file: str | None = None  # None is a file in a private temporary folder
    store_mb: float = 5

    @classmethod
    def read(cls, environ: Mapping[str, str]) -> "Settings":
        """Read and check the variables. One that is blank counts as unset."""
        for name, text in environ.items():
            if name.startswith("SKERRY_") and name not in NAMES and not _SERVICE_LINK.fullmatch(f"{name}={text}"):
                bare = name.removeprefix("SKERRY_")
                raise BadSetting(f"{name} is not a setting.{did_you_mean(bare if bare in NAMES else name, NAMES)}")
        given = {name: environ.get(name, "").strip() for name in NAMES}
        settings = cls(
            port=whole_number("PORT", given["PORT"] or str(cls.port), 0, 65535),
            workers=whole_number("WEB_CONCURRENCY", given["WEB_CONCURRENCY"] or str(cls.workers), 1, 256),
            redis_url=given["REDIS_URL"] or None,
            redis_tls_verify=_switch("SKERRY_REDIS_TLS_VERIFY", given["SKERRY_REDIS_TLS_VERIFY"] or "on"),
            api_keys=_api_keys(given["SKERRY_API_KEYS"]),
            cors_origins=_origins(given["SKERRY_CORS_ORIGINS"] or "*"),
            rate_limit=_rate_limit(given["SKERRY_RATE_LIMIT"]) if given["SKERRY_RATE_LIMIT"] else None,
            trusted_proxies=whole_number("SKERRY_TRUSTED_PROXIES", given["SKERRY_TRUSTED_PROXIES"] or "0", 0, 16),
            seal_keys=_seal_keys(given["SKERRY_SEAL_KEYS"]),
            store_file=given["SKERRY_STORE_FILE"] or None,
            store_mb=whole_number("SKERRY_STORE_MB", given["SKERRY_STORE_MB"] or str(cls.store_mb), 1, 1_000_000),
        )
        if settings.redis_url:
            redis_pool(settings)
        return settings


def redis_pool(settings: Settings) -> "BlockingConnectionPool":
    """Make redis-py's pool for REDIS_URL, unconnected. No error quotes the URL, as any part might be the password's."""
    from redis import BlockingConnectionPool, RedisError  # only now, as they are slow to import
    from redis.connection import parse_url

    url, seconds = settings.redis_url or "", settings.time_limits.redis
    options: dict[str, Any] = {"max_connections": 2, "protocol": 2, "driver_info": None}
    options |= dict.fromkeys(["timeout", "socket_timeout", "socket_connect_timeout"], seconds)
    try:
        parts = urlsplit(url)
        host = (parts.hostname or "").encode("idna").decode()
        has_stray_path = parts.scheme != "unix" and not re.fullmatch("(/[0-9]+)?/?", parts.path)
        if has_stray_path or parts.fragment or parts.port == 0 or not re.fullmatch(r"[\w.:%-]*", host):
            raise ValueError
        parse_qs(parts.query, strict_parsing=True)
        if parts.scheme == "rediss" and not settings.redis_tls_verify:
            options["ssl_cert_reqs"] = "none"
        options |= parse_url(url) | {"decode_responses": False}  # type: ignore[no-untyped-call]
        if parts.password:
            options["password"] = unquote_to_bytes(parts.password)  # which need not be UTF-8
        elif parts.password == "":
            options.pop("username", None)
        pool = BlockingConnectionPool(**options)  # type: ignore[no-untyped-call]
        pool.connection_class(**pool.connection_kwargs)  # which checks the options
    except (ValueError, TypeError, RedisError):
        raise BadSetting(_REDIS_FORM) from None
    return pool


def whole_number(name: str, text: str, low: int, high: int) -> int:
    if not re.fullmatch("[0-9]{1,9}", text) or not low <= int(text) <= high:
        raise BadSetting(f"{name} must be a whole number from {low} to {high}, not {text!r}.")
    return int(text)


def _switch(name: str, text: str) -> bool:
    if text.lower() not in _SWITCH:
        raise BadSetting(f"{name} must be on or off (or true or false), not {text!r}.")
    return _SWITCH[text.lower()]


def _rate_limit(text: str) -> "RateLimitItem":
    from limits import parse_many  # only now, as it is slow to import

    with suppress(ValueError):
        (limit,) = parse_many(text)
        if 0 < limit.amount < 2**31 and limit.get_expiry() < 2**31:
            return limit
    raise BadSetting(f"SKERRY_RATE_LIMIT must be one rate, such as 600/minute or 50/10 seconds, not {text!r}.")


def _items(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(",") if item.strip())


def _api_keys(text: str) -> tuple[str, ...]:
    keys = _items(text)
    if text and not (keys and all(re.fullmatch("[!-~]+", key) for key in keys)):
        raise BadSetting("SKERRY_API_KEYS must be keys of printable ASCII without spaces, separated by commas.")
    return keys


def _seal_keys(text: str) -> tuple[str, ...]:
    keys = _items(text)
    if text and not (keys and all(len(key) >= MIN_SEAL_KEY for key in keys)):
        form = f"keys of {MIN_SEAL_KEY} characters or more, separated by commas"
        raise BadSetting(f"SKERRY_SEAL_KEYS must be {form}. {MAKE_A_SEAL_KEY}")
    return keys


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.lower().removesuffix("/") for origin in _items(text))
    for origin in origins or (text,):
        if origin != "*" and not re.fullmatch(r"[a-z][a-z0-9+.-]*://[a-z0-9._:\[\]-]+", origin):
            raise BadSetting(f"SKERRY_CORS_ORIGINS must be * or origins such as https://example.com, not {origin!r}.")
    return tuple(re.sub("^(http://.*):80$|^(https://.*):443$", r"\1\2", origin) for origin in origins)  # as browsers do
