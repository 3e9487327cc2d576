"""The outermost middleware. Every answer gets its common headers and a line in the log, and every error an answer."""

import os
import re
import time
from collections.abc import Collection, Iterable
from typing import Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from skerry_service import problems
from skerry_service.logs import log, log_error
from skerry_service.middleware.answers import Headers, answer_to
from skerry_service.middleware.caching import OUTCOME
from skerry_service.middleware.cors import add_cors

_REQUEST_ID = re.compile(r"[\w+/=.:-]{1,200}", re.ASCII)
_RUNS_NOTHING = ("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox")


def with_reporting(app: WSGIApplication, origins: Collection[str]) -> WSGIApplication:
    def report(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, given = time.perf_counter(), environ.get("HTTP_X_REQUEST_ID", "")
        request_id = given if _REQUEST_ID.fullmatch(given) else os.urandom(12).hex()

        def start(status: str, headers: Headers, exc_info: Any = None) -> Any:
            log(
                "request",
                id=request_id,
                method=environ["REQUEST_METHOD"][:20],
                route=quote(environ.get("PATH_INFO", "")[:200], encoding="latin-1"),
                status=int(status[:3]),
                ms=round((time.perf_counter() - began) * 1000, 2),
                cache=environ.get(OUTCOME, "none"),
            )
            common = [("X-Content-Type-Options", "nosniff"), ("X-Request-ID", request_id)]
            if ("Content-Type", "image/svg+xml") in headers:
                common.append(_RUNS_NOTHING)
            return start_response(status, add_cors(headers + common, environ, origins), exc_info)

        try:
            return app(environ, start)
        except problems.Problem as problem:
            return answer_to(problem)(environ, start)
        except Exception as error:
            log_error(error, id=request_id)
            return answer_to(problems.internal_error())(environ, start)

    return report
