"""What a sealed game costs a worker beside the same moves by `apply`, on each store, and how long its tickets get."""

import json
from collections import Counter
from contextlib import ExitStack
from http.client import HTTPConnection
from tempfile import TemporaryDirectory

from benchmarks import service
from skerry import GAMES, to_json
from tests.sealed.players import KEY, begin
from tests.support.api import Api, Reply
from tests.support.games import play
from tests.support.processes import redis_server

LATE = 60  # how many of each game's last moves are measured


def kept_alive(server):
    """Return an Api that calls a server over one connection."""
    connection = HTTPConnection("127.0.0.1", server.port)

    def request(method, path, body=None, headers=None):
        connection.request(method, path, body)
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())

    return Api(request)


class Table:
    """A sealed game with the moves of a random one, played up to its last ones."""

    def __init__(self, api, game, seed):
        self.api, self.game = api, game
        *self.people, self.spectator = begin(api, game, service.PLAYERS, seed=str(seed), first_seat=None)
        self.moves = [(turn, to_json(action)) for turn, action in play(game, service.PLAYERS, seed) if action]
        while len(self.moves) > LATE:
            self.next_move()
            self.play()

    def next_move(self):
        """Take the next move, and bring its seat's ticket up to date."""
        self.turn, self.action = self.moves.pop(0)
        self.mover = self.people[self.turn.to_move]
        if self.mover.ply < self.turn.state.ply:
            self.mover.call("view")

    def play(self):
        self.mover.call("play", action=self.action)

    def apply(self):
        self.api.ok(self.game, "apply", state=to_json(self.turn.state), action=self.action, seat=self.turn.to_move)

    def version(self):
        self.spectator.version()


def worker_cpu(api, tables):
    """Return the worker's seconds of CPU for each kind of call. A batch is one call at every table."""
    cpu = Counter()
    for _ in range(LATE):
        for table in tables:
            table.next_move()
        for call in (Table.play, Table.apply, Table.version):
            idle, began = (json.loads(api.get("/cpu").body) for _ in range(2))
            for table in tables:
                call(table)
            cpu[call.__name__] += json.loads(api.get("/cpu").body) - began - (began - idle)  # less reading the clock
    return {name: seconds / LATE / len(tables) for name, seconds in cpu.items()}


def rows(size):
    with ExitStack() as stack:
        stores = {
            "Redis": {"REDIS_URL": f"redis://127.0.0.1:{stack.enter_context(redis_server()).port}"},
            "SQLite": {"SKERRY_STORE_FILE": f"{stack.enter_context(TemporaryDirectory())}/games.sqlite3"},
        }
        longest = {}
        for store, settings in stores.items():
            api = kept_alive(stack.enter_context(service.worker("uncached", SKERRY_SEAL_KEYS=KEY, **settings)))
            for game in GAMES:
                tables = [Table(api, game, seed) for seed in range(4 * size)]
                cpu = worker_cpu(api, tables)
                longest[game] = max(len(table.mover.ticket) for table in tables)
                for name, limit in (("play", 2), ("version", 0.8)):
                    raw = f"{cpu[name] * 1e6:,.0f} ÷ {cpu['apply'] * 1e6:,.0f} µs"
                    yield f"sealed `{name}` on {store} ÷ `apply`", game, cpu[name] / cpu["apply"], "≤", limit, raw
        for game, length in longest.items():
            yield "the longest ticket ÷ 6,000 characters", game, length / 6000, "≤", 1, f"{length:,} characters"
