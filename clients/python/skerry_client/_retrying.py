"""When a call is tried again, and after what pause."""

import logging
import random
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime

import httpx

from skerry_client._errors import SkerryError

CONNECTION_ERRORS = (httpx.NetworkError, httpx.TimeoutException, httpx.RemoteProtocolError, httpx.ProxyError)
"""The failures of httpx that may pass. The others, such as a URL without a scheme, are the caller's mistakes."""

_PASSING_STATUSES = (429, 502, 503, 504)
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
        """The seconds to wait before the next try, or None if there is to be none.

        The pause doubles, and is partly random so that clients don't all come back at once.
        """
        if isinstance(error, SkerryError) and error.status not in _PASSING_STATUSES:
            return None
        wait = max(self._back_off * _jitter.uniform(0.5, 1), _retry_after(response))
        if time.monotonic() + wait > self._deadline:
            return None
        self._back_off = min(self._back_off * 2, _LONGEST_WAIT)
        cause = f"HTTP {error.status}" if isinstance(error, SkerryError) else repr(error)
        _log.warning("%s failed with %s. Trying again in %.1f s.", self._url, cause, wait)
        return wait


def _retry_after(response: httpx.Response | None) -> float:
    """The pause that an answer asks for, as seconds or as a date. It is 0 if it asks for none."""
    asked = "" if response is None else response.headers.get("Retry-After", "")
    with suppress(ValueError, OverflowError):
        return float(asked) if asked.isdigit() else parsedate_to_datetime(asked).timestamp() - time.time()
    return 0
