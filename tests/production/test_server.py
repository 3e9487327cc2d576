"""The life of a real server: starting, sharing a worker, losing one, and stopping."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from skerry_service.settings import TimeLimits
from tests.production.calls import PING, Wire, ask, fresh, head, post
from tests.support.processes import SKERRY, environment, free_port, frozen, running, serving

pytestmark = pytest.mark.e2e

SOON = TimeLimits().grace / 2


def start(*arguments, **settings):
    """A start that is expected to fail."""
    command = [*SKERRY, "serve", *arguments]
    return subprocess.run(command, env=environment(**settings), capture_output=True, text=True, timeout=60)


@pytest.mark.slow
def test_the_start_says_where_to_go():
    with running([*SKERRY, "serve", "--port", str(port := free_port())], port, env=environment()) as server:
        server.workers(2)
        assert [line["url"] for line in server.events("listening")] == [f"http://127.0.0.1:{port}/"]


@pytest.mark.parametrize("has_ipv6", [True, False])
@pytest.mark.slow
def test_the_host_of_the_deploy_files_means_ipv6_too_where_there_is_any(has_ipv6):
    script = "import socket; from skerry_service.cli.command import main\n"
    script += "main()" if has_ipv6 else "socket.has_ipv6 = False; main()"
    with serving([sys.executable, "-c", script, "serve", "--host", "::"]) as server:  # which calls it over IPv4
        if socket.has_dualstack_ipv6():
            with socket.socket(socket.AF_INET6) as probe:
                assert (probe.connect_ex(("::1", server.port)) == 0) == has_ipv6


def test_a_port_in_use_stops_the_start_with_one_line(server):
    result = start(PORT=server.port)
    assert result.returncode == 2
    assert result.stderr == f"skerry: Port {server.port} is in use. Choose another with --port or PORT.\n"


@pytest.mark.parametrize(
    ("arguments", "settings", "named"),
    [
        (["--port", "eighty"], {}, "--port"),
        ([], {"WEB_CONCURRENCY": "many"}, "WEB_CONCURRENCY"),
        ([], {"SKERRY_API_KEY": "open-sesame"}, "SKERRY_API_KEY "),
    ],
)
def test_a_bad_setting_stops_the_start_with_one_line(arguments, settings, named):
    result = start(*arguments, **settings)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert named in result.stderr and "open-sesame" not in result.stderr


@pytest.mark.slow
def test_gunicorns_own_variables_do_no_harm():
    variables = {
        "WEB_CONCURRENCY": "",
        "GUNICORN_CMD_ARGS": "--access-logfile - --worker-class sync --no-such-flag",
        "GUNICORN_PID": "1",
        "FORWARDED_ALLOW_IPS": "everyone",
        "SCRIPT_NAME": "/elsewhere",
    }
    with serving(**variables) as server:
        ask(server.api, fresh())
        assert all(json.loads(line) for line in server.log.splitlines())


def test_40_idle_or_stalled_sockets_delay_nobody(server):
    stalls = [b"", PING, head()[:30], head("Content-Length: 100") + b"{"]
    with ExitStack() as stack:
        wires = [stack.enter_context(Wire(server, sent)) for sent in stalls * 10]
        for _ in range(20):
            ask(server.api, fresh())
        for wire in wires[3::4]:  # still waiting, so the others were not served by timing these out
            wire.send(b'"players": 2}'.ljust(99))
            assert wire.reply().status == 200


@pytest.mark.slow
def test_a_killed_worker_is_replaced():
    with serving() as server:
        os.kill(*server.workers(), signal.SIGKILL)
        first, second = server.workers(2)
        ask(server.api, fresh())
        assert server.events("request")[-1]["pid"] == second
        assert any(str(first) in line["detail"] for line in server.events("server"))


@pytest.mark.slow
def test_every_request_received_before_sigterm_is_answered():
    with serving() as server, ExitStack() as stack:
        kept_alive, half_sent = (stack.enter_context(Wire(server, PING)) for _ in range(2))
        assert all(wire.reply().status == 200 for wire in (kept_alive, half_sent))
        with frozen(*server.workers()):
            unaccepted = [stack.enter_context(Wire(server, post(fresh()))) for _ in range(60)]
            kept_alive.send(post(fresh()))
            half_sent.send(head("Content-Length: 14") + b'{"players"')
            os.killpg(server.process.pid, signal.SIGTERM)  # to every process, as Heroku does
        assert [wire.reply().status for wire in [*unaccepted, kept_alive]] == [200] * 61
        assert all(wire.is_closed() for wire in [*unaccepted, kept_alive])
        half_sent.send(b": 2}")
        reply = half_sent.reply()
        assert (reply.status, reply.headers["Connection"]) == (200, "close")
        assert server.process.wait(SOON) == 0


@pytest.mark.slow
def test_idle_connections_do_not_hold_up_the_exit():
    with serving(WEB_CONCURRENCY=2) as server, Wire(server) as silent, Wire(server, PING) as idle:
        assert idle.reply().status == 200
        server.process.terminate()
        assert server.process.wait(SOON) == 0
        assert idle.is_closed() and silent.is_closed()
        assert server.events("server", "error") == []


@pytest.mark.slow
def test_ctrl_c_is_quick_and_quiet():
    with serving(WEB_CONCURRENCY=2) as server, Wire(server, head("Content-Length: 100")):
        server.workers(2)
        before = server.log
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(SOON) == 0
        assert server.log == before


@pytest.mark.parametrize("order", [signal.SIGTERM, signal.SIGINT])
@pytest.mark.slow
def test_an_order_to_stop_is_not_lost_on_a_worker_that_is_starting(order):
    with running([*SKERRY, "serve"], port := free_port(), env=environment(PORT=port, WEB_CONCURRENCY=1)) as server:
        while not server.events("listening"):
            assert server.process.poll() is None
            time.sleep(0.001)
        server.process.send_signal(order)
        assert server.process.wait(SOON) == 0
