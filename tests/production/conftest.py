"""Time limits are tested at their real length. Their clocks start with the first test here, and are read last."""

import threading
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.production.calls import PING, Wire, head
from tests.support.processes import serving


def _waits(item):
    return "left_waiting" in item.fixturenames


def pytest_collection_modifyitems(items):
    items.sort(key=_waits)


@pytest.fixture(scope="session")
def left_waiting():
    with ExitStack() as stack:
        server = stack.enter_context(serving())
        sent = {
            "reused": PING,
            "abandoned": PING,
            "head": head()[:30],
            "body": head("Content-Length: 100") + b'{"players"',
            "chunks": head("Transfer-Encoding: chunked") + b"5\r\n{",
        }
        wires = {name: stack.enter_context(Wire(server, data)) for name, data in sent.items()}
        assert wires["reused"].reply().status == wires["abandoned"].reply().status == 200
        reuse = threading.Timer(91, wires["reused"].send, [PING])
        reuse.start()
        stack.callback(reuse.cancel)
        yield SimpleNamespace(server=server, wires=wires, reuse=reuse)


@pytest.fixture(scope="session", autouse=True)
def _start_the_clocks(request):
    if any(map(_waits, request.session.items)):
        request.getfixturevalue("left_waiting")
