"""Calls that wait for a game to change.

A change by this worker wakes them at once. For the others', one poller asks the database about all their games
together, as PostgreSQL's LISTEN does not pass through PgBouncer, and SQLite has none.
"""

import threading
import time
from dataclasses import dataclass

from skerry_service.sealed.databases.base import DatabaseError
from skerry_service.sealed.game import Game
from skerry_service.sealed.repository import Repository

POLL = 0.1  # seconds


@dataclass(eq=False)
class _Waiter:
    version: int
    wake: threading.Event
    error: DatabaseError | None = None


class Waiters:
    def __init__(self, repository: Repository, seconds: float) -> None:
        self._repository, self._seconds = repository, seconds
        self._by_game: dict[tuple[str, str], set[_Waiter]] = {}
        self._lock = threading.Lock()  # nothing waits while it is held
        self._is_polling = False

    def version(self, rules: str, id: str) -> int:
        """Return a game's version, or 0 if the database lacks it."""
        return self._repository.versions([id]).get((rules, id), 0)

    def wait(self, rules: str, id: str, after: int, wake: threading.Event) -> int:
        """Return a game's version once it is not `after`, the time is up, or somebody else sets `wake`."""
        key, waiter = (rules, id), _Waiter(after, wake)
        with self._lock:
            self._by_game.setdefault(key, set()).add(waiter)
            must_start, self._is_polling = not self._is_polling, True
        try:
            if must_start:
                threading.Thread(target=self._poll, daemon=True).start()
            wake.wait(self._seconds)
        finally:
            with self._lock:
                self._by_game[key].remove(waiter)
                if not self._by_game[key]:
                    del self._by_game[key]
        if waiter.error:
            raise DatabaseError(str(waiter.error))
        return waiter.version

    def tell(self, game: Game) -> None:
        """Wake those who wait for a game that this worker has just stored."""
        with self._lock:
            waiters = [one for one in self._by_game.get((game.rules, game.id), ()) if one.version < game.version]
        for waiter in waiters:
            waiter.version = game.version
            waiter.wake.set()

    def _poll(self) -> None:
        while waiters := self._after_a_pause():
            try:
                versions, error = self._repository.versions({id for (_, id), _ in waiters}), None
            except DatabaseError as raised:
                versions, error = {}, raised
            for key, waiter in waiters:
                if (error or waiter.version != versions.get(key, 0)) and not waiter.wake.is_set():
                    waiter.version, waiter.error = versions.get(key, 0), error
                    waiter.wake.set()

    def _after_a_pause(self) -> list[tuple[tuple[str, str], _Waiter]]:
        """Return who waits. One who comes later may have seen a newer version than this round's query will."""
        time.sleep(POLL)
        with self._lock:
            self._is_polling = bool(self._by_game)
            return [(key, waiter) for key, waiters in self._by_game.items() for waiter in waiters]
