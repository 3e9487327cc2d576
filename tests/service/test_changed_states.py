"""Change, drop or repeat any value of a real state: it is refused, or it plays on."""

from random import Random
from typing import get_args

import pytest

from skerry import InvalidInput
from skerry.bots import Bot
from skerry.defects import MAX_COUNTER, defects_of
from skerry.drawing import Format
from skerry.referee.turn import with_views
from skerry.writing import to_json
from skerry_schemas.reading import read
from tests.support.api import GAME_IDS
from tests.support.games import REFEREES, choose, moments
from tests.support.inputs import mutated
from tests.support.schemas import field_of, routes


def is_sound(referee, state):
    """No defect but a counter that has just passed its bound."""
    return {defect.code for defect in defects_of(referee.rules, state)} <= {"counter_too_high"}


def plays_on(referee, state, dice, to_the_end):
    turn = referee.turn(state)
    for action in turn.actions:
        assert is_sound(referee, referee.apply(state, action, language="en").state), action
    for seat in set(range(len(state.players))) - {one.seat for one in state.resigned}:
        assert turn.status == "over" or is_sound(referee, referee.resign(state, seat).state)
    for _ in range(20_000 if to_the_end else 10):
        if turn.status == "over":
            return
        turn = referee.apply(turn.state, choose(turn, dice))
        assert is_sound(referee, turn.state)
    assert not to_the_end, "the game does not end"


def check_changed_state(api, game, state, dice):
    """Returns whether the state passed."""
    referee = REFEREES[game]
    words = {"language": dice.choice(["en", "fr"])}
    reply = api.post(game, "actions", {"state": state} | words)
    if reply.status != 200:
        assert reply.status == 422, reply.body
        assert all(pointer.startswith("/state") for pointer in reply.pointers)
        assert reply.json["code"] != "invalid_state" or all(error["code"] for error in reply.json["errors"])
        with pytest.raises(InvalidInput) as raised:
            referee.load_state(state)
        assert raised.value.code in (reply.json["code"], "invalid_request")  # the library forgives less
        return False
    drawn = {"format": dice.choice(get_args(Format))} | dice.choice([{}, words])
    assert api.post(game, "render", {"state": state} | drawn).status == 200
    assert api.post(game, "suggest", {"state": state, "bot": dice.choice(get_args(Bot))}).status == (
        200 if reply.json["actions"] and reply.json["status"] == "playing" else 409
    )
    loaded = read(type(field_of(game, "state").schema), state)
    if loaded.view:
        assert all(referee.validate(loaded, action) is None for action in referee.turn(loaded).actions)
    else:
        assert all(is_sound(referee, view.state) for view in with_views(referee.rules, referee.turn(loaded)).views)
        plays_on(referee, loaded, dice, to_the_end=dice.random() < 0.1)
    return True


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize("as_view", [False, True], ids=["state", "view"])
@pytest.mark.parametrize(
    "tries", [pytest.param(2, marks=pytest.mark.thorough), pytest.param(12, marks=pytest.mark.slow)]
)
def test_changed_state_is_refused_or_plays_on(api, game, as_view, tries):
    referee, dice = REFEREES[game], Random(tries)
    field, passed = field_of(game, "state"), []
    for turn, _ in moments(game):
        if turn.status != "over" and dice.random() < 0.25:
            turn = referee.resign(turn.state, dice.randrange(len(turn.state.players)))
        real = to_json(referee.view(turn.state, turn.to_move) if as_view else turn)["state"]
        for _ in range(tries if as_view else 3 * tries):
            passed.append(check_changed_state(api, game, mutated(real, field, dice), dice))
    assert 0.02 < sum(passed) / len(passed) < 0.6


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize(
    ("change", "name", "pointer"),
    [
        (lambda state: state.update(ply=MAX_COUNTER + 1), "counter_too_high", "/state/ply"),
        (lambda state: state["secrets"].update(draws=MAX_COUNTER + 1), "counter_too_high", "/state/secrets/draws"),
        (lambda state: state["secrets"].pop("key"), "secrets_contradicted", "/state/secrets/key"),
        (lambda state: state.update(chance="manual"), "secrets_contradicted", "/state/secrets/key"),
        (lambda state: state.update(view={"spectator": True}), "secrets_contradicted", "/state/secrets"),
        (lambda state: state.update(view={"spectator": False}), "no_such_seat", "/state/view/seat"),
        (lambda state: state.update(view={"spectator": False, "seat": 2}), "no_such_seat", "/state/view/seat"),
        (lambda state: state["players"].reverse(), "out_of_order", "/state/players/0/seat"),
    ],
)
def test_defect_that_any_game_can_have_is_named(api, game, change, name, pointer):
    state = api.ok(game, "new", players=2, seed="defects")["state"]
    change(state)
    reply = api.post(game, "score", {"state": state})
    assert reply.problem == (422, "invalid_state")
    assert (reply.json["errors"][0]["code"], reply.pointers[0]) == (name, pointer)


@pytest.mark.parametrize("game", GAME_IDS)
def test_seeded_state_never_waits_for_chance(api, game):
    state = api.ok(game, "new", players=2, chance="manual")["state"]
    state.update(chance="seeded", secrets={"key": "0" * 64, "draws": 0})
    reply = api.post(game, "actions", {"state": state})
    assert (reply.problem, reply.pointers) == ((422, "invalid_state"), ["/state/chance"])


@pytest.mark.parametrize("route", [route for route in routes() if "state" in route.request().fields], ids=repr)
def test_every_route_checks_for_defects(api, route):
    state = api.ok(route.game, "new", players=2, seed="example")["state"]
    body = route.example | {"state": state | {"ply": MAX_COUNTER + 1}}
    body.pop("setup", None)
    assert api.post(route.game, route.name, body).problem == (422, "invalid_state")
