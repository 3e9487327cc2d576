"""The flat SVG, as ThorVG draws it."""

import string
from itertools import combinations
from xml.etree import ElementTree

import numpy
import pytest
from PIL import Image

from skerry.drawing import lettering
from skerry.drawing.flat import flatten
from tests.entdecker.table import engine_state, position
from tests.pictures.reading import HOSTILE_NAMES, LANGUAGES, SMALLEST_AND_LARGEST, highlights, panel, render, turns
from tests.pictures.thorvg import pixels
from tests.support import pages
from tests.support.games import REFEREES

NIGHT = (0x12, 0x30, 0x3F)


def box(element):
    return [int(element.get(name)) for name in ("x", "y", "width", "height")]


def changes(before, after):
    """The x and y of each pixel that differs."""
    return numpy.argwhere((pixels(before) != pixels(after)).any(axis=2))[:, ::-1]


@pytest.mark.thorough
@pytest.mark.parametrize(("game", "players"), SMALLEST_AND_LARGEST)
@pytest.mark.parametrize("language", [None, *LANGUAGES])
def test_it_has_no_nested_svg_and_no_text(game, players, language):
    for turn in highlights(game, players):
        picture = render(game, turn.state, turn.to_move, "flat_svg", language)
        assert (picture.count("<svg"), picture.count("<text"), picture.count(" href=")) == (1, 0, 0)


@pytest.mark.parametrize("game", REFEREES)
def test_each_panel_is_drawn_in_its_place_and_nothing_lies_between_them(game):
    state = turns(game, REFEREES[game].rules.seats[-1])[-30].state
    is_bare = (pixels(render(game, state, None, "flat_svg", "fr", HOSTILE_NAMES)) == NIGHT).all(axis=2)
    for x, y, width, height in map(box, ElementTree.fromstring(render(game, state)).findall("*[@data-panel]")):
        assert is_bare[y : y + height, x : x + width].mean() < 0.05
        is_bare[y - 1 : y + height + 1, x - 1 : x + width + 1] = True
    assert is_bare[6:-6, 6:-6].all()


def test_a_number_is_drawn_where_the_svg_has_it():
    poor, rich = (engine_state(position(gold=[4, gold])) for gold in (7, 8))
    player = panel(render("entdecker", rich), "player", 1)
    (eight,) = [text for text in player.iterfind(".//{*}text") if text.text == "8"]
    changed = changes(*(render("entdecker", state, None, "flat_svg") for state in (poor, rich)))
    from_baseline = changed - box(player)[:2] - [float(eight.get("x")), float(eight.get("y"))]
    size = float(eight.get("font-size"))
    assert len(changed) > 30
    assert (from_baseline >= [-1, -size]).all() and (from_baseline <= [size * 0.7, 1]).all()


@pytest.mark.parametrize("game", REFEREES)
def test_a_name_changes_nothing_but_its_player_s_summary(game):
    players = REFEREES[game].rules.seats[-1]
    state = turns(game, players)[0].state
    names = ["<b>{name}</text>100%s &amp;\"'", "Éloïse \N{GRINNING FACE}", "W" * 40, "@" * 40, "\u200f" + "\u01fa" * 39]
    changed = changes(*(render(game, state, None, "flat_svg", "en", some) for some in (["\u4e00"] * 5, names)))
    explained = 0
    for summary in ElementTree.fromstring(render(game, state)).findall("*[@data-summary]"):
        (x, y, width, _), height = box(summary), int(summary.get("data-summary").split()[3])
        inside = ((changed >= [x + 45, y]) & (changed < [x + width - 8, y + height])).all(axis=1).sum()
        assert inside > 100
        explained += inside
    assert explained == len(changed)


def test_no_two_characters_look_alike():
    characters = string.digits + string.ascii_letters + string.punctuation + "àâçéèêëîïôùûüœÉÀÇŒ«»"
    row = "".join(lettering.text(one, 16 + 32 * index, 18, 22, "#fff") for index, one in enumerate(characters))
    drawn = pixels(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {32 * len(characters)} 36">{flatten(row)}</svg>'
    )
    shapes = dict(zip(characters, numpy.split(drawn[:, :, 0] > 127, len(characters), axis=1), strict=True))
    assert all(shape.any() for shape in shapes.values())
    assert [(a, b) for a, b in combinations(characters, 2) if (shapes[a] != shapes[b]).sum() < 4] == []


def test_the_manuals_recipe_gives_a_png_of_the_whole_table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    [(code, _)] = pages.examples("docs/pictures.md", "python")
    exec(code, {})
    with Image.open("table.png") as image:
        assert (image.format, image.width) == ("PNG", 1200)
        drawn = numpy.array(image.convert("RGB"), dtype=int)
    night, jungle = (0x12, 0x30, 0x3F), (0x2F, 0x6B, 0x3F)
    assert abs(drawn[0, 0] - night).max() < 12, "the rounded corners are filled"
    assert abs(drawn[-20, -60] - jungle).max() < 12, "the last panel is in its corner"
