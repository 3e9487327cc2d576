"""From JSON to the engine's values, which have the same fields."""

from typing import Any, Generic, TypeVar

import msgspec
from marshmallow import ValidationError

from skerry.errors import InvalidInput
from skerry.values import Listed
from skerry_schemas.checking import type_for
from skerry_schemas.fields import Block, Shape, faults_of
from skerry_schemas.forgiving import repair_for
from skerry_schemas.parsing import check_depth, has_every_key, parse

T = TypeVar("T")


class Reader(Generic[T]):
    """Reads JSON data of one Shape into one type. marshmallow runs only to explain data that the fast check refuses."""

    def __init__(self, shape: type[Shape], into: type[T]) -> None:
        self.block, self._into = Block(shape), into
        self.repair = repair_for(self.block)
        self._checked = type_for(self.block)
        self._check_json = msgspec.json.Decoder(self._checked).decode
        self._read_json = msgspec.json.Decoder(into, dec_hook=_read_listed).decode

    def read_body(self, body: bytes) -> T:
        """As `read(parse(body))`. A clean body takes a short cut, with no dicts on the way."""
        try:
            is_clean = has_every_key(self._check_json(body), body)
        except (ValueError, RecursionError):
            is_clean = False
        return self._read_json(body) if is_clean else self.read(parse(body))

    def read(self, data: Any) -> T:
        if not self.accepts(data):
            data = self.repair(data)
            if not self.accepts(data):
                explain(self.block, data)
        return msgspec.convert(data, self._into, dec_hook=_read_listed)

    def accepts(self, data: Any) -> bool:
        try:
            msgspec.convert(data, self._checked)
        except (msgspec.ValidationError, UnicodeEncodeError):  # the second, for half a surrogate pair in a key
            return False
        return True


def explain(block: Block, data: Any) -> None:
    """Raise InvalidInput with what marshmallow finds wrong, if anything."""
    check_depth(data)
    try:
        block.deserialize(data)
    except ValidationError as error:
        raise InvalidInput(faults_of(error.messages)) from None


def _read_listed(kind: type[Listed[Any]], items: Any) -> Listed[Any]:
    item: Any = kind.item
    return kind(msgspec.convert(items, tuple[item, ...]))
