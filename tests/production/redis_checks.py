"""Looking at a Redis, and at what a server makes of it."""

import os
import subprocess
from dataclasses import replace

from skerry_service.cache import cache_for, name_in_redis
from skerry_service.settings import Settings, TimeLimits
from tests.production.calls import HIT, MISS, ask, fresh
from tests.support.processes import program, wait_until

PASSWORD = "p@ss/w0rd#"
IN_A_URL = "p%40ss%2Fw0rd%23"
PATIENT = "?timeout=30&socket_timeout=30&socket_connect_timeout=30"  # so that a loaded machine is no outage


def url(redis, login="", options=PATIENT):
    return f"redis://{login}127.0.0.1:{redis.port}{options}"


def cache_at(redis_url, **variables):
    """A cache in this process, once its first try of Redis is over."""
    settings = Settings.read({"REDIS_URL": redis_url, **variables})
    cache = cache_for(replace(settings, time_limits=TimeLimits(redis=30, redis_cooldown=60)))
    wait_until(lambda: cache.health().get("detail") != "Still connecting.", "the first try")
    return cache


def keeps(cache):
    """Whether an answer that is put in the cache reaches its Redis."""
    key = os.urandom(32)
    cache.put(key, b"answer")
    return wait_for_write(cache, key)


def wait_for_write(cache, key):
    """Wait until Redis has the key, or the cache knows of a fault. Return whether Redis has it."""

    def is_stored():
        return bool(cache.redis.attempt(lambda: cache.redis.client.get(name_in_redis(key))))

    wait_until(lambda: is_stored() or "detail" in cache.health(), "the write")
    return is_stored()


def tell(redis, *command):
    return subprocess.check_output([program("redis-cli"), "-p", str(redis.port), *command], text=True).strip()


def health(server):
    reply = server.api.get("/healthz")
    assert (reply.status, reply.json["cache"]["backend"]) == (200, "redis")
    return reply.json["cache"]


def twice(server):
    body = fresh()
    return [ask(server.api, body) for _ in range(2)]


def wait_for_answers(redis, count, *options):
    wait_until(lambda: int(tell(redis, *options, "DBSIZE")) >= count, f"{count} answers in Redis")


def assert_down(server, why):
    """Answers are right, the worker's memory still caches them, and the log and /healthz say why Redis does not."""
    assert twice(server) == [MISS, HIT]
    wait_until(lambda: why in health(server).get("detail", ""), why)
    assert health(server)["status"] == "down"
    assert why in server.events("cache_down")[-1]["detail"]
    assert "w0rd" not in server.log
