"""What the service really answers is what openapi.yaml declares: no less and no more."""

import json

import pytest

from skerry_schemas.reading import MAX_BODY
from skerry_service.settings import Settings
from tests.contract.checked import Checked
from tests.contract.games import whole_games
from tests.contract.spec import OPERATIONS, PREFIXES, SCHEMAS, faults, fields_of
from tests.support.api import GAME_IDS, in_process

each_game = pytest.mark.parametrize("game", GAME_IDS)


def posts_of(game):
    return [path for method, path in OPERATIONS if method == "POST" and f"/{game}/" in path]


def test_the_check_sees_a_missing_a_wrong_and_an_undeclared_field(api):
    turn = api.ok("entdecker", "new", players=2, seed="check")
    assert faults("EntdeckerTurn", turn) == []
    assert faults("EntdeckerTurn", {key: value for key, value in turn.items() if key != "events"})
    assert faults("EntdeckerTurn", turn | {"to_move": None})
    extra = turn | {"events": [{"type": "turn_started", "seat": 0, "mood": "good"}]}
    assert faults("EntdeckerTurn", extra)
    assert faults("EntdeckerTurn", extra, closed=False) == []


@each_game
@pytest.mark.slow
def test_every_turn_of_whole_games_is_as_declared(game):
    for _, steps in whole_games(game):
        for turn, _, _ in steps:
            assert faults(f"{PREFIXES[game]}Turn", turn) == []


@each_game
@pytest.mark.parametrize(("union", "key"), [("Event", "events"), ("Action", "actions")])
@pytest.mark.slow
def test_every_declared_type_is_met(game, union, key):
    met = {each["type"] for _, steps in whole_games(game) for turn, _, _ in steps for each in turn[key]}
    assert met == set(SCHEMAS[PREFIXES[game] + union]["discriminator"]["mapping"])


@each_game
@pytest.mark.slow
def test_every_declared_field_is_met(game):
    met = {field for _, steps in whole_games(game) for _, _, news in steps for field in news}
    assert met == fields_of({"$ref": f"/{PREFIXES[game]}Turn"})


@each_game
@pytest.mark.slow
def test_every_route_answers_as_declared_all_through_a_game(api, game):
    checked = Checked(api)
    for setup, steps in whole_games(game)[:-1]:
        checked.ok(game, "new", **setup)
        moves = [{"action": action} for _, action, _ in steps[:-1]]
        checked.ok(game, "replay", setup=setup, moves=moves, views=True)
        checked.ok(game, "history", setup=setup, moves=moves, seat=0, states=True, language="fr")
        stray = steps[0][1]
        for number, (turn, action, news) in enumerate(steps):
            if not (news or number % 50 == 0 or action is None):
                continue
            view = checked.ok(game, "view", state=turn["state"], seat=turn.get("to_move"))
            for state in (turn["state"], view["state"]):
                for route in ("actions", "score", "render"):
                    assert checked.post(game, route, {"state": state}).status == 200
                checked.post(game, "render", {"state": state, "format": "text"})
                checked.post(game, "suggest", {"state": state, "top": 3})
                checked.post(game, "resign", {"state": state, "seat": 0})
                for tried in (action or stray, stray):
                    checked.ok(game, "validate", state=state, action=tried)
                    for route in ("apply", "advance"):
                        checked.post(game, route, {"state": state, "action": tried})
                    for route in ("replay", "history"):
                        checked.post(game, route, {"state": state, "moves": [{"action": tried}]})
    shared = [path for path in posts_of(game) if not path.endswith("/score-sheet") and "/sealed/" not in path]
    refusing = [path for path in shared if "409" in OPERATIONS["POST", path]["responses"]]
    assert checked.met >= {(path, 200) for path in shared} | {(path, 409) for path in refusing}


@pytest.mark.thorough
def test_the_score_sheet_of_a_real_table_is_as_declared(api):
    tiles = {tile["id"]: tile for tile in api.get("/v1/games/1001-islands").json["tiles"]}
    _, steps = whole_games("1001-islands")[0]
    players = [
        {
            "island": [
                {key: laid[key] for key in ("row", "column", "flipped")} | {"symbols": tiles[laid["tile"]]["symbols"]}
                for laid in player["island"]
            ],
            "dreams": [tiles[dream]["dream"] for dream in player["dreams"]],
        }
        for player in steps[-1][0]["state"]["players"]
    ]
    assert faults("IslandsScoreSheetRequest", {"players": players}) == []
    assert Checked(api).ok("1001-islands", "score-sheet", players=players)["winners"]


@pytest.mark.parametrize("path", [path for method, path in OPERATIONS if method == "GET" and "/sealed/" not in path])
def test_a_get_answers_as_declared(api, path):
    assert Checked(api).get(path).status == Checked(api).get(f"{path}?language=fr").status == 200


@each_game
def test_problems_are_as_declared(api, game):
    checked, locked = Checked(api), Checked(in_process(Settings(api_keys=("key",))))
    for path in posts_of(game):
        assert checked.request("POST", path, b"{").problem == (400, "malformed_json")
        assert locked.request("POST", path, b"{}").problem == (401, "bad_api_key")
        assert checked.request("POST", path, b" " * (MAX_BODY + 1)).problem == (413, "too_large")
        assert checked.request("POST", path, json.dumps({"stat": 1})).problem == (422, "invalid_request")
    assert locked.get(f"/v1/games/{game}").problem == (401, "bad_api_key")
    state = api.ok(game, "new", players=2, seed="problems")["state"]
    for change, code in (({"format": 99}, "unknown_format"), ({"players": state["players"][::-1]}, "invalid_state")):
        assert checked.post(game, "score", {"state": state | change}).problem == (422, code)


@pytest.mark.parametrize(("path", "status"), [("/v1/games/chess", 404), ("/v1/games/entdecker/new", 405)])
def test_other_problems_are_as_declared(api, path, status):
    reply = api.get(path)
    assert (reply.status, faults("Problem", reply.json)) == (status, [])
