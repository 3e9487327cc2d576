"""`skerry audit`: the files that it reads, its verdicts, and how it behaves as a command."""

import bz2
import gzip
import json
import os
import pty
import signal
import subprocess
from functools import partial

import pytest

from skerry import to_json
from skerry_service.cli import audit_file
from skerry_service.cli.audit import audit
from tests.kit.examples import FILES
from tests.service.audit_memory import audit_peak
from tests.support.games import play, record
from tests.support.processes import SKERRY

dumps = partial(json.dumps, ensure_ascii=False)

# Short games, whose text has what could mislead a search for brackets.
GAMES = [
    {
        "id": number,
        "game": "entdecker",
        "setup": {"players": 2, "seed": 'île }] \\" {[', "first_seat": 0},
        "moves": [{"action": {"type": "start", "x": 0, "y": 8}, "seat": 0}],
    }
    for number in range(3)
]
LINE = dumps(GAMES[0])

LAYOUTS = {
    "lines": lambda games: "".join(dumps(game) + "\n" for game in games),
    "array on one line": lambda games: dumps(games, separators=(",", ":")),
    "array, a game a line": lambda games: "[" + ",\n ".join(map(dumps, games)) + "]",
    "indented array": lambda games: dumps(games, indent=2),
    "array indented with tabs": lambda games: dumps(games, indent="\t", sort_keys=True),
    "jackson's array": lambda games: "[ " + ", ".join(dumps(game, indent=2) for game in games) + " ]",
    "indented objects": lambda games: "\n".join(dumps(game, indent=2) for game in games),
    "indented objects, end to end": lambda games: "".join(dumps(game, indent=4) for game in games),
    "jq --seq": lambda games: "".join(f"\x1e{dumps(game)}\n" for game in games),
    "files joined, each with its mark": lambda games: "".join(f"\ufeff{dumps(game)}\n" for game in games),
    "arrays joined": lambda games: "".join(dumps([game], indent=2) + "\n" for game in games),
}
UNMARKED_LAYOUTS = {  # in which nothing but the brackets shows where a game begins
    "objects on one line": lambda games: "".join(map(dumps, games)),
    "no indentation": lambda games: dumps(games, indent=0),
}


@pytest.fixture
def run(tmp_path, capfd):
    """The exit status, verdicts and standard error of an audit in this process."""

    def run(data):
        (tmp_path / "games").write_bytes(data.encode() if isinstance(data, str) else data)
        status, (out, err) = audit(str(tmp_path / "games")), capfd.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


@pytest.fixture(params=[7, None], ids=["in crumbs", "in chunks"])
def any_chunks(request, monkeypatch):
    """A pipe may hand its data over in pieces of any size."""
    if request.param:
        monkeypatch.setattr(audit_file, "_CHUNK", request.param)


def codes(verdicts):
    return [verdict.get("code") for verdict in verdicts]


def test_whole_games_get_their_scores(run):
    played = [(game, *record(game, 2, "île")) for game in ("1001-islands", "entdecker")]
    first, second = (dumps({"game": game, **body}) for game, body, _ in played)
    assert run(f"\n{first}\n \t\n\n{second}") == (
        0,
        [
            {"line": line, "legal": True, "status": "over", "scores": last["scores"]}
            for line, (*_, last) in zip((2, 5), played, strict=True)
        ],
        "2 games: 2 legal, 0 not legal.\n",
    )


def test_a_log_that_was_cut_short_is_legal_and_said_to_be_unfinished(run):
    body = {"game": "1001-islands", **record("1001-islands", 3, 1, "manual")[0]}
    status, verdicts, summary = run(dumps([body | {"moves": body["moves"][:stop]} for stop in (None, -1, 0)]))
    assert [(verdict["legal"], verdict["status"]) for verdict in verdicts] == [
        (True, "over"),
        (True, "playing"),
        (True, "chance"),
    ]
    assert (status, summary) == (0, "3 games: 1 legal, 2 legal but unfinished, 0 not legal.\n")


