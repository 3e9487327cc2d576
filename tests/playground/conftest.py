from contextlib import ExitStack

import pytest

from tests.playground.screen import DESKTOP, Screen
from tests.support.browser import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Gives a Screen in a new profile. No test may cause a request to another origin, or an error that it leaves."""
    screens = []
    with ExitStack() as contexts:

        def visit(device=DESKTOP, url=server.url):
            screens.append(Screen(contexts.enter_context(browser.new_context(**device)), url))
            return screens[-1]

        yield visit
    assert [trouble for screen in screens for trouble in screen.errors + screen.strays] == []


@pytest.fixture
def screen(visit):
    return visit().open()
