"""The CPU time of one request, in a worker whose requests are greenlets that share a thread."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import greenlet

_blocks = 0  # how many `tracking_switches` blocks are open


def cpu_time() -> float:
    """Return a clock, in seconds, that runs only while the calling greenlet or thread uses the CPU."""
    offset: float = getattr(greenlet.getcurrent(), "cpu_offset", 0.0)
    return time.thread_time() + offset


@contextmanager
def tracking_switches() -> Iterator[None]:
    """Keep `cpu_time` right within the block, even if it yields. Tracing slows every switch, so it is off otherwise."""
    global _blocks
    _blocks += 1
    greenlet.settrace(_on_switch)
    try:
        yield
    finally:
        _blocks -= 1
        if not _blocks:
            greenlet.settrace(None)


def _on_switch(event: str, greenlets: Any) -> None:
    origin, target = greenlets
    now = time.thread_time()
    origin.cpu_offset = getattr(origin, "cpu_offset", 0.0) + now
    target.cpu_offset = getattr(target, "cpu_offset", 0.0) - now
