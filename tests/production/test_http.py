"""HTTP as it really arrives, sent to a real server."""

import json
import socket

import pytest

from tests.production.calls import GAME, NEW, PING, Wire, fresh, head, post
from tests.support.processes import serving

pytestmark = pytest.mark.e2e

MIB = 1024 * 1024
CHUNKED = head("Transfer-Encoding: chunked")


def padded(size):
    return json.dumps(fresh()).encode().ljust(size)


def in_chunks(data, size):
    return (data[start : start + size] for start in range(0, len(data), size))


def assert_last_words(wire, status, code):
    reply = wire.reply()
    assert reply.problem == (status, code)
    assert reply.headers["Content-Type"] == "application/problem+json"
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
    assert reply.headers["Connection"] == "close"
    assert wire.is_closed()


@pytest.mark.parametrize("chunk", [None, 100, MIB], ids=["whole", "small chunks", "large chunks"])
@pytest.mark.parametrize(("size", "status"), [(MIB, 200), (MIB + 1, 413), (20 * MIB, 413)])
@pytest.mark.slow
def test_a_client_that_sends_all_before_it_reads_gets_its_answer(server, size, status, chunk):
    body = in_chunks(padded(size), chunk) if chunk else padded(size)
    assert server.api.post(GAME, "new", body).status == status


def test_a_body_can_come_a_byte_at_a_time(server):
    assert server.api.post(GAME, "new", in_chunks(padded(10_000), 1)).status == 200


@pytest.mark.parametrize(
    "sent",
    [
        head(f"Content-Length: {MIB + 1}"),
        head(f"Content-Length: {10**30}") + b"{",
        CHUNKED + b"%x\r\n" % (9 * MIB) + bytes(MIB + 2000),
    ],
    ids=["length", "vast length", "chunk"],
)
def test_a_body_that_is_too_large_is_refused_without_waiting_for_the_rest(server, sent):
    with Wire(server, sent) as wire:
        assert_last_words(wire, 413, "too_large")


def test_a_client_can_go_on_sending_after_the_refusal_without_a_reset(server):
    with Wire(server, head(f"Content-Length: {30 * MIB}")) as wire:
        assert wire.reply().status == 413
        wire.send(bytes(30 * MIB))
        assert wire.is_closed()


@pytest.mark.parametrize(
    "sent",
    [
        head("Content-Length: 100") + b'{"players": 2}',
        CHUNKED + b'e\r\n{"players": 2}\r\n',
        CHUNKED + b'ff\r\n{"players": 2}',
    ],
    ids=["short body", "no last chunk", "short chunk"],
)
def test_a_request_that_ends_early_is_not_taken_for_a_whole_one(server, sent):
    with Wire(server, sent) as wire:
        wire.socket.shutdown(socket.SHUT_WR)
        assert wire.reply().problem == (400, "malformed_http")
        assert wire.is_closed()


BROKEN = {
    "request line": (b"hello\r\n\r\n", 400, "malformed_http"),
    "version": (head(line="GET / HTTP/9.9"), 400, "malformed_http"),
    "HTTP/2": (b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n", 400, "malformed_http"),
    "header": (head("no colon"), 400, "malformed_http"),
    "length": (head("Content-Length: -1"), 400, "malformed_http"),
    "two framings": (head("Content-Length: 2", "Transfer-Encoding: chunked") + b"{}", 400, "malformed_http"),
    "coding": (head("Transfer-Encoding: morse"), 400, "malformed_http"),
    "chunk size": (CHUNKED + b'{"players": 2}\r\n', 400, "malformed_http"),
    "chunk end": (CHUNKED + b"1\r\n{}\r\n0\r\n\r\n", 400, "malformed_http"),
    "trailer": (CHUNKED + b"2\r\n{}\r\n0\r\nno colon\r\n\r\n", 400, "malformed_http"),
    "long URL": (head(line=f"GET /{'a' * 9000} HTTP/1.1"), 414, "too_large"),
    "large header": (head("Cookie: " + "a" * 100_000), 431, "too_large"),
    "many headers": (head(*[f"Header-{n}: a" for n in range(200)]), 431, "too_large"),
}


@pytest.mark.parametrize(("sent", "status", "code"), BROKEN.values(), ids=BROKEN)
def test_broken_http_gets_a_problem_document(server, sent, status, code):
    with Wire(server, sent) as wire:
        assert_last_words(wire, status, code)


@pytest.mark.slow
def test_broken_http_is_readable_from_a_listed_origin_and_logged_without_its_text():
    sent = head("Origin: https://game.example", "X-Request-ID: r-1", "Authorization Bearer open-sesame")
    with serving(SKERRY_CORS_ORIGINS="https://game.example") as server, Wire(server, sent) as wire:
        reply = wire.reply()
        assert reply.headers["Access-Control-Allow-Origin"] == "https://game.example"
        assert [(one["status"], one["route"]) for one in server.events("request") if one["id"] == "r-1"] == [(400, "")]
        assert "open-sesame" not in server.log + reply.body.decode()


@pytest.mark.parametrize(("path", "status"), [("/v1/games", 200), ("/docs", 200), ("/nowhere", 404), (NEW, 405)])
def test_head_has_the_headers_of_get_and_no_body(server, path, status):
    with Wire(server, head(line=f"HEAD {path} HTTP/1.1") + head(line=f"GET {path} HTTP/1.1")) as wire:
        headers_only, whole = wire.reply(has_body=False), wire.reply()
    assert headers_only.status == whole.status == status
    assert int(headers_only.headers["Content-Length"]) == len(whole.body) > 0


def test_one_connection_carries_every_kind_of_request_in_turn(server):
    requests = [
        (post(fresh()), 200),
        (post({"players": 99}), 422),
        (head(line=f"OPTIONS {NEW} HTTP/1.1"), 204),
        (CHUNKED + b'e\r\n{"players": 2}\r\n0\r\n\r\n', 200),
        (post(fresh(), "/v1/nowhere"), 404),
        (PING, 200),
    ]
    with Wire(server) as wire:
        for sent, status in requests:
            wire.send(sent)
            assert wire.reply().status == status
        wire.send(b"".join(sent for sent, _ in requests))
        assert [wire.reply().status for _ in requests] == [status for _, status in requests]


def test_the_unread_body_of_a_preflight_is_not_taken_for_a_request(server):
    with Wire(server, head(f"Content-Length: {len(PING)}", line=f"OPTIONS {NEW} HTTP/1.1") + PING) as wire:
        assert wire.reply().status == 204
        assert wire.is_closed()


def test_a_client_that_asks_first_is_told_to_continue(server):
    with Wire(server, head("Content-Length: 14", "Expect: 100-continue")) as wire:
        assert wire.reply().status == 100
        wire.send(b'{"players": 2}')
        assert wire.reply().status == 200


@pytest.mark.parametrize("sent", [head(line="GET /healthz HTTP/1.0"), head("Connection: close", line="GET / HTTP/1.1")])
def test_a_client_that_wants_one_answer_gets_the_close_it_waits_for(server, sent):
    with Wire(server, sent) as wire:
        assert wire.reply().headers["Connection"] == "close"
        assert wire.is_closed()


def test_a_proxys_headers_change_nothing(server):
    headers = {"X-Forwarded-Proto": "https", "X-Forwarded-Ssl": "off", "SCRIPT_NAME": "/elsewhere"}
    assert server.api.get("/v1/games", headers).status == 200
