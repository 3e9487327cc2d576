"""The service over loopback: a worker's CPU for an `apply`, and the spread of its latency under load."""

import asyncio
import http.client
import re
import statistics
import sys
import time
from contextlib import ExitStack
from itertools import count, islice

from skerry.writing import write
from tests.support.games import play
from tests.support.processes import ROOT, redis_server, serving

PLAYERS = 4
BATCH = 20
WARM_UP = 200
CLIENTS = 64
HEADERS = {"Content-Type": "application/json", "Accept-Encoding": "gzip"}


def apply_bodies(game, number):
    """The bodies of whole real games, one game after another, each body a new one."""
    moves = ((turn, action) for seed in count() for turn, action in play(game, PLAYERS, seed) if action)
    return [
        write({"state": turn.state, "action": action, "seat": turn.to_move}) for turn, action in islice(moves, number)
    ]


def worker(kind, **settings):
    return serving([sys.executable, "-m", "benchmarks.worker", kind], PYTHONPATH=ROOT, **settings)


def worker_cpu(game, bodies):
    """Seconds of CPU a request, for workers that take each batch in turn. One's misses are the next one's hits."""
    with ExitStack() as stack:
        redis = f"redis://127.0.0.1:{stack.enter_context(redis_server()).port}"
        workers = {
            "echo": (worker("echo"), None),
            "uncached": (worker("uncached"), "fwd=miss"),
            "metrics": (worker("uncached", SKERRY_METRICS_KEY="benchmark"), "fwd=miss"),
            "miss": (worker("cached", REDIS_URL=redis), "fwd=miss"),
            "hit": (worker("cached", REDIS_URL=redis), "hit"),
            "memory": (worker("cached"), None),
        }
        servers = {name: stack.enter_context(starting) for name, (starting, _) in workers.items()}
        connections = {name: http.client.HTTPConnection("127.0.0.1", server.port) for name, server in servers.items()}

        def send(bodies):
            for first in range(0, len(bodies), BATCH):
                for name, connection in connections.items():
                    for body in bodies[:BATCH] if name == "memory" else bodies[first : first + BATCH]:
                        connection.request("POST", f"/v1/games/{game}/apply", body, HEADERS)
                        response = connection.getresponse()
                        answer, cache = response.read(), response.getheader("Cache-Status", "")
                        assert response.status == 200 and (workers[name][1] or "") in cache, (name, cache, answer[:200])
            return {name: float(server.api.get("/cpu").body) for name, server in servers.items()}

        before, after = send(bodies[:WARM_UP]), send(bodies[WARM_UP:])
        return {name: (after[name] - before[name]) / (len(bodies) - WARM_UP) for name in servers}


def latency(game, bodies):
    """The median and the p99, in seconds, as 64 clients keep one uncached worker busy."""
    with worker("uncached") as server:
        waits = asyncio.run(asyncio.wait_for(_load(server.port, game, iter(bodies)), timeout=120))[WARM_UP:]
    return statistics.median(waits), statistics.quantiles(waits, n=100)[-1]


async def _load(port, game, bodies):
    waits = []

    async def client(reader, writer):
        for body in bodies:
            head = f"POST /v1/games/{game}/apply HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
            began = time.perf_counter()
            writer.write(head.encode() + body)
            head = await reader.readuntil(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 200"), head
            await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1]))
            waits.append(time.perf_counter() - began)
        writer.close()

    connections = [await asyncio.open_connection("127.0.0.1", port) for _ in range(CLIENTS)]
    await asyncio.gather(*(client(*connection) for connection in connections))
    return waits
