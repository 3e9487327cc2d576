"""All three clients, held to the same behaviour through the tasks that expected.py describes."""

import gzip
import json
import re

import pytest

from tests.clients.expected import GAMES, SETUP, match, move_in, tour, whole_game
from tests.clients.installing import KEY
from tests.clients.mock import answering, mocking
from tests.contract.games import whole_games
from tests.contract.spec import OPERATIONS

pytestmark = [pytest.mark.e2e, pytest.mark.slow]
each_game = pytest.mark.parametrize(("task", "game"), GAMES.items())


def relay(app, task, turns, **env):
    """A mock gives these Turns as one game. The client must read each without loss, and post back what it got."""
    turns = [*turns, turns[-1] | {"status": "over"}]
    with answering(*[(200, turn) for turn in turns]) as (url, requests):
        assert app.drive(task, url, **env) == turns
    assert [request.body for request in requests] == [SETUP, *map(move_in, turns[:-1])]
    return requests


def test_it_plays_the_same_whole_game_as_plain_http(app, locked, api):
    assert app.drive("islands", locked.url, KEY) == whole_game(api, "1001-islands")


def test_it_plays_a_kit_game_by_its_id(app, locked, open_api):
    assert app.drive("any", locked.url, KEY, GAME="liars-dice") == whole_game(open_api, "liars-dice")


def test_it_plays_a_game_that_is_newer_than_itself_and_escapes_the_id(app, api):
    turn = api.ok("entdecker", "new", **SETUP)
    state = {"game": "go", "format": 1, "ply": 0, "chance": "seeded", "stones": [[0, 0], []], "komi": 6.5}
    state |= {
        "ko": None,
        "last": {"at": None, "by": {"0": [None]}},
        "hash": 2**53 - 1,
        "copy": 0,
        "json": {},
    }
    turn |= {
        "state": state,
        "actions": [{"type": "stone", "at": [0, 3], "over": None}],
        "events": [{"type": "ko", "seat": 0}],
    }
    requests = relay(app, "any", [turn], GAME="go/9?é")
    assert [request.path for request in requests] == [f"/v1/games/go%2F9%3F%C3%A9/{name}" for name in ("new", "apply")]


def test_it_replays_a_log_without_its_forced_moves_and_has_its_result_checked(app, locked, api):
    *turns, last = whole_game(api, "1001-islands")
    moves = [{"action": turn["actions"][0], "seat": turn["to_move"]} for turn in turns]
    chosen = [move for move, turn in zip(moves, turns, strict=True) if len(turn["actions"]) > 1]
    [winner] = last["scores"]["winners"]
    printed = app.drive("log", locked.url, KEY, LOG=json.dumps(chosen), WINNER=winner)
    assert len(chosen) < len(moves) and len(printed) == 6
    for replayed, refusal, timed_out in (printed[:3], printed[3:]):
        assert (replayed["state"], replayed["moves"], refusal) == (last["state"], moves, "wrong_result")
        assert timed_out["resigned"] == [{"seat": 0, "ply": 0, "reason": "time"}]


def test_it_asks_for_gzip_and_reads_it(app, api):
    turn = api.ok("entdecker", "new", **SETUP) | {"status": "over"}
    with answering((200, gzip.compress(json.dumps(turn).encode()), {"Content-Encoding": "gzip"})) as (url, requests):
        assert app.drive("entdecker", url) == [turn]
    assert "gzip" in requests[0].headers["Accept-Encoding"]


def test_it_calls_every_route(app, locked, open_api):
    """test_sealed.py calls the sealed ones."""
    before = len(locked.log)
    assert app.drive("tour", locked.url + "/", KEY) == tour(open_api)
    assert app.drive("match", locked.url, KEY) == match(open_api)
    unsealed = {path for _, path in OPERATIONS if "/sealed/" not in path}
    assert set(re.findall(r'"route":"(.*?)"', locked.log[before:])) >= unsealed


@each_game
def test_it_keeps_every_field_of_every_state_action_and_event(app, task, game):
    telling = [turn for _, steps in whole_games(game) for turn, _, news in steps if news]
    kinds = {(action["type"], *action): action for turn in telling for action in turn["actions"]}
    turns = [turn | {"status": "playing", "actions": turn["actions"] or list(kinds.values())} for turn in telling]
    turns += [turns[0] | {"actions": [action]} for action in kinds.values()]
    relay(app, task, turns)
    relay(app, "any", turns, GAME=game)


def test_it_keeps_zeros_and_empty_lists(app, api):
    turn = api.ok("entdecker", "new", players=2, seed="zeros", first_seat=0)
    assert (turn["to_move"], turn["state"]["ply"], turn["state"]["discards"]) == (0, 0, [])
    relay(app, "entdecker", [turn | {"actions": [{"type": "start", "x": 0, "y": -1, "fee": 0, "tolls": [0, 0]}]}])


def test_it_keeps_text_that_looks_like_something_else(app, api):
    turn = api.ok("1001-islands", "new", **SETUP)
    ids = ("2026-01-02T03:04:05.000+02:00", "/Date(0)/", "007", "null", 'é🌴"\\<')
    turns = [
        turn | {"state": turn["state"] | {"hand": tile}, "actions": [{"type": "deal", "tile": tile}]} for tile in ids
    ]
    relay(app, "islands", turns)


