"""Bad input gets a short problem document that names the place and the cause."""

import json

import pytest
from flask import Flask

from skerry_schemas.derived import schema_for
from skerry_schemas.reading import MAX_BODY
from skerry_schemas.sealed import SealedVersionQuery
from skerry_service.routes.blueprint import Parser
from tests.support.api import GAME_IDS

ISLANDS = "1001-islands"


@pytest.fixture(scope="module")
def state(api):
    return api.ok(ISLANDS, "new", players=3, seed="bad input")["state"]


def assert_invalid(reply, pointer, *words):
    assert reply.problem == (422, "invalid_request"), reply.body
    assert reply.headers["Content-Type"] == "application/problem+json"
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
    assert reply.json["status"] == 422 and reply.pointers[0] == pointer
    assert all(word in reply.json["errors"][0]["detail"] and word in reply.json["detail"] for word in words), reply.body


@pytest.mark.parametrize("text", ['"3"', "3.5", "true", "NaN", "Infinity", "-Infinity", "null", "6", "1"])
@pytest.mark.parametrize("game", GAME_IDS)
def test_only_a_whole_number_in_range_is_a_number(api, game, text):
    assert_invalid(api.post(game, "new", f'{{"players": {text}}}'.encode()), "/players", "whole number", text)


@pytest.mark.parametrize("value", ["1", 1.5, True, float("nan")])
def test_numbers_in_a_state_are_as_strict(api, state, value):
    assert_invalid(api.post(ISLANDS, "actions", {"state": state | {"round": value}}), "/state/round", "whole number")


@pytest.mark.parametrize("seed", ["", "s" * 201, 1.5, True, 1e300, 10**250, ["s"]])
def test_bad_seed(api, seed):
    assert_invalid(api.post(ISLANDS, "new", {"players": 2, "seed": seed}), "/seed")


def test_seed_of_200_characters_is_taken(api):
    assert api.ok(ISLANDS, "new", players=2, seed="🌴" * 200)["status"] == "playing"


def test_number_of_5000_digits(api):
    assert_invalid(api.post(ISLANDS, "new", b'{"players": ' + b"9" * 5000 + b"}"), "/players", "digits")


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        (b'{"players": 2, "players": 2}', "/players"),
        (b'{"players": 2, "options": {"pairs": "same_kind", "pairs": "roc_and_egg"}}', "/options/pairs"),
        (rb'{"players": 2, "seed": "\u003a", "players": 3}', "/players"),
        (rb'{"players": 2, "pl\u0061yers": 3}', "/players"),
    ],
)
def test_repeated_key(api, body, pointer):
    assert_invalid(api.post(ISLANDS, "new", body), pointer, "twice")


def test_repeated_key_in_a_state(api, state):
    body = json.dumps({"state": state}).replace('"seat": 1', '"seat": 1, "seat": 1')
    assert_invalid(api.post(ISLANDS, "actions", body.encode()), "/state/players/1/seat", "twice")


def test_half_a_surrogate_pair(api):
    assert_invalid(api.post(ISLANDS, "new", {"players": 2, "seed": "\ud800"}), "/seed", "surrogate")
    assert_invalid(api.post(ISLANDS, "new", {"players": 2, "\ud800": 1}), "/?", "no field")


def test_unknown_field_or_name_comes_with_the_nearest_known_one(api, state):
    assert_invalid(api.post(ISLANDS, "new", {"players": 2, "firstSeat": 0}), "/firstSeat", "`first_seat`?")
    misspelt = {"Round" if key == "round" else key: value for key, value in state.items()}
    assert_invalid(api.post(ISLANDS, "score", {"state": misspelt}), "/state/Round", "`round`?")
    for action, pointer, hint in [
        ({"type": "choose_pile", "pile": "Top "}, "/action/pile", "`top`?"),
        ({"type": "choosePile", "pile": "top"}, "/action/type", "`choose_pile`?"),
        ({"type": "place", "colum": 1}, "/action/colum", "`column`?"),
    ]:
        assert_invalid(api.post(ISLANDS, "apply", {"state": state, "action": action}), pointer, hint)


