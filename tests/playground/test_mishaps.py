"""A lost connection, and storage that is stale, broken or forbidden."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

GOOD = {
    "game": "1001-islands",
    "setup": {"players": 2, "seed": "lagoon", "options": {}},
    "seats": ["human", "human"],
    "botSeed": "b",
    "opening": [],
    "moves": [],
}
ILLEGAL = {"action": {"type": "place", "column": 3}, "seat": 0, "told": []}


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        ('{"game": "1001', "JSON"),
        ("null", "not a game that this page wrote"),
        (json.dumps({**GOOD, "seats": ["human", "wizard"]}), "not a game that this page wrote"),
        (json.dumps({**GOOD, "game": "<b>chess</b>"}), "no game “<b>chess</b>”"),
        (json.dumps({**GOOD, "moves": [ILLEGAL]}), "cannot be resumed"),
    ],
    ids=["cut short", "null", "unknown player", "unknown game", "illegal move"],
)
def test_a_stored_game_that_cannot_go_on_is_explained_and_handed_back(visit, stored, cause):
    screen = visit().resume(stored)
    expect(screen["#trouble"]).to_contain_text(cause)
    with screen.page.expect_download() as download:
        screen["#trouble button:has-text('Download')"].click()
    assert Path(download.value.path()).read_text() == stored
    screen["#start"].click()
    assert screen.settled() == "choosing"
    expect(screen["#trouble"]).to_be_empty()
    screen.forgive("409")


def test_a_browser_that_forbids_storage_still_plays(visit):
    screen = visit()
    screen.page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })")
    assert screen.open().start("1001-islands") == "choosing"
    expect(screen["#trouble"]).to_contain_text("will not store the game")


@pytest.mark.parametrize("gateway", [False, True], ids=["no answer", "a proxy's 503"])
def test_a_move_made_while_the_server_is_away_is_played_once_when_it_is_back(screen, gateway):
    screen.start("1001-islands", ("human", "human", "human"))
    screen.page.route("**/v1/**", lambda route: route.fulfill(status=503, body="away") if gateway else route.abort())
    screen["#choices button"].first.click()
    expect(screen["#lost"]).to_be_visible()
    screen.page.unroute("**/v1/**")
    assert screen.settled() == "choosing"
    expect(screen["#lost"]).to_be_hidden()
    assert [move["action"] for move in screen.moves()] == [{"type": "choose_pile", "pile": "top"}]
    screen.forgive("Failed to load resource")


def test_an_error_of_the_server_is_shown_and_the_game_goes_on(screen):
    screen.start("1001-islands", ("human", "human", "human"))
    screen.page.route("**/apply", lambda route: route.fulfill(status=500, body="<h1>Oops</h1>"), times=1)
    screen["#choices button"].first.click()
    expect(screen["#trouble"]).to_contain_text("<h1>Oops</h1>")
    screen["#trouble button:has-text('Try again')"].click()
    screen.settled()
    assert screen.press({"type": "choose_pile", "pile": "top"}) == "choosing"
    screen.forgive("500")
