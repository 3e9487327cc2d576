"""One gesture is one move.

The second half of each double gesture is sent once the page is ready for it, which is the worst case, and is stamped
with the time at which a hand would have made it. So these tests hold however slow the machine is.
"""

import time

import pytest

from skerry.games import GAMES
from tests.table.positions import ISLANDS, position
from tests.table.screen import CHOICES, DESKTOP, PHONE

pytestmark = [pytest.mark.e2e, pytest.mark.slow]
PEOPLE = ("human",) * 3
WAYS = [(DESKTOP, "click", CHOICES), (DESKTOP, "enter", "#play"), (PHONE, "tap", "#play")]


class Hand:
    """Clicks or taps in one place, or presses Enter, at given moments, in seconds from its first."""

    def __init__(self, screen, way):
        self.screen, self.way, self.began = screen, way, None
        self.devtools = screen.page.context.new_cdp_session(screen.page)

    def use(self, selector, at, **key):
        if not self.began:
            box = self.screen[selector].first.bounding_box()
            self.point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            self.began = time.time()
        time.sleep(max(0, self.began + at - time.time()))
        if self.way == "click":
            kind, fields = "Mouse", {**self.point, "button": "left", "clickCount": 1}
            events = [
                {"type": "mouseMoved", **self.point},
                {"type": "mousePressed", **fields},
                {"type": "mouseReleased", **fields},
            ]
        elif self.way == "tap":
            kind = "Touch"
            events = [{"type": "touchStart", "touchPoints": [self.point]}, {"type": "touchEnd", "touchPoints": []}]
        else:
            kind, fields = "Key", {"key": "Enter", "windowsVirtualKeyCode": 13, **key}
            events = [{"type": "keyDown", "text": "\r", **fields}, {"type": "keyUp", **fields}]
        for event in events:
            self.devtools.send(f"Input.dispatch{kind}Event", {**event, "timestamp": self.began + at})
        self.screen.page.evaluate("new Promise(requestAnimationFrame)")
        return self.screen.settled()


def test_a_double_click_plays_one_move_of_a_lone_player(screen):
    hand = Hand(screen.resume(position(ISLANDS, ("human", "easy", "easy"))[0]), "click")
    screen.point(CHOICES)
    for at, moves in [(0, 1), (0.45, 1), (0.9, 1), (2, 2)]:
        hand.use(CHOICES, at)
        assert len(screen.moves()) == moves


@pytest.mark.parametrize(("device", "way", "target"), WAYS, ids=[way for _, way, _ in WAYS])
def test_no_second_gesture_however_late_lifts_a_curtain_or_plays_for_the_next_person(visit, device, way, target):
    def passes_on(turn):
        """The first move leaves the next person just one, which would be on show if it were the same person's."""
        after = GAMES[ISLANDS].apply(turn.state, turn.actions[0])
        return after.to_move == 1 and len(after.actions) == 1

    for record, status in [
        (position(ISLANDS, PEOPLE[:2])[0], "curtain"),
        (position(ISLANDS, PEOPLE, passes_on)[0], "choosing"),
    ]:
        screen = visit(device).resume(record)
        screen.point(CHOICES)
        hand = Hand(screen, way)
        assert [hand.use(target, at) for at in (0, 0.8)] == [status, status]
        assert len(screen.moves()) == len(record["moves"]) + 1


def test_a_held_enter_plays_one_move(screen):
    hand = Hand(screen.resume(position(ISLANDS, PEOPLE)[0]), "enter")
    for at, held in [(0, False), (1, True)]:
        screen.point(CHOICES)
        hand.use(CHOICES, at, autoRepeat=held)
    assert len(screen.moves()) == 1
