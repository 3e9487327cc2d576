"""One request: what is known of it so far, and what a route or the engine may ask of it."""

import os
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from wsgiref.types import WSGIEnvironment

import flask
import werkzeug

from skerry.scheduling import Scheduler
from skerry_service.middleware.callers import UNKNOWN
from skerry_service.middleware.rate_limit import UNLIMITED
from skerry_service.middleware.responses import Headers, Response
from skerry_service.middleware.run_queue import Task, run_queue
from skerry_service.middleware.waiting import Connection, held
from skerry_service.problems import Problem

# The environ keys in which `skerry serve` hands over the Connection, and the Problem with a request it cannot parse.
CONNECTION, PARSE_PROBLEM = "skerry.connection", "skerry.parse_problem"

_CALL = "skerry.call"
_REQUEST_ID = re.compile(r"[\w+/=.:-]{1,200}", re.ASCII)
_NO_SCRIPTS = ("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox")
_CHARGE_EVERY = 50  # milliseconds of work


def current_call() -> "Call":
    """Return the call that the running Flask view answers."""
    call: Call = flask.request.environ[_CALL]
    return call


class Call(Scheduler):
    """A request on its way. It puts itself in the environ, and takes stray slashes off the path there."""

    def __init__(self, environ: WSGIEnvironment) -> None:
        environ[_CALL], self.environ, self.began = self, environ, time.perf_counter()
        given_id = environ.get("HTTP_X_REQUEST_ID", "")
        self.id: str = given_id if _REQUEST_ID.fullmatch(given_id) else os.urandom(12).hex()
        self.method: str = environ["REQUEST_METHOD"]
        self.given_path: str = environ.get("PATH_INFO", "")
        self.path = environ["PATH_INFO"] = "/" + self.given_path.strip("/")
        self._connection: Connection | None = environ.get(CONNECTION)
        self.task = Task(run_queue, self._connection)
        self.caller, self.allowance = UNKNOWN, UNLIMITED
        self.cache_result = "none"
        self.error_code: str | None = None
        self.work = self._work_charged = 0.0
        self.has_stopped_early = self.has_waited = False

    @property
    def limited_address(self) -> str | None:
        """The address of a caller who has no key and has a rate limit, as that limit sees it. For any other, None."""
        return self.caller.address if self.caller.rate_limit else None

    def pause(self, work: float) -> None:
        self.work += work
        if self.work >= self._work_charged + _CHARGE_EVERY:
            self._work_charged = self.work
            self.allowance.charge_for_work(self.work)
        self.task.pause()

    def should_stop(self) -> bool:
        """Stop `advance` if the worker is full or stopping, or if the caller's allowance ran out while it played."""
        if self.task.should_stop() or self.allowance.is_exceeded:
            self.has_stopped_early = True
        return self.has_stopped_early

    @contextmanager
    def waiting(self) -> Iterator[threading.Event]:
        """Give a route an event to wait on. It is set as soon as the server would have the call answered."""
        self.has_waited = True
        self.task.end()  # so that it holds no place in the run queue
        with held(self.environ, self._connection, self.caller.address, run_queue.is_stopping) as wake:
            yield wake

    def refuse(self, problem: Problem) -> werkzeug.Response:
        """Return the problem's response, and note its code for the log."""
        self.error_code = problem.code
        return problem.response()

    def headers_for(self, response: Response) -> Headers:
        """Return the response's headers, with those that every answer has."""
        headers = [*response.headers, ("X-Content-Type-Options", "nosniff"), ("X-Request-ID", self.id)]
        if ("Content-Type", "image/svg+xml") in headers:
            headers.append(_NO_SCRIPTS)
        return headers + self.allowance.headers()
