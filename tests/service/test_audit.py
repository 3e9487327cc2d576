"""`skerry audit`, run as a user runs it."""

import json
import os
import pty
import subprocess
import sys

import pytest

from skerry_schemas.reading import MAX_BODY
from tests.support.games import record
from tests.support.processes import SKERRY


@pytest.fixture(scope="module")
def games():
    """Two legal lines, and their scores."""
    played = [(game, *record(game, 2, "île")) for game in ("1001-islands", "entdecker")]
    return [(json.dumps({"game": game, **body}, ensure_ascii=False), last["scores"]) for game, body, last in played]


def audit(data, path=None):
    if path:
        path.write_bytes(data)
    run = subprocess.run([*SKERRY, "audit", path or "-"], input=b"" if path else data, capture_output=True)
    return run.returncode, [json.loads(line) for line in run.stdout.splitlines()], run.stderr.decode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize(("newline", "from_file"), [("\n", True), ("\r\n", False)])
def test_blank_lines_line_ends_and_encodings_make_no_difference(games, tmp_path, encoding, newline, from_file):
    text = newline.join(["", games[0][0], " \t", "", games[1][0]])
    assert audit(text.encode(encoding), tmp_path / "games.jsonl" if from_file else None) == (
        0,
        [{"line": 2, "legal": True, "scores": games[0][1]}, {"line": 5, "legal": True, "scores": games[1][1]}],
        "2 games: 2 legal, 0 not legal.\n",
    )


def test_files_joined_end_to_end(games):
    status, verdicts, _ = audit(b"".join(f"{line}\n".encode("utf-8-sig") for line, _ in games))
    assert (status, [verdict["legal"] for verdict in verdicts]) == (0, [True, True])


def test_broken_line_gets_its_own_verdict_and_the_rest_go_on(games):
    good = games[0][0]
    cheat = json.loads(good)
    cheat["moves"][9]["seat"] ^= 1
    lines = [
        (json.dumps(cheat).encode(), "not_your_turn"),
        (good[:500].encode(), "malformed_json"),
        (good.encode("latin-1"), "malformed_json"),
        (good.replace("1001-islands", "1001 Islands").encode(), "invalid_request"),
        (b'{"moves": []}', "invalid_request"),
        (b'{"game": []}', "invalid_request"),
        (b"[1]", "invalid_request"),
        (b"[" * 100_000, "invalid_request"),
        (b"x" * (3 * MAX_BODY), "too_large"),
        (b" " * (2 * MAX_BODY) + good.encode(), "too_large"),
        (good.encode(), None),
    ]
    status, verdicts, summary = audit(b"\n".join(line for line, _ in lines))
    assert (status, summary) == (1, "11 games: 1 legal, 10 not legal.\n")
    assert [(verdict["line"], verdict.get("code")) for verdict in verdicts] == [
        (number, code) for number, (_, code) in enumerate(lines, start=1)
    ]
    assert verdicts[0]["index"] == 9
    assert "line 2, column" in verdicts[1]["detail"] and "`1001-islands`?" in verdicts[3]["detail"]


def test_pretty_printed_game_is_told_to_go_on_one_line():
    status, verdicts, _ = audit(json.dumps({"game": "entdecker"}, indent=2).encode())
    assert status == 1 and "one line" in verdicts[0]["detail"]


def test_empty_file_is_fine():
    assert audit(b"") == (0, [], "0 games: 0 legal, 0 not legal.\n")


@pytest.mark.parametrize("name", ["missing.jsonl", "."])
def test_file_that_cannot_be_read_exits_with_2(tmp_path, name):
    run = subprocess.run([*SKERRY, "audit", name], cwd=tmp_path, capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (2, "")
    assert run.stderr.startswith(f"skerry: cannot read {name}: ")


def test_verdict_comes_before_the_input_ends(games):
    with subprocess.Popen([*SKERRY, "audit", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for number, (line, _) in enumerate(games, start=1):
            process.stdin.write(line.encode() + b"\n")
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["line"] == number


def test_progress_shows_on_a_terminal(games):
    screen, terminal = pty.openpty()
    lines = "".join(f"{line}\n" for line, _ in games).encode()
    subprocess.run([*SKERRY, "audit", "-"], input=lines, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    shown = os.read(screen, 10_000).decode()
    os.close(screen), os.close(terminal)
    assert "1 game: 1 legal" in shown and shown.endswith("\033[K2 games: 2 legal, 0 not legal.\r\n")


def test_memory_stays_flat_from_1000_games_to_10000(tmp_path, games):
    # Measured from a small parent, since a child's peak starts at its parent's size.
    measure = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    short, peaks = json.loads(games[0][0]), []
    del short["moves"][20:]
    for count in (1000, 10_000):
        (tmp_path / "games.jsonl").write_text(f"{json.dumps(short)}\n" * count, encoding="utf-8")
        peaks.append(
            int(subprocess.check_output([sys.executable, "-c", measure, *SKERRY, "audit", tmp_path / "games.jsonl"]))
        )
    assert peaks[1] < peaks[0] * 1.05
