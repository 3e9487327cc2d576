"""Every button and link of the playground's own screens is pressed twice, and the second half does nothing new."""

import json
from itertools import cycle

import pytest

from tests.playground.friends import Friend
from tests.table.hand import Hand
from tests.table.positions import ISLANDS, phase, position
from tests.table.screen import SIZES

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

DELAYS = [0.15, 0.35, 0.65]
FINISHED = {
    "game": "tic-tac-toe",
    "setup": {"players": 2, "seed": "s"},
    "moves": [{"action": {"type": "mark", "cell": cell}} for cell in range(7)],
    "seats": ["human", "easy"],
}
PAD = "/playground/score.html"
# By name: the address, the scripted presses that lead to the screen, and the controls to press twice.
SCREENS = {
    "form": ("/#new", ["#add"], "#setup button, #stored a, #stored button"),
    "online form": ("/#new", ["#online"], "#begin"),
    "delete": ("/#new", ["#stored li:has([href^='#game']) button"], "dialog button"),
    "resign": ("/#new", ["#stored li:has([href^='#tic']) button"], "dialog button"),
    "help": ("/#new", ["#learn"], "dialog button"),
    "over": ("/#game-over", [], "[slot=again], h1 a"),
    "request": ("/#game-secret", ["#table[data-status=curtain]", "#request"], "dialog button"),
    "score page": (PAD, ["#palm", "#dream-rocs"], "#pad button:enabled"),
    "remove": (PAD, ["#leave"], "dialog button"),
    "clear": (PAD, ["#palm", "#clear"], "dialog button"),
}

# Counts the calls that are under way, and those that create a game or act in one. The cards do without pictures.
WATCH = """const send = fetch;
Object.assign(window, {calls: 0, acts: 0, fetch(url, init) {
    if (url.includes("/version")) return send(url, init);
    if (init.body?.includes('"cover"')) return Promise.resolve(new Response("", {status: 400}));
    acts += /sealed\\/(new|join|resign)$/.test(url) || "action" in JSON.parse(init.body ?? "{}");
    calls++;
    return send(url, init).finally(() => calls--);
}});"""

REFILL = "if (location.host) localStorage.clear(), sessionStorage.clear(), Object.assign(localStorage, %s)"

# Of like controls, the first stands for all.
UNLIKE = """controls => {
    const kind = (one) => one.closest("#symbols, #island, #dreams") ?? (one.id || one.textContent.trim());
    const kinds = controls.map((one) => one.checkVisibility() && kind(one));
    return [...kinds.keys()].filter((place) => kinds[place] && kinds.indexOf(kinds[place]) === place);
}"""

OUTCOME = """async () => {
    for (let quiet = 0; quiet < 4; quiet = calls ? 0 : quiet + 1) await new Promise(requestAnimationFrame);
    const inTable = (selector) => document.querySelector("skerry-table")?.shadowRoot.querySelector(selector);
    return {
        acts,
        address: location.hash,
        games: Object.keys(localStorage).filter((key) => key.startsWith("skerry.game")).length,
        dialog: (document.querySelector("dialog h2") ?? inTable("dialog h2"))?.textContent,
        secret: !!inTable("#drop"),
        entered: [localStorage["skerry.pad"], localStorage["skerry.form"], sessionStorage["skerry.spot"]],
    };
}"""


@pytest.mark.parametrize(("size", "way"), [("phone", "tap"), ("tablet", "click"), ("laptop", "enter")])
def test_the_second_half_of_a_double_gesture_does_nothing_new(visit, sealing, size, way):
    screen = visit(SIZES[size], sealing.url)
    page, hand, delays, changes = screen.page, Hand(screen, way), cycle(DELAYS), 0
    page.add_init_script(WATCH)
    local = {
        "game-over": FINISHED,
        "game-secret": position(ISLANDS, ("human", "human"), phase("hide"))[0],
    }

    def show(address, presses):
        friend = Friend(sealing, "Bo")
        seat = sealing.api.ok(friend.game, "sealed/join", ticket=friend.invitation, claim="a" * 16)["ticket"]
        online = {"game": friend.game, "invitation": friend.invitation, "ticket": seat, "claim": "a" * 16, "names": []}
        stored = {f"skerry.{key}": json.dumps(game) for key, game in (local | {"game-online": online}).items()}
        page.goto("about:blank")
        page.add_init_script(REFILL % json.dumps(stored | {"skerry.pace": "0"}))
        page.goto(sealing.url + address)
        screen["#home:not([hidden]), #pad, #table"].wait_for()
        for selector in presses:
            screen[selector].first.dispatch_event("click")
        return page.evaluate(OUTCOME)

    for name, (address, presses, selector) in SCREENS.items():
        before = twice = show(address, presses)
        places = screen[selector].evaluate_all(UNLIKE)
        assert places, name
        for place in places:
            if twice != before:
                before = show(address, presses)
            control = screen[selector].nth(place)
            what, repeats = (name, control.inner_text()), control.get_attribute("data-repeat") is not None
            control.focus()
            x, y, width, height = control.bounding_box().values()
            hand.begin({"x": x + width / 2, "y": y + height / 2})
            once = page.evaluate(OUTCOME)
            hand.press(next(delays))
            twice = page.evaluate(OUTCOME)
            assert twice == once | ({"entered": twice["entered"]} if repeats else {}), what
            changes += once != before
    assert changes > 20