@each_game
def test_it_survives_and_keeps_unknown_fields_event_types_and_line_kinds(app, api, task, game):
    new = {"weather": {"wind": [0, 1], "since": "2026-01-02T03:04:05.000Z"}}
    turn = api.ok(game, "new", **SETUP)
    later = turn | new
    later["state"] = turn["state"] | {"options": turn["state"]["options"] | new}
    later["events"] = [{"type": "kraken_woke", "seat": 0} | new, turn["events"][0] | new]
    later["scores"] = turn["scores"] | {"lines": [{"seat": 0, "kind": "krakens", "points": 0} | new]} | new
    relay(app, task, [later])


def test_events_are_told_apart_by_their_type(app, api):
    events = [
        {"type": "tile_placed", "seat": 0, "x": 3, "y": 0, "edges": "SLSS"},
        {"type": "kraken_woke", "x": 1, "y": 1, "text": "It wakes."},
        {"type": "gold_moved", "gold": 2, "reason": "tribute", "from_seat": 0},
    ]
    with answering((200, api.ok("entdecker", "new", **SETUP) | {"events": events})) as (url, _):
        assert app.drive("events", url) == ["SLSS at 3, 0", "other: kraken_woke, It wakes.", "2 for tribute"]


def test_it_takes_the_caller_s_own_http_layer(app, locked):
    assert app.drive("own-http", locked.url, KEY) == ["/v1/games/entdecker/new", "playing"]


def test_a_refusal_arrives_typed(app, locked):
    [error] = app.drive("failure", locked.url, KEY)
    assert (error["refused"], error["status"], error["code"]) == (True, 409, "not_your_turn")
    assert (error["problem"]["index"], error["problem"]["detail"]) == (0, error["detail"])


@pytest.mark.parametrize("key", ["", "wrong"])
def test_a_bad_key_is_an_error_but_no_refusal(app, locked, key):
    [error] = app.drive("failure", locked.url, key)
    assert (error["refused"], error["status"], error["code"]) == (False, 401, "bad_api_key")
    assert "redirected" not in error["detail"]


@pytest.mark.parametrize("needs_key", [False, True])
def test_a_post_that_is_redirected_is_told_to_use_https(app, server, locked, needs_key):
    target = (locked if needs_key else server).url
    with mocking(lambda request: (301, b"", {"Location": target + request.path})) as (url, _):
        errors = app.drive("failure", url, KEY)
        errors += app.drive("failure", url, KEY, FOLLOW_REDIRECTS=1) if app.language == "python" else []
    for error in errors:
        assert f"{target}/v1/games/1001-islands/replay" in error["detail"]
        assert error["detail"].endswith("Use the server's https URL.")
    assert errors[-1]["code"] == ("bad_api_key" if needs_key else "method_not_allowed")


@pytest.mark.parametrize("status", [409, 422, 429])
def test_it_survives_an_unknown_error_code(app, status):
    faults = [{"pointer": "", "detail": "All of it.", "code": "haunted"}]
    problem = {"title": "No", "status": status, "code": "kraken_asleep", "detail": "Hush.", "errors": faults, "hint": 0}
    with answering((status, problem)) as (url, _):
        [error] = app.drive("failure", url)
    assert error == {
        "refused": status == 409,
        "status": status,
        "code": "kraken_asleep",
        "detail": "Hush.",
        "problem": problem,
    }


@pytest.mark.parametrize(
    ("status", "body"),
    [(502, b"<h1>Bad gateway</h1>"), (200, b"<h1>Log in</h1>"), (409, b'{"error": 1}'), (503, b""), (200, b"null")],
)
def test_an_answer_that_is_not_skerrys_is_named_as_such(app, status, body):
    with answering((status, body)) as (url, _):
        [error] = app.drive("failure", url)
    assert (error["refused"], error["status"], error["code"]) == (False, status, "unexpected_answer")
    assert error["detail"].endswith(body.decode())


@pytest.mark.parametrize("language", ["python", "csharp"])
def test_a_typed_model_reads_a_state_whose_empty_lists_were_dropped(installed, api, language):
    turn = api.ok("entdecker", "new", **SETUP) | {"status": "over"}
    stored = {key: value for key, value in turn["state"].items() if value != []}
    assert stored != turn["state"]
    with answering((200, turn | {"state": stored})) as (url, _):
        assert installed(language).drive("entdecker", url) == [turn]


@pytest.mark.parametrize("language", ["typescript", "csharp"])
def test_its_example_plays_a_whole_game(installed, language, locked):
    lines = installed(language).follow_readme("example", locked.url, KEY).splitlines()
    assert [line for line in lines if line.startswith("Round")] == [f"Round {number}" for number in range(1, 17)]
    assert sum(" lays " in line for line in lines) == 2 * 12
    assert any(line.startswith("Refused, wrong_phase: ") for line in lines)
    assert re.fullmatch(r"Totals: -?\d+, -?\d+\. Winners: [01].*", lines[-1])


def test_python_has_none_of_the_service_s_dependencies(installed):
    names = set(re.findall(r"^[\w-]+", installed("python").run("pip", "list", "--format=freeze").lower(), re.MULTILINE))
    assert "skerry-client" in names
    assert not names & {"skerry", "flask", "marshmallow", "msgspec", "gunicorn", "redis"}


def test_python_s_types_narrow_and_catch_mistakes(installed):
    """TypeScript's and C#'s are checked as their drivers are built."""
    app = installed("python")
    files = ("driver.py", "mistakes.py", app.client / "example.py")
    assert app.run(*app.mypy, *files).startswith("Success")
    assert app.run(*app.mypy, app.client / "skerry_client").startswith("Success")