def test_forced_moves_are_filled_in_and_a_claimed_result_is_judged(run):
    body, last = record("1001-islands", 3, 1)
    totals = last["scores"]["totals"]
    chosen = [{"action": to_json(action)} for turn, action in play("1001-islands", 3, 1) if len(turn.actions) > 1]
    game = {"game": "1001-islands", **body, "moves": chosen, "forced": True, "result": {"totals": totals}}
    changes = [{}, {"result": {"totals": [0, 0, 0]}}, {"forced_types": ["take"]}]
    status, verdicts, _ = run(dumps([game | change for change in changes]))
    assert (status, codes(verdicts)[:2], "index" in verdicts[2]) == (1, [None, "wrong_result"], True)
    assert verdicts[0]["scores"] == last["scores"] and str(totals) in verdicts[1]["detail"]


def test_a_game_of_one_s_own_is_judged_and_a_fault_in_its_code_is_no_verdict(run, tmp_path, monkeypatch):
    """The last of the nine marks is forced, and makes a draw. The faulty rules cannot mark the last cell."""
    code = FILES["tic-tac-toe"].read_text("utf-8")
    faulty = code.replace("self.cells[action.cell] =", "self.cells[action.cell + action.cell // 8] =")
    (tmp_path / "faulty.py").write_text(faulty.replace("class TicTacToe", "class Faulty"), "utf-8")
    monkeypatch.setenv("SKERRY_GAMES", f"{FILES['tic-tac-toe']},{tmp_path / 'faulty.py'}")
    moves = [{"action": {"type": "mark", "cell": cell}} for cell in (0, 1, 2, 4, 3, 5, 7, 6)]
    game = {"setup": {"players": 2, "seed": "s"}, "moves": moves, "forced": True, "result": {"winners": [0, 1]}}
    status, verdicts, message = run("\n".join(dumps(game | {"game": id}) for id in ("tic-tac-toe", "faulty")))
    assert (status, [verdict["status"] for verdict in verdicts]) == (2, ["over"])
    assert message.startswith("skerry: cannot judge the game at line 2: faulty ") and "IndexError" in message


def test_a_game_that_follows_a_broken_one_is_found_whichever_field_it_begins_with(run):
    games = [{"forced": True} | GAMES[0], {"result": {"winners": [0]}} | GAMES[0]]
    verdicts = run("[" + "".join(f'{{"id": ?}}, {dumps(game)}, ' for game in games) + LINE + "]")[1]
    assert codes(verdicts)[:4] == ["malformed_json", None, "malformed_json", "wrong_result"]


