"""SKERRY_APPS: the apps that share a server, each with its keys and its allowance."""

import json
import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from skerry_service.settings.parsers import KEY, BadSetting, parse_rate

if TYPE_CHECKING:
    from limits import RateLimitItem

PUBLIC = "public"  # the name of callers with no key, in the log and the metrics
MIN_KEY = 16  # characters

_FORM = 'SKERRY_APPS must look like {"shop": {"keys": ["…"], "rate_limit": "6000/minute"}}'


@dataclass(frozen=True)
class App:
    name: str
    keys: tuple[str, ...] = field(repr=False)
    rate_limit: "RateLimitItem | None" = None


def read_apps(text: str) -> tuple[App, ...]:
    """Read the setting's JSON. Raise BadSetting, with a message that quotes nothing as long as a key."""
    try:
        apps = json.loads(text, object_pairs_hook=_without_duplicates)
    except json.JSONDecodeError as error:
        raise BadSetting(f"SKERRY_APPS is not JSON: {error}.") from None
    if not isinstance(apps, dict) or not all(isinstance(fields, dict) for fields in apps.values()):
        raise BadSetting(f"{_FORM}.")
    return tuple(_app(name, fields) for name, fields in apps.items())


def _app(name: str, fields: dict[str, Any]) -> App:
    def bad(fault: str) -> BadSetting:
        return BadSetting(f"SKERRY_APPS has an app {_shown(name)} {fault}.")

    if re.fullmatch(rf"{PUBLIC}|key-\d+", name, re.IGNORECASE):
        raise bad("but the log keeps that name for other callers")
    if not (0 < len(name) <= 64 and name.isprintable()):
        raise bad("whose name is not 1 to 64 printable characters")
    if unknown := sorted(fields.keys() - {"keys", "rate_limit"}):
        raise bad(f"with an unknown field {_shown(unknown[0])}: an app has `keys`, and may have `rate_limit`")
    keys, rate = fields.get("keys"), fields.get("rate_limit")
    if not (keys and isinstance(keys, list) and all(isinstance(key, str) and KEY.fullmatch(key) for key in keys)):
        raise bad("whose `keys` is not a list of one or more keys, in printable ASCII without spaces")
    if min(map(len, keys)) < MIN_KEY:
        raise bad(f"with a key of under {MIN_KEY} characters")
    rate_limit = parse_rate(rate) if isinstance(rate, str) else None
    if rate is not None and rate_limit is None:
        raise bad('whose `rate_limit` is not one rate, such as "600/minute"')
    return App(name, tuple(keys), rate_limit)


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    names = [name for name, _ in pairs]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise BadSetting(f"SKERRY_APPS has a name {_shown(repeated[0])} twice in one object.")
    return dict(pairs)


def _shown(name: str) -> str:
    """Quote a name, unless it is long enough to be a key in the wrong place."""
    return repr(name) if len(name) < MIN_KEY else f"(of {len(name)} characters)"
