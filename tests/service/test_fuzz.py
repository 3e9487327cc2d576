"""Whatever is sent, the answer is a 200 or a problem document, and never a 500.

For a long run with fresh examples: python3 run.py test tests/service/test_fuzz.py --hypothesis-profile long
"""

import json

from hypothesis import given
from hypothesis import strategies as st
from marshmallow import fields

from skerry.writing import to_json
from tests.support.games import moments
from tests.support.inputs import any_value, mutated
from tests.support.schemas import routes

SPLINTERS = [b"", b'"', b"\\", b"\\u003a", b"\\ud800", b"\xff", b"\x00", b",", b"[", b"}", b"-", b"e999", b".0", b"NaN"]


@st.composite
def requests(draw):
    """A real or a made-up body, changed as data and then as bytes."""
    route = draw(st.sampled_from(routes()))
    dice, field = draw(st.randoms(use_true_random=True)), fields.Nested(route.request)
    body = any_value(field, dice) if draw(st.booleans()) else to_json(route.example)
    turn, action = dice.choice(moments(route.game))
    real = {"state": to_json(turn.state), "action": to_json(action), "seat": turn.to_move}
    body |= {name: value for name, value in real.items() if name in body and dice.random() < 0.9}
    for _ in range(draw(st.integers(0, 3))):
        body = mutated(body, field, dice)
    data = json.dumps(body).encode(draw(st.sampled_from(["utf-8", "utf-8", "utf-8", "utf-16"])))
    for splinter in draw(st.just([]) | st.lists(st.sampled_from(SPLINTERS) | st.binary(max_size=4), max_size=2)):
        at = dice.randrange(len(data) + 1)
        data = data[:at] + splinter + data[at + dice.randrange(3) :]
    return route.game, route.name, data


def assert_answered(reply):
    if reply.status != 200:
        assert reply.status in (400, 404, 405, 409, 422), reply.body
        assert reply.headers["Content-Type"] == "application/problem+json"
        assert reply.json["code"] and reply.json["detail"] and len(reply.body) < 20_000


@given(sent=requests())
def test_any_body(api, sent):
    assert_answered(api.post(*sent))


@given(
    st.sampled_from(["POST", "PUT"]),
    st.sampled_from(["/", "/docs/", "/v1/games/", "/v1/games/entdecker/"]),
    st.binary(),
)
def test_any_path(api, method, start, rest):
    assert_answered(api.request(method, start + "".join(f"%{byte:02x}" for byte in rest), b"{}"))
    assert_answered(api.get(start + "".join(f"%{byte:02x}" for byte in rest)))
