"""docs/your-game.md works as printed, from an empty folder to a deployed game."""

import os
import re
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from skerry import kit
from skerry.kit import limits
from skerry.referee.record import MAX_MOVES
from tests.support import pages
from tests.support.browser import chromium
from tests.support.processes import ROOT, environment, free_port, running, serving, wait_until
from tests.table.screen import DESKTOP, Screen

PAGE = "docs/your-game.md"
NIM, ITS_TEST, HIGH_CARD = (code for code, _ in pages.examples(PAGE, "python"))
CHECK, CHECKED, SERVE = (line.removeprefix("$ ") for line in pages.examples(PAGE, "console")[0][0].splitlines())
PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

slow = pytest.mark.slow


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "nim.py").write_text(NIM)
    (tmp_path / "high_card.py").write_text(HIGH_CARD)
    return tmp_path


def run(command, folder):
    done = subprocess.run(command, shell=True, cwd=folder, env=environment(PATH=PATH), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_it_names_all_that_is_public():
    text = pages.text(PAGE)
    assert [name for name in kit.__all__ if f"kit.{name}" not in text] == []
    assert [name for name in dir(kit.Game) if name[0] != "_" and not re.search(rf"[`.]{name}\b", text)] == []


def test_its_limits_are_the_codes():
    figures = re.findall(r"(?m)^\| ([\d,]+)", pages.section(PAGE, "Faults and limits"))
    expected = limits.MAX_ACTIONS, limits.MAX_DRAWS, limits.MAX_STATE // 1024, MAX_MOVES
    assert figures == [f"{limit:,}" for limit in expected] and limits.MAX_CHOICES == limits.MAX_CELLS == expected[0]


@slow
def test_its_games_pass_their_checks(folder):
    assert run(f"{CHECK} --seconds 300", folder) == CHECKED + "\n"
    run("skerry check high_card.py --games 10", folder)
    run(f"python -c {shlex.quote(ITS_TEST)}", folder)


@slow
def test_an_authors_type_checker_passes_them_and_finds_a_mistake(folder):
    (folder / "wrong.py").write_text(HIGH_CARD.replace("self.reveal(action.card)", "action.card"))
    mypy = f"MYPYPATH={ROOT / 'engine'} mypy --strict nim.py high_card.py wrong.py || true"
    assert re.findall(r"(?m)^(\S+):\d+: error", run(mypy, folder)) == ["wrong.py"]


def take_a_stick(screen):
    """Click the first stick that may be taken, and wait for the move to be played."""
    part = "[data-part=cell][data-actions]"
    sticks = screen["#stage [data-part=cell]"].count()
    screen[f"#stage {part}"].first.hover()
    screen.click_part(part)
    wait_until(lambda: screen["#stage [data-part=cell]"].count() < sticks, "the move")


def status(screen):
    return screen["#table"].get_attribute("data-status")


@slow
@pytest.mark.e2e
def test_nim_is_played_in_the_playground_against_a_bot_and_online(folder):
    port = free_port()
    with ExitStack() as stack:
        command, env = ["sh", "-c", SERVE], environment(PATH=PATH, PORT=port, WEB_CONCURRENCY=1)
        url, browser = (
            stack.enter_context(running(command, port, env=env, cwd=folder)).url,
            stack.enter_context(chromium()),
        )
        alone, ada, bo = screens = [Screen(browser.new_context(**DESKTOP), url) for _ in range(3)]

        alone.open().start("nim", ("human", "strong"))
        while alone.settled() != "over":
            take_a_stick(alone)
        assert alone.totals() == [0, 1]

        ada.open().fill_in_online("nim")
        ada.click("#begin")
        bo.open(ada.join("Ada")["#link"].inner_text().removeprefix(url)).join("Bo")
        for _ in range(3):  # each takes a whole row
            take_a_stick(
                wait_until(lambda: next((one for one in (ada, bo) if status(one) == "choosing"), None), "a turn")
            )
        wait_until(lambda: status(ada) == status(bo) == "over", "the end")
        assert ada.totals() == bo.totals() == [0, 1]
        assert [trouble for screen in screens for trouble in screen.errors + screen.strays] == []


@slow
@pytest.mark.e2e
def test_nim_is_served_as_the_image_would_and_as_a_package(folder):
    [(dockerfile, _)], [(project, _)] = pages.examples(PAGE, "dockerfile"), pages.examples(PAGE, "toml")
    source, target, listed = re.search(r"COPY (\S+) (\S+)\nENV SKERRY_GAMES=(\S+)", dockerfile).groups()
    (image := folder / "image" / target[1:]).parent.mkdir(parents=True)
    image.write_bytes((folder / source).read_bytes())
    (package := folder / "package").mkdir()
    (package / "pyproject.toml").write_text(project)
    (package / "nim.py").write_text(NIM)
    run("python -m pip install --quiet --target installed ./package", folder)
    for settings in ({"SKERRY_GAMES": folder / "image" / listed[1:]}, {"PYTHONPATH": folder / "installed"}):
        with serving(**settings) as server:
            assert server.api.ok("nim", "new", players=2)["state"]["rows"] == [3, 4, 5]
