"""The table and the playground know no game. The score pad alone may know its own."""

import re
from typing import get_args, get_origin

import pytest

from skerry.games import GAMES
from tests.support.processes import ROOT

CLIENTS = ROOT / "clients"
SOURCES = {
    path.relative_to(CLIENTS).as_posix(): path.read_text()
    for folder in ("table/src", "playground/src")
    for path in (CLIENTS / folder).rglob("*.*")
}
FILES = {name: text for name, text in SOURCES.items() if not name.startswith("playground/src/score")}


def names_in(referee):
    """The tags of a game's actions and events, its options, and the parts and panels of its picture."""
    rules = referee.rules
    kinds = [kind for union in (rules.action, rules.event) for kind in get_args(get_args(union)[0])]
    picture = referee.render(referee.new(2, seed="a").state)
    return {
        *((get_origin(kind) or kind).__struct_config__.tag for kind in kinds),
        *rules.options.__struct_fields__,
        *re.findall('data-(?:part|panel)="([^"]+)"', picture),
    } - {"game_over", "player"}  # which every game has


def knowledge_in(text, referee):
    """A name of one word is plain English too, so it counts only as a string, or at the start of a key."""
    names = names_in(referee)
    anywhere = [*re.findall("[a-z]{2,}", referee.rules.id), *(name for name in names if "_" in name)]
    return re.findall(f"""{"|".join(anywhere)}|["'`](?:{"|".join(names)})["'`:]""", text, re.IGNORECASE)


@pytest.mark.parametrize("game", GAMES)
def test_the_source_names_no_game_action_event_option_or_part(game):
    assert {"table/src/element.ts", "playground/src/play/main.ts"} <= set(FILES)
    assert {name: found for name, text in FILES.items() if (found := knowledge_in(text, GAMES[game]))} == {}


@pytest.mark.parametrize("line", ["skerry.entdecker", 'case "buy":', "{ tile_placed: 1 }", "`cell:${x}:${y}`"])
def test_such_knowledge_would_be_found(line):
    assert knowledge_in(line, GAMES["entdecker"])


def test_no_script_reads_the_type_of_an_action_or_event():
    assert [name for name, text in FILES.items() if re.search(r"\.type\b", text)] == []


def test_the_only_markup_that_is_parsed_is_the_server_s_picture():
    parsing = [name for name, text in SOURCES.items() if re.search(r"(inner|outer|Adjacent|unsafe)HTML", text)]
    assert parsing == ["table/src/common/dom.ts"]
