"""Games come from packages and from SKERRY_GAMES, and the cache tells their versions apart."""

import subprocess
import sys

import pytest

from skerry import GAMES
from skerry_service.cache import MemoryCache
from skerry_service.plugins import served
from skerry_service.settings import Settings
from tests.kit.examples import FILES
from tests.kit.playing import game_file
from tests.support.api import in_process
from tests.support.processes import ROOT, environment, serving


def others(listed):
    return [id for id in served(listed).games if id not in GAMES]


def test_a_list_may_have_spaces_repeats_modules_and_classes():
    assert others(f" {FILES['pig']} , tests.kit.sampler:Sampler,{FILES['pig']}:Pig,") == ["pig", "2048"]
    assert [*GAMES] == ["1001-islands", "entdecker"]


def test_a_file_gives_the_games_that_it_defines_and_not_their_unfinished_bases(tmp_path):
    with_a_base = "class Base(kit.Game[Add], players=3): pass\nclass Counting(Base):"
    path = game_file(tmp_path, ("class Counting(kit.Game[Add]):", with_a_base))
    with open(path, "a") as file:
        file.write("\nclass CountingOn(Counting): pass\nfrom tests.kit.sampler import Sampler\n")
    assert others(path) == ["counting", "counting-on"] and served(path).games["counting-on"].rules.seats == range(3, 4)


def test_a_file_hides_no_module_of_its_name(tmp_path):
    assert others(game_file(tmp_path, name="random.py")) == ["counting"]


def test_a_changed_game_is_not_answered_from_the_cache(tmp_path):
    first, same = game_file(tmp_path), game_file(tmp_path, name="copy.py")
    changed = game_file(tmp_path, ("[Add(1), Add(2)]", "[Add(1)]"), name="changed.py")
    cache, state = MemoryCache(), in_process(Settings(games=first)).ok("counting", "new", players=2)["state"]
    replies = [
        in_process(Settings(games=one), cache).post("counting", "actions", {"state": state})
        for one in (first, same, changed)
    ]
    told = [(reply.headers["Cache-Status"], len(reply.json["actions"])) for reply in replies]
    assert told == [("Skerry; fwd=miss", 2), ("Skerry; hit", 2), ("Skerry; fwd=miss", 1)]


@pytest.mark.e2e
@pytest.mark.slow
def test_the_examples_install_as_packages_and_are_then_served(tmp_path):
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--target", tmp_path]
    subprocess.run([*install, *(file.parent for file in FILES.values())], check=True)
    with serving(PYTHONPATH=tmp_path) as server:
        listed = [game["id"] for game in server.api.get("/v1/games").json["games"]]
        assert listed == [*GAMES, "liars-dice", "pig", "tic-tac-toe"]
        assert server.api.ok("pig", "new", players=6)["actions"] == [{"type": "roll"}]
    export = [sys.executable, "-c", "from scripts.export_openapi import *; assert '/games/pig' not in exported()"]
    subprocess.run(export, cwd=ROOT, env=environment(PYTHONPATH=tmp_path), check=True)
