"""The rate limit. Its window is an hour in most of these, so that none ends during a test."""

import gzip
import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from skerry import GAMES, to_json
from skerry.referee import Referee
from skerry.scheduling import pause
from tests.production.calls import GAME, Wire, configured, fresh, head, long_advance
from tests.production.redis_checks import health, tell, url
from tests.support import pages
from tests.support.games import record
from tests.support.processes import frozen, redis_server, serving, wait_until
from tests.support.slow_link import far_away

PACKED = {"Content-Encoding": "gzip"}


def limited(rate, **variables):
    return configured(SKERRY_RATE_LIMIT=rate, **variables)


def remaining(reply):
    return int(reply.headers["X-RateLimit-Remaining"])


def statuses(api, count, headers=None):
    return [api.get("/v1/games", headers).status for _ in range(count)]


def test_past_the_limit_comes_a_429_that_a_page_can_read():
    api = limited("3/hour")
    assert statuses(api, 3) == [200] * 3
    reply = api.get("/v1/games")
    assert reply.problem == (429, "rate_limited")
    assert 3500 < int(reply.headers["Retry-After"]) <= 3600
    assert "Retry-After" in reply.headers["Access-Control-Expose-Headers"]
    assert (api.get("/healthz").status, api.request("OPTIONS", "/v1/games").status) == (200, 204)


@pytest.fixture(params=["memory", pytest.param("redis", marks=pytest.mark.e2e)])
def backend(request):
    with ExitStack() as stack:
        yield {"REDIS_URL": url(stack.enter_context(redis_server()))} if request.param == "redis" else {}


@pytest.fixture
def wait(monkeypatch):
    """A function that moves the clock on. Otherwise it stands still."""
    now = [float(int(time.time()))]
    monkeypatch.setattr(time, "time", lambda: now[-1])
    return lambda seconds: now.append(now[-1] + seconds)


@pytest.mark.parametrize(("size", "told"), [(0, 40), (16 * 1024, 60)])
def test_a_caller_that_waits_as_told_is_let_in(backend, wait, size, told):
    api = limited("2/minute", **backend)
    for _ in range(2):
        assert statuses(api, 1) == [200]
        wait(10)
    assert api.post(GAME, "apply", bytes(size)).headers["Retry-After"] == str(told)
    wait(told + 0.01)
    assert api.post(GAME, "apply", bytes(size)).status == 200


def test_no_minute_has_more_than_the_allowance_whenever_it_begins(backend, wait):
    api = limited("20/minute", **backend)
    passed = []
    for count, seconds in ((1, 59), (30, 2), (30, 57), (30, 2), (30, 0)):  # at 0, 59, 61, 118 and 120 seconds
        passed.append(statuses(api, count).count(200))
        wait(seconds)
    assert passed == [1, 19, 1, 0, 19]


def test_each_key_has_its_own_count_and_a_stranger_uses_none_of_it():
    api = limited("1/hour", SKERRY_API_KEYS="one,two")
    assert statuses(api, 2) == [401, 401]
    for key in ("one", "two"):
        assert statuses(api, 2, {"Authorization": f"Bearer {key}"}) == [200, 429]


