"""What 1001 Islands says in given positions. The figures are the rules' own."""

import pytest

from tests.islands.table import API, GAME, Table, event, position, sheet
from tests.words.asking import NAMES, Words

TWO_LAMPS = """
    lamp+palm+palm  .  .  .
    lamp+bandit     .  .  .
    .               .  .  .
"""
TWO_GEMS = """
    ruby  emerald  -  .
    .     .        .  .
    .     .        .  .
"""
EMPTY = """
    .  .  .  .
    .  .  .  .
    .  .  .  .
"""


def words(table, language="en"):
    return Words(GAME, table.state, language)


def lines(*sheets, language="en", **body):
    """Each line's name, points and text, by seat."""
    answer = API.ok(GAME, "score-sheet", players=sheets, language=language, names=NAMES[: len(sheets)], **body)
    return [
        {line["name"]: (line["points"], line["text"]) for line in answer["lines"] if line["seat"] == seat}
        for seat in range(len(sheets))
    ]


def test_the_mover_is_asked_and_the_others_wait():
    table = Table().deal("dream")
    assert words(table).prompt == "Ada, take a tile."
    assert [words(table).view(seat)["prompt"] for seat in (0, 1, None)] == [
        "Ada, take a tile.",
        *["Waiting for Ada to take a tile."] * 2,
    ]
    assert words(table, "fr").prompt == "Ada, prenez une tuile."


def test_a_dream_is_named_and_its_note_is_its_rule():
    said = words(Table(dream="lamps monkeys gem_rows").deal("dream"))
    assert said.text("take 2") == "Take tile 2, the dream of monkeys"
    assert said.action("take 2") == event("take", slot=1)
    assert [said.note(f"take {number}") for number in (1, 2, 3)] == [
        "4 points for one face-up lamp, or 12 for two.",
        "2 points for each monkey on your island.",
        "2, 5 or 10 points for each row with 1, 2 or 3 different gems.",
    ]
    assert said.log("take 1") == ["Ada takes the dream of lamps."]


@pytest.mark.parametrize(
    ("pairs", "note"),
    [
        ("same_kind", "Two rocs or two eggs make a pair, worth 7 points."),
        ("roc_and_egg", "A roc and an egg make a pair, worth 7 points."),
    ],
)
def test_a_tile_with_half_a_pair_says_what_a_pair_is_worth(pairs, note):
    assert words(position(EMPTY, "top", "egg - -", pairs=pairs)).note("take 1") == note


def test_a_tile_says_which_held_dream_it_bears_on():
    said = words(position(EMPTY, "top", "fennec monkey -", dreams="fennecs"))
    assert said.note("take 1") == (
        "It would add 3 points to your score. Your dream of fennecs: 3 points for each fennec on your island."
    )
    assert said.note("take 2") == "It scores only with a dream that asks for what it shows."
    assert (said.text("take 3"), said.note("take 3")) == ("Take tile 3, with no symbol", None)


def test_a_dream_says_what_it_would_score_on_the_island_so_far():
    said = words(position(TWO_LAMPS, "dream", "lamps genies snakes"))
    assert said.note("take 1") == "4 points for one face-up lamp, or 12 for two. It would add 12 points to your score."
    assert said.note("take 2") == "4 points for each tile flipped to its genie side."


def test_a_second_snake_is_said_to_cost_points_for_each_copy_of_its_dream():
    said = words(position(EMPTY.replace(".", "snake", 1), "top", "snake - -", dreams="snakes snakes"))
    assert said.note("take 1").startswith("It would take 10 points off your score. Your dream of snakes: 10 points")


def test_a_gem_is_counted_in_its_best_column_and_each_column_says_what_it_brings():
    table = position(TWO_GEMS, "middle", "ruby - -", dreams="gem_columns")
    assert words(table).note("take 1").startswith("It would add 4 points to your score.")
    said = words(table.do("take", slot=0))
    assert [said.note(f"place {number}") for number in (1, 2, 3)] == [
        None,
        "It would add 4 points to your score.",
        "It would add 2 points to your score.",
    ]


def test_french_counts_symbols_with_their_plurals():
    said = words(position(EMPTY, "top", "roc+roc+egg ruby+ruby -"), "fr")
    assert said.text("take 1") == "Prendre la tuile 1, avec 2 oiseaux Rokh et 1 œuf"
    assert said.text("take 2") == "Prendre la tuile 2, avec 2 rubis"


