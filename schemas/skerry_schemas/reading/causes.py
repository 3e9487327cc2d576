"""Hints for five common ways of sending something other than JSON. Each is added to an error's `detail`."""

import re
from contextlib import suppress

import jiter

_JAVASCRIPT = " It is what JavaScript prints for an object: use `JSON.stringify`."


def cause_in_body(text: str, error_at: int) -> str:
    """Return the hint for a body that stops being JSON at the index `error_at`, or "" if there is none."""
    if re.match(r"%7[Bb]%22", text):
        return " It is URL-encoded: send it as it is. In Unity, use an UploadHandlerRaw."
    if re.match(r"[\w%\[\]]{1,100}=(?!=)|--\S{1,100}\s+(?i:content-disposition: form-data)", text):
        return " It is a form: send JSON as the whole body, as with `json=` in Python's requests, not `data=`."
    return _JAVASCRIPT if text.startswith("[object Object]", error_at - 1) else ""


def cause_in_string(text: str) -> str:
    """Return the hint for a string that stands where an object or a list belongs, or "" if there is none."""
    if text.startswith("[object Object]"):
        return _JAVASCRIPT
    if re.match(r"@\{\w+=|System\.(Object\[\]|Collections\.Hashtable)", text):
        return " PowerShell cut it short: use `ConvertTo-Json -Depth 32`."
    with suppress(ValueError):
        if isinstance(jiter.from_json(text.encode(), cache_mode="none"), dict | list):
            return " It is JSON inside a string, encoded twice: parse it first, or encode it once."
    return ""
