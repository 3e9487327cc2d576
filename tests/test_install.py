"""Each way to get Skerry, from a fresh clone of the last commit: `run.py`, a built wheel, and the git URL.

The last is installed with the oldest version of each dependency that pyproject.toml allows.
"""

import subprocess
import sys
import tomllib

import pytest

from tests.sealed.players import begin, invite
from tests.support.browser import chromium
from tests.support.processes import ROOT, environment, program, serving
from tests.table.screen import DESKTOP, Screen, expect
from tests.table.site import hosting

pytestmark = pytest.mark.slow

NAMES = ["Zoé", "東京", "👩\u200d🚀", "Ada", "Ada"]
TABLES = [*(("1001-islands", players) for players in (2, 3, 4, 5)), ("entdecker", 3)]


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("a clone")
    subprocess.run([program("git"), "clone", "--quiet", ROOT, folder], check=True)
    return folder


def assert_serves_everything(api):
    for game, players in TABLES:
        turn = api.ok(game, "new", players=players, language="fr")
        assert turn["language"] == "fr" and api.ok(game, "suggest", state=turn["state"], bot="strong")["action"]
        for picture in ("svg", "flat_svg", "text"):
            drawn = api.post(game, "render", {"state": turn["state"], "format": picture, "names": NAMES[:players]})
            assert drawn.status == 200 and len(drawn.body) > 100, drawn.body
        while turn["status"] != "over":
            turn = api.ok(game, "apply", state=turn["state"], action=turn["actions"][0])
        assert turn["scores"]["winners"]
    for path in ("/", "/docs", "/docs/swagger-ui-bundle.js", "/openapi.json"):
        assert api.get(path).status == 200, path
    for built in (ROOT / "service/skerry_service/static/playground").iterdir():
        assert built.name == "index.html" or api.get(f"/playground/{built.name}").status == 200, built.name


def assert_the_element_plays_a_sealed_game(server, folder):
    """On a page of another origin, a person joins, makes a move and resigns."""
    invitation = invite(server.api, "1001-islands", bots={1: "easy"})
    tag = f'<skerry-table game="1001-islands" ticket="{invitation.ticket}" pace="0"></skerry-table>'
    with hosting(folder) as site, chromium() as browser:
        screen = Screen(browser.new_context(**DESKTOP), server.url, False).embed(site, tag, "fr").join("Ada")
        screen.settled()
        screen.play()
        expect(screen["#prompt"]).to_contain_text("face cachée")
        screen.from_menu("#resign")
        screen.answer_yes()
        assert len(screen.heard("over")[0]["record"]["moves"]) == 1
    assert screen.errors == []


def test_run_py_alone_serves_and_tests(clone):
    assert "python3 run.py serve" in (readme := (ROOT / "README.md").read_text()) and "python3 run.py test" in readme
    run = [sys.executable, clone / "run.py"]
    subprocess.run([*run, "serve", "--help"], check=True, capture_output=True)  # installs, however long that takes
    with serving([*run, "serve"]) as server:
        assert_serves_everything(server.api)
        assert "Installing" not in server.log
        player, *_ = begin(server.api, "entdecker")
    with serving([*run, "serve"]) as server:
        assert not player.copy(server.api).play()["match"]["restored"]
    assert subprocess.check_output([program("git"), "status", "--porcelain"], cwd=clone) == b""
    tested = subprocess.run([*run, "test", "-q", "tests/test_layers.py"], env=environment(), capture_output=True)
    assert tested.returncode == 0, tested


def oldest_dependencies(clone):
    """Each dependency, pinned to the lowest version that pyproject.toml allows."""
    dependencies = tomllib.loads((clone / "pyproject.toml").read_text())["project"]["dependencies"]
    assert [each for each in dependencies if ">=" not in each] == [], "a dependency needs a lowest version"
    return [each.replace(">=", "==") for each in dependencies]


@pytest.mark.parametrize(("source", "versions"), [("wheel", "newest"), ("git", "oldest")])
def test_installed_elsewhere(clone, tmp_path, source, versions):
    if source == "wheel":
        subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, clone], check=True, capture_output=True)
    package = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    pins = oldest_dependencies(clone) if versions == "oldest" else []
    subprocess.run(
        [tmp_path / "venv/bin/pip", "install", "--quiet", package, clone / "examples/pig", *pins], check=True
    )
    sealing = {"SKERRY_STORE_FILE": tmp_path / "games.sqlite3", "SKERRY_METRICS_KEY": "key"}
    with serving([tmp_path / "venv/bin/skerry", "serve"], **sealing) as server:
        assert_serves_everything(server.api)
        assert_the_element_plays_a_sealed_game(server, tmp_path)
        state, bots = server.api.ok("pig", "new", players=2, options={"goal": 20})["state"], [{"seat": 0}, {"seat": 1}]
        assert max(server.api.ok("pig", "advance", state=state, bots=bots)["scores"]["totals"]) >= 20
        metrics = server.api.get("/metrics", {"Authorization": "Bearer key"})
        assert b'skerry_sealed_games_total{event="finished"} 1.0' in metrics.body
