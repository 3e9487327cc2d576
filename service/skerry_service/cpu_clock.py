"""The CPU time of one request, in a worker whose requests are greenlets that share a thread."""

import time
from typing import Any

import greenlet

_tracked = 0  # how many requests are between `start_tracking` and `stop_tracking`


def cpu_time() -> float:
    """Return a clock, in seconds, that runs only while the calling greenlet or thread uses the CPU."""
    offset: float = getattr(greenlet.getcurrent(), "cpu_offset", 0.0)
    return time.thread_time() + offset


def start_tracking() -> None:
    """Keep `cpu_time` right from now on, even if the calling greenlet yields to others."""
    global _tracked
    _tracked += 1
    greenlet.settrace(_on_switch)


def stop_tracking() -> None:
    """Undo one `start_tracking`. Tracing slows every switch, so it is off while no request needs it."""
    global _tracked
    _tracked -= 1
    if not _tracked:
        greenlet.settrace(None)


def _on_switch(event: str, greenlets: Any) -> None:
    origin, target = greenlets
    now = time.thread_time()
    origin.cpu_offset = getattr(origin, "cpu_offset", 0.0) + now
    target.cpu_offset = getattr(target, "cpu_offset", 0.0) - now
