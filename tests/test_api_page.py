"""/docs in a browser, as a newcomer uses it."""

import json

import pytest
from playwright.sync_api import expect

from tests.kit.examples import LISTED
from tests.support.browser import chromium
from tests.support.processes import serving

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server():
    with serving(SKERRY_STORE_FILE="games.sqlite3", SKERRY_GAMES=LISTED) as running:
        yield running


@pytest.fixture(scope="module")
def page(server):
    with chromium() as browser:
        page = browser.new_page()
        page.set_default_timeout(20_000)
        page.goto(f"{server.url}/docs")
        yield page


def listed(page):
    return page.locator(".opblock-summary-path").evaluate_all("paths => paths.map(path => path.dataset.path)")


def search(page, phrase, count):
    page.get_by_placeholder("Filter by tag").fill(phrase)
    expect(page.locator(".opblock")).to_have_count(count, timeout=20_000)


def try_out(page, path):
    """Send a route's example as it is, and return the answer."""
    search(page, path, 1)
    page.locator(f'.opblock-summary-path[data-path$="{path}"]').click()
    page.get_by_role("button", name="Try it out").click()
    with page.expect_response(lambda response: path in response.url) as sent:
        page.get_by_role("button", name="Execute").click()
    assert sent.value.status == 200, sent.value.text()
    return json.loads(sent.value.text())


def test_every_route_is_listed_once_by_game_and_use_and_can_be_filtered(page, server):
    paths = server.api.get("/openapi.json").json["paths"]
    search(page, "", len(paths))
    assert sorted(listed(page)) == sorted(paths)
    search(page, "ENTDECKER: sealed", 7)
    assert [path.rpartition("/")[2] for path in listed(page)][:3] == ["new", "join", "play"]


@pytest.mark.parametrize("game", ["entdecker", "liars-dice"])
def test_try_it_out_alone_leads_from_new_to_a_played_move(page, game):
    assert try_out(page, f"{game}/new")["state"]["ply"] == 0 and try_out(page, f"{game}/apply")["state"]["ply"] == 1
    turns = [try_out(page, f"{game}/sealed/{route}") for route in ("new", "join", "play")]
    assert turns[1]["state"]["ply"] == 0 < turns[2]["state"]["ply"]
    assert try_out(page, f"{game}/sealed/version")["version"] == turns[2]["match"]["version"]
