"""Words hold no secret: games that differ in one read the same to all who have not seen it."""

import pytest

from skerry.writing import to_json
from tests.service.test_views import TWINS, both, twins
from tests.support.games import play
from tests.words.asking import NAMES


def public(turn):
    """The words that may go to anyone, even from a full state."""
    return turn["prompt"], turn["events"], turn["scores"]


@pytest.mark.thorough
@pytest.mark.parametrize(("game", "players", "chance", "change"), TWINS)
def test_twin_games_read_the_same_to_those_who_lack_the_secret(api, game, players, chance, change):
    for number, (state, twin, knowers, mover, action) in enumerate(twins(game, players, chance, change, sample=16)):
        words = {"language": ("en", "fr")[number % 2], "names": NAMES[:players]}
        for seat in {*range(players), None} - knowers:
            one, other = both(api, game, "view", (state, twin), seat=seat, **words)
            assert one.body == other.body
        one, other = (reply.json for reply in both(api, game, "actions", (state, twin), **words))
        assert public(one) == public(other)
        if mover is not None and mover not in knowers:
            assert one["labels"] == other["labels"]
            one, other = both(api, game, "validate", (state, twin), action=action, seat=(mover + 1) % players, **words)
            assert one.body == other.body


@pytest.mark.parametrize(("game", "players", "secret"), [("1001-islands", 2, "deal"), ("entdecker", 3, "stock_hut")])
def test_a_secret_outcome_is_told_the_same_whatever_it_is(api, game, players, secret):
    turns = [turn for turn, action in play(game, players, 0, "manual") if action and action.type == secret][:6]
    assert len(turns) == 6
    for turn in turns:
        body = {"state": to_json(turn.state), "language": "en", "views": True}
        one, other = (api.ok(game, "apply", action=to_json(action), **body) for action in turn.actions[:2])
        assert public(one) == public(other)
        assert list(map(public, one["views"])) == list(map(public, other["views"]))
        assert sum(view != twin for view, twin in zip(one["views"], other["views"], strict=True)) == 1
