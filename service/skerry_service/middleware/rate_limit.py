"""The rate limit. A call costs one unit, or more if its body is large or its work is heavy."""

import ipaddress
import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from limits import RateLimitItem
from werkzeug.wsgi import get_content_length

from skerry_service.middleware.answers import Headers
from skerry_service.middleware.counters import Counters, Window
from skerry_service.middleware.keys import CALLER
from skerry_service.problems import Problem

BYTES_PER_UNIT = 16 * 1024
CPU_PER_UNIT = 0.005  # seconds
BILL = "skerry.bill"  # the environ key of the call's Bill, if its caller has a limit

_WITH_PORT = re.compile(r"^(?:\[(.*)\]|([\d.]+))(?::\d+)?$")


class Bill:
    """What one call has been charged. It rises as the call's size and then its work become known."""

    def __init__(self, counters: Counters, limit: RateLimitItem, account: str) -> None:
        self._counters, self._limit, self._account = counters, limit, account
        self._units = 0
        self._window: Window | None = None  # None while Redis is down

    @property
    def is_overdrawn(self) -> bool:
        return self._window is not None and self._window.spent > self._limit.amount

    def charge_for_body(self, size: int) -> None:
        """Charge for a body of so many bytes. Even the largest costs no more than a whole allowance."""
        self._raise_to(min(1 + size // BYTES_PER_UNIT, self._limit.amount))

    def charge_for_cpu(self, seconds: float) -> None:
        self._raise_to(int(seconds / CPU_PER_UNIT))

    def refuse_if_overdrawn(self) -> None:
        """If the allowance did not cover the charge, refund all of it and raise the problem `rate_limited`."""
        if self._window and self.is_overdrawn:
            seconds = self._window.seconds_left
            self._add(-self._units)
            detail = f"The limit is {self._limit}, and costly calls count for more. Try again in {seconds} s."
            raise Problem(429, "rate_limited", detail, retry_after=seconds)

    def headers(self) -> Headers:
        if not self._window:
            return []
        return [
            ("X-RateLimit-Limit", str(self._limit.amount)),
            ("X-RateLimit-Remaining", str(min(max(self._limit.amount - self._window.spent, 0), self._limit.amount))),
            ("X-RateLimit-Reset", str(self._window.seconds_left)),
        ]

    def _raise_to(self, units: int) -> None:
        if units > self._units:
            self._add(units - self._units)

    def _add(self, units: int) -> None:
        self._window = self._counters.add(self._limit, self._account, units)
        self._units += units


def with_rate_limit(app: WSGIApplication, counters: Counters, trusted_proxies: int) -> WSGIApplication:
    """Charge a call by its Content-Length, before its body is read. Later middleware adds to the bill."""

    def limit(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        caller = environ[CALLER]
        if caller.rate_limit:
            account = caller.account or _network_of(_address_of(environ, trusted_proxies))
            bill = environ[BILL] = Bill(counters, caller.rate_limit, account)
            bill.charge_for_body(get_content_length(environ) or 0)
            bill.refuse_if_overdrawn()
        return app(environ, start_response)

    return limit


def _address_of(environ: WSGIEnvironment, proxies: int) -> str:
    """Find the caller's address. Each trusted proxy has added one to the list, and any before those may be made up."""
    forwarded: list[str] = environ.get("HTTP_X_FORWARDED_FOR", "").replace(" ", "").split(",")
    is_forwarded = 0 < proxies <= len(forwarded) and forwarded[-proxies]
    return forwarded[-proxies] if is_forwarded else environ.get("REMOTE_ADDR", "")


def _network_of(text: str) -> str:
    """Return an IPv4 address without its port, or an IPv6 address's /64 network, all of which one caller may have."""
    try:
        address = ipaddress.ip_address(_WITH_PORT.sub(r"\1\2", text))
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or address.packed[:8].hex())
