"""An error names five common ways of sending something other than JSON, and guesses at no other."""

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
    (MULTIPART, "a form"),
    ("[object Object]", "JSON.stringify"),
    ('{"players": 2, "options": [object Object]}', "JSON.stringify"),
]


@pytest.fixture(scope="module")
def state(api):
    return api.ok(ISLANDS, "new", **MEANT)["state"]


@pytest.mark.parametrize(("text", "cause"), NOT_JSON)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_body_that_is_not_json(api, text, cause, encoding):
    reply = api.post(ISLANDS, "new", text.encode(encoding))
    assert reply.problem == (400, "malformed_json") and cause in reply.json["detail"]


@pytest.mark.parametrize("text", ["", "hello", '{"players": }', '{"seed": "a=b', "[1, 2", "@ada", "%20", "-- a note"])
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
        ("players", '[{"seat": 0}]', "/players", "encoded twice"),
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


@pytest.mark.parametrize(
    ("fields", "detail"),
    [
        ({"options": {"N": 1}}, 'There is no field "N" here. The fields are `pairs`, `tiles`.'),
        ({"names": "@ada"}, 'not "@ada".'),
        ({"names": "[1] Ada"}, 'not "[1] Ada".'),
    ],
)
def test_no_cause_is_made_up_for_a_wrong_value(api, fields, detail):
    assert api.post(ISLANDS, "new", MEANT | fields).json["detail"].endswith(detail)


def test_text_that_a_field_takes_is_never_judged(api):
    assert api.ok(ISLANDS, "new", players=2, seed="[object Object]", names=["@{a=1}", "Array"])["status"] == "playing"
