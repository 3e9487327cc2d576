"""Calling the service, in this process or over a socket, through one small interface."""

import http.client
import json
from dataclasses import dataclass

from skerry.games import GAMES
from skerry_service.app import create_app
from skerry_service.cache import MemoryCache
from skerry_service.settings import Settings

GAME_IDS = list(GAMES)


@dataclass
class Reply:
    status: int
    headers: object
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def problem(self):
        """The status and the code."""
        return self.status, self.json.get("code")

    @property
    def pointers(self):
        return [error["pointer"] for error in self.json["errors"]]


class Api:
    def __init__(self, request):
        self.request = request  # (method, path, body=None, headers=None) -> Reply

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def post(self, game, route, body, headers=None):
        """A dict or a list is sent as JSON, and anything else as it is."""
        data = json.dumps(body).encode() if isinstance(body, dict | list) else body
        return self.request("POST", f"/v1/games/{game}/{route}", data, headers)

    def ok(self, game, route, **body):
        """The JSON of an answer that must be a 200."""
        reply = self.post(game, route, body)
        assert reply.status == 200, reply.body
        return reply.json


def in_process(settings=None, cache=None):
    """By default nothing is cached, so that every answer is worked out."""
    return calling(create_app(settings or Settings(), cache or MemoryCache(limit=0)))


def calling(app):
    client = app.test_client()

    def request(method, path, body=None, headers=None):
        response = client.open(path, method=method, data=body, headers=headers)
        return Reply(response.status_code, response.headers, response.data)

    return Api(request)


def over_http(port):
    """Each request has a connection of its own. A body that is an iterator goes in chunks."""

    def request(method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    return Api(request)
