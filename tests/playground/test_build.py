"""The files that the service ships are those that the playground's source builds."""

import shutil
import subprocess

import pytest

from skerry_service.pages import STATIC
from tests.support.processes import ROOT, program

pytestmark = [pytest.mark.e2e, pytest.mark.slow]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy of all that the build reads, with its pinned tools installed."""
    root = tmp_path_factory.mktemp("playground")
    for folder in ("clients/playground", "clients/typescript"):
        shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("node_modules"))
    run(program("npm"), "ci", "--prefer-offline", "--no-audit", "--no-fund", cwd=root / "clients/playground")
    return root / "clients/playground"


def test_the_source_type_checks_against_the_generated_client(source):
    run(program("node"), "node_modules/typescript/bin/tsc", cwd=source)


def test_the_built_files_are_not_stale(source, tmp_path):
    run(program("node"), "build.mjs", tmp_path, cwd=source)
    built, shipped = (
        {f.name: f.read_bytes() for f in folder.iterdir()} for folder in (tmp_path, STATIC / "playground")
    )
    stale = sorted(name for name in built | shipped if built.get(name) != shipped.get(name))
    assert stale == [], "run `npm ci && npm run build` in clients/playground"
