"""`sample`: a full state behind a view, with the secrets and the chance drawn anew."""

from collections import Counter
from math import sqrt

import pytest

from skerry import ENTDECKER, ISLANDS
from skerry.errors import InvalidInput
from skerry.writing import to_json
from tests.entdecker import table as entdecker
from tests.islands import table as islands
from tests.support.api import GAME_IDS
from tests.support.games import REFEREES, moments

SAMPLES = 600


def samples(referee, state, seat):
    view = referee.view(referee.load_state(state), seat).state
    return [referee.sample(view, seed) for seed in range(SAMPLES)]


def assert_drawn_by(odds, drawn):
    """Just those outcomes come, each within four standard deviations of its share."""
    counts, whole = Counter(drawn), sum(odds.values())
    assert counts.keys() == odds.keys()
    for outcome, weight in odds.items():
        share = weight / whole
        assert abs(counts[outcome] - SAMPLES * share) <= 4 * sqrt(SAMPLES * share * (1 - share)), outcome


def top_tiles(state, *left_out):
    return dict.fromkeys(set(state.options.tile_set.piles["top"]).difference(left_out), 1)


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_sample_keeps_the_view_and_has_no_defect(game):
    referee = REFEREES[game]
    for seed, (turn, _) in enumerate(moments(game)):
        for seat in (*range(len(turn.state.players)), None):
            seen = referee.view(turn.state, seat)
            sample = referee.sample(seen.state, seed)
            assert referee.load_state(to_json(sample)) == sample
            assert to_json(referee.view(sample, seat)) == to_json(seen)


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_seed_repeats_a_sample_and_a_full_state_is_refused(game):
    referee = REFEREES[game]
    state = referee.new(2, seed="s").state
    view = referee.view(state, 0).state
    assert referee.sample(view, 1) == referee.sample(view, 1) != referee.sample(view, 2)
    with pytest.raises(InvalidInput, match="full state"):
        referee.sample(state, 1)


def test_a_seeded_game_gets_new_chance():
    turn = ISLANDS.new(3, seed="s")
    dealt = [
        ISLANDS.apply(sample, turn.actions[0]).state.slots[0].tile
        for sample in samples(ISLANDS, to_json(turn.state), turn.to_move)
    ]
    assert_drawn_by(top_tiles(turn.state), dealt)


@pytest.mark.parametrize("seat", [1, None])
def test_the_face_down_tile_is_any_but_those_on_show_and_the_one_in_hand(seat):
    table = islands.Table(2).deal("top").do("hide", slot=0).do("take", slot=1)
    drawn = samples(ISLANDS, table.state, seat)
    shown = drawn[0].hand, drawn[0].slots[1].tile
    assert_drawn_by(top_tiles(drawn[0], *shown), [sample.secrets.slots[0].tile for sample in drawn])


def test_three_face_down_tiles_all_differ():
    drawn = samples(ISLANDS, islands.Table(2).deal("top").state, 1)
    assert {len({slot.tile for slot in sample.secrets.slots}) for sample in drawn} == {3}
    for slot in range(3):
        assert_drawn_by(top_tiles(drawn[0]), [sample.secrets.slots[slot].tile for sample in drawn])


def test_the_lookouts_samples_keep_the_face_down_tile():
    state = islands.Table(2).deal("top").do("hide", slot=0).state
    assert {sample.secrets for sample in samples(ISLANDS, state, 0)} == {ISLANDS.load_state(state).secrets}


def test_unseen_huts_are_stocked_from_the_tokens_that_the_seat_has_not_seen():
    state = entdecker.position(jungle={0: "0", 1: "0", 2: "1", 3: "1"}, huts={0: 15, 1: 15, 2: 5, 3: 5})
    huts = [tuple(hut.value for hut in sample.secrets.huts) for sample in samples(ENTDECKER, state, 0)]
    # Two are drawn from three 5s, three 10s and the last 15.
    pairs = {(5, 5): 6, (5, 10): 9, (5, 15): 3, (10, 5): 9, (10, 10): 6, (10, 15): 3, (15, 5): 3, (15, 10): 3}
    assert_drawn_by({(15, 15, *pair): odds for pair, odds in pairs.items()}, huts)
