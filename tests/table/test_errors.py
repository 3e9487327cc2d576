"""A page's mistake, a refused origin and a missing server each give a message that names the cause, and an event."""

import pytest

from tests.support.processes import free_port, serving
from tests.table.positions import ISLANDS, position
from tests.table.screen import expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

TAG = f'<skerry-table game="{ISLANDS}" seats="human easy" %s></skerry-table>'
GOOD = dict.fromkeys(["names", "preset", "options", "server", "pace", "ticket", "record", "view", "apiKey"]) | {
    "game": ISLANDS,
    "seats": "human easy",
}
MISTAKES = [
    ({"game": "<b>chess</b>"}, "no game “<b>chess</b>”. It has: 1001-islands, entdecker."),
    ({"seats": "human wizard"}, "“wizard”. Each must be one of: human, random"),
    ({"seats": "human"}, "2 to 5 players"),
    ({"names": "a, b, c"}, "more names than the 2 seats"),
    ({"names": "a" * 41}, "40"),
    ({"preset": "box"}, "no preset “box”. It has: boxed."),
    ({"options": "{}"}, "“options” must be an object"),
    ({"options": {"pair": "roc_and_egg"}}, "pairs"),
    ({"server": "skerry.example"}, "“server” must be a URL"),
    ({"pace": "fast"}, "“pace” must be a number"),
    ({"apiKey": "clé"}, "valid API key"),
    ({"ticket": "abc"}, "not set up for online play"),
    ({"record": {"game": ISLANDS}}, "does not hold one game"),
    ({"record": position(ISLANDS, ("human",) * 3)[0]}, "must list the 3 players of this record"),
    ({"view": {"state": {"game": ISLANDS}}}, "“view” must be one seat"),
    ({"game": None}, "needs the attribute “game”"),
]


def test_each_mistake_is_named_and_the_table_recovers_once_it_is_mended(screen, site):
    screen.embed(site, TAG % "").settled()
    for mistake, cause in MISTAKES:
        screen.set(**GOOD | mistake)
        expect(screen["#trouble"]).to_contain_text(cause)
        assert cause in screen.heard("error")[-1]["message"]
    assert screen.set(**GOOD).settled() == "choosing"
    expect(screen[".notice"]).to_have_count(0)
    screen.forgive()


def test_a_missing_server_and_one_that_is_not_skerry_are_told_apart(screen, site):
    nowhere = f"http://127.0.0.1:{free_port()}"
    screen.allow(nowhere).embed(site, TAG % f'server="{nowhere}"')
    expect(screen["#waiting"]).to_contain_text(f"No Skerry answers at {nowhere}")
    screen.set(server="/")
    expect(screen["#trouble"]).to_contain_text("not Skerry (status 404)")
    assert [error["code"] for error in screen.heard("error")] == ["unreachable", "unexpected_answer"]
    screen.forgive()


def test_the_script_needs_no_key_and_no_allowed_origin_so_it_can_say_which_is_missing(visit, site):
    key = "a-key-that-is-long-enough"
    with serving(SKERRY_API_KEYS=key, SKERRY_CORS_ORIGINS=site.url) as server:
        screen = visit(url=server.url).embed(site, TAG % "")
        expect(screen["#trouble"]).to_contain_text("needs a valid API key")
        assert screen.set(apiKey=key).settled() == "choosing"

        other_origin = site.url.replace("127.0.0.1", "localhost")
        screen.allow(other_origin).page.goto(other_origin)
        expect(screen["#waiting"]).to_contain_text(f"refuses pages from {other_origin}. Add that to its SKERRY_CORS")
        assert screen.heard("error")[-1]["code"] == "origin_refused"
        screen.page.close()
    screen.forgive()
    screen.forgive("CORS policy")
