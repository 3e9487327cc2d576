"""Real servers on free loopback ports, for tests and benchmarks."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import pytest

from skerry_service.settings import NAMES
from tests.support.api import over_http

ROOT = Path(__file__).resolve().parents[2]
SKERRY = [sys.executable, "-m", "skerry_service"]


def program(*names):
    """The path of the first of these programs that is installed. Without any, the test is skipped."""
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    pytest.skip(f"{names[0]} is not installed")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


def environment(**settings):
    """This process's environment, with no setting of Skerry's but those given."""
    kept = {name: value for name, value in os.environ.items() if name not in NAMES and not name.startswith("SKERRY_")}
    return kept | {name: str(value) for name, value in settings.items()}


@dataclass
class Running:
    process: subprocess.Popen
    port: int
    log_file: Path

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def api(self):
        return over_http(self.port)

    @property
    def log(self):
        return self.log_file.read_text()

    def events(self, *kinds):
        """The whole lines of a Skerry's log that are of these kinds."""
        lines = [json.loads(line) for line in self.log.split("\n")[:-1] if line.startswith("{")]
        return [line for line in lines if line["event"] in kinds]

    def workers(self, count=1):
        """The ids of the workers that have started, once there have been so many."""
        wait_until(lambda: len(self.events("worker_ready")) >= count, f"{count} workers")
        return [line["pid"] for line in self.events("worker_ready")]

    def is_listening(self):
        assert self.process.poll() is None, self.log
        return is_listening(self.port)


@contextmanager
def running(command, port, **popen):
    """A program that listens on a port, killed with its children at the end."""
    with tempfile.TemporaryDirectory() as folder, open(Path(folder, "log"), "wb") as log:
        popen.setdefault("cwd", folder)
        process = subprocess.Popen(command, stdout=log, stderr=log, start_new_session=True, **popen)
        try:
            server = Running(process, port, Path(log.name))
            wait_until(server.is_listening, command, seconds=300)
            yield server
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


@contextmanager
def serving(command=(*SKERRY, "serve"), **settings):
    """A Skerry that answers, with one worker unless the settings say otherwise."""
    port = free_port()
    with running(command, port, env=environment(**{"PORT": port, "WEB_CONCURRENCY": 1, **settings})) as server:
        server.api.get("/healthz")
        yield server


@contextmanager
def frozen(pid):
    """Stops a process for a while. The kernel goes on taking its connections and their bytes."""
    os.kill(pid, signal.SIGSTOP)
    try:
        state = ["ps", "-o", "stat=", "-p", str(pid)]
        wait_until(lambda: subprocess.check_output(state).strip().startswith(b"T"), "the process to stop")
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def redis_server(*arguments, port=None):
    port = port or free_port()
    command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", "", *arguments]
    return running(command, port)
