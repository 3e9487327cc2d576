"""`/metrics`, read as text and by a real Prometheus."""

import json
import os
import re
import signal
import sys
from contextlib import ExitStack
from urllib.parse import urlencode

import pytest

from skerry_service.metrics import folder_for
from tests.production.calls import GAME, NEW, REPLAY, configured, fresh, replay_of
from tests.sealed.databases import SqliteFile
from tests.support import pages
from tests.support.processes import (
    environment,
    free_port,
    frozen,
    program,
    running,
    serving,
    wait_until,
)

KEY, SHOP = "metrics-secret", "shop-secret-00001"
SCRAPER, AS_SHOP = {"Authorization": f"Bearer {KEY}"}, {"Authorization": f"Bearer {SHOP}"}
PAGE = "docs/operating.md"
SETTINGS = {
    "SKERRY_METRICS_KEY": KEY,
    "SKERRY_APPS": json.dumps({"shop": {"keys": [SHOP]}}),
    "SKERRY_PUBLIC_RATE_LIMIT": "10000/hour",
}

# Each seed's `new` misbehaves in its own way.
STAGED = """if True:
    import time
    from skerry.referee import Referee
    from skerry_service import problems
    from skerry_service.cli.command import main

    def new(*arguments, real=Referee.new, **keywords):
        seed = keywords.get("seed") or ""
        if seed == "busy":
            raise problems.busy("Staged.")
        if seed.startswith("slow"):
            time.sleep(1.1)
        return real(*arguments, **keywords)

    Referee.new = new
    main()
"""


def samples(api):
    """Each series's value, by its name and labels as they are written."""
    reply = api.get("/metrics", SCRAPER)
    assert reply.status == 200
    lines = [line.rpartition(" ") for line in reply.body.decode().splitlines() if not line.startswith("#")]
    return {series: float(value) for series, _, value in lines}


def requests(api, route, status, app):
    return samples(api).get(f'skerry_requests_total{{app="{app}",route="{route}",status="{status}"}}', 0)


def test_metrics_are_off_without_their_key_and_take_no_other(api):
    assert api.get("/metrics", SCRAPER).status == 404
    guarded = configured(real=True, **SETTINGS)
    for headers in ({}, AS_SHOP, {"Authorization": KEY}):
        assert guarded.get("/metrics", headers).problem == (401, "bad_api_key")
    assert guarded.get("/v1/games", SCRAPER).status == 401


def test_requests_errors_and_the_cache_are_counted():
    api, body = configured(real=True, **SETTINGS), replay_of(fresh())
    for one, headers in ((body, AS_SHOP), (body, AS_SHOP), (body, {}), ({}, {})):
        api.post(GAME, "replay", one, headers)
    assert [requests(api, REPLAY, *labels) for labels in ((200, "shop"), (200, "public"), (422, "public"))] == [2, 1, 1]
    expected = {
        f'skerry_request_duration_seconds_count{{route="{REPLAY}"}}': 4,
        'skerry_cache_requests_total{result="hit"}': 1,
        'skerry_cache_requests_total{result="miss"}': 3,
        'skerry_errors_total{code="invalid_request"}': 1,
        'skerry_errors_total{code="busy"}': 0,
    }
    assert samples(api).items() >= expected.items()


def test_invented_paths_methods_and_keys_add_no_series():
    api = configured(real=True, **SETTINGS)

    def invent(word):
        for path in (f"/{word}", f"/v1/games/{word}/new", f"/playground/{word}", f"/v1/games?{word}"):
            api.request(word.upper(), path)
            api.get(path, {"Authorization": f"Bearer {word}", "X-Forwarded-For": "192.0.2.1", "Origin": word})
        samples(api)
        return set(samples(api))

    first = invent("secret")
    assert invent("another") == first
    assert not [series for series in first if "secret" in series or "192.0" in series or "127.0" in series]


def test_sealed_games_are_counted_as_they_begin_finish_and_are_restored(tmp_path):
    database = SqliteFile(tmp_path / "games")
    api = configured(real=True, **SETTINGS, **database.variables)

    def counts():
        found = samples(api)
        return [found[f'skerry_sealed_games_total{{event="{event}"}}'] for event in ("begun", "restored", "finished")]

    invitation = api.ok(GAME, "sealed/new", players=2, first_seat=0, bots=[{"seat": 1}])["ticket"]
    assert counts() == [0, 0, 0]
    turn = api.ok(GAME, "sealed/join", ticket=invitation, claim="c" * 16)
    assert counts() == [1, 0, 0]
    backup = database.snapshot()
    ticket = api.ok(GAME, "sealed/play", ticket=turn["ticket"], action=turn["actions"][0])["ticket"]
    database.roll_back(backup)
    ticket = api.ok(GAME, "sealed/view", ticket=ticket)["ticket"]
    assert counts() == [1, 1, 0]
    for _ in range(2):
        api.ok(GAME, "sealed/resign", ticket=ticket)
    assert counts() == [1, 1, 1]


