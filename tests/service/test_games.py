"""The routes that describe the games."""

import pytest

from tests.support.api import GAME_IDS


def test_games_are_listed_with_their_player_counts(api):
    assert api.get("/v1/games").json["games"] == [
        {"id": "1001-islands", "name": "1001 Islands", "min_players": 2, "max_players": 5},
        {"id": "entdecker", "name": "Entdecker", "min_players": 2, "max_players": 4},
    ]


@pytest.mark.parametrize("game", GAME_IDS)
def test_described_defaults_are_what_new_takes_by_default(api, game):
    described = api.get(f"/v1/games/{game}").json
    options = {option["name"]: option["default"] for option in described["options"] if option["values"]}
    tiles = {option["name"]: described["tiles"] for option in described["options"] if option["name"] == "tiles"}
    spelt_out = api.ok(game, "new", players=2, seed="s", options=options | tiles)
    spelt_out["state"]["options"].pop("tiles", None)
    assert options and spelt_out == api.ok(game, "new", players=2, seed="s")


@pytest.mark.parametrize("game", GAME_IDS)
def test_each_described_choice_gives_another_game(api, game):
    for option in api.get(f"/v1/games/{game}").json["options"]:
        assert option["description"]
        turns = [api.ok(game, "new", players=2, seed="s", options={option["name"]: word}) for word in option["values"]]
        assert len({str(turn) for turn in turns}) == len(option["values"])
