"""The engine in process, through the names in `skerry.__all__`."""

import pickle
from multiprocessing import get_context
from types import SimpleNamespace

import numpy
import pytest
from msgspec.structs import replace

import skerry
from tests.support.games import play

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
        ({"players": 2, "seed": 4.5}, "/seed"),
        ({"players": 2, "seed": True}, "/seed"),
        ({"players": 2, "chance": "dice"}, "/chance"),
        ({"players": 2, "first_seat": -1}, "/first_seat"),
        ({"players": 2, "options": {"scenery": "open_sea"}}, "scenery"),
        ({"players": 2, "options": {"misfit": "never"}}, "misfit"),
        ({"players": 2, "options": {"eye_spaces": [0]}}, "/options/eye_spaces"),
        ({"players": 2, "options": {"layout": {"sea": [{"x": 12, "y": 0}]}}}, "/options/layout/sea/0/x"),
        ({"players": 2, "options": {"tiles": {"hidden": [{"pattern": "sea", "count": -1}]}}}, "/options/tiles"),
    ],
)
def test_bad_set_up_is_invalid_input(arguments, words):
    with pytest.raises(skerry.InvalidInput, match=words):
        skerry.ENTDECKER.new(**arguments)


@GAMES
@pytest.mark.parametrize("number", [0, 3, -7, numpy.int64(3)])
def test_a_whole_number_as_a_seed_means_its_digits_as_over_http(api, game, number):
    turn, digits = game.new(2, seed=number), str(number)
    assert skerry.to_json(turn) == api.ok(game.rules.id, "new", players=2, seed=int(number))
    assert turn.state == game.new(2, seed=digits).state
    by_number, by_digits = (
        game.advance(turn.state, bots={0: "random", 1: "random"}, seed=it) for it in (number, digits)
    )
    assert by_number.moves == by_digits.moves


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
    assert skerry.to_json({"turns": [turn]}) == {"turns": [skerry.to_json(turn)]}
    assert "secrets" not in skerry.to_json([game.view(turn.state, 1).state])[0]


@GAMES
def test_a_stored_state_and_action_load_and_play_on(game):
    turn = game.new(3, seed="stored")
    state, action = game.load_state(skerry.to_json(turn.state)), game.load_action(skerry.to_json(turn.actions[-1]))
    assert (state, action) == (turn.state, turn.actions[-1])
    view = game.view(state, 1).state
    assert game.load_state(skerry.to_json(view)) == view


@pytest.mark.parametrize(
    ("change", "code", "pointer"),
    [
        ({"format": 2, "weather": "fine"}, "unknown_format", "/state/format"),
        ({"game": "1001-islands"}, "invalid_request", "/state/game"),
        ({"turn": 4}, "invalid_request", "/state/turn"),
        ({"turn": 3}, "invalid_state", "/state/turn"),
        ({"board": [{"x": 12, "y": 0, "edges": "SSSS"}]}, "invalid_request", "/state/board/0/x"),
        ({"phase": object()}, "invalid_request", "/state"),
    ],
)
def test_a_bad_state_is_invalid_input_at_its_pointer(change, code, pointer):
    with pytest.raises(skerry.InvalidInput) as raised:
        skerry.ENTDECKER.load_state(skerry.to_json(skerry.ENTDECKER.new(2).state) | change)
    assert (raised.value.code, raised.value.faults[0].pointer) == (code, pointer)


@pytest.mark.parametrize(("kind", "field", "value"), [("buy", "count", -100), ("choose_income", "gold", 1000)])
def test_an_action_out_of_bounds_is_never_legal(kind, field, value):
    game = skerry.ENTDECKER
    turn = next(turn for turn, action in play("entdecker", 2, 0) if action.type == kind)
    with pytest.raises(skerry.InvalidInput, match=f"/action/{field}"):
        game.load_action(skerry.to_json(turn.actions[0]) | {field: value})
    for judge in (game.validate, game.apply):
        with pytest.raises(skerry.InvalidInput, match=f"/action/{field}"):
            judge(turn.state, replace(turn.actions[0], **{field: value}))


