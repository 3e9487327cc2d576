"""What languages and tools send in place of the JSON that was meant, each with a sentence that names the cause.

These only add to an error's `detail`. What can be read in one way alone is repaired instead, in `forgiving.py`.
"""

import re
from itertools import islice
from typing import Any

from marshmallow import fields

_SAMPLE = 200
_OPENING = r"[\s\[{,:]*"

# How a text begins, past any brackets. The first that matches holds.
_TEXTS = {
    r"\x1f\ufffd\x08": "It is packed with gzip: send the header `Content-Encoding: gzip`.",
    r"%7[Bb]|%5[Bb]|%22": "It is URL-encoded: send it as it is. In Unity, use an UploadHandlerRaw.",
    r"--.*\s+(?i:content-)": "It is a multipart form: send the JSON as the whole body, as `curl --data-binary` does.",
    r"^[\w%.]+(\[\w*\])*=(?!=)": "It is a form: send JSON, as with `json=` in Python's requests, not `data=`.",
    r"@\{|System\.Object\[\]": "PowerShell cut it short: use `ConvertTo-Json -Depth 32`.",
    r"System\.Collections\.Hashtable": "It is a PowerShell table's name: use `ConvertTo-Json -Depth 32`.",
    r"@\S": "It is a file's name: send the file's contents, as `curl --data-binary @file` does.",
    r"object \w+\]": "It is what JavaScript prints for an object: use `JSON.stringify`, after any `await`.",
    r"undefined\b": "JavaScript's `undefined` is no JSON value: leave the field out.",
    r"'\{|\\\"": "A shell or an escape left extra quotes or backslashes in it: send it from a file.",
    r"(:\w+|\"\w+\") ?=>|\w+: .* => ": "It is what Ruby prints for a hash: use `to_json`.",
    r"b?'|(True|False|None)\b": "It is written as Python prints it: use `json.dumps`.",
    r"Array\s*(\(|$)": "It is what PHP prints for an array: use `json_encode`.",
    r"map\[|%!\w\(": "It is what Go prints for a value: use `json.Marshal`.",
    r"table: (0x)?[0-9a-fA-F]+": "It is what Lua prints for a table: use a JSON encoder.",
    r"System\.\w|[\w.]*(\w+ \{)? ?\w+ = ": "It is what C#'s `ToString` gives: use a JSON serializer.",
    r"[\w.$;]+@[0-9a-f]+\b|\w*[(\[{]?\w+=(?!=)": "It is what Java's `toString` gives: use a JSON serializer.",
    r"(?<=[{,\s])[A-Za-z_]\w*:": "Its keys have no quotes. If a shell took them, send it from a file.",
    r"[“”„]": 'It has curly quotes, as from a word processor: use ".',
    r"&(quot|#34);": "It is escaped for HTML: send it as it is.",
    r"<[?!\w]": "It is XML or HTML.",
    r"ey[JA]": "It is in Base64, as Go writes a `[]byte`: decode it first.",
    r"//|/\*": "JSON has no comments.",
    r",\s*[}\]]": "JSON has no comma before a closing bracket.",
}

# A key that a serializer or a database adds.
_KEYS = {
    r"ValueKind": "Newtonsoft.Json writes this for a `JsonElement`: use one JSON library for both directions.",
    r"Count": "Windows PowerShell wraps an array so: run `Remove-TypeData System.Array` first.",
    r"\$(id|ref|type|values)": "A .NET serializer adds this: turn off its reference and type name handling.",
    r"\$number(Int|Long|Double)": "This is MongoDB's canonical JSON: ask for the relaxed form.",
    r"[NSML]|BOOL": "This is DynamoDB's typed JSON: unmarshall it first.",
}


def cause_in_text(text: str) -> str:
    """The sentence, after a space, for text that begins as some tool's output does. Otherwise nothing."""
    sample = text[:_SAMPLE]
    return next((f" {cause}" for start, cause in _TEXTS.items() if re.match(f"{_OPENING}(?:{start})", sample)), "")


def cause_at(text: str, fault: int) -> str:
    """The same for a text that stops being JSON at that place, by its start or by what stands there."""
    before = text[:fault].rstrip()[-1:]
    return cause_in_text(text) or cause_in_text((before if before in "{," else "") + text[fault : fault + _SAMPLE])


def cause_in_key(key: str) -> str:
    """The same for a key that has no place where it stands."""
    return next((f" {cause}" for pattern, cause in _KEYS.items() if re.fullmatch(pattern, key)), "")


def cause_in_value(field: fields.Field[Any], value: object) -> str:
    """The same for a value that the field does not take."""
    is_scalar = isinstance(field, fields.String | fields.Number | fields.Boolean)
    match value:
        case str() if isinstance(field, fields.String):
            return ""
        case str() if is_scalar:
            is_bare = re.fullmatch(r"\d+" if isinstance(field, fields.Number) else "true|false", value[:_SAMPLE])
            return " Send it without quotes." if is_bare else ""
        case str() if re.match(r'\s*(\{\s*("\w+"\s*:|\})|\[\s*(\{\s*"|["\d\]])|"[{\[])', value[:_SAMPLE]):
            return " It is JSON inside a string, encoded twice: parse it first, or encode it once."
        case str() if cause := cause_in_text(value):
            return cause
        case [_] if is_scalar:
            return " If it comes from R's jsonlite, set `auto_unbox = TRUE`."
        case dict() if cause := next(filter(None, map(cause_in_key, islice(value, 2))), ""):
            return cause
    return _cause_of_no_list(field.inner, value) if isinstance(field, fields.List) else ""


def _cause_of_no_list(item: fields.Field[Any], value: object) -> str:
    kind = str if isinstance(item, fields.String) else int if isinstance(item, fields.Integer) else dict
    if isinstance(value, dict) and all(map(str.isdigit, value)):
        has_items = all(type(member) is kind for member in value.values())
        return " PHP and Firebase write a list with gaps so: use `array_values` or the like." if has_items else ""
    return " A list of one item keeps its brackets: in PowerShell, put `@()` around it." if type(value) is kind else ""
