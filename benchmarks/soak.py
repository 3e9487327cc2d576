"""A soak on loopback: 64 clients play real games on two replicas, while Redis, PostgreSQL and a worker are killed.

Some games are sealed and have waiters, half are gzipped, a rate limit is on, and long calls are abandoned all the
while. Exits with 1 unless every answer equals the engine's own, only the killed worker's requests fail, the limit holds
exactly, and each worker's memory levels off below 150 MB.
"""

import argparse
import asyncio
import gzip
import json
import os
import platform
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from itertools import count, islice

from benchmarks.soak_games import sealed_game, stateless_game, table
from skerry import GAMES
from skerry.writing import write
from skerry_service.cli import command
from skerry_service.settings import TimeLimits
from tests.support.games import play
from tests.support.postgres import postgres_server
from tests.support.processes import ROOT, redis_server, serving

CLIENTS = 64
WORKERS = 2  # in each replica
MEMORY_LIMIT = 150  # MB
LEVEL = 2  # MB that a worker may grow by in the last third
PATIENCE = 30  # seconds for one answer
TIME_LIMIT = 1800
REHEARSALS = 240  # games
PUBLIC_LIMIT = "100000/hour"  # each game has an address of its own, and needs less
ALLOWANCE, APP_KEY = 5000, "the-key-of-a-crowded-app"
ABANDON_EVERY = 200  # requests

# When each happens, as a share of the requests.
KILL_REDIS, RESTART_REDIS, KILL_POSTGRES, KILL_WORKER, SETTLED = 0.2, 0.25, 0.35, 0.45, 2 / 3


def serve_warm():
    """`skerry serve`, after drawing and playing many games. A bounded memo that still fills looks like a leak."""
    for number in range(REHEARSALS):
        game, referee, players = table(number)
        for turn, _ in islice(play(game, players, 10**6 + number), 25, None, 50):
            referee.render(turn.state)
            referee.advance(turn.state, bots={turn.to_move or 0: "strong"})
    command.main()


def hang_up(port, request, seconds):
    """Send a request, and close its connection so much later. It runs in a thread, as the busy loop would be late."""
    with socket.create_connection(("127.0.0.1", port)) as connection:
        connection.sendall(request)
        time.sleep(seconds)


class AllSent(Exception):
    """The soak has sent all its requests, so a client leaves its game."""


