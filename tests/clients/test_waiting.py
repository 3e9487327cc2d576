"""Waiting for a sealed game to change, against a scripted server. The driver prints "retry" for each failure."""

import time

import pytest

from tests.clients.expected import SETUP
from tests.clients.mock import CUT, STALLED, answering, mocking

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

SEALED = "/v1/games/entdecker/sealed"
HELD, PLAIN, VIEW = f"{SEALED}/version?id=m1&after=5", f"{SEALED}/version?id=m1", f"{SEALED}/view"
LONG_MS = 100_000
LONGEST_HOLD = 30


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


def test_it_asks_at_most_once_a_second_and_views_in_the_same_language(drive, turn):
    with answering(turn(), version(5), version(6), turn("third", version=6)) as (url, requests):
        assert drive("wait", url, INTERVAL=1) == ["third"]
    assert paths(requests) == [HELD, HELD, VIEW]
    assert requests[-1].body == {"ticket": "second", "language": "fr"}
    assert requests[2].at - requests[0].at > 0.98


def test_a_held_call_that_is_cut_is_no_failure_but_a_server_that_is_away_is_waited_for(app, turn):
    cut, restart = [(504, b"Gateway Timeout"), version(5)], [CUT, (502, b"Bad Gateway"), version(6)]
    with answering(turn(), *cut, *restart, turn("third", version=6)) as (url, requests):
        assert app.drive("wait", url, ASYNC=1) == ["retry", "third"]
    assert paths(requests) == [HELD, PLAIN, HELD, PLAIN, PLAIN, VIEW]
    assert requests[4].at - requests[0].at > 2.95


@pytest.mark.parametrize("language", ["typescript", "python"])
def test_a_held_call_outlasts_the_client_s_own_time_out(installed, turn, language):
    """C# cannot outlast the time-out of a caller's own HttpClient, and takes it for a cut."""

    def answer_to(request):
        if request.path == HELD:
            time.sleep(1.5)
            return version(6)
        return turn("third", version=4 + len(requests))

    with mocking(answer_to) as (url, requests):
        assert installed(language).drive("wait", url, TIMEOUT=1) == ["third"]
    assert paths(requests) == [HELD, VIEW]


@pytest.mark.parametrize(("language", "env"), [("typescript", {}), ("python", {}), ("python", {"ASYNC": 1})], ids=str)
def test_after_the_device_slept_it_gives_up_the_dead_call(installed, turn, language, env):
    """.NET's wall clock cannot be moved. C# ends a call by the same check when the mover's time runs out."""
    with answering(turn(), STALLED, version(6), turn("third", version=6)) as (url, requests):
        assert installed(language).drive("wait", url, SLEEP=1, CANCEL_AFTER=LONGEST_HOLD - 5, **env) == ["third"]
    assert paths(requests) == [HELD, PLAIN, VIEW]


@pytest.mark.parametrize(
    ("first", "then"),
    [({"more": True}, {"version": 6}), ({"status": "over"}, {"status": "over"})],
    ids=["more", "over"],
)
def test_it_views_at_once_if_bots_have_more_to_play_or_the_game_is_over(app, turn, first, then):
    with answering(turn(**first), turn("third", **then)) as (url, requests):
        assert app.drive("wait", url, INTERVAL=LONG_MS, CANCEL_AFTER=30) == ["third"]
    assert paths(requests) == [VIEW]


@pytest.mark.parametrize("held", [STALLED, version(5)], ids=["in a call", "in a pause"])
def test_it_views_when_the_clock_runs_out(drive, turn, held):
    def answer_to(request):
        if request.path != VIEW:
            return held
        return turn(seconds_left=2) if len(requests) == 1 else turn("third", version=6)

    with mocking(answer_to) as (url, requests):
        assert drive("wait", url, INTERVAL=LONG_MS, CANCEL_AFTER=LONGEST_HOLD - 5) == ["third"]
    assert paths(requests)[0] == HELD and requests[-1].at - requests[0].at > 1.95


@pytest.mark.parametrize("still_due", [{"more": True}, {"seconds_left": 0}], ids=str)
def test_a_view_that_changes_nothing_is_followed_by_a_pause(app, turn, still_due):
    with answering(turn(**still_due), turn(**still_due), turn("third", version=6)) as (url, requests):
        assert app.drive("wait", url) == ["third"]
    assert paths(requests) == [VIEW, VIEW] and requests[2].at - requests[0].at > 0.98


def test_a_game_that_the_database_lacks_is_an_error(drive, turn):
    lost = {"title": "Conflict", "status": 409, "code": "unknown_game", "detail": "Lost."}
    with answering(turn(), version(0), (409, lost)) as (url, _):
        assert drive("wait", url) == ["unknown_game"]


@pytest.mark.parametrize("held", [STALLED, version(5)], ids=["a call", "a pause"])
def test_cancelling_ends_it(drive, turn, held):
    with answering(turn(), held) as (url, requests):
        assert drive("wait", url, INTERVAL=LONG_MS, CANCEL_AFTER=1) == ["cancelled"]
    assert paths(requests) == [HELD] and time.monotonic() - requests[0].at < LONGEST_HOLD - 5
