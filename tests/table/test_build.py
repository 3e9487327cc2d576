"""The files that the service and the npm package ship are those that the source builds."""

import gzip
import shutil
import subprocess

import pytest

from skerry_service.pages import STATIC
from tests.support.processes import ROOT, program

BUILT = ["service/skerry_service/static/skerry-table.js", "service/*/static/playground/*", "clients/table/dist/*"]


def built_in(root):
    return {str(path.relative_to(root)): path.read_bytes() for pattern in BUILT for path in root.glob(pattern)}


@pytest.mark.e2e
@pytest.mark.slow
def test_the_source_type_checks_and_the_built_files_are_not_stale(tmp_path):
    clients = tmp_path / "clients"
    for folder in ("table", "playground", "typescript"):
        shutil.copytree(ROOT / "clients" / folder, clients / folder, ignore=shutil.ignore_patterns("dist"))
    for name in ("package.json", "package-lock.json"):
        shutil.copy(ROOT / "clients" / name, clients)
    for command in ("ci --prefer-offline --no-audit --no-fund", "run build"):
        done = subprocess.run([program("npm"), *command.split()], cwd=clients, capture_output=True, timeout=600)
        assert done.returncode == 0, (done.stdout + done.stderr).decode()
    built, shipped = built_in(tmp_path), built_in(ROOT)
    stale = sorted(name for name in built | shipped if built.get(name) != shipped.get(name))
    assert stale == [], "run `npm ci && npm run build` in clients/"


def test_the_script_is_at_most_50_kb_gzipped():
    assert len(gzip.compress((STATIC / "skerry-table.js").read_bytes())) <= 50_000
