"""Imports go one way, and only a game's own folders know its name."""

import ast
import re

import pytest

from tests.support.processes import ROOT

WEB = {"flask", "flask_smorest", "werkzeug", "redis", "gunicorn", "gevent", "skerry_service"}
IO = {"os", "sys", "io", "socket", "time", "pathlib", "logging", "subprocess"}


def imports_in(folder):
    found = set()
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                found |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                found |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    assert found
    return found


@pytest.mark.parametrize(
    ("folder", "forbidden"), [("engine", WEB | IO | {"marshmallow", "skerry_schemas"}), ("schemas", WEB | IO)]
)
def test_imports_go_one_way(folder, forbidden):
    assert not {name.split(".")[0] for name in imports_in(folder)} & forbidden


@pytest.mark.parametrize(("game", "other"), [("islands", "entdecker"), ("entdecker", "islands")])
def test_no_game_imports_another(game, other):
    assert not [name for name in imports_in(f"engine/skerry/games/{game}") if f"games.{other}" in name]


@pytest.mark.parametrize("folder", ["engine/skerry/referee", "schemas", "service"])
def test_no_shared_code_imports_a_game(folder):
    assert not [name for name in imports_in(folder) if re.search("islands|entdecker", name, re.IGNORECASE)]


def test_no_route_names_a_game():
    source = "".join(path.read_text() for path in ROOT.glob("service/skerry_service/routes/*.py"))
    assert "@blp.post" in source and not re.search("islands|entdecker", source, re.IGNORECASE)
