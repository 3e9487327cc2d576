"""What each seat may see, and what a view may be used for."""

import copy
import json
from random import Random

import pytest

from skerry.games.islands.tiles import DEFAULT_TILES
from skerry.writing import to_json
from tests.support.api import GAME_IDS
from tests.support.games import play


def with_another_tile(state):
    """1001 Islands: a face-down tile is swapped for one not yet dealt. Only the lookout has seen it."""
    if not state["secrets"]["slots"]:
        return None
    spare = [tile.id for tile in DEFAULT_TILES if tile.pile == state["pile"] and tile.id not in json.dumps(state)]
    state["secrets"]["slots"][-1]["tile"] = spare[0]
    return {state["lookout"]}


def with_another_token(state):
    """Entdecker: a hut's token is swapped for another from the bag."""
    huts = state["secrets"]["huts"]
    values = [hut["value"] for hut in huts]
    for hut in huts:
        for value in (5, 10, 15):
            if value != hut["value"] and values.count(value) < 3:
                hut["value"] = value
                return set(state["paths"][hut["path"]]["seen_by"])
    return None


def with_another_key(state):
    state["secrets"].update(key="f" * 64, draws=state["secrets"]["draws"] + 3)
    return set()


def twins(game, players, chance, change, sample=40):
    """Pairs of real states that differ in one secret, each with the seats that know it and the action played next."""
    pairs = []
    for seed in range(3):
        for turn, action in play(game, players, seed, chance):
            state, twin = to_json(turn.state), to_json(turn.state)
            if action and (knowers := change(twin)) is not None:
                pairs.append((state, twin, knowers, turn.to_move, to_json(action)))
    return Random(0).sample(pairs, sample)


TWINS = [
    ("1001-islands", 2, "manual", with_another_tile),
    ("1001-islands", 2, "seeded", with_another_tile),
    ("1001-islands", 3, "seeded", with_another_key),
    ("entdecker", 3, "manual", with_another_token),
    ("entdecker", 4, "seeded", with_another_token),
    ("entdecker", 2, "seeded", with_another_key),
]


def both(api, game, route, states, **body):
    replies = [api.post(game, route, {"state": state, **body}) for state in states]
    assert [reply.status for reply in replies] == [200, 200], replies
    return replies


@pytest.mark.thorough
@pytest.mark.parametrize(("game", "players", "chance", "change"), TWINS)
def test_twin_games_differ_only_for_those_who_saw_the_secret(api, game, players, chance, change):
    for state, twin, knowers, mover, _ in twins(game, players, chance, change, sample=20):
        for seat in [*range(players), None]:
            for route in ("view", "render"):
                one, other = both(api, game, route, (state, twin), seat=seat)
                assert (one.body != other.body) == (seat in knowers), (route, seat)
        one, other = both(api, game, "score", (state, twin))
        assert one.body == other.body
        if mover is not None and mover not in knowers:
            for bot in ("greedy", "random"):
                one, other = both(api, game, "suggest", (state, twin), bot=bot)
                assert one.body == other.body


@pytest.mark.thorough
@pytest.mark.parametrize(("game", "players", "chance", "change"), [t for t in TWINS if t[3] is not with_another_key])
def test_a_move_tells_nothing_of_a_secret_that_stays_one(api, game, players, chance, change):
    compared = 0
    for state, twin, _, _, action in twins(game, players, chance, change):
        if action["type"] in ("deal", "stock_hut") and not api.ok(game, "validate", state=twin, action=action)["legal"]:
            continue
        one, other = (reply.json for reply in both(api, game, "apply", (state, twin), action=action, views=True))
        secrets = [
            turn["state"]["secrets"].get("slots") or turn["state"]["secrets"].get("huts") for turn in (one, other)
        ]
        differing = [a for a, b in zip(secrets[0] or [], secrets[1] or [], strict=True) if a != b]
        if not differing or one["state"].get("round") != state.get("round"):
            continue  # the move made it public
        paths = one["state"].get("paths")
        knowers = {seat for hut in differing for seat in paths[hut["path"]]["seen_by"]} if paths else {state["lookout"]}
        assert one["events"] == other["events"]
        for seat, (view, twin_view) in enumerate(zip(one["views"], other["views"], strict=True)):
            assert (json.dumps(view) != json.dumps(twin_view)) == (seat in knowers)
        compared += 1
    assert compared >= 10