def test_field_at_the_wrong_level_is_told_where_it_goes(api, state):
    assert_invalid(api.post(ISLANDS, "new", {"players": 2, "pairs": "same_kind"}), "/pairs", "goes in `options`")
    assert_invalid(api.post(ISLANDS, "actions", state), "/game", "goes in `state`")
    bare = {"state": state, "moves": [{"type": "take", "slot": 0}]}
    assert_invalid(api.post(ISLANDS, "replay", bare), "/moves/0/type", "goes in `action`")
    assert_invalid(api.post(ISLANDS, "actions", {"state": {"state": state, "status": "playing"}}), "/state", "a Turn")


@pytest.mark.parametrize("route", ["replay", "history"])
def test_line_of_an_audit_is_told_to_leave_out_what_only_audit_takes(api, state, route):
    for start in ({"setup": {"players": 2, "seed": "s"}}, {"state": state}):
        reply = api.post(ISLANDS, route, {"game": ISLANDS, "id": 7, **start, "moves": []})
        assert reply.pointers == ["/game", "/id"]
        assert all("Leave it out" in error["detail"] for error in reply.json["errors"])


def test_field_that_is_there_already_is_not_suggested(api, state):
    reply = api.post(ISLANDS, "score", {"state": state, "status": "playing"})
    assert_invalid(reply, "/status", "The fields are `state`, `language`, `names`.")


def test_unknown_field_is_refused_even_if_null(api):
    assert_invalid(api.post(ISLANDS, "new", {"players": 2, "sead": None}), "/sead", "`seed`?")


def test_pointer_escapes_a_key(api):
    assert_invalid(api.post(ISLANDS, "new", {"players": 2, "a/b~c": 1}), "/a~1b~0c")
    assert_invalid(api.post(ISLANDS, "new", {"players": 2, "_schema": 1}), "/_schema")


@pytest.mark.parametrize("tag", [[], {}, None, 3, ["take"], "start"])
@pytest.mark.parametrize("route", ["apply", "validate"])
def test_type_that_is_no_type(api, state, route, tag):
    assert_invalid(api.post(ISLANDS, route, {"state": state, "action": {"type": tag}}), "/action/type", "`take`")


def test_value_that_no_game_allows_is_invalid_rather_than_refused(api, state):
    reply = api.post(ISLANDS, "validate", {"state": state, "action": {"type": "place", "column": 9}})
    assert_invalid(reply, "/action/column", "0 to 3", "9")


def test_fee_and_tolls_go_together(api):
    state = api.ok("entdecker", "new", players=2, seed="half")["state"]
    for half, lacking in [({"fee": 0}, "tolls"), ({"tolls": [0, 0], "fee": None}, "fee")]:
        reply = api.post("entdecker", "apply", {"state": state, "action": {"type": "start", "x": 0, "y": 8, **half}})
        assert_invalid(reply, f"/action/{lacking}", "together")


@pytest.mark.parametrize("body", [b"3", b'"new"', b"null", b"[1]"])
def test_body_that_is_no_object(api, body):
    assert_invalid(api.post(ISLANDS, "new", body), "", "an object")


