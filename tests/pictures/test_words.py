"""What is written on an SVG: names, numbers as people count them, prices and rules."""

import re
from xml.etree import ElementTree

import pytest

from tests.entdecker.table import engine_state, position
from tests.pictures.reading import HOSTILE_NAMES, SVG, by_key, panel, parts, render, turns, written
from tests.support.games import REFEREES

ENTDECKER = REFEREES["entdecker"]
WITHOUT_AND_WITH_WORDS = pytest.mark.parametrize(("language", "first"), [(None, 0), ("en", 1), ("fr", 1)])


def data(picture):
    return [{name: value for name, value in part.items() if name} for part in parts(picture)]


@pytest.mark.parametrize("game", REFEREES)
def test_words_change_no_data_attribute(game):
    turn = turns(game, 2)[70]
    plain, worded = (render(game, turn.state, turn.to_move, language=language) for language in (None, "fr"))
    assert plain != worded
    assert data(plain) == data(worded)


@pytest.mark.parametrize("game", REFEREES)
@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ({}, ["1", "Seat 1"]),
        ({"language": "en"}, ["2", "Player 2"]),
        ({"language": "fr-CA"}, ["2", "Joueur 2"]),
        ({"names": ["Ada", "Bo"]}, ["2", "Bo"]),
        ({"names": ["Bo", "Bo"]}, ["2", "Bo (2)"]),
    ],
)
def test_a_player_s_panel_has_their_number_and_name(game, words, shown):
    lines = written(panel(render(game, turns(game, 2)[0].state, **words), "player", 1))
    assert lines[lines.index(shown[1]) - 1] == shown[0]


@WITHOUT_AND_WITH_WORDS
def test_slots_and_columns_are_numbered(language, first):
    turn = next(turn for turn in turns("1001-islands", 5) if turn.state.phase == "take" and turn.state.pile != "dream")
    picture = render("1001-islands", turn.state, language=language)
    slots = [(int(slot["slot"]) + first, *map(int, written(slot[None]))) for slot in parts(picture, "slot")]
    assert slots == [(number, number) for number in range(first, first + 5)]
    assert written(panel(picture, "player", 0))[3:7] == [str(number) for number in range(first, first + 4)]


@WITHOUT_AND_WITH_WORDS
def test_the_map_the_stacks_and_the_jungle_are_numbered(language, first):
    picture = render("entdecker", turns("entdecker", 2)[0].state, language=language)
    columns = list("ABCDEFGHIJKL") if language else [str(x) for x in range(12)]
    assert written(panel(picture, "map"))[:20] == columns + [str(y + first) for y in range(8)]
    assert [written(stack[None])[-1][-1] for stack in parts(picture, "stack")] == [str(n + first) for n in range(6)]
    assert [written(path[None])[0] for path in parts(picture, "path")] == [str(n + first) for n in range(7)]
    assert [line for line in written(panel(picture, "jungle")) if line.isdigit()][:9] == [
        str(n + first) for n in range(9)
    ]


@pytest.mark.parametrize(
    ("game", "kind"),
    [("1001-islands", "hide"), ("1001-islands", "take"), ("entdecker", "draw"), ("entdecker", "send_scout")],
)
def test_the_number_in_a_label_is_written_on_its_part(game, kind):
    turn = next(turn for turn in turns(game, 2) if sum(action.type == kind for action in turn.actions) > 1)
    drawn = by_key(render(game, turn.state, turn.to_move, language="en"))
    for action, label in zip(turn.actions, REFEREES[game].turn(turn.state, language="en").labels, strict=True):
        if action.type == kind:
            named = re.search(r"(?:tile|stack|path) (\d)", label.text)
            assert {named[0], named[1]} & set(written(drawn[label.part]))


@pytest.mark.parametrize("game", REFEREES)
def test_a_resignation_and_the_win_that_it_gives_are_written_beside_the_names(game):
    state = REFEREES[game].resign(turns(game, 2)[70].state, 1).state
    picture = render(game, state)
    notes = [{"winner", "resigned", "to move"} & set(written(panel(picture, "player", seat))) for seat in (0, 1)]
    assert notes == [{"winner"}, {"resigned"}]
    assert re.search(r"^1\. .*, winner$.*^2\. .*, resigned$", render(game, state, format="text"), re.M | re.S)


