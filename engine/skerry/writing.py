"""Engine values as JSON."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

import msgspec

from skerry.values import IndexedList, Value


def _plain(value: object) -> object:
    """What to write for a type that msgspec does not know, such as NumPy's integers."""
    if isinstance(value, IndexedList):
        return value.items
    if isinstance(value, str):  # a picture
        return str(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, SupportsIndex):
        return int(value)
    raise TypeError(f"JSON cannot hold this {type(value).__name__}.")


encode = msgspec.json.Encoder(enc_hook=_plain).encode


def _for_json(value: object) -> object:
    if isinstance(value, Value):
        return value.for_json()
    if isinstance(value, list | tuple):
        return [_for_json(item) for item in value]
    if isinstance(value, dict):
        return {key: _for_json(member) for key, member in value.items()}
    return value


def write(value: object) -> bytes:
    """An engine value, or plain data that holds some, as JSON."""
    return encode(_for_json(value))


def to_json(value: object) -> Any:
    """Any value that a Referee gives, or lists and dicts of those, as the data that the service would send."""
    return msgspec.json.decode(write(value))
