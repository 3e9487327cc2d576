"""JSON data as engine values, checked against the bounds that their types declare."""

import re
from typing import Any

import msgspec

from skerry.errors import Fault, InvalidInput
from skerry.values import IndexedList
from skerry.writing import encode


def read_indexed_list(kind: type[IndexedList[Any]], items: Any) -> IndexedList[Any]:
    """msgspec's hook for the one type that it does not know."""
    try:
        return kind(msgspec.convert(items, kind.items_type))
    except msgspec.ValidationError as error:
        raise ValueError(error) from None  # to which msgspec adds the path of the list itself


def check_format(game: str, format: int, state: object) -> None:
    """Refuse the data of a state in another format, of whose other fields nothing is known."""
    given = state.get("format") if isinstance(state, dict) and state.get("game") == game else None
    if type(given) is int and given != format:
        detail = f"This release of Skerry reads format {format}, not {given}."
        raise InvalidInput([Fault("/state/format", detail)], "unknown_format")


class Loader:
    """Loads data as one type, or raises InvalidInput with a pointer that begins with `pointer`.

    It goes by way of JSON's text, so that values built by hand are checked too, and nothing passes that could not be
    written back.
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