@pytest.mark.parametrize(("game", "players", "secret"), [("1001-islands", 2, "deal"), ("entdecker", 3, "stock_hut")])
def test_secret_outcome_shows_to_one_seat_only(api, game, players, secret):
    turns = [turn for turn, action in play(game, players, 0, "manual") if action and action.type == secret][:5]
    assert len(turns) == 5
    for turn in turns:
        state = to_json(turn.state)
        one, other = (api.ok(game, "apply", state=state, action=to_json(a), views=True) for a in turn.actions[:2])
        assert one["events"] == other["events"] != []
        differs = [view != twin for view, twin in zip(one["views"], other["views"], strict=True)]
        assert sum(differs) == 1 and not differs[-1]


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize("chance", ["seeded", "manual"])
def test_views_are_what_view_answers_with_the_turns_events(api, game, chance):
    for turn, action in list(play(game, 3, 1, chance))[-2::-23]:
        after = api.ok(game, "apply", state=to_json(turn.state), action=to_json(action), views=True)
        for seat, view in zip([0, 1, 2, None], after["views"], strict=True):
            assert view.pop("reveals") == after["reveals"]
            assert view == api.ok(game, "view", state=after["state"], seat=seat) | {"events": after["events"]}
            assert view["actions"] == (after["actions"] if seat is not None and seat == after.get("to_move") else [])
            assert "secrets" not in view["state"] and not {"probabilities", "weights", "views"} & set(view)
            assert (view["state"]["view"]["spectator"], view["state"]["view"].get("seat")) == (seat is None, seat)
            assert api.ok(game, "actions", state=view["state"]) == view | {"events": []}
            assert api.ok(game, "score", state=view["state"]) == after["scores"]


@pytest.fixture(params=GAME_IDS)
def table(request, api):
    turn = api.ok(request.param, "new", players=3, seed="views", first_seat=1, views=True)
    return request.param, turn, [view["state"] for view in turn["views"]]


def test_views_come_only_when_asked_for(api, table):
    game, turn, _ = table
    without = copy.copy(turn)
    del without["views"]
    assert api.ok(game, "new", players=3, seed="views", first_seat=1) == without


def test_view_acts_as_its_seat(api, table):
    game, turn, views = table
    action = turn["actions"][0]
    assert api.ok(game, "validate", state=views[1], action=action) == {"legal": True}
    assert api.ok(game, "suggest", state=views[1]) == api.ok(game, "suggest", state=turn["state"])
    assert api.ok(game, "validate", state=views[1], action=action, seat=0)["refusal"]["code"] == "not_your_turn"
    for view in (views[0], views[-1]):
        assert api.ok(game, "validate", state=view, action=action)["refusal"]["code"] == "not_your_turn"
        assert api.ok(game, "validate", state=view, action=action, seat=1)["refusal"]["code"] == "not_your_turn"
        assert api.post(game, "suggest", {"state": view}).problem == (409, "not_your_turn")


def test_view_is_drawn_for_its_own_seat(api, table):
    game, turn, views = table
    from_full = api.post(game, "render", {"state": turn["state"], "seat": 1})
    assert from_full.status == 200 and from_full.headers["Content-Type"].startswith("image/svg+xml")
    assert api.post(game, "render", {"state": views[1]}).body == from_full.body
    assert api.post(game, "render", {"state": views[1], "seat": 1}).body == from_full.body


def test_view_cannot_stand_in_for_the_state(api, table):
    game, turn, views = table
    for route, body in [
        ("apply", {"state": views[1], "action": turn["actions"][0]}),
        ("replay", {"state": views[1], "moves": []}),
        ("history", {"state": views[1], "moves": []}),
        ("advance", {"state": views[1]}),
        ("resign", {"state": views[1], "seat": 1}),
        ("view", {"state": views[1], "seat": 1}),
        ("render", {"state": views[1], "seat": 0}),
        ("render", {"state": views[-1], "seat": 0}),
    ]:
        assert api.post(game, route, body).problem == (422, "state_is_a_view"), route
