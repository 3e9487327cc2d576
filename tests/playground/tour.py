"""The playground's own screens, and the example games. To look at them: `python -m tests.playground.tour FOLDER`.

`python -m tests.playground.tour docs/images/playground.png` makes the README's picture.
"""

import io
import json
import sys
from itertools import product
from pathlib import Path

from PIL import Image

from tests.kit.examples import EXAMPLES
from tests.playground.friends import Friend, seated
from tests.support.browser import chromium
from tests.support.processes import serving
from tests.table.positions import ENTDECKER, ISLANDS, phase, position
from tests.table.screen import SEALING, SIZES, Screen, expect

LOCALES = ["en-GB", "fr-FR"]


def screens(visit, server):
    """Yields each screen with its name. `visit` gives a Screen in a new profile on the server."""
    for part in (_forms, _lists, _tables, _score_page):
        yield from part(visit, server)


def _forms(visit, _):
    screen = visit().open()
    expect(screen[".cover > svg"]).to_have_count(2 + len(EXAMPLES))
    yield "home", screen
    screen.fill_in(ENTDECKER, ("human", "easy", "greedy", "strong"), ["Ada"])
    screen["#begin"].scroll_into_view_if_needed()
    yield "options", screen
    screen.fill_in_online("pig", ("human", "human", "strong"), clock=300)
    screen["#begin"].scroll_into_view_if_needed()
    yield "online", screen
    for name, text in {"trouble": "?", "load": json.dumps(position(ISLANDS)[0])}.items():
        screen.load(text)
        expect(screen["#trouble" if name == "trouble" else "dialog"]).to_be_visible()
        yield name, screen


def _lists(visit, server):
    over, begun = position(ISLANDS, until=phase("over"))[0], position(ENTDECKER, ("human", "human"))[0]
    screen = visit().open("/#new", **{"game-1": json.dumps(over), "game-2": json.dumps(begun)})
    seated(screen, Friend(server, "Di", players=3))
    yield "lobby", screen
    for name, opener in {"travel": "#travel", "invite": "#invite"}.items():
        screen.from_menu(opener)
        yield name, screen
        screen.key("Escape")
    seated(screen, Friend(server, "Cy"))
    seated(screen, bo := Friend(server, "Bo", seconds_to_move=86_400))
    bo.play()
    screen.click("h1 a")
    expect(screen["#stored .yours"]).to_have_count(2)
    yield "games", screen
    screen.click("#stored button")
    yield "delete", screen


def _tables(visit, _):
    for game in EXAMPLES:
        screen = visit().open()
        screen.start(game, ("human", "random"), ["Ada"])
        screen.play()
        yield game, screen
    screen.click("#more")
    yield "menu", screen
    screen.click("#request")
    yield "request", screen
    yield "over", visit().resume(position(ISLANDS, ("human", "greedy", "easy"), phase("over"))[0])


def _score_page(visit, _):
    screen = visit().open("/playground/score.html")
    for name in ("Annabel", "Annette", "Bo"):
        screen.click("#add")
        screen["[name=name]"].fill(name)
    for button in ("palm", "roc", "next", "egg", "lamp", "monkey", "ruby", "middle-0", "genie", "dream-rocs"):
        screen[f"#{button}"].click()
    expect(screen["#results:not([aria-busy]) .score"]).to_have_count(5)
    screen["header"].scroll_into_view_if_needed()
    yield "pad", screen
    screen["#settings"].scroll_into_view_if_needed()
    yield "pad-scores", screen


def _placing(turn):
    cells = [(action.x, action.y) for action in turn.actions if action.type == "place"]
    return turn.state.ply > 100 and len(set(cells)) < len(cells)


def save_all(browser, server, folder):
    for (name, device), locale in product(SIZES.items(), LOCALES):

        def visit(device=device, locale=locale):
            for context in browser.contexts[:-1]:
                context.close()
            return Screen(browser.new_context(**device, locale=locale), server.url, "has_touch" in device)

        for title, screen in screens(visit, server):
            screen.page.screenshot(path=folder / f"{name}-{locale[:2]}-{title}.png")


def save_cover(browser, server, path):
    screen = Screen(browser.new_context(viewport={"width": 1500, "height": 636}, locale="en-GB"), server.url)
    record, _ = position(ENTDECKER, ("human", "strong"), lambda turn: turn.state.ply > 230 and _placing(turn))
    screen.resume(record | {"names": ["Ada", ""]}).click_part("[data-part=cell][data-actions*=' ']")
    picture = Image.open(io.BytesIO(screen.page.screenshot())).convert("RGB")
    picture.quantize(dither=Image.Dither.NONE).save(path, optimize=True)


if __name__ == "__main__":
    target = Path(sys.argv[1])
    with serving(**SEALING) as server, chromium() as browser:
        (save_cover if target.suffix == ".png" else save_all)(browser, server, target)
