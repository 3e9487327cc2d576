"""Each way to lose Redis, and its return. The outages run side by side, as each lasts through a rest of 10 s."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from skerry_service.cache import REDIS_REST
from tests.production.calls import HIT, MISS, Wire, ask, fresh, post
from tests.production.redis_checks import IN_A_URL, PASSWORD, assert_down, health, tell, twice, url
from tests.support.processes import free_port, frozen, program, redis_server, serving, wait_until


def assert_returns(server):
    """The cache is used again after one rest or more, and the log tells of one outage."""
    wait_until(lambda: health(server)["status"] == "ok", "the cache to return")
    assert twice(server) == [MISS, HIT]
    *_, down, up = lines = server.events("cache_down", "cache_up")
    assert [line["event"] for line in lines[-3:]] in (
        ["cache_up", "cache_down", "cache_up"],
        ["cache_down", "cache_up"],
    )
    assert (datetime.fromisoformat(up["time"]) - datetime.fromisoformat(down["time"])).total_seconds() > REDIS_REST - 1


def connections(redis):
    return int(re.search(r"total_connections_received:(\d+)", tell(redis, "INFO", "stats"))[1])


def a_frozen_redis():
    with redis_server() as redis, serving(REDIS_URL=url(redis)) as server:
        assert twice(server) == [MISS, HIT]
        with frozen(redis.process.pid), ThreadPoolExecutor(32) as threads:
            assert set(threads.map(lambda _: ask(server.api, fresh()), range(32))) == {MISS}
            assert_down(server, "did not answer in 90 ms")
        assert max(line["ms"] for line in server.events("request")) < 2000
        before = connections(redis)
        assert_down(server, "did not answer")
        assert connections(redis) == before + 1  # left alone, but for redis-cli
        assert_returns(server)


def a_killed_redis():
    with redis_server() as redis, serving(REDIS_URL=url(redis)) as server:
        assert twice(server) == [MISS, HIT]
        redis.process.kill()
        wait_until(lambda: server.events("cache_down"), "the loss to be logged")
        assert_down(server, "Redis")
        with redis_server(port=redis.port):
            assert_returns(server)


def a_redis_that_starts_late():
    port = free_port()
    with serving(REDIS_URL=f"redis://127.0.0.1:{port}") as server:
        assert_down(server, "Connection refused")
        with redis_server(port=port):
            assert_returns(server)


def a_wrong_password():
    with redis_server("--requirepass", "old") as redis, serving(REDIS_URL=url(redis, f":{IN_A_URL}@")) as server:
        assert_down(server, "WRONGPASS")
        tell(redis, "--no-auth-warning", "-a", "old", "CONFIG", "SET", "requirepass", PASSWORD)
        assert_returns(server)


def a_full_redis():
    with redis_server("--maxmemory", "3mb") as redis, serving(REDIS_URL=url(redis)) as server, Wire(server) as wire:
        while not server.events("cache_down"):
            wire.send(post(fresh() | {"views": True}))
            assert wire.reply().status == 200
        assert_down(server, "OOM")
        refusals = re.compile(r"errorstat_OOM:count=\d+")
        before = refusals.search(tell(redis, "INFO", "errorstats"))[0]
        wait_until(lambda: time.sleep(0.2) or before not in tell(redis, "INFO", "errorstats"), "a second try")
        assert_down(server, "OOM")
        tell(redis, "FLUSHALL")
        assert_returns(server)
        assert len(server.events("cache_down")) == 1


OUTAGES = [a_frozen_redis, a_killed_redis, a_redis_that_starts_late, a_wrong_password, a_full_redis]


@pytest.fixture(scope="module")
def outages():
    program("redis-server")
    with ThreadPoolExecutor(len(OUTAGES)) as threads:
        yield {outage: threads.submit(outage) for outage in OUTAGES}


@pytest.mark.parametrize("outage", OUTAGES)
def test_no_answer_changes_and_the_cache_comes_back(outages, outage):
    outages[outage].result()
