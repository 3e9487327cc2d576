"""The Python client's example: a whole frontend that knows nothing of any game."""

import random
import re

import pytest

from tests.clients.installing import KEY
from tests.contract.spec import PREFIXES, SCHEMAS
from tests.support.api import GAME_IDS
from tests.support.processes import ROOT

SOURCE = (ROOT / "clients/python/example.py").read_text(encoding="utf-8")
NAMES = ["Zoé", "{Bo}"]
SEED = "terminal"


def test_it_has_40_lines_at_most():
    assert len(SOURCE.splitlines()) <= 40


def fields_of(schemas):
    return {field for name in schemas for field in SCHEMAS[name].get("properties", ())}


def test_it_names_no_game_and_no_action_event_or_field_of_one():
    types = {tag for schema in SCHEMAS.values() for tag in schema.get("discriminator", {}).get("mapping", ())}
    by_game = [fields_of(name for name in SCHEMAS if name.startswith(prefix)) for prefix in PREFIXES.values()]
    of_no_game = fields_of(name for name in SCHEMAS if not name.startswith(tuple(PREFIXES.values())))
    fields = set.union(*by_game) - set.intersection(*by_game) - of_no_game
    known = {prefix.lower() for prefix in PREFIXES.values()} | types | fields
    assert {"take", "tile_placed", "board"} <= known
    assert [word for word in re.findall(r"\w+", SOURCE.lower()) if word in known] == []


def play(api, game, language):
    """Plays seat 0 at random over plain HTTP. Gives the commands to type, and what must be shown, in order."""
    words, dice, commands = {"language": language, "names": NAMES}, random.Random(0), []
    shown = [topic["text"] for topic in api.get(f"/v1/games/{game}?language={language}").json["help"]]
    turn = api.ok(game, "new", players=2, seed=SEED, **words)
    while True:
        shown += [event["text"] for event in turn["events"] if "text" in event]
        if turn["status"] == "over":
            return commands, [*shown, *(line["text"] for line in turn["scores"]["lines"]), turn["prompt"]]
        move = {}
        if turn["to_move"] == 0:
            table = api.post(game, "render", {"state": turn["state"], "seat": 0, "format": "text", **words})
            labels = [label.get(key, "") for label in turn["labels"] for key in ("command", "text", "note")]
            shown += [table.body.decode(), *labels, turn["prompt"]]
            index = dice.randrange(len(turn["actions"]))
            commands.append(turn["labels"][index]["command"])
            move = {"action": turn["actions"][index]}
        turn = api.ok(game, "advance", state=turn["state"], bots=[{"seat": 1}], **move, **words)


@pytest.mark.e2e
@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAME_IDS)
def test_it_plays_a_whole_game_by_typed_commands_and_forgives_sloppy_typing(installed, locked, api, game, language):
    (first, *commands), shown = play(api, game, language)
    typed = "\n".join(["no such command", "", f" {first.upper()} ", *commands, ""])
    options = f"--game {game} --language {language} --seed {SEED} --url {locked.url} --key {KEY} --names"
    printed = installed("python").follow_readme("example", options, *NAMES, typed=typed)
    place = 0
    for text in shown:
        assert (place := printed.find(text, place)) >= 0, text
    assert printed.endswith(shown[-1] + "\n")
