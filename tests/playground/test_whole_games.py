import json
import subprocess
from random import Random

import pytest

from tests.playground.screen import AIM, DESKTOP, PHONE
from tests.support.processes import SKERRY


def play_to_the_end(screen):
    """Click something marked on the picture, or use the keys: for a menu, and when nothing is marked."""
    dice, clicks = Random(1), 0
    while screen.settled() != "over":
        point = screen.page.evaluate(AIM, [".legal", dice.random()])
        if point:
            screen.page.mouse.click(*point)
            clicks += 1
        if not point or screen["#narrowed"].is_visible():
            screen.page.keyboard.press("Enter")
        assert clicks < 2000, "the game does not end"
    return clicks


@pytest.mark.parametrize(
    ("game", "device"), [("entdecker", PHONE), ("1001-islands", DESKTOP)], ids=["phone", "desktop"]
)
def test_a_game_against_a_bot_is_played_to_its_end_and_passes_the_audit(visit, game, device):
    screen = visit(device).open()
    screen.start(game)
    assert play_to_the_end(screen) >= 16

    audit = subprocess.run([*SKERRY, "audit", screen.saved()], capture_output=True, text=True)
    assert audit.returncode == 0, audit.stdout
    scores = json.loads(audit.stdout)["scores"]
    assert scores["winners"]
    assert [int(word) for word in screen["#mover"].inner_text().split() if word.isdigit()] == scores["winners"]
    assert screen["#scores tfoot td"].all_inner_texts() == list(map(str, scores["totals"]))
    assert screen["#scores tbody tr"].count() == len({line["kind"] for line in scores["lines"]})
    log = screen["#log"].inner_text()
    assert log.endswith(screen["#mover"].inner_text())
    assert "undefined" not in log
    assert screen.page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"]


def test_one_click_on_the_first_page_starts_a_game(screen):
    screen["#start"].click()
    assert screen.settled() == "choosing"
    assert screen["#mover"].inner_text() == "Your move, seat 0"


def test_bots_alone_play_on_until_they_are_paused(screen):
    screen.fill_in("1001-islands", ("random", "greedy"))
    screen["#start"].click()
    screen["#pace"].select_option(label="paused")
    screen["#asked:has-text('paused')"].wait_for()
    assert screen["#undo"].is_disabled()
    screen["#pace"].select_option(label="instant")
    assert screen.settled() == "over"
