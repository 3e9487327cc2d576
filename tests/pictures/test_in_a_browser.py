"""What a picture looks like, as Chromium draws it."""

from itertools import combinations

import pytest

from skerry.drawing import pieces
from skerry.games.islands.drawing.artwork import ARTWORK
from skerry.words.speaker import JSON_SPEAKER
from tests.pictures.reading import HOSTILE_NAMES, LANGUAGES, highlights, render, turns
from tests.support.browser import chromium
from tests.support.games import REFEREES

pytestmark = pytest.mark.e2e

SYMBOLS = "palm roc egg monkey fennec dromedary elephant snake bandit lamp ruby emerald sapphire genie"
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))

# For each point of a panel's tiles, which are 100 wide: whether it is land.
IS_LAND = """(panel, points) => {
    const land = panel.querySelector("[data-land]");
    return points.map(([x, y]) => land.isPointInFill(new DOMPoint(x, y)));
}"""
# For each picture: which of its pixels are painted.
SILHOUETTES = """pictures => Promise.all(pictures.map(async picture => {
    const image = new Image();
    image.src = "data:image/svg+xml," + encodeURIComponent(picture);
    await image.decode();
    const pen = new OffscreenCanvas(20, 20).getContext("2d");
    pen.drawImage(image, 0, 0, 20, 20);
    return [...pen.getImageData(0, 0, 20, 20).data].filter((_, index) => index % 4 === 3).map(alpha => alpha > 127);
}))"""
# Each line of text, as it would be if its panel were 390 pixels wide. `box` leaves out the space above and below.
LINES = """() => [...document.querySelectorAll("[data-panel] text")].map(text => {
    const panel = text.closest("[data-panel]"), [, , width, height] = panel.getAttribute("viewBox").split(" ");
    const place = panel.firstElementChild.getScreenCTM().inverse().multiply(text.getScreenCTM());
    const { x, width: length } = text.getBBox(), scale = 390 / width;
    const baseline = text.y.baseVal[0].value, size = Number(text.getAttribute("font-size"));
    const corners = [[x, baseline - 0.72 * size], [x + length, baseline]];
    return {
        words: text.textContent,
        panel: panel.dataset.panel + (panel.dataset.seat ?? ""),
        size: size * place.a * scale,
        box: corners.map(at => new DOMPoint(...at).matrixTransform(place)).flatMap(at => [at.x * scale, at.y * scale]),
        room: height * scale,
    };
})"""


@pytest.fixture(scope="module")
def page():
    with chromium() as browser:
        yield browser.new_page()


def near_edge(cell, side, along, depth):
    """A point `depth` inside a cell's edge, or outside it if that is negative."""
    (x, y), (dx, dy) = cell, STEPS[side]
    return [100 * x + 50 + dx * (50 - depth) + abs(dy) * along, 100 * y + 50 + dy * (50 - depth) + abs(dx) * along]


def assert_coasts_join(panel, tiles):
    """Each edge is land or sea in its middle as the tile says, and where two tiles meet, they agree all along."""
    edges = [(cell, side) for cell in tiles for side in range(4)]
    middles = panel.evaluate(IS_LAND, [near_edge(cell, side, 0, 0.2) for cell, side in edges])
    assert middles == [tiles[cell][side] == "L" for cell, side in edges]
    shared = [((x, y), side) for (x, y), side in edges if (x + STEPS[side][0], y + STEPS[side][1]) in tiles]
    inside, outside = (
        panel.evaluate(
            IS_LAND, [near_edge(*edge, along + 0.5, depth) for edge in shared for along in range(-48, 48, 4)]
        )
        for depth in (0.02, -0.02)
    )
    assert inside == outside


@pytest.mark.slow
@pytest.mark.parametrize("share", [0.5, 1])
def test_entdecker_s_coasts_join(page, share):
    played = turns("entdecker", 4)
    state = played[int(share * len(played)) - 1].state
    page.set_content(REFEREES["entdecker"].render(state))
    assert_coasts_join(page.locator("[data-panel=map]"), {(tile.x, tile.y): tile.edges for tile in state.board.items})


def test_an_island_is_one_piece_of_land_with_sea_on_its_empty_cells(page):
    state = next(turn.state for turn in turns("1001-islands", 5, seed=3) if turn.state.round == 11)
    page.set_content(REFEREES["1001-islands"].render(state))
    cells = [(x, y) for x in range(4) for y in range(3)]
    for player in state.players:
        panel = page.locator(f"[data-panel=player][data-seat='{player.seat}']")
        laid = {(tile.column, ("top", "middle", "bottom").index(tile.row)) for tile in player.island}
        centres = panel.evaluate(IS_LAND, [near_edge(cell, 0, 0, 50) for cell in cells])
        assert centres == [cell in laid for cell in cells]
        edges = {(x, y): "".join("SL"[(x + i, y + j) in laid or x + i < 0] for i, j in STEPS) for x, y in laid}
        assert_coasts_join(panel, edges)


def test_symbols_and_seats_differ_in_outline_alone_at_the_size_of_a_phone(page):
    symbols = [f'<g stroke="#000">{ARTWORK[name]}</g>' for name in SYMBOLS.split()]
    for drawings in (symbols, [pieces.emblem(JSON_SPEAKER, seat, 0, 0, 34) for seat in range(5)]):
        pictures = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-20 -20 40 40">{each}</svg>' for each in drawings
        ]
        shapes = page.evaluate(SILHOUETTES, pictures)
        differences = [sum(map(bool.__ne__, a, b)) for index, a in enumerate(shapes) for b in shapes[:index]]
        assert min(differences) >= 10


def test_a_picture_looks_the_same_beside_others_even_hidden_ones(page):
    pictures = [REFEREES[game].render(turns(game, 2)[80].state) for game in REFEREES]
    for picture in pictures:
        shown = f'<div id="shown" style="width: 400px">{picture}</div>'
        page.set_content(shown)
        alone = page.locator("#shown").screenshot()
        page.set_content(f"<div hidden>{''.join(pictures)}</div>{shown}")
        assert page.locator("#shown").screenshot() == alone


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


@pytest.mark.parametrize("game", REFEREES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_line_stays_in_its_panel_and_clear_of_the_others_whatever_the_names(page, game, language):
    for turn in highlights(game, REFEREES[game].rules.seats[-1])[1::2]:
        page.set_content(render(game, turn.state, turn.to_move, "svg", language, HOSTILE_NAMES))
        lines = page.evaluate(LINES)
        assert len(lines) > 30
        for line in lines:
            left, top, right, bottom = line["box"]
            assert 0 <= left <= right <= 390 and 0 <= top < bottom <= line["room"], line
        neighbours = [(a, b) for a, b in combinations(lines, 2) if a["panel"] == b["panel"]]
        assert [(a["words"], b["words"]) for a, b in neighbours if overlap(a["box"], b["box"])] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_coordinates_and_held_dreams_can_be_read_on_a_phone(page, language):
    page.set_content(render("entdecker", turns("entdecker", 2)[0].state, language=language))
    coordinates = [line for line in page.evaluate(LINES) if line["panel"] == "map"][:20]
    assert "".join(line["words"] for line in coordinates) == "ABCDEFGHIJKL12345678"
    assert min(line["size"] for line in coordinates) >= 12
    page.set_content(render("1001-islands", turns("1001-islands", 5)[-1].state, language=language))
    assert min(line["size"] for line in page.evaluate(LINES)) >= 10
