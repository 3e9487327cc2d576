"""An author's mistake gets one line that names the game, the cause and the remedy."""

import json
import subprocess

import pytest

from skerry import kit
from skerry_service.plugins import served
from skerry_service.settings import BadSetting, Settings
from tests.kit.playing import game_file, in_play
from tests.support.api import in_process
from tests.support.processes import SKERRY, environment


def field(line):
    return "    total: int = 0", f"    total: int = 0\n    {line}"


def keywords(text):
    return "kit.Game[Add]", f"kit.Game[Add], {text}"


def record(fields):
    return "class Counting(", f"class Thing(kit.Record):\n    {fields}\n\nclass Counting("


def listing(code):
    return "[Add(1), Add(2)]", code


MISTAKES = {
    "a set": ([field("seen: set[int]")], "`seen` has the type `set`, which JSON cannot hold. Use int"),
    "any class": ([field("dice: random.Random")], "`dice` has the type `Random`"),
    "a bare list": ([field("seen: list")], "`seen` does not say what it holds. Write a type such as `list[int]`"),
    "numbers as keys": ([field("seen: dict[int, int]")], "`seen` has keys that are not strings"),
    "a union": ([field("seen: int | str")], "`seen` is one of several types"),
    "a mixed tuple": ([field("seen: tuple[int, str]")], "`seen` is a tuple of several types. Use a kit.Record"),
    "a mixed Literal": ([field("seen: Literal[1, 'a']")], "`seen` has a Literal that mixes types"),
    "an unknown type": ([field("seen: 'Nothing'")], "An annotation of `Counting` cannot be read"),
    "a list in an action": ([("amount: int", "amount: list[int]")], "`Add.amount` is a list in a value that is frozen"),
    "a record in itself": ([record("inner: 'Thing | None'"), field("thing: Thing")], "`Thing` holds itself"),
    "a private field": ([field("_mine: int")], "`_mine` would be public"),
    "a taken name": ([field("view: int")], "`view` has a name that Skerry uses"),
    "a method's name": ([field("log: list[str]")], "`log` has a name that Skerry uses"),
    "two kinds of secret": ([field("role: kit.Secret[str]")], "`hands` is a second type of secret"),
    "an open option": ([record("goal: int = 5"), field("options: Thing")], "The option `goal` needs choices"),
    "no default": ([record("goal: bool"), field("options: Thing")], "The option `goal` needs choices and a default"),
    "default options": ([record("goal: bool = True"), field("options: Thing = Thing(False)")], "takes no default"),
    "code in decoding": ([("amount: int", "amount: int\n    def __post_init__(self): pass")], "has a `__post_init__`"),
    "one player": ([keywords("players=1")], "`players` must be a number or a range within 2 to 8"),
    "nine players": ([keywords("players=range(2, 10)")], "within 2 to 8"),
    "a keyword as an attribute": ([field("players = 3")], "`players` belongs in the class line"),
    "a keyword as a field": ([field("version: int = 2")], "`version` belongs in the class line"),
    "a bad version": ([keywords("version='2'")], "`version` must be a whole number"),
    "no action class": ([("kit.Game[Add]", "kit.Game")], "Name its kit.Action classes"),
    "a missing method": ([("def points(", "def score(")], "The method `points` is missing"),
    "a wrong signature": ([("def play(self, action)", "def play(self)")], "`def play(self, action)`"),
    "a constructor": ([field("def __init__(self): pass")], "never calls `__init__`"),
    "a field never set": ([field("seen: int")], "`seen` has no value. Set it in `start`"),
    "a misspelt write": ([in_play("self.totl = 1")], "There is no field `totl`. Did you mean `total`?"),
    "a misspelt read": (
        [in_play("self.totl += 1")],
        "line 23, in play): There is no field `totl`. Did you mean `total`?",
    ),
    "a wrong type": ([in_play("self.total /= 2")], "`total` holds a value that does not fit its type: Expected `int`"),
    "a huge number": ([in_play("self.total = 2**60")], "`total` holds a value that does not fit its type"),
    "no such seat": ([keywords("players=range(2, 5)"), in_play("self.turn = 2")], "`turn` is 2"),
    "a large state": ([field("seen: list[str] = []"), in_play("self.seen = ['x' * 999] * 66")], "past 64 KiB"),
    "a foreign action": ([listing("[1, 2]")], "`actions` lists a value of the type `int`"),
    "a class for an action": ([listing("[Add]")], "`actions` lists the class `Add`"),
    "an unfit action": ([listing("[Add('1')]")], "does not fit its type: Expected `int`, got `str` - at `amount`"),
    "endless actions": ([listing("map(Add, range(10**12))")], "more than 1,000. Split the move"),
    "no list of actions": ([listing("None")], "`actions` returned None"),
    "no first move": ([listing("[]")], "over at its start"),
    "points for one": ([("[self.total for _ in self.seats]", "[0]")], "one whole number for each seat"),
    "chance in actions": ([listing("[Add(self.draw([1, 2]))]")], "`draw` changes the game, so call it only from"),
    "a set to draw from": ([in_play("self.draw({'a', 'b'})")], "`draw` needs a list, a tuple or a range"),
    "nothing to draw": ([in_play("self.draw([])")], "`draw` picks from 1 to 1,000 values, and got 0"),
    "endless draws": ([in_play("while self.draw([1]): pass")], "250 values at most"),
    "too few cards": ([in_play("self.deal([1], to=[0, 1])")], "cannot give 2 of 1 cards"),
    "one seat for a deal": ([in_play("self.deal([1], to=0)")], "such as `to=[seat]`"),
    "other cards": ([in_play("self.deal(['a'])")], "not of the type in the fields' `kit.Secret[...]`"),
    "a peek in play": ([in_play("self.look(self.hands[0])")], "a secret that not everyone has seen"),
    "a peek at a rival": ([listing("[Add(self.look(self.hands[1 - self.turn]))]")], "that the viewer has not seen"),
    "a forged secret": ([in_play("self.hands = [kit.Secret(99)]")], "a secret that `deal` did not make"),
    "a bad picture": (
        [field("def picture(self): return kit.Grid([['x']])")],
        "each a list of `kit.Cell(text, action)`",
    ),
    "an exit": ([in_play("raise SystemExit")], "Its code raised SystemExit"),
}


