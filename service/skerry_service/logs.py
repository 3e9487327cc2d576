"""The log: one JSON object a line, on standard output. Never give it a body, a key or a password."""

import os
import traceback
from datetime import UTC, datetime

import msgspec

_STDOUT = 1
_FRAMES = 12  # few enough that the line fits in one write to a pipe
_encode = msgspec.json.Encoder().encode


def log(event: str, **facts: object) -> None:
    """Write a line. It is one short write, so the lines of several workers never mix."""
    line = _encode({"time": datetime.now(UTC), "event": event, "pid": os.getpid(), **facts})
    try:  # noqa: SIM105 (every request passes here, and `suppress` is slower)
        os.write(_STDOUT, line + b"\n")
    except OSError:
        pass  # a log that nobody reads is no reason to fail a request


def log_error(error: BaseException, **facts: object) -> None:
    """Log an exception's type and place. Its own text could quote a body."""
    frames = traceback.extract_tb(error.__traceback__)[-_FRAMES:]
    trace = [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
    log("error", **facts, type=type(error).__name__, trace=trace)
