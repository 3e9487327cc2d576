"""Debian's Firefox, which Playwright cannot drive, through its own protocol: Marionette."""

import json
import socket
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.processes import free_port, program, running

ENTER, RIGHT = "\ue007", "\ue014"  # WebDriver's codes for these keys


class Firefox:
    """Each message is JSON, after its length and a colon."""

    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self.send("NewSession", capabilities={})

    def _receive(self):
        length = b""
        while (byte := self._stream.read(1)).isdigit():
            length += byte
        return json.loads(self._stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result and result.get("value")

    def evaluate(self, expression, *arguments):
        return self.send("ExecuteScript", script=f"return {expression}", args=arguments)

    def click(self, element):
        self.send("ElementClick", id=next(iter(element.values())))

    def keys(self, *keys):
        presses = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.send("PerformActions", actions=[{"type": "key", "id": "keyboard", "actions": presses}])


@contextmanager
def firefox(language):
    port = free_port()
    settings = {"marionette.port": port, "intl.accept_languages": language, "network.dns.disabled": True}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in settings.items()]
        Path(profile, "user.js").write_text("".join(lines))
        command = [program("firefox-esr", "firefox"), "--headless", "--marionette", "--no-remote", "--profile", profile]
        with running(command, port), socket.create_connection(("127.0.0.1", port), timeout=180) as connection:
            yield Firefox(connection.makefile("rwb"))
