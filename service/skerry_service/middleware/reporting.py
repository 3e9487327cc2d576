"""A request's line in the log, and its counts in the metrics."""

import time
from urllib.parse import quote

from skerry_service.logs import log
from skerry_service.metrics import Metrics
from skerry_service.middleware.call import Call


def report(call: Call, status: int, refused_origin: str, metrics: Metrics | None) -> None:
    seconds = time.perf_counter() - call.began
    path = call.path if call.method else ""  # a head that could not be parsed has neither
    optional = {"app": call.caller.app, "code": call.error_code, "refused_origin": _loggable(refused_origin)}
    log(
        "request",
        id=call.id,
        method=call.method[:20],
        route=_loggable(path),
        status=status,
        ms=round(seconds * 1000, 2),
        cache=call.cache_result,
        **{name: value for name, value in optional.items() if value},
    )
    if metrics:
        latency = None if call.has_waited else seconds
        metrics.count_request(path, status, latency, call.caller.app, call.cache_result, call.error_code)


def _loggable(text: str) -> str:
    """Shorten and percent-encode a caller's text, so that it cannot control the terminal of whoever reads the log."""
    return text and quote(text[:200], safe="/:", encoding="latin-1")
