"""Keeping costly requests off gevent's loop, where each would stop all others until it was done."""

import sys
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


def with_fair_shares(app: WSGIApplication) -> WSGIApplication:
    def share(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if cost_of(environ) == ORDINARY:
            return app(environ, start_response)
        return in_a_thread(lambda: answer_of(app, environ))(environ, start_response)

    return share


def in_a_thread(work: Callable[[], T]) -> T:
    """Do some work while the loop goes on. A server without gevent shares its time itself."""
    return _threads().submit(work).result() if monkey.is_module_patched("socket") else work()


@cache
def _threads() -> Any:
    sys.setswitchinterval(SWITCH_INTERVAL)
    return ThreadPoolExecutor(THREADS)
