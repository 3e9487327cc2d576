"""What both databases share: the tables, a pool of connections, and reading and writing through it."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")
Statement = tuple[str, *tuple[object, ...]]
"""SQL, and a value for each `?` in it."""

FORMAT = 1
MAX_CONNECTIONS = 4
_MAX_WRITERS = 3  # which leaves one for reading, however long the disk takes
_MAX_SILENCE = 15  # seconds without a write, which a worker tries more often than that unless it is itself frozen
_TABLES = """
CREATE TABLE skerry_format (format INTEGER PRIMARY KEY);
CREATE TABLE skerry_games (
    id TEXT PRIMARY KEY, rules TEXT NOT NULL, bucket INTEGER, version INTEGER NOT NULL, begun INTEGER NOT NULL,
    changed DOUBLE PRECISION NOT NULL, clock_start DOUBLE PRECISION NOT NULL, size INTEGER NOT NULL, data BYTEA NOT NULL
);
CREATE INDEX skerry_games_by_age ON skerry_games (begun, changed);
CREATE INDEX skerry_games_by_bucket ON skerry_games (bucket, changed) WHERE bucket IS NOT NULL;
CREATE TABLE skerry_chapters (game TEXT, number INTEGER, data BYTEA NOT NULL, PRIMARY KEY (game, number));
CREATE TABLE skerry_sizes (bucket INTEGER PRIMARY KEY, kilobytes BIGINT NOT NULL);
CREATE TABLE skerry_imports (id TEXT PRIMARY KEY, ply INTEGER NOT NULL)
"""


class DatabaseError(Exception):
    """The database cannot be used now. The text is shown to callers, so it holds no address or password."""


class Database(ABC):
    """One worker's connections. `read` and `write` raise DatabaseError, and wait `patience` seconds for each step."""

    backend: str
    is_listed: str
    """SQL that holds for a value that is in the JSON array `?`."""

    _errors: tuple[type[Exception], ...]
    _begin: str
    _begin_alone: str
    """Begins a transaction beside which no other of its kind runs."""

    _has_tables: str

    def __init__(self, patience: float) -> None:
        self.patience = patience
        self._idle: list[Any] = []
        self._users, self._writers = threading.Semaphore(MAX_CONNECTIONS), threading.Semaphore(_MAX_WRITERS)
        self.failure: str | None = "The database has not answered yet."
        """What went wrong last, until a write works again."""
        self._available_since = self._last_write = 0.0
        self._last_success: dict[threading.Semaphore, float] = {}

    @property
    def available_since(self) -> float:
        """The Unix time since which this worker has been able to take moves without a break. If it is not, now."""
        if self.failure or time.monotonic() - self._last_write > _MAX_SILENCE:
            return time.time()
        return self._available_since

    def read(self, query: str, *values: object) -> list[Any]:
        with self._connection() as connection:
            return list(connection.execute(query, values).fetchall())

    def write(self, *statements: Statement) -> bool:
        """Run statements as one transaction, and wait for the disk. If the first changes no row, return False."""
        with self._holding(self._writers), self._connection() as connection:
            is_written = self._off_the_loop(lambda: self._transaction(connection, statements))
        if is_written:
            self._available_since, self._last_write, self.failure = self.available_since, time.monotonic(), None
        return is_written

    def try_a_write(self) -> None:
        """Raise DatabaseError unless a game can be written, and the tables still have this release's format."""
        if not self.write(
            ("UPDATE skerry_format SET format = format WHERE format = ?", FORMAT),
            ("INSERT INTO skerry_games VALUES ('', '', NULL, 0, 0, 0, 0, 0, '')",),
            ("DELETE FROM skerry_games WHERE id = ''",),
        ):
            self.close()  # so that every call connects again, and is refused
            with self._connection() as connection:
                self._check_format(connection)

    def close(self) -> None:
        """Close the connections that are not in use."""
        idle, self._idle = self._idle, []
        for connection in idle:
            connection.close()

    def _transaction(self, connection: Any, statements: Sequence[Statement]) -> bool:
        (first, *values), *rest = statements
        if rest:
            connection.execute(self._begin)
        is_written = connection.execute(first, values).rowcount > 0
        for query, *values in rest if is_written else ():
            connection.execute(query, values)
        if rest:
            connection.commit()
        return bool(is_written)

    @contextmanager
    def _connection(self) -> Iterator[Any]:
        """Lend a connection. One that meets an error is dropped, which also ends its transaction."""
        with self._holding(self._users):
            connection = None
            try:
                connection = self._idle_connection()
                if connection is None:
                    connection = self._off_the_loop(self._connect)
                    self._off_the_loop(lambda: self._set_up(connection))
                yield connection
            except BaseException as error:
                if connection is not None:
                    self._drop(connection, error)
                if isinstance(error, self._errors):
                    raise DatabaseError(self._explain(error)) from None
                raise
            self._idle.append(connection)

    def _idle_connection(self) -> Any:
        try:
            while not self._is_sound(connection := self._idle.pop()):
                connection.close()
        except IndexError:
            return None
        return connection

    @contextmanager
    def _holding(self, semaphore: threading.Semaphore) -> Iterator[None]:
        """Hold a semaphore, and note any failure meanwhile as a break in this worker's availability.

        A long queue that moves is no failure, or a player could stop their clock with a burst of calls.
        """
        is_held = False
        try:
            while not (is_held := semaphore.acquire(timeout=self.patience)):
                if time.monotonic() - self._last_success.get(semaphore, 0) > self.patience:
                    raise DatabaseError("The database is slow to answer.")
            yield
            self._last_success[semaphore] = time.monotonic()
        except DatabaseError as error:
            self.failure = str(error)
            raise
        finally:
            if is_held:
                semaphore.release()

    def _set_up(self, connection: Any) -> None:
        """Make the tables if they are not there. Of several workers that try at once, all but one find them made."""
        if not connection.execute(self._has_tables).fetchall():
            connection.execute(self._begin_alone)
            if not connection.execute(self._has_tables).fetchall():
                for statement in _TABLES.split(";"):
                    connection.execute(statement)
                connection.execute("INSERT INTO skerry_format VALUES (?)", [FORMAT])
            connection.commit()
        self._check_format(connection)

    def _check_format(self, connection: Any) -> None:
        (found,) = connection.execute("SELECT MAX(format) FROM skerry_format").fetchall()[0]
        if found != FORMAT:
            raise DatabaseError(f"The tables have format {found}, and this release reads format {FORMAT}. Upgrade it.")

    def _off_the_loop(self, work: Callable[[], T]) -> T:
        """Do work that may wait for the disk, without holding up gevent's other calls."""
        return work()

    @abstractmethod
    def _connect(self) -> Any:
        """Return a new connection in autocommit mode."""

    @abstractmethod
    def _is_sound(self, connection: Any) -> bool:
        """Return whether a connection that has been idle still leads to the database."""

    @abstractmethod
    def _drop(self, connection: Any, error: BaseException) -> None:
        """Be rid of a connection that met an error."""

    @abstractmethod
    def _explain(self, error: BaseException) -> str:
        """Describe one of the driver's errors, for anybody to read."""
