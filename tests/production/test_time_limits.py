"""Clients that keep a server waiting. Its limits are shortened, and no test needs it to be quick."""

import time

import pytest

from skerry_service.settings import TimeLimits
from tests.production.calls import PING, Wire, head
from tests.production.hurried import hurried

pytestmark = pytest.mark.e2e


@pytest.fixture(scope="module")
def impatient():
    with hurried({"keep_alive": 2, "body": 0.3, "answer": 0.3, "linger": 0.3}) as server:
        yield server
        assert server.events("server", "error") == []


@pytest.mark.parametrize(
    "sent", [head("Content-Length: 100") + b'{"players"', head("Transfer-Encoding: chunked") + b"5\r\n{"]
)
def test_a_stalled_body_is_timed_out_and_its_connection_closed(impatient, sent):
    with Wire(impatient, sent) as wire:
        reply = wire.reply()
        assert reply.problem == (408, "request_timeout")
        assert (reply.headers["Connection"], reply.headers["Access-Control-Allow-Origin"]) == ("close", "*")
        assert wire.is_closed()


def test_a_trickle_does_not_put_off_the_time_out_or_the_close(impatient):
    with Wire(impatient, head("Content-Length: 100000")) as wire, pytest.raises(ConnectionError):
        for _ in range(3000):
            wire.send(b" ")
            time.sleep(0.01)
    assert impatient.events("request")[-1]["status"] == 408


@pytest.mark.slow
def test_an_idle_connection_or_half_a_head_outlasts_the_other_limits_and_is_closed_in_the_end(impatient):
    began = time.monotonic()
    with Wire(impatient, PING) as idle, Wire(impatient, PING[:20]) as half:
        assert idle.reply().status == 200
        assert idle.is_closed() and half.is_closed()
    assert time.monotonic() - began > 1.5


def test_a_client_that_reads_nothing_is_dropped(impatient):
    with Wire(impatient) as wire, pytest.raises(ConnectionError):
        for _ in range(3000):
            wire.send(head(line="GET /docs/swagger-ui-bundle.js HTTP/1.1"))
            time.sleep(0.01)


def test_the_real_limits_suit_herokus_router_and_its_shutdown():
    assert TimeLimits().keep_alive > 90 and TimeLimits().grace < 30
