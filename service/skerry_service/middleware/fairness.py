"""Keeping costly requests off gevent's loop, where each would stop all others until it was done."""

import sys
import time
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from gevent import monkey
from gevent.threadpool import ThreadPoolExecutor

from skerry_service.middleware.answers import answer_of
from skerry_service.middleware.costs import ORDINARY, cost_of

T = TypeVar("T")

THREADS = 4  # several, as most costly requests turn out short, and should not queue behind a long one
SWITCH_INTERVAL = 0.0001  # seconds. The loop waits so long for a busy thread after each of its system calls.
BRIEF = 0.002  # seconds of CPU that an ordinary request may take on the loop


def with_fair_shares(app: WSGIApplication) -> WSGIApplication:
    """Run a costly request in a thread, and an ordinary one on the loop.

    One that only looked ordinary, as a small body full of mistakes does, then waits twice as long as it overran. So
    its caller cannot have the loop for most of the time.
    """

    def share(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if cost_of(environ) > ORDINARY:
            return in_a_thread(lambda: answer_of(app, environ))(environ, start_response)
        began = time.thread_time()
        answer = app(environ, start_response)
        if (overrun := time.thread_time() - began - BRIEF) > 0:
            time.sleep(2 * overrun)
        return answer

    return share if _has_a_loop() else app


def in_a_thread(work: Callable[[], T]) -> T:
    """Do some work while the loop goes on. A server without gevent shares its time itself."""
    return _threads().submit(work).result() if _has_a_loop() else work()


def _has_a_loop() -> bool:
    return monkey.is_module_patched("socket")


@cache
def _threads() -> Any:
    sys.setswitchinterval(SWITCH_INTERVAL)
    return ThreadPoolExecutor(THREADS)
