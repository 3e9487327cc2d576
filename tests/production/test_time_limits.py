"""Connections that conftest.py left waiting while the other tests ran."""

import pytest

from tests.support.processes import wait_until


@pytest.mark.parametrize("stalled_in", ["head", "body", "chunks"])
def test_a_stalled_request_is_timed_out_and_its_connection_closed(left_waiting, stalled_in):
    wire = left_waiting.wires[stalled_in]
    reply = wire.reply()
    assert reply.problem == (408, "request_timeout")
    assert (reply.headers["Connection"], reply.headers["Access-Control-Allow-Origin"]) == ("close", "*")
    assert wire.is_closed()


def test_a_stalled_body_has_ten_seconds(left_waiting):
    def timed_out():
        return [line for line in left_waiting.server.events("request") if line["status"] == 408 and line["route"]]

    assert 9_000 < wait_until(timed_out, "a time-out")[0]["ms"] < 15_000


def test_an_idle_connection_outlasts_a_routers_90_seconds(left_waiting):
    left_waiting.reuse.join()
    assert left_waiting.wires["reused"].reply().status == 200


def test_an_idle_connection_is_closed_in_the_end(left_waiting):
    left_waiting.reuse.join()
    assert left_waiting.wires["abandoned"].is_closed()
