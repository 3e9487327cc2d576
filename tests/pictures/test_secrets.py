"""Twin games, which differ in a secret, look the same to whoever does not know it."""

from random import Random

import pytest

from tests.pictures.reading import FORMATS, by_key, render, turns, written
from tests.support.games import REFEREES


def secrets(state):
    return getattr(state.secrets, "slots", None) or getattr(state.secrets, "huts", ())


def knowers(state, secret):
    return state.paths[secret.path].seen_by if hasattr(secret, "path") else (state.lookout,)


@pytest.mark.parametrize(("game", "players"), [("1001-islands", 2), ("entdecker", 4)])
@pytest.mark.parametrize("format", FORMATS)
def test_a_secret_changes_the_pictures_of_those_who_know_it_and_no_other(game, players, format):
    referee, dice, alike, unlike = REFEREES[game], Random(format), 0, 0
    with_secrets = [turn.state for turn in turns(game, players) if secrets(turn.state)]
    for state in dice.sample(with_secrets, 6):
        twin = referee.sample(referee.view(state, dice.choice([None, *range(players)])).state, dice.randrange(1000))
        changed = set(secrets(state)) - set(secrets(twin))
        for seat in (None, *range(players)):
            language = dice.choice([None, "en", "fr"])
            is_same = render(game, state, seat, format, language) == render(game, twin, seat, format, language)
            if not any(seat in knowers(state, secret) for secret in changed):
                assert is_same
                alike += bool(changed)
            else:
                unlike += not is_same  # two tiles may have the same face
    assert alike >= 4 and unlike >= 2


def test_a_token_shows_to_its_finder_alone_from_the_move_that_finds_it():
    state = next(turn.state for turn in turns("entdecker", 4) if turn.state.secrets.huts)
    (hut,) = state.secrets.huts
    (finder,) = [scout.seat for scout in state.paths[hut.path].scouts]
    for seat in (None, *range(4)):
        token = by_key(render("entdecker", state, seat))[f"token:{hut.path}"]
        assert written(token) == [str(hut.value) if seat == finder else "?"]


@pytest.mark.parametrize("game", REFEREES)
@pytest.mark.parametrize("format", FORMATS)
def test_a_game_that_ends_by_resignation_keeps_its_secrets(game, format):
    referee = REFEREES[game]
    state = next(turn.state for turn in turns(game, 2) if secrets(turn.state))
    twins = [referee.sample(referee.view(state).state, seed) for seed in range(4)]
    assert len({secrets(twin) for twin in twins}) > 1
    assert len({render(game, referee.resign(twin, 0).state, None, format) for twin in twins}) == 1
