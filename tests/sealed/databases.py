"""Both databases, real ones, with the means to damage them behind the service's back."""

import re
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from dataclasses import replace
from tempfile import TemporaryDirectory

import psycopg

from skerry_service.app import create_app
from skerry_service.cache import MemoryCache
from skerry_service.settings import Settings
from tests.contract.checked import Checked
from tests.support.api import calling
from tests.support.postgres import postgres_program, postgres_server

KINDS = ["sqlite", "postgresql"]
TABLES = ["skerry_games", "skerry_chapters", "skerry_sizes", "skerry_imports"]


class _Database:
    def __init__(self, variables):
        self.variables, self._services = variables, []

    def settings(self, patience=3, variables=(), **changes):
        settings = Settings.read(self.variables | dict(variables))
        return replace(settings, **{"time_limits": replace(settings.time_limits, store=patience), **changes})

    def service(self, **changes):
        """Return a new replica in this process, whose every answer is checked against the contract.

        Its `sealed` are its SealedGames. Nothing of it runs in the background, until a test asks for a `check`.
        """
        app = create_app(self.settings(**changes), MemoryCache(limit=0))
        api = Checked(calling(app))
        api.sealed = app.extensions["skerry_service.sealed"]
        api.sealed.upkeep.start = lambda: None
        api.check = api.sealed.upkeep.check
        api.check()
        self._services.append(api)
        return api

    def disconnect(self):
        for api in self._services:
            api.sealed.database.close()

    def sql(self, query, *values):
        with self.connection() as connection:
            cursor = connection.execute(query.replace("?", self.mark), values)
            return cursor.fetchall() if cursor.description else None

    def snapshot(self):
        return {table: self.sql(f"SELECT * FROM {table} ORDER BY 1, 2") for table in TABLES}

    def roll_back(self, snapshot):
        with self.connection() as connection:
            connection.execute("BEGIN")
            for table in TABLES:
                connection.execute(f"DELETE FROM {table}")
                for row in snapshot.get(table, ()):
                    connection.execute(f"INSERT INTO {table} VALUES ({', '.join([self.mark] * len(row))})", row)
            connection.commit()

    def flush(self):
        self.roll_back({})


class SqliteFile(_Database):
    name, mark = "sqlite", "?"

    def __init__(self, path):
        super().__init__({"SKERRY_STORE_FILE": str(path)})
        self.path = path

    def connection(self):
        return closing(sqlite3.connect(self.path, isolation_level=None))

    def dump(self):
        """Return the SQL that makes the whole database, whatever its layout."""
        with self.connection() as connection:
            return "\n".join(connection.iterdump())

    def load(self, dump):
        with self.connection() as connection:
            connection.executescript(dump)

    @contextmanager
    def refusing_writes(self):
        """Another program holds the write lock."""
        with self.connection() as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield


class Postgresql(_Database):
    name, mark = "postgresql", "%s"

    def __init__(self, server):
        self.server, self.url = server, server.new_database()
        super().__init__({"DATABASE_URL": self.url})

    def connection(self):
        return psycopg.connect(self.url, autocommit=True)

    def dump(self):
        """Return the SQL of the backup that docs/sealed.md describes, without the lines that are for psql alone."""
        dump = subprocess.check_output(
            [postgres_program("pg_dump"), "--inserts", "--clean", "--if-exists", "-t", "skerry_*", self.url], text=True
        )
        return re.sub(r"(?m)^(\\|--).*\n", "", dump)

    def load(self, dump):
        with self.connection() as connection:
            connection.execute(dump)

    @contextmanager
    def refusing_writes(self):
        """Another program holds a lock on the tables."""
        with self.connection() as connection:
            connection.execute("BEGIN; LOCK skerry_format, skerry_games IN EXCLUSIVE MODE")
            yield


@contextmanager
def new_database(kind):
    """Yield an empty database of its own, of one of KINDS."""
    with postgres_server() if kind == "postgresql" else TemporaryDirectory() as place:
        database = Postgresql(place) if kind == "postgresql" else SqliteFile(f"{place}/games.sqlite3")
        yield database
        database.disconnect()
