"""What a language or a tool sends in place of the JSON that was meant is refused with its cause."""

import base64
import gzip
import json
from urllib.parse import quote, urlencode

import pytest

ISLANDS = "1001-islands"
MEANT = {"players": 2, "seed": "s"}
TEXT = json.dumps(MEANT)
MULTIPART = '------x7MA4\r\nContent-Disposition: form-data; name="players"\r\n\r\n2\r\n------x7MA4--\r\n'

NOT_JSON = [
    ("%7B%22players%22%3A2%7D", "URL-encoded"),
    (quote(TEXT).lower() + "=", "URL-encoded"),
    (urlencode(MEANT), "a form"),
    (urlencode({"options[pairs]": "same_kind"}), "a form"),
    ("json=" + TEXT, "a form"),
    (MULTIPART, "multipart"),
    ("@{players=2; seed=s}", "-Depth"),
    ("System.Collections.Hashtable", "ConvertTo-Json"),
    ("@body.json", "file's name"),
    ("[object Object]", "JSON.stringify"),
    ("[object Promise]", "await"),
    ('{"players": 2, "options": [object Object]}', "JSON.stringify"),
    ('{"players": 2, "seed": undefined}', "`undefined`"),
    (repr(MEANT), "json.dumps"),
    (repr(TEXT.encode()), "json.dumps"),
    ('{"players": 2, "views": True}', "json.dumps"),
    ("{players:2,seed:s}", "shell"),
    ("{ players: 2, seed: 's' }", "no quotes"),
    ("'{players:2}'", "shell"),
    (r"{\"players\": 2}", "backslashes"),
    ("{:players=>2}", "Ruby"),
    ('{"players" => 2}', "Ruby"),
    ("Array", "json_encode"),
    ("Array\n(\n    [players] => 2\n)", "json_encode"),
    ("map[players:2 seed:s]", "json.Marshal"),
    ("table: 0x55d0c3a1b2c0", "Lua"),
    ("{players=2, seed=s}", "Java's"),
    ("Setup[players=2, seed=s]", "Java's"),
    ("Setup(players=2, seed=s)", "Java's"),
    ("com.example.Setup@1b6d3586", "Java's"),
    ("[B@1b6d3586", "Java's"),
    ("{ players = 2, seed = s }", "C#'s"),
    ("Setup { Players = 2 }", "C#'s"),
    ("System.Collections.Generic.Dictionary`2[System.String,System.Object]", "C#'s"),
    ("{“players”: 2}", "curly quotes"),
    ("{&quot;players&quot;: 2}", "HTML"),
    ("<?xml version='1.0'?><players>2</players>", "XML"),
    (base64.b64encode(TEXT.encode()).decode(), "Base64"),
    ('{"players": 2 // or 3\n}', "comments"),
    ('{"players": 2,\n}', "comma before"),
]


@pytest.fixture(scope="module")
def state(api):
    return api.ok(ISLANDS, "new", **MEANT)["state"]


@pytest.mark.parametrize(("text", "cause"), NOT_JSON)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_body_that_is_not_json(api, text, cause, encoding):
    reply = api.post(ISLANDS, "new", text.encode(encoding))
    assert reply.problem == (400, "malformed_json") and cause in reply.json["detail"]


def test_gzip_with_no_header(api):
    reply = api.post(ISLANDS, "new", gzip.compress(TEXT.encode()))
    assert reply.problem == (400, "malformed_json") and "Content-Encoding: gzip" in reply.json["detail"]


@pytest.mark.parametrize(
    "text", ["", "hello", '{"players": 2', '{"players": }', '{"players": 2 "seed": "s"}', '{"seed": "a=b', "[1, 2"]
)
def test_no_cause_is_made_up_for_a_plain_slip(api, text):
    reply = api.post(ISLANDS, "new", text.encode())
    assert reply.json["detail"].endswith(f"column {reply.json['column']}.")


@pytest.mark.parametrize(
    ("member", "value", "pointer", "cause"),
    [
        ("players", ["@{seat=0; island=System.Object[]}"] * 2, "/players/0", "-Depth"),
        ("players", ["System.Collections.Hashtable"] * 2, "/players/0", "-Depth"),
        ("players", "System.Object[]", "/players", "-Depth"),
        ("players", "[object Object],[object Object]", "/players", "JSON.stringify"),
        ("players", "Array", "/players", "json_encode"),
        ("players", "[{seat=0}, {seat=1}]", "/players", "Java's"),
        ("players", '[{"seat": 0}]', "/players", "encoded twice"),
        ("players", {"value": [], "Count": 0}, "/players", "Remove-TypeData"),
        ("players", {"$id": "2", "$values": []}, "/players", ".NET"),
        ("discards", {"0": "top-01", "2": "top-02"}, "/discards", "array_values"),
        ("discards", "top-01", "/discards", "`@()`"),
        ("options", "{'pairs': 'same_kind'}", "/options", "json.dumps"),
        ("options", {"ValueKind": 1}, "/options/ValueKind", "JsonElement"),
        ("round", "1", "/round", "without quotes"),
        ("round", [1], "/round", "auto_unbox"),
        ("round", {"$numberInt": "1"}, "/round", "MongoDB"),
        ("round", {"N": "1"}, "/round", "DynamoDB"),
    ],
)
def test_part_of_a_state(api, state, member, value, pointer, cause):
    reply = api.post(ISLANDS, "actions", {"state": state | {member: value}})
    assert (reply.problem, reply.pointers[0]) == ((422, "invalid_request"), "/state" + pointer)
    assert cause in reply.json["errors"][0]["detail"]


@pytest.mark.parametrize("indent", [None, 2])
def test_json_encoded_twice(api, state, indent):
    for body, pointer in [(json.dumps(TEXT).encode(), ""), ({"state": json.dumps(state, indent=indent)}, "/state")]:
        reply = api.post(ISLANDS, "actions", body)
        assert (reply.problem, reply.pointers) == ((422, "invalid_request"), [pointer])
        assert "encoded twice" in reply.json["detail"]


def test_field_in_the_wrong_case_is_not_taken_for_a_tools_own(api):
    reply = api.post("entdecker", "new", {"players": 2, "options": {"tiles": {"open": [{"Count": 1}]}}})
    assert "Did you mean `count`?" in reply.json["detail"]


def test_text_that_a_field_takes_is_never_judged(api):
    assert api.ok(ISLANDS, "new", players=2, seed="[object Object]", names=["@{a=1}", "Array"])["status"] == "playing"
