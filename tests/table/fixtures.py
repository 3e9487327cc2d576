"""The fixtures of the table's tests and the playground's."""

from contextlib import ExitStack

import pytest

from tests.support.browser import chromium
from tests.support.processes import serving
from tests.table.proxy import proxying
from tests.table.screen import DESKTOP, SEALING, Screen
from tests.table.site import hosting


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def sealing():
    """A server with sealed games."""
    with serving(**SEALING) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Gives a Screen in a new profile, or `beside` another. No test may stray from its servers, or leave an error."""
    screens = []
    with ExitStack() as contexts:

        def visit(device=DESKTOP, url=server.url, locale="en-GB", beside=None):
            context = beside.page.context if beside else browser.new_context(**device, locale=locale)
            screens.append(Screen(context if beside else contexts.enter_context(context), url, "has_touch" in device))
            return screens[-1]

        yield visit
    assert [trouble for screen in screens for trouble in screen.errors + screen.strays] == []


@pytest.fixture
def screen(visit):
    return visit()


@pytest.fixture
def proxy(server):
    with proxying(server.port) as running:
        yield running


@pytest.fixture
def site(tmp_path):
    with hosting(tmp_path) as running:
        yield running
