"""Sharing a gevent worker between calls, without threads.

A call runs for a slice of CPU time. At the engine's next `pause()` it then waits at a turnstile, which lets one call
through in each round of the event loop. So a new request waits for one slice of a short call and one of a long call,
however many are under way.
"""

from collections import deque
from collections.abc import Callable

import gevent
from gevent.event import Event
from gevent.lock import Semaphore

from skerry_service import problems

SLICE = 0.001  # seconds of CPU
LONG = 50  # slices, after which a call is long
MAX_LONG = 12
MAX_WAITING = 64  # calls of any length
LARGE_BODY = 64 * 1024

_OVERRUN = 0.005  # seconds of CPU without a pause, past which a call must let the others catch up
_ONE_ROUND = 1e-6  # seconds. With 0, gevent would not look at its sockets in between.


class ClientGone(Exception):
    """The caller has hung up, so its call is abandoned."""


class Turnstile:
    """Lets one greenlet through in each round of the event loop, first come first served."""

    def __init__(self) -> None:
        self._queue: deque[Event] = deque()

    def wait(self) -> None:
        self._queue.append(turn := Event())
        try:
            if self._queue[0] is not turn:
                turn.wait()
            gevent.sleep(_ONE_ROUND)
        finally:
            self._queue.remove(turn)
            if self._queue:
                self._queue[0].set()


class RunQueue:
    """The calls that one worker has under way, beyond their first slice."""

    def __init__(self) -> None:
        self.waiting: set[Call] = set()
        self.long: set[Call] = set()
        self.short_turnstile, self.long_turnstile = Turnstile(), Turnstile()
        self.parser = Semaphore()  # parsing has no pauses, so large bodies are parsed one at a time
        self.is_stopping = False


class Call:
    """One call's place in the run queue."""

    def __init__(self, queue: RunQueue, has_hung_up: Callable[[], bool]) -> None:
        self._queue, self._has_hung_up = queue, has_hung_up
        self._holds_parser = self._is_surplus = False

    @property
    def is_unwelcome(self) -> bool:
        """Whether the worker would have this call end: it has all the long calls that it takes, or is stopping."""
        return self._is_surplus or self._queue.is_stopping

    def begin(self, body_size: int) -> None:
        """Wait until a large body may be parsed. Raise ClientGone, or the problem `busy`."""
        if body_size > LARGE_BODY:
            self._join()
            self._holds_parser = self._queue.parser.acquire()
            self._check_client()

    def next_slice(self, slices: int, seconds: float, can_stop: bool) -> None:
        """Wait for another slice, after one that took `seconds`. Raise ClientGone, or the problem `busy`.

        A call that `can_stop` is not refused for being one long call too many: it ends early, as `is_unwelcome` asks.
        """
        queue = self._queue
        self._end_slice(seconds)
        self._check_client()
        self._join()
        if slices == LONG:
            self._is_surplus = len(queue.long) >= MAX_LONG
            if not self._is_surplus:
                queue.long.add(self)
            elif not can_stop:
                raise problems.busy("The server has all the long calls that it takes.")
        (queue.long_turnstile if self in queue.long else queue.short_turnstile).wait()

    def end(self, seconds: float) -> None:
        """Leave the queue, after a last slice that took `seconds`."""
        self._queue.waiting.discard(self)
        self._queue.long.discard(self)
        self._end_slice(seconds)

    def _join(self) -> None:
        if self not in self._queue.waiting and len(self._queue.waiting) >= MAX_WAITING:
            raise problems.busy("The server has all the waiting calls that it takes.")
        self._queue.waiting.add(self)

    def _check_client(self) -> None:
        if self._has_hung_up():
            raise ClientGone

    def _end_slice(self, seconds: float) -> None:
        """Sleep for twice an overrun, so that work without pauses cannot have the worker for most of the time."""
        if seconds > _OVERRUN:
            gevent.sleep(2 * (seconds - _OVERRUN))
        if self._holds_parser:
            self._holds_parser = False
            self._queue.parser.release()


run_queue = RunQueue()
