"""The routes that describe the games."""

from itertools import combinations

import pytest

from tests.support.api import GAME_IDS
from tests.support.games import play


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


def course_of(game, options):
    """What happens in a seeded game of random moves. The states are left out, since they echo the options."""
    return [(turn.actions, turn.events, turn.scores) for turn, _ in play(game, 2, 0, options=options)]


@pytest.mark.parametrize("game", GAME_IDS)
def test_each_described_choice_gives_another_game(api, game):
    assert course_of(game, {}) == course_of(game, {})
    for option in api.get(f"/v1/games/{game}").json["options"]:
        assert option["description"]
        courses = {word: course_of(game, {option["name"]: word}) for word in option["values"]}
        assert [pair for pair in combinations(courses, 2) if courses[pair[0]] == courses[pair[1]]] == []
