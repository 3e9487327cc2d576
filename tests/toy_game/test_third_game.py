"""A third game is one folder and one line. Each test has a process of its own, as the registry is global."""

import json
import subprocess
import sys

import pytest

from tests.support.processes import ROOT, environment

pytestmark = pytest.mark.e2e

GENERIC_TESTS = [
    "tests/test_random_play.py",
    "tests/match",
    *(f"tests/service/test_{name}.py" for name in ("changed_states", "games", "replay", "schemas", "views")),
]


def python(*arguments, input=None):
    command = [sys.executable, *arguments]
    done = subprocess.run(command, input=input, cwd=ROOT, env=environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def with_the_toy(code, input=None):
    return json.loads(python("-c", f"import tests.toy_game.plugin\n{code}", input=input).splitlines()[-1])


@pytest.mark.slow
def test_it_passes_the_generic_tests():
    report = python(
        "-m", "pytest", "-p", "tests.toy_game.plugin", "-k", "pebbles and not audit", "-v", "--tb=short", *GENERIC_TESTS
    )
    for path in GENERIC_TESTS:
        assert any(line.startswith(path) and "PASSED" in line for line in report.splitlines()), path


def test_it_has_every_route_and_schemas_of_its_own_in_openapi():
    spec = with_the_toy("from tests.support.api import *; print(json.dumps(in_process().get('/openapi.json').json))")
    routes = {
        game: {path.replace(game, "") for path in spec["paths"] if game in path} for game in ("pebbles", "entdecker")
    }
    assert routes["pebbles"] == routes["entdecker"] >= {"/v1/games//advance"}
    schemas = spec["components"]["schemas"]
    assert list(schemas["PebblesAction"]["discriminator"]["mapping"]) == ["first_seat", "fill", "guess", "pass"]
    assert schemas["PebblesState"]["properties"]["format"]["minimum"] == 2
    assert "`too_lucky`" in schemas["Fault"]["properties"]["code"]["description"]


def test_its_games_are_audited():
    game = {"game": "pebbles", "setup": {"players": 2, "seed": "toy"}, "moves": [{"action": {"type": "pass"}}] * 72}
    audit = "import sys; from skerry_service.cli.command import main; sys.argv[1:] = ['audit', '-']; main()"
    verdict = with_the_toy(audit, input=json.dumps(game))
    assert (verdict["legal"], verdict["scores"]["winners"]) == (True, [0, 1])
