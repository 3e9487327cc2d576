"""A real PostgreSQL, and a real PgBouncer before it, on free loopback ports."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from glob import glob
from itertools import count
from pathlib import Path

import psycopg

from tests.support.processes import free_port, program, running, wait_until

PASSWORD = "the-password-of-the-tests"
_AS_USER = {"user": "nobody"} if os.geteuid() == 0 else {}  # neither program runs as root


def postgres_program(name):
    return program(name, *sorted(glob(f"/usr/lib/postgresql/*/bin/{name}"), reverse=True), f"/usr/sbin/{name}")


@contextmanager
def _own_folder():
    with tempfile.TemporaryDirectory() as folder:
        if _AS_USER:
            shutil.chown(folder, **_AS_USER)
        yield Path(folder)


class Postgres:
    def __init__(self, folder):
        self.folder, self.port, self._numbers, self._running = folder, free_port(), count(), ExitStack()
        (folder / "password").write_text(PASSWORD)
        (folder / "password").chmod(0o644)
        options = ["--username=skerry", "--pwfile=password", "--auth=scram-sha-256", "--no-sync", "--no-locale"]
        initdb = [postgres_program("initdb"), "--encoding=UTF8", *options, "data"]
        subprocess.run(initdb, cwd=folder, check=True, capture_output=True, **_AS_USER)

    def url(self, name, port=None):
        return f"postgres://skerry:{PASSWORD}@127.0.0.1:{port or self.port}/{name}"

    def start(self):
        command = [
            postgres_program("postgres"),
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            str(self.port),
            "-k",
            self.folder,
        ]
        self.server = self._running.enter_context(running(command, self.port, cwd=self.folder, **_AS_USER))
        wait_until(self._answers, "PostgreSQL")

    def _answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url("postgres")):
            return True

    def stop(self, how=signal.SIGINT):
        """Stop in good order, or with SIGQUIT as a crash does."""
        self.server.process.send_signal(how)
        self.server.process.wait()
        self._running.close()

    def pids(self):
        """The server's own id, and those of its children."""
        pid = self.server.process.pid
        return [pid, *map(int, subprocess.check_output(["ps", "-o", "pid=", "--ppid", str(pid)]).split())]

    def new_database(self):
        """Make an empty database, and return its URL."""
        name = f"games_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


@contextmanager
def postgres_server():
    with _own_folder() as folder:
        postgres = Postgres(folder)
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.stop(signal.SIGQUIT)


@contextmanager
def pgbouncer(postgres):
    """Yield the port of a PgBouncer that pools transactions on two connections."""
    port = free_port()
    with _own_folder() as folder:
        (folder / "users").write_text(f'"skerry" "{PASSWORD}"\n')
        (folder / "ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = scram-sha-256\nauth_file = users\npool_mode = transaction\ndefault_pool_size = 2\n"
        )
        for file in folder.iterdir():
            file.chmod(0o644)
        with running([postgres_program("pgbouncer"), "ini"], port, cwd=folder, **_AS_USER):
            yield port
