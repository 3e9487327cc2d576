"""The log: one JSON object a line, on standard output. Never give it a body, a key or a password."""

import os
import traceback
from datetime import UTC, datetime

import msgspec
from gevent.monkey import get_original

from skerry.kit import GameError

_STDOUT = 1
_FRAMES = 12  # few enough that the line fits in one write to a pipe
_select = get_original("select", "select")  # gevent's own would let other requests run in the meantime
_dropped = 0


def log(event: str, **facts: object) -> None:
    """Write a line, or drop and count it if standard output has no room. No request ever waits for the log's reader."""
    global _dropped
    if _dropped and _write("log_dropped", {"lines": _dropped}):
        _dropped = 0
    if not _write(event, facts):
        _dropped += 1


def _write(event: str, facts: dict[str, object]) -> bool:
    """Write a line and return True, if there is room. It is one short write, so that workers' lines never mix."""
    line = msgspec.json.encode({"time": datetime.now(UTC), "event": event, "pid": os.getpid(), **facts})
    try:
        has_room = os.name == "nt" or _select([], [_STDOUT], [], 0)[1]  # Windows can ask that only of a socket
        return bool(has_room and os.write(_STDOUT, line + b"\n"))
    except OSError:
        return False


def log_error(error: BaseException, **facts: object) -> None:
    """Log an exception's type and traceback, without its message, which could quote a body. A GameError's cannot."""
    if isinstance(error, GameError):
        facts["detail"] = str(error)
    frames = traceback.extract_tb(error.__traceback__)[-_FRAMES:]
    trace = [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
    log("error", **facts, type=type(error).__name__, trace=trace)
