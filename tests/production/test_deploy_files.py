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

from skerry_service.settings import Settings, TimeLimits
from tests.support.api import GAME_IDS
from tests.support.processes import ROOT, environment, free_port, running

WEB = (ROOT / "Procfile").read_text().strip().removeprefix("web: ")
DOCKERFILE = re.findall(r"^([A-Z]+) (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
DOCKER = dict(DOCKERFILE)
OPEN_UP, INSTALL = DOCKER["RUN"].split(" && ")
COPIED = [source for word, rest in DOCKERFILE if word == "COPY" for source in rest.split()[:-1]]
RENDER_WEB, RENDER_CACHE = yaml.safe_load((ROOT / "render.yaml").read_text())["services"]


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
def test_each_platform_tells_addresses_apart_and_lets_six_people_on_one_poll_and_play(platform, proxies):
    variables = {
        "Heroku": {
            name: it.get("value", "") for name, it in json.loads((ROOT / "app.json").read_text())["env"].items()
        },
        "Fly": tomllib.loads((ROOT / "fly.toml").read_text())["env"],
        "Render": {variable["key"]: variable.get("value", "") for variable in RENDER_WEB["envVars"]},
    }
    settings = Settings.read(variables[platform])
    assert (settings.trusted_proxies, settings.redis_tls_verify) == (proxies, platform != "Heroku")
    # One person's minute, with a move every two seconds: a view, a picture, and a late page of history, which is heavy.
    polls, changes = 40, 30 * (1 + 1 + 10)
    limit = settings.public_rate_limit
    assert limit.amount * 60 / limit.get_expiry() > 6 * (polls + changes)


def test_render_wires_its_cache_and_checks_a_route_that_exists(api):
    (variable,) = [variable for variable in RENDER_WEB["envVars"] if "fromService" in variable]
    source = variable["fromService"]
    assert (variable["key"], source["type"], source["name"]) == (
        "REDIS_URL",
        RENDER_CACHE["type"],
        RENDER_CACHE["name"],
    )
    assert api.get(RENDER_WEB["healthCheckPath"]).status == 200


def test_heroku_and_render_generate_a_seal_key_and_never_evict_a_sealed_game():
    heroku = json.loads((ROOT / "app.json").read_text())
    assert heroku["env"]["SKERRY_SEAL_KEYS"]["generator"] == "secret"
    assert {"key": "SKERRY_SEAL_KEYS", "generateValue": True} in RENDER_WEB["envVars"]
    assert heroku["addons"][0]["options"]["maxmemory_policy"] == RENDER_CACHE["maxmemoryPolicy"] == "volatile-lru"


def test_fly_finds_the_port_and_waits_for_a_graceful_stop(api):
    fly = tomllib.loads((ROOT / "fly.toml").read_text())
    assert fly["http_service"]["internal_port"] == int(DOCKER["EXPOSE"]) == Settings().port
    assert fly["kill_signal"] == "SIGTERM" and fly["kill_timeout"] > TimeLimits().grace
    assert api.get(fly["http_service"]["checks"][0]["path"]).status == 200
