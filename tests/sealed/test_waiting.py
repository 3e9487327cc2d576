"""`version` with `after`, on real servers. tests/production/test_waiting.py has what a crowd of waiters may not do."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Event

import pytest

from skerry_service.sealed.waiting import POLL
from skerry_service.settings import TimeLimits
from tests.sealed.databases import KINDS, new_database
from tests.sealed.players import begin, invite
from tests.support.processes import serving, wait_until

GAME = "1001-islands"


def after(api, player, version=None):
    version = player.match["version"] if version is None else version
    return api.get(f"/v1/games/{GAME}/sealed/version?id={player.match['id']}&after={version}")


@pytest.mark.parametrize("bad", ["soon", "-1", "1.5", "", "9" * 30])
def test_a_bad_after_is_refused_with_its_cause(api, bad):
    reply = after(api, invite(api, GAME), bad)
    assert (reply.problem, reply.pointers) == ((422, "invalid_request"), ["/after"])


def test_when_the_time_is_up_the_version_is_the_same_and_nothing_is_left_behind(database):
    api = database.service(time_limits=replace(TimeLimits(), waiting=3 * POLL))
    waiters, id = api.sealed.waiters, invite(api, GAME).match["id"]
    assert waiters.wait(GAME, id, 1, Event()) == 1
    wait_until(lambda: not waiters._is_polling, "the poller to end")
    assert waiters._by_game == {}


@pytest.fixture(scope="module", params=KINDS)
def deployment(request):
    """A database, and two replicas with one worker each."""
    with new_database(request.param) as db, serving(**db.variables) as one, serving(**db.variables) as other:
        yield db, one, other


@pytest.fixture
def waiting():
    """A function that starts a call which must still be waiting after several polls, and returns its future."""
    with ThreadPoolExecutor(40) as pool:

        def start(api, *players):
            calls = [pool.submit(after, api, player) for player in players]
            time.sleep(5 * POLL)
            assert not any(call.done() for call in calls)
            return calls

        yield start


@pytest.mark.slow
def test_another_version_is_answered_at_once_even_a_lower_one(deployment):
    api = deployment[1].api
    invitation = invite(api, GAME)
    assert [after(api, invitation, version).json["version"] for version in (0, 2, 10_000)] == [1] * 3


@pytest.mark.slow
def test_a_move_wakes_the_waiters_of_its_game_on_every_replica_and_no_others(deployment, waiting):
    _, one, other = deployment
    (first, second, spectator), (quiet, *_) = begin(one.api, GAME), begin(one.api, GAME)
    spectator.call("view")
    calls, (undisturbed,) = waiting(one.api, second) + waiting(other.api, second, spectator), waiting(other.api, quiet)
    version = first.play()["match"]["version"]
    assert [call.result().json["version"] for call in calls] == [version] * 3 and not undisturbed.done()
    assert quiet.play()["match"]["version"] == undisturbed.result().json["version"]


@pytest.mark.slow
def test_waiters_hold_no_connection_and_learn_that_their_game_is_gone(deployment, waiting):
    database, one, _ = deployment
    calls = waiting(one.api, *(invite(one.api, GAME) for _ in range(30)))
    assert begin(one.api, GAME)[0].play()
    database.flush()
    assert [call.result().json for call in calls] == [{"version": 0}] * 30


@pytest.mark.slow
def test_sigterm_answers_every_waiter(deployment, waiting):
    with serving(**deployment[0].variables) as server:
        calls = waiting(server.api, *[invite(server.api, GAME)] * 20)
        server.process.terminate()
        assert [call.result(TimeLimits().waiting / 2).json for call in calls] == [{"version": 1}] * 20
        assert server.process.wait() == 0


@pytest.mark.slow
def test_a_waiter_is_told_when_the_database_is_gone(waiting):
    with new_database("postgresql") as database, serving(**database.variables) as server:
        (call,) = waiting(server.api, invite(server.api, GAME))
        database.server.stop()
        assert call.result().problem == (503, "store_unavailable")
