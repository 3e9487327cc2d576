"""Sealed games in a SQLite file, which the workers of one machine share."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import gevent
from gevent import monkey
from gevent.util import wrap_errors

from skerry_service.sealed.databases.base import Database, DatabaseError

T = TypeVar("T")

_PRAGMAS = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 0"


class _Connection(sqlite3.Connection):
    file: os.stat_result


class Sqlite(Database):
    backend = "sqlite"
    is_listed = "IN (SELECT value FROM json_each(?))"
    _errors = (sqlite3.Error, OSError)
    _begin = _begin_alone = "BEGIN IMMEDIATE"
    _has_tables = "SELECT 1 FROM sqlite_master WHERE name = 'skerry_format'"

    def __init__(self, path: str, patience: float) -> None:
        super().__init__(patience)
        self._path = Path(path)

    def try_a_write(self) -> None:
        """Also move the write-ahead log into the file, while a second connection holds the write lock.

        Before SQLite 3.51.3, a checkpoint that races another process's write can lose data. So none is automatic.
        """

        def checkpoint() -> None:
            holder.execute("BEGIN IMMEDIATE")
            other.execute("PRAGMA wal_checkpoint").fetchall()
            holder.commit()

        super().try_a_write()
        with self._holding(self._writers), self._connection() as holder, self._connection() as other:
            self._off_the_loop(checkpoint)

    def _connect(self) -> _Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        options: dict[str, Any] = {"timeout": self.patience, "isolation_level": None, "check_same_thread": False}
        connection = sqlite3.connect(self._path, factory=_Connection, **options)
        connection.file = self._path.stat()
        return connection

    def _set_up(self, connection: Any) -> None:
        """Also turn the write-ahead log on, and close the files to other users, who could read the games' secrets."""
        deadline = time.monotonic() + self.patience
        while True:
            try:
                connection.executescript(_PRAGMAS)
                break
            except sqlite3.OperationalError as error:  # of two that turn WAL on at once, one fails without waiting
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
        for suffix in ("", "-wal", "-shm"):
            with suppress(OSError):
                os.chmod(f"{self._path.resolve()}{suffix}", 0o600)
        super()._set_up(connection)

    def _is_sound(self, connection: Any) -> bool:
        """Return False if the file was deleted or replaced, as moves written to the old one would be lost."""
        try:
            return os.path.samestat(connection.file, os.stat(self._path))
        except FileNotFoundError:
            return False

    def _off_the_loop(self, work: Callable[[], T]) -> T:
        if not monkey.is_module_patched("threading"):
            return work()
        # Errors come back as values, or gevent would print them.
        task = gevent.get_hub().threadpool.spawn(wrap_errors((Exception,), work))
        task.wait(2 * self.patience)
        if not task.ready():
            raise TimeoutError(0, "The disk does not answer")
        if isinstance(task.value, Exception):
            raise task.value
        return cast(T, task.value)

    def _drop(self, connection: Any, error: BaseException) -> None:
        """Close it, unless its thread may still be at work. Python closes it once that lets go."""
        if isinstance(error, sqlite3.Error | DatabaseError):
            connection.close()

    def _explain(self, error: BaseException) -> str:
        return f"SKERRY_STORE_FILE cannot be used: {error.strerror if isinstance(error, OSError) else error}."
