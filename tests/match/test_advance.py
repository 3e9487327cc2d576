"""`advance` is `apply`, and then `suggest` and `apply` for as long as no person must choose."""

from random import Random

import pytest

from skerry import GAMES, Move, to_json
from skerry.referee import autoplay
from tests.match.matches import each_game, each_match, match_of


def move_by_move(referee, state, action, bots, forced, seed):
    """The moves that `advance` should play, and the answer to each."""
    bots = {resignation.seat: "greedy" for resignation in state.resigned} | bots
    turn, moves, turns = referee.turn(state), [], []
    while True:
        if action is None and turn.to_move in bots:
            action = referee.suggest(turn.state, bots[turn.to_move], seed)
        elif action is None and forced and turn.status == "playing" and len(turn.actions) == 1:
            action = turn.actions[0]
        if action is None:
            return moves, turns
        moves.append(Move(action, turn.to_move))
        turns.append(turn := referee.apply(turn.state, action))
        action = None


@each_match
def test_advance_equals_applying_move_by_move(game, number):
    match, dice = match_of(game, number), Random(number)
    referee, seats = match.referee, range(match.setup["players"])
    for turn in dice.sample(match.turns, 12):
        people = {dice.choice([seat for seat in seats if seat not in {one.seat for one in match.resigned}])}
        bots = {seat: dice.choice(["greedy", "random", "easy"]) for seat in seats if dice.random() < 0.8}
        asked = {"bots": {seat: bots[seat] for seat in bots.keys() - people}, "forced": dice.random() < 0.5}
        asked["seed"] = dice.choice([None, "another"])
        action = dice.choice([*turn.actions, None])
        advanced = referee.advance(turn.state, action, **asked)
        moves, turns = move_by_move(referee, turn.state, action, **asked)
        last = turns[-1] if turns else referee.turn(turn.state)
        assert to_json(advanced) == to_json(last) | {
            "events": to_json([event for one in turns for event in one.events]),
            "reveals": any(one.reveals for one in turns),
            "moves": to_json(moves),
            "more": False,
        }
        assert referee.replay(turn.state, advanced.moves).state == advanced.state


@each_game
def test_over_http_it_plays_what_suggest_gives_for_each_bot(api, game):
    turn = api.ok(game, "new", players=3, seed="http", first_seat=0)
    bots, played = [{"seat": 1, "bot": "strong"}, {"seat": 2}], []
    while len({move["seat"] for move in played}) < 3:
        sent = {"state": turn["state"], "action": turn["actions"][0], "seat": 0}
        answer = api.ok(game, "advance", **sent, bots=bots, seed="s", views=True, language="fr")
        assert answer["moves"][0] == {"action": sent["action"], "seat": 0} and answer["to_move"] == 0
        texts = []
        for move in answer["moves"]:
            if move["seat"]:
                bot = {1: "strong", 2: "greedy"}[move["seat"]]
                assert api.ok(game, "suggest", state=turn["state"], bot=bot, seed="s")["action"] == move["action"]
            turn = api.ok(game, "apply", state=turn["state"], **move, language="fr")
            texts += turn["events"]
        assert (answer["state"], answer["events"], answer["prompt"]) == (turn["state"], texts, turn["prompt"])
        for view in answer["views"]:
            assert (view["events"], view["reveals"]) == (texts, answer["reveals"]) and "moves" not in view
        played += answer["moves"]


@each_game
def test_when_its_work_runs_out_it_says_more_and_goes_on_to_the_same_end(game, monkeypatch):
    referee, bots = GAMES[game], {0: "greedy", 1: "greedy"}
    start = referee.new(2, seed="more")
    moves, turns = move_by_move(referee, start.state, None, bots, False, None)
    monkeypatch.setattr(autoplay, "MAX_WORK", 20)
    calls = [referee.advance(start.state, bots=bots)]
    while calls[-1].more:
        assert calls[-1].status == "playing"
        calls.append(referee.advance(calls[-1].state, bots=bots))
    assert len(calls) > 2 and all(call.moves for call in calls)
    assert ([move for call in calls for move in call.moves], calls[-1].state) == (moves, turns[-1].state)


@each_game
def test_it_stops_at_a_manual_games_chance(api, game):
    turn = api.ok(game, "new", players=2, chance="manual")
    answer = api.ok(game, "advance", state=turn["state"], bots=[{"seat": 0}, {"seat": 1}], forced=True)
    assert (answer["status"], answer["moves"], answer["more"], answer["state"]) == ("chance", [], False, turn["state"])


@each_game
def test_its_action_is_refused_as_apply_refuses_it(api, game):
    turn = api.ok(game, "new", players=2, seed="refused", first_seat=0)
    body = {"state": turn["state"], "action": turn["actions"][0], "seat": 1, "names": ["Ada", "Bo"]}
    refused = api.post(game, "advance", body | {"bots": [{"seat": 0}]})
    assert refused.problem == (409, "not_your_turn") and refused.json == api.post(game, "apply", body).json


@each_game
@pytest.mark.parametrize(
    ("bots", "pointer"),
    [
        ([{"seat": 1}, {"seat": 1, "bot": "easy"}], "/bots/1/seat"),
        ([{"seat": 2}], "/bots/0/seat"),
        ([{"seat": 1, "bot": "clever"}], "/bots/0/bot"),
    ],
)
def test_a_bad_bot_is_invalid_at_its_pointer(api, game, bots, pointer):
    reply = api.post(game, "advance", {"state": api.ok(game, "new", players=2)["state"], "bots": bots})
    assert (reply.problem, reply.pointers) == ((422, "invalid_request"), [pointer])