@pytest.mark.parametrize(("field", "value"), [("id", ""), ("symbols", ["palm"] * 17)])
def test_a_tile_out_of_bounds_is_refused_by_new(field, value):
    tiles = skerry.ISLANDS.describe()["tiles"]
    tiles[3][field] = value
    with pytest.raises(skerry.InvalidInput, match=f"/options/tiles/3/{field}"):
        skerry.ISLANDS.new(2, options={"tiles": tiles})


@GAMES
def test_describe_gives_what_the_route_gives(api, game):
    assert game.describe() == api.get(f"/v1/games/{game.rules.id}").json


@GAMES
def test_a_stored_record_replays_from_a_state_as_it_was_stored(game):
    start = game.new(2, seed="record")
    last = game.advance(start.state, bots={0: "greedy", 1: "greedy"})
    stored = skerry.to_json({"game": game.rules.id, "state": start.state, "moves": last.moves})
    referee = skerry.GAMES[stored["game"]]
    state = referee.load_state(stored["state"])
    assert referee.replay(state, stored["moves"]).state == last.state
    assert referee.history(state, stored["moves"]).steps[1:] == referee.history(start, last.moves).steps[1:]
    with pytest.raises(skerry.InvalidInput, match="/moves/1"):
        referee.replay(state, [last.moves[0], last.moves[1].action])


@GAMES
def test_a_missing_seat_or_a_bot_that_cannot_rank_is_named(game):
    state = game.new(2).state
    with pytest.raises(skerry.InvalidInput, match="/seat"):
        game.resign(state, None)
    with pytest.raises(skerry.InvalidInput, match="/bot"):
        game.rank(state, "easy")


@GAMES
def test_errors_and_turns_survive_pickling(game):
    turn = game.new(2, seed="pickle", first_seat=0)
    with pytest.raises(skerry.Refusal) as refused:
        game.replay(turn, [skerry.Move(turn.actions[0], 1)])
    copy = pickle.loads(pickle.dumps(refused.value))
    assert (copy.code, copy.detail, copy.index, str(copy)) == ("not_your_turn", refused.value.detail, 0, copy.detail)
    with pytest.raises(skerry.InvalidInput) as invalid:
        game.view(game.view(turn.state).state)
    copy = pickle.loads(pickle.dumps(invalid.value))
    assert (copy.code, copy.faults, str(copy)) == ("state_is_a_view", invalid.value.faults, invalid.value.detail)
    assert pickle.loads(pickle.dumps(turn)) == turn and pickle.loads(pickle.dumps(game)) is game


def test_a_notebook_shows_a_turn_as_a_spectator_sees_it_and_a_view_as_its_seat_does():
    game = skerry.ISLANDS
    start = game.new(2, seed="notebook", first_seat=0)
    turn = game.apply(start.state, start.actions[0])  # the lookout is to move, and has seen three face-down tiles
    assert turn._repr_svg_() == game.render(turn.state) and "data-tile" not in turn._repr_svg_()
    assert game.view(turn.state, 0)._repr_svg_().count("data-tile") == 3
    assert "Joueur 1" in game.turn(turn.state, language="fr")._repr_svg_()


@GAMES
@pytest.mark.parametrize("format", ["svg", "flat_svg", "text"])
def test_a_picture_is_a_string_that_a_notebook_shows(game, format):
    picture = game.render(game.new(2).state, format=format)
    assert isinstance(picture, str) and skerry.to_json([picture]) == [picture] == [pickle.loads(pickle.dumps(picture))]
    if format == "text":
        shown = []
        picture._repr_pretty_(SimpleNamespace(text=shown.append), cycle=False)
        assert shown == [picture] and not hasattr(picture, "_repr_svg_")
    else:
        assert picture._repr_svg_() == picture


@pytest.mark.e2e
def test_a_pool_of_processes_hands_back_a_refusal():
    turn = skerry.ISLANDS.new(2, first_seat=0)
    with get_context("spawn").Pool(1) as pool, pytest.raises(skerry.Refusal):
        pool.apply_async(skerry.ISLANDS.apply, (turn.state, turn.actions[0], 1)).get(timeout=120)