@pytest.mark.parametrize(
    ("route", "fields", "pointer", "words"),
    [
        ("actions", {"language": "French"}, "/language", "a language tag, such as `en`"),
        ("actions", {"language": "fr\n"}, "/language", "tag, such as `en`"),
        ("actions", {"language": ["fr"]}, "/language", "a language tag"),
        ("actions", {"lang": "fr"}, "/lang", "`language`?"),
        ("actions", {"names": "Ada, Bo, Cy"}, "/names", "a list"),
        ("actions", {"names": ["Ada", "Bo"]}, "/names", "3"),
        ("actions", {"names": ["Ada", "", "Cy"]}, "/names/1", "1 to 40 characters"),
        ("actions", {"names": ["Ada", None, "Cy"]}, "/names/1", "not null"),
        ("actions", {"names": ["Ada", "B\no", "Cy"]}, "/names/1", "control"),
        ("actions", {"names": ["Ada", "B\ud800", "Cy"]}, "/names/1", "surrogate"),
        ("advance", {"bots": [1]}, "/bots/0", "an object"),
        ("advance", {"bots": {"1": "easy"}}, "/bots", "`seat`"),
        ("advance", {"bots": [{"seat": 1, "bot": "Strong"}]}, "/bots/0/bot", "`strong`?"),
        ("advance", {"bots": [{"seat": 3}]}, "/bots/0/seat", "no seat 3"),
        ("advance", {"bots": [{"seat": 1}, {"seat": 1}]}, "/bots/1/seat", "twice"),
        ("advance", {"bot": "easy"}, "/bot", "`bots`?"),
        ("advance", {"forced": 1}, "/forced", "true or false"),
        ("replay", {"moves": [], "resigned": [{"seat": 0}]}, "/resigned/0/ply", "missing"),
        ("replay", {"moves": [], "resigned": [{"seat": 0, "ply": 999}]}, "/resigned/0", "ply 999"),
        ("history", {"moves": [], "since": -1}, "/since", "from 0"),
        ("history", {"moves": [], "states": "true"}, "/states", 'true or false, not "true"'),
        ("resign", {}, "/seat", "missing"),
        ("suggest", {"top": 0}, "/top", "from 1"),
        ("suggest", {"top": 3, "bot": "random"}, "/top", "`greedy`"),
        ("render", {"format": "png"}, "/format", "`svg`, `flat_svg`, `text`"),
        ("render", {"format": "flat-svg"}, "/format", "`flat_svg`?"),
    ],
)
def test_fields_for_words_pictures_and_matches(api, state, route, fields, pointer, words):
    assert_invalid(api.post(ISLANDS, route, {"state": state, **fields}), pointer, words)


def test_language_in_a_query(api):
    assert_invalid(api.get("/v1/games?language=French"), "/language", "a language tag")


def test_every_fault_is_listed(api):
    reply = api.post(ISLANDS, "new", {"chance": "dice", "views": 1})
    assert sorted(reply.pointers) == ["/chance", "/players", "/views"]


def test_state_of_another_game_is_one_fault(api, state):
    reply = api.post("entdecker", "actions", {"state": state})
    assert_invalid(reply, "/state/game", "`entdecker`", ISLANDS)
    assert len(reply.pointers) == 1


@pytest.mark.parametrize("version", [0, 2, 2.0])
def test_unknown_format_whatever_else_the_state_holds(api, state, version):
    reply = api.post(ISLANDS, "actions", {"state": state | {"format": version, "weather": "fine"}})
    assert (reply.problem, reply.pointers) == ((422, "unknown_format"), ["/state/format"])


@pytest.mark.parametrize(
    ("body", "line", "column"),
    [
        (b"", 1, 1),
        (b'{"players": 2,\n  "seed": }', 2, 11),
        (b'{"players": 2} x', 1, 16),
        (b"{'players': 2}", 1, 2),
        ('{"players": 2,\n"seed": "île"}'.encode("latin-1"), 2, 10),
        ('{"players": 2,\n"seed" "s"}'.encode("utf-16"), 2, 8),
    ],
)
def test_malformed_json_says_where(api, body, line, column):
    reply = api.post(ISLANDS, "new", body)
    assert (reply.problem, reply.json["line"], reply.json["column"]) == ((400, "malformed_json"), line, column)


@pytest.mark.parametrize("depth", [32, 900, 39_000])
@pytest.mark.e2e
def test_nesting_past_32(server, depth):
    body = b'{"players": 2, "options": ' + b"[" * depth + b"]" * depth + b"}"
    assert_invalid(server.api.post(ISLANDS, "new", body), "", "nested more than 32")


@pytest.mark.parametrize("options", [b"[" * 500_000, b"[" + b"{}," * 40_000 + b"1]"], ids=["deep", "wide"])
def test_more_lists_and_objects_than_any_request_has_are_refused_unread(api, options):
    assert_invalid(api.post(ISLANDS, "new", b'{"options": ' + options + b"}"), "", "more than 40,000")


def test_longest_replay_has_room_for_its_lists(api):
    move = {"action": {"type": "start", "x": 0, "y": 8, "fee": 0, "tolls": [0, 0]}, "seat": 0}
    body = {"setup": {"players": 2, "seed": "long"}, "moves": [move] * 5000}
    assert api.post("entdecker", "replay", body).status == 409


