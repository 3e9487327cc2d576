"""The files that platforms read. No platform runs here, so their commands are run as a platform would run them."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from random import Random

import pytest
import yaml

from skerry_service.sealed.databases.base import MAX_CONNECTIONS
from skerry_service.settings import Settings, TimeLimits
from tests.support.api import GAME_IDS, in_process
from tests.support.processes import ROOT, environment, free_port, running

WEB = (ROOT / "Procfile").read_text().strip().removeprefix("web: ")
DOCKERFILE = re.findall(r"^([A-Z]+) (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
DOCKER = dict(DOCKERFILE)
OPEN_UP, INSTALL, MAKE_DATA = (one for word, rest in DOCKERFILE if word == "RUN" for one in rest.split(" && "))
COPIED = [source for word, rest in DOCKERFILE if word == "COPY" for source in rest.split()[:-1]]
RENDER_WEB, RENDER_CACHE = yaml.safe_load((ROOT / "render.yaml").read_text())["services"]
HEROKU, FLY = json.loads((ROOT / "app.json").read_text()), tomllib.loads((ROOT / "fly.toml").read_text())
VARIABLES = {
    "Heroku": {name: variable.get("value", "") for name, variable in HEROKU["env"].items()},
    "Fly": FLY["env"],
    "Render": {variable["key"]: variable.get("value", "") for variable in RENDER_WEB["envVars"]},
}


@pytest.mark.e2e
@pytest.mark.slow
def test_the_procfile_serves_whole_games_from_a_clean_install(tmp_path):
    """The install has only the files that the Dockerfile copies, so it shows that those are enough too."""
    app, venv = tmp_path / "app", tmp_path / "venv"
    app.mkdir()
    for name in COPIED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, app / name)
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    port = free_port()
    env = environment(PORT=port, PATH=f"{venv / 'bin'}{os.pathsep}{os.defpath}", PYTHONPATH="")
    subprocess.run(RENDER_WEB["buildCommand"], shell=True, cwd=app, env=env, check=True)

    with running(["sh", "-c", f"exec {WEB}"], port, cwd=app, env=env) as server:
        assert [server.api.get(path).status for path in ("/healthz", "/", "/docs", "/openapi.json")] == [200] * 4
        for game in GAME_IDS:
            turn, dice = server.api.ok(game, "new", players=3, seed="deploy"), Random(1)
            while turn["status"] != "over":
                assert turn["state"]["ply"] < 5000
                turn = server.api.ok(game, "apply", state=turn["state"], action=dice.choice(turn["actions"]))
            assert turn["scores"]["winners"]
        server.process.terminate()
        assert server.process.wait(TimeLimits().grace) == 0


def test_every_platform_installs_and_starts_the_same_thing():
    assert RENDER_WEB["startCommand"] == WEB
    assert shlex.split(WEB) == json.loads(DOCKER["CMD"]) == ["skerry", "serve", "--host", "::"]
    assert RENDER_WEB["buildCommand"] == INSTALL.replace(" --no-cache-dir", "")


def test_the_image_gets_the_files_it_copies_and_does_not_run_as_root():
    assert {line[1:] for line in (ROOT / ".dockerignore").read_text().split() if line[0] == "!"} == set(COPIED)
    assert int(DOCKER["USER"].split(":")[0]) > 0


def test_the_images_user_can_read_sources_that_were_checked_out_under_umask_027(tmp_path):
    subprocess.run(f"umask 027 && mkdir engine && touch engine/rules.py && {OPEN_UP}", shell=True, cwd=tmp_path)
    assert [path.stat().st_mode & 0o007 for path in (tmp_path / "engine", tmp_path / "engine/rules.py")] == [0o5, 0o4]


@pytest.mark.parametrize(("platform", "proxies"), [("Heroku", 1), ("Fly", 2), ("Render", 3)])
def test_each_platform_tells_addresses_apart_and_lets_six_people_on_one_wait_and_play(platform, proxies):
    settings = Settings.read(VARIABLES[platform])
    assert (settings.trusted_proxies, settings.redis_tls_verify) == (proxies, platform != "Heroku")
    # One person's minute, with a move every two seconds: a view, a picture, and a page of history.
    waits, changes = 60, 30 * (1 + 1 + 10)
    limit = settings.rate_limit
    assert limit.amount * 60 / limit.get_expiry() > 6 * (waits + changes)


def test_render_wires_its_cache_and_checks_a_route_that_exists(api):
    (variable,) = [variable for variable in RENDER_WEB["envVars"] if "fromService" in variable]
    source = variable["fromService"]
    assert (variable["key"], source["type"], source["name"]) == (
        "REDIS_URL",
        RENDER_CACHE["type"],
        RENDER_CACHE["name"],
    )
    assert api.get(RENDER_WEB["healthCheckPath"]).status == 200


@pytest.mark.parametrize("platform", VARIABLES)
def test_each_platform_is_open_and_limited_with_no_key_and_closed_by_the_first(platform):
    variables = VARIABLES[platform] | {"SKERRY_STORE_FILE": ""}
    assert in_process(Settings.read(variables)).get("/v1/games").headers["X-RateLimit-Limit"] == "3000"
    closed = in_process(Settings.read(variables | {"SKERRY_API_KEYS": "key"}))
    assert closed.get("/v1/games").problem == (401, "bad_api_key")
    assert closed.get("/v1/games", {"Authorization": "Bearer key"}).status == 200


def test_heroku_keeps_games_in_a_postgresql_that_two_dynos_fit_in():
    """The smallest plan has 20 connections and 1 GB."""
    settings = Settings.read(VARIABLES["Heroku"])
    assert {"plan": "heroku-postgresql:essential-0"} in HEROKU["addons"] and not settings.store_file
    assert 2 * settings.workers * MAX_CONNECTIONS < 20 and settings.store_mb * 3 < 1000


def test_fly_keeps_games_on_a_volume_that_the_images_user_can_write():
    folder, (user, group) = FLY["mounts"]["destination"], DOCKER["USER"].split(":")
    assert os.path.dirname(Settings.read(VARIABLES["Fly"]).store_file) == folder
    assert shlex.split(MAKE_DATA) == ["install", "-d", "-o", user, "-g", group, folder]


def test_render_and_the_bare_image_have_nothing_that_lasts_and_so_no_sealed_games():
    assert not {"DATABASE_URL", "SKERRY_STORE_FILE"} & set(VARIABLES["Render"]) and "ENV" not in DOCKER


def test_fly_finds_the_port_and_waits_for_a_graceful_stop(api):
    assert FLY["http_service"]["internal_port"] == int(DOCKER["EXPOSE"]) == Settings().port
    assert FLY["kill_signal"] == "SIGTERM" and FLY["kill_timeout"] > TimeLimits().grace
    assert api.get(FLY["http_service"]["checks"][0]["path"]).status == 200
    assert "hard_limit" not in FLY["http_service"]["concurrency"]  # which calls that wait would use up
