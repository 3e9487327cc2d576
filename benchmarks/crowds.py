"""One worker and many callers: spectators who ask at the same moment, and a player behind a dozen long calls."""

import http.client
import socket
import time
from contextlib import ExitStack, closing
from itertools import count, islice
from random import Random

from redis import Redis

from benchmarks.neighbours import GAME, Neighbour, beside, post
from benchmarks.service import PLAYERS, cpu_of, worker
from skerry import GAMES
from skerry.writing import write
from skerry_service.middleware.run_queue import MAX_LONG
from tests.support.games import play
from tests.support.processes import frozen, redis_server, serving

SPECTATORS = 10
BATCH = 10


def draw_at_once(server, sockets, game, body):
    """Send one request on each socket, all before the worker reads any, and read the answers."""
    head = f"POST /v1/games/{game}/render HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n"
    with frozen(*server.workers()):
        for one in sockets:
            one.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
    for one in sockets:
        response = http.client.HTTPResponse(one)
        response.begin()
        assert response.status == 200 and response.read()


def spectators(game, steps):
    """A worker's CPU for a step that ten spectators draw and for one that one draws, and Redis's bytes a picture."""
    bodies = (
        write({"state": turn.state}) for seed in count() for turn, _ in islice(play(game, PLAYERS, seed), 0, None, 3)
    )
    with ExitStack() as stack:
        redis = stack.enter_context(redis_server())
        server = stack.enter_context(serving(REDIS_URL=f"redis://127.0.0.1:{redis.port}"))
        address = ("127.0.0.1", server.port)
        sockets = [stack.enter_context(socket.create_connection(address)) for _ in range(SPECTATORS)]
        cpu = {SPECTATORS: 0.0, 1: 0.0}
        for _ in range(steps // BATCH):
            for crowd in cpu:
                began = cpu_of(server)
                for body in islice(bodies, BATCH):
                    draw_at_once(server, sockets[:crowd], game, body)
                cpu[crowd] += cpu_of(server) - began
        client = Redis(port=redis.port)
        sizes = [client.memory_usage(key) for key in client.scan_iter()]
    return cpu[SPECTATORS], cpu[1], sum(sizes) / len(sizes)


def waits_behind_long_calls(seconds):
    """For each kind of short call, the most CPU that the worker spent between its sending and its answer."""
    turns = [turn for turn, _ in play(GAME, PLAYERS, seed=1)][:-1]
    strong = [{"seat": seat, "bot": "strong"} for seat in range(PLAYERS)]
    most, dice = {}, Random(0)
    with ExitStack() as stack:
        server = stack.enter_context(worker("uncached"))
        player = stack.enter_context(closing(http.client.HTTPConnection("127.0.0.1", server.port)))
        for turn in turns[:MAX_LONG]:
            stack.enter_context(
                beside(Neighbour("advance", write({"state": turn.state, "bots": strong}), 200), server.port)
            )
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            turn = dice.choice(turns)
            state, move = {"state": turn.state}, {"action": turn.actions[0]}
            for name, route, body in (
                ("`render`", "render", write(state)),
                ("a one-move `advance`", "advance", write(state | move)),
                ("a 19 kB `apply`", "apply", write(state | move).ljust(19_000)),
            ):
                began = cpu_of(server)
                post(player, route, body, 200)
                most[name] = max(most.get(name, 0), cpu_of(server) - began)
    return most


def rows(size):
    for game in GAMES:
        ten, one, picture = spectators(game, 40 * size)
        yield "ten spectators who draw a step at once ÷ one", game, ten / one, "≤", 3, f"{ten:.2f} ÷ {one:.2f} s in all"
        yield "kB of Redis for a picture", game, picture / 1000, "≤", 20, ""
    for name, seconds in waits_behind_long_calls(5 * size).items():
        yield f"the longest wait of {name} behind 12 long calls, in ms of CPU", GAME, seconds * 1000, "≤", 100, ""
