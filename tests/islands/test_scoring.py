"""Each line of the score pad, through `score-sheet` and in play."""

import pytest

from tests.islands.table import API, DREAMS, GAME, PILES, Table, points, position, sheet


def scored(*sheets, pairs=None):
    return API.ok(GAME, "score-sheet", players=list(sheets), pairs=pairs)


def dream_points(dream, drawing):
    (worth,) = points(scored(sheet(drawing, dream)), dream)
    return worth


def test_a_palm_scores_1():
    assert points(scored(sheet("palm+palm - \n palm+roc")), "palms") == [3]


@pytest.mark.parametrize(
    ("island", "same_kind", "roc_and_egg"),
    [
        ("roc roc", 7, 0),
        ("roc egg", 0, 7),
        ("roc+roc . . egg \n . \n egg . . roc", 14, 14),
        ("egg egg egg egg \n egg roc", 14, 7),
    ],
)
def test_example_pairs_under_both_options(island, same_kind, roc_and_egg):
    assert points(scored(sheet(island)), "pairs") == [same_kind]
    assert points(scored(sheet(island), pairs="same_kind"), "pairs") == [same_kind]
    assert points(scored(sheet(island), pairs="roc_and_egg"), "pairs") == [roc_and_egg]


@pytest.mark.parametrize(("pairs", "total"), [(None, 0), ("roc_and_egg", 7)])
def test_a_game_in_progress_is_scored_by_its_option_and_has_no_winner(pairs, total):
    scores = position("roc \n egg \n .", "top", pairs=pairs).scores
    assert (scores["totals"], scores["winners"]) == ([total, 0, 0], [])


@pytest.mark.parametrize("pairs", ["same_kind", "roc_and_egg"])
def test_example_and_ruling_a_paired_roc_counts_for_the_dream_too(pairs):
    assert scored(sheet("roc roc roc \n egg egg", "rocs"), pairs=pairs)["totals"] == [14 + 6]


@pytest.mark.parametrize(
    ("bandits", "paid"), [([4, 4, 2], [-4, -4, 0]), ([1, 3, 2], [0, -3, 0]), ([0, 0], [0, 0]), ([2], [-2])]
)
def test_example_only_those_with_the_most_bandits_pay(bandits, paid):
    assert points(scored(*(sheet("bandit " * count) for count in bandits)), "bandits") == paid


@pytest.mark.parametrize(
    ("dream", "worth"), [("monkeys", 5 * 2), ("fennecs", 3 * 3), ("dromedaries", 2 * 4), ("elephants", 1 * 5)]
)
def test_an_animal_dream_scores_each_of_its_animals(dream, worth):
    island = """
        monkey+monkey  monkey     monkey+fennec  monkey
        fennec+fennec  dromedary  dromedary      elephant
    """
    assert dream_points(dream, island) == worth


def test_example_gems_count_different_gems_only():
    island = """
        ruby      emerald  sapphire  .
        emerald   emerald  .         .
        sapphire  ruby     .         ruby
    """
    assert dream_points("gem_columns", island) == 12 + 6 + 2 + 2
    assert dream_points("gem_rows", island) == 10 + 2 + 5


def test_gems_on_one_tile_each_count():
    assert dream_points("gem_columns", "ruby+emerald+sapphire ruby+ruby") == 12 + 2
    assert dream_points("gem_rows", "ruby+emerald+sapphire ruby+ruby") == 10


@pytest.mark.parametrize(("island", "worth"), [("-", 0), ("lamp", 4), ("lamp lamp", 12)])
def test_lamps(island, worth):
    assert dream_points("lamps", island) == worth


@pytest.mark.parametrize(("snakes", "worth"), [(0, 0), (1, 10), (2, 5), (3, 0), (4, 0)])
def test_snakes_and_the_ruling_that_none_scores_0(snakes, worth):
    assert dream_points("snakes", "snake " * snakes) == worth


@pytest.mark.parametrize("dream", DREAMS)
def test_nothing_on_a_flipped_tile_counts_but_for_genies(dream):
    island = "~lamp+palm+roc+roc+bandit+snake+ruby  ~lamp+monkey+fennec+dromedary+elephant"
    lines = scored(sheet(island, dream))["lines"]
    assert [line["points"] for line in lines] == [0, 0, 0, 2 * 4 if dream == "genies" else 0]


def test_ruling_two_copies_of_a_dream_each_score_on_their_own_line():
    scores = scored(sheet("palm+elephant", "elephants", "snakes", "elephants"), sheet("elephant"))
    assert [(line["seat"], line["kind"], line["points"]) for line in scores["lines"]] == [
        *[(0, "palms", 1), (0, "pairs", 0), (0, "bandits", 0)],
        *[(0, "elephants", 5), (0, "snakes", 0), (0, "elephants", 5)],
        *[(1, "palms", 0), (1, "pairs", 0), (1, "bandits", 0)],
    ]
    assert scores["totals"] == [11, 0]


def test_most_points_wins_whatever_the_bandits():
    assert scored(sheet("palm"), sheet("palm+palm+palm+bandit"))["winners"] == [1]


def test_fewest_face_up_bandits_breaks_a_tie_even_among_those_who_do_not_pay():
    scores = scored(sheet("palm bandit"), sheet("palm ~bandit ~bandit"), sheet("palm+palm+palm bandit+bandit"))
    assert (scores["totals"], scores["winners"]) == ([1, 1, 1], [1])


def test_ruling_players_still_tied_share_the_win():
    assert scored(sheet("palm"), sheet("-"), sheet("palm"))["winners"] == [0, 2]


def test_a_played_game_breaks_its_tie_by_bandits():
    table = Table(top="palm+bandit - -").rounds(*PILES * 4)
    assert (table.scores["totals"], table.scores["winners"]) == ([0, 0, 0], [1, 2])


def test_a_sheet_needs_no_adjacency_and_may_leave_out_what_is_empty():
    scores = scored({"island": [{"row": "bottom", "column": 3, "symbols": ["palm"]}]}, {}, {}, {}, {})
    assert (scores["totals"], scores["winners"]) == ([1, 0, 0, 0, 0], [0])


CELL = {"row": "top", "column": 0, "symbols": []}


@pytest.mark.parametrize(
    ("players", "pointer"),
    [
        ([], "/players"),
        ([{}] * 6, "/players"),
        ([{}, {"island": [CELL, CELL]}], "/players/1/island/1"),
        ([sheet("lamp lamp lamp")], "/players/0/island"),
        ([sheet("palms")], "/players/0/island/0/symbols/0"),
        ([sheet("+".join(["palm"] * 13))], "/players/0/island/0/symbols"),
        ([sheet("- - - - -")], "/players/0/island/4/column"),
        ([{"island": [CELL | {"row": "dream"}]}], "/players/0/island/0/row"),
        ([sheet("-", "unicorns")], "/players/0/dreams/0"),
        ([sheet("-", *DREAMS[:5])], "/players/0/dreams"),
    ],
)
def test_a_sheet_that_no_table_could_show_is_invalid(players, pointer):
    reply = API.post(GAME, "score-sheet", {"players": players})
    assert (reply.problem, reply.pointers) == ((422, "invalid_request"), [pointer])
