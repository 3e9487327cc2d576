"""Reading one setting's text. Each function takes the setting's name, to put it in a BadSetting."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from limits import RateLimitItem

KEY = re.compile("[!-~]+")  # what an Authorization header can carry
MIN_SEAL_KEY = 32  # characters
_SWITCH = {"true": True, "1": True, "on": True, "yes": True, "false": False, "0": False, "off": False, "no": False}


class BadSetting(ValueError):
    """A setting that cannot be used. Its message names the setting, and never quotes a key or a password."""


def whole_number(name: str, text: str, low: int, high: int) -> int:
    if not re.fullmatch("[0-9]{1,9}", text) or not low <= int(text) <= high:
        raise BadSetting(f"{name} must be a whole number from {low} to {high}, not {text!r}.")
    return int(text)


def switch(name: str, text: str) -> bool:
    if text.lower() not in _SWITCH:
        raise BadSetting(f"{name} must be on or off (or true or false), not {text!r}.")
    return _SWITCH[text.lower()]


def rate_limit(name: str, text: str) -> "RateLimitItem":
    if limit := parse_rate(text):
        return limit
    raise BadSetting(f"{name} must be one rate, such as 600/minute or 50/10 seconds, not {text!r}.")


def parse_rate(text: str) -> "RateLimitItem | None":
    """Return the one rate that the text gives, or None."""
    from limits import parse_many  # only now, as it is slow to import

    with suppress(ValueError):
        (limit,) = parse_many(text)
        if 0 < limit.amount < 2**31 and limit.get_expiry() < 2**31:
            return limit
    return None


def api_keys(name: str, text: str) -> tuple[str, ...]:
    keys = _items(text)
    if not (keys and all(map(KEY.fullmatch, keys))):
        raise BadSetting(f"{name} must be keys of printable ASCII without spaces, separated by commas.")
    return keys


def one_key(name: str, text: str) -> str:
    if not KEY.fullmatch(text):
        raise BadSetting(f"{name} must be a key of printable ASCII without spaces.")
    return text


def seal_keys(name: str, text: str) -> tuple[str, ...]:
    keys = _items(text)
    if not (keys and all(len(key) >= MIN_SEAL_KEY for key in keys)):
        raise BadSetting(
            f"{name} must be release 1.2's keys, of {MIN_SEAL_KEY} characters or more, separated by commas."
        )
    return keys


def origins(name: str, text: str) -> tuple[str, ...]:
    """Read origins, and write each as a browser does: in lower case, with no default port."""
    given = tuple(origin.lower().removesuffix("/") for origin in _items(text))
    for origin in given or (text,):
        if origin != "*" and not re.fullmatch(r"[a-z][a-z0-9+.-]*://[a-z0-9._:\[\]-]+", origin):
            raise BadSetting(f"{name} must be * or origins such as https://example.com, not {origin!r}.")
    return tuple(re.sub("^(http://.*):80$|^(https://.*):443$", r"\1\2", origin) for origin in given)


def _items(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(",") if item.strip())
