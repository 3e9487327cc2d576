"""Serializing engine values as JSON."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

import msgspec

from skerry.values import IndexedList, Value


def _encode_unknown(value: object) -> object:
    """Convert a type that msgspec does not know, such as one of NumPy's integers. This is its `enc_hook`."""
    if isinstance(value, IndexedList):
        return value.items
    if isinstance(value, str):  # a picture
        return str(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, SupportsIndex):
        return int(value)
    raise TypeError(f"JSON cannot hold this {type(value).__name__}.")


encode = msgspec.json.Encoder(enc_hook=_encode_unknown).encode


def _for_json(value: object) -> object:
    if isinstance(value, Value):
        return value.for_json()
    if isinstance(value, list | tuple):
        return [_for_json(item) for item in value]
    if isinstance(value, dict):
        return {key: _for_json(member) for key, member in value.items()}
    return value


def write(value: object) -> bytes:
    """Serialize an engine value, or lists and dicts that hold some, as JSON."""
    return encode(_for_json(value))


def to_json(value: object) -> Any:
    """Convert any value from a Referee, or lists and dicts of those, to the data that the service would send."""
    return msgspec.json.decode(write(value))
