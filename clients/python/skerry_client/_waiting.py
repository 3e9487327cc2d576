"""Waiting for a sealed game to change. The generated classes of sealed routes inherit from these."""

import math
import time
from abc import ABC, abstractmethod
from concurrent.futures import CancelledError
from contextlib import suppress
from copy import copy
from threading import Event, Thread
from typing import Any, Generic, TypeVar

import anyio

from skerry_client._transport import AsyncTransport, Transport

Turn = TypeVar("Turn")
Routes = TypeVar("Routes", bound="Waiting[Any] | AsyncWaiting[Any]")

_LONGEST_HOLD = 30  # the server holds a call for 20 seconds at most, so after this long its connection is dead
_TICK = 0.1


class _Wait:
    """The decisions of one wait, which the synchronous and the asynchronous client share.

    Its deadlines are by the wall clock, since timers stand still while a device sleeps.
    """

    def __init__(self, turn: Any, interval: float) -> None:
        self.match, self._interval = turn.match, interval
        self.view_arguments = {"ticket": turn.ticket, "language": turn.language}
        self.heard: int | None = self.match.version
        """The version that the last call gave. After None, a plain call tells a cut from a server that is away."""
        self._schedule_view(turn)

    def _schedule_view(self, turn: Any) -> None:
        """Bots move and seats time out only during a call, so `view` may be due though the version is the same."""
        seconds = -math.inf if turn.more or turn.status == "over" else turn.match.seconds_left
        self._due = math.inf if seconds is None else time.time() + seconds

    def begin_round(self) -> bool:
        """Note the time, and return whether to call `version`."""
        self._began, self._hold_ends = time.monotonic(), min(self._due, time.time() + _LONGEST_HOLD)
        return time.time() < self._due

    def may_hold_on(self) -> bool:
        return time.time() < self._hold_ends

    def needs_view(self) -> bool:
        return self.heard not in (None, self.match.version) or time.time() >= self._due

    def ends_with(self, turn: Any) -> bool:
        """Return whether an answer of `view` ends the wait."""
        self._schedule_view(turn)
        changed = (turn.match.version, turn.match.restored) != (self.match.version, self.match.restored)
        return changed or turn.status == "over"

    def next_pause(self) -> float:
        spent = time.monotonic() - self._began
        return max(min(self._interval - spent, self._due - time.time()), 1 - spent, 0)


def _trying_once(routes: Routes) -> Routes:
    """Return the same routes, for calls that are held and never retried."""
    other = copy(routes)
    other._transport = routes._transport.trying_once(_LONGEST_HOLD)
    return other


class Waiting(ABC, Generic[Turn]):
    _transport: Transport

    @abstractmethod
    def view(self, ticket: str, *, language: str | None = None) -> Turn: ...

    @abstractmethod
    def version(self, id: str, *, after: int | None = None) -> Any: ...

    def wait_for_change(self, turn: Turn, *, interval: float = 1, cancel: Event | None = None) -> Turn:
        """Wait until the game has changed since `turn`, and return the newest turn, in the same language.

        It waits on `version`, and lets bots move and the clock run out. A finished game returns at once.

        Args:
            interval: The least time between two calls without a change: 1 second, or more.
            cancel: Set it from another thread to raise `concurrent.futures.CancelledError`.
        """
        wait, cancel = _Wait(turn, interval), cancel or Event()
        while True:
            if wait.begin_round():
                wait.heard = self.version(wait.match.id).version if wait.heard is None else self._hold(wait, cancel)
            if wait.needs_view() and wait.ends_with(newest := self.view(**wait.view_arguments)):
                return newest
            if cancel.wait(wait.next_pause()):
                raise CancelledError

    def _hold(self, wait: _Wait, cancel: Event) -> int | None:
        """Make one call that the server holds until the version changes. Return None if it fails or is given up.

        httpx cannot interrupt a call, so it runs in a thread, which is left to end by itself.
        """
        heard = None

        def ask() -> None:
            nonlocal heard
            with suppress(Exception):
                heard = _trying_once(self).version(wait.match.id, after=wait.match.version).version

        call = Thread(target=ask, daemon=True)
        call.start()
        while call.is_alive() and wait.may_hold_on() and not cancel.is_set():
            call.join(_TICK)
        return heard


class AsyncWaiting(ABC, Generic[Turn]):
    _transport: AsyncTransport

    @abstractmethod
    async def view(self, ticket: str, *, language: str | None = None) -> Turn: ...

    @abstractmethod
    async def version(self, id: str, *, after: int | None = None) -> Any: ...

    async def wait_for_change(self, turn: Turn, *, interval: float = 1) -> Turn:
        """Like `Skerry`'s `wait_for_change`. To stop waiting, cancel its task."""
        wait = _Wait(turn, interval)
        while True:
            if wait.begin_round():
                is_plain = wait.heard is None
                wait.heard = (await self.version(wait.match.id)).version if is_plain else await self._hold(wait)
            if wait.needs_view() and wait.ends_with(newest := await self.view(**wait.view_arguments)):
                return newest
            await anyio.sleep(wait.next_pause())

    async def _hold(self, wait: _Wait) -> int | None:
        """Make one call that the server holds until the version changes. Return None if it fails or is given up."""
        heard = None

        async def watch() -> None:
            while wait.may_hold_on():
                await anyio.sleep(_TICK)
            tasks.cancel_scope.cancel()

        async with anyio.create_task_group() as tasks:
            tasks.start_soon(watch)
            with suppress(Exception):
                heard = (await _trying_once(self).version(wait.match.id, after=wait.match.version)).version
            tasks.cancel_scope.cancel()
        return heard
