"""Whole games from the form to the winner, and every screen."""

import json
import time
from random import Random

import pytest

from tests.playground import tour
from tests.playground.firefox import firefox
from tests.playground.positions import ENTDECKER, ISLANDS, turn_of
from tests.playground.screen import BETWEEN_GESTURES, CHOICES, DESKTOP, PHONE, SETTLED, expect
from tests.support.processes import wait_until

pytestmark = [pytest.mark.e2e, pytest.mark.slow]


def test_1001_islands_on_a_phone_by_tapping_the_picture(visit):
    screen = visit(PHONE).open()
    screen.start(ISLANDS, ("human", "easy", "greedy"), ["Ada", "Bo", "Cy"])
    while screen.settled() != "over":
        if screen["#buttons .primary"].is_disabled():
            screen.click_part("[data-actions]")
        screen.click("#buttons .primary")
    expect(screen["#prompt"]).to_have_text(turn_of(screen.record()).prompt)


def test_entdecker_by_the_keyboard_with_every_action_on_offer(screen):
    dice = Random(1)
    screen.open().start(ENTDECKER, ("human", *["greedy"] * 3), ["Ada", "Bo", "Cy", "Di"])
    while screen.settled() != "over":
        offered = screen[CHOICES].evaluate_all("buttons => buttons.map((button) => button.ariaLabel)")
        assert sorted(offered) == sorted(label.text for label in turn_of(screen.record()).labels)
        for key in ["ArrowRight"] * dice.randint(1, 3) + ["Enter"]:
            screen.page.keyboard.press(key)
    expect(screen["#prompt"]).to_have_text(turn_of(screen.record()).prompt)


def test_1001_islands_in_firefox_in_french(server):
    with firefox("fr") as browser:

        def found(selector):
            return wait_until(
                lambda: browser.evaluate("document.querySelector(arguments[0])?.textContent", selector), selector
            )

        def click(selector):
            found(selector)
            time.sleep(BETWEEN_GESTURES)
            browser.click(selector)

        browser.send("Navigate", url=server.url)
        for selector in ("#more summary", "#pace [value='0']", "#home:not([hidden]) #begin"):
            click(selector)
        while found(SETTLED) and browser.evaluate("document.querySelector('#table').dataset.status") != "over":
            click(CHOICES)
        record = json.loads(browser.evaluate("localStorage.getItem(`skerry.${location.hash.slice(1)}`)"))
        assert found("#prompt") == turn_of(record | {"names": ["Joueur 1", "Robot facile"]}, "fr").prompt
        assert browser.evaluate("document.querySelector('#stage [data-panel]').getBoundingClientRect().width") > 250


@pytest.mark.parametrize(("device", "locale"), [(DESKTOP, "en-GB"), (PHONE, "fr-FR")], ids=["desktop", "phone"])
def test_every_screen_fits_its_window(visit, device, locale):
    for name, screen in tour.screens(lambda: visit(device, locale=locale)):
        width, height = screen["html"].evaluate("page => [page.scrollWidth, page.scrollHeight]")
        assert width == device["viewport"]["width"], name
        assert screen["#table"].is_hidden() or height == device["viewport"]["height"], name
