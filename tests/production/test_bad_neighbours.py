"""Callers that take all they can of a real server's memory, connections and time, and a log that nobody reads."""

import json
import os
import resource
import subprocess
from contextlib import ExitStack

import pytest

from skerry_service.server import MAX_CONNECTIONS
from tests.production.calls import PING, Wire, ask, fresh, head, post
from tests.production.hurried import hurried
from tests.support.api import over_http
from tests.support.processes import SKERRY, environment, free_port, frozen, is_listening, serving, wait_until

pytestmark = pytest.mark.e2e

CROWD = 130
BUNDLE = head(line="GET /docs/swagger-ui-bundle.js HTTP/1.1")
STALLS = {"silent": b"", "idle": PING, "half a head": head()[:30], "half a body": head("Content-Length: 100") + b"{"}


def megabytes(pid):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) * 1024 / 1e6


def growth(server, sent):
    """The MB by which a worker grows while a crowd has sent this, and reads nothing."""
    (worker,) = server.workers()
    before = megabytes(worker)
    with ExitStack() as stack:
        for _ in range(CROWD):
            stack.enter_context(Wire(server, sent, narrow=True))
        for _ in range(100):  # each of the crowd has a turn for each of these
            assert server.api.get("/healthz").status == 200
        return megabytes(worker) - before


UPLOAD = head("Content-Length: 1000000") + bytes(999_999)
HOARDS = {
    "a script": (BUNDLE, "key"),
    "the contract": (head(line="GET /openapi.json HTTP/1.1") * 4, "key"),
    "a refused upload": (UPLOAD, "key"),
    "an upload": (UPLOAD, ""),
    "a long head": (head(*[f"Header-{number}: {'a' * 8000}" for number in range(90)])[:-2], "key"),
}


@pytest.mark.slow
@pytest.mark.parametrize(("sent", "keys"), HOARDS.values(), ids=HOARDS)
def test_a_crowd_that_stalls_costs_50_mb_at_most(sent, keys):
    with serving(SKERRY_API_KEYS=keys) as server:
        assert growth(server, sent) < 50


def under_a_file_limit(option):
    return serving(["sh", "-c", f'ulimit {option} && exec "$@"', "sh", *SKERRY, "serve"])


@pytest.mark.slow
def test_a_low_file_limit_is_respected_and_no_crowd_locks_others_out():
    with under_a_file_limit("-n 256") as server:
        for sent in [*STALLS.values(), BUNDLE, head("Content-Length: 100000") + bytes(50_000)]:
            with ExitStack() as stack:
                for _ in range(300):
                    stack.enter_context(Wire(server, sent, narrow=True))
                assert server.api.get("/docs").status == 200
                ask(server.api, fresh())
        assert server.events("error", "server") == []
        assert all(line["ms"] < 9000 for line in server.events("request"))  # so none made room by timing out


@pytest.fixture
def many_files():
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(limits[0], 4096), limits[1]))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, limits)


@pytest.mark.slow
@pytest.mark.parametrize("sent", STALLS.values(), ids=STALLS)
def test_a_health_check_gets_past_3000_stalled_connections_that_never_time_out(many_files, sent):
    with hurried({"keep_alive": 600, "body": 600}, WEB_CONCURRENCY=2) as server, ExitStack() as stack:
        for _ in range(3000):
            stack.enter_context(Wire(server, sent))
        assert server.api.get("/healthz").status == 200
        assert server.events("error", "server") == []


@pytest.mark.slow
def test_a_soft_file_limit_is_raised_and_the_oldest_connections_make_room(many_files):
    with under_a_file_limit("-S -n 256") as server, ExitStack() as stack:
        uploading = stack.enter_context(Wire(server, STALLS["half a body"]))
        wires = [stack.enter_context(Wire(server, PING)) for _ in range(MAX_CONNECTIONS + 100)]
        assert all(wire.reply().status == 200 for wire in wires)
        assert uploading.reply().problem == (408, "request_timeout")
        assert wires[0].is_closed()
        wires[-900].send(PING)
        assert wires[-900].reply().status == 200


def served_in_order(server, *sent):
    """The routes in the log, when each of these was waiting on a connection of its own as the worker woke."""
    with ExitStack() as stack:
        wires = [stack.enter_context(Wire(server, PING)) for _ in sent]
        assert all(wire.reply().status == 200 for wire in wires)
        before = len(server.events("request"))
        with frozen(*server.workers()):
            for wire, requests in zip(wires, sent, strict=True):
                wire.send(b"".join(requests))
        assert all(wire.reply().status == 200 for wire, requests in zip(wires, sent, strict=True) for _ in requests)
        return [line["route"].split("/")[-1] for line in server.events("request")[before:]]


def test_a_connection_with_many_requests_takes_turns_with_the_others(server):
    assert served_in_order(server, [PING] * 50, [post(fresh())] * 3, [PING] * 50)[:15].count("new") == 3


@pytest.mark.slow
def test_a_log_that_nobody_reads_loses_counted_lines_and_stops_nothing():
    port = free_port()
    settings, api = environment(PORT=port, WEB_CONCURRENCY=1), over_http(port)
    with subprocess.Popen([*SKERRY, "serve"], env=settings, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as server:
        try:
            wait_until(lambda: is_listening(port), "the server")
            for _ in range(500):
                assert api.get("/" + "a" * 200).status == 404
            kept = [json.loads(line) for line in os.read(server.stdout.fileno(), 1 << 20).splitlines()]
            api.get("/healthz")
            dropped, _ = map(json.loads, os.read(server.stdout.fileno(), 1 << 20).splitlines())
            assert dropped["event"] == "log_dropped"
            assert dropped["lines"] + [line["event"] for line in kept].count("request") == 500

            for _ in range(500):
                api.get("/" + "a" * 200)
            server.terminate()
            assert server.wait(15) == 0
        finally:
            server.kill()
