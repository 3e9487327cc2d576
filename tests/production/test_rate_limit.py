"""The rate limit. Its window is an hour in most of these, so that none ends during a test."""

import gzip
import time
from contextlib import ExitStack

import pytest

from skerry_service import create_app
from skerry_service.cache import cache_for
from skerry_service.middleware.costs import BY_ROUTE
from skerry_service.settings import Settings
from tests.production.calls import GAME, Wire, answering, head
from tests.production.redis_checks import health, tell, url
from tests.support.processes import redis_server, serving, wait_until


def limited(rate, **variables):
    settings = Settings.read({"SKERRY_RATE_LIMIT": rate, **variables})
    return answering(b"{}", settings, cache_for(settings))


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


@pytest.mark.parametrize("backend", ["memory", pytest.param("redis", marks=pytest.mark.e2e)])
def test_a_caller_that_waits_as_told_is_let_in(backend):
    with ExitStack() as stack:
        api = limited("2/second", REDIS_URL=url(stack.enter_context(redis_server())) if backend == "redis" else "")
        refusal = next(reply for _ in range(1000) if (reply := api.get("/v1/games")).status == 429)
        time.sleep(int(refusal.headers["Retry-After"]) + 0.01)
        assert statuses(api, 1) == [200]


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
    ("route", "body", "headers", "cost"),
    [
        ("apply", b"{}", {}, 1),
        ("replay", b"{}", {}, 5),
        ("advance", b"{}", {}, 10),
        ("apply", bytes(64 * 1024), {}, 5),
        ("apply", gzip.compress(bytes(64 * 1024)), {"Content-Encoding": "gzip"}, 5),
        ("replay", bytes(1024 * 1024), {}, 20),
    ],
    ids=["ordinary", "replay", "advance", "large", "large once unpacked", "more than the whole limit"],
)
def test_a_costly_call_counts_for_more(route, body, headers, cost):
    api = limited("20/hour")
    assert api.post(GAME, route, body, headers).status == 200
    assert statuses(api, 20).count(200) == 20 - cost


def test_every_costly_route_exists():
    paths = {rule.rule for rule in create_app(Settings()).url_map.iter_rules()}
    assert {f"/v1/games/{GAME}/{route}" for route in BY_ROUTE} <= paths


@pytest.mark.e2e
def test_replicas_share_a_count_and_a_dead_redis_refuses_nobody():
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
        assert statuses(one.api, 10) == [200] * 10


@pytest.mark.e2e
def test_a_worker_counts_by_itself_if_redis_is_full():
    with redis_server("--maxmemory", "1") as redis:
        assert statuses(limited("2/hour", REDIS_URL=url(redis)), 3) == [200, 200, 429]
