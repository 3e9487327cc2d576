"""The table as a player uses it, in the playground or on a page of another origin."""

import json
import math
import time
from pathlib import Path

from playwright.sync_api import expect

from tests.kit.examples import LISTED

DESKTOP = {"viewport": {"width": 1366, "height": 657}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SIZES = {
    "phone": PHONE | {"viewport": {"width": 390, "height": 720}},
    "tablet": {"viewport": {"width": 1024, "height": 768}},
    "laptop": {"viewport": {"width": 1280, "height": 800}},
}
PATIENCE_MS = 60_000
BETWEEN_GESTURES = 0.75
"""Seconds. A click that comes sooner after another in the same place is half of a double click."""
SEALING = {"SKERRY_STORE_FILE": "games.sqlite3", "SKERRY_GAMES": LISTED}
"""The settings of a server with sealed games, and with the kit's examples."""

SETTLED = "#table:is([data-status=choosing], [data-status=curtain], [data-status=over])"
CHOICES = "#choices [data-actions]"

expect.set_options(timeout=PATIENCE_MS)

# A point of a part at which a click reaches it, and no other part that has actions.
AIM = """part => {
    part.scrollIntoView({block: "nearest"});
    const box = part.querySelector("[data-outline]").getBoundingClientRect();
    for (const down of [0.5, 0.15, 0.85]) for (const across of [0.5, 0.15, 0.85]) {
        const [x, y] = [box.left + box.width * across, box.top + box.height * down];
        if (part.getRootNode().elementFromPoint(x, y)?.closest("[data-actions]") === part) return [x, y];
    }
    throw new Error("This part has no action, or something covers it");
}"""

# Whether all of an element can be seen, with nothing over it.
IN_SIGHT = """element => {
    const {left, right, top, bottom} = element.getBoundingClientRect();
    const points = [[left + 6, top + 6], [right - 6, bottom - 6]];
    return points.every(([x, y]) => element.contains(element.getRootNode().elementFromPoint(x, y)));
}"""

# Notes the table's events as they reach the document.
LISTEN = """window.heard = [];
for (const name of ["change", "over", "action", "error"])
    document.addEventListener(`skerry-${name}`, ({detail}) => heard.push([name, detail]));"""


class Screen:
    """One tab. It notes each error in the console, and each request that leaves its server's address."""

    def __init__(self, context, url, touch=False):
        self.page, self.url, self.touch = context.new_page(), url, touch
        self.errors, self.strays = [], []
        self._own, self._gestures = [f"{url}/", "data:", "blob:"], []
        self.page.add_init_script(LISTEN)
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda sent: sent.url.startswith(tuple(self._own)) or self.strays.append(sent.url))

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def forgive(self, words="Failed to load resource"):
        """The console notes each request that fails, even one that the page deals with."""
        self.errors[:] = [error for error in self.errors if words not in error]

    def open(self, path="/", **stored):
        """Open a page, in a browser that has stored these values. Bots' moves are shown at once."""
        kept = json.dumps({f"skerry.{name}": value for name, value in ({"pace": "0"} | stored).items()})
        self.page.add_init_script(f"try {{ if (!localStorage.length) Object.assign(localStorage, {kept}) }} catch {{}}")
        self.page.goto(self.url + path)
        return self

    def resume(self, record, **stored):
        self.open(game=json.dumps(record), **stored).settled()
        return self

    def embed(self, site, body=None, language="en"):
        """Open a site's page. Given a body, it is written first, with the one script tag."""
        if body:
            (site.folder / "index.html").write_text(
                f"""<!doctype html><html lang="{language}"><meta charset="utf-8">
                <meta name="viewport" content="width=device-width">
                <script type="module" src="{self.url}/skerry-table.js"></script>{body}"""
            )
        self.allow(site.url).page.goto(site.url)
        return self

    def allow(self, url):
        self._own.append(f"{url}/")
        return self

    def set(self, **properties):
        self["skerry-table"].first.evaluate("(table, given) => void Object.assign(table, given)", properties)
        return self

    def heard(self, name):
        """The details of the table's events of this name, once there is one."""
        self.page.wait_for_function("name => heard.some(([heard]) => heard === name)", arg=name)
        return [detail for heard, detail in self.page.evaluate("heard") if heard == name]

    def gesture(self, x, y, act, *arguments):
        """Act at a place, but not so soon after a gesture near it that the two would be a double click."""
        near = [at for at, *place in self._gestures if math.dist(place, (x, y)) < 50]
        time.sleep(max(0, max(near, default=0) + BETWEEN_GESTURES - time.monotonic()))
        act(*arguments)
        self._gestures.append((time.monotonic(), x, y))

    def click(self, selector):
        target = self[selector].first
        target.scroll_into_view_if_needed()
        x, y, width, height = target.bounding_box().values()
        self.gesture(x + width / 2, y + height / 2, target.tap if self.touch else target.click)

    def point(self, selector):
        """Hover, or on a phone tap once."""
        target = self[selector].first
        if self.touch:
            target.tap()
        else:
            self.page.mouse.move(0, 0)
            target.hover()

    def click_part(self, selector):
        x, y = self[f"#stage {selector}"].first.evaluate(AIM)
        self.gesture(x, y, self.page.touchscreen.tap if self.touch else self.page.mouse.click, x, y)

    def key(self, name):
        if name == "Enter":
            self.gesture(-100, -100, self.page.keyboard.press, name)
        else:
            self.page.keyboard.press(name)
            self._gestures.clear()

    def from_menu(self, selector):
        self.click("#more")
        self.click(selector)

    def select(self, name, value):
        """Choose a setting in the menu."""
        self.click("#more")
        self[f"[name={name}]"].select_option(value)
        self.page.keyboard.press("Escape")

    def answer(self, words):
        self.click(f"dialog button:text-is('{words}')")
        expect(self["dialog"]).to_have_count(0)

    def answer_yes(self):
        self.click("dialog .primary")

    def _choose_players(self, game, seats):
        self.click(f"[name=game][value='{game}']")
        while self["[name=seat]"].count() < len(seats):
            self.click("#add")
        for seat, player in enumerate(seats):
            self["[name=seat]"].nth(seat).select_option(player)

    def fill_in_online(self, game, seats=("human", "human"), clock=""):
        self.click("#online")
        self._choose_players(game, seats)
        self["[name=clock]"].select_option(str(clock))

    def join(self, name):
        self["#join input"].fill(name)
        self.click("#join button")
        expect(self["#join"]).to_have_count(0)
        return self

    def fill_in(self, game, seats=("human", "greedy"), names=(), seed="lagoon"):
        self._choose_players(game, seats)
        for seat, name in enumerate(names):
            self["[name=name]"].nth(seat).fill(name)
        self["#home details"].evaluate("details => details.open = true")
        self["#seed"].fill(seed)

    def start(self, *arguments, **options):
        self.fill_in(*arguments, **options)
        self.click("#begin")
        return self.settled()

    def settled(self):
        """Wait until it is a person's move, or the end. Says which: `choosing`, `curtain` or `over`."""
        return self[SETTLED].get_attribute("data-status")

    def look(self):
        """On a shared screen, ask for the mover's view if it is not shown."""
        if self.settled() == "curtain":
            self.click("#lift")
        assert self.settled() == "choosing"

    def play(self):
        """Play the first move that is offered."""
        self.point(CHOICES)
        self.click("#play" if self.touch else CHOICES)
        return self.settled()

    def totals(self):
        """The points in the ranking, lowest first."""
        return sorted(int(text.replace("\N{MINUS SIGN}", "-")) for text in self[".ranking b"].all_inner_texts())

    def in_sight(self, selector):
        return self[selector].first.evaluate(IN_SIGHT)

    def record(self):
        """The game on the screen, as the browser has stored it."""
        return json.loads(self.page.evaluate("localStorage.getItem(`skerry.${location.hash.slice(1)}`)"))

    def moves(self):
        return [move["action"] for move in self.record()["moves"]]

    def load(self, text):
        """Choose a file that holds this text."""
        with self.page.expect_file_chooser() as chooser:
            self.click("#load")
        chooser.value.set_files({"name": "game.jsonl", "mimeType": "text/plain", "buffer": text.encode()})

    def saved(self):
        """The file that Save downloads."""
        with self.page.expect_download() as download:
            self.from_menu("#save")
        return Path(download.value.path())
