"""Waiting for a sealed game to change. The generated classes of sealed routes inherit from these."""

import math
import time
from abc import ABC, abstractmethod
from concurrent.futures import CancelledError
from threading import Event
from typing import Any, Generic, TypeVar

import anyio

Turn = TypeVar("Turn")


class _Wait:
    """The decisions of one wait, which the synchronous and the asynchronous client share."""

    def __init__(self, turn: Any, interval: float) -> None:
        self.match, self._interval = turn.match, interval
        self.view_arguments = {"ticket": turn.ticket, "language": turn.language}
        self._schedule_view(turn)

    def _schedule_view(self, turn: Any) -> None:
        """Bots move and seats time out only during a call, so `view` may be due though the version is the same."""
        seconds = 0 if turn.more or turn.status == "over" else turn.match.seconds_left
        self._due = math.inf if seconds is None else time.monotonic() + seconds

    def view_is_due(self) -> bool:
        return time.monotonic() >= self._due

    def ends_with(self, turn: Any) -> bool:
        """Return whether an answer of `view` ends the wait."""
        self._schedule_view(turn)
        changed = (turn.match.version, turn.match.restored) != (self.match.version, self.match.restored)
        return changed or turn.status == "over"

    def next_pause(self) -> float:
        left = self._due - time.monotonic()
        return min(left, self._interval) if left > 0 else self._interval


class Waiting(ABC, Generic[Turn]):
    @abstractmethod
    def view(self, ticket: str, *, language: str | None = None) -> Turn: ...

    @abstractmethod
    def version(self, id: str) -> Any: ...

    def wait_for_change(self, turn: Turn, *, interval: float = 1, cancel: Event | None = None) -> Turn:
        """Wait until the game has changed since `turn`, and return the newest turn, in the same language.

        It polls `version`, and lets bots move and the clock run out. A finished game returns at once.

        Args:
            interval: The seconds between two polls.
            cancel: Set it from another thread to raise `concurrent.futures.CancelledError` at the next pause.
        """
        wait = _Wait(turn, interval)
        while True:
            ask = wait.view_is_due() or self.version(wait.match.id).version != wait.match.version
            if ask and wait.ends_with(newest := self.view(**wait.view_arguments)):
                return newest
            if (cancel or Event()).wait(wait.next_pause()):
                raise CancelledError


class AsyncWaiting(ABC, Generic[Turn]):
    @abstractmethod
    async def view(self, ticket: str, *, language: str | None = None) -> Turn: ...

    @abstractmethod
    async def version(self, id: str) -> Any: ...

    async def wait_for_change(self, turn: Turn, *, interval: float = 1) -> Turn:
        """Like `Skerry`'s `wait_for_change`. To stop waiting, cancel its task."""
        wait = _Wait(turn, interval)
        while True:
            ask = wait.view_is_due() or (await self.version(wait.match.id)).version != wait.match.version
            if ask and wait.ends_with(newest := await self.view(**wait.view_arguments)):
                return newest
            await anyio.sleep(wait.next_pause())
