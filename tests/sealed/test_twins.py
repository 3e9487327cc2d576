"""Two games that differ only in a secret look the same to whoever has not seen it."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from skerry_service.sealed import tickets
from tests.sealed.players import begin, mover, play_on, shown
from tests.service.test_views import with_another_key, with_another_tile, with_another_token


def outside(answer):
    """Return all that its holder can tell of an answer, but for what is drawn for each game."""
    ticket = tickets.read(answer["ticket"], "1001-islands")._replace(id=None, tenure=None)
    return answer | {"ticket": ticket, "match": answer["match"] | {"id": None}}


def test_games_with_other_seeds_and_other_tiles_face_down_are_twins(api):
    answers, lookouts = [], []
    for seed in ("a", "b", "🌴" * 200, "\x01" * 200, "top-01", "0123456789" * 7):
        lookout, *others = begin(api, "1001-islands", seed=seed, seconds_to_move=60)
        lookouts.append(lookout.play())
        views = [outside(other.call("view", language="en")) for other in others]
        histories = [other.send("history", states=True, language="en").body for other in others]
        answers.append((views, histories, others[0].send("play", action=lookout.turn["actions"][0]).body))
    assert all(answer == answers[0] for answer in answers)
    assert len({str(turn["state"]["view"]) for turn in lookouts}) > 3


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "change"),
    [("1001-islands", with_another_tile), ("entdecker", with_another_token), ("entdecker", with_another_key)],
)
def test_a_secret_that_is_changed_in_the_database_shows_only_to_those_who_saw_it(api, database, game, change):
    repository, compared, dice = api.sealed.repository, 0, Random(5)
    *people, spectator = begin(api, game, seed="twins")
    while compared < 8:
        play_on(people, 5, dice)
        assert mover(people) and spectator.call("view")
        real, before = repository.load(game, spectator.match["id"]), database.snapshot()
        answers = [one.copy().call("view", language="fr") for one in (*people, spectator)]
        state = json.loads(real.state)
        if (knowers := change(state)) is None:
            continue
        repository.save(replace(real, state=json.dumps(state).encode()), real, ())
        for seat, (one, answer) in enumerate(zip((*people, spectator), answers, strict=True)):
            twin = one.copy().call("view", language="fr")
            twin["match"]["version"] -= 1
            assert (shown(twin) != shown(answer)) == (seat in knowers)
        database.roll_back(before)
        compared += 1
