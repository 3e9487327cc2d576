"""A real worker under many long calls: who waits, what is refused, and what stops."""

import gzip
import json
import os
import signal
import socket
import sys
from contextlib import ExitStack, contextmanager

import pytest

from skerry import GAMES, to_json
from skerry_service.middleware.run_queue import MAX_LONG, MAX_QUEUED
from tests.production.calls import GAME, HIT, MISS, PING, Wire, fresh, head, long_advance, long_history, post
from tests.production.hurried import hurried
from tests.production.test_bad_neighbours import growth
from tests.support.processes import SKERRY, frozen, serving, wait_until

pytestmark = pytest.mark.e2e

ADVANCE, HISTORY = f"/v1/games/{GAME}/advance", f"/v1/games/{GAME}/history"

# `replay` goes on, pausing as the engine does, for as long as a file exists.
ENDLESS = """if True:
    import os
    from skerry.referee import Referee
    from skerry.scheduling import pause
    from skerry_service.cli.command import main

    def replay(*arguments, real=Referee.replay, **keywords):
        while os.path.exists("go on"):
            pause()
        return real(*arguments, **keywords)

    Referee.replay = replay
    main()
"""


@pytest.fixture(scope="module")
def worker():
    with serving([sys.executable, "-c", ENDLESS, "serve"]) as server:
        yield server
        assert server.events("error", "server") == []


@contextmanager
def arriving_together(server, requests):
    """Connections whose requests are all waiting as the worker wakes."""
    with ExitStack() as stack:
        wires = [stack.enter_context(Wire(server, PING)) for _ in requests]
        assert all(wire.reply().status == 200 for wire in wires)
        with frozen(*server.workers()):
            for wire, request in zip(wires, requests, strict=True):
                wire.send(request)
        yield wires


@contextmanager
def endless_replays(server, count):
    """So many replays, of which all but the dozen that the worker takes have been refused. Gives their connections."""
    flag, before = server.log_file.parent / "go on", len(logged(server, "replay"))
    flag.touch()
    replays = [post({"setup": fresh(), "moves": []}, f"/v1/games/{GAME}/replay") for _ in range(count)]
    with arriving_together(server, replays) as wires:
        try:
            wait_until(lambda: len(logged(server, "replay")) - before >= count - MAX_LONG, "the refusals")
            yield wires
        finally:
            flag.unlink(missing_ok=True)
        wait_until(lambda: len(logged(server, "replay")) - before == count, "the replays' end")


def logged(server, route):
    return [line for line in server.events("request") if line["route"].endswith(f"/{route}")]


def engines_moves(body):
    referee = GAMES[GAME]
    bots = {entry["seat"]: entry["bot"] for entry in body["bots"]}
    return to_json(referee.advance(referee.load_state(body["state"]), bots=bots).moves)


def test_short_calls_of_any_route_are_answered_while_a_dozen_long_ones_never_end(worker):
    turn = to_json(GAMES[GAME].new(**fresh()))
    state, move = {"state": turn["state"]}, {"action": turn["actions"][0]}
    short = [
        ("render", state),
        ("suggest", state | {"bot": "strong"}),
        ("advance", state | move),
        ("history", {"setup": fresh(), "moves": []}),
        ("apply", json.dumps(state | move).ljust(19_000).encode()),
        ("apply", json.dumps(state | move).ljust(900_000).encode()),
    ]
    with endless_replays(worker, MAX_LONG + 1):
        assert [worker.api.post(GAME, route, body).status for route, body in short] == [200] * len(short)


@pytest.mark.parametrize("count", [MAX_LONG + 3, pytest.param(MAX_QUEUED + 20, marks=pytest.mark.slow)])
def test_past_a_dozen_long_calls_comes_busy(worker, count):
    with endless_replays(worker, count) as wires:
        (worker.log_file.parent / "go on").unlink()
        replies = [wire.reply() for wire in wires]
    refused = [reply for reply in replies if reply.status != 200]
    assert len(refused) == count - MAX_LONG
    assert {(*reply.problem, reply.headers["Retry-After"]) for reply in refused} == {(503, "busy", "1")}
    assert any("queued" in reply.json["detail"] for reply in refused) == (count > MAX_QUEUED)


@pytest.mark.slow
def test_on_a_full_worker_advance_answers_its_first_moves_and_that_is_not_cached(worker):
    body = long_advance()
    with endless_replays(worker, MAX_LONG + 1):
        short = worker.api.post(GAME, "advance", body)
    whole = worker.api.post(GAME, "advance", body)
    assert (short.json["more"], whole.headers["Cache-Status"]) == (True, MISS)
    assert 0 < len(short.json["moves"]) < len(whole.json["moves"])
    assert short.json["moves"] == whole.json["moves"][: len(short.json["moves"])]