@pytest.mark.parametrize(
    ("proxies", "first", "second", "are_one_caller"),
    [
        (0, "192.0.2.1", "192.0.2.2", True),
        (1, "192.0.2.1", "192.0.2.2", False),
        (1, "192.0.2.8, 192.0.2.1", "192.0.2.9,192.0.2.1", True),
        (1, '192.0.2.8, ", 192.0.2.1', "192.0.2.1", True),
        (2, "192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9", False),
        (2, "192.0.2.1", "192.0.2.2", True),
        (1, "192.0.2.1:5000", "::ffff:192.0.2.1", True),
        (1, "::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        (1, "2001:db8::1", "[2001:db8::2]:5000", True),
        (1, "2001:db8::1", "2001:db8:0:1::1", False),
    ],
)
def test_without_keys_a_caller_is_the_address_that_a_trusted_proxy_saw(proxies, first, second, are_one_caller):
    api = limited("1/hour", SKERRY_TRUSTED_PROXIES=str(proxies))
    assert statuses(api, 1, {"X-Forwarded-For": first}) == [200]
    assert statuses(api, 1, {"X-Forwarded-For": second}) == [429 if are_one_caller else 200]


@pytest.mark.parametrize(
    ("body", "headers", "status", "cost"),
    [
        (b"{}", {}, 200, 1),
        (bytes(64 * 1024), {}, 200, 5),
        (gzip.compress(bytes(64 * 1024)), PACKED, 200, 5),
        (gzip.compress(bytes(64 * 1024))[:-1], PACKED, 400, 5),
        (bytes(1024 * 1024), {}, 200, 20),
        (gzip.compress(bytes(2 * 1024 * 1024)), PACKED, 413, 20),
    ],
    ids=["ordinary", "large", "large once unpacked", "large and broken", "more than the whole limit", "a bomb"],
)
def test_a_large_body_counts_for_more(body, headers, status, cost):
    api = limited("20/hour")
    assert api.post(GAME, "advance", body, headers).status == status
    assert statuses(api, 20).count(200) == 20 - cost


def test_a_refused_call_spends_nothing(backend):
    api = limited("20/hour", **backend)
    assert statuses(api, 11) == [200] * 11
    for body, headers in ((bytes(160 * 1024), {}), (gzip.compress(bytes(160 * 1024)), PACKED)):
        refusal = api.post(GAME, "replay", body, headers)
        assert (refusal.status, remaining(refusal)) == (429, 9)
    assert statuses(api, 10) == [200] * 9 + [429]


def working(monkeypatch, *work):
    """Have `new` count so much work, and wait a while as for a database."""

    def new(*arguments, real=Referee.new, **keywords):
        time.sleep(0.03)
        for one in work:
            pause(one)
        return real(*arguments, **keywords)

    monkeypatch.setattr(Referee, "new", new)


@pytest.mark.parametrize(("work", "cost"), [([2] * 100, 40), ([24], 1), ([25], 5), ([60, 14], 14), ([], 1)])
def test_heavy_work_counts_one_for_each_5_ms_that_the_engine_counts(monkeypatch, work, cost):
    api = limited("1000/hour", real=True)
    working(monkeypatch, *work)
    assert remaining(api.post(GAME, "new", fresh())) == 1000 - cost


def test_work_that_does_not_fit_takes_all_that_is_left(monkeypatch, backend):
    api = limited("20/hour", real=True, **backend)
    assert statuses(api, 12) == [200] * 12
    working(monkeypatch, 49)
    reply = api.post(GAME, "new", fresh())
    assert (reply.status, remaining(reply), statuses(api, 1)) == (200, 0, [429])


def test_the_engine_counts_a_long_replay_by_its_moves():
    game = record(GAME, 4, seed=1)[0]
    body = json.dumps({"setup": game["setup"], "moves": game["moves"]}).encode()
    cost = 1000 - remaining(limited("1000/hour", real=True).post(GAME, "replay", body))
    assert cost == len(game["moves"]) // 100 > 1 + len(body) // (16 * 1024)


def test_advance_stops_early_once_the_allowance_is_spent():
    api = limited("20/hour", real=True)
    reply = api.post(GAME, "advance", long_advance())
    assert (reply.json["more"], reply.headers["Cache-Control"], remaining(reply)) == (True, "no-store", 0)
    assert statuses(api, 1) == [429]


@pytest.mark.e2e
@pytest.mark.slow
def test_an_ordinary_call_counts_for_one_on_a_cold_and_busy_worker():
    with (
        serving(SKERRY_API_KEYS="player,hog", SKERRY_RATE_LIMIT="5000/hour") as server,
        ThreadPoolExecutor() as threads,
    ):
        hog, player = ({"Authorization": f"Bearer {key}"} for key in ("hog", "player"))
        hogging = [threads.submit(server.api.post, GAME, "advance", long_advance(), hog) for _ in range(2)]
        left = []
        for game, referee in GAMES.items():
            turn = to_json(referee.new(2, seed="cold"))
            state, move = {"state": turn["state"], "language": "fr"}, {"action": turn["actions"][0]}
            history = state | {"moves": [move]}
            for route, body in (("history", history), ("advance", state | move), ("render", state), ("view", state)):
                left.append(remaining(server.api.post(game, route, body, player)))
        assert left == list(range(4999, 4991, -1))
        assert min(remaining(call.result()) for call in hogging) < 4950


@pytest.mark.e2e
@pytest.mark.slow
def test_32_connections_get_exactly_the_limit_with_redis_20_ms_away():
    with redis_server() as redis, far_away(redis, 0.02) as link, ThreadPoolExecutor(32) as threads:
        redis_url = url(link, options="?socket_timeout=30&socket_connect_timeout=30")
        with serving(REDIS_URL=redis_url, SKERRY_RATE_LIMIT="100/hour", WEB_CONCURRENCY=2) as server:
            wait_until(lambda: len(server.events("cache_up")) == 2, "Redis")
            replies = list(threads.map(lambda _: server.api.get("/v1/games").status, range(200)))
    assert sorted(replies) == [200] * 100 + [429] * 100


@pytest.mark.e2e
@pytest.mark.slow
def test_gzipped_megabytes_sent_at_once_pass_only_as_far_as_the_limit_is_worth():
    """Each counts for 65, so 9 fit."""
    bodies = [gzip.compress(json.dumps(fresh()).encode().ljust(1024 * 1024)) for _ in range(100)]
    with serving(SKERRY_RATE_LIMIT="600/hour") as server, ThreadPoolExecutor(100) as threads:
        replies = list(threads.map(lambda body: server.api.post(GAME, "new", body, PACKED).status, bodies))
    assert sorted(replies) == [200] * 9 + [429] * 91


@pytest.mark.e2e
@pytest.mark.slow
def test_replicas_share_a_count_and_without_redis_each_goes_on_from_its_own():
    with ExitStack() as stack:
        redis = stack.enter_context(redis_server())
        one, other = (stack.enter_context(serving(REDIS_URL=url(redis), SKERRY_RATE_LIMIT="4/hour")) for _ in range(2))
        wait_until(lambda: health(one)["status"] == health(other)["status"] == "ok", "Redis")
        assert statuses(one.api, 3) + statuses(other.api, 2) + statuses(one.api, 1) == [200] * 4 + [429] * 2
        assert tell(redis, "KEYS", "*").startswith("skerry:")
        with Wire(one, head("Content-Length: 1000000")) as wire:  # its body is not waited for
            assert wire.reply().status == 429
        redis.process.kill()
        redis.process.wait()
        assert statuses(one.api, 2) + statuses(other.api, 4) == [200, 429, 200, 200, 200, 429]


@pytest.mark.e2e
def test_the_commands_that_the_manual_allows_are_enough_to_share_a_count():
    (row,) = re.findall(r"`NOPERM` \|(.*)", pages.text("docs/deploying.md"))
    commands = ["+" + name.lower().replace(" ", "|") for name in re.findall(r"`([A-Z ]+)`", row)]
    with redis_server("--user", "default", "on", "nopass", "~skerry:*", *commands) as redis:
        one, other = (limited("2/hour", REDIS_URL=url(redis)) for _ in range(2))
        assert statuses(one, 1) + statuses(other, 2) == [200, 200, 429]


@pytest.mark.e2e
def test_one_slow_reply_from_redis_does_not_lift_the_limit():
    with redis_server() as redis:
        api = limited("5/hour", REDIS_URL=url(redis, options=""))
        assert statuses(api, 2) == [200] * 2
        with frozen(redis.process.pid):
            assert statuses(api, 1) == [200]
        assert statuses(api, 4) == [200, 200, 429, 429]


@pytest.mark.e2e
def test_a_worker_counts_by_itself_if_redis_is_full():
    with redis_server("--maxmemory", "1") as redis:
        assert statuses(limited("2/hour", REDIS_URL=url(redis)), 3) == [200, 200, 429]
