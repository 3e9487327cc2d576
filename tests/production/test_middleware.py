"""API keys, CORS and the log."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from skerry.referee import Referee
from skerry_service.settings import Settings
from tests.production.calls import GAME, HIT, MISS, NEW, REPLAY, ask, fresh, replay_of
from tests.support.api import in_process
from tests.support.browser import chromium
from tests.support.processes import serving

ORIGIN = "https://game.example"
KEY = {"Authorization": "Bearer first-key"}


@pytest.fixture(scope="module", params=[pytest.param("served", marks=pytest.mark.e2e)])
def guarded():
    with serving(SKERRY_API_KEYS="first-key, second-key", SKERRY_CORS_ORIGINS=f"{ORIGIN},http://localhost:3000") as it:
        yield it


@pytest.mark.parametrize("header", ["Bearer first-key", "Bearer second-key", "bearer   first-key"])
def test_any_listed_key_is_let_in(guarded, header):
    assert ask(guarded.api, fresh(), {"Authorization": header}) == MISS


@pytest.mark.parametrize(
    "header", [None, "", "Bearer", "Bearer first", "Bearer first-key2", "Basic first-key", "first-key", "Bearer clé"]
)
def test_a_hit_never_gets_past_the_key(guarded, header):
    body = fresh()
    assert [ask(guarded.api, body, KEY) for _ in range(2)] == [MISS, HIT]
    reply = guarded.api.post(GAME, "replay", replay_of(body), {} if header is None else {"Authorization": header})
    assert reply.problem == (401, "bad_api_key")
    assert reply.headers["WWW-Authenticate"] == 'Bearer realm="Skerry"'


def test_one_key_learns_nothing_of_what_another_asked(guarded):
    body = fresh()
    assert [ask(guarded.api, body, {"Authorization": f"Bearer {key}-key"}) for key in ("first", "second")] == [MISS] * 2


@pytest.mark.parametrize("path", ["/v1", "/v1/games", "/v1/games/", "//v1/games", "/%761/games", "/v1/nothing"])
def test_all_of_v1_needs_the_key(guarded, path):
    assert guarded.api.get(path).status == 401


@pytest.mark.parametrize("path", ["/healthz", "/openapi.json", "/docs"])
def test_the_rest_needs_none(guarded, path):
    assert guarded.api.get(path).status == 200


def test_a_preflight_needs_no_key(guarded):
    reply = guarded.api.request("OPTIONS", NEW, headers={"Origin": ORIGIN, "Access-Control-Request-Method": "POST"})
    assert (reply.status, reply.headers["Access-Control-Allow-Origin"]) == (204, ORIGIN)
    assert "Authorization" in reply.headers["Access-Control-Allow-Headers"]


def every_kind_of_answer(api, headers):
    body = replay_of(fresh())
    state = api.post(GAME, "replay", body, KEY).json["state"]
    keyed = headers | KEY
    replies = [
        api.post(GAME, "replay", replay_of(fresh()), keyed),
        api.post(GAME, "replay", body, keyed),
        api.post(GAME, "replay", b"{", keyed),
        api.post(GAME, "replay", body, headers),
        api.get("/nowhere", keyed),
        api.get(NEW, keyed),
        api.post(GAME, "apply", {"state": state, "action": {"type": "end_turn"}}, keyed),
        api.post(GAME, "new", bytes(2_000_000), headers),
        api.post(GAME, "new", {}, keyed),
    ]
    assert [reply.status for reply in replies] == [200, 200, 400, 401, 404, 405, 409, 413, 422]
    return replies


@pytest.mark.parametrize(("origin", "allowed"), [(ORIGIN, ORIGIN), (f"{ORIGIN}.elsewhere.example", None)])
def test_every_answer_names_a_listed_origin_and_no_other(guarded, origin, allowed):
    for reply in every_kind_of_answer(guarded.api, {"Origin": origin}):
        assert reply.headers["Access-Control-Allow-Origin"] == allowed
        assert "Origin" in reply.headers["Vary"].split(", ")


def test_by_default_every_answer_allows_any_origin():
    for reply in every_kind_of_answer(in_process(Settings(api_keys=("first-key",))), {"Origin": ORIGIN}):
        assert reply.headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.e2e
@pytest.mark.slow
def test_a_page_of_another_origin_can_read_cache_status_and_errors(server):
    script = """async ([url, body]) => {
        const seen = [];
        for (const key of ["first-key", "first-key", "wrong"]) {
            const headers = {"Authorization": `Bearer ${key}`, "Content-Type": "application/json", "X-Request-ID": key};
            const answer = await fetch(url, {method: "POST", headers, body});
            seen.push([answer.status, answer.headers.get("Cache-Status"), answer.headers.get("X-Request-ID")]);
        }
        return seen;
    }"""
    with serving(SKERRY_API_KEYS="first-key", SKERRY_CORS_ORIGINS=server.url) as api, chromium() as browser:
        page = browser.new_page()
        page.goto(f"{server.url}/healthz")
        seen = page.evaluate(script, [api.url + REPLAY, json.dumps(replay_of(fresh()))])
    assert seen == [[200, MISS, "first-key"], [200, HIT, "first-key"], [401, None, "wrong"]]


def line_of(server, reply):
    (line,) = [line for line in server.events("request") if line["id"] == reply.headers["X-Request-ID"]]
    return line


def test_each_request_has_one_line_in_the_log(guarded):
    before = datetime.now(UTC)
    lines = [line_of(guarded, reply) for reply in every_kind_of_answer(guarded.api, {})]
    assert [(line["method"], line["route"], line["status"], line["cache"]) for line in lines[:5]] == [
        ("POST", REPLAY, 200, "miss"),
        ("POST", REPLAY, 200, "hit"),
        ("POST", REPLAY, 400, "miss"),
        ("POST", REPLAY, 401, "none"),
        ("GET", "/nowhere", 404, "none"),
    ]
    assert all(before <= datetime.fromisoformat(line["time"]) <= datetime.now(UTC) for line in lines)
    assert all(line["ms"] >= 0 for line in lines)


@pytest.mark.parametrize(("given", "kept"), [("6f1c-77aa", True), ('"quoted" \x9b', False), ("a" * 201, False)])
def test_a_routers_request_id_is_kept_if_it_is_plain(guarded, given, kept):
    reply = guarded.api.get("/healthz", {"X-Request-ID": given})
    assert (line_of(guarded, reply)["id"] == given) == kept


def test_a_callers_path_stays_text_in_the_log(guarded):
    assert line_of(guarded, guarded.api.get("/a%0Ab%22%1B%C2%9B%FF"))["route"] == "/a%0Ab%22%1B%C2%9B%FF"


def test_the_log_holds_no_body_query_or_key(guarded):
    guarded.api.post(GAME, "new?key=in-the-query", {"players": 2, "seed": "in-the-body"}, KEY)
    guarded.api.post(GAME, "new", {"in-the-body": 1}, KEY)
    guarded.api.post(GAME, "new", {}, {"Authorization": "Bearer wrong-key"})
    assert not [word for word in ("in-the-", "first-key", "second-key", "wrong-key") if word in guarded.log]


def test_a_fault_in_skerry_is_a_500_that_is_logged_by_its_place_alone(api, monkeypatch, capfd):
    monkeypatch.setattr(Referee, "new", lambda *_, seed, **__: {}[seed])
    reply = api.post(GAME, "new", {"players": 2, "seed": "in-the-body"})
    assert (reply.problem, reply.headers["Access-Control-Allow-Origin"]) == ((500, "internal_error"), "*")
    log = capfd.readouterr().out
    error, request = map(json.loads, log.splitlines())
    assert (error["type"], error["id"], request["status"]) == ("KeyError", reply.headers["X-Request-ID"], 500)
    assert "test_middleware.py" in error["trace"][-1]
    assert "in-the-body" not in log + reply.body.decode()


@pytest.mark.e2e
@pytest.mark.slow
def test_the_lines_of_several_workers_do_not_mix():
    with serving(WEB_CONCURRENCY=3) as server, ThreadPoolExecutor(12) as threads:
        server.workers(3)
        ids = list(threads.map(lambda _: server.api.get("/healthz").headers["X-Request-ID"], range(600)))
        lines = [json.loads(line) for line in server.log.splitlines()]
    assert sorted(line["id"] for line in lines if line.get("id") in ids) == sorted(set(ids))
    assert len(set(ids)) == 600
