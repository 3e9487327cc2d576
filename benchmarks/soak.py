"""A soak on loopback: 64 clients play real games on two replicas and one Redis, while Redis and a worker are killed.

Half of the games are gzipped, and a rate limit is on. Exits with 1 unless every answer equals the engine's own, only
the killed worker's requests fail, the limit holds, and each worker's memory levels off below 150 MB.
"""

import argparse
import asyncio
import gzip
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import count, islice

from skerry_service.middleware.costs import BY_ROUTE

from skerry.writing import write
from skerry_service.cli import command
from skerry_service.settings import TimeLimits
from tests.support.games import REFEREES, play
from tests.support.processes import ROOT, redis_server, serving

CLIENTS = 64
WORKERS = 2  # in each replica
MEMORY_LIMIT = 150  # MB
LEVEL = 2  # MB that a worker may grow by in the last third
PATIENCE = 30  # seconds for one answer
TIME_LIMIT = 1800
REHEARSALS = 240  # games
ALLOWANCE = 10_000  # an hour, for each address. Each game has one of its own, and needs less.

# When each happens, as a share of the requests.
KILL_REDIS, RESTART_REDIS, KILL_WORKER, SETTLED = 0.2, 0.25, 0.45, 2 / 3


def game_requests(number):
    """One whole game's requests, each with the engine's own answer. Games differ in players, chance and routes."""
    game = list(REFEREES)[number % 2]
    referee, chance = REFEREES[game], "manual" if number % 7 == 0 else "seeded"
    players = referee.rules.seats[number // 2 % len(referee.rules.seats)]
    setup = {"players": players, "chance": chance} | ({"seed": str(number)} if chance == "seeded" else {})
    route, body, moves, start = "new", setup, [], referee.new(**setup)
    for turn, action in play(game, players, number, chance):
        yield game, route, body, write(referee.with_views(turn) if body.get("views") else turn)
        state = {"state": turn.state}
        if action is None:
            yield game, "score", state, write(turn.scores)
            yield game, "replay", {"setup": setup, "moves": moves}, write(turn)
            history = referee.history(start, moves)
            yield game, "history", {"setup": setup, "moves": moves}, write(history)
            return
        if len(moves) % 10 == 0:  # two spectators look, so that the second can hit
            yield from [(game, "view", state, write(referee.view(turn.state)))] * 2
        if len(moves) % 50 == 25:
            yield game, "validate", state | {"action": action}, write({"legal": True})
            yield game, "render", state, referee.render(turn.state).encode("ascii", "xmlcharrefreplace")
            yield game, "advance", state | {"action": action}, write(referee.advance(turn.state, action))
        moves.append({"action": action})
        route, body = "apply", state | {"action": action, "views": len(moves) % 20 == 0}


def serve_warm():
    """`skerry serve`, once it has drawn many other games. Else the pictures' memos, still filling, look like a leak."""
    for number in range(REHEARSALS):
        game = list(REFEREES)[number % 2]
        seats = REFEREES[game].rules.seats
        for turn, _ in islice(play(game, seats[number // 2 % len(seats)], 10**6 + number), 25, None, 50):
            REFEREES[game].render(turn.state)
    command.main()


@dataclass
class Line:
    """A connection that a client keeps to one replica. The log tells which worker has it by a request's id."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    first_id: str


class Soak:
    def __init__(self, stack, total):
        self.stack, self.total, self.sent = stack, total, 0
        self.redis = stack.enter_context(redis_server())
        settings = {"REDIS_URL": f"redis://127.0.0.1:{self.redis.port}", "WEB_CONCURRENCY": WORKERS}
        settings |= {"SKERRY_RATE_LIMIT": f"{ALLOWANCE}/hour", "SKERRY_TRUSTED_PROXIES": 1}
        warm = [sys.executable, "-c", "from benchmarks.soak import serve_warm; serve_warm()", "serve"]
        self.replicas = [stack.enter_context(serving(warm, PYTHONPATH=ROOT, **settings)) for _ in range(2)]
        self.workers = [pid for replica in self.replicas for pid in replica.workers(WORKERS)]
        self.games, self.tally = count(), Counter()
        self.killed, self.lost_lines = None, []
        self.memory = defaultdict(list)

    async def run(self):
        await asyncio.gather(self.do_harm(), *(self.client(number) for number in range(CLIENTS)))
        self.tally["allowed"] = self.exhaust_the_limit()

    def exhaust_the_limit(self):
        """What one caller is allowed of the replicas, in turn, before a 429. It gives up at twice the allowance."""
        cost = BY_ROUTE["advance"]
        for number in range(2 * ALLOWANCE // cost):
            if self.replicas[number % 2].api.post("entdecker", "advance", {}).status == 429:
                break
        return number * cost

    async def client(self, number):
        """Uses the replicas in turn, as a router would. A request that fails is sent again."""
        lines = {}
        while True:
            table = next(self.games)
            for game, route, body, expected in game_requests(table):
                answer = None
                while answer is None:
                    if self.sent >= self.total:
                        return [line.writer.close() for line in lines.values()]
                    self.sent, number = self.sent + 1, number + 1
                    answer = await self.post(lines, self.replicas[number % 2].port, table, f"{game}/{route}", body)
                self.tally["equal" if answer == expected else "different"] += 1
            self.tally["games"] += 1

    async def post(self, lines, port, table, route, body):
        name, body, is_packed = str(self.sent), write(body), table % 4 < 2
        if port not in lines:
            lines[port] = Line(*await asyncio.open_connection("127.0.0.1", port), first_id=name)
        line = lines[port]
        head = f"POST /v1/games/{route} HTTP/1.1\r\nHost: localhost\r\nX-Request-ID: {name}\r\n"
        head += f"X-Forwarded-For: 2001:db8:{table:x}::1\r\n"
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
        yield "answers equal to the engine's, byte for byte", tally["equal"], tally["equal"] + own == self.total
        yield "answers that differ", tally["different"], not tally["different"]
        yield "failed requests, on the killed worker's connections", own, own > 0
        yield "other failed requests", others, not others
        yield "errors in the logs", len(events["error"]), not events["error"]
        yield "gzipped answers", tally["gzipped"], tally["gzipped"] > 0
        is_limited = ALLOWANCE <= tally["allowed"] < 1.1 * ALLOWANCE  # a call is let through if Redis is slow
        yield f"what a greedy caller was allowed, of {ALLOWANCE:,}", tally["allowed"], is_limited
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
