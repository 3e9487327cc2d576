"""Parsing bytes as JSON, in UTF-8, UTF-16 or UTF-32."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import Any

import jiter

from skerry.errors import Fault, InvalidInput
from skerry_schemas.reading.causes import cause_in_body

MAX_BODY = 1024 * 1024
MAX_DEPTH = 32
MAX_CONTAINERS = 40_000  # over twice what the longest replay has. A megabyte of them takes half a second to build.
_MAX_DIGITS = 200
_TOO_DEEP = Fault("", f"Lists and objects are nested more than {MAX_DEPTH} deep.")


class MalformedJson(ValueError):
    def __init__(self, reason: str, line: int, column: int, cause: str = "") -> None:
        self.detail = f"This is not JSON: {reason}, at line {line}, column {column}.{cause}"
        self.line, self.column = line, column
        super().__init__(self.detail)


@dataclass
class BadValue:
    """A placeholder for a value that the parser refuses. No field accepts it, so it is reported with its pointer."""

    detail: str


def parse(body: bytes, line: int = 1, column: int = 1) -> Any:
    """Parse a body that begins at the given line and column of its file. Raises MalformedJson or InvalidInput.

    jiter parses plain UTF-8 quickly. What it refuses goes to the slower `json` module, which reads the other
    encodings, and leaves a BadValue for a duplicate key, half a surrogate pair or an overlong number.
    """
    if len(body) > MAX_CONTAINERS and body.count(b"[") + body.count(b"{") > MAX_CONTAINERS:
        raise InvalidInput([Fault("", f"There are more than {MAX_CONTAINERS:,} lists and objects.")])
    with suppress(ValueError):
        return jiter.from_json(body, catch_duplicate_keys=True, cache_mode="keys")
    encoding = json.detect_encoding(body)
    try:
        return json.loads(body.decode(encoding), object_pairs_hook=_parse_object, parse_int=_parse_int)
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
    raise MalformedJson(reason, line + before.count("\n"), column, cause_in_body(text, at))


def _parse_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = {key: _mark_surrogates(value) for key, value in pairs}
    counts = Counter(key for key, _ in pairs) if len(members) < len(pairs) else {}
    return members | {key: BadValue("This key is given twice.") for key, count in counts.items() if count > 1}


def _mark_surrogates(value: Any) -> Any:
    if isinstance(value, list):
        return [_mark_surrogates(item) if isinstance(item, str) else item for item in value]
    if isinstance(value, str) and not value.isascii() and value.encode(errors="replace").decode() != value:
        return BadValue("This string holds half of a surrogate pair, which is no character.")
    return value


def _parse_int(digits: str) -> int | BadValue:
    return int(digits) if len(digits) <= _MAX_DIGITS else BadValue(f"This number has more than {_MAX_DIGITS} digits.")


def check_depth(data: Any) -> None:
    """Raise InvalidInput if the data is nested more than MAX_DEPTH deep."""
    level: list[Any] = [[data]]
    for _ in range(MAX_DEPTH + 1):
        members = chain.from_iterable(parent.values() if type(parent) is dict else parent for parent in level)
        level = [member for member in members if type(member) in (list, dict)]
    if level:
        raise InvalidInput([_TOO_DEEP])


def quoted(value: object) -> str:
    """Describe a caller's value briefly enough for an error message."""
    if isinstance(value, list | dict):
        return f"a list of {len(value)}" if isinstance(value, list) else "an object"
    text = json.dumps(value[:41] if isinstance(value, str) else value, ensure_ascii=False)
    text = text.encode(errors="backslashreplace").decode()
    return text if len(text) <= 42 else text[:40] + "…"
