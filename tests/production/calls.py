"""Requests for the tests here: ordinary ones, and HTTP written byte by byte."""

import http.client
import json
import socket
from itertools import count

from skerry.writing import to_json
from tests.support.api import Reply
from tests.support.games import REFEREES

GAME = "entdecker"
NEW = f"/v1/games/{GAME}/new"
HIT, MISS = "Skerry; hit", "Skerry; fwd=miss"

_seeds = count()


def fresh():
    """A body of `new` that nothing has cached."""
    return {"players": 3, "seed": f"game {next(_seeds)}"}


def ask(api, body, headers=None):
    """The Cache-Status of a `new`, whose answer must be the engine's own."""
    reply = api.post(GAME, "new", body, headers)
    assert reply.status == 200, reply.body
    assert reply.json == to_json(REFEREES[GAME].new(body["players"], seed=body["seed"]))
    return reply.headers["Cache-Status"]


def head(*headers, line=f"POST {NEW} HTTP/1.1"):
    return "\r\n".join([line, "Host: localhost", *headers, "", ""]).encode("latin-1")


def post(body, path=NEW):
    data = json.dumps(body).encode()
    return head(f"Content-Length: {len(data)}", line=f"POST {path} HTTP/1.1") + data


PING = head(line="GET /healthz HTTP/1.1")


class Wire:
    """A connection that sends exactly what it is given."""

    def __init__(self, server, data=b""):
        self.socket = socket.create_connection(("127.0.0.1", server.port), timeout=30)
        self._file = self.socket.makefile("rb")
        self.send(data)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._file.close()
        self.socket.close()

    def send(self, data):
        self.socket.sendall(data)

    def reply(self, has_body=True):
        status = self._file.readline()
        assert status.startswith(b"HTTP/1."), status
        headers = http.client.parse_headers(self._file)
        body = self._file.read(int(headers.get("Content-Length", 0))) if has_body else b""
        return Reply(int(status.split()[1]), headers, body)

    def is_closed(self):
        """Waits for the server's next move."""
        return self._file.read(1) == b""
