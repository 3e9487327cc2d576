"""Sharing a gevent worker between calls, without threads.

A call runs for a slice of CPU time. At the engine's next `pause()` it then waits at a turnstile, which lets one call
through in each round of the event loop. So a new request waits for one slice of a short call and one of a long call,
however many are under way.
"""

import time
from collections import deque

import gevent
from gevent import monkey
from gevent.event import Event
from gevent.lock import Semaphore

from skerry_service import problems
from skerry_service.middleware.waiting import Connection

SLICE = 0.001  # seconds of CPU
LONG = 50  # slices, after which a call is long
MAX_LONG = 12
MAX_QUEUED = 64  # calls of any length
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
        self.queued: set[Task] = set()
        self.long: set[Task] = set()
        self.short_turnstile, self.long_turnstile = Turnstile(), Turnstile()
        self.parser = Semaphore()  # parsing has no pauses, so large bodies are parsed one at a time
        self.is_stopping = False


class Task:
    """One call's place in the run queue. A server without gevent shares its time by itself, so there it has none."""

    def __init__(self, queue: RunQueue, connection: Connection | None) -> None:
        self._queue, self._connection = queue, connection
        self._slices = 0
        self._is_running = self._holds_parser = self._can_stop = self._is_one_too_many = False

    def begin(self, body_size: int) -> None:
        """Begin the first slice, once a large body may be parsed. Raise ClientGone, or the problem `busy`."""
        self._is_running = monkey.is_module_patched("socket")
        if not self._is_running:
            return
        self._begin_slice()
        if body_size > LARGE_BODY:
            self._join()
            self._holds_parser = self._queue.parser.acquire()
            self._check_client()
            self._begin_slice()

    def pause(self) -> None:
        """Wait for another slice, if this one is used up. Raise ClientGone, or the problem `busy`."""
        if not self._is_running or self._seconds_used() < SLICE:
            return
        queue = self._queue
        self._end_slice()
        self._check_client()
        self._join()
        self._slices += 1
        if self._slices == LONG:
            self._is_one_too_many = len(queue.long) >= MAX_LONG
            if not self._is_one_too_many:
                queue.long.add(self)
            elif not self._can_stop:
                raise problems.busy("The server has all the long calls that it takes.")
        (queue.long_turnstile if self in queue.long else queue.short_turnstile).wait()
        self._begin_slice()

    def should_stop(self) -> bool:
        """Return whether the worker is stopping or has too many long calls. A call that asks is not refused."""
        self._can_stop = True
        return self._is_one_too_many or self._queue.is_stopping

    def end(self) -> None:
        if self._is_running:
            self._is_running = False
            self._queue.queued.discard(self)
            self._queue.long.discard(self)
            self._end_slice()

    def _join(self) -> None:
        if self not in self._queue.queued and len(self._queue.queued) >= MAX_QUEUED:
            raise problems.busy("The server has all the queued calls that it takes.")
        self._queue.queued.add(self)

    def _check_client(self) -> None:
        if self._connection and self._connection.has_hung_up():
            raise ClientGone

    def _begin_slice(self) -> None:
        self._slice_began = time.thread_time()
        self._on_next_wait = gevent.get_hub().loop.run_callback(lambda: None)  # `pending` until this greenlet yields

    def _seconds_used(self) -> float:
        """Return this slice's CPU time. A wait, as for a database, begins a new slice: others had the CPU meanwhile."""
        if not self._on_next_wait.pending:
            self._begin_slice()
        return time.thread_time() - self._slice_began

    def _end_slice(self) -> None:
        """Sleep for twice an overrun, so that work without pauses cannot have the worker for most of the time."""
        if (overrun := self._seconds_used() - _OVERRUN) > 0:
            gevent.sleep(2 * overrun)
        if self._holds_parser:
            self._holds_parser = False
            self._queue.parser.release()


run_queue = RunQueue()
