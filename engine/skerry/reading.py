"""Deserializing JSON data as engine values, within the bounds that their types declare."""

import re
from typing import Any

import msgspec

from skerry.errors import Fault, InvalidInput
from skerry.values import IndexedList
from skerry.writing import encode


def read_indexed_list(kind: type[IndexedList[Any]], items: Any) -> IndexedList[Any]:
    """Build an IndexedList. This is msgspec's `dec_hook`, for the one type that it does not know."""
    try:
        return kind(msgspec.convert(items, kind.items_type))
    except msgspec.ValidationError as error:
        raise ValueError(error) from None  # msgspec catches this, and adds the list's own path


def check_format(game: str, format: int, state: object) -> None:
    """Raise `unknown_format` if a state's data has another format. Call it before reading any other field."""
    given = state.get("format") if isinstance(state, dict) and state.get("game") == game else None
    if type(given) is int and given != format:
        detail = f"This state is of version {given} of the rules of {game}. Only those of version {format} can be read."
        raise InvalidInput([Fault("/state/format", detail)], "unknown_format")


class Loader:
    """A function that loads data as one type, or raises InvalidInput with a pointer that begins with `pointer`.

    It encodes the data as JSON and decodes that. So it checks values built by hand too, and accepts nothing that could
    not be serialized again.
    """

    def __init__(self, kind: Any, pointer: str = "") -> None:
        self._decode, self._pointer = msgspec.json.Decoder(kind, dec_hook=read_indexed_list).decode, pointer

    def __call__(self, data: object) -> Any:
        try:
            return self._decode(encode(data))
        except msgspec.ValidationError as error:
            detail, *paths = re.split(r" - at `\$([\w.\[\]]*)`", str(error))
            steps = re.findall(r"\w+", " ".join(reversed(paths)))
            raise InvalidInput([Fault("/".join([self._pointer, *steps]), f"{detail}.")]) from None
        except (TypeError, ValueError, RecursionError) as error:
            raise InvalidInput([Fault(self._pointer, f"This is not JSON data: {error}")]) from None
