"""Sealed games in all three clients: every route against a real server, and waiting against a scripted one."""

import re
import time
from itertools import pairwise

import pytest

from tests.clients.expected import GAMES, SETUP
from tests.clients.installing import KEY, SEAL_KEY
from tests.clients.mock import STALLED, answering, mocking
from tests.contract.spec import OPERATIONS
from tests.support.pages import calling
from tests.support.processes import serving

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

SEALED = "/v1/games/entdecker/sealed"
POLL, VIEW = f"{SEALED}/version?id=m1", f"{SEALED}/view"
LONG_MS = 100_000


def test_two_people_and_a_bot_play_through_every_sealed_route(app, locked, api):
    before = len(locked.log)
    printed = app.drive("sealed", locked.url, KEY)
    routes = set(re.findall(r'"route":"(.*?)"', locked.log[before:]))
    assert {path for _, path in OPERATIONS if "/sealed/" in path} <= routes
    assert len(printed) == 4 * 7
    for index, game in enumerate([*GAMES.values()] * 2):
        invitation, started, played, seen, version, history, over = printed[7 * index : 7 * index + 7]
        start = api.ok(game, "new", **SETUP, first_seat=0)
        after = api.ok(game, "apply", state=start["state"], action=start["actions"][0], views=True)
        assert invitation["match"]["seats"][1:] == [{"seat": 1, "free": True}, {"seat": 2, "bot": "easy"}]
        assert invitation["match"]["seconds_to_move"] == 600
        assert (started["actions"], started["language"]) == (start["actions"], "fr")
        assert [played["state"], seen["state"]] == [view["state"] for view in after["views"][:2]]
        assert [event["type"] for event in seen["events"]] == [event["type"] for event in after["events"]]
        assert version == {"version": played["match"]["version"]}
        assert [step["action"] for step in history["steps"]] == start["actions"][:1]
        assert (over["status"], over["scores"]["winners"]) == ("over", [2])
        assert [one["seat"] for one in over["record"]["resigned"]] == [1, 0]


def test_the_manual_s_typescript_plays_a_sealed_game_to_its_end(installed):
    app = installed("typescript")
    with serving(SKERRY_SEAL_KEYS=SEAL_KEY) as server:
        program = calling(server, (app.folder / "built/clients.js").read_text()) + "console.log(turn.status);"
        assert app.run("node", "--input-type=module", typed=program) == "over\n"


@pytest.fixture(scope="module")
def turn(api):
    """Makes an answer of `view`, by default at version 5."""
    view = api.ok("entdecker", "view", state=api.ok("entdecker", "new", **SETUP)["state"], language="fr")

    def make(ticket="second", more=False, status="playing", **match):
        match = {"id": "m1", "version": 5, "seats": [], "own_seed": False, "restored": False} | match
        return 200, view | {"ticket": ticket, "more": more, "status": status, "match": match}

    return make


def version(number):
    return 200, {"version": number}


def paths(requests):
    """Those of the wait, which come after the driver's first `view`."""
    return [request.path for request in requests[1:]]


def test_it_polls_until_the_version_differs_and_then_views_in_the_same_language(drive, turn):
    with answering(turn(), version(5), version(5), version(6), turn("third", version=6)) as (url, requests):
        assert drive("wait", url, INTERVAL=200) == ["third"]
    assert paths(requests) == [POLL, POLL, POLL, VIEW]
    assert requests[-1].body == {"ticket": "second", "language": "fr"}
    assert all(after.at - before.at > 0.18 for before, after in pairwise(requests[1:4]))


def test_by_default_it_polls_once_a_second(drive, turn):
    with answering(turn(), version(5), version(6), turn("third", version=6)) as (url, requests):
        assert drive("wait", url) == ["third"]
    assert 0.95 < requests[2].at - requests[1].at < 10


@pytest.mark.parametrize(
    ("first", "then"),
    [({"more": True}, {"version": 6}), ({"status": "over"}, {"status": "over"})],
    ids=["more", "over"],
)
def test_it_views_at_once_if_bots_have_more_to_play_or_the_game_is_over(drive, turn, first, then):
    with answering(turn(**first), turn("third", **then)) as (url, requests):
        assert drive("wait", url, INTERVAL=LONG_MS, CANCEL_AFTER=30) == ["third"]
    assert paths(requests) == [VIEW]


def test_it_views_when_the_clock_runs_out_though_the_interval_is_longer(drive, turn):
    def answer_to(request):
        if request.path == POLL:
            return version(5)
        return turn(seconds_left=2) if len(requests) == 1 else turn("third", version=6)

    with mocking(answer_to) as (url, requests):
        assert drive("wait", url, INTERVAL=LONG_MS, CANCEL_AFTER=30) == ["third"]
    assert paths(requests)[0] == POLL and requests[-1].at - requests[0].at > 1.95


@pytest.mark.parametrize("still_due", [{"more": True}, {"seconds_left": 0}], ids=str)
def test_a_view_that_changes_nothing_is_followed_by_a_pause(drive, turn, still_due):
    with answering(turn(**still_due), turn(**still_due), turn("third", version=6)) as (url, requests):
        assert drive("wait", url, INTERVAL=200) == ["third"]
    assert paths(requests) == [VIEW, VIEW] and requests[2].at - requests[1].at > 0.18


def test_a_game_that_the_store_has_lost_is_put_back_or_is_an_error(drive, turn):
    with answering(turn(), version(0), turn("third", restored=True)) as (url, _):
        assert drive("wait", url) == ["third"]
    lost = {"title": "Conflict", "status": 409, "code": "unknown_game", "detail": "Lost."}
    with answering(turn(), version(0), (409, lost)) as (url, _):
        assert drive("wait", url) == ["unknown_game"]


def test_cancelling_ends_a_pause(drive, turn):
    with answering(turn(), version(5)) as (url, requests):
        assert drive("wait", url, INTERVAL=LONG_MS, CANCEL_AFTER=2) == ["cancelled"]
    assert paths(requests) == [POLL] and time.monotonic() - requests[0].at < 60


def test_cancelling_ends_a_poll(app, turn):
    """Python's plain client heeds `cancel` only between calls, so this is its async one."""
    with answering(turn(), STALLED) as (url, requests):
        assert app.drive("wait", url, CANCEL_AFTER=2, ASYNC=1) == ["cancelled"]
    assert time.monotonic() - requests[0].at < 25
