"""What is cached, with either backend, and the cache in the worker's own memory."""

import time
from contextlib import ExitStack
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest

from skerry import GAMES
from skerry.referee import Referee
from skerry_service.app import create_app
from skerry_service.cache import MemoryCache
from skerry_service.plugins import Served
from skerry_service.settings import Settings
from tests.production.calls import GAME, HIT, MISS, REPLAY, answering, ask, fresh, replay_of
from tests.production.redis_checks import url
from tests.support.api import in_process
from tests.support.processes import redis_server, serving

BYPASS = "Skerry; fwd=bypass"


@pytest.fixture(
    scope="module", params=[pytest.param(backend, marks=pytest.mark.e2e) for backend in ("memory", "redis")]
)
def cached(request):
    with ExitStack() as stack:
        redis_url = url(stack.enter_context(redis_server())) if request.param == "redis" else ""
        api = stack.enter_context(serving(REDIS_URL=redis_url)).api
        assert api.get("/healthz").json["cache"] == {"backend": request.param, "status": "ok"}
        yield api


def statuses(*replies):
    return [reply.headers["Cache-Status"] for reply in replies]


@pytest.mark.parametrize("route", ["actions", "score", "view", "suggest", "render"])
def test_a_hit_is_the_same_answer_with_the_same_headers(cached, route):
    body = {"state": cached.ok(GAME, "new", **fresh())["state"]}
    miss, hit = (cached.post(GAME, route, body) for _ in range(2))
    assert statuses(miss, hit) == [MISS, HIT]
    assert (miss.status, hit.status, hit.body) == (200, 200, miss.body)
    differing = {name for name, _ in set(miss.headers.items()) ^ set(hit.headers.items())}
    assert differing - {"Date"} == {"Cache-Status", "X-Request-ID"}


def test_one_body_on_two_routes_or_in_two_games_has_two_answers(cached):
    body = replay_of(fresh())
    entdecker, islands = cached.post("entdecker", "replay", body), cached.post("1001-islands", "replay", body)
    state = {"state": entdecker.json["state"]}
    assert (
        statuses(entdecker, islands, cached.post(GAME, "view", state), cached.post(GAME, "score", state)) == [MISS] * 4
    )


@pytest.mark.parametrize("body", [{"players": 2}, {"players": 2, "seed": None}, {"players": 2, "views": True}])
def test_a_new_that_drew_its_own_seed_is_never_cached(cached, body):
    replies = [cached.post(GAME, "new", body) for _ in range(3)]
    assert statuses(*replies) == [BYPASS] * 3
    assert len({reply.json["state"]["secrets"]["key"] for reply in replies}) == 3
    assert replies[0].headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("body", [{"players": 2, "chance": "manual"}, {"players": 2, "seed": "easy to guess"}])
def test_no_new_is_looked_up_or_kept(body):
    cache = Mock(MemoryCache)
    assert statuses(in_process(cache=cache).post(GAME, "new/", body)) == [BYPASS]
    assert cache.mock_calls == []


def test_other_games_code_gives_other_keys():
    cache, body = MemoryCache(), replay_of(fresh())
    apps = [create_app(Settings(), cache, Served(dict(GAMES), code)) for code in (b"first", b"second", b"first")]
    assert statuses(*(app.test_client().post(REPLAY, json=body) for app in apps)) == [MISS, MISS, HIT]


def test_an_error_is_never_cached(cached):
    replies = [cached.post(GAME, "replay", replay_of({"players": 99})) for _ in range(2)]
    assert [(reply.status, reply.headers["Cache-Status"]) for reply in replies] == [(422, MISS)] * 2


def drawing(monkeypatch, svg):
    """Two requests for a picture, which the engine draws as given."""
    api = in_process(cache=MemoryCache())
    monkeypatch.setattr(Referee, "render", lambda *_, **__: svg)
    body = {"state": api.ok(GAME, "new", **fresh())["state"]}
    return [api.post(GAME, "render", body) for _ in range(2)]


@pytest.mark.parametrize(("size", "second"), [(256 * 1024 - 1, HIT), (256 * 1024, MISS)])
def test_only_an_answer_under_256_kib_is_kept(size, second):
    api = answering(bytes(size))
    assert statuses(*(api.post(GAME, "render", {}) for _ in range(2))) == [MISS, second]


def test_a_picture_reads_the_same_in_any_charset_and_can_run_nothing(monkeypatch):
    for reply in drawing(monkeypatch, "<svg>Île ⚓</svg>"):
        assert ElementTree.fromstring(reply.body.decode("latin-1")).text == "Île ⚓"
        assert (reply.headers["Content-Type"], reply.headers["X-Content-Type-Options"]) == ("image/svg+xml", "nosniff")
        assert reply.headers["Content-Security-Policy"].startswith("default-src 'none'")


def test_memory_drops_the_least_recently_used_answer():
    cache = MemoryCache(limit=35_000)
    for key in (b"a", b"b", b"b", b"c"):
        cache.put(key, key * 10_000)
    cache.get(b"a")
    cache.put(b"d", b"d" * 10_000)
    cache.put(b"e", b"e" * 40_000)
    assert [key for key in (b"a", b"b", b"c", b"d", b"e") if cache.get(key) == key * 10_000] == [b"a", b"c", b"d"]
    assert cache.get(b"e") is None


def test_memory_keeps_an_answer_for_an_hour(monkeypatch):
    now = 0
    monkeypatch.setattr(time, "monotonic", lambda: now)
    cache = MemoryCache()
    cache.put(b"key", b"answer")
    now = 3599
    assert cache.get(b"key") == b"answer"
    now = 3600
    assert cache.get(b"key") is None


def test_a_limit_of_nothing_is_no_cache():
    api, body = in_process(cache=MemoryCache(limit=0)), fresh()
    assert [ask(api, body) for _ in range(2)] == [MISS, MISS]
