"""The bots make the choices that a person would."""

from random import Random

import pytest

from skerry import ISLANDS
from tests.islands.table import DREAMS, PILES, Table, event, position, tile_set


@pytest.fixture(params=["greedy", "strong"])
def bot(request):
    return request.param


@pytest.fixture
def takes(bot):
    def taken(drawing, pile, offer, **more):
        (action,) = position(drawing, pile, offer, **more).suggestions(bot)
        return offer.split()[action["slot"]]

    return taken


@pytest.mark.parametrize(("pairs", "wanted"), [("same_kind", "roc"), ("roc_and_egg", "egg")])
def test_it_completes_a_pair_by_the_option_in_play(takes, pairs, wanted):
    assert takes("roc \n . \n .", "middle", "egg palm+palm roc", pairs=pairs) == wanted


def test_it_values_half_a_pair_early_but_not_on_its_last_tile(takes, bot):
    offer = "palm egg -"
    assert takes("- - - - \n - - - - \n - - - .", "bottom", offer) == "palm"
    assert Table(top=offer, middle="egg " * 12).deal("top").suggestions(bot) == [event("take", slot=1)]


def test_it_collects_for_a_dream_that_it_may_yet_get(takes, bot):
    offer = "palm elephant -"  # the dreams not drawn are all `elephants`
    assert takes(". \n . \n .", "top", offer) == "elephant"
    # With its own dreams drawn, it has no use for an elephant. But `strong` sees that the others have.
    wanted = "elephant" if bot == "strong" else "palm"
    assert takes(". \n . \n .", "top", offer, dreams="rocs rocs rocs rocs") == wanted


def test_it_takes_the_dream_that_suits_its_island(takes):
    assert takes("fennec fennec \n monkey \n .", "dream", "monkeys fennecs snakes") == "fennecs"


@pytest.mark.parametrize("harm", ["snake", "lamp", "bandit+bandit"])
def test_it_turns_down_a_last_palm_that_comes_with_harm(takes, harm):
    island = """
        snake  lamp  lamp  -
        -      -     -     .
        -      -     -     -
    """
    assert takes(island, "middle", f"palm+{harm} - {harm}", dreams="snakes lamps") == "-"


def test_it_lays_a_gem_where_it_completes_a_column(bot):
    island = """
        -  ruby     -  .
        .  emerald  .  .
        .  .        .  .
    """
    table = position(island, "bottom", "sapphire - -", dreams="gem_columns").first()
    assert table.suggestions(bot) == [event("place", column=1)]


def test_greedy_hides_the_best_tile():
    assert Table(2, top="palm roc+roc palm").deal("top").suggestions() == [event("hide", slot=1)]


def test_greedy_nominates_whoever_is_furthest_behind():
    table = Table(top="palm roc+roc -").rounds("top").deal("dream").first()
    assert (table.to_move, table.suggestions()) == (2, [event("nominate", seat=0)])


def test_strong_tells_the_points_that_a_last_tile_would_give_away():
    table = position(
        "elephant - - - \n monkey - - - \n - - - -", "dream", "monkeys elephants fennecs", "rocs rocs rocs"
    )
    ranked = ISLANDS.rank(ISLANDS.load_state(table.state), "strong")
    assert [(entry.action.slot, entry.worth) for entry in ranked] == [(1, 0), (0, 2 - 5), (2, -5)]


def test_easy_takes_points_that_are_plain_to_see():
    assert position("roc \n . \n .", "middle", "palm roc -").suggestions("easy") == [event("take", slot=1)]


def test_easy_gives_no_thought_to_dreams_that_it_may_yet_get():
    table = position(". \n . \n .", "top", "palm+palm+palm elephant -")  # the dreams not drawn are all `elephants`
    assert (table.suggestions("easy"), table.suggestions("strong")) == (
        [event("take", slot=0)],
        [event("take", slot=1)],
    )


def finish(bots, seed, options=None):
    turn = ISLANDS.new(len(bots), seed=seed, options=options)
    while turn.status != "over":
        turn = ISLANDS.apply(turn.state, ISLANDS.suggest(turn.state, bots[turn.to_move], seed))
    return turn


@pytest.mark.parametrize("pairs", ["same_kind", "roc_and_egg"])
def test_greedy_beats_random_play(pairs):
    winners = [finish(["random", "greedy"], str(game), {"pairs": pairs}).scores.winners for game in range(20)]
    assert winners.count((1,)) >= 18


@pytest.mark.parametrize(("players", "size"), [(2, 12), (2, 40), (3, 12), (4, 16), (5, 20)])
@pytest.mark.thorough
@pytest.mark.parametrize("most", [0, 12])
def test_a_mixed_table_plays_blank_and_crowded_tile_sets_to_the_end(players, size, most):
    dice = Random(size)
    symbols = ["palm", "roc", "egg", "monkey", "snake", "bandit", "ruby", "emerald", "sapphire"]
    faces = {
        pile: " ".join("+".join(["lamp", *dice.choices(symbols, k=11)][:most]) or "-" for _ in range(size))
        for pile in PILES
    }
    faces["dream"] = " ".join(dice.choices(DREAMS, k=size))
    turn = finish(
        ["strong", "easy", "greedy", "strong", "easy"][:players] if size < 40 else ["greedy", "strong"],
        "any",
        {"tiles": tile_set(size, **faces)},
    )
    assert [len(player.island) for player in turn.state.players] == [12] * players
