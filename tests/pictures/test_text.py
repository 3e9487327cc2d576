"""The text format: it fits a terminal, and the table can be read back from it."""

import re

import pytest
from wcwidth import wcswidth

from tests.entdecker.table import engine_state, position
from tests.pictures.reading import HOSTILE_NAMES, LANGUAGES, SMALLEST_AND_LARGEST, highlights, render, turns

BRACKETS = {"(": "scout", "[": "fort", "{": "settlement"}
SHORES = {"^": "north", ">": "east", "v": "south", "<": "west"}


@pytest.mark.parametrize(("game", "players"), SMALLEST_AND_LARGEST)
@pytest.mark.parametrize("language", LANGUAGES)
def test_it_fits_80_columns_and_4000_characters_whatever_the_names(game, players, language):
    for turn in highlights(game, players, "manual"):
        text = render(game, turn.state, turn.to_move, "text", language, HOSTILE_NAMES)
        assert len(text) < 4000
        assert all(0 <= wcswidth(line) <= 80 and not line.endswith(" ") for line in text.splitlines())
        for name in HOSTILE_NAMES[:players]:
            assert "".join(name.split()) in "".join(text.split())


@pytest.mark.thorough
@pytest.mark.parametrize(("game", "players"), [("1001-islands", 5), ("entdecker", 4)])
def test_it_fits_at_every_step_of_the_wordiest_game(game, players):
    names = [letter * 40 for letter in "ABCDE"]
    for turn in turns(game, players):
        text = render(game, turn.state, turn.to_move, "text", "fr", names)
        assert len(text) < 4000 and max(map(len, text.splitlines())) <= 80


def test_a_name_that_cannot_be_broken_gets_a_whole_line():
    name = "\N{HANGUL CHOSEONG KIYEOK}" * 40
    assert name in render("entdecker", turns("entdecker", 2)[0].state, 0, "text", names=[name, "Bo"]).splitlines()


@pytest.mark.parametrize("game", ["1001-islands", "entdecker"])
def test_it_is_in_english_and_counts_from_1_unasked(game):
    state = turns(game, 2)[0].state
    assert render(game, state, 0, "text") == render(game, state, 0, "text", "en")
    assert "\n1. Player 1 (you): 0 points" in render(game, state, 0, "text")


def read_map(text):
    """Each laid tile's edges, bonus and unit, and the ship's place, by the key under the map."""
    lines = [line.ljust(80) for line in text.splitlines()]
    top = next(index for index, line in enumerate(lines) if line.startswith("   +"))
    tiles, ship = {}, None
    for y in range(-1, 9):
        row = lines[top + 1 + 2 * y if 0 <= y < 8 else top - 1 if y < 0 else top + 17]
        if "@" in row and "@ ship" not in row:
            ship = (row.index("@") - 4) // 6, y
        for x in range(12) if 0 <= y < 8 else ():
            left = 4 + 6 * x
            cell = row[left : left + 5]
            if cell.strip() != f"{'ABCDEFGHIJKL'[x]}{y + 1}":
                edges = lines[top + 2 * y][left] + row[left + 5] + lines[top + 2 + 2 * y][left] + row[left - 1]
                bonus, unit = re.search(r"\+(\d+)", cell), re.search(r"([(\[{])(\d).([<>^v]?)", cell)
                tiles[x, y] = (
                    edges.replace("#", "L").replace("~", "S"),
                    bonus and int(bonus[1]),
                    unit and (BRACKETS[unit[1]], int(unit[2]) - 1, SHORES.get(unit[3])),
                )
    return tiles, ship


def test_the_map_can_be_read_back():
    rims = set()
    for turn in turns("entdecker", 4)[::4]:
        state = turn.state
        ship = state.voyage and (state.voyage.x, state.voyage.y)
        expected = {}
        for tile in state.board.items:
            unit, is_strait = tile.unit, tile.edges in ("LSLS", "SLSL")
            standing = unit and (unit.kind, unit.seat, unit.side if is_strait else None)
            expected[tile.x, tile.y] = (tile.edges, tile.bonus, standing)
        assert read_map(render("entdecker", state, None, "text")) == (expected, ship)
        rims |= set(ship or ()) & {-1, 12} | ({ship[1]} & {8} if ship else set())
    assert rims == {-1, 8, 12}


def test_a_voyage_says_what_each_cell_in_reach_needs():
    drawing = """
        4     5
      6 SLSS  .
      7 .     SSSS*
    """
    assert (
        "Under sail (bought, still to take: 2 hidden tiles)\n"
        "Ship: F8\n"
        "  A tile on F7 needs sea to the south and land to the west.\n"
        "  A tile on E8 needs sea to the north, sea to the east and sea to the south.\n"
        "  A tile on G8 needs sea to the south and sea to the west.\n"
    ) in render("entdecker", engine_state(position(drawing, paid=2)), 0, "text")


def test_starts_from_tiles_are_listed_with_their_tolls():
    drawing = """
        0           1
      3 LSLS:fort1  LSLS
      7 .           ~
    """
    assert "passed:\n  free from B8\n  3 from B4\n" in render("entdecker", engine_state(position(drawing)), 0, "text")


def test_a_path_shows_its_scouts_its_free_eyes_and_its_token_to_those_who_know_it():
    state = engine_state(position(jungle={3: "10.0"}, huts={3: 15}))
    assert "  Path 4: 2 1 o 1 . o . . .  15 points (seen by player 2)\n" in render("entdecker", state, 1, "text")
    assert "  Path 4: 2 1 o 1 . o . . .  points unknown (seen by player 2)\n" in render("entdecker", state, 0, "text")


def read_symbols(cell):
    """As in "2 palms, roc"."""
    symbols = []
    for count, name in re.findall(r"(?:(\d) )?(?:magic )?([a-z]+)", cell):
        symbols += [re.sub("s$", "", re.sub("ies$", "y", name))] * int(count) if count else [name]
    return sorted(symbols)


def test_each_island_can_be_read_back():
    state = turns("1001-islands", 5)[-25].state
    blocks = [block for block in render("1001-islands", state, None, "text").split("\n\n") if block[1] == "."]
    for player, block in zip(state.players, blocks, strict=True):
        rows = re.findall(r"^  (top|middle|bottom) (.*(?:\n {5,}.*)*)", block, re.MULTILINE)
        read = {
            (row, int(column) - 1): read_symbols(cell)
            for row, cells in rows
            for column, cell in re.findall(r"\[(\d)\]([^\[]*)", cells)
        }
        assert read == {
            (laid.row, laid.column): ["genie"] if laid.flipped else sorted(state.options.tile_set.symbols_on[laid.tile])
            for laid in player.island
        }
        assert block.count("dream of") == len(player.dreams)


def test_each_dream_on_offer_comes_with_its_rule():
    turn = next(turn for turn in turns("1001-islands", 5) if (turn.state.phase, turn.state.pile) == ("take", "dream"))
    text = render("1001-islands", turn.state, turn.to_move, "text")
    offered = re.findall(r"^  Tile (\d): the dream (.*)", text, re.MULTILINE)
    assert [number for number, _ in offered] == list("12345")
    assert all(re.search(rf"^Dream {name}: \d+", text, re.MULTILINE) for _, name in offered)
