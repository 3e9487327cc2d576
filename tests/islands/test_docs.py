"""docs/1001-islands.md has every name of the game, and its examples run as printed."""

import json
import re
from typing import get_args

from skerry.games.islands.refusals import Code
from skerry.games.islands.tiles import Dream, Symbol
from tests.islands.table import API, GAME
from tests.support.processes import ROOT
from tests.support.schemas import field_of
from tests.test_docs import examples, run

PAGE = "docs/1001-islands.md"
TEXT = (ROOT / PAGE).read_text(encoding="utf-8")


def test_every_action_event_code_symbol_and_dream_is_named():
    names = [
        *field_of(GAME, "action").variants,
        *field_of(GAME, "event").variants,
        *(code.name.lower() for code in Code),
    ]
    assert [name for name in (*names, *get_args(Symbol), *get_args(Dream)) if f"`{name}`" not in TEXT] == []


def test_the_tiles_shown_are_default_tiles():
    tiles = API.get(f"/v1/games/{GAME}").json["tiles"]
    assert [json.loads(shown) in tiles for shown in re.findall(r'`(\{"id".*?\})`', TEXT)] == [True, True]


def test_examples_print_what_the_page_shows(server, tmp_path):
    done = run(PAGE, "sh", server, tmp_path)
    assert done.stdout == examples(PAGE, "sh")[1] != "", done.stderr