@dataclass
class Line:
    """A connection that a client keeps to one replica. The log tells which worker has it by a request's id."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    first_id: str


class Soak:
    def __init__(self, stack, total):
        self.stack, self.total, self.sent = stack, total, 0
        self.redis, self.postgres = stack.enter_context(redis_server()), stack.enter_context(postgres_server())
        settings = {"REDIS_URL": f"redis://127.0.0.1:{self.redis.port}", "WEB_CONCURRENCY": WORKERS}
        settings |= {"SKERRY_PUBLIC_RATE_LIMIT": PUBLIC_LIMIT, "SKERRY_TRUSTED_PROXIES": 1}
        settings |= {"SKERRY_APPS": json.dumps({"crowd": {"keys": [APP_KEY], "rate_limit": f"{ALLOWANCE}/hour"}})}
        settings |= {"DATABASE_URL": self.postgres.new_database(), "SKERRY_METRICS_KEY": "soak"}
        warm = [sys.executable, "-c", "from benchmarks.soak import serve_warm; serve_warm()", "serve"]
        self.replicas = [stack.enter_context(serving(warm, PYTHONPATH=ROOT, **settings)) for _ in range(2)]
        self.workers = [pid for replica in self.replicas for pid in replica.workers(WORKERS)]
        self.games, self.tally = count(), Counter()
        self.killed, self.lost_lines = None, []
        self.memory = defaultdict(list)

    async def run(self):
        await asyncio.gather(self.do_harm(), self.abandon_calls(), *(self.client(number) for number in range(CLIENTS)))
        self.tally["allowed"] = self.exhaust_the_limit()

    def exhaust_the_limit(self):
        """Return how many calls 32 callers on one allowance get through both replicas, trying for a fifth more."""

        def status(number):
            return self.replicas[number % 2].api.get("/v1/games", {"Authorization": f"Bearer {APP_KEY}"}).status

        with ThreadPoolExecutor(32) as threads:
            return list(threads.map(status, range(ALLOWANCE * 6 // 5))).count(200)

    async def abandon_calls(self):
        """Now and then, ask for a whole game of `strong` bots, and hang up a moment later."""
        bots = [{"seat": seat, "bot": "strong"} for seat in range(4)]
        while self.sent < self.total:
            await asyncio.sleep(0.02)
            if (number := self.tally["abandoned"]) < self.sent // ABANDON_EVERY:
                self.tally["abandoned"] += 1
                body = write({"state": GAMES["entdecker"].new(4, seed=f"abandoned {number}").state, "bots": bots})
                head = "POST /v1/games/entdecker/advance HTTP/1.1\r\nHost: localhost\r\n"
                head += f"X-Request-ID: abandoned-{number}\r\nContent-Length: {len(body)}\r\n\r\n"
                await asyncio.to_thread(hang_up, self.replicas[number % 2].port, head.encode() + body, number % 5 / 50)

    async def client(self, number):
        """Play games on the replicas in turn, as a router would have it. A request that fails is sent again."""
        lines, waiting_lines, turns = {}, {}, count(number)

        async def call(route, body=None, lines=lines):
            while self.sent < self.total:
                self.sent += 1
                port = self.replicas[next(turns) % 2].port
                if (answer := await self.send(lines, port, game_number, route, body)) is not None:
                    return answer
            raise AllSent

        def check(is_equal):
            self.tally["equal" if is_equal else "different"] += 1

        with suppress(AllSent):
            for game_number in self.games:
                whole_game = sealed_game if game_number % 5 == 4 else stateless_game
                kind = await whole_game(game_number, call, check, partial(call, lines=waiting_lines))
                self.tally[kind] += 1
                while waiting_lines:  # which the server would close, if they stood idle through the next games
                    waiting_lines.popitem()[1].writer.close()
        for line in (*lines.values(), *waiting_lines.values()):
            line.writer.close()

    async def send(self, lines, port, game_number, route, body):
        """Send a POST, or with no body a call that waits. Return its answer, or None if it must be sent again."""
        name, method, is_packed = str(self.sent), "POST" if body else "GET", body and game_number % 4 < 2
        body = write(body) if body else b""
        if port not in lines:
            lines[port] = Line(*await asyncio.open_connection("127.0.0.1", port), first_id=name)
        line = lines[port]
        head = f"{method} /v1/games/{route} HTTP/1.1\r\nHost: localhost\r\nX-Request-ID: {name}\r\n"
        head += f"X-Forwarded-For: 2001:db8:{game_number:x}::1\r\n"
        if is_packed:
            head, body = f"{head}Accept-Encoding: gzip\r\nContent-Encoding: gzip\r\n", gzip.compress(body, 1)
        try:
            async with asyncio.timeout(PATIENCE):
                line.writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
                head = await line.reader.readuntil(b"\r\n\r\n")
                answer = await line.reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1]))
        except (OSError, EOFError):
            self.lost_lines.append(lines.pop(port).first_id)
            line.writer.close()
            return None
        if head.startswith(b"HTTP/1.1 503"):
            self.tally[json.loads(answer)["code"]] += 1
            return await asyncio.sleep(0.2)
        self.tally["waits"] += method == "GET"
        self.tally["hits"] += b"Skerry; hit" in head
        if b"Content-Encoding: gzip" in head:
            self.tally["gzipped"] += 1
            return gzip.decompress(answer)
        return answer

    async def do_harm(self):
        await self.watch_until(KILL_REDIS)
        self.redis.process.kill()
        await self.watch_until(RESTART_REDIS)
        self.stack.enter_context(redis_server(port=self.redis.port))
        rested = asyncio.create_task(asyncio.sleep(TimeLimits().redis_cooldown + 1))
        await self.watch_until(KILL_POSTGRES)
        await asyncio.to_thread(self.postgres.stop, signal.SIGQUIT)
        await asyncio.sleep(2)
        await asyncio.to_thread(self.postgres.start)
        await self.watch_until(KILL_WORKER)
        self.killed = Counter(line["pid"] for line in self.replicas[0].events("request")).most_common(1)[0][0]
        os.kill(self.killed, signal.SIGKILL)
        self.workers.remove(self.killed)
        await self.watch_until(SETTLED)
        self.workers.append(self.replicas[0].workers(WORKERS + 1)[-1])
        await self.watch_until(1)
        await rested  # a short run ends before the workers try Redis again
        for replica in self.replicas * 50:  # as only a request makes them try
            replica.api.get("/healthz")
            await asyncio.sleep(0.01)

    async def watch_until(self, share):
        """Notes the workers' resident memory, once a second and at the end."""
        while True:
            listing = subprocess.check_output(["ps", "-o", "pid=,rss=", "-p", ",".join(map(str, self.workers))])
            for pid, kilobytes in (map(int, row.split()) for row in listing.splitlines()):
                self.memory[pid].append((self.sent / self.total, kilobytes * 1024 / 1e6))
            if self.sent >= share * self.total:
                return
            next_look = time.monotonic() + 1
            while self.sent < share * self.total and time.monotonic() < next_look:
                await asyncio.sleep(0.02)

    def findings(self):
        """Each as what was measured, its value, and whether that is as it must be."""
        log = [
            line for replica in self.replicas for line in replica.events("request", "error", "cache_down", "cache_up")
        ]
        worker_of = {line["id"]: line["pid"] for line in log if line["event"] == "request"}
        events = defaultdict(list)
        for line in log:
            events[line["event"]].append(line["pid"])
        last_word = {line["pid"]: line["event"] for line in log if line["event"].startswith("cache_")}
        own = sum(worker_of.get(first_id) == self.killed for first_id in self.lost_lines)
        back = sum(last_word[pid] == "cache_up" for pid in self.workers)
        peak = max(megabytes for samples in self.memory.values() for _, megabytes in samples)
        settled = [[megabytes for share, megabytes in self.memory[pid] if share >= SETTLED] for pid in self.workers]
        growth = max(samples[-1] - samples[0] for samples in settled)
        tally, others = self.tally, len(self.lost_lines) - own
        yield "whole games", tally["games"], True
        yield "whole sealed games", tally["sealed games"], True
        yield "answers to waiters", tally["waits"], tally["waits"] > 0
        yield "answers equal to the engine's", tally["equal"], tally["equal"] > self.total / 2
        yield "answers that differ", tally["different"], not tally["different"]
        yield "failed requests, on the killed worker's connections", own, own > 0
        yield "other failed requests", others, not others
        yield "errors in the logs", len(events["error"]), not events["error"]
        yield "gzipped answers", tally["gzipped"], tally["gzipped"] > 0
        yield "calls sent again after `store_unavailable`", tally["store_unavailable"], tally["store_unavailable"] > 0
        yield "calls sent again after `busy`", tally["busy"], True
        abandoned = [line["status"] for line in log if line.get("id", "").startswith("abandoned")]
        yield "abandoned calls that were stopped", abandoned.count(499), 499 in abandoned
        yield "abandoned calls that were played to the end", abandoned.count(200), 200 not in abandoned
        yield f"calls let through on one allowance of {ALLOWANCE:,}", tally["allowed"], tally["allowed"] == ALLOWANCE
        yield "cache hits", tally["hits"], tally["hits"] > 0
        yield "times that a worker reported Redis down", len(events["cache_down"]), bool(events["cache_down"])
        yield "workers using Redis at the end", back, back == 2 * WORKERS
        yield "a worker's peak resident memory, MB", round(peak, 1), peak < MEMORY_LIMIT
        yield "its largest growth in the last third, MB", round(growth, 1), growth < LEVEL


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--requests", type=int, default=100_000, help="how many to send (default: 100,000)")
    total = parser.parse_args().requests
    if not 1000 <= total <= 1_000_000:
        parser.error("--requests must be from 1,000 to 1,000,000")
    if not shutil.which("redis-server"):
        parser.error("the soak needs redis-server")
    with ExitStack() as stack:
        soak, began = Soak(stack, total), time.monotonic()
        asyncio.run(asyncio.wait_for(soak.run(), TIME_LIMIT))
        seconds, findings = time.monotonic() - began, list(soak.findings())
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    print(f"{total:,} requests in {seconds:.0f} s\n\n| measure | result |\n|---|---|")
    for measure, value, holds in findings:
        print(f"| {measure} | {value:,}{'' if holds else ', FAILED'} |")
    return int(not all(holds for *_, holds in findings))


if __name__ == "__main__":
    sys.exit(main())
