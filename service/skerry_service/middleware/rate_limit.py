"""The rate limit. A call costs one unit, or more if its body is large or its work is heavy. Nothing is refunded."""

import math
import time

from limits import WindowStats

from skerry_service.middleware.callers import UNKNOWN, Caller
from skerry_service.middleware.responses import Headers
from skerry_service.middleware.windows import Windows
from skerry_service.problems import Problem

BYTES_PER_UNIT = 16 * 1024
WORK_PER_UNIT = 5  # the engine's estimated milliseconds
HEAVY = 25  # less work than this costs nothing more


class Allowance:
    """A caller's allowance, as one call spends it. The call's cost rises as its size and then its work become known."""

    def __init__(self, windows: Windows, caller: Caller) -> None:
        self._windows, self._limit, self._account = windows, caller.rate_limit, caller.account
        self._spent = 0
        self._window = WindowStats(reset_time=0, remaining=0)
        self.is_exceeded = False

    def admit(self, body_size: int) -> None:
        """Charge for a body. If that does not fit, spend nothing and raise the problem `rate_limited`."""
        cost = self._cost_of(body_size)
        if self._limit and not self._spend(cost - self._spent):
            lacks_one = cost - self._window.remaining <= 1  # the window tells only when its oldest unit comes back
            seconds = self._seconds_to_reset() if lacks_one else self._limit.get_expiry()
            detail = f"The limit is {self._limit}, and costly calls count for more. Try again in {seconds} s."
            raise Problem(429, "rate_limited", detail, retry_after=seconds)

    def charge_for_body(self, size: int) -> None:
        self._charge(self._cost_of(size))

    def charge_for_work(self, work: float) -> None:
        if work >= HEAVY:
            self._charge(int(work / WORK_PER_UNIT))

    def headers(self) -> Headers:
        if not self._limit:
            return []
        return [
            ("X-RateLimit-Limit", str(self._limit.amount)),
            ("X-RateLimit-Remaining", str(self._window.remaining)),
            ("X-RateLimit-Reset", str(self._seconds_to_reset())),
        ]

    def _cost_of(self, body_size: int) -> int:
        """Return what a body costs. Even the largest costs no more than a whole allowance, so that it can be sent."""
        return min(1 + body_size // BYTES_PER_UNIT, self._limit.amount) if self._limit else 0

    def _charge(self, cost: int) -> None:
        """Charge for what cannot be refused any more. If it does not fit, it takes all that is left."""
        units = cost - self._spent
        while not self._spend(units):
            self.is_exceeded = True
            units = min(units - 1, self._window.remaining)

    def _spend(self, units: int) -> bool:
        """Spend all of these units or none, and return whether they fitted."""
        if not self._limit or units <= 0:
            return True
        has_fitted, self._window = self._windows.spend(self._limit, self._account, units)
        self._spent += units if has_fitted else 0
        return has_fitted

    def _seconds_to_reset(self) -> int:
        return max(1, math.ceil(self._window.reset_time - time.time()))


UNLIMITED = Allowance(Windows(None), UNKNOWN)
