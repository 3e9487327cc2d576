"""Where a tile may go, and the lamps that it flips."""

import pytest

from tests.islands.table import event, points, position


def columns(drawing, row):
    return position(drawing, row).first().listed("place", "column")


@pytest.mark.parametrize("row", ["top", "middle", "bottom"])
def test_a_first_tile_goes_in_column_0_of_the_row_of_its_pile(row):
    table = position(".\n.\n.", row).first()
    assert table.listed("place", "column") == [0]
    assert table.first().state["players"][0]["island"] == [
        {"row": row, "column": 0, "tile": f"{row[0]}0", "flipped": False}
    ]


@pytest.mark.parametrize(("row", "free"), [("middle", [0, 1, 2]), ("bottom", [0]), ("top", [3])])
def test_example_three_top_tiles(row, free):
    island = """
        -  -  -  .
        .  .  .  .
        .  .  .  .
    """
    assert columns(island, row) == free


def test_a_tile_may_join_on_any_side_but_not_by_a_corner():
    island = """
        .  .  .  .
        .  .  -  .
        -  -  -  .
    """
    assert columns(island, "top") == [0, 2]
    assert columns(island, "middle") == [0, 1, 3]


def test_rows_do_not_wrap_round():
    island = """
        .  .  .  .
        -  .  .  .
        -  -  -  -
    """
    assert columns(island, "top") == [0]


def test_a_flipped_tile_still_fills_its_cell_and_joins_others():
    island = """
        lamp  ~lamp  ~lamp  .
        .     .      .      .
        .     .      .      .
    """
    assert (columns(island, "top"), columns(island, "middle")) == ([3], [0, 1, 2])


def test_the_third_lamp_flips_the_two_before_it():
    island = """
        lamp+palm  palm  lamp+bandit  .
        .          .     .            .
        .          .     .            .
    """
    table = position(island, "middle", "lamp+palm - -").first()
    assert (points(table.scores, "palms")[0], points(table.scores, "bandits")[0]) == (2, -1)
    table.do("place", column=1)
    assert table.events == [
        event("tile_placed", seat=0, row="middle", column=1, tile="m0"),
        event("tiles_flipped", seat=0, tiles=["t0", "t2"]),
    ]
    assert [tile["flipped"] for tile in table.state["players"][0]["island"]] == [True, False, True, False]
    assert (points(table.scores, "palms")[0], points(table.scores, "bandits")[0]) == (2, 0)


def test_a_tile_without_a_lamp_flips_nothing():
    table = position("lamp lamp\n.\n.", "top", "palm - -").first().first()
    assert [each["type"] for each in table.events] == ["tile_placed"]


@pytest.mark.parametrize(
    ("before", "face_up", "flipped", "lamps", "genies"),
    [
        (".                       \n .          \n .", 1, 0, 4, 0),
        ("lamp                    \n .          \n .", 2, 0, 12, 0),
        ("lamp  lamp              \n .          \n .", 1, 2, 4, 8),
        ("~lamp ~lamp lamp        \n .          \n .", 2, 2, 12, 8),
        ("~lamp ~lamp lamp  lamp  \n .          \n .", 1, 4, 4, 16),
        ("~lamp ~lamp ~lamp ~lamp \n lamp       \n .", 2, 4, 12, 16),
        ("~lamp ~lamp ~lamp ~lamp \n lamp lamp  \n .", 1, 6, 4, 24),
    ],
    ids=range(1, 8),
)
def test_example_and_ruling_every_odd_lamp_from_the_third_flips(before, face_up, flipped, lamps, genies):
    table = position(before, "bottom", "lamp - -", dreams="lamps genies").first().first()
    assert [tile["flipped"] for tile in table.state["players"][0]["island"]] == [True] * flipped + [False] * face_up
    assert (points(table.scores, "lamps"), points(table.scores, "genies")) == ([lamps], [genies])
