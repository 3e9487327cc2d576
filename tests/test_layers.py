"""Imports go one way and never in a circle, and only a game's own folders know its name."""

import ast
import re
from graphlib import TopologicalSorter

import pytest

from tests.support.processes import ROOT

WEB = {"flask", "flask_smorest", "werkzeug", "redis", "gunicorn", "gevent", "skerry_service"}
IO = {"os", "sys", "io", "socket", "time", "pathlib", "logging", "subprocess"}
MODULES = {
    ".".join(path.relative_to(ROOT / folder).with_suffix("").parts).removesuffix(".__init__"): path
    for folder in ("engine", "schemas", "service")
    for path in (ROOT / folder).glob("skerry*/**/*.py")
}


def imported_names(path):
    """The full name of all that a file imports anywhere, in a function or for the type checker too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def imported_modules(path):
    return [name if name in MODULES else name.rpartition(".")[0] for name in imported_names(path)]


def imports_in(folder):
    found = {name for path in (ROOT / folder).rglob("*.py") for name in imported_names(path)}
    assert found
    return found


@pytest.mark.parametrize("depth", range(1, 1 + max(name.count(".") + 1 for name in MODULES)))
def test_no_modules_or_folders_import_each_other_in_a_circle(depth):
    """All that lies `depth` names deep in one folder counts as one, so the greatest depth compares single modules."""
    graph = {}
    for name, path in MODULES.items():
        importer, *imported = (tuple(one.split(".")[:depth]) for one in (name, *imported_modules(path)))
        graph.setdefault(importer, set()).update(set(imported) - {importer})
    TopologicalSorter(graph).prepare()  # raises CycleError, which names the circle


def test_no_module_is_imported_by_a_name_that_these_tests_cannot_see():
    """Only other people's games are."""
    importers = [name for name, path in MODULES.items() if re.search("import_module|__import__", path.read_text())]
    assert importers == ["skerry_service.plugins"]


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


def test_benchmarks_import_tests_and_never_the_other_way():
    assert "tests.support.games.play" in imports_in("benchmarks")
    assert not [name for name in imports_in("tests") if name.startswith("benchmarks")]
