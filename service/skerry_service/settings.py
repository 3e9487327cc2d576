"""Settings, read from the environment. None is required."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from skerry_schemas.fields import did_you_mean

NAMES = ("PORT", "WEB_CONCURRENCY", "REDIS_URL", "SKERRY_API_KEYS", "SKERRY_CORS_ORIGINS", "SKERRY_REDIS_TLS_VERIFY")
_SWITCH = {"true": True, "1": True, "on": True, "yes": True, "false": False, "0": False, "off": False, "no": False}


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
        for name in environ:
            if name.startswith("SKERRY_") and name not in NAMES:
                raise BadSetting(f"{name} is not a setting.{did_you_mean(name, NAMES)}")
        given = {name: environ.get(name, "").strip() for name in NAMES}
        return cls(
            port=whole_number("PORT", given["PORT"] or str(cls.port), 0, 65535),
            workers=whole_number("WEB_CONCURRENCY", given["WEB_CONCURRENCY"] or str(cls.workers), 1, 256),
            redis_url=_redis_url(given["REDIS_URL"]),
            redis_tls_verify=_switch("SKERRY_REDIS_TLS_VERIFY", given["SKERRY_REDIS_TLS_VERIFY"] or "on"),
            api_keys=_api_keys(given["SKERRY_API_KEYS"]),
            cors_origins=_origins(given["SKERRY_CORS_ORIGINS"] or "*"),
        )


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


def _redis_url(text: str) -> str | None:
    if not text:
        return None
    try:
        parts = urlsplit(text)
        if parts.scheme in ("redis", "rediss") and parts.hostname and parts.port != 0:
            return text
    except ValueError:
        pass
    raise BadSetting("REDIS_URL must look like redis://host:port or rediss://:password@host:port.")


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
    return origins