def test_work_for_a_caller_who_has_gone_stops(worker):
    with endless_replays(worker, MAX_LONG + 1) as wires:
        for wire in wires:
            wire.__exit__()
        wait_until(lambda: [line["status"] for line in logged(worker, "replay")[-12:]] == [499] * 12, "the hang-ups")


def test_calls_that_were_abandoned_before_they_began_are_not_played(worker):
    calls, before = [long_advance() for _ in range(8)], len(logged(worker, "advance"))
    with frozen(*worker.workers()):
        for body in calls:
            Wire(worker, post(body, ADVANCE)).__exit__()
    wait_until(lambda: len(logged(worker, "advance")) == before + 8, "the calls")
    assert {line["status"] for line in logged(worker, "advance")[before:]} == {499}


def test_a_caller_that_has_only_ended_its_side_gets_its_whole_answers(worker):
    body = long_advance("greedy")
    with Wire(worker, post(body, ADVANCE) + post(long_history(), HISTORY)) as wire:
        wire.socket.shutdown(socket.SHUT_WR)
        assert wire.reply().json["moves"] == engines_moves(body)
        assert wire.reply().json["steps"]
        assert wire.is_closed()


def test_equal_requests_in_flight_share_one_answer(worker):
    """The answer is too large to be cached."""
    with arriving_together(worker, [post(long_history(), HISTORY)] * 10) as wires:
        replies = [wire.reply() for wire in wires]
    assert sorted(reply.headers["Cache-Status"] for reply in replies) == [MISS] + [HIT] * 9
    assert len({reply.body for reply in replies}) == 1 and len(replies[0].body) > 256 * 1024


def test_a_request_that_waited_for_an_equal_one_is_answered_when_that_one_hangs_up(worker):
    flag, request = worker.log_file.parent / "go on", post({"setup": fresh(), "moves": []}, f"/v1/games/{GAME}/replay")
    flag.touch()
    with Wire(worker, request) as first:
        worker.api.get("/healthz")
        with Wire(worker, request) as second:
            worker.api.get("/healthz")
            before = len(logged(worker, "replay"))
            first.__exit__()
            wait_until(lambda: logged(worker, "replay")[before:], "the hang-up")
            flag.unlink()
            assert second.reply().status == 200


@pytest.mark.slow
def test_a_stop_answers_every_one_of_60_long_calls():
    with serving() as server, arriving_together(server, [post(long_advance(), ADVANCE) for _ in range(60)]) as wires:
        os.killpg(server.process.pid, signal.SIGTERM)
        replies = [wire.reply() for wire in wires]
        assert all(reply.status == 200 and reply.json["more"] and reply.json["moves"] for reply in replies)
        for wire in wires:
            wire.__exit__()
        assert server.process.wait(20) == 0
        assert server.events("requests_dropped") == []


@pytest.mark.slow
def test_a_stop_that_drops_requests_says_how_many():
    with hurried({"grace": 2, "body": 60}) as server, Wire(server, head("Content-Length: 100")), Wire(server):
        server.api.get("/healthz")
        server.process.terminate()
        server.process.wait(20)
        assert [line["requests"] for line in server.events("requests_dropped")] == [1]


@pytest.mark.slow
def test_a_crowd_of_gzipped_megabytes_costs_50_mb_at_most():
    body = gzip.compress(json.dumps({"moves": [{"action": {"type": "end_turn"}}] * 19_000}).encode().ljust(1_000_000))
    line = f"POST /v1/games/{GAME}/replay HTTP/1.1"
    with serving() as server:
        assert growth(server, head("Content-Encoding: gzip", f"Content-Length: {len(body)}", line=line) + body) < 50


@pytest.mark.slow
def test_with_no_room_for_temporary_files_answers_come_from_memory_and_a_large_body_is_busy():
    """No file may pass 20 kB."""
    with serving(["sh", "-c", 'ulimit -f 40 && exec "$@"', "sh", *SKERRY, "serve"]) as server:
        turn = GAMES[GAME].new(**fresh())
        picture = server.api.post(GAME, "render", {"state": to_json(turn.state)})
        assert picture.body == GAMES[GAME].render(turn.state).encode("ascii", "xmlcharrefreplace")
        assert len(picture.body) > 64 * 1024
        for size in (33_000, 500_000):
            reply = server.api.post(GAME, "new", json.dumps(fresh()).encode().ljust(size))
            assert (*reply.problem, reply.headers["Retry-After"]) == (503, "busy", "1")
