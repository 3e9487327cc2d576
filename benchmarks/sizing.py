"""How many brisk tables one worker carries: two players who each move once a second, with the table element's calls."""

import asyncio
import gzip
import json
import re
import statistics
import time
from random import Random

from benchmarks.sealed import NAMES, kept_alive
from benchmarks.service import cpu_of
from skerry import GAMES
from tests.sealed.databases import KINDS, new_database
from tests.sealed.players import begin, mover, play_on
from tests.support.processes import serving

FEW, STEP, MOST = 4, 4, 120  # tables
WORDS = {"language": "en"}
HEAD = "Host: localhost\r\nAuthorization: Bearer benchmark\r\nAccept-Encoding: gzip\r\n"


class Device:
    """One player's browser, with a connection that is kept alive."""

    def __init__(self, port, game, turn):
        self.port, self.game, self.turn, self.line = port, game, turn, None

    async def send(self, route, body=None):
        reader, writer = self.line = self.line or await asyncio.open_connection("127.0.0.1", self.port)
        data = json.dumps(body).encode() if body else b""
        start = f"{'POST' if body else 'GET'} /v1/games/{self.game}/{route} HTTP/1.1\r\n"
        writer.write(f"{start}{HEAD}Content-Length: {len(data)}\r\n\r\n".encode() + data)
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1]))
        assert head.startswith(b"HTTP/1.1 200"), answer
        return gzip.decompress(answer) if b"gzip\r\n" in head else answer

    async def show(self, route, **body):
        """Make a sealed call, and draw its answer."""
        self.turn = json.loads(await self.send(f"sealed/{route}", {"ticket": self.turn["ticket"], **WORDS, **body}))
        await self.send("render", {"state": self.turn["state"], "names": ["Ada", "Bob"], **WORDS})

    async def wait(self):
        await self.send("sealed/version?id={id}&after={version}".format_map(self.turn["match"]))

    def hang_up(self):
        if self.line:
            self.line[1].close()
        self.line = None


async def play_briskly(devices, dice, seconds):
    """Return the delays from sending a move until the opponent has its picture. Both players wait between moves."""
    delays, due, end = [], time.monotonic() + dice.random() / 2, time.monotonic() + seconds

    async def follow(rival):
        await rival.wait()
        await rival.show("view")
        return time.monotonic()

    while due < end and (seat := devices[0].turn.get("to_move")) is not None:
        own, rival = devices[seat], devices[1 - seat]
        waiting, shown = asyncio.create_task(own.wait()), asyncio.create_task(follow(rival))
        await asyncio.sleep(max(due - time.monotonic(), 0.01))
        waiting.cancel()
        own.hang_up()
        sent, due = time.monotonic(), due + dice.uniform(0.25, 0.75)
        await own.show("play", action=dice.choice(own.turn["actions"]))
        delays.append(await shown - sent)
    for device in devices:
        device.hang_up()
    return delays


def load(server, game, count, seconds):
    """Return the median delay at so many tables, which are at different points of their games, and the CPU's share."""
    api, dice, tables = kept_alive(server, {"Authorization": "Bearer benchmark"}), Random(count), []
    for _ in range(count):
        *people, _ = begin(api, game)
        play_on(people, dice.randrange(48), dice)
        mover(people)
        tables.append([Device(server.port, game, person.turn) for person in people])

    async def together():
        return await asyncio.gather(*(play_briskly(devices, dice, seconds) for devices in tables))

    cpu = cpu_of(server)
    delays = [delay for table in asyncio.run(together()) for delay in table]
    return statistics.median(delays), (cpu_of(server) - cpu) / seconds


def rows(size):
    for kind in KINDS:
        with new_database(kind) as database, serving(SKERRY_API_KEYS="benchmark", **database.variables) as server:
            for game in GAMES:
                load(server, game, 4 * FEW, 3)  # to warm up
                carried, (alone, share) = FEW, load(server, game, FEW, 4 * size)
                while carried < MOST and (more := load(server, game, carried + STEP, 2 * size))[0] < 2 * alone:
                    carried, share = carried + STEP, more[1]
                raw = f"{alone * 1000:.0f} ms at {FEW} tables; {share:.0%} of a core at {carried}"
                yield f"tables on one worker before the delay doubles, on {NAMES[kind]}", game, carried, "≥", None, raw
