"""The outermost middleware. It answers every exception, and gives every answer its common headers and a log line."""

import os
import re
import time
from collections.abc import Collection, Iterable
from typing import Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from skerry_service import problems
from skerry_service.logs import log, log_error
from skerry_service.metrics import Metrics
from skerry_service.middleware.answers import Answer, Headers
from skerry_service.middleware.caching import CACHE_RESULT
from skerry_service.middleware.cors import add_cors, refused_origin
from skerry_service.middleware.keys import CALLER
from skerry_service.middleware.rate_limit import BILL
from skerry_service.problems import ERROR_CODE
from skerry_service.scheduling import ClientGone

_REQUEST_ID = re.compile(r"[\w+/=.:-]{1,200}", re.ASCII)
_NO_SCRIPTS = ("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox")
_CLIENT_GONE = Answer("499 Client Closed Request", [("Content-Length", "0")], b"")  # nginx's status, for the log


def with_reporting(app: WSGIApplication, origins: Collection[str], metrics: Metrics | None) -> WSGIApplication:
    def report(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, given = time.perf_counter(), environ.get("HTTP_X_REQUEST_ID", "")
        request_id = given if _REQUEST_ID.fullmatch(given) else os.urandom(12).hex()

        def start(status: str, headers: Headers, exc_info: Any = None) -> Any:
            record(environ, request_id, int(status[:3]), time.perf_counter() - began)
            common = [("X-Content-Type-Options", "nosniff"), ("X-Request-ID", request_id)]
            if ("Content-Type", "image/svg+xml") in headers:
                common.append(_NO_SCRIPTS)
            if bill := environ.get(BILL):
                common += bill.headers()
            return start_response(status, add_cors(headers + common, environ, origins), exc_info)

        try:
            return app(environ, start)
        except problems.Problem as problem:
            return problem.respond(environ)(environ, start)
        except ClientGone:
            return _CLIENT_GONE(environ, start)
        except Exception as error:
            log_error(error, id=request_id)
            return problems.internal_error().respond(environ)(environ, start)

    def record(environ: WSGIEnvironment, request_id: str, status: int, seconds: float) -> None:
        """Write the request's line in the log, and count it."""
        path, cache, code = environ.get("PATH_INFO", ""), environ.get(CACHE_RESULT, "none"), environ.get(ERROR_CODE)
        app_name = environ[CALLER].app if CALLER in environ else ""
        optional = {"app": app_name, "code": code, "refused_origin": _loggable(refused_origin(environ, origins))}
        log(
            "request",
            id=request_id,
            method=environ["REQUEST_METHOD"][:20],
            route=_loggable(path),
            status=status,
            ms=round(seconds * 1000, 2),
            cache=cache,
            **{name: value for name, value in optional.items() if value},
        )
        if metrics:
            metrics.count_request(path, status, seconds, app_name, cache, code)

    return report


def _loggable(text: str) -> str:
    """Shorten and percent-encode a caller's text, so that it cannot control the terminal of whoever reads the log."""
    return text and quote(text[:200], safe="/:", encoding="latin-1")
