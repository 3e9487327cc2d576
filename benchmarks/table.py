"""How soon the opponent's table shows a move, in Chromium, with the two players on different replicas."""

import statistics
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.sealed.databases import KINDS, new_database
from tests.support.browser import chromium
from tests.support.processes import serving
from tests.table.online import begun, tag
from tests.table.screen import SIZES, Screen
from tests.table.site import hosting

GAME = "entdecker"  # its picture is the larger
LIMIT_MS = 400

# Resolves to the time of the frame in which the next picture is drawn.
NEXT_PICTURE = """stage => void (window.shown = new Promise((resolve) => {
    const drawn = () => requestAnimationFrame(() => resolve(Date.now()));
    new MutationObserver((_, observer) => (observer.disconnect(), drawn())).observe(stage, {childList: true});
}))"""


def delays(screen, players, moves):
    """Yield the milliseconds from each answer to the first player's `play` until the screen shows that move."""
    dice, turn = Random(0), players[0].view()
    while moves and turn["status"] == "playing":
        mover = turn["to_move"]
        screen["#stage"].evaluate(NEXT_PICTURE)
        time.sleep(0.3 + dice.random() / 10)  # so that the table waits, and the move falls anywhere between two polls
        turn = players[mover].play()
        answered = time.time() * 1000
        shown = screen.page.evaluate("shown")
        if mover == 0:
            moves -= 1
            yield shown - answered


def rows(size):
    with TemporaryDirectory() as pages, hosting(Path(pages)) as site, chromium() as browser:
        for kind in KINDS:
            with (
                new_database(kind) as database,
                serving(**database.variables) as one,
                serving(**database.variables) as other,
            ):
                _, *players = begun(one, GAME, seed="lagoon")
                screen = Screen(browser.new_context(**SIZES["laptop"]), other.url)
                screen.embed(site, tag(players[1].ticket, GAME))["#stage svg"].first.wait_for()
                measured = list(delays(screen, players, 10 * size))
                screen.page.close()
            raw = f"{len(measured)} moves, the slowest {max(measured):.0f} ms"
            measure = f"ms until the opponent's table shows a move, median, {kind}"
            yield measure, GAME, statistics.median(measured), "≤", LIMIT_MS, raw
