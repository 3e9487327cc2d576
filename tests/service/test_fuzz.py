"""Whatever is sent, the answer is a 200 or a problem document, and never a 500.

For a long run with fresh examples: python3 run.py test tests/service/test_fuzz.py --hypothesis-profile long
"""

import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from marshmallow import fields

from skerry.writing import to_json
from skerry_service.settings import Settings
from tests.sealed.players import begin, invite, play_on
from tests.support.api import in_process
from tests.support.games import REFEREES, moments
from tests.support.inputs import any_value, mutated
from tests.support.schemas import routes

SPLINTERS = [b"", b'"', b"\\", b"\\u003a", b"\\ud800", b"\xff", b"\x00", b",", b"[", b"}", b"-", b"e999", b".0", b"NaN"]
API_PATHS = ["", "entdecker/", "entdecker?language=", "entdecker/sealed/", "entdecker/sealed/version?id="]
NAMES = ["Ada", "Ada", "<b>&\"'", "{number}", "%s", "🌴" * 40, "مريم"]


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    """The service with sealing on, and room for the games of a long run."""
    store = str(tmp_path_factory.mktemp("store") / "games")
    return in_process(Settings(store_file=store, store_mb=10_000))


def sealed_body(api, route, dice):
    """A body with a real ticket: an invitation, or the newest or an older one of a game that is under way."""
    takes, body = route.request().fields, to_json(route.example)
    if "ticket" in takes:
        holder = invite(api, route.game, 3, {1: "random"}, seed="fuzz")
        if dice.random() < (0.3 if "claim" in takes else 0.9):
            *people, _ = begin(api, route.game, 3, {1: "random"}, seed="fuzz")
            play_on(people, dice.randrange(6), dice)
            holder = dice.choice(people)
        body["ticket"] = holder.ticket
        if "action" in takes and holder.turn["actions"]:
            body["action"] = dice.choice(holder.turn["actions"])
        if "name" in takes:
            body["name"] = dice.choice(NAMES)
    return body | {name: any_value(takes[name], dice) for name in takes if name not in body and dice.random() < 0.4}


def real_body(api, route, dice):
    """A body that the route is likely to take, with any of words, a resigned seat and the route's own fields."""
    if route.is_sealed:
        return sealed_body(api, route, dice)
    takes = route.request().fields
    turn, action = dice.choice(moments(route.game, each=1))
    state, seats = turn.state, range(len(turn.state.players))
    if action and dice.random() < 0.3:
        state = REFEREES[route.game].resign(state, dice.choice(seats)).state
    body = to_json(route.example)
    if "state" in takes:
        real = {"state": state, "action": action, "seat": turn.to_move, "setup": None, "moves": [{"action": action}]}
        body |= {name: to_json(value) for name, value in real.items() if name in takes}
    extras = {
        "names": [dice.choice(NAMES) for _ in seats],
        "resigned": [{"seat": dice.choice(seats), "ply": state.ply + dice.randrange(2)}],
    }
    for name in takes:
        if name in (*extras, "language", "format", "forced", "states", "since", "top", "views") and dice.random() < 0.4:
            body[name] = extras.get(name) or any_value(takes[name], dice)
    return body


def splintered(draw, data, dice):
    for splinter in draw(st.just([]) | st.lists(st.sampled_from(SPLINTERS) | st.binary(max_size=4), max_size=2)):
        at = dice.randrange(len(data) + 1)
        data = data[:at] + splinter + data[at + dice.randrange(3) :]
    return data


@st.composite
def requests(draw, api, route):
    """A real or a made-up body, changed as data, then as bytes, and then perhaps packed and changed again."""
    dice, field = draw(st.randoms(use_true_random=True)), fields.Nested(route.request)
    body = any_value(field, dice) if dice.random() < 0.2 else real_body(api, route, dice)
    for _ in range(dice.choice([0, 0, 1, 1, 3])):
        body = mutated(body, field, dice)
    data = splintered(draw, json.dumps(body).encode(dice.choice(["utf-8", "utf-8", "utf-8", "utf-16"])), dice)
    if dice.random() < 0.3:
        return splintered(draw, gzip.compress(data, mtime=0), dice), {"Content-Encoding": "gzip"}
    return data, {}


def assert_answered(reply):
    if reply.status not in (200, 308):  # a page with a slash too many is redirected
        assert reply.status in (400, 404, 405, 409, 422), reply.body
        assert reply.headers["Content-Type"] == "application/problem+json"
        assert reply.json["code"] and reply.json["detail"] and len(reply.body) < 20_000


@pytest.mark.thorough
@pytest.mark.parametrize("route", routes(), ids=repr)
@settings(max_examples=settings().max_examples // 8)
@given(data=st.data())
def test_any_body(api, route, data):
    assert_answered(api.post(route.game, route.name, *data.draw(requests(api, route))))


@given(
    st.sampled_from(["POST", "PUT"]),
    st.sampled_from(["/", "/docs/", *(f"/v1/games/{start}" for start in API_PATHS)]),
    st.binary(),
)
def test_any_path(api, method, start, rest):
    assert_answered(api.request(method, start + "".join(f"%{byte:02x}" for byte in rest), b"{}"))
    assert_answered(api.get(start + "".join(f"%{byte:02x}" for byte in rest)))
