"""The generated files are what openapi.yaml gives today, and are marked as generated."""

import shutil
import subprocess
import sys

import pytest

from tests.support.processes import ROOT, program

NEEDS = {"typescript": ["npm"], "python": [], "csharp": ["npm", "dotnet"]}
FOLDERS = ("typescript/src/generated", "typescript/dist", "python/skerry_client/generated", "csharp/src/Generated")


def generate(root, *arguments):
    command = [sys.executable, root / "scripts/generate_clients.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=900)


@pytest.mark.slow
@pytest.mark.parametrize("language", NEEDS)
def test_a_client_is_not_stale(language):
    for name in NEEDS[language]:
        program(name)
    done = generate(ROOT, "--check", "--only", language)
    assert done.returncode == 0, done.stderr


@pytest.mark.e2e
@pytest.mark.slow
def test_an_edited_and_a_stray_file_are_stale_until_the_client_is_generated_again(tmp_path):
    for folder in ("scripts", "clients/python"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    generated = tmp_path / "clients/python/skerry_client/generated"
    for name in ("models.py", "stray.py"):
        (generated / name).write_text("edited = True\n")
    done = generate(tmp_path, "--check", "--only", "python")
    assert done.returncode == 1
    assert "generated/models.py" in done.stderr
    assert "generated/stray.py" in done.stderr

    assert generate(tmp_path, "--only", "python").returncode == 0
    assert "class IslandsState" in (generated / "models.py").read_text()
    assert not (generated / "stray.py").exists()
    assert (tmp_path / "openapi.yaml").exists()


def test_generated_files_say_so_and_git_knows_it(tmp_path):
    assert all((ROOT / "clients" / folder).is_dir() for folder in FOLDERS)
    files = [path for folder in FOLDERS for path in (ROOT / "clients" / folder).rglob("*.*")]
    files = [path for path in files if path.suffix not in (".pyc", ".meta")]
    names = [path.relative_to(ROOT).as_posix() for path in (*files, ROOT / "openapi.yaml")]
    for name in names:
        assert "Do not edit." in (ROOT / name).read_text(encoding="utf-8").partition("\n")[0], name
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    subprocess.run([program("git"), "init", "--quiet"], cwd=tmp_path, check=True)
    said = subprocess.check_output(["git", "check-attr", "linguist-generated", *names], cwd=tmp_path, text=True)
    assert said.splitlines() == [f"{name}: linguist-generated: set" for name in names]