def test_a_third_lamp_is_warned_of_when_it_is_taken_and_placed_and_told_when_it_flips():
    table = position(TWO_LAMPS, "bottom", "lamp - -")
    lost = "2 lamps, 2 palms and 1 bandit"
    warning = (
        f"This third lamp flips your other two lamp tiles to their genie side: you lose {lost}. "
        "Bandits aside, it would take 2 points off your score."
    )
    assert words(table).note("take 1") == warning
    said = words(table.do("take", slot=0))
    assert said.note("place 1") == warning
    assert said.log("place 1") == [
        "Ada places it in column 1 of the bottom row.",
        f"That is a third lamp: Ada flips the other two lamp tiles to their genie side, and loses {lost}.",
    ]


def test_an_earlier_lamp_says_what_a_third_would_do():
    assert words(position(EMPTY, "top", "lamp - -")).note("take 1").startswith("A third face-up lamp flips the")


def test_the_prompt_says_why_a_pile_or_a_column_is_missing():
    assert words(Table().rounds(*["dream"] * 4)).prompt.endswith("The dream pile is used up.")
    assert words(Table().deal("top").first()).prompt.endswith("It must go in column 1, or touch one of your tiles.")


def test_the_face_down_tile_is_named_to_the_lookout_alone():
    table = Table(2, dream="snakes rocs genies").deal("dream")
    assert words(table).text("hide 1") == "Hide tile 1, the dream of snakes"
    assert words(table.do("hide", slot=0)).text("take 1") == "Take tile 1, which lies face down"
    assert words(table.do("take", slot=1)).text("take 1") == "Take tile 1, the dream of snakes"


def test_a_nomination_says_who_becomes_the_lookout():
    said = words(Table().deal("dream").first())
    assert said.text("next 3") == "Let Cy take next"
    assert said.note("next 3") == "Bo then gets the last tile, and is the next lookout."


def test_a_round_heads_the_log():
    table = Table().deal("dream").first().first().first()
    assert words(table).headings("take 3") == ["Round 2 of 16: Cy is the lookout"]


def test_score_lines_give_their_counts():
    island = """
        roc+roc+roc+palm  egg+egg+snake  lamp     ~lamp+palm
        monkey+palm       snake          ~lamp    .
    """
    (scored,) = lines(sheet(island, "rocs", "snakes", "lamps", "genies"))
    assert scored == {
        "Palms": (2, "2 palms, at 1 point each"),
        "Pairs": (14, "2 pairs, at 7 points each, from 3 rocs and 2 eggs (a pair is two rocs or two eggs)"),
        "Bandits": (0, "0 bandits"),
        "Dream of rocs": (6, "3 rocs, at 2 points each"),
        "Dream of snakes": (5, "2 snakes (one scores 10, two score 5, and more score nothing)"),
        "Dream of lamps": (4, "1 lamp face up (one scores 4, and two score 12)"),
        "Dream of genies": (8, "2 flipped tiles, at 4 points each"),
    }


def test_gem_lines_add_up_each_column_and_row():
    island = """
        ruby      emerald  sapphire  -
        emerald   emerald  -         ~sapphire
        sapphire  ruby     -         ruby
    """
    (scored,) = lines(sheet(island, "gem_columns", "gem_rows"))
    assert scored["Dream of gem columns"] == (
        22,
        "Different gems in each column: 3, 2, 1 and 1, for 12 + 6 + 2 + 2 (1, 2 or 3 score 2, 6 or 12)",
    )
    assert scored["Dream of gem rows"] == (
        17,
        "Different gems in each row: 3, 1 and 2, for 10 + 2 + 5 (1, 2 or 3 score 2, 5 or 10)",
    )


def test_bandit_lines_say_who_pays_and_why():
    four, two = sheet("bandit+bandit bandit+bandit"), sheet("bandit bandit")
    assert [seat["Bandits"] for seat in lines(two, four, four)] == [
        (0, "2 bandits, at no cost, as Bo has more"),
        *[(-4, "4 bandits, tied for the most, so each costs 1")] * 2,
    ]
    assert lines(four, two)[0]["Bandits"] == (-4, "4 bandits, the most of anyone, so each costs 1")


def test_the_end_names_the_tie_break_that_decided():
    """Each player takes the tile of their own slot, so Ada's first tile is a palm and a bandit, and so on."""
    table = Table(top="palm+palm+bandit palm -").until("over")
    assert table.scores["totals"] == [1, 1, 0]
    assert words(table).prompt == (
        "Bo wins with 1 point. A tie on points goes to whoever has the fewest bandits: Ada has 1 and Bo has 0."
    )
