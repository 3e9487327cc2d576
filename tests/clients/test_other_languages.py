"""openapi.yaml in stock tools: a linter, and the recipes of docs/clients.md, run as they are printed."""

import os
import re
import subprocess
import sys

import pytest

from scripts.generation.tools import npm_file
from tests.clients.mock import mocking
from tests.kit.examples import LISTED
from tests.support.pages import calling, examples
from tests.support.processes import ROOT, program, serving

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

NEW = {"weather": {"wind": [0, 1]}}


def commands_with(words):
    """The one block of commands in docs/clients.md that has these words."""
    [commands] = [code for code, _ in examples("docs/clients.md", "sh") if words in code]
    return commands.rstrip().replace("path/to/skerry", str(ROOT))


def run(command, folder, **env):
    done = subprocess.run(command, cwd=folder, env=os.environ | env, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


@pytest.fixture(scope="module")
def path_with_generator(tmp_path_factory):
    program("java")
    venv = tmp_path_factory.mktemp("generator")
    path = f"{venv / 'bin'}{os.pathsep}{os.environ['PATH']}"
    run([sys.executable, "-m", "venv", venv], venv)
    run(["sh", "-ec", commands_with("pip install")], venv, PATH=path)
    return path


@pytest.mark.parametrize("language", ["Go", "Ruby"])
def test_a_recipe_plays_a_whole_game_against_a_later_skerry(path_with_generator, api, tmp_path, language):
    program(language.lower())
    turns = []

    def later_skerry(request):
        game, route = request.path.split("/")[-2:]
        turns.append(turn := api.ok(game, route, **request.body))
        events = [{"type": "kraken_woke"} | NEW, *(event | NEW for event in turn["events"])]
        lines = [line | NEW | {"kind": "krakens"} for line in turn["scores"]["lines"]]
        return 200, turn | NEW | {"events": events, "scores": turn["scores"] | NEW | {"lines": lines}}

    with mocking(later_skerry) as (url, requests):
        recipe = ["sh", "-ec", commands_with(f"-g {language.lower()}") + f" {url}"]
        printed = run(recipe, tmp_path, PATH=path_with_generator, GOPROXY="off")
    scores = turns[-1]["scores"]
    assert turns[-1]["status"] == "over"
    numbers = [int(number) for number in re.findall(r"-?\d+", printed.splitlines()[-1])]
    assert numbers == scores["totals"] + scores["winners"]
    assert {request.body.get("seat") for request in requests[1:]} == {0, 1}


@pytest.fixture(scope="module")
def own_games():
    with serving(SKERRY_GAMES=LISTED) as server:
        yield server


def test_the_go_recipe_gives_a_typed_client_for_a_game_of_one_s_own(path_with_generator, own_games, tmp_path):
    program("go")
    source = (ROOT / "clients/recipes/play.go").read_text().replace("Entdecker", "Pig").replace("entdecker", "pig")
    (tmp_path / "own.txt").write_text(source)
    commands = commands_with("-g go").replace(f"{ROOT}/openapi.yaml", f"{own_games.url}/openapi.json")
    commands = commands.replace(f"{ROOT}/clients/recipes/play.go .", "own.txt play.go")
    printed = run(["sh", "-ec", f"{commands} {own_games.url}"], tmp_path, PATH=path_with_generator, GOPROXY="off")
    first, second, winner = map(int, re.findall(r"\d+", printed.splitlines()[-1]))
    assert (first, second)[winner] >= 100 > (second, first)[winner]


def test_the_manual_s_command_gives_typescript_s_types_for_a_game_of_one_s_own(own_games, tmp_path):
    arguments = calling(own_games, commands_with("openapi-typescript")).split()[2:]
    run([program("node"), npm_file("openapi-typescript/bin/cli.js"), *arguments], tmp_path)
    (tmp_path / "use.ts").write_text("""
        import type { components } from "./my-games";
        declare const state: components["schemas"]["PigState"];
        export const stake: number | undefined = state.stake;
        // @ts-expect-error
        export const wrong: string | undefined = state.stake;
    """)
    run([program("node"), npm_file("typescript/bin/tsc"), "--strict", "--noEmit", "use.ts"], tmp_path)


def test_the_contract_passes_a_stock_linter(tmp_path):
    command = [program("node"), npm_file("@redocly/cli/bin/cli.js"), "lint", ROOT / "openapi.yaml", "--format=stylish"]
    printed = run(command, tmp_path, REDOCLY_TELEMETRY="off", REDOCLY_SUPPRESS_UPDATE_NOTICE="true")
    assert " error " not in printed
