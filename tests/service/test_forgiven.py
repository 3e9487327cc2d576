"""Input as other languages and databases mangle it gets the same bytes as the clean body."""

import json

import pytest

from skerry.writing import to_json
from tests.support.api import GAME_IDS
from tests.support.games import OPTIONS, REFEREES, moments, record
from tests.support.inputs import everywhere


def on_objects(change):
    return lambda value: change(value) if isinstance(value, dict) else value


MANGLES = {
    "postgresql reorders keys": on_objects(
        lambda value: dict(sorted(value.items(), key=lambda kv: (len(kv[0]), kv[0])))
    ),
    "godot writes floats": lambda value: float(value) if type(value) is int else value,
    "firebase drops empties": on_objects(lambda value: {key: v for key, v in value.items() if v not in ([], {})}),
    "lua writes {} for []": lambda value: {} if value == [] else value,
    "php writes [] for {}": lambda value: [] if value == {} else value,
    "c# writes null for []": on_objects(lambda value: {key: None if v == [] else v for key, v in value.items()}),
}
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]

pytestmark = pytest.mark.parametrize("game", GAME_IDS)


def clean_requests(game):
    turn = REFEREES[game].new(3, seed="s")
    state, left = to_json(turn.state), to_json(REFEREES[game].resign(turn.state, 1).state)
    moves = [{"action": to_json(turn.actions[0])}]
    words = {"language": "fr", "names": ["Ada", "Bo", "Cy"]}
    yield "advance", {"state": state, "bots": [], "forced": True, **words}
    yield "advance", {"state": left, "bots": [{"seat": turn.to_move, "bot": "random"}], "seed": "7"}
    yield "resign", {"state": left, "seat": 0}
    yield "history", {"state": state, "moves": moves, "resigned": left["resigned"], "since": 1, "states": True}
    yield "replay", {"state": state, "moves": moves, "resigned": []}
    yield "suggest", {"state": state, "top": 2}
    yield "render", {"state": left, "seat": 0, "format": "text"}
    for options in OPTIONS[game]:
        yield "new", {"players": 3, "seed": "île", "first_seat": 0, "options": options}
    yield "replay", record(game, 2, 0)[0]
    for turn, action in moments(game, each=1):
        yield "actions", {"state": to_json(turn.state)}
        yield "actions", {"state": to_json(REFEREES[game].view(turn.state, 0))["state"]}
        if action:
            yield "apply", {"state": to_json(turn.state), "action": to_json(action), "views": True}


def assert_same(api, game, route, clean, mangled):
    expected, reply = api.post(game, route, clean), api.post(game, route, mangled)
    assert (expected.status, reply.body) == (200, expected.body)


@pytest.mark.thorough
@pytest.mark.parametrize("mangle", MANGLES)
@pytest.mark.slow
def test_mangled_body(api, game, mangle):
    changed = 0
    for route, body in clean_requests(game):
        mangled = everywhere(body, MANGLES[mangle])
        if json.dumps(mangled) != json.dumps(body):
            assert_same(api, game, route, body, mangled)
            changed += 1
    assert changed


@pytest.mark.thorough
def test_all_mangles_in_a_row(api, game):
    for route, body in clean_requests(game):
        mangled = body
        for name in ("firebase drops empties", "godot writes floats", "postgresql reorders keys"):
            mangled = everywhere(mangled, MANGLES[name])
        assert_same(api, game, route, body, json.dumps(mangled, ensure_ascii=False).encode("utf-16"))


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_byte_order_mark_and_utf16(api, game, encoding):
    body = {"players": 2, "seed": "île 🌴"}
    assert_same(api, game, "new", body, (json.dumps(body, ensure_ascii=False) + "\r\n").encode(encoding))


def test_escapes_spell_the_same_text(api, game):
    body = {"players": 2, "seed": "a:b 🌴"}
    assert_same(api, game, "new", body, rb'{"pl\u0061yers": 2, "seed": "a\u003Ab \ud83c\udf34"}')


def test_null_for_an_optional_field(api, game):
    nulls = {"chance": None, "first_seat": None, "options": None, "views": None}
    assert_same(api, game, "new", {"players": 2, "seed": "s"}, {"players": 2, "seed": "s", **nulls})
    turn = api.ok(game, "new", players=2, seed="s")
    body = {"state": turn["state"], "action": turn["actions"][0]}
    assert_same(api, game, "apply", body, body | {"seat": None, "state": turn["state"] | {"view": None, "hand": None}})


@pytest.mark.parametrize(
    ("route", "fields", "optional"),
    [
        ("advance", {}, ["action", "seat", "bots", "forced", "seed", "language", "names"]),
        ("history", {"moves": []}, ["setup", "resigned", "seat", "since", "states"]),
        ("suggest", {}, ["bot", "top"]),
        ("render", {}, ["format"]),
    ],
)
def test_null_for_a_field_of_words_pictures_or_matches(api, game, route, fields, optional):
    body = {"state": api.ok(game, "new", players=2, seed="s")["state"], **fields}
    assert_same(api, game, route, body, body | dict.fromkeys(optional))


def test_missing_option_of_a_state_is_its_default(api, game):
    state = api.ok(game, "new", players=2, seed="s")["state"]
    assert_same(api, game, "actions", {"state": state}, {"state": {k: v for k, v in state.items() if k != "options"}})


@pytest.mark.parametrize(("number", "text"), [(42, "42"), (42.0, "42"), (0, "0"), (-7, "-7"), (10**40, "1" + "0" * 40)])
def test_whole_number_for_a_seed(api, game, number, text):
    assert_same(api, game, "new", {"players": 2, "seed": text}, {"players": 2, "seed": number})


@pytest.mark.e2e
@pytest.mark.parametrize("kind", [None, "text/plain", "application/x-www-form-urlencoded", "multipart/form-data", "x"])
def test_any_or_no_content_type(server, game, kind):
    body = {"players": 2, "seed": f"type {kind}"}
    assert server.api.post(game, "new", body, {"Content-Type": kind} if kind else {}).json == server.api.ok(
        game, "new", **body
    )


@pytest.mark.e2e
def test_chunked_body(server, api, game):
    body, last = record(game, 2, 1)
    text = json.dumps(body).encode()
    assert server.api.post(game, "replay", (text[at : at + 700] for at in range(0, len(text), 700))).json == last


@pytest.mark.e2e
def test_trailing_slash(server, api, game):
    assert server.api.ok(game, "new/", players=2, seed="slash") == api.ok(game, "new", players=2, seed="slash")
    assert server.api.get(f"/v1/games/{game}/").body == api.get(f"/v1/games/{game}").body
