"""The CPU time of one request, in a worker whose requests are greenlets that share a thread."""

import time
from typing import Any

import greenlet


def cpu_time() -> float:
    """Return a clock, in seconds, that runs only while the calling greenlet or thread uses the CPU."""
    offset: float = getattr(greenlet.getcurrent(), "cpu_offset", 0.0)
    return time.thread_time() + offset


def track_greenlets() -> None:
    """Stop each greenlet's clock while it is switched out, from now on."""
    greenlet.settrace(_on_switch)


def _on_switch(event: str, greenlets: Any) -> None:
    origin, target = greenlets
    now = time.thread_time()
    origin.cpu_offset = getattr(origin, "cpu_offset", 0.0) + now
    target.cpu_offset = getattr(target, "cpu_offset", 0.0) - now
