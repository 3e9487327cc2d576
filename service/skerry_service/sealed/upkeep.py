"""What each worker does for its database in the background: it tries a write, and deletes the games past their time."""

import threading
from collections.abc import Callable

from skerry_service.logs import log, log_error
from skerry_service.sealed.databases.base import DatabaseError
from skerry_service.sealed.repository import Repository
from skerry_service.sealed.room import Room

INTERVAL = 3  # seconds
_MAX_DELETED = 500  # in one round


class Upkeep:
    def __init__(self, repository: Repository, room: Room, also: Callable[[threading.Event], None]) -> None:
        """`also` is another job to start, which ends when the event that it is given is set."""
        self._repository, self._database, self._room, self._also = repository, repository.database, room, also
        self._starting, self._has_checked, self._stopping = threading.Lock(), threading.Event(), threading.Event()
        self._warning: str | None = None

    def start(self) -> None:
        """Start, unless that is done. It is not left to the constructor, as a server may fork after that."""
        if self._starting.acquire(blocking=False):
            threading.Thread(target=self._run, daemon=True).start()
            threading.Thread(target=self._also, args=[self._stopping], daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def health(self) -> dict[str, str]:
        """Return `store` of /healthz. It never waits for the database, but for the first check."""
        self.start()
        self._has_checked.wait(self._database.patience)
        self._has_checked.set()
        failure = self._database.failure
        health = {"backend": self._database.backend, "status": "down" if failure else "ok"}
        return health | ({"detail": detail} if (detail := failure or self._warning) else {})

    def check(self) -> None:
        """Do one round."""
        known = self._database.failure
        try:
            self._database.try_a_write()
            self._warning = self._room.warning()
            self._has_checked.set()
            self._repository.delete_expired(_MAX_DELETED)
        except DatabaseError as error:
            if str(error) != known:
                log("store_unavailable", detail=str(error))
        self._has_checked.set()

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self.check()
            except Exception as error:
                log_error(error)
            self._stopping.wait(INTERVAL)
        self._database.close()
