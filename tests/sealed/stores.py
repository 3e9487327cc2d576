"""Both stores, real ones, with the means to damage them behind the service's back."""

import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from tempfile import TemporaryDirectory

import redis

from skerry_service.settings import Settings
from tests.contract.checked import Checked
from tests.sealed.players import KEY
from tests.support.api import in_process
from tests.support.processes import redis_server


class _Store:
    def settings(self, patience=2, **changes):
        settings = Settings.read({"SKERRY_SEAL_KEYS": KEY, **self.variables})
        return replace(settings, time_limits=replace(settings.time_limits, store=patience), **changes)

    def service(self, **changes):
        """Return a new replica in this process, whose every answer is checked against the contract."""
        return Checked(in_process(self.settings(**changes)))

    def flush(self):
        self.roll_back({})


class SqliteFile(_Store):
    name = "sqlite"

    def __init__(self, path):
        self.path, self.variables = path, {"SKERRY_STORE_FILE": str(path)}

    def _connect(self):
        return closing(sqlite3.connect(self.path, isolation_level=None))

    def snapshot(self):
        with self._connect() as database:
            return {row[0]: row for row in database.execute("SELECT * FROM games")}

    def roll_back(self, snapshot):
        with self._connect() as database:
            database.execute("BEGIN IMMEDIATE")
            database.execute("DELETE FROM games")
            database.executemany("INSERT INTO games VALUES (?, ?, ?, ?)", snapshot.values())
            database.execute("COMMIT")

    def dump(self):
        """Return the whole store as JSON data, which does not depend on its layout."""
        with self._connect() as database:
            return list(database.iterdump())

    def load(self, dump):
        with self._connect() as database:
            database.executescript("\n".join(dump))

    def copy_of(self, game, id):
        return self.snapshot()[f"{game}/{id}"][3]

    def overwrite(self, game, id, copy):
        with self._connect() as database:
            database.execute("UPDATE games SET copy = ? WHERE key = ?", [copy, f"{game}/{id}"])

    @contextmanager
    def refusing_writes(self):
        """Another program holds the write lock."""
        with self._connect() as database:
            database.execute("BEGIN IMMEDIATE")
            yield


class RedisServer(_Store):
    name = "redis"

    def __init__(self, server):
        self.server, self.variables = server, {"REDIS_URL": f"redis://127.0.0.1:{server.port}"}
        self.client = redis.Redis("127.0.0.1", server.port)

    def snapshot(self):
        return {key: self.client.dump(key) for key in self.client.keys("skerry:sealed:*")}

    def roll_back(self, snapshot):
        commands = self.client.pipeline().flushall()
        for key, dump in snapshot.items():
            commands.restore(key, 0, dump)
        commands.execute()

    def dump(self):
        """Return the whole store as JSON data: the commands that would write it."""
        commands = []
        for key in self.snapshot():
            if self.client.type(key) == b"hash":
                commands += [[b"HSET", key, *field] for field in self.client.hgetall(key).items()]
            else:
                members = self.client.zrange(key, 0, -1, withscores=True)
                commands += [[b"ZADD", key, b"%f" % score, member] for member, score in members]
        return [[word.decode() for word in command] for command in commands]

    def load(self, dump):
        for command in dump:
            self.client.execute_command(*command)

    def copy_of(self, game, id):
        return self.client.hget("skerry:sealed:games", f"copy:{game}/{id}")

    def overwrite(self, game, id, copy):
        self.client.hset("skerry:sealed:games", f"copy:{game}/{id}", copy)

    @contextmanager
    def refusing_writes(self):
        """Redis is out of memory."""
        self.client.config_set("maxmemory", 1)
        try:
            yield
        finally:
            self.client.config_set("maxmemory", 0)


@contextmanager
def new_store(name, *redis_arguments):
    """Yield an empty store of its own: "sqlite" or "redis"."""
    if name == "redis":
        with redis_server(*redis_arguments) as server:
            yield RedisServer(server)
    else:
        with TemporaryDirectory() as folder:
            yield SqliteFile(f"{folder}/games.sqlite3")
