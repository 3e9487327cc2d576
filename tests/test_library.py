"""The engine in process, through the names in `skerry.__all__`."""

import pytest

import skerry

GAMES = pytest.mark.parametrize("game", [skerry.ISLANDS, skerry.ENTDECKER], ids=lambda game: game.rules.id)


@GAMES
@pytest.mark.parametrize("seed", ["skerry", "a", "b"])
def test_always_playing_the_first_action_reaches_the_end(game, seed):
    turn = game.new(3, seed=seed)
    while turn.actions and turn.state.ply < 3000:
        turn = game.apply(turn.state, turn.actions[0])
    assert turn.status == "over" and turn.scores.winners


@GAMES
def test_library_plays_the_game_that_the_service_plays(api, game):
    turn, answer = game.new(2, seed="same"), api.ok(game.rules.id, "new", players=2, seed="same")
    for _ in range(80):
        turn = game.apply(turn.state, turn.actions[0], turn.to_move)
        answer = api.ok(game.rules.id, "apply", state=answer["state"], action=answer["actions"][0])
        assert [action.type for action in turn.actions] == [action["type"] for action in answer["actions"]]
    assert list(turn.scores.totals) == answer["scores"]["totals"]


@GAMES
def test_values_are_frozen_and_hashable(game):
    state = game.new(2, seed="frozen").state
    assert {state: "found"}[game.new(2, seed="frozen").state] == "found"
    with pytest.raises(AttributeError):
        state.ply = 5


@GAMES
def test_refusal_has_a_code_and_a_sentence(game):
    turn = game.new(2, seed="refusal", first_seat=0)
    assert game.validate(turn.state, turn.actions[0], seat=0) is None
    with pytest.raises(skerry.Refusal, match="seat 0's turn") as raised:
        game.apply(turn.state, turn.actions[0], seat=1)
    assert raised.value.code == game.validate(turn.state, turn.actions[0], seat=1).code == "not_your_turn"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"players": 5}, "2 to 4 players"),
        ({"players": 2, "seed": ""}, "/seed"),
        ({"players": 2, "seed": 42}, "/seed"),
        ({"players": 2, "chance": "dice"}, "/chance"),
        ({"players": 2, "first_seat": -1}, "/first_seat"),
        ({"players": 2, "options": {"scenery": "open_sea"}}, "scenery"),
        ({"players": 2, "options": {"misfit": "never"}}, "misfit"),
        ({"players": 2, "options": {"eye_spaces": [0]}}, "/options/eye_spaces"),
        ({"players": 2, "options": {"layout": {"sea": [{"x": 12, "y": 0}]}}}, "not on the board"),
        ({"players": 2, "options": {"tiles": {"hidden": [{"pattern": "sea", "count": -1}]}}}, "/options/tiles"),
    ],
)
def test_bad_set_up_is_invalid_input(arguments, words):
    with pytest.raises(skerry.InvalidInput, match=words):
        skerry.ENTDECKER.new(**arguments)


def test_unknown_bot_is_invalid_input():
    with pytest.raises(skerry.InvalidInput, match="/bot"):
        skerry.ISLANDS.suggest(skerry.ISLANDS.new(2).state, bot="clever")


def test_value_of_the_wrong_kind_says_what_to_pass():
    turn = skerry.ISLANDS.new(2)
    with pytest.raises(TypeError, match="one of a Turn's `actions`, not this dict"):
        skerry.ISLANDS.apply(turn.state, {"type": "choose_pile", "pile": "top"})
    for state in (turn, skerry.ENTDECKER.new(2).state):
        with pytest.raises(TypeError, match="the `state` of a Turn of 1001 Islands"):
            skerry.ISLANDS.apply(state, turn.actions[0])


@GAMES
def test_to_json_gives_what_the_service_sends(api, game):
    turn = game.new(2, seed="json")
    assert skerry.to_json(turn) == api.ok(game.rules.id, "new", players=2, seed="json")
    state = skerry.to_json(turn.state)
    assert skerry.to_json(game.view(turn.state, 1)) == api.ok(game.rules.id, "view", state=state, seat=1)
    assert "secrets" not in skerry.to_json(game.view(turn.state, 1).state)
