"""Every screen of the table. To look at them all, at three sizes: `python -m tests.table.screens FOLDER`."""

import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.browser import chromium
from tests.support.processes import serving
from tests.table.positions import ENTDECKER, ISLANDS, finding_a_hut, phase, position
from tests.table.screen import CHOICES, SEALING, SIZES, Screen
from tests.table.site import hosting

PAGE = "<style>body { margin: 0 } skerry-table { height: 100dvh }</style>"
TWO = ("human", "human")

# Puts a new table on the page, and presses these controls in turn, each once nothing else is going on.
SHOW = """async ([properties, presses]) => {
    const table = Object.assign(document.createElement("skerry-table"), {pace: 0}, properties);
    document.querySelector("skerry-table")?.remove();
    document.body.append(table);
    for (const selector of presses) (await calm(selector)).dispatchEvent(new MouseEvent("click", {bubbles: true}));
    await calm();
}"""
CALM = """window.calm = async (selector = "#table") => {
    for (const end = performance.now() + 60_000; performance.now() < end; ) {
        await new Promise((resolve) => setTimeout(resolve, 4));
        const root = document.querySelector("skerry-table").shadowRoot;
        const isCalm = root?.querySelector("#table:not([data-status=busy]), dialog");
        if (isCalm && root.querySelector(selector)) return root.querySelector(selector);
    }
    throw new Error(`The table never showed ${selector}`);
}"""


def local(found, *presses, **changes):
    """A game on this device. Its position is searched for only once, and only if it is shown."""
    found = cache(found)
    return lambda _: ({"record": found()[0] | changes, "seats": found()[0]["seats"]}, presses)


def online(seated, *presses):
    """A new sealed game for two. The table has the first seat, if anybody is `seated`."""

    def screen(api):
        fields = {"players": 2, "first_seat": 0, "seconds_to_move": 600}
        tickets = [api.ok(ENTDECKER, "sealed/new", **fields)["ticket"]]
        for name in ("Ada", "Bo")[:seated]:
            tickets.append(api.ok(ENTDECKER, "sealed/join", ticket=tickets[0], claim=name * 16, name=name)["ticket"])
        return {"game": ENTDECKER, "ticket": tickets[min(seated, 1)]}, presses

    return screen


def _buying():
    return position(ENTDECKER, until=lambda turn: phase("buy", 8)(turn) and len(turn.actions) > 9)


def _hiding():
    return position(ISLANDS, TWO, phase("hide"))


def _placing():
    return position(ISLANDS, ("human", "greedy", "easy"), phase("place", 20))


def _resigned():
    record, turn = position(ISLANDS, until=phase("take", 20), bot="random")
    return record | {"resigned": [{"seat": 1, "ply": turn.state.ply}]}, turn


def _finding_a_hut(_):
    record, sending = finding_a_hut()
    return {"record": record, "seats": TWO}, ("#lift", f"{CHOICES}[value='{sending}']", "#play")


SCREENS = {
    "buy": local(_buying, CHOICES),
    "help": local(_buying, CHOICES, "#help"),
    "menu": local(_buying, CHOICES, "#more"),
    "scores": local(_buying, CHOICES, "#scores"),
    "resign": local(_buying, CHOICES, "#resign"),
    "hints": local(_buying, "#hint"),
    "place": local(_placing, CHOICES),
    "undo": local(lambda: position(ISLANDS, until=phase("hide")), "#undo"),
    "stepping": local(_placing, "#back", "#back"),
    "curtain": local(_hiding),
    "curtain-help": local(_hiding, "#help"),
    "curtain-scores": local(_hiding, "#scores"),
    "curtain-undo": local(_hiding, "#undo"),
    "warning": local(_hiding, "#view-0"),
    "secret": local(_hiding, "#lift", CHOICES),
    "news": _finding_a_hut,
    "over": local(_resigned),
    "review": local(_resigned, "#review", "#choices:has(.costly)"),
    "costly": local(_resigned, "#review", ".costly"),
    "join": online(0),
    "lobby": online(1),
    "private-link": online(2, CHOICES, "#travel"),
    "grid": local(lambda: position("tic-tac-toe", until=lambda turn: turn.state.ply > 1), CHOICES),
}
ONLY_TO_LOOK_AT = {
    "start": local(lambda: position(ENTDECKER, ("human", *["greedy"] * 3), phase("start", 200)), CHOICES),
    "reviewing": local(lambda: position(ENTDECKER, until=phase("over")), "#review"),
    "grid-over": local(lambda: position("tic-tac-toe", until=lambda turn: turn.status == "over")),
    "pig": local(lambda: position("pig", ("human", *["easy"] * 5), lambda turn: turn.state.ply > 30), "#hint"),
    "liars-dice": local(lambda: position("liars-dice", ("human", "easy", "easy")), CHOICES),
    "liars-dice-shared": local(lambda: position("liars-dice", TWO), "#lift"),
}


def prepare(screen, site, language="en"):
    """Open a page that `show` can fill."""
    screen.page.add_init_script(CALM)
    screen.embed(site, PAGE, language)
    return screen


def show(screen, name, api):
    screen.page.evaluate(SHOW, (SCREENS | ONLY_TO_LOOK_AT)[name](api))


def save_all(folder, language="en"):
    with (
        TemporaryDirectory() as pages,
        hosting(Path(pages)) as site,
        chromium() as browser,
        serving(**SEALING) as server,
    ):
        for size, device in SIZES.items():
            screen = prepare(Screen(browser.new_context(**device), server.url), site, language)
            for name in SCREENS | ONLY_TO_LOOK_AT:
                show(screen, name, server.api)
                screen.page.screenshot(path=Path(folder, f"{size}-{name}.png"))


if __name__ == "__main__":
    save_all(*sys.argv[1:])
