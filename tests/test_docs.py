"""The manual's commands run as printed, and its links lead somewhere."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from skerry.errors import Code
from skerry.games import GAMES
from tests.support.processes import ROOT, environment, program

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("clients/*/README.md"))]
TUTORIALS = ["docs/first-game.md", "docs/validating.md", "docs/errors.md", "docs/library.md"]


def examples(page, language):
    """A page's code in one language, and the output that it prints under it. test_install.py has `run.py`'s blocks."""
    found = re.findall(rf"```{language}\n(.*?)```(?:\n\n```text\n(.*?)```)?", (ROOT / page).read_text(), re.DOTALL)
    found = [(code, output) for code, output in found if "run.py" not in code]
    return "".join(code for code, _ in found), "".join(output for _, output in found)


def run(page, language, server, folder):
    code, _ = examples(page, language)
    if language == "sh":
        for name in ("curl", "jq"):
            if name in code:
                program(name)
    command = [program("bash"), "-e", "-o", "pipefail", "-c"] if language == "sh" else [sys.executable, "-c"]
    env = environment()
    env["PATH"] = f"{Path(sys.executable).parent}:{env['PATH']}"
    code = code.replace("localhost:8000", f"127.0.0.1:{server.port}")
    return subprocess.run([*command, code], cwd=folder, env=env, capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize(
    ("page", "language"),
    [(page, language) for page in TUTORIALS for language in ("sh", "python") if examples(page, language)[0]],
)
def test_examples_print_what_the_page_shows(server, tmp_path, page, language):
    done = run(page, language, server, tmp_path)
    assert done.stdout == examples(page, language)[1], done.stderr


def test_readme_gets_to_a_first_move(server, tmp_path):
    done = run("README.md", "sh", server, tmp_path)
    assert done.returncode == 0 and '"ply":1' in done.stdout and '"type":"pile_chosen"' in done.stdout, done.stderr


def anchors(path):
    headings = re.findall(r"(?m)^#+ (.*)", path.read_text())
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        assert not anchor or anchor in anchors(path), f"{target}#{anchor}"


def test_readme_lists_every_page():
    assert set(re.findall(r"\| \[.*?\]\((docs/.*?\.md)\)", PAGES[0].read_text())) == {
        f"docs/{page.name}" for page in ROOT.glob("docs/*.md")
    }


def test_errors_page_has_every_shared_code_and_defect():
    page = (ROOT / "docs/errors.md").read_text()
    source = "".join(path.read_text() for path in ROOT.glob("service/skerry_service/**/*.py"))
    codes = re.findall(r'Problem\(\s*\d+,\s*"(\w+)"', source)
    assert len(codes) > 5
    for code in (
        *codes,
        *(code.name.lower() for code in Code),
        *(name for game in GAMES.values() for name in game.rules.defect_names),
    ):
        assert f"| `{code}` |" in page
