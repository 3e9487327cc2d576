"""The service over loopback: a worker's CPU for an `apply`, and the spread of its latency under load.

To compare two releases: python -m benchmarks.service OTHER_CLONE/.venv/bin/skerry
"""

import argparse
import asyncio
import http.client
import re
import statistics
import sys
import time
from contextlib import ExitStack, contextmanager
from itertools import count, islice
from pathlib import Path

from skerry import GAMES
from skerry.writing import write
from tests.support.games import play
from tests.support.processes import ROOT, SKERRY, environment, free_port, redis_server, running, serving

PLAYERS = 4
BATCH = 20
WARM_UP = 200
CLIENTS = 64
COPIES = 3  # of each release's server, as two processes of the same code differ by a few percent
MISS, HIT = "fwd=miss", "hit"
HEADERS = {"Content-Type": "application/json", "Accept-Encoding": "gzip"}


def apply_bodies(game, number):
    """The bodies of whole real games, one game after another, each body a new one."""
    moves = ((turn, action) for seed in count() for turn, action in play(game, PLAYERS, seed) if action)
    return [
        write({"state": turn.state, "action": action, "seat": turn.to_move}) for turn, action in islice(moves, number)
    ]


def worker(kind, **settings):
    return serving([sys.executable, "-m", "benchmarks.worker", kind], PYTHONPATH=ROOT, **settings)


@contextmanager
def stock_echo():
    """The echo, on one gevent worker of a gunicorn that is otherwise as it comes."""
    port = free_port()
    options = f"--worker-class gevent --keep-alive 95 --no-control-socket --bind 127.0.0.1:{port}"
    command = [sys.executable, "-m", "gunicorn", *options.split(), "benchmarks.echo:app"]
    with running(command, port, env=environment(PYTHONPATH=ROOT)) as server:
        server.api.get("/")
        yield server


def cpu_of(server):
    """The seconds of CPU that a server's one worker has used, as Linux counts them."""
    arbiter = server.process.pid
    (pid,) = Path(f"/proc/{arbiter}/task/{arbiter}/children").read_text().split()
    return sum(int(thread.read_text().split()[0]) for thread in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def cpu_side_by_side(game, bodies, workers):
    """Seconds of CPU a request, for workers that take each batch in turn, by their names.

    Each is given as a server to start, and the Cache-Status that it must answer. "memory" gets one batch over and over.
    """
    with ExitStack() as stack:
        servers = {name: stack.enter_context(starting) for name, (starting, _) in workers.items()}
        connections = {name: http.client.HTTPConnection("127.0.0.1", server.port) for name, server in servers.items()}

        def send(bodies):
            for first in range(0, len(bodies), BATCH):
                for name, connection in connections.items():
                    for body in bodies[:BATCH] if name == "memory" else bodies[first : first + BATCH]:
                        connection.request("POST", f"/v1/games/{game}/apply", body, HEADERS)
                        response = connection.getresponse()
                        answer, cache = response.read(), response.getheader("Cache-Status", "")
                        assert response.status == 200 and workers[name][1] in cache, (name, cache, answer[:200])
            return {name: cpu_of(server) for name, server in servers.items()}

        before, after = send(bodies[:WARM_UP]), send(bodies[WARM_UP:])
        return {name: (after[name] - before[name]) / (len(bodies) - WARM_UP) for name in servers}


def worker_cpu(game, bodies):
    """The CPU of `skerry serve` with each of these settings. The misses in Redis are the next worker's hits."""
    with redis_server() as redis:
        url = f"redis://127.0.0.1:{redis.port}"
        workers = {
            "echo": (stock_echo(), ""),
            "default": (serving(), MISS),
            "guarded": (serving(SKERRY_RATE_LIMIT="1000000/minute", SKERRY_METRICS_KEY="benchmark"), MISS),
            "memory": (serving(), ""),
            "miss": (serving(REDIS_URL=url), MISS),
            "hit": (serving(REDIS_URL=url), HIT),
        }
        return cpu_side_by_side(game, bodies, workers)


def latency(game, bodies):
    """The median and the p99, in seconds, as 64 clients keep one worker busy."""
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


def rows(size):
    for game in GAMES:
        bodies = apply_bodies(game, 3000 * size)
        cpu = worker_cpu(game, bodies)
        for name, measure, limit in (
            ("default", "with default settings", 2),
            ("guarded", "with a rate limit and metrics", 2.2),
            ("memory", "memory hit", 1),
            ("hit", "Redis hit", 1.5),
            ("miss", "Redis miss", 3.1),
        ):
            raw = micros(cpu[name], cpu["echo"])
            yield f"worker CPU for `apply`, {measure} ÷ echo", game, cpu[name] / cpu["echo"], "≤", limit, raw
        median, p99 = latency(game, bodies * 2)
        yield "p99 ÷ median, 64 clients", game, p99 / median, "≤", 3, micros(p99, median)


def micros(above, below):
    return f"{above * 1e6:,.0f} ÷ {below * 1e6:,.0f} µs"


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.service", description="Exit with 1 if this is slower.")
    parser.add_argument("other", type=Path, help="the `skerry` command of another release")
    parser.add_argument("--bodies", type=int, default=9000, help="how many to send (default: 9,000)")
    arguments, is_slower = parser.parse_args(), False
    print("| a worker's CPU for `apply` | this ÷ echo | the other ÷ echo | the echo |\n|---|---|---|---|")
    for game in GAMES:
        commands = {"this": SKERRY, "other": [arguments.other.absolute()]}
        workers = {(name, n): (serving([*commands[name], "serve"]), MISS) for n in range(COPIES) for name in commands}
        cpu = cpu_side_by_side(game, apply_bodies(game, arguments.bodies), {"echo": (stock_echo(), ""), **workers})
        this, other = (statistics.mean(cpu[name, n] for n in range(COPIES)) / cpu["echo"] for name in commands)
        print(f"| {game} | {this:.2f} | {other:.2f} | {cpu['echo'] * 1e6:.0f} µs |", flush=True)
        is_slower |= this > other
    return int(is_slower)


if __name__ == "__main__":
    sys.exit(main())
