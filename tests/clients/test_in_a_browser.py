"""The TypeScript client in a page, where the browser hides why a call failed."""

import pytest

from tests.clients.mock import mocking
from tests.support.browser import chromium
from tests.support.processes import ROOT, serving

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

CALL = """async (url) => {
    const { Skerry } = await import("/index.js");
    const call = new Skerry(url, { retryForMs: 0 }).islands.new({ players: 2 });
    return call.then((turn) => turn.status, (error) => `${error.name}: ${error.message}`);
}"""


def built_file(request):
    if not request.path.endswith(".js"):
        return 200, b"", {"Content-Type": "text/html"}
    return 200, (ROOT / f"clients/typescript/dist{request.path}").read_bytes(), {"Content-Type": "text/javascript"}


def test_a_call_with_no_answer_names_a_refused_origin_as_one_cause(server):
    with (
        mocking(built_file) as (origin, _),
        serving(SKERRY_CORS_ORIGINS="https://game.example") as picky,
        chromium() as browser,
    ):
        page = browser.new_page()
        page.goto(origin)
        assert page.evaluate(CALL, server.url) == "playing"
        error = page.evaluate(CALL, picky.url)
    assert error.startswith(f"TypeError: No answer came from {picky.url}/")
    assert f"refuse this page's origin, {origin}," in error and "SKERRY_CORS_ORIGINS" in error
