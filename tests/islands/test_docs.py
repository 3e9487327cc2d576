"""docs/1001-islands.md has every name of the game. tests/test_docs.py runs its examples."""

import json
import re
from typing import get_args

from skerry.games.islands.refusals import Code
from skerry.games.islands.tiles import Dream, Symbol
from tests.islands.table import API, GAME
from tests.support import pages
from tests.support.schemas import field_of

TEXT = pages.text("docs/1001-islands.md")


def test_every_action_event_field_code_symbol_and_dream_is_named():
    names = [
        *field_of(GAME, "action").variants,
        *field_of(GAME, "event").variants,
        *field_of(GAME, "state").schema.fields,
        *(code.name.lower() for code in Code),
    ]
    assert [name for name in (*names, *get_args(Symbol), *get_args(Dream)) if f"`{name}`" not in TEXT] == []


def test_the_tiles_shown_are_default_tiles():
    tiles = API.get(f"/v1/games/{GAME}").json["tiles"]
    assert [json.loads(shown) in tiles for shown in re.findall(r'`(\{"id".*?\})`', TEXT)] == [True, True]
