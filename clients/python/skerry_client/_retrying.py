"""When a call is tried again, and after what pause."""

import logging
import random
import ssl
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime

import httpx

from skerry_client._errors import SkerryError

CONNECTION_ERRORS = (httpx.NetworkError, httpx.TimeoutException, httpx.RemoteProtocolError, httpx.ProxyError)
"""httpx's failures that may be temporary. The others, such as a URL without a scheme, are the caller's mistakes."""

# 520 to 524 are Cloudflare's, for a server behind it that is down or slow.
_TEMPORARY_STATUSES = (408, 429, 502, 503, 504, 520, 521, 522, 523, 524)
_FIRST_WAIT = 0.25
_LONGEST_WAIT = 5

_log = logging.getLogger("skerry_client")
_jitter = random.SystemRandom()  # so that a retry does not shift the sequence of a caller's `random.seed`


class Retries:
    """The tries of one call, which may go on for so many seconds."""

    def __init__(self, request: httpx.Request, seconds: float) -> None:
        self._url = request.url.copy_with(userinfo=b"")
        self._deadline = time.monotonic() + seconds
        self._back_off = _FIRST_WAIT

    def wait_after(self, error: Exception, response: httpx.Response | None) -> float | None:
        """Return the seconds to wait before the next try, or None to give up.

        The pause doubles, and is partly random so that clients don't all come back at once.
        """
        if not _is_temporary(error):
            return None
        wait = max(self._back_off * _jitter.uniform(0.5, 1), _retry_after(response))
        if time.monotonic() + wait > self._deadline:
            return None
        self._back_off = min(self._back_off * 2, _LONGEST_WAIT)
        cause = f"HTTP {error.status}" if isinstance(error, SkerryError) else repr(error)
        _log.warning("%s failed with %s. Trying again in %.1f s.", self._url, cause, wait)
        return wait


def _is_temporary(error: BaseException | None) -> bool:
    """Return whether trying again soon may help."""
    if isinstance(error, SkerryError):
        return error.status in _TEMPORARY_STATUSES and error.code != "store_full"
    for _ in range(3):  # httpx wraps httpcore's error, which wraps the socket's
        error = error and (error.__cause__ or error.__context__)
        if isinstance(error, ssl.SSLCertVerificationError):
            return False
    return True


def _retry_after(response: httpx.Response | None) -> float:
    """Return the seconds that `Retry-After` asks for, given as a number or a date, or 0 without it."""
    asked = "" if response is None else response.headers.get("Retry-After", "")
    with suppress(ValueError, OverflowError):
        return float(asked) if asked.isdigit() else parsedate_to_datetime(asked).timestamp() - time.time()
    return 0
