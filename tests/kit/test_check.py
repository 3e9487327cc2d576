"""`skerry check` passes sound games, and finds a planted fault of each kind."""

import json
import os
import pty
import subprocess
from contextlib import suppress

import pytest

from skerry import kit
from skerry_service.cli import check as checking
from skerry_service.plugins import served
from tests.kit.examples import FILES
from tests.kit.playing import WITH_SAMPLER, game_file, in_play
from tests.support.processes import SKERRY, environment

PEEK = "self._dealer.values[self.hands[1].id]"  # what no game should do
STASHED = "kept = []; self.announce('Any?', lambda cards: bool(kept.extend(cards)), self.hands); "
LISTS = "[Add(1), Add(2)]"

FAULTS = {
    "a rare crash": ([in_play("if self.total == 7 and self.draw(range(20)) == 0: [][0]")], "", "IndexError"),
    "a crash in a picture": ([], "def picture(self): return str(1 / (self.total - 9))", "ZeroDivisionError"),
    "a crash in a label": ([("amount: int", "amount: int\n    def __str__(self): 1 / 0")], "", "ZeroDivisionError"),
    "a value that JSON lacks": ([in_play("if self.total > 8: self.total = object()")], "", "`total` holds a value"),
    "a state that is refused": ([], "def defects(self): return ['No.'] * (self.total == 9)", "does not survive JSON"),
    "its own randomness": ([in_play("self.total += random.randrange(2)")], "", "not deterministic: run twice"),
    "state outside the fields": (
        [("import random", "SEEN = []"), in_play("SEEN.append(1); self.log(len(SEEN))")],
        "",
        "not deterministic: run twice, it gave another `events`",
    ),
    "a random picture": ([], "def picture(self): return str(random.random())", "A picture is not deterministic"),
    "a picture of what the mover saw": (
        [("import random", "SEEN = {}"), (LISTS, "SEEN.update(card=self.look(self.hands[self.turn])) or " + LISTS)],
        "def picture(self): return str(SEEN)",
        "may show a secret",
    ),
    "a secret in a field": ([in_play(f"self.total += {PEEK} % 2")], "", "A view depends on a secret"),
    "a secret in the log": ([in_play(f"self.log({PEEK} > 50)")], "", "An event depends on a secret"),
    "a secret kept from an announcement": ([in_play(STASHED + "self.total += kept[0] % 2")], "", "in `total`"),
    "a secret beside a revealed one": (
        [in_play(f"self.reveal(self.hands[0]); self.total += {PEEK} % 2 * (self.total < 3)")],
        "",
        "A view depends on a secret",
    ),
    "a secret in the set-up": ([("to=self.seats)", f"to=self.seats); self.total = {PEEK} % 9")], "", "A view depends"),
    "a secret in the actions": ([(LISTS, "[Add(1 + sum(self._dealer.values.values()) % 2)]")], "", "on a secret"),
    "an end that tells a secret": (
        [("self.total < 10", "self.total < 2 or self.total < 10 and self.look(self.hands[self.turn]) < 50")],
        "",
        "depends on a secret",
    ),
}


def checked(capsys, game, games=60):
    status = checking.check(game, games, 60)
    return status, capsys.readouterr().out.splitlines()


@pytest.mark.parametrize(("changes", "more", "words"), FAULTS.values(), ids=FAULTS)
def test_a_planted_fault_is_named(tmp_path, capsys, changes, more, words):
    status, (*fault, _, record) = checked(capsys, game_file(tmp_path, *changes, more=more), 200)
    assert status == 1 and fault[0].startswith("counting") and words in "\n".join(fault)
    assert json.loads(record).keys() == {"game", "setup", "moves"}


def test_the_moves_lead_to_the_fault(tmp_path, capsys):
    path = game_file(tmp_path, in_play("assert self.total != 7"))
    _, lines = checked(capsys, path)
    assert any("line 23, in play" in line for line in lines)
    record, referee = json.loads(lines[-1]), served(path).games["counting"]
    referee.replay(start := referee.new(**record["setup"]), record["moves"][:-1])
    with pytest.raises(kit.GameError):
        referee.replay(start, record["moves"])


@pytest.mark.e2e
@pytest.mark.slow
def test_the_order_of_a_set_is_found_by_another_process(tmp_path, capsys):
    status, lines = checked(capsys, game_file(tmp_path, (LISTS, "[Add(len(word)) for word in {'a', 'bb', 'ccc'}]")), 4)
    assert status == 1 and "another process played otherwise" in lines[0]


@pytest.mark.slow
def test_a_game_that_does_not_end(tmp_path, capsys):
    status, lines = checked(capsys, game_file(tmp_path, (LISTS, "[Add(0)]")))
    assert status == 1 and "does not end within 5,000 moves" in lines[0]


def test_a_move_that_does_not_end(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(checking, "SECONDS_FOR_A_MOVE", 0.5)
    status, lines = checked(capsys, game_file(tmp_path, in_play("while True: pass")))
    assert status == 1 and "in play" in lines[0] and "endless loop" in lines[0]


def test_a_definition_that_cannot_be_served(tmp_path, capsys):
    status, [line] = checked(capsys, game_file(tmp_path, more="seen: set[int]"))
    assert status == 1 and line.startswith("counting: The field `seen`")


@pytest.mark.e2e
@pytest.mark.slow
@pytest.mark.parametrize("game", ["1001-islands", "entdecker", "tic-tac-toe", "pig", "liars-dice", "2048"])
def test_a_sound_game_passes(game):
    command, env = [*SKERRY, "check", game, "--games", "5"], environment(SKERRY_GAMES=WITH_SAMPLER)
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "") and done.stdout.startswith(f"{game}: no fault found in 5 games")


@pytest.mark.e2e
@pytest.mark.slow
def test_a_terminal_is_shown_progress():
    ours, theirs = pty.openpty()
    command = [*SKERRY, "check", FILES["tic-tac-toe"], "--games", "2"]
    subprocess.run(command, env=environment(), stdout=subprocess.DEVNULL, stderr=theirs, check=True)
    os.close(theirs)
    shown = b""
    with open(ours, "rb", buffering=0) as terminal, suppress(OSError):  # which Linux raises at the end
        while chunk := terminal.read(1000):
            shown += chunk
    assert b"tic-tac-toe: game 2, move 0" in shown and shown.endswith(b"\r\033[K")
