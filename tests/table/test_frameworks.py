"""The npm package, packed and installed as its README says, in Vite apps with no framework, with React and with Vue."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.processes import ROOT, program
from tests.table.screen import expect
from tests.table.site import hosting

pytestmark = [pytest.mark.e2e, pytest.mark.slow]


@pytest.fixture(scope="module")
def apps(tmp_path_factory):
    """The apps, type-checked and built. Each has a mistake too, which the types must catch."""
    folder = shutil.copytree(Path(__file__).parent / "apps", tmp_path_factory.mktemp("vite") / "apps")

    def npm(*arguments):
        done = subprocess.run([program("npm"), *arguments], cwd=folder, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    quietly = ("--prefer-offline", "--no-audit", "--no-fund")
    npm("ci", *quietly)
    npm("install", *quietly, npm("pack", ROOT / "clients/table"))
    npm("exec", "vue-tsc")
    npm("exec", "vite", "build")
    with hosting(folder / "dist") as site:
        yield site


@pytest.mark.parametrize("app", ["plain", "react", "vue"])
def test_an_app_plays_and_its_renders_do_not_restart_the_game(screen, apps, app):
    screen.allow(apps.url).page.goto(f"{apps.url}/{app}.html#{screen.url}")
    for moves in ("0", "1", "2"):
        expect(screen["output"]).to_have_text(moves)
        screen.play()
    changes = screen.heard("change")
    assert [len(change["record"]["moves"]) for change in changes] == [0, 1, 2, 3]
    assert len({change["record"]["setup"]["seed"] for change in changes}) == 1
