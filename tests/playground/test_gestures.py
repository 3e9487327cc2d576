"""One gesture is one move.

The second half of each double gesture is sent once the page is ready for it, which is the worst case, and is stamped
with the time at which a hand would have made it. So these tests hold however slow the machine is.
"""

import time

import pytest

from skerry.games import GAMES
from skerry.writing import to_json
from tests.playground.positions import ENTDECKER, ISLANDS, phase, position
from tests.playground.screen import CHOICES, DESKTOP, PHONE, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]
PEOPLE = ("human",) * 3


class Hand:
    """Clicks or taps in one place, or presses Enter, at given moments, in seconds from its first."""

    def __init__(self, screen, way):
        self.screen, self.way, self.began = screen, way, None
        self.devtools = screen.page.context.new_cdp_session(screen.page)

    def use(self, selector, at, **key):
        target = self.screen[selector].first
        if not self.began:
            box = target.bounding_box()
            self.point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            self.began = time.time()
        time.sleep(max(0, self.began + at - time.time()))
        if self.way == "click":
            kind, fields = "Mouse", {**self.point, "button": "left", "clickCount": 1}
            events = [{"type": "mousePressed", **fields}, {"type": "mouseReleased", **fields}]
        elif self.way == "tap":
            kind = "Touch"
            events = [{"type": "touchStart", "touchPoints": [self.point]}, {"type": "touchEnd", "touchPoints": []}]
        else:
            target.focus()
            kind, fields = "Key", {"key": "Enter", "windowsVirtualKeyCode": 13, **key}
            events = [{"type": "keyDown", "text": "\r", **fields}, {"type": "keyUp", **fields}]
        for event in events:
            self.devtools.send(f"Input.dispatch{kind}Event", {**event, "timestamp": self.began + at})
        self.screen.page.evaluate("new Promise(requestAnimationFrame)")
        return self.screen.settled()


@pytest.mark.parametrize(("way", "gap"), [("click", 0.15), ("enter", 0.3)])
def test_a_double_gesture_plays_one_move(screen, way, gap):
    hand = Hand(screen.resume(position(ISLANDS, PEOPLE)[0]), way)
    for at, moves in [(0, 1), (gap, 1), (2 * gap, 1), (2, 2)]:
        hand.use(CHOICES, at)
        assert len(screen.moves()) == moves


def test_a_double_tap_spends_no_gold(visit):
    screen = visit(PHONE).resume(position(ENTDECKER)[0])
    hand = Hand(screen, "tap")
    for at, moves in [(0, 0), (0.3, 0), (2, 1)]:
        hand.use("#stage [data-fee='2'][data-actions]", at)
        assert len(screen.moves()) == moves


@pytest.mark.parametrize(("device", "way"), [(DESKTOP, "click"), (DESKTOP, "enter"), (PHONE, "tap")])
def test_a_double_gesture_does_not_lift_the_curtain(visit, device, way):
    screen = visit(device).resume(position(ISLANDS, PEOPLE[:2])[0])
    screen.page.keyboard.press("ArrowRight")
    hand = Hand(screen, way)
    statuses = [hand.use("#buttons .primary", at) for at in (0, 0.3, 2)]
    assert statuses == ["curtain", "curtain", "choosing"]


def test_a_held_enter_plays_one_move(screen):
    hand = Hand(screen.resume(position(ISLANDS, PEOPLE)[0]), "enter")
    hand.use(CHOICES, 0)
    hand.use(CHOICES, 1, autoRepeat=True)
    assert len(screen.moves()) == 1


def test_h_ranks_three_hints_and_enter_plays_the_best(visit, proxy):
    def unobvious(turn):
        return len(turn.actions) > 3 and GAMES[ISLANDS].rank(turn.state, "strong")[0].index > 0

    record, turn = position(ISLANDS, ("human",) * 4, unobvious)
    ranked = GAMES[ISLANDS].rank(turn.state, "strong", top=3)
    screen = visit(url=proxy.url).resume(record)
    screen.key("ArrowRight")
    proxy.flowing.clear()
    screen.key("h")
    screen.key("Enter")  # too early, with the first move still chosen
    proxy.flowing.set()
    expect(screen[".hint span"]).to_have_text(
        [f"{at}. {turn.labels[hint.index].text}" for at, hint in enumerate(ranked, 1)]
    )
    screen.key("Enter")
    screen.settled()
    assert screen.moves()[len(record["moves"]) :] == [to_json(ranked[0].action)]


def test_the_arrows_go_through_moves_and_groups(screen):
    def both_kinds(turn):
        return phase("buy")(turn) and {action.source for action in turn.actions} == {"hidden", "open"}

    screen.resume(position(ENTDECKER, until=both_kinds)[0])
    for key, text in [("Right", "1 hidden"), ("Right", "2 hidden"), ("Left", "1 hidden"), ("Down", "1 open")]:
        screen.key(f"Arrow{key}")
        expect(screen["#explanation b"]).to_contain_text(f"Buy {text}")
