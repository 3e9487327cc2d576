"""Every control of every screen is pressed twice, and the second half never plays a move or shows a secret.

Presses are stamped with the times at which a hand would have made them, so the sweep holds however slow the machine is.
"""

from itertools import cycle

import pytest

from tests.table.hand import Hand
from tests.table.screen import SIZES
from tests.table.screens import SCREENS, prepare, show

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

WAYS = [("phone", "tap"), ("tablet", "click"), ("laptop", "click"), ("laptop", "enter")]
AT_ONCE, DELAYS = 0.06, [0.15, 0.35, 0.65]

# Counts the calls that are under way, and those that carry a person's move.
WATCH = """const send = fetch;
Object.assign(window, {calls: 0, moves: 0, fetch(url, init) {
    if (url.includes("/version")) return send(url, init);
    moves += /\\/(resign|join)$/.test(url) || "action" in JSON.parse(init.body ?? "{}");
    calls++;
    return send(url, init).finally(() => calls--);
}});"""

# The middle of each control that can be reached. Of like moves, the first and the last stand for all.
CONTROLS = """() => {
    const root = document.querySelector("skerry-table").shadowRoot;
    const found = [...root.querySelectorAll("button, input, summary, [data-actions]")].flatMap((control, index) => {
        const {x, y, width, height} = control.getBoundingClientRect();
        const point = {x: x + width / 2, y: y + height / 2};
        const kind = control.id || (control.dataset.actions ? control.tagName : control.className);
        return control.contains(root.elementFromPoint(point.x, point.y)) ? [{index, point, kind}] : [];
    });
    const like = (one) => found.filter(({kind}) => kind === one.kind);
    return found.filter((one) => like(one).at(0) === one || like(one).at(-1) === one);
}"""
FOCUS = """index => document.querySelector("skerry-table").shadowRoot
    .querySelectorAll("button, input, summary, [data-actions]")[index].focus()"""

# What the presses have done. A review goes on by itself, so only its start counts.
OUTCOME = """async () => {
    const root = document.querySelector("skerry-table").shadowRoot;
    do await calm(); while (calls && !root.querySelector("progress"));
    const has = (selector) => !!root.querySelector(selector);
    const sent = moves;
    moves = 0;
    return {
        moves: sent,
        secret: has("#drop"),
        dialog: root.querySelector("dialog h2")?.textContent,
        menu: has("nav:not([hidden])"),
        past: has("#now"),
    };
}"""


@pytest.mark.parametrize(("size", "way"), WAYS)
def test_the_second_half_of_a_double_gesture_does_nothing_new(visit, site, sealing, size, way):
    screen = visit(SIZES[size], sealing.url)
    screen.page.add_init_script(WATCH)
    page, delays = prepare(screen, site).page, cycle(DELAYS)
    hand, played, shown = Hand(screen, way), 0, 0

    def press_first(name, control):
        show(screen, name, sealing.api)
        page.evaluate("moves = 0")
        if way == "enter":
            page.evaluate(FOCUS, control["index"])
        hand.begin(control["point"])

    for name in SCREENS:
        show(screen, name, sealing.api)
        for control in page.evaluate(CONTROLS):
            press_first(name, control)
            once = page.evaluate(OUTCOME)
            hand.press(next(delays))
            twice = page.evaluate(OUTCOME)
            is_stepping = control["kind"] in ("back", "forward")  # each press of these counts
            assert twice == once | {"moves": 0} | ({"past": twice["past"]} if is_stepping else {}), (name, control)
            if once["moves"] or once["secret"]:  # again, with a second half that comes before the server's answer
                press_first(name, control)
                hand.press(AT_ONCE)
                assert page.evaluate(OUTCOME) == once, (name, control)
            played, shown = played + once["moves"], shown + once["secret"]
    assert played > 5 and shown > 1
