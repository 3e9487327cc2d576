"""Measuring each call's work, to share the worker by it and to charge the rate limit for it."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from gevent import monkey

from skerry.scheduling import Scheduler, scheduler
from skerry_service.cpu_clock import cpu_time, start_tracking, stop_tracking
from skerry_service.middleware.answers import NO_STORE, answer_of
from skerry_service.middleware.rate_limit import BILL, Bill
from skerry_service.scheduling import SLICE, Call, run_queue

HAS_HUNG_UP = "skerry.has_hung_up"  # the environ key of a function that tells, under `skerry serve`

# A call is heavy after so many slices. Counting slices, and not seconds, keeps one stall from making an ordinary call
# look heavy, such as a cold worker's loading of a language.
HEAVY = 25
_CHARGE_EVERY = 50  # slices


def with_fair_shares(app: WSGIApplication) -> WSGIApplication:
    """Run each call in slices. A server without gevent shares its time by itself, so there the work is only charged."""
    has_event_loop = monkey.is_module_patched("socket")

    def run(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        call = Call(run_queue, environ.get(HAS_HUNG_UP, lambda: False)) if has_event_loop else None
        meter = _Meter(call, environ.get(BILL))
        token = scheduler.set(meter)
        try:
            if call:
                call.begin(int(environ["CONTENT_LENGTH"]))
            answer = answer_of(app, environ)
            meter.was_invalid = answer.status.startswith("422")
        finally:
            scheduler.reset(token)
            meter.finish()
        return (answer.with_header(NO_STORE) if meter.has_stopped else answer)(environ, start_response)

    return run


class _Meter(Scheduler):
    """The engine's scheduler for one call. It cuts the call's CPU time into slices."""

    def __init__(self, call: Call | None, bill: Bill | None) -> None:
        start_tracking()
        self._call, self._bill = call, bill
        self._began = self._slice_began = cpu_time()
        self._slices = 0
        self._can_stop = self.has_stopped = self.was_invalid = False

    def pause(self, work: float) -> None:
        now = cpu_time()
        if (seconds := now - self._slice_began) < SLICE:
            return
        self._slice_began = now
        self._slices += 1
        if self._call:
            self._call.next_slice(self._slices, seconds, self._can_stop)
        if self._bill and self._slices % _CHARGE_EVERY == 0:
            self._bill.charge_for_cpu(cpu_time() - self._began)

    def should_stop(self) -> bool:
        """Stop `advance` if the worker is full or stopping, or if the caller's allowance ran out while it played."""
        self._can_stop = True
        if (self._call and self._call.is_unwelcome) or (self._bill and self._bill.is_overdrawn):
            self.has_stopped = True
        return self.has_stopped

    def finish(self) -> None:
        """End the last slice, and charge for heavy work. Explaining an invalid body has no pauses, but may be heavy."""
        now = cpu_time()
        stop_tracking()
        seconds = now - self._began
        if self._call:
            self._call.end(now - self._slice_began)
        if self._bill and (self._slices >= HEAVY or (self.was_invalid and seconds >= HEAVY * SLICE)):
            self._bill.charge_for_cpu(seconds)
