"""`replay`, and the refusals that all games share."""

import pytest

from skerry.writing import to_json
from tests.support.api import GAME_IDS
from tests.support.games import play, record

pytestmark = pytest.mark.parametrize("game", GAME_IDS)


@pytest.mark.parametrize("chance", ["seeded", "manual"])
def test_replay_answers_what_the_last_apply_would(api, game, chance):
    body, last = record(game, 3, 1, chance)
    assert api.ok(game, "replay", **body) == last
    assert last["events"][-1] == {"type": "game_over", "winners": last["scores"]["winners"]}
    assert last["state"]["ply"] == len(body["moves"])

    before = api.ok(game, "replay", setup=body["setup"], moves=body["moves"][:-1])["state"]
    assert api.ok(game, "replay", **body, views=True) == api.ok(
        game, "apply", state=before, **body["moves"][-1], views=True
    )


def test_replay_goes_on_from_a_state(api, game):
    body, last = record(game, 2, 2)
    middle = api.ok(game, "replay", setup=body["setup"], moves=body["moves"][:40])
    assert api.ok(game, "replay", state=middle["state"], moves=body["moves"][40:]) == last


def test_replay_of_no_moves_answers_as_new_or_actions(api, game):
    new = api.ok(game, "new", players=2, seed="none")
    assert api.ok(game, "replay", setup={"players": 2, "seed": "none"}, moves=[]) == new
    assert api.ok(game, "replay", state=new["state"], moves=[]) == new | {"events": []}


def test_refusal_has_the_index_of_the_first_bad_move(api, game):
    body, _ = record(game, 3, 3)
    for index in (60, 51, 0):
        body["moves"][index]["seat"] = (body["moves"][index]["seat"] + 1) % 3
        reply = api.post(game, "replay", body)
        assert (reply.problem, reply.json["index"]) == ((409, "not_your_turn"), index)


def test_move_after_the_end_is_game_over_whoever_sends_it(api, game):
    body, last = record(game, 2, 4)
    reply = api.post(game, "replay", body | {"moves": body["moves"] + body["moves"][:1]})
    assert (reply.problem, reply.json["index"]) == ((409, "game_over"), len(body["moves"]))
    for seat in (0, 1, None):
        reply = api.post(game, "apply", {"state": last["state"], "action": body["moves"][0]["action"], "seat": seat})
        assert reply.problem == (409, "game_over") and "index" not in reply.json


def test_not_your_turn_comes_before_wrong_phase(api, game):
    state = api.ok(game, "new", players=2, seed="order", first_seat=1)["state"]
    body = {"state": state, "action": {"type": "first_seat", "seat": 0}}
    assert api.post(game, "apply", body | {"seat": 0}).problem == (409, "not_your_turn")
    assert api.post(game, "apply", body | {"seat": 1}).problem == (409, "wrong_phase")


def test_chance_is_nobodys_seat(api, game):
    turn = api.ok(game, "new", players=2, chance="manual")
    assert turn["status"] == "chance" and "to_move" not in turn and turn["probabilities"] == [0.5, 0.5]
    body = {"state": turn["state"], "action": turn["actions"][0], "seat": 0}
    assert api.post(game, "apply", body).problem == (409, "not_your_turn")


def test_at_chance_only_a_listed_outcome_is_taken(api, game):
    state = api.ok(game, "new", players=2, chance="manual")["state"]
    seats_action = to_json(next(play(game, 2, 0))[1])
    assert api.post(game, "apply", {"state": state, "action": seats_action}).problem == (409, "wrong_phase")
    unlisted = {"type": "first_seat", "seat": 2}
    assert api.post(game, "apply", {"state": state, "action": unlisted}).problem == (409, "impossible_outcome")


def test_validate_gives_the_refusal_that_apply_would(api, game):
    turn = api.ok(game, "new", players=2, seed="verdict", first_seat=0)
    body = {"state": turn["state"], "action": turn["actions"][0]}
    problem = api.post(game, "apply", body | {"seat": 1}).json
    refusal = {"code": "not_your_turn", "detail": problem["detail"]}
    assert api.ok(game, "validate", **body, seat=1) == {"legal": False, "refusal": refusal}
    assert api.ok(game, "validate", **body, seat=0) == {"legal": True}


def test_seat_that_the_game_lacks_is_invalid(api, game):
    body, _ = record(game, 2, 5)
    state, action = api.ok(game, "new", **body["setup"])["state"], body["moves"][0]["action"]
    body["moves"][7]["seat"] = 2
    for route, request, pointer in [
        ("replay", body, "/moves/7/seat"),
        ("apply", {"state": state, "action": action, "seat": 2}, "/seat"),
        ("validate", {"state": state, "action": action, "seat": 2}, "/seat"),
        ("view", {"state": state, "seat": 2}, "/seat"),
        ("render", {"state": state, "seat": 2}, "/seat"),
        ("new", {"players": 2, "first_seat": 2}, "/first_seat"),
    ]:
        reply = api.post(game, route, request)
        assert (reply.problem, reply.pointers) == ((422, "invalid_request"), [pointer])


def test_replay_needs_one_sound_beginning(api, game):
    setup = {"players": 2, "seed": "one"}
    state = api.ok(game, "new", **setup)["state"]
    for body, pointer in [
        ({}, "/setup"),
        ({"setup": setup, "state": state}, "/setup"),
        ({"setup": {"players": 2}}, "/setup/seed"),
        ({"setup": setup | {"chance": "manual"}}, "/setup/seed"),
        ({"setup": setup | {"first_seat": 3}}, "/setup/first_seat"),
        ({"setup": setup | {"views": True}}, "/setup/views"),
    ]:
        reply = api.post(game, "replay", body | {"moves": []})
        assert (reply.problem, reply.pointers) == ((422, "invalid_request"), [pointer])


def test_new_without_a_seed_draws_one(api, game):
    assert len({api.ok(game, "new", players=2)["state"]["secrets"]["key"] for _ in range(5)}) == 5
