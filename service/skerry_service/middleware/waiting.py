"""Holding a call that waits for a change, for as long as that harms no other."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Protocol
from wsgiref.types import WSGIEnvironment

MAX_PER_ADDRESS = 50  # on one worker, of callers with no key

_by_address: Counter[str | None] = Counter()
_lock = threading.Lock()


class Connection(Protocol):
    """What `skerry serve` tells a call of its connection."""

    def has_hung_up(self) -> bool: ...

    def holding(self, wake: threading.Event) -> AbstractContextManager[None]:
        """Set `wake` if the client hangs up, the worker needs the connection, or the server stops."""


@contextmanager
def held(
    environ: WSGIEnvironment, connection: Connection | None, address: str | None, is_stopping: bool
) -> Iterator[threading.Event]:
    """Yield the event that ends a wait. For a call that may not wait, it is set already."""
    wake = threading.Event()
    with _lock:
        _by_address[address] += 1
        is_one_too_many = address is not None and _by_address[address] > MAX_PER_ADDRESS
    try:
        if is_stopping or is_one_too_many or not (connection or _has_a_thread_of_its_own(environ)):
            wake.set()
        with connection.holding(wake) if connection else nullcontext():
            yield wake
    finally:
        with _lock:
            _by_address[address] -= 1
            if not _by_address[address]:
                del _by_address[address]


def _has_a_thread_of_its_own(environ: WSGIEnvironment) -> bool:
    """Return whether this is `flask run`. Other servers take so many calls at a time, which waiters would use up."""
    return bool(environ["wsgi.multithread"] and environ.get("SERVER_SOFTWARE", "").startswith("Werkzeug"))
