"""Requests for the tests here: ordinary ones, and HTTP written byte by byte."""

import http.client
import json
import socket
from itertools import count

from flask import Flask, Response

from skerry.writing import to_json
from skerry_service.cache import MemoryCache, cache_for
from skerry_service.middleware.request_path import RequestPath
from skerry_service.settings import Settings
from tests.support.api import Api, Reply, in_process
from tests.support.games import REFEREES, record

GAME = "entdecker"
NEW, REPLAY = f"/v1/games/{GAME}/new", f"/v1/games/{GAME}/replay"
HIT, MISS = "Skerry; hit", "Skerry; fwd=miss"

_seeds = count()


def fresh():
    """A body of `new`, for a game that no other test has."""
    return {"players": 3, "seed": f"game {next(_seeds)}"}


def replay_of(setup):
    """The simplest body whose answer is cached."""
    return {"setup": setup, "moves": []}


def long_advance(bot="strong"):
    """A body of `advance` that nothing has cached, for bots alone. `strong` ones play for about a second."""
    state = to_json(REFEREES[GAME].new(**fresh()).state)
    return {"state": state, "bots": [{"seat": seat, "bot": bot} for seat in range(3)]}


def long_history():
    """A body of `history` that nothing has cached, for 200 steps with their states."""
    game = record(GAME, 4, seed=1)[0]
    return {"setup": game["setup"], "moves": game["moves"], "states": True, "names": [fresh()["seed"], *"BCD"]}


def ask(api, setup, headers=None):
    """The Cache-Status of a `replay` of no moves, whose state must be the engine's own."""
    reply = api.post(GAME, "replay", replay_of(setup), headers)
    assert reply.status == 200, reply.body
    assert reply.json["state"] == to_json(REFEREES[GAME].new(**setup).state)
    return reply.headers["Cache-Status"]


def answering(body, settings=None, cache=None, media_type="application/json"):
    """The request path in this process, around an app whose every route gives one answer."""
    app = Flask(__name__)
    app.route("/<path:path>", methods=["GET", "POST"])(lambda path: Response(body, content_type=media_type))
    app.wsgi_app = RequestPath(app.wsgi_app, settings or Settings(), cache or MemoryCache(), None, b"")

    def request(method, path, body=None, headers=None):
        with app.test_client().open(path, method=method, data=body, headers=headers) as response:
            return Reply(response.status_code, response.headers, response.data)

    return Api(request)


def configured(real=False, **variables):
    """The request path in this process, with these settings, around the real routes or around one that answers `{}`."""
    settings = Settings.read(variables)
    return in_process(settings, cache_for(settings)) if real else answering(b"{}", settings, cache_for(settings))


def head(*headers, line=f"POST {NEW} HTTP/1.1"):
    return "\r\n".join([line, "Host: localhost", *headers, "", ""]).encode("latin-1")


def post(body, path=NEW):
    data = json.dumps(body).encode()
    return head(f"Content-Length: {len(data)}", line=f"POST {path} HTTP/1.1") + data


PING = head(line="GET /healthz HTTP/1.1")


class Wire:
    """A connection that sends exactly what it is given."""

    def __init__(self, server, data=b"", narrow=False):
        self.socket = socket.socket()
        if narrow:  # as on a real network. On loopback the kernel would take a whole answer off the server's hands.
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        self.socket.settimeout(30)
        self.socket.connect(("127.0.0.1", server.port))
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
