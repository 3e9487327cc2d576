"""Each way to lose Redis, and its return."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.production.calls import HIT, MISS, ask, fresh
from tests.production.hurried import hurried
from tests.production.redis_checks import (
    IN_A_URL,
    PASSWORD,
    assert_down,
    cache_at,
    health,
    keeps,
    tell,
    twice,
    url,
    wait_for_answers,
)
from tests.support.processes import free_port, frozen, redis_server, wait_until

pytestmark = pytest.mark.e2e


def assert_returns(server, redis):
    login = ["--no-auth-warning", "-a", PASSWORD]
    wait_until(lambda: health(server)["status"] == "ok", "the cache to return")
    before = int(tell(redis, *login, "DBSIZE"))
    assert twice(server) == [MISS, HIT]
    wait_for_answers(redis, before + 1, *login)
    assert server.events("cache_down", "cache_up")[-1]["event"] == "cache_up"


@pytest.mark.slow
def test_no_answer_changes_through_one_outage_after_another():
    port = free_port()
    with hurried({"redis": 1, "redis_cooldown": 0.2}, REDIS_URL=f"redis://:{IN_A_URL}@127.0.0.1:{port}") as server:
        assert_down(server, "Connection refused")
        with redis_server("--requirepass", "old", port=port) as redis:
            assert_down(server, "WRONGPASS")
            tell(redis, "--no-auth-warning", "-a", "old", "CONFIG", "SET", "requirepass", PASSWORD)
            assert_returns(server, redis)

            with frozen(redis.process.pid), ThreadPoolExecutor(32) as threads:
                assert set(threads.map(lambda _: ask(server.api, fresh()), range(32))) == {MISS}
                assert_down(server, "did not answer in 1000 ms")
            assert_returns(server, redis)
        assert_down(server, "Connection refused")  # it was killed
        with redis_server("--requirepass", PASSWORD, port=port) as redis:
            assert_returns(server, redis)
        details = [line.get("detail") for line in server.events("cache_down", "cache_up")]
        assert all(map(lambda one, other: one != other, details, details[1:]))


def test_a_redis_that_failed_is_left_alone_for_a_while():
    def connections():
        return int(re.search(r"total_connections_received:(\d+)", tell(redis, "INFO", "stats"))[1])

    with redis_server() as redis:
        cache = cache_at(url(redis))
        assert keeps(cache)
        tell(redis, "ACL", "SETUSER", "default", "-get")
        assert not keeps(cache)
        tell(redis, "ACL", "SETUSER", "default", "+get")
        before = connections()
        assert not keeps(cache) and cache.health()["status"] == "down"
        assert connections() == before + 1  # redis-cli's


@pytest.mark.slow
def test_no_request_waits_for_a_first_connection():
    with redis_server() as redis, frozen(redis.process.pid), hurried({}, REDIS_URL=url(redis)) as server:
        assert twice(server) == [MISS, HIT]
        assert health(server)["detail"] == "Still connecting."
