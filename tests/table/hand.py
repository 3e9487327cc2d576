"""A hand whose presses carry the times at which a real one would have made them, however slow the machine is."""

import time


class Hand:
    """Clicks, taps or presses Enter."""

    def __init__(self, screen, way):
        self.screen, self.way = screen, way
        self._devtools = screen.page.context.new_cdp_session(screen.page)

    def begin(self, target):
        """Press at a point or on an element, as a gesture that has nothing to do with any before it."""
        self.screen.page.keyboard.press("Shift")
        self._began = time.time()
        self.press(0, target)

    def press(self, seconds, target=None, **key):
        """Press again, so long after the first press, and by default in the same place."""
        if isinstance(target, str):
            box = self.screen[target].first.bounding_box()
            target = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        point = self._point = target or self._point
        if self.way == "click":
            kind, fields = "Mouse", {**point, "button": "left", "clickCount": 1}
            events = [{"type": "mouseMoved", **point}]
            events += [{"type": "mousePressed", **fields}, {"type": "mouseReleased", **fields}]
        elif self.way == "tap":
            kind = "Touch"
            events = [{"type": "touchStart", "touchPoints": [point]}, {"type": "touchEnd", "touchPoints": []}]
        else:
            kind, fields = "Key", {"key": "Enter", "windowsVirtualKeyCode": 13, **key}
            events = [{"type": "keyDown", "text": "\r", **fields}, {"type": "keyUp", **fields}]
        for event in events:
            self._devtools.send(f"Input.dispatch{kind}Event", {**event, "timestamp": self._began + seconds})
        self.screen.page.evaluate("new Promise(requestAnimationFrame)")
