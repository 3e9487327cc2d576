"""Settings, read from the environment. None is required."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import unquote_to_bytes, urlsplit

from skerry_schemas.fields import did_you_mean

NAMES = ("PORT", "WEB_CONCURRENCY", "REDIS_URL", "SKERRY_API_KEYS", "SKERRY_CORS_ORIGINS", "SKERRY_REDIS_TLS_VERIFY")
_REDIS_FORM = (
    "REDIS_URL must look like redis://host:port or rediss://user:password@host:port, "
    "with any of / ? # [ ] % in the password percent-encoded."
)
_SWITCH = {"true": True, "1": True, "on": True, "yes": True, "false": False, "0": False, "off": False, "no": False}
# Kubernetes and Docker links tell every container where a service named "skerry" is, in variables of these forms.
_SERVICE_LINK = re.compile(r"\w+_(SERVICE_HOST|SERVICE_PORT\w*|PORT_\d+_(TCP|UDP)\w*)=.*|\w+_PORT=(tcp|udp)://.*")


class BadSetting(ValueError):
    """Names the setting, and never quotes a key or a password."""


@dataclass(frozen=True)
class Settings:
    port: int = 8000
    workers: int = 2
    redis_url: str | None = field(default=None, repr=False)
    redis_tls_verify: bool = True
    api_keys: tuple[str, ...] = field(default=(), repr=False)
    cors_origins: tuple[str, ...] = ("*",)

    @classmethod
    def read(cls, environ: Mapping[str, str]) -> "Settings":
        """A setting that is blank counts as unset."""
        for name, text in environ.items():
            if name.startswith("SKERRY_") and name not in NAMES and not _SERVICE_LINK.fullmatch(f"{name}={text}"):
                bare = name.removeprefix("SKERRY_")
                raise BadSetting(f"{name} is not a setting.{did_you_mean(bare if bare in NAMES else name, NAMES)}")
        given = {name: environ.get(name, "").strip() for name in NAMES}
        if given["REDIS_URL"]:
            RedisAddress.read(given["REDIS_URL"])
        return cls(
            port=whole_number("PORT", given["PORT"] or str(cls.port), 0, 65535),
            workers=whole_number("WEB_CONCURRENCY", given["WEB_CONCURRENCY"] or str(cls.workers), 1, 256),
            redis_url=given["REDIS_URL"] or None,
            redis_tls_verify=_switch("SKERRY_REDIS_TLS_VERIFY", given["SKERRY_REDIS_TLS_VERIFY"] or "on"),
            api_keys=_api_keys(given["SKERRY_API_KEYS"]),
            cors_origins=_origins(given["SKERRY_CORS_ORIGINS"] or "*"),
        )


@dataclass(frozen=True)
class RedisAddress:
    host: str
    port: int
    tls: bool
    database: int
    user: bytes = field(repr=False)
    password: bytes = field(repr=False)

    @classmethod
    def read(cls, url: str) -> "RedisAddress":
        """No part of a bad URL is quoted, as any might be a piece of the password."""
        try:
            parts = urlsplit(url)
            host, port = (parts.hostname or "").encode("idna").decode(), 6379 if parts.port is None else parts.port
            user, password = unquote_to_bytes(parts.username or ""), unquote_to_bytes(parts.password or "")
        except ValueError:
            raise BadSetting(_REDIS_FORM) from None
        if parts.scheme not in ("redis", "rediss") or not re.fullmatch(r"[\w.:%-]+", host) or not port or "#" in url:
            raise BadSetting(_REDIS_FORM)
        if not re.fullmatch("(/[0-9]{1,9})?/?", parts.path):
            raise BadSetting("REDIS_URL can have only a database's number after its host and port, such as /0.")
        if parts.query:
            raise BadSetting(
                "REDIS_URL takes no options after `?`. For a self-signed certificate, set SKERRY_REDIS_TLS_VERIFY=off."
            )
        if user and parts.password is None:
            raise BadSetting("REDIS_URL has a user but no password. A password alone comes after a colon: redis://:pw@")
        return cls(host, port, parts.scheme == "rediss", int(parts.path.strip("/") or 0), user, password)


def whole_number(name: str, text: str, low: int, high: int) -> int:
    if not re.fullmatch("[0-9]{1,9}", text) or not low <= int(text) <= high:
        raise BadSetting(f"{name} must be a whole number from {low} to {high}, not {text!r}.")
    return int(text)


def _switch(name: str, text: str) -> bool:
    if text.lower() not in _SWITCH:
        raise BadSetting(f"{name} must be on or off (or true or false), not {text!r}.")
    return _SWITCH[text.lower()]


def _items(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(",") if item.strip())


def _api_keys(text: str) -> tuple[str, ...]:
    keys = _items(text)
    if text and not (keys and all(re.fullmatch("[!-~]+", key) for key in keys)):
        raise BadSetting("SKERRY_API_KEYS must be keys of printable ASCII without spaces, separated by commas.")
    return keys


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.lower().removesuffix("/") for origin in _items(text))
    for origin in origins or (text,):
        if origin != "*" and not re.fullmatch(r"[a-z][a-z0-9+.-]*://[a-z0-9._:\[\]-]+", origin):
            raise BadSetting(f"SKERRY_CORS_ORIGINS must be * or origins such as https://example.com, not {origin!r}.")
    return tuple(re.sub("^(http://.*):80$|^(https://.*):443$", r"\1\2", origin) for origin in origins)  # as browsers do