def refusal(listed):
    with pytest.raises(BadSetting) as raised:
        served(listed)
    assert "\n" not in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize(("changes", "words"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_stops_the_start(tmp_path, changes, words):
    line = refusal(game_file(tmp_path, *changes))
    assert line.startswith("counting") and words in line


@pytest.mark.parametrize("id", ["Bad Id", "entdecker", "a/b", ""])
def test_an_id_must_fit_in_a_route_and_be_free(tmp_path, id):
    assert 'Add `id="my-game"`' in refusal(game_file(tmp_path, keywords(f"id={id!r}")))


@pytest.mark.parametrize("other", ["counting", "count-ing"])
def test_two_games_with_one_id_are_both_named(tmp_path, other):
    files = game_file(tmp_path), game_file(tmp_path, keywords(f"id={other!r}"), name="other.py")
    line = refusal(",".join(files))
    assert line.startswith(f"{other}: Two games") and files[0] in line and files[1] in line


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (("import random", "import no_such_thing"), "counting.py, line 2: No module named 'no_such_thing'"),
        (("import random", "import"), "SyntaxError: "),
        (keywords("player=3"), "unexpected keyword argument 'player'"),
    ],
)
def test_a_module_that_fails_to_import(tmp_path, change, words):
    line = refusal(path := game_file(tmp_path, change))
    assert line.startswith(f"{path}: It cannot be imported") and words in line


@pytest.mark.parametrize(
    ("listed", "words"),
    [
        ("nowhere/game.py", "There is no Python file"),
        ("no_such_module", "No module named"),
        ("json", "It has no such game"),
        ("tests.kit.sampler:Card", "It has no such game"),
    ],
)
def test_a_source_with_no_game(listed, words):
    assert refusal(listed).startswith(f"{listed}: ") and words in refusal(listed)


@pytest.mark.e2e
@pytest.mark.parametrize("command", [("serve", "--port", "0"), ("audit", "-")])
def test_a_command_prints_that_line_alone(tmp_path, command):
    listed = game_file(tmp_path, field("seen: set[int]"))
    env = environment(SKERRY_GAMES=listed)
    done = subprocess.run([*SKERRY, *command], env=env, input="", capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (2, "", f"skerry: {refusal(listed)}\n")


def test_a_later_crash_is_a_500_that_the_log_explains_and_that_harms_no_other_call(tmp_path, capfd):
    api = in_process(Settings(games=game_file(tmp_path, in_play("if self.total == 3: raise KeyError('private')"))))
    state = api.ok("counting", "new", players=2)["state"]
    state = api.ok("counting", "apply", state=state, action={"type": "add", "amount": 2})["state"]
    crashed = api.post("counting", "apply", {"state": state, "action": {"type": "add", "amount": 1}})
    assert crashed.problem == (500, "internal_error")
    assert api.ok("counting", "apply", state=state, action={"type": "add", "amount": 2})["state"]["total"] == 4
    log = capfd.readouterr().out
    [error] = [line for line in map(json.loads, log.splitlines()) if line["event"] == "error"]
    assert error["detail"].startswith("counting (counting.py, line 23, in play): Its code raised KeyError.")
    assert "private" not in log + crashed.body.decode()


def test_the_library_raises_the_same_line_with_its_cause(tmp_path):
    referee = served(game_file(tmp_path, in_play("1 / (self.total - 2)"))).games["counting"]
    turn = referee.new(2)
    with pytest.raises(kit.GameError, match=r"^counting ") as raised:
        referee.apply(turn.state, turn.actions[1])
    assert isinstance(raised.value.__cause__, ZeroDivisionError)
