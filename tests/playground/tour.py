"""Every screen of the playground, in turn. To look at them: `python -m tests.playground.tour FOLDER`.

`python -m tests.playground.tour docs/images/playground.png` makes the README's picture.
"""

import io
import json
import sys
from itertools import product
from pathlib import Path

from PIL import Image

from tests.support.browser import chromium
from tests.support.processes import serving
from tests.table.positions import ENTDECKER, ISLANDS, finding_a_hut, phase, position
from tests.table.screen import CHOICES, DESKTOP, PHONE, SEAL_KEY, Screen, expect

DEVICES = {"desktop": DESKTOP, "phone": PHONE}
LOCALES = ["en-GB", "fr-FR"]


def screens(visit):
    """Yields each screen with its name. `visit` gives a Screen in a new profile, on a server that seals."""
    screen = visit().open()
    expect(screen[".cover > svg"]).to_have_count(2)
    yield "home", screen
    screen.fill_in(ENTDECKER, ("human", "easy", "greedy", "strong"), ["Ada"])
    screen["#begin"].scroll_into_view_if_needed()
    yield "options", screen
    for name, text in {"trouble": "?", "load": json.dumps(position(ISLANDS)[0])}.items():
        screen.load(text)
        expect(screen["#trouble" if name == "trouble" else "dialog"]).to_be_visible()
        yield name, screen

    screen = visit().resume(position(ISLANDS, ("human", "greedy", "easy"), phase("take", 70))[0])
    screen.point(CHOICES)
    yield "take", screen
    for name, opener in {"help": "#help", "undo": "#undo"}.items():
        screen.click(opener)
        expect(screen["dialog"]).to_be_visible()
        yield name, screen
        screen.key("Escape")
    screen.click("#more")
    yield "menu", screen
    screen.key("Escape")
    for name in ("scores", "request", "resign"):
        screen.from_menu(f"#{name}")
        yield name, screen
        screen.key("Escape")
    screen.from_menu("[slot=menu] [href='#new']")
    screen["#load"].scroll_into_view_if_needed()
    yield "stored", screen

    screen = visit().resume(position(ISLANDS, ("human", *["greedy"] * 4), _taking_a_dream)[0])
    screen.point(CHOICES)
    yield "dream", screen

    screen = visit().resume(position(ENTDECKER, ("human", *["greedy"] * 3), phase("start", 200))[0])
    screen.click_part("[data-edges][data-actions]")
    yield "map", screen
    screen.click("#hint")
    expect(screen[".hint"]).to_have_count(3)
    yield "hints", screen
    screen.click("#unfold")
    screen.click("#back")
    expect(screen["#table[data-status=stepping]"]).to_be_visible()
    yield "stepping", screen
    screen.click("#unfold")
    screen.click("#hint")
    expect(screen["#table[data-status=reviewing]"]).to_be_visible()
    yield "past-hint", screen

    screen = visit().resume(position(ENTDECKER, until=lambda turn: len(turn.actions) > 2 and _placing(turn))[0])
    screen.click_part("[data-part=cell][data-actions]" if screen.touch else "[data-part=cell][data-actions*=' ']")
    yield "lay", screen
    screen = visit().resume(position(ENTDECKER, until=lambda turn: "land" in {a.type for a in turn.actions})[0])
    screen.point(CHOICES)
    yield "land", screen
    screen = visit().resume(position(ISLANDS, ("human", "human"), phase("hide", 40))[0])
    yield "curtain", screen
    screen.look()
    screen.point(CHOICES)
    yield "secret", screen
    record, sending = finding_a_hut()
    screen = visit().resume(record)
    screen.look()
    screen.point(f"{CHOICES}[value='{sending}']")
    screen.key("Enter")
    expect(screen["#news"]).to_be_visible()
    yield "news", screen
    screen.click("#news button")
    yield "warning", screen
    screen.answer_yes()
    expect(screen["#drop"]).to_be_visible()
    yield "hut", screen
    yield (
        "map-over",
        visit().resume(position(ENTDECKER, ("human", "greedy", "greedy"), phase("over"))[0] | {"names": []}),
    )
    yield "over", visit().resume(position(ISLANDS, ("human", *["greedy"] * 4), phase("over"))[0])

    host = visit().open()
    host.fill_in_online(ENTDECKER, ("human", "human", "strong"), clock=300)
    yield "online", host
    host.click("#begin")
    expect(host["#join"]).to_be_visible()
    yield "join", host
    host.join("Ada")
    yield "lobby", host
    guest = visit().open(f"/#{host.page.url.partition('#')[2]}")
    guest.join("Bo")
    for name, screen in {"online-host": host, "online-guest": guest}.items():
        expect(screen["#clock"]).to_be_visible()
        yield name, screen
    guest.from_menu("#invite")
    yield "invite", guest

    screen = visit().open("/playground/score.html")
    for button in ("palm", "roc", "next", "egg", "lamp", "monkey", "ruby", "middle-0", "genie", "dream-rocs"):
        screen[f"#{button}"].click()
    expect(screen["#results:not([aria-busy]) .score"]).to_have_count(2)
    screen["header"].scroll_into_view_if_needed()
    yield "pad", screen
    screen["#settings"].scroll_into_view_if_needed()
    yield "pad-scores", screen


def _taking_a_dream(turn):
    return phase("take", 50)(turn) and turn.state.pile == "dream" and len(turn.actions) > 3


def _placing(turn):
    cells = [(action.x, action.y) for action in turn.actions if action.type == "place"]
    return turn.state.ply > 100 and len(set(cells)) < len(cells)


def save_all(browser, url, folder):
    for (name, device), locale in product(DEVICES.items(), LOCALES):

        def visit(device=device, locale=locale):
            for context in browser.contexts[:-1]:
                context.close()
            return Screen(browser.new_context(**device, locale=locale), url, device is PHONE)

        for title, screen in screens(visit):
            screen.page.screenshot(path=folder / f"{name}-{locale[:2]}-{title}.png")


def save_cover(browser, url, path):
    screen = Screen(browser.new_context(viewport={"width": 1500, "height": 636}, locale="en-GB"), url)
    record, _ = position(ENTDECKER, ("human", "strong"), lambda turn: turn.state.ply > 230 and _placing(turn))
    screen.resume(record | {"names": ["Ada", ""]}).click_part("[data-part=cell][data-actions*=' ']")
    picture = Image.open(io.BytesIO(screen.page.screenshot())).convert("RGB")
    picture.quantize(dither=Image.Dither.NONE).save(path, optimize=True)


if __name__ == "__main__":
    target = Path(sys.argv[1])
    with serving(SKERRY_SEAL_KEYS=SEAL_KEY) as server, chromium() as browser:
        (save_cover if target.suffix == ".png" else save_all)(browser, server.url, target)