@pytest.mark.e2e
@pytest.mark.slow
def test_counts_are_summed_over_workers_and_outlive_one_and_the_server_cleans_up():
    with serving(**SETTINGS, WEB_CONCURRENCY=2) as server:
        workers = server.workers(2)
        for asleep in workers:
            with frozen(asleep):
                for _ in range(3):
                    server.api.post(GAME, "new", fresh(), AS_SHOP)
        assert requests(server.api, NEW, 200, "shop") == 6
        os.kill(workers[0], signal.SIGKILL)
        server.workers(3)
        with frozen(workers[1]):
            server.api.post(GAME, "new", fresh(), AS_SHOP)
            assert requests(server.api, NEW, 200, "shop") == 7
        assert (folder := folder_for(server.process.pid, KEY)).exists()
        server.process.terminate()
        assert server.process.wait(20) == 0 and not folder.exists()


@pytest.mark.e2e
@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "flask --app skerry_service run --port {port}",
        "gunicorn --no-control-socket --workers 2 --max-requests 8 -b 127.0.0.1:{port} skerry_service:create_app()",
        "gunicorn --no-control-socket --workers 2 --preload -b 127.0.0.1:{port} skerry_service:create_app()",
    ],
    ids=["flask", "gunicorn, which replaces its workers", "gunicorn, which loads the app once"],
)
def test_other_servers_count_too(command):
    port, key = free_port(), f"{KEY}-{os.urandom(8).hex()}"
    arguments = [sys.executable, "-m", *command.format(port=port).split()]
    with running(arguments, port, env=environment(SKERRY_METRICS_KEY=key)) as server:
        for _ in range(20):
            server.api.post(GAME, "new", fresh())
        text = server.api.get("/metrics", {"Authorization": f"Bearer {key}"}).body.decode()
    assert f'skerry_requests_total{{app="public",route="{NEW}",status="200"}} 20.0' in text


@pytest.mark.e2e
@pytest.mark.slow
def test_a_real_prometheus_gives_the_right_figures_for_the_manuals_queries(tmp_path):
    """Between two scrapes each replica gets 30 of the shop's calls, 1 slow, and 20 public ones, of which 2 fail."""
    error_rate, p99, use_by_app = [code for code, _ in pages.examples(PAGE, "promql")]
    with ExitStack() as stack:
        one, other = (
            stack.enter_context(serving([sys.executable, "-c", STAGED, "serve"], **SETTINGS)) for _ in range(2)
        )

        def hundred_calls():
            for api in (one.api, other.api):
                for number in range(30):
                    api.post(GAME, "new", {"players": 2, "seed": "slow" if number < 1 else "1"}, AS_SHOP)
                for number in range(20):
                    api.post(GAME, "new", {"players": 2, "seed": "busy" if number < 2 else "2"})

        hundred_calls()  # so that `rate` extrapolates every series alike
        ((config, _),) = pages.examples(PAGE, "yaml")
        for address, replica in (("10.0.0.1:8000", one), ("10.0.0.2:8000", other)):
            config = config.replace(address, f"127.0.0.1:{replica.port}")
        assert re.findall(r"[\d.]+(?=:\d)", config) == ["127.0.0.1"] * 2
        (tmp_path / "config").write_text("global: {scrape_interval: 1s}\n" + config.replace("YOUR_METRICS_KEY", KEY))
        port = free_port()
        command = [program("prometheus"), f"--config.file={tmp_path}/config", f"--web.listen-address=127.0.0.1:{port}"]
        prometheus = stack.enter_context(running([*command, f"--storage.tsdb.path={tmp_path}/data"], port))

        def query(text):
            reply = prometheus.api.get("/api/v1/query?" + urlencode({"query": text}))
            rows = reply.json["data"]["result"] if reply.status == 200 else []
            return {"".join(row["metric"].values()): float(row["value"][1]) for row in rows}

        total = f'sum(skerry_requests_total{{route="{NEW}"}})'
        wait_until(lambda: query(total) == {"": 100}, "the first scrape")
        hundred_calls()
        wait_until(lambda: query(total) == {"": 200}, "the last scrape")

        assert query(error_rate)[""] == pytest.approx(0.04)
        assert query(p99)[NEW] == pytest.approx(1.75)  # half way through the bucket from 1 s to 2.5 s
        use = query(use_by_app)
        assert use.keys() == {"shop", "public"} and use["shop"] / use["public"] == pytest.approx(60 / 40)
        assert query("sum(skerry_errors_total{code='busy'})") == {"": 8}
