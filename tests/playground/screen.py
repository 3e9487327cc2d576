"""The playground as a player uses it."""

import json
from pathlib import Path

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 60_000

expect.set_options(timeout=PATIENCE_MS)

# Of the parts that a selector finds, the one so far through the list: a point where a click reaches it and no other.
AIM = """([selector, share]) => {
    const parts = document.querySelectorAll(`#picture ${selector}`);
    const part = parts[Math.floor(share * parts.length)];
    if (!part) return null;
    part.scrollIntoView({block: "nearest"});
    const box = part.querySelector("[data-outline]").getBoundingClientRect();
    for (const down of [0.5, 0.15, 0.85]) for (const across of [0.5, 0.15, 0.85]) {
        const [x, y] = [box.left + box.width * across, box.top + box.height * down];
        if (document.elementFromPoint(x, y)?.closest(".legal") === part) return [x, y];
    }
    throw new Error(`${selector} is not marked as legal, or something covers it`);
}"""


class Screen:
    """It notes each error in the console, and each request to another origin."""

    def __init__(self, context, url):
        self.page, self.url = context.new_page(), url
        self.errors, self.strays = [], []
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        own = (f"{url}/", "data:", "blob:")
        self.page.on("request", lambda request: request.url.startswith(own) or self.strays.append(request.url))

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def forgive(self, words):
        """The console notes each request that fails, even one that the page deals with."""
        self.errors[:] = [error for error in self.errors if words not in error]

    def open(self, path="/"):
        self.page.goto(self.url + path)
        return self

    def fill_in(self, game, seats=("human", "greedy"), seed="lagoon", **options):
        self[f"[name=game][value='{game}']"].check()
        self["[name=players]"].select_option(str(len(seats)))
        for seat, player in enumerate(seats):
            self["[name=seat]"].nth(seat).select_option(player)
        self["#setup details"].evaluate("details => details.open = true")
        self["[name=seed]"].fill(seed)
        for name, value in options.items():
            if isinstance(value, str):
                self[f"select[name=option-{name}]"].select_option(value)
            else:
                self[f"textarea[name=option-{name}]"].fill(json.dumps(value))

    def start(self, *arguments, **options):
        self.fill_in(*arguments, **options)
        self["#start"].click()
        self["#pace"].select_option(label="instant")
        self["#pace"].blur()
        return self.settled()

    def resume(self, stored):
        """Open the page with this text stored as its game."""
        kept = json.dumps({"skerry.game": stored})
        self.page.add_init_script(f"if (!localStorage.length) Object.assign(localStorage, {kept})")
        return self.open()

    def settled(self):
        """Wait until it is a human's move, or the end. Says which: `choosing`, `curtain` or `over`."""
        table = self["#table:is([data-status=choosing], [data-status=curtain], [data-status=over])"]
        return table.get_attribute("data-status")

    def look(self):
        """On a shared screen, ask for the mover's view if it is not shown."""
        if self.settled() == "curtain":
            self["#choices .primary"].click()
        assert self.settled() == "choosing"

    def offered(self, within="#choices"):
        values = self[f"{within} fieldset button"].evaluate_all("buttons => buttons.map(button => button.value)")
        return [json.loads(value) for value in values]

    def press(self, action, within="#choices"):
        self[f"{within} button[value='{json.dumps(action, separators=(',', ':'))}']"].click()
        return self.settled()

    def click_part(self, selector):
        self.page.mouse.click(*self.page.evaluate(AIM, [selector, 0]))
        return self.settled()

    def saved(self):
        """The file that Save downloads."""
        with self.page.expect_download() as download:
            self["#save"].click()
        return Path(download.value.path())

    def moves(self):
        return json.loads(self.saved().read_text())["moves"]

    def turn(self, api):
        """Where the server says that the saved game stands."""
        line = json.loads(self.saved().read_text())
        return api.ok(line.pop("game"), "replay", **line)

    def shown(self):
        """The picture, the question and the log."""
        shapes = self["#picture"].evaluate('picture => picture.innerHTML.replace(/ class="[^"]*"/g, \'\')')
        return shapes, self["#asked"].inner_text(), self["#log"].inner_text()
