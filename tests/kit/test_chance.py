"""Chance is a call, which a seed answers by the documented formula, or a caller by outcomes."""

from collections import Counter
from hashlib import sha256
from itertools import accumulate, count

import pytest

from skerry import Refusal, to_json
from tests.kit.playing import REFEREES, each_game, play, setup_of


def public(state):
    data = to_json(state)
    return {key: value for key, value in data.items() if key not in ("ply", "chance", "secrets")}


@each_game
@pytest.mark.parametrize("seed", range(3))
def test_a_manual_game_that_is_given_the_seeds_outcomes_is_the_seeded_game(game, seed):
    referee, key, draws = REFEREES[game], sha256(str(seed).encode()).hexdigest(), count()
    manual = referee.new(**setup_of(game, seed, "manual"))
    for seeded, action in play(game, seed):
        events, revealed = list(manual.events), manual.reveals
        while manual.status == "chance":
            number = int.from_bytes(sha256(f"{key}:{next(draws)}".encode()).digest()[:8]) * sum(manual.weights) >> 64
            index = next(index for index, total in enumerate(accumulate(manual.weights)) if number < total)
            manual = referee.apply(referee.load_state(to_json(manual.state)), manual.actions[index])
            events, revealed = events + manual.events, seeded.state.ply > 0 or None
        assert (public(manual.state), events, revealed) == (public(seeded.state), seeded.events, seeded.reveals)
        assert manual.state.secrets.values == seeded.state.secrets.values
        manual = action and referee.apply(manual.state, action)


def test_a_deal_has_the_odds_of_the_cards_that_are_left():
    referee = REFEREES["2048"]
    turn = referee.new(2, chance="manual", first_seat=0)
    odds = {"1 red": 1, "1 black": 1, "2 red": 1, "2 black": 1, "3 red": 2, "3 black": 2}
    for dealt in ("3 red", "1 black"):
        assert {outcome.value: weight for outcome, weight in zip(turn.actions, turn.weights, strict=True)} == odds
        turn = referee.apply(turn.state, referee.load_action({"type": "outcome", "value": dealt}))
        odds = Counter(odds) - Counter([dealt])
    with pytest.raises(Refusal) as raised:
        referee.apply(turn.state, referee.load_action({"type": "outcome", "value": "1 black"}))
    assert raised.value.code == "impossible_outcome"


def test_a_die_may_be_sent_as_a_number(kit_api):
    moves = [{"action": {"type": "roll"}}, {"action": {"type": "outcome", "value": 4}}]
    turn = kit_api.ok("pig", "replay", setup={"players": 2, "chance": "manual", "first_seat": 0}, moves=moves)
    assert turn["state"]["stake"] == 4


def test_a_move_reveals_if_it_drew_or_disclosed():
    reveals = {}
    for seed in range(5):
        for turn, action in play("2048", seed):
            if action:
                reveals.setdefault(action.type, set()).add(REFEREES["2048"].apply(turn.state, action).reveals)
    assert reveals == {"take": {True}, "lay": {True}, "ask": {True}, "mark": {True}}
    assert {turn.reveals for turn, _ in play("tic-tac-toe", 0)} == {None, False}