def test_faults_among_many_good_moves_keep_their_places(api):
    moves = [{"action": {"type": "take", "slot": 0}}] * 5000
    moves[7], moves[4999] = {"action": {"type": "take", "slot": "0"}}, {"action": {"type": "take", "slto": 0}}
    reply = api.post(ISLANDS, "replay", {"setup": {"players": 9}, "moves": moves, "views": 1})
    last = ["/moves/4999/action/slto", "/moves/4999/action/slot"]
    assert reply.pointers == ["/setup/players", "/moves/7/action/slot", *last, "/views"]


def test_nesting_of_32_is_judged_by_the_schema(api):
    assert_invalid(api.post(ISLANDS, "new", b'{"players": 2, "options": ' + b"[" * 31 + b"]" * 31 + b"}"), "/options")


def test_replay_of_5000_moves_is_read_and_5001_is_not(api):
    move, setup = {"action": {"type": "take", "slot": 0}}, {"players": 2, "seed": "long"}
    assert api.post(ISLANDS, "replay", {"setup": setup, "moves": [move] * 5000}).problem == (409, "wrong_phase")
    assert_invalid(api.post(ISLANDS, "replay", {"setup": setup, "moves": [move] * 5001}), "/moves", "5000", "5001")


def test_length_of_a_list_is_checked_before_its_items(api, state):
    reply = api.post(ISLANDS, "actions", {"state": state | {"discards": [0] * 300_000}})
    assert reply.pointers == ["/state/discards"]


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("new", {"players": 2} | {f"k{index}": 0 for index in range(70_000)}),
        ("new", {"players": 2} | {"k" * 10_000 + str(index): 0 for index in range(100)}),
        ("replay", {"moves": [{f"k{index}": 0 for index in range(18)}] * 5000}),
        ("replay", {"moves": [{"action": {"type": "x" * 10_000}}] * 100}),
    ],
)
def test_megabyte_of_wrong_items_gets_a_short_answer(api, route, body):
    assert MAX_BODY * 0.8 < len(json.dumps(body)) <= MAX_BODY
    reply = api.post(ISLANDS, route, body)
    assert reply.problem == (422, "invalid_request")
    assert len(reply.pointers) == 50 and len(reply.body) < 20_000


@pytest.mark.e2e
@pytest.mark.parametrize("chunked", [False, True])
def test_body_of_one_mebibyte_is_read_and_one_byte_more_is_not(server, chunked):
    body = b'{"players": 2}'.ljust(MAX_BODY)
    for sent, status in [(body, 200), (body + b" ", 413), (body * 8, 413)]:
        reply = server.api.post(ISLANDS, "new", iter([sent[:9], sent[9:]]) if chunked else sent)
        assert reply.problem == (status, "too_large" if status == 413 else None)


def test_unknown_route_and_method(api):
    reply = api.post("1001islands", "new", {"players": 2})
    assert reply.problem == (404, "not_found") and "/v1/games/1001-islands/new" in reply.json["detail"]
    reply = api.get(f"/v1/games/{ISLANDS}/new")
    assert reply.problem == (405, "method_not_allowed") and "POST" in reply.headers["Allow"]
    assert api.post("entdecker", "score-sheet", {}).problem == (404, "not_found")


@pytest.mark.parametrize("after", ["soon", "1.5", "", "-1", pytest.param("9" * 5000, id="long")])
def test_a_query_s_integer_that_is_none_or_out_of_bounds_is_explained(api, after):
    reply = api.get(f"/v1/games/entdecker/sealed/version?id=x&after={after}")
    assert (reply.problem, reply.pointers) == ((422, "invalid_request"), ["/after"])
    assert "Expected a whole number from 0 to" in reply.json["detail"]


def test_a_query_s_integer_is_read_as_one_and_its_string_stays_one():
    with Flask(__name__).test_request_context("/?id=007&after=12"):
        query = Parser().parse(schema_for(SealedVersionQuery), location="query")
    assert (query.id, query.after) == ("007", 12)