@pytest.mark.parametrize("layout", LAYOUTS | UNMARKED_LAYOUTS)
def test_every_layout(run, any_chunks, layout):
    status, verdicts, _ = run((LAYOUTS | UNMARKED_LAYOUTS)[layout](GAMES))
    assert (status, [(verdict["id"], verdict["legal"]) for verdict in verdicts]) == (0, [(n, True) for n in range(3)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_encodings_line_ends_and_gzip_make_no_difference(run, any_chunks, encoding, newline, pack):
    text = dumps(GAMES, indent=2)
    starts = [number for number, line in enumerate(text.split("\n"), start=1) if line == "  {"]
    status, verdicts, _ = run(pack(text.replace("\n", newline).encode(encoding)))
    assert (status, [verdict["line"] for verdict in verdicts]) == (0, starts)


@pytest.mark.thorough
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("slip", ["7777 7", "'7777'", '"7777', "[7777", "{7777", "7777]"])
def test_broken_game_gets_one_verdict_and_loses_no_other(run, any_chunks, layout, slip):
    text = LAYOUTS[layout]([GAMES[0], GAMES[1] | {"setup": {"players": 7777}}, GAMES[2]]).replace("7777", slip)
    status, verdicts, _ = run(text)
    assert (status, codes(verdicts), verdicts[2]["id"]) == (1, [None, "malformed_json", None], 2)


@pytest.mark.parametrize("layout", ["lines", "array on one line", "indented array", "jackson's array"])
def test_broken_json_is_placed_in_the_file(run, any_chunks, layout):
    text = LAYOUTS[layout]([GAMES[0], GAMES[1] | {"id": 7777}]).replace("7777", "?")
    lines = text[: text.index("?")].split("\n")
    verdict = run(text)[1][1]
    assert (verdict["line"], verdict["column"]) == (len(lines), len(lines[-1]) + 1)


def test_line_that_is_cut_anywhere_loses_no_other(run):
    status, verdicts, _ = run("".join(f"{LINE[:cut]}\n{LINE}\n" for cut in range(1, len(LINE))))
    assert (status, codes(verdicts)) == (1, ["malformed_json", None] * (len(LINE) - 1))
    assert [verdict["line"] for verdict in verdicts] == list(range(1, len(verdicts) + 1))


def test_each_bad_line_gets_its_own_verdict(run):
    lines = [
        (LINE.replace('"seat": 0}]', '"seat": 1}]').encode(), "not_your_turn"),
        (LINE.replace("entdecker", "Entdecker").encode(), "invalid_request"),
        (LINE.replace('"x": 0', '"x": 0, "x": 0').encode(), "invalid_request"),
        (LINE.encode("latin-1"), "malformed_json"),
        (LINE.replace("0},", "0}},", 1).encode(), "malformed_json"),
        (repr(GAMES[0]).encode(), "malformed_json"),
        (b"2026-01-01 started", "malformed_json"),
        (b"  " + LINE.encode(), None),
        (json.dumps(LINE).encode(), "invalid_request"),
        (b'{"moves": []}', "invalid_request"),
        (b'{"game": []}', "invalid_request"),
        (b"[1]", "invalid_request"),
        (b"[" * 100_000, "invalid_request"),
        (b"x" * (2 * audit_file.MAX_GAME), "too_large"),
        (LINE.encode(), None),
    ]
    status, verdicts, summary = run(b"\n".join(line for line, _ in lines))
    assert (status, summary) == (1, "15 games: 0 legal, 2 legal but unfinished, 13 not legal.\n")
    assert [(verdict["line"], verdict.get("code")) for verdict in verdicts] == [
        (number, code) for number, (_, code) in enumerate(lines, start=1)
    ]
    assert verdicts[0]["index"] == 0 and "`entdecker`?" in verdicts[1]["detail"]


@pytest.mark.parametrize("name", ["table 7", 0, 2**70, 3.0])
def test_id_comes_back_whatever_the_verdict(run, name):
    changes = [{}, {"moves": [{"action": {"type": "pass"}}]}, {"game": "chess"}]
    verdicts = run(dumps([GAMES[0] | change | {"id": name} for change in changes]))[1]
    assert codes(verdicts) == [None, "must_sail", "invalid_request"]
    assert [repr(verdict["id"]) for verdict in verdicts] == [repr(name)] * 3


def test_id_is_optional_and_plain(run):
    absent, wrong = run(dumps([GAMES[0] | {"id": None}, GAMES[0] | {"id": {"table": 7}}]))[1]
    assert absent["legal"] and "id" not in absent and wrong["errors"][0]["pointer"] == "/id"


def test_the_seats_of_bots_may_be_named_and_change_no_verdict(run):
    plain, with_bots, wrong = run(
        dumps([GAMES[0] | {"bots": bots} for bots in ([], [{"seat": 0, "bot": "easy"}], [0])])
    )[1]
    assert plain["legal"] and with_bots == plain and wrong["errors"][0]["pointer"] == "/bots/0"


def test_unknown_field_is_told_all_the_fields(run):
    detail = run(dumps(GAMES[0] | {"winner": 0}))[1][0]["detail"]
    assert all(f"`{name}`" in detail for name in ("game", "id", "setup", "moves", "resigned"))


def test_resignation_is_played_at_its_ply(run):
    games = [GAMES[0] | {"moves": [], "resigned": [{"seat": 0, "ply": at}]} for at in (0, 1)]
    played, never_reached = run(dumps(games))[1]
    assert played["scores"]["winners"] == [1] and never_reached["errors"][0]["pointer"] == "/resigned/0"


@pytest.mark.parametrize("text", ["", "\n", "[]", "\ufeff[\n]\n"])
def test_no_games_is_fine(run, text):
    assert run(text) == (0, [], "0 games: 0 legal, 0 not legal.\n")


@pytest.mark.parametrize(
    ("data", "games", "reason"),
    [
        (dumps(GAMES)[:-1].encode(), 3, "before its array is closed"),
        (gzip.compress(dumps(GAMES).encode())[:-4], 3, "cut short"),
        (gzip.compress(b"")[:10] + b"\xff" * 20, 0, "gzip is broken"),
        (bz2.compress(LINE.encode()), 0, "Unpack it"),
    ],
    ids=["array", "cut gzip", "broken gzip", "bzip2"],
)
def test_file_that_fails_keeps_the_verdicts_before_and_exits_with_2(run, data, games, reason):
    status, verdicts, message = run(data)
    assert (status, codes(verdicts)) == (2, [None] * games) and reason in message


@pytest.mark.parametrize("name", ["missing.jsonl", "."])
def test_file_that_cannot_be_opened(tmp_path, capfd, name):
    assert audit(str(tmp_path / name)) == 2
    assert capfd.readouterr().err.startswith(f"skerry: cannot read {tmp_path / name}: ")


def audit_of_input(**streams):
    return subprocess.Popen([*SKERRY, "audit", "-"], stdin=subprocess.PIPE, **{"stderr": subprocess.PIPE} | streams)


@pytest.mark.e2e
def test_verdict_comes_before_the_input_ends_and_ctrl_c_stops_it():
    heeds_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job inherits SIG_IGN
    with audit_of_input(stdout=subprocess.PIPE, preexec_fn=heeds_ctrl_c) as process:
        for text, is_legal in [(LINE, True), ("{oops}", False), (dumps(GAMES[0], indent=2), True)]:
            process.stdin.write(text.encode() + b"\n")
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["legal"] is is_legal
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130 and process.stderr.read().startswith(b"skerry: stopped after ")


@pytest.mark.e2e
def test_output_that_fails_is_blamed(tmp_path):
    (tmp_path / "verdicts").touch()
    with open(tmp_path / "verdicts", "rb") as read_only, audit_of_input(stdout=read_only) as process:
        message = process.communicate(LINE.encode())[1]
    assert (process.returncode, message) == (2, b"skerry: cannot write the verdicts: Bad file descriptor.\n")


@pytest.mark.e2e
@pytest.mark.parametrize(
    ("stderr", "message"),
    [(subprocess.PIPE, b"skerry: cannot write the verdicts: Broken pipe.\n"), (subprocess.STDOUT, None)],
    ids=["| head", "2>&1 | head"],
)
def test_closed_pipe_exits_with_2_since_not_every_game_was_judged(stderr, message):
    with audit_of_input(stdout=subprocess.PIPE, stderr=stderr) as process:
        process.stdout.close()
        assert (process.communicate(LINE.encode())[1], process.returncode) == (message, 2)


@pytest.mark.e2e
def test_progress_shows_on_a_terminal():
    screen, terminal = pty.openpty()
    with audit_of_input(stdout=subprocess.DEVNULL, stderr=terminal) as process:
        process.communicate(gzip.compress(dumps(GAMES[:2]).encode()))
    shown = os.read(screen, 10_000).decode()
    os.close(screen), os.close(terminal)
    assert "1 game: " in shown and shown.endswith("\033[K2 games: 0 legal, 2 legal but unfinished, 0 not legal.\r\n")


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["lines", "array on one line", "indented array"])
def test_memory_stays_flat_from_1_megabyte_to_30(tmp_path, layout):
    path, peaks = tmp_path / "games.json", []
    for count in (20, 600):
        path.write_text(LAYOUTS[layout](GAMES[:1] * count).replace('"moves":', '"moves":'.ljust(50_000)), "utf-8")
        peaks.append(audit_peak(path))
    assert peaks[1] < peaks[0] * 1.1
