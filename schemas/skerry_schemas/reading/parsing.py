"""From bytes to JSON data, in any encoding that JSON arrives in."""

import json
from collections import Counter
from contextlib import suppress
from itertools import chain
from operator import itemgetter
from typing import Any

import msgspec

from skerry.errors import Fault, InvalidInput
from skerry_schemas.reading.causes import cause_at

MAX_BODY = 1024 * 1024
MAX_DEPTH = 32
MAX_CONTAINERS = 40_000  # over twice what the longest replay has. A megabyte of them takes half a second to build.
_MAX_DIGITS = 200
_TOO_DEEP = Fault("", f"Lists and objects are nested more than {MAX_DEPTH} deep.")
_TOO_MANY = Fault("", f"There are more than {MAX_CONTAINERS:,} lists and objects.")


class MalformedJson(ValueError):
    def __init__(self, reason: str, line: int, column: int, cause: str = "") -> None:
        self.detail = f"This is not JSON: {reason}, at line {line}, column {column}.{cause}"
        self.line, self.column = line, column
        super().__init__(self.detail)


class BadText:
    """Stands in the data where JSON's own text was at fault, so that the schema reports it with its pointer."""

    def __init__(self, detail: str) -> None:
        self.detail = detail


_GIVEN_TWICE = BadText("This key is given twice.")


def parse(body: bytes, line: int = 1, column: int = 1) -> Any:
    """The data of a body, which begins at that line and column of its file. Raises MalformedJson or InvalidInput.

    A repeated key, or half a surrogate pair, leaves a BadText in place of its value.
    """
    if len(body) > MAX_CONTAINERS and body.count(b"[") + body.count(b"{") > MAX_CONTAINERS:
        raise InvalidInput([_TOO_MANY])
    with suppress(ValueError, RecursionError):
        if _has_every_key(data := msgspec.json.decode(body), body):
            return data
    return _parse_with_care(body, line, column)


def _has_every_key(decoded: object, body: bytes) -> bool:
    """msgspec is quick, but lets the last of two equal keys win. That loses a colon, unless an escape hides one."""
    return body.count(b":") == msgspec.json.encode(decoded).count(b":") and b"\\u003" not in body


def _parse_with_care(body: bytes, line: int, column: int) -> Any:
    encoding = json.detect_encoding(body)
    try:
        return json.loads(body.decode(encoding), object_pairs_hook=_object, parse_int=_whole)
    except UnicodeDecodeError as error:
        reason = f"the text is not valid {encoding.upper().removesuffix('-SIG')}"
        text, at = body.decode(encoding, "replace"), len(body[: error.start].decode(encoding, "replace"))
    except json.JSONDecodeError as error:
        reason = error.msg[0].lower() + error.msg[1:].removesuffix(" at") if error.doc.strip() else "the body is empty"
        text, at = error.doc, error.pos
    except RecursionError:
        raise InvalidInput([_TOO_DEEP]) from None
    before = text[:at]
    column = at - before.rfind("\n") if "\n" in before else column + at
    raise MalformedJson(reason, line + before.count("\n"), column, cause_at(text, at))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    counts = Counter(map(itemgetter(0), pairs)) if len(members) < len(pairs) else {}
    return {key: _GIVEN_TWICE if counts.get(key, 1) > 1 else _sound(value) for key, value in members.items()}


def _sound(value: Any) -> Any:
    if isinstance(value, list):
        return [_sound(item) if isinstance(item, str) else item for item in value]
    if isinstance(value, str) and not value.isascii() and value.encode(errors="replace").decode() != value:
        return BadText("This string holds half of a surrogate pair, which is no character.")
    return value


def _whole(digits: str) -> int | BadText:
    return int(digits) if len(digits) <= _MAX_DIGITS else BadText(f"This number has more than {_MAX_DIGITS} digits.")


def check_depth(data: Any) -> None:
    level: list[Any] = [[data]]
    for _ in range(MAX_DEPTH + 1):
        members = chain.from_iterable(parent.values() if type(parent) is dict else parent for parent in level)
        level = [member for member in members if type(member) in (list, dict)]
    if level:
        raise InvalidInput([_TOO_DEEP])


def quoted(value: object) -> str:
    """A caller's value, short enough for a message."""
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if isinstance(value, dict):
        return "an object"
    text = json.dumps(value[:41] if isinstance(value, str) else value, ensure_ascii=False)
    text = text.encode(errors="backslashreplace").decode()
    return text if len(text) <= 42 else text[:40] + "…"
