"""Sealed games in PostgreSQL, which any number of replicas share.

Nothing is prepared or set beyond one transaction, so it works through PgBouncer's transaction pooling.
"""

import math
import re
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.pq import TransactionStatus

from skerry_service.sealed.databases.base import Database

_TABLES_LOCK = 0x736B65727279  # "skerry", as the key of an advisory lock
# libpq's own texts may quote any part of DATABASE_URL, so an error is told in these words instead.
_CAUSES = {
    "timeout expired": "PostgreSQL did not answer in time.",
    "authentication failed|no password supplied": "PostgreSQL refuses the user or the password of DATABASE_URL.",
    "(database|role) .* does not exist|no such database": "PostgreSQL lacks the database or the user of DATABASE_URL.",
    "too many|connection slots|no more connections": "PostgreSQL has all the connections that it allows.",
    "pg_hba.conf": "PostgreSQL's pg_hba.conf does not let this server in.",
    "resolve host|translate host": "The host of DATABASE_URL is not known.",
    "closed the connection|connection is (closed|lost)": "PostgreSQL closed the connection.",
    "SSL|certificate": "TLS to PostgreSQL failed. Check `sslmode` in DATABASE_URL.",
}


class _Connection(psycopg.Connection[Any]):
    """A connection that takes `?` for a value, as SQLite's does, and gives up on a server that hangs."""

    patience: float

    def execute(self, query: Any, params: Any = None, **options: Any) -> Any:
        return super().execute(query.replace("?", "%s"), params, **options)

    def wait(self, gen: Any, interval: float = 1, timeout: float | None = None) -> Any:
        return super().wait(gen, interval, timeout or self.patience)


class Postgresql(Database):
    backend = "postgresql"
    is_listed = "= ANY (ARRAY (SELECT json_array_elements_text(?::json)))"
    _errors = (psycopg.Error, UnicodeError)
    # A replica that is cut off in a transaction must not keep the others from the rows that count the sizes.
    _begin = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '10s'"
    _begin_alone = f"{_begin}; SELECT pg_advisory_xact_lock({_TABLES_LOCK})"
    _has_tables = "SELECT 1 FROM pg_class WHERE relname = 'skerry_format' AND pg_table_is_visible(oid)"

    def __init__(self, url: str, patience: float) -> None:
        super().__init__(patience)
        self._url = url

    def _connect(self) -> _Connection:
        options: dict[str, Any] = {"connect_timeout": math.ceil(self.patience), "fallback_application_name": "skerry"}
        connection = _Connection.connect(
            self._url, autocommit=True, prepare_threshold=None, client_encoding="utf8", **options
        )
        connection.patience = self.patience
        return connection

    def _is_sound(self, connection: Any) -> bool:
        """Read what has come meanwhile, which does not wait. A server that stopped has sent a last word, and an end."""
        try:
            connection.pgconn.consume_input()
            connection.pgconn.consume_input()
        except psycopg.OperationalError:
            return False
        return True

    def _drop(self, connection: Any, error: BaseException) -> None:
        """Cancel a statement that still runs, or the server would keep its connection for as long as it waits."""
        with suppress(psycopg.Error):
            if connection.pgconn.transaction_status == TransactionStatus.ACTIVE:
                connection.cancel_safe(timeout=1)
        connection.close()

    def _explain(self, error: BaseException) -> str:
        if getattr(error, "sqlstate", None):
            return f"PostgreSQL reports {type(error).__name__}."
        if not isinstance(error, psycopg.OperationalError):
            return "DATABASE_URL must look like postgres://user:password@host/name, with the password percent-encoded."
        found = (cause for pattern, cause in _CAUSES.items() if re.search(pattern, str(error)))
        return next(found, "Cannot connect to PostgreSQL.")
