"""The playground as a player uses it."""

import json
import time
from pathlib import Path

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1366, "height": 657}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 90_000
BETWEEN_GESTURES = 0.45
"""Seconds. A click that comes sooner after another in the same place is half of a double click."""

SETTLED = "#table:not([hidden]):is([data-status=choosing], [data-status=curtain], [data-status=over])"
CHOICES = "#choices fieldset button"

expect.set_options(timeout=PATIENCE_MS)

# A point of a part at which a click reaches it, and no other part that has actions.
AIM = """part => {
    part.scrollIntoView({block: "nearest"});
    const box = part.querySelector("[data-outline]").getBoundingClientRect();
    for (const down of [0.5, 0.15, 0.85]) for (const across of [0.5, 0.15, 0.85]) {
        const [x, y] = [box.left + box.width * across, box.top + box.height * down];
        if (document.elementFromPoint(x, y)?.closest("[data-actions]") === part) return [x, y];
    }
    throw new Error("This part has no action, or something covers it");
}"""

# Whether all of an element can be seen, with nothing over it.
IN_SIGHT = """element => {
    const {left, right, top, bottom} = element.getBoundingClientRect();
    const points = [[left + 6, top + 6], [right - 6, bottom - 6]];
    return points.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
}"""


class Screen:
    """One tab. It notes each error in the console, and each request that leaves its server's address."""

    def __init__(self, context, url, touch=False):
        self.page, self.url, self.touch = context.new_page(), url, touch
        self.errors, self.strays = [], []
        self._last_gesture = 0
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        own = (f"{url}/", "data:", "blob:")
        self.page.on("request", lambda request: request.url.startswith(own) or self.strays.append(request.url))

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

    def gesture(self, act, *arguments):
        time.sleep(max(0, self._last_gesture + BETWEEN_GESTURES - time.monotonic()))
        act(*arguments)
        self._last_gesture = time.monotonic()

    def click(self, selector):
        target = self[selector].first
        self.gesture(target.tap if self.touch else target.click)

    def point(self, selector):
        """Hover, or on a phone tap once."""
        target = self[selector].first
        self.gesture(target.tap if self.touch else target.hover)

    def click_part(self, selector):
        x, y = self[f"#stage {selector}"].first.evaluate(AIM)
        self.gesture(self.page.touchscreen.tap if self.touch else self.page.mouse.click, x, y)

    def key(self, name):
        self.gesture(self.page.keyboard.press, name)

    def from_menu(self, selector):
        self.click("#more summary")
        self.click(f"#more {selector}")

    def select(self, selector, value):
        """Choose a setting in the menu."""
        self.click("#more summary")
        self[selector].select_option(value)
        self.page.keyboard.press("Escape")

    def answer(self, words):
        self.click(f"dialog button:text-is('{words}')")
        expect(self["dialog"]).to_have_count(0)

    def fill_in(self, game, seats=("human", "greedy"), names=(), seed="lagoon"):
        self.click(f"[name=game][value='{game}']")
        while self["[name=seat]"].count() < len(seats):
            self.click("#add")
        for seat, player in enumerate(seats):
            self["[name=seat]"].nth(seat).select_option(player)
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
            self.click("#buttons .primary")
        assert self.settled() == "choosing"

    def play(self):
        """With a mouse, play the first move that is offered."""
        self.click(CHOICES)
        return self.settled()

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
