"""Calls that wait. Most use a route that only the server wakes. Left alone, each would wait for ten minutes."""

import sys
from contextlib import ExitStack

import pytest
from flask import Flask

from skerry_service.cache import MemoryCache
from skerry_service.middleware.call import current_call
from skerry_service.middleware.request_path import RequestPath
from skerry_service.middleware.run_queue import LARGE_BODY, MAX_QUEUED
from skerry_service.settings import Settings
from tests.production.calls import GAME, Wire, ask, fresh, head
from tests.production.test_metrics import KEY, samples
from tests.support.processes import ROOT, serving, wait_until

WAITING = """if True:
    import time
    import gevent
    from skerry.scheduling import pause
    from skerry_service import app
    from skerry_service.cli.command import main
    from skerry_service.logs import log
    from skerry_service.middleware.call import current_call

    def wait():
        with current_call().waiting() as wake:
            log("waiting")
            return [wake.wait(600)]

    def burn(until):
        while time.thread_time() < until:
            pass

    def yields_at_its_next_pause():
        gevent.spawn(burn, time.thread_time() + 0.1).join()
        other = gevent.spawn(int)
        pause()
        return [other.dead]

    app.add_pages = lambda flask: [flask.get(f"/v1/{view.__name__}")(view) for view in (wait, yields_at_its_next_pause)]
    main()
"""
SERVE = [sys.executable, "-c", WAITING, "serve"]
SETTINGS = {"SKERRY_API_KEYS": "key", "SKERRY_PUBLIC_RATE_LIMIT": "900/hour", "SKERRY_TRUSTED_PROXIES": 1}
WITH_KEY = "Authorization: Bearer key"
ROUTE = "/v1/wait"


def waiter(*headers):
    return head(*headers, line=f"GET {ROUTE} HTTP/1.1")


def begin_waiting(stack, server, count, request):
    expected = len(server.events("waiting")) + count
    wires = [stack.enter_context(Wire(server, request)) for _ in range(count)]
    wait_until(lambda: len(server.events("waiting")) == expected, "the waiters")
    return wires


def answered(server):
    return [line for line in server.events("request") if line["route"] == ROUTE]


@pytest.fixture(scope="module")
def worker():
    with serving(SERVE, **SETTINGS, SKERRY_METRICS_KEY=KEY) as server:
        yield server
        assert server.events("error", "server") == []


@pytest.mark.e2e
def test_an_address_has_50_waiting_and_each_hang_up_frees_a_place(worker):
    here, before = waiter("X-Forwarded-For: 192.0.2.1"), len(answered(worker))
    with ExitStack() as stack:
        first, *_ = begin_waiting(stack, worker, 50, here)
        (one_too_many,) = begin_waiting(stack, worker, 1, here)
        reply = one_too_many.reply()
        assert (reply.status, reply.headers["X-RateLimit-Remaining"]) == (200, "849")
        first.__exit__()
        wait_until(lambda: len(answered(worker)) == before + 2, "the hang-up")
        for request in (here, waiter("X-Forwarded-For: 192.0.2.2")):
            begin_waiting(stack, worker, 1, request)
        found = samples(worker.api)
        assert len(answered(worker)) == before + 2
    wait_until(lambda: len(answered(worker)) == before + 53, "the other hang-ups")
    assert found['skerry_requests_total{app="public",route="other",status="200"}'] == 2
    assert not [series for series in found if "duration" in series and "other" in series]


@pytest.mark.e2e
def test_waiters_with_a_key_have_no_cap_and_hold_no_place_in_the_run_queue(worker):
    request = waiter(WITH_KEY, f"Content-Length: {LARGE_BODY + 1}") + bytes(LARGE_BODY + 1)
    before = len(answered(worker))
    with ExitStack() as stack:
        begin_waiting(stack, worker, MAX_QUEUED + 1, request)
        assert worker.api.post(GAME, "new", b'{"players": 2}'.ljust(LARGE_BODY + 1)).status == 200
        assert len(answered(worker)) == before
    wait_until(lambda: len(answered(worker)) == before + MAX_QUEUED + 1, "the hang-ups")


