"""Each way to get Skerry, from a fresh clone of the last commit: `run.py`, a built wheel, and the git URL."""

import subprocess
import sys

import pytest

from tests.support.processes import ROOT, environment, program, serving

pytestmark = pytest.mark.slow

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
        while turn["status"] != "over":
            turn = api.ok(game, "apply", state=turn["state"], action=turn["actions"][0])
        assert turn["scores"]["winners"]
    for path in ("/", "/docs", "/docs/swagger-ui-bundle.js", "/openapi.json"):
        assert api.get(path).status == 200, path
    for built in (ROOT / "service/skerry_service/static/playground").iterdir():
        assert built.name == "index.html" or api.get(f"/playground/{built.name}").status == 200, built.name


def test_run_py_alone_serves_and_tests(clone):
    assert "python3 run.py serve" in (readme := (ROOT / "README.md").read_text()) and "python3 run.py test" in readme
    run = [sys.executable, clone / "run.py"]
    subprocess.run([*run, "serve", "--help"], check=True, capture_output=True)  # installs, however long that takes
    with serving([*run, "serve"]) as server:
        assert_serves_everything(server.api)
        assert "Installing" not in server.log
    tested = subprocess.run([*run, "test", "-q", "tests/test_layers.py"], env=environment(), capture_output=True)
    assert tested.returncode == 0, tested


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_elsewhere(clone, tmp_path, source):
    if source == "wheel":
        subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, clone], check=True, capture_output=True)
    package = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    subprocess.run([tmp_path / "venv/bin/pip", "install", "--quiet", package], check=True)
    with serving([tmp_path / "venv/bin/skerry", "serve"]) as server:
        assert_serves_everything(server.api)
