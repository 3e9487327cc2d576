"""Each test that takes `store` or `api` runs on both stores: on SQLite by default, and on Redis too in CI."""

import time

import pytest

from tests.sealed.stores import RedisServer, SqliteFile
from tests.support.api import GAME_IDS
from tests.support.processes import redis_server


@pytest.fixture(scope="session")
def sqlite_store(tmp_path_factory):
    store = SqliteFile(tmp_path_factory.mktemp("store") / "games.sqlite3")
    store.api = store.service(patience=0.2)
    store.api.get("/healthz")  # which makes the file
    return store


@pytest.fixture(scope="session")
def redis_store():
    with redis_server() as server:
        store = RedisServer(server)
        store.api = store.service()
        yield store


@pytest.fixture(params=["sqlite", pytest.param("redis", marks=pytest.mark.slow)])
def store(request):
    """An empty store."""
    store = request.getfixturevalue(f"{request.param}_store")
    store.flush()
    return store


@pytest.fixture
def api(store):
    return store.api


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
