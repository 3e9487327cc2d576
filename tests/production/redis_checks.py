"""Looking at a Redis, and at what a server makes of it."""

import subprocess

from tests.production.calls import MISS, ask, fresh
from tests.support.processes import program

PASSWORD = "p@ss/w0rd#"
IN_A_URL = "p%40ss%2Fw0rd%23"


def url(redis, login=""):
    return f"redis://{login}127.0.0.1:{redis.port}"


def tell(redis, *command):
    return subprocess.check_output([program("redis-cli"), "-p", str(redis.port), *command], text=True).strip()


def health(server):
    reply = server.api.get("/healthz")
    assert (reply.status, reply.json["cache"]["backend"]) == (200, "redis")
    return reply.json["cache"]


def twice(server):
    body = fresh()
    return [ask(server.api, body) for _ in range(2)]


def assert_down(server, why):
    """Answers are right, and both the log and /healthz say why there is no cache."""
    assert twice(server) == [MISS, MISS]
    cache = health(server)
    assert cache["status"] == "down" and why in cache["detail"]
    assert server.events("cache_down")[-1]["detail"] == cache["detail"]
    assert "w0rd" not in server.log
