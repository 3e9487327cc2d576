"""The points at which a long call counts its work, and lets its host run other calls. By default they do nothing.

Work is counted in estimated milliseconds of CPU and never measured, so a call costs the same on every machine.
A server sets `scheduler` for the length of each call.
"""

from contextvars import ContextVar

STEP = 0.05  # the work of checking and playing one move


class Scheduler:
    """What a host overrides to charge for long calls, and to interrupt them."""

    def pause(self, work: float) -> None:
        """Count work, and let other calls run. The engine calls this every few milliseconds."""

    def should_stop(self) -> bool:
        """Return whether `advance` should answer with the moves that it has so far, and `more`."""
        return False


scheduler = ContextVar("scheduler", default=Scheduler())  # noqa: B039 (the default has no state)


def pause(work: float = STEP) -> None:
    """Tell the host of the work that comes next, and let it run other calls first. No answer depends on this.

    A bot's search passes 0, as its whole estimate is counted before it begins.
    """
    scheduler.get().pause(work)
