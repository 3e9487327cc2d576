"""Two games that differ only in a secret look the same to whoever has not seen it, even in their tickets' lengths."""

from random import Random

import pytest
from msgspec.structs import replace

from skerry import GAMES, to_json
from skerry.games.islands.tiles import DEFAULT_TILES
from skerry_service.sealed.vault import Vault
from tests.sealed.players import begin, mover, play_on, shown
from tests.service.test_views import with_another_key, with_another_tile, with_another_token


def outside(answer):
    """Return all that its holder can tell of an answer, but for the game's random id."""
    return answer | {"ticket": len(answer["ticket"]), "match": answer["match"] | {"id": None}}


# Ids from 1 to 160 bytes long, some of which repeat the text that a ticket compresses.
UNEVEN_TILES = [
    tile | {"id": (chr(0x4E00 + index), chr(0x1F300 + index) * 40, f"choose_pile{index}")[index % 3]}
    for index, tile in enumerate(to_json(DEFAULT_TILES))
]


@pytest.mark.parametrize("options", [{}, {"tiles": UNEVEN_TILES}], ids=["default tiles", "uneven tiles"])
def test_games_with_other_seeds_and_other_tiles_face_down_are_twins(api, wait, options):
    answers, lookouts = [], []
    for seed in ("a", "b", "🌴" * 200, "\x01" * 200, "top-01", "0123456789" * 7):
        lookout, *others = begin(api, "1001-islands", seed=seed, options=options, seconds_to_move=60)
        lookouts.append(lookout.play())
        views = [outside(other.call("view", language="en")) for other in others]
        histories = [other.send("history", states=True, language="en").body for other in others]
        answers.append((views, histories, others[0].send("play", action=lookout.turn["actions"][0]).body))
    assert all(answer == answers[0] for answer in answers)
    assert len({str(turn["state"]["view"]) for turn in lookouts}) > 3
    assert len({len(turn["ticket"]) for turn in lookouts}) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "change"),
    [("1001-islands", with_another_tile), ("entdecker", with_another_token), ("entdecker", with_another_key)],
)
def test_a_secret_that_is_changed_in_the_store_shows_only_to_those_who_saw_it(api, store, game, change):
    vault, compared, dice = Vault(store.settings()), 0, Random(5)
    *people, spectator = begin(api, game, seed="twins")
    while compared < 8:
        play_on(people, 5, dice)
        assert mover(people) and spectator.call("view")
        real, before = vault.read(game, spectator.match["id"], None), store.snapshot()
        answers = [one.copy().call("view", language="fr") for one in (*people, spectator)]
        state = to_json(real.state)
        if (knowers := change(state)) is None:
            continue
        vault.save(replace(real, state=state), real)
        assert len(replace(real, state=state).packed) == len(real.packed)
        for seat, (one, answer) in enumerate(zip((*people, spectator), answers, strict=True)):
            twin = one.copy().call("view", language="fr")
            twin["match"]["version"] -= 1
            assert (shown(twin) != shown(answer)) == (seat in knowers)
        store.roll_back(before)
        compared += 1


@pytest.mark.thorough
def test_a_default_game_of_the_most_players_keeps_its_tickets_under_6000_characters(sqlite_store, game):
    players = GAMES[game].rules.seats[-1]
    person, _ = begin(sqlite_store.api, game, players, dict.fromkeys(range(1, players), "random"), seed="size")
    person.call("resign")  # a stand-in plays on, and the last ticket is the longest
    assert mover([person]) is None and person.ply > 150 and len(person.ticket) < 6000
