"""The store in a SQLite file, which the workers of one server share."""

import os
import sqlite3
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from skerry_service.sealed.stores.base import SWEEP, Outcome, StoreError
from skerry_service.settings import Settings

T = TypeVar("T")

# With these pragmas a commit outlives a crash of the process, and seldom waits for the disk.
_SET_UP = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS games (key TEXT PRIMARY KEY, version INTEGER, expires REAL, copy BLOB);
CREATE INDEX IF NOT EXISTS games_by_expiry ON games (expires);
"""
_SWEEP = f"DELETE FROM games WHERE key IN (SELECT key FROM games WHERE expires <= ? AND key != ? LIMIT {SWEEP})"
_BYTES = """
SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size
"""
_BUSY_PAUSE = 0.002  # seconds


class SqliteStore:
    """A `Store`. It opens its file when first used, which is after any fork."""

    backend = "sqlite"

    def __init__(self, settings: Settings) -> None:
        self._file, self._patience = settings.store_file, settings.time_limits.store
        self._lock = threading.Lock()  # for servers with threads. Nothing yields to gevent while it is held.
        self._open: _OpenFile | None = None

    def version(self, key: str) -> int:
        return self._run(lambda database: _version(database, key))

    def read(self, key: str) -> bytes | None:
        row = self._run(lambda database: database.execute("SELECT copy FROM games WHERE key = ?", [key]).fetchone())
        return row[0] if row else None

    def write(
        self, key: str, copy: bytes, *, expected: int, version: int, now: float, expires: float, limit: int | None
    ) -> Outcome:
        def transaction(database: sqlite3.Connection) -> Outcome:
            with database:
                database.execute("BEGIN IMMEDIATE")
                if _version(database, key) != expected:
                    return "conflict"
                database.execute(_SWEEP, [now, key])
                if limit is not None and database.execute(_BYTES).fetchone()[0] >= limit:
                    return "full"
                database.execute("REPLACE INTO games VALUES (?, ?, ?, ?)", [key, version, expires, copy])
                return "stored"

        return self._run(transaction)

    def warning(self) -> str | None:
        self.version("")
        return None

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do some work, waiting while another worker has the file locked. SQLite's own wait would block gevent."""
        deadline = time.monotonic() + self._patience
        while True:
            try:
                with self._lock:
                    return work(self._database())
            except OSError as error:
                raise StoreError(f"SKERRY_STORE_FILE cannot be opened: {error.strerror}.") from None
            except sqlite3.Error as error:
                is_busy = getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
                if not is_busy or time.monotonic() > deadline:
                    raise StoreError(f"SQLite says of SKERRY_STORE_FILE: {error}.") from None
            time.sleep(_BUSY_PAUSE)

    def _database(self) -> sqlite3.Connection:
        """Return the connection. Open a new one if the file was deleted or replaced, so that all workers share one."""
        if self._open and not self._open.is_in_place():
            self._open.database.close()
            self._open = None
        self._open = self._open or _OpenFile(Path(self._file) if self._file else _private_folder() / "games.sqlite3")
        return self._open.database


class _OpenFile:
    """A connection, and the file that it was opened on."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.database = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            self.database.executescript(_SET_UP)
            self._path, self._stat = path, path.stat()
        except BaseException:
            self.database.close()
            raise

    def is_in_place(self) -> bool:
        try:
            return os.path.samestat(self._stat, self._path.stat())
        except FileNotFoundError:
            return False


def _version(database: sqlite3.Connection, key: str) -> int:
    row = database.execute("SELECT version FROM games WHERE key = ?", [key]).fetchone()
    return int(row[0]) if row else 0


def _private_folder() -> Path:
    """Return this user's folder in the temporary one. Whoever else could write there could take moves back."""
    if os.name == "nt":  # where each user has a temporary folder of their own
        return Path(tempfile.gettempdir(), "skerry")
    folder = Path(tempfile.gettempdir(), f"skerry-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    found = folder.lstat()
    if found.st_uid != os.getuid() or found.st_mode & 0o077:
        raise StoreError("Skerry's temporary folder is open to other users. Set SKERRY_STORE_FILE.")
    return folder
