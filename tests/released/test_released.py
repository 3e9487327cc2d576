"""These tests pin released behaviour: what they expect is what each release did. Never rewrite a pin to pass them."""

import copy
from itertools import pairwise

import pytest

from skerry import to_json
from tests.kit.examples import EXAMPLES
from tests.released.breaks import breaks
from tests.released.pin import FOLDERS, contract_of, read_lines
from tests.support.api import GAME_IDS
from tests.support.schemas import phases_of

each_release = pytest.mark.parametrize("release", FOLDERS, ids=lambda folder: folder.name)


def keeps(now, was):
    """Whether an answer still has all that it had. It may have gained fields."""
    if isinstance(was, dict):
        return isinstance(now, dict) and all(key in now and keeps(now[key], value) for key, value in was.items())
    if isinstance(was, list):
        return isinstance(now, list) and len(now) == len(was) and all(map(keeps, now, was))
    return now == was


def assert_same_turn(now, was, release_contract):
    """States and actions are exact. Events of types that came later are passed over."""
    assert (now["state"], now["actions"]) == (was["state"], was["actions"])
    events = [event for event in now["events"] if f"'{event['type']}'" in release_contract]
    assert keeps(now | {"events": events}, was), (now, was)


def test_the_releases_are_found_in_order():
    assert [folder.name for folder in FOLDERS[:4]] == ["1.0.0", "1.1.0", "1.2.0", "2.0.0"]


@each_release
def test_stored_states_and_views_open_and_play_the_same(api, release):
    contract = repr(contract_of(release)["components"])
    for stored in read_lines(release / "states.jsonl.gz"):
        game, state = stored["game"], stored["turn"]["state"]
        for turn in (stored["turn"], *stored["views"]):
            assert_same_turn(api.ok(game, "actions", state=turn["state"]), turn, contract)
        for view in stored["views"]:
            assert_same_turn(api.ok(game, "view", state=state, seat=view["state"]["view"].get("seat")), view, contract)
        if "action" in stored:
            assert_same_turn(api.ok(game, "apply", state=state, action=stored["action"]), stored["next"], contract)


def test_stored_states_cover_every_phase():
    stored = [stored for release in FOLDERS for stored in read_lines(release / "states.jsonl.gz")]
    for game in GAME_IDS:
        phases = {one["turn"]["state"]["phase"] for one in stored if one["game"] == game}
        assert phases == phases_of(game)


def test_stored_states_have_resignations_both_in_play_and_at_the_end():
    turns = [stored["turn"] for release in FOLDERS for stored in read_lines(release / "states.jsonl.gz")]
    found = {(turn["state"]["game"], turn["status"]) for turn in turns if "resigned" in turn["state"]}
    assert found >= {(game, status) for game in GAME_IDS for status in ("playing", "over")}


@each_release
def test_seeded_games_end_the_same(api, release):
    contract = repr(contract_of(release)["components"])
    for stored in read_lines(release / "games.jsonl.gz"):
        assert_same_turn(api.ok(stored["game"], "replay", **stored["replay"]), stored["last"], contract)


@pytest.mark.parametrize("release", FOLDERS[3:], ids=lambda folder: folder.name)
def test_the_kits_states_and_views_open_and_its_games_play_the_same(release):
    for stored in read_lines(release / "kit.jsonl.gz"):
        referee, states = EXAMPLES[stored["game"]], stored["states"]
        assert to_json(referee.new(**stored["setup"]).state) == states[0]
        for (before, after), action in zip(pairwise(states), stored["actions"], strict=True):
            assert to_json(referee.apply(referee.load_state(before), referee.load_action(action)).state) == after
        for state, view in zip(states, stored["views"], strict=True):
            assert referee.view(referee.load_state(state), 0).state == referee.load_state(view)


@each_release
def test_default_tiles_and_options_are_the_same(api, release):
    for was in read_lines(release / "tiles.jsonl.gz"):
        now = api.get(f"/v1/games/{was['id']}").json
        assert now["tiles"] == was["tiles"]
        defaults = [{(option["name"], option.get("default")) for option in game["options"]} for game in (was, now)]
        assert defaults[0] <= defaults[1]


def test_contract_takes_nothing_from_the_last_release(api):
    assert breaks(contract_of(FOLDERS[-1]), api.get("/openapi.json").json) == []


@pytest.mark.parametrize(
    ("name", "change", "said"),
    [
        ("IslandsTurn", lambda schema: schema["properties"].pop("to_move"), "IslandsTurn.to_move is gone"),
        ("Scores", lambda schema: schema["required"].remove("lines"), "Scores.lines may now be left out"),
        ("IslandsApplyRequest", lambda s: s["required"].append("seat"), "IslandsApplyRequest.seat is now required"),
        ("EntdeckerBuyAction", lambda s: s["properties"]["source"]["enum"].pop(), "source has lost a value"),
        ("EntdeckerBuyAction", lambda s: s["properties"]["count"].update(maximum=9), "count has a tighter maximum"),
        ("EntdeckerEvent", lambda s: s["discriminator"]["mapping"].pop("hut_seen"), "EntdeckerEvent.hut_seen is gone"),
        ("Problem", lambda schema: schema["properties"]["index"].update(type="string"), "index has another type"),
    ],
)
def test_a_break_is_noticed(name, change, said):
    old = contract_of(FOLDERS[0])
    new = copy.deepcopy(old)
    change(new["components"]["schemas"][name])
    assert any(said in found for found in breaks(old, new))


@pytest.mark.parametrize(("pattern", "is_break"), [("^[a-z]+$", False), ("^(ab|c+)$", False), ("^(ab|c)$", True)])
def test_a_pattern_is_judged_by_what_it_accepts(pattern, is_break):
    old, new = contract_of(FOLDERS[0]), contract_of(FOLDERS[0])
    for contract, each in ((old, "^ab$|^c+$"), (new, pattern)):
        contract["components"]["schemas"]["IslandsNewRequest"]["properties"]["seed"]["pattern"] = each
    assert breaks(old, new) == ["IslandsNewRequest.seed has a tighter pattern"] * is_break


def test_a_lost_route_is_noticed_and_an_addition_is_no_break():
    old = contract_of(FOLDERS[0])
    new = copy.deepcopy(old)
    new["components"]["schemas"]["IslandsApplyRequest"]["properties"]["more"] = {"type": "string"}
    del new["paths"]["/healthz"]
    assert breaks(old, new) == ["get /healthz is gone"]