@pytest.mark.parametrize("game", REFEREES)
@pytest.mark.parametrize("format", ["svg", "flat_svg"])
def test_a_name_stays_text(game, format):
    state = turns(game, REFEREES[game].rules.seats[-1])[-30].state
    hostile, plain = (
        ElementTree.fromstring(render(game, state, None, format, "en", names)) for names in (HOSTILE_NAMES, None)
    )
    shown = [one.get("aria-label").strip("\u2068\u2069") for one in hostile.findall("*[@data-seat]")]
    assert shown == [name.strip("\u2069") for name in HOSTILE_NAMES[: len(state.players)]]
    known = {element.tag for element in plain.iter()} | {f"{SVG}text"}
    assert {element.tag for element in hostile.iter()} <= known


def test_a_name_that_is_cut_short_is_whole_in_its_tooltip():
    player = panel(render("entdecker", turns("entdecker", 2)[0].state, names=["Ada", "W" * 40]), "player", 1)
    assert re.fullmatch(r"W{10,39}\.\.\.", written(player)[1])
    assert "W" * 40 in [title.text for title in player.iter(f"{SVG}title")]


def assert_starts_show_their_price(state):
    """The figure on a start's cell is the gold that the start then takes. A free rim space has none."""
    turn = ENTDECKER.turn(state)
    drawn, paid = by_key(render("entdecker", state, turn.to_move)), {}
    for start in turn.actions:
        after = ENTDECKER.apply(state, start).state
        paid.setdefault(f"cell:{start.x}:{start.y}", set()).add(state.player.gold - after.player.gold)
    for key, prices in paid.items():
        shown = written(drawn[key]) or ["0"]
        assert shown[-1] == "-".join(map(str, sorted({min(prices), max(prices)})))
    return paid


def test_each_start_shows_its_price_with_the_tolls():
    with_tolls = [
        turn
        for turn in turns("entdecker", 4)
        if turn.state.phase == "start" and any(sum(getattr(start, "tolls", ())) for start in turn.actions)
    ]
    assert with_tolls
    for turn in with_tolls[:2]:
        assert_starts_show_their_price(turn.state)


def test_a_start_with_two_routes_shows_both_prices_and_who_gets_each_toll():
    drawing = """
        0           1
      0 .           SLSL:fort2
      1 LSLS:fort1  ~
    """
    state = engine_state(position(drawing, players=3))
    assert assert_starts_show_their_price(state)["cell:1:1"] == {3, 4}
    cell = by_key(render("entdecker", state, 0, names=["Ada", "Bo", "Cy"]))["cell:1:1"]
    assert cell.findtext(f"{SVG}title").splitlines() == [
        "A start here costs 3 gold, tolls included: 2 to Bo.",
        "A start here costs 4 gold, tolls included: 2 to Cy.",
    ]


def test_the_prices_of_tiles_and_units_are_those_that_are_paid():
    drawing = """
        5
      7 LSSS*
    """
    state = engine_state(position(drawing))
    paid = [
        str(state.player.gold - ENTDECKER.apply(state, action).state.players[0].gold)
        for action in ENTDECKER.turn(state).actions
        if action.type == "land"
    ]
    picture = render("entdecker", state)
    assert [line for line in written(panel(picture, "voyage")) if line.isdigit()] == paid == ["1", "3", "6"]
    assert [written(source[None])[0] for source in parts(picture, "source")] == [
        "Hidden tiles, 1 gold each",
        "Open tiles, 4 gold each",
    ]


@pytest.mark.parametrize(
    ("paid", "note"), [(0, "all the tiles bought are taken"), (2, "bought, still to take: 2 hidden tiles")]
)
def test_the_voyage_counts_the_tiles_that_were_bought_not_those_in_the_stacks(paid, note):
    state = engine_state(position("5 \n 7 ~*", paid=paid))
    assert written(panel(render("entdecker", state), "voyage"))[1] == note


def test_a_held_dream_shows_its_rule_and_what_it_is_worth_now():
    end = turns("1001-islands", 5)[-1]
    held = [written(dream[None]) for dream in parts(render("1001-islands", end.state), "dream")]
    scored = [line for line in end.scores.lines if line.kind not in ("palms", "pairs", "bandits")]
    assert [lines[-1] for lines in held] == [f"+{line.points}" for line in scored]
    rules = {line.kind: " ".join(lines[:-1]) for line, lines in zip(scored, held, strict=True)}
    assert rules["gem_columns"] == "2, 6 or 12 points for each column with 1, 2 or 3 different gems."


def test_what_scores_on_every_island_is_in_sight_while_a_tile_is_chosen():
    turn = next(turn for turn in turns("1001-islands", 2) if turn.state.phase == "take")
    legend = " ".join(written(panel(render("1001-islands", turn.state), "piles")))
    assert "make a pair, worth 7 points" in legend
    assert "A third lamp flips" in legend
