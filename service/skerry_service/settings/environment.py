"""The settings together, and the environment variable that gives each."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qs, unquote_to_bytes, urlsplit

from skerry_schemas.reading import did_you_mean
from skerry_service.settings import parsers
from skerry_service.settings.apps import App, read_apps
from skerry_service.settings.parsers import BadSetting, whole_number

if TYPE_CHECKING:
    from limits import RateLimitItem
    from redis import BlockingConnectionPool

# For each variable: its field of Settings, and the function that reads it from the variable's name and text.
_VARIABLES: dict[str, tuple[str, Callable[[str, str], Any]]] = {
    "PORT": ("port", partial(whole_number, low=0, high=65535)),
    "WEB_CONCURRENCY": ("workers", partial(whole_number, low=1, high=256)),
    "DATABASE_URL": ("database_url", lambda name, text: text),
    "REDIS_URL": ("redis_url", lambda name, text: text),
    "SKERRY_API_KEYS": ("api_keys", parsers.api_keys),
    "SKERRY_APPS": ("apps", lambda name, text: read_apps(text)),
    "SKERRY_CORS_ORIGINS": ("cors_origins", parsers.origins),
    "SKERRY_GAMES": ("games", lambda name, text: text),
    "SKERRY_KEEP_DAYS": ("keep_days", partial(whole_number, low=1, high=36_500)),
    "SKERRY_METRICS_KEY": ("metrics_key", parsers.one_key),
    "SKERRY_PUBLIC_RATE_LIMIT": ("public_rate_limit", parsers.rate_limit),
    "SKERRY_RATE_LIMIT": ("rate_limit", parsers.rate_limit),
    "SKERRY_REDIS_TLS_VERIFY": ("redis_tls_verify", parsers.switch),
    "SKERRY_SEAL_KEYS": ("seal_keys", parsers.seal_keys),
    "SKERRY_STORE_FILE": ("store_file", lambda name, text: text),
    "SKERRY_STORE_MB": ("store_mb", partial(whole_number, low=1, high=1_000_000)),
    "SKERRY_TRUSTED_PROXIES": ("trusted_proxies", partial(whole_number, low=0, high=16)),
}
NAMES = tuple(_VARIABLES)
_REDIS_FORM = (
    "REDIS_URL must look like redis://host:port, rediss://user:password@host:port/0 or unix:///path, with any of "
    "/ ? # [ ] % in the password percent-encoded, and after `?` only options that redis-py takes for that scheme."
)
# Kubernetes and Docker links tell every container where a service named "skerry" is, in variables of these forms.
_SERVICE_LINK = re.compile(r"\w+_(SERVICE_HOST|SERVICE_PORT\w*|PORT_\d+_(TCP|UDP)\w*)=.*|\w+_PORT=(tcp|udp)://.*")


@dataclass(frozen=True)
class TimeLimits:
    """Time limits, in seconds. No variable sets these; tests shorten them."""

    keep_alive: int = 95  # for a request's head. Heroku's router reuses an idle connection for 90 s.
    body: float = 10
    answer: float = 60
    linger: float = 30  # for a client to close its side of the connection
    last_call: float = 0.5  # for an idle connection to bring one more request after SIGTERM
    grace: int = 25  # from SIGTERM to the end. Heroku and Render allow 30.
    redis: float = 0.09
    redis_cooldown: float = 10  # for which a Redis that has failed is left alone
    store: float = 3  # for each step of a call to the database of sealed games
    waiting: float = 20  # for a sealed game to change. Heroku wants an answer to begin within 30 s.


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
    database_url: str | None = field(default=None, repr=False)
    store_file: str | None = None
    store_mb: float = 500
    keep_days: int | None = None
    apps: tuple[App, ...] = ()
    public_rate_limit: "RateLimitItem | None" = None
    metrics_key: str | None = field(default=None, repr=False)
    games: str | None = None

    @classmethod
    def read(cls, environ: Mapping[str, str]) -> "Settings":
        """Read and check the variables. One that is blank counts as unset."""
        for name, text in environ.items():
            if name.startswith("SKERRY_") and name not in NAMES and not _SERVICE_LINK.fullmatch(f"{name}={text}"):
                bare = name.removeprefix("SKERRY_")
                raise BadSetting(f"{name} is not a setting.{did_you_mean(bare if bare in NAMES else name, NAMES)}")
        given = {name: text for name in NAMES if (text := environ.get(name, "").strip())}
        settings = cls(**{to: read(name, given[name]) for name, (to, read) in _VARIABLES.items() if name in given})
        _check_keys_differ(settings)
        if settings.redis_url:
            redis_pool(settings)
        return settings


def _check_keys_differ(settings: Settings) -> None:
    """Refuse a key with two owners, as its calls could be counted for either. SKERRY_API_KEYS may repeat its own."""
    owners = dict.fromkeys(settings.api_keys, "SKERRY_API_KEYS")
    for app in settings.apps:
        for key in app.keys:
            if key in owners:
                raise BadSetting(f"SKERRY_APPS has a key that is given twice: it is in {owners[key]} already.")
            owners[key] = "SKERRY_APPS"
    if settings.metrics_key in owners:
        raise BadSetting(f"SKERRY_METRICS_KEY is in {owners[settings.metrics_key]} too. Give it a key of its own.")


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
