"""Each test that takes `database` or `api` runs on SQLite, and in CI on PostgreSQL too."""

import time

import pytest

from tests.sealed.databases import Postgresql, SqliteFile
from tests.support.api import GAME_IDS
from tests.support.postgres import postgres_server

BOTH = ["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)]


@pytest.fixture(scope="session")
def postgres():
    with postgres_server() as server:
        yield server


@pytest.fixture(scope="session")
def shared_sqlite(tmp_path_factory):
    database = SqliteFile(tmp_path_factory.mktemp("database") / "games.sqlite3")
    database.api = database.service()
    return database


@pytest.fixture(scope="session")
def shared_postgresql(postgres):
    database = Postgresql(postgres)
    database.api = database.service()
    return database


@pytest.fixture(params=BOTH)
def database(request):
    """A database with its tables, and no game."""
    database = request.getfixturevalue(f"shared_{request.param}")
    database.flush()
    yield database
    database.disconnect()


@pytest.fixture(params=BOTH)
def bare_database(request, tmp_path):
    """A database of the test's own, with no table."""
    is_file = request.param == "sqlite"
    database = SqliteFile(tmp_path / "games.sqlite3") if is_file else Postgresql(request.getfixturevalue("postgres"))
    yield database
    database.disconnect()


@pytest.fixture
def api(database, wait):
    """A replica that has been able to take moves for a long time."""
    own = database.api.sealed.database
    own.failure, own._available_since, own._last_write = None, 0.0, time.monotonic()
    return database.api


@pytest.fixture(params=GAME_IDS)
def game(request):
    return request.param


@pytest.fixture
def wait(monkeypatch):
    """Stops the wall clock of this process, and gives a function that moves it on by some seconds."""
    now = [float(int(time.time()))]
    monkeypatch.setattr(time, "time", lambda: now[0])

    def wait(seconds):
        now[0] += seconds

    return wait
