"""Scoring a real table of 1001 Islands by tapping symbols."""

from typing import get_args

import pytest

from skerry.games.islands.tiles import Dream, Symbol
from tests.playground.screen import PHONE, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]


def tap(screen, buttons):
    for button in buttons.split():
        screen[f"#{button}"].tap()


@pytest.fixture
def pad(visit, proxy):
    return visit(PHONE, proxy.url).open("/playground/score.html")


def test_a_table_is_scored_by_tapping_and_outlasts_a_reload(pad):
    pad["[name=name]"].fill("<b>Ada</b>")
    tap(pad, "palm palm roc next egg ruby snake erase middle-1 emerald bottom-0 genie dream-gem_columns dream-genies")
    tap(pad, "tab-1 elephant bandit dream-elephants dream-rocs held-1")
    # Ada has 2 palms, a pair (7), two gems in a column (6) and a genie (4). The other has an elephant (5) and a bandit.
    expect(pad[".ranking li"]).to_have_text(["1<b>Ada</b>19", "2Player 24"])
    pad["#boxed"].uncheck()  # a roc and an egg are then no pair
    pad.page.reload()
    expect(pad[".ranking b"]).to_have_text(["12", "4"])
    pad["#language"].select_option("fr")
    expect(pad["#results"]).to_contain_text("Palmiers")
    pad.click("#clear")
    pad.answer("Effacer")
    expect(pad[".ranking li"]).to_have_text(["1<b>Ada</b>0", "2Joueur 20"])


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
    expect(pad["#dreams"]).to_be_empty()
    tap(pad, "add add add")
    expect(pad["#add"]).to_have_count(0)
    expect(pad[".ranking b"]).to_have_text(["24", "0", "0", "0", "0"])
    tap(pad, "tab-0")
    pad.click("#leave")
    pad.answer("Delete")
    expect(pad[".ranking b"]).to_have_text(["0"] * 4)
