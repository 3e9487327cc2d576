"""Answers, and what every one gets on its way out: CORS headers, a request id and a line in the log."""

import os
import re
import time
from collections.abc import Collection
from typing import NamedTuple
from urllib.parse import quote
from wsgiref.types import WSGIEnvironment

from skerry_service import problems
from skerry_service.logs import log
from skerry_service.problems import Problem

SVG = "image/svg+xml"

Headers = list[tuple[str, str]]

_REQUEST_ID = re.compile(r"[\w+/=.:-]{1,200}", re.ASCII)
_EXPOSED = ("Access-Control-Expose-Headers", "Cache-Status, X-Request-ID")
_CACHE_STATUS = {"hit": ("Cache-Status", "Skerry; hit"), "miss": ("Cache-Status", "Skerry; fwd=miss")}
_INERT = ("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox")


class Answer(NamedTuple):
    status: str
    headers: Headers
    body: bytes
    cache: str = "none"


def describing(media_type: str, body: bytes) -> Headers:
    """A body's headers follow from its type alone, so they are the same from the cache as from a route."""
    headers = [("Content-Type", media_type), ("Content-Length", str(len(body)))]
    return [*headers, _INERT] if media_type == SVG else headers


def refusal(problem: Problem) -> Answer:
    body = problem.body()
    headers = describing(problems.MEDIA_TYPE, body)
    if problem.status == 401:
        headers.append(("WWW-Authenticate", "Bearer"))
    return Answer(f"{problem.status.value} {problem.status.phrase}", headers, body)


class Exchange:
    """One request, from its arrival to its answer. Its id is the router's or the caller's, if they gave a plain one."""

    def __init__(self, environ: WSGIEnvironment, origins: Collection[str]) -> None:
        self._environ, self._origins, self._began = environ, origins, time.perf_counter()
        given = environ.get("HTTP_X_REQUEST_ID")
        self.id = given if given and _REQUEST_ID.fullmatch(given) else os.urandom(12).hex()

    def finish(self, answer: Answer) -> Headers:
        """Logs the request, and gives all the headers to send."""
        log(
            "request",
            id=self.id,
            method=self._environ["REQUEST_METHOD"][:20],
            route=quote(self._environ["PATH_INFO"][:200], encoding="latin-1"),
            status=int(answer.status[:3]),
            ms=round((time.perf_counter() - self._began) * 1000, 2),
            cache=answer.cache,
        )
        headers = [*answer.headers, *self._cors(), ("X-Content-Type-Options", "nosniff"), ("X-Request-ID", self.id)]
        if answer.cache != "none":
            headers.append(_CACHE_STATUS[answer.cache])
        return headers

    def _cors(self) -> Headers:
        if "*" in self._origins:
            return [("Access-Control-Allow-Origin", "*"), _EXPOSED]
        if (origin := self._environ.get("HTTP_ORIGIN", "")) in self._origins:
            return [("Access-Control-Allow-Origin", origin), _EXPOSED, ("Vary", "Origin")]
        return [("Vary", "Origin")]
