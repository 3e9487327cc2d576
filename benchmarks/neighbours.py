"""How much longer a player waits for a worker while one other caller sends it costly requests without a pause."""

import gzip
import http.client
import json
import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import cycle
from random import Random
from typing import NamedTuple

from benchmarks.engines import long_game
from benchmarks.service import PLAYERS, apply_bodies, worker
from skerry.games import GAMES
from skerry.writing import to_json, write
from tests.support.games import play

GAME = "entdecker"  # as no game of 1001 Islands has 5,000 moves
LIMIT = 10
SPELL = 0.5  # seconds for which the player is alone, and then beside the neighbour


class Neighbour(NamedTuple):
    route: str
    body: bytes | list[bytes]  # a list is sent in chunks
    status: int
    encoding: str = "identity"


def neighbours():
    game = long_game(GAMES[GAME], 5000)
    misspelt = {**game, "moves": [*game["moves"][:-1], {"acton": game["moves"][-1]["action"]}]}
    turns = [turn for turn, _ in play(GAME, PLAYERS, seed=1)]
    widest = max(turns[: len(turns) // 2], key=lambda turn: len(turn.actions))
    strong = [{"seat": seat, "bot": "strong"} for seat in range(PLAYERS)]
    late, slips = turns[-2].state, {f"players_of_the_game_{number}": 1 for number in range(50)}

    def repeated_keys(count):
        return b"{%b}" % b",".join([b'"players":2'] * count)

    return {
        "1 MB of repeated keys": Neighbour("new", repeated_keys(85_000), 422),
        "16 kB of repeated keys": Neighbour("new", repeated_keys(1300), 422),
        "an `apply` with 50 misspelt fields": Neighbour("apply", write({"state": to_json(late) | slips}), 422),
        "1 MB of repeated keys, gzipped": Neighbour("new", gzip.compress(repeated_keys(85_000)), 422, "gzip"),
        "1 MB of empty lists": Neighbour("replay", json.dumps({"moves": [[]] * 250_000}).encode(), 422),
        "a gzip bomb": Neighbour("new", gzip.compress(bytes(100_000_000)), 413, "gzip"),
        "a body in chunks of a byte": Neighbour("new", [b"%c" % byte for byte in b'{"players":2}'.ljust(10_000)], 200),
        "a replay of 5,000 moves": Neighbour("replay", write(game), 200),
        "that replay, its last move misspelt": Neighbour("replay", write(misspelt), 422),
        "its `history`, with states": Neighbour("history", write({**game, "states": True, "since": 4700}), 200),
        "`advance` for four `strong` bots": Neighbour("advance", write({"state": turns[0].state, "bots": strong}), 200),
        "`suggest` by `strong`": Neighbour("suggest", write({"state": widest.state, "bot": "strong"}), 200),
        "`render`": Neighbour("render", write({"state": late}), 200),
    }


def post(connection, route, body, status, encoding="identity"):
    headers = {"Content-Encoding": encoding, "Accept-Encoding": "gzip"}
    if isinstance(body, list):  # framed here, as http.client would make a system call for each chunk
        headers["Transfer-Encoding"] = "chunked"
        body = b"".join(b"%x\r\n%b\r\n" % (len(chunk), chunk) for chunk in [*body, b""])
    connection.request("POST", f"/v1/games/{GAME}/{route}", body, headers)
    response = connection.getresponse()
    answer = response.read()
    assert response.status == status, (route, response.status, answer[:200])


@contextmanager
def beside(neighbour, port):
    stop = threading.Event()

    def repeat():
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
            while not stop.is_set():
                post(connection, *neighbour)

    with ThreadPoolExecutor(1) as threads:
        repeating = threads.submit(repeat)
        try:
            yield
        finally:
            stop.set()
        repeating.result()


def rows(size):
    bodies, dice = cycle(apply_bodies(GAME, 500)), Random(0)
    with worker("uncached") as server, closing(http.client.HTTPConnection("127.0.0.1", server.port)) as player:

        def waits():
            """The player's wait for each `apply` of a spell. The pauses make it arrive at any moment."""
            end = time.perf_counter() + SPELL
            while time.perf_counter() < end:
                time.sleep(dice.uniform(0.002, 0.01))
                began = time.perf_counter()
                post(player, "apply", next(bodies), 200)
                yield time.perf_counter() - began

        for name, neighbour in neighbours().items():
            alone, crowded = [], []
            for _ in range(size + 1):
                alone += waits()
                with beside(neighbour, server.port):
                    crowded += waits()
            slow, quick = statistics.median(crowded), statistics.median(alone)
            raw = f"{slow * 1000:.1f} ÷ {quick * 1000:.1f} ms; the longest, {max(crowded) * 1000:.0f} ms"
            yield f"a player's median wait beside {name} ÷ alone", GAME, slow / quick, "≤", LIMIT, raw