@pytest.mark.e2e
def test_what_others_do_while_a_call_waits_does_not_use_up_its_slice(worker):
    assert worker.api.get("/v1/yields_at_its_next_pause").json == [False]


@pytest.mark.e2e
@pytest.mark.slow
def test_waiters_make_room_for_newcomers_and_a_stop_answers_all_the_rest():
    """The worker takes 84 connections."""
    with serving(["sh", "-c", 'ulimit -n 256 && exec "$@"', "sh", *SERVE], **SETTINGS) as server, ExitStack() as stack:
        wires = begin_waiting(stack, server, 300, waiter(WITH_KEY))
        assert server.api.get("/healthz").status == 200
        ask(server.api, fresh())
        assert 300 - 108 <= len(answered(server)) < 300 - 50
        server.process.terminate()
        replies = [wire.reply() for wire in wires]
        assert {(reply.status, reply.headers["Connection"]) for reply in replies} == {(200, "close")}
        stack.close()
        assert server.process.wait(20) == 0
        assert server.events("error", "server", "requests_dropped") == []


@pytest.mark.e2e
@pytest.mark.slow
def test_a_crowd_that_waits_for_a_sealed_game_lets_the_move_in_and_hears_of_it():
    command = ["sh", "-c", 'ulimit -n 256 && exec "$@"', "sh", sys.executable, "-m", "tests.production.hurried"]
    settings = {"PYTHONPATH": ROOT, "SKERRY_STORE_FILE": "games", **SETTINGS}
    with serving([*command, '{"waiting": 600}'], **settings) as server, ExitStack() as stack:
        invitation = server.api.ok(GAME, "sealed/new", players=2, first_seat=0, bots=[{"seat": 1}])["ticket"]
        turn = server.api.ok(GAME, "sealed/join", ticket=invitation, claim="c" * 16)
        before = turn["match"]["version"]
        line = f"GET /v1/games/{GAME}/sealed/version?id={turn['match']['id']}&after={before} HTTP/1.1"
        wires = [stack.enter_context(Wire(server, head(WITH_KEY, line=line))) for _ in range(300)]
        assert server.api.get("/healthz").status == 200
        server.api.ok(GAME, "sealed/play", ticket=turn["ticket"], action=turn["actions"][0])
        replies = [wire.reply() for wire in wires]
    assert {(reply.status, reply.headers["Cache-Control"]) for reply in replies} == {(200, "no-store")}
    assert 50 < sum(reply.json["version"] > before for reply in replies) < 300  # the others made room


def seen_by_a_route(look, variables=None, **request):
    app = Flask(__name__)
    app.get("/v1/look")(lambda: [look(current_call())])
    app.wsgi_app = RequestPath(app.wsgi_app, Settings.read(variables or {}), MemoryCache(), None, b"")
    return app.test_client().get("/v1/look", **request).json[0]


@pytest.mark.parametrize(
    ("software", "has_threads", "waits"),
    [("Werkzeug/3.1", True, True), ("Werkzeug/3.1", False, False), ("gunicorn/27", True, False)],
)
def test_another_server_lets_a_call_wait_only_if_each_has_a_thread_of_its_own(software, has_threads, waits):
    def would_wait(call):
        with call.waiting() as wake:
            return not wake.is_set()

    assert seen_by_a_route(would_wait, multithread=has_threads, environ_base={"SERVER_SOFTWARE": software}) == waits


@pytest.mark.parametrize(
    ("variables", "address"),
    [
        ({}, None),
        ({"SKERRY_RATE_LIMIT": "9/hour"}, "127.0.0.1"),
        ({"SKERRY_PUBLIC_RATE_LIMIT": "9/hour", "SKERRY_TRUSTED_PROXIES": "1"}, "192.0.2.1"),
        ({"SKERRY_RATE_LIMIT": "9/hour", "SKERRY_API_KEYS": "key"}, None),
    ],
)
def test_a_route_learns_the_address_only_of_a_limited_caller_with_no_key(variables, address):
    headers = {"Authorization": "Bearer key", "X-Forwarded-For": "192.0.2.1:5000"}
    assert seen_by_a_route(lambda call: call.limited_address, variables, headers=headers) == address
