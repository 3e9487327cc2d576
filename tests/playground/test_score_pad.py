"""Scoring a real table of 1001 Islands by tapping symbols."""

import json
from typing import get_args

import pytest

from skerry.games.islands.tiles import Dream, Symbol
from tests.table.screen import PHONE, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]


def tap(screen, buttons):
    for button in buttons.split():
        if button.startswith(("dream", "held")):
            screen.click(f"#{button}")
        else:
            screen[f"#{button}"].tap()


@pytest.fixture
def pad(visit, proxy):
    return visit(PHONE, proxy.url).open("/playground/score.html")


def test_a_table_is_scored_by_tapping_and_outlasts_a_reload(pad):
    pad["[name=name]"].fill("<b>Ada</b>")
    tap(pad, "palm palm roc next egg ruby snake erase middle-1 emerald bottom-0 genie dream-gem_columns dream-genies")
    tap(pad, "tab-1 elephant bandit dream-elephants dream-rocs held-1")
    # Ada has 2 palms, a pair (7), two gems in a column (6) and a genie (4). The other has an elephant (5) and a bandit.
    expect(pad[".ranking bdi, .ranking b"]).to_have_text(["<b>Ada</b>", "19", "Player 2", "4"])
    pad["#boxed"].uncheck()  # a roc and an egg are then no pair
    pad.page.reload()
    expect(pad[".ranking b"]).to_have_text(["12", "4"])
    pad["[name=language]"].select_option("fr")
    expect(pad["#results"]).to_contain_text("Palmiers")
    pad.click("#clear")
    pad.answer("Effacer")
    expect(pad[".ranking bdi, .ranking b"]).to_have_text(["<b>Ada</b>", "0", "Joueur 2", "0"])


def test_every_symbol_and_dream_has_a_button_with_its_picture(pad):
    expect(pad["#dreams button"]).to_have_count(len(get_args(Dream)))
    for button in [*get_args(Symbol), "genie", *(f"dream-{dream}" for dream in get_args(Dream))]:
        assert pad[f"#{button} svg"].evaluate("svg => svg.getBBox().width") > 10, button


def test_the_pad_takes_no_table_that_could_not_be(pad):
    tap(pad, "lamp")
    expect(pad["#lamp"]).to_be_disabled()
    expect(pad["#genie"]).to_be_disabled()
    tap(pad, "next lamp next dream-lamps dream-lamps dream-rocs dream-snakes")
    expect(pad["#lamp"]).to_be_disabled()
    expect(pad["#dreams :enabled"]).to_have_count(0)
    tap(pad, "add add add")
    expect(pad["#add"]).to_be_hidden()
    expect(pad[".ranking b"]).to_have_text(["24", "0", "0", "0", "0"])
    tap(pad, "tab-0")
    pad.click("#leave")
    pad.answer("Delete")
    expect(pad[".ranking b"]).to_have_text(["0"] * 4)


def test_a_double_tap_adds_one_dream_and_moves_no_card(pad):
    card = pad["#dream-rocs"]
    card.scroll_into_view_if_needed()
    box = card.bounding_box()
    card.dblclick()
    expect(pad["#held button"]).to_have_count(1)
    expect(pad["#results"]).to_contain_text("Dream of rocs")
    assert card.bounding_box() == box


def test_a_quick_second_dream_counts_if_it_is_another(pad):
    first, second = (pad["#dreams button"].nth(place) for place in (0, 2))
    second.scroll_into_view_if_needed()
    x, y, width, _ = second.bounding_box().values()
    assert y - first.bounding_box()["y"] - first.bounding_box()["height"] < 8
    for down in (-14, 10):
        pad.page.touchscreen.tap(x + width / 2, y + down)
    expect(pad["#held button"]).to_have_count(2)


def test_each_tab_has_a_selection_of_its_own(visit, proxy, pad):
    other = visit(PHONE, proxy.url, beside=pad).open("/playground/score.html")
    tap(pad, "top-1")
    tap(other, "tab-1 bottom-3 roc")
    expect(pad["#results:not([aria-busy])"]).to_be_visible()
    tap(pad, "palm")
    expect(pad["#tab-0"]).to_have_attribute("aria-pressed", "true")
    expect(pad["#top-1"]).to_have_attribute("aria-label", "Top row, column 2, Palm")
    expect(other["#bottom-3[aria-pressed=true]"]).to_have_attribute("aria-label", "Bottom row, column 4, Roc")


def test_five_players_names_can_be_read_on_a_phone(visit):
    sheets = [
        {"name": name, "tiles": [[]] * 12, "dreams": []} for name in ["Annabel", "Annette", "Bo", "Cyprien", "Di"]
    ]
    pad = visit(PHONE).open("/playground/score.html", pad=json.dumps({"sheets": sheets, "boxed": True}))
    expect(pad["#tabs bdi"]).to_have_count(5)
    assert pad["#tabs bdi"].evaluate_all("names => names.map((name) => name.scrollWidth - name.clientWidth)") == [0] * 5


def test_an_older_tab_overwrites_nothing_and_a_reload_goes_on_at_the_same_tile(visit, proxy, pad):
    older = visit(PHONE, proxy.url, beside=pad)
    older.page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")  # frozen
    expect(older.open("/playground/score.html")["#palm"]).to_be_visible()
    tap(pad, "palm tab-1 middle-2 palm")
    tap(older, "roc")
    expect(older["#trouble"]).to_contain_text("another tab")
    pad.page.reload()
    tap(pad, "palm")
    older.page.reload()
    tap(older, "tab-1")
    for tab in (older, pad):
        expect(tab["#middle-2"]).to_have_attribute("aria-label", "Middle row, column 3, Palm, Palm")
        expect(tab[".ranking b"]).to_have_text(["2", "1"])


def test_a_table_that_1_1_stored_opens_and_a_full_storage_is_told(visit):
    sheet = {"name": "Ada", "tiles": [["palm"]] + [[]] * 11, "dreams": []}
    pad = visit(PHONE).open("/playground/score.html", pad=json.dumps({"sheets": [sheet], "boxed": True}))
    expect(pad[".ranking b"]).to_have_text(["1"])
    pad.page.evaluate(
        "() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') } }"
    )
    tap(pad, "palm palm")
    expect(pad["#storage"]).to_contain_text("will not store the table")
    expect(pad[".ranking b"]).to_have_text(["3"])
