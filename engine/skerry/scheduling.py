"""The points at which a long call lets its host run other work. By default they do nothing.

A server that shares one thread between requests sets `scheduler` for the length of each call.
"""

from contextvars import ContextVar


class Scheduler:
    """What a host overrides to interrupt long calls."""

    def pause(self) -> None:
        """Let other work run. The engine calls this every few milliseconds, and no answer depends on it."""

    def should_stop(self) -> bool:
        """Return whether `advance` should answer with the moves that it has so far, and `more`."""
        return False


scheduler = ContextVar("scheduler", default=Scheduler())  # noqa: B039 (the default has no state)


def pause() -> None:
    """Let the host run other work, if it wants to."""
    scheduler.get().pause()
