"""Games played to their end, and every screen."""

import json
from random import Random

import pytest

from tests.playground import tour
from tests.support.processes import wait_until
from tests.table.firefox import ENTER, RIGHT, firefox
from tests.table.positions import ENTDECKER, ISLANDS, phase, position, turn_of
from tests.table.screen import CHOICES, PHONE, SETTLED, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

FIND = "(document.querySelector('skerry-table')?.shadowRoot ?? document).querySelector(arguments[0])"


def test_the_last_rounds_of_1001_islands_on_a_phone_by_tapping_the_picture(visit):
    screen = visit(PHONE).resume(position(ISLANDS, ("human", "easy", "greedy"), phase("take", 85))[0])
    while screen.settled() != "over":
        screen.click_part("[data-actions]")
        screen.click("#play")
    expect(screen["#prompt"]).to_have_text(turn_of(screen.record()).prompt)


def test_the_last_voyages_of_entdecker_by_the_keyboard_with_every_action_on_offer(screen):
    dice = Random(1)
    screen.resume(position(ENTDECKER, ("human", *["greedy"] * 3), phase("start", 200))[0])
    while screen.settled() != "over":
        offered = screen[CHOICES].evaluate_all("buttons => buttons.map((button) => button.ariaLabel)")
        assert sorted(offered) == sorted(label.text for label in turn_of(screen.record()).labels)
        for key in ["ArrowRight"] * dice.randint(1, 3) + ["Enter"]:
            screen.page.keyboard.press(key)
    expect(screen["#prompt"]).to_have_text(turn_of(screen.record()).prompt)


def test_1001_islands_in_firefox_in_french(server):
    with firefox("fr") as browser:

        def found(selector):
            return wait_until(lambda: browser.evaluate(FIND, selector), selector)

        browser.send("Navigate", url=server.url)
        browser.evaluate("localStorage.setItem('skerry.pace', '0')")
        browser.send("Refresh")
        browser.click(found("#home:not([hidden]) #begin"))
        while found(SETTLED) and not browser.evaluate(FIND, "[data-status=over]"):
            browser.keys(RIGHT, ENTER)
        record = json.loads(browser.evaluate("localStorage.getItem(`skerry.${location.hash.slice(1)}`)"))
        expected = turn_of(record | {"names": ["Joueur 1", "Robot facile"]}, "fr").prompt
        assert browser.evaluate("arguments[0].textContent", found("#prompt")) == expected
        assert browser.evaluate("arguments[0].getBoundingClientRect().width", found("#stage [data-panel]")) > 250


def test_every_screen_fits_a_phone_in_french(visit, sealing):
    for name, screen in tour.screens(lambda: visit(PHONE, sealing.url, "fr-FR"), sealing):
        width, height = screen["html"].evaluate("page => [page.scrollWidth, page.scrollHeight]")
        assert width == PHONE["viewport"]["width"], name
        assert not screen["#table"].count() or height == PHONE["viewport"]["height"], name
