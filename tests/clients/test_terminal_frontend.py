"""The Python client's example: a whole frontend that knows nothing of any game."""

import random
import re
import subprocess
from itertools import count

import pytest

from tests.clients.installing import KEY
from tests.contract.spec import PREFIXES, SCHEMAS
from tests.support.processes import ROOT, wait_until

SOURCE = (ROOT / "clients/python/example.py").read_text(encoding="utf-8")
NAMES = ["Zoé", "{Bo}"]
SEED = "terminal"


def test_it_has_under_80_lines():
    assert len(SOURCE.splitlines()) < 80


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
@pytest.mark.parametrize(("game", "language"), [("1001-islands", "fr"), ("entdecker", "en"), ("tic-tac-toe", "en")])
def test_it_plays_a_whole_game_by_typed_commands_and_forgives_sloppy_typing(
    installed, locked, open_api, game, language
):
    (first, *commands), shown = play(open_api, game, language)
    typed = "\n".join(["no such command", "", f" {first.upper()} ", *commands, ""])
    options = f"--game {game} --language {language} --seed {SEED} --url {locked.url} --key {KEY} --names"
    printed = installed("python").follow_readme("example", options, *NAMES, typed=typed)
    place = 0
    for text in shown:
        assert (place := printed.find(text, place)) >= 0, text
    assert printed.endswith(shown[-1] + "\n")


@pytest.mark.e2e
@pytest.mark.slow
def test_two_terminals_play_online_from_an_invitation_and_one_rejoins(installed, locked, api, tmp_path, request):
    """Each types the first command of each of its turns. Bo's terminal closes after three moves."""
    game, commands = "1001-islands", ([], [])
    turn = api.ok(game, "new", players=2, seed=SEED, names=["Ada", "Bo"])
    while turn["status"] != "over":
        commands[turn["to_move"]].append(turn["labels"][0]["command"])
        turn = api.ok(game, "apply", state=turn["state"], action=turn["actions"][0], names=["Ada", "Bo"])
    app, numbers = installed("python"), count()

    def terminal(options, typed):
        keys, screen = (tmp_path / f"{name}-{next(numbers)}" for name in ("keys", "screen"))
        keys.write_text("".join(f"{command}\n" for command in typed))
        command = [app.driver[0], app.client / "example.py", "--key", KEY, *options.split()]
        with keys.open() as stdin, screen.open("w") as stdout:
            process = subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=stdout, env=app.env)
        request.addfinalizer(process.kill)
        return process, screen

    ada, ada_screen = terminal(f"--invite 2 --game {game} --seed {SEED} --url {locked.url} --names Ada", commands[0])
    wait_until(lambda: "Waiting for players" in ada_screen.read_text(), "Ada to join")
    link = re.search(r"Invitation: (\S+)", ada_screen.read_text())[1]
    bo, bo_screen = terminal(f"--join {link} --names Bo", commands[1][:3])
    bo.wait(60)
    claim = re.search(r"--claim (\S+)", bo_screen.read_text())[1]
    bo, bo_screen = terminal(f"--join {link} --names Bo --claim {claim}", commands[1][3:])
    assert (ada.wait(300), bo.wait(60)) == (0, 0), bo_screen.read_text()[-2000:]
    for screen in (ada_screen.read_text(), bo_screen.read_text()):
        assert screen.endswith(turn["prompt"] + "\n")
        assert all(line["text"] in screen for line in turn["scores"]["lines"])
