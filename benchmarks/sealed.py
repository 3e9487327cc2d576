"""What a sealed game costs a worker beside the same moves by `apply`, on each database, empty and with many games."""

import re
from collections import Counter
from http.client import HTTPConnection
from pathlib import Path

from benchmarks.service import PLAYERS, cpu_of, micros
from skerry import GAMES, to_json
from tests.sealed.databases import KINDS, new_database
from tests.sealed.players import begin
from tests.support.api import Api, Reply
from tests.support.games import play
from tests.support.processes import serving

LATE = 60  # how many of each game's last moves are measured
STORED = 100_000
NAMES = {"sqlite": "SQLite", "postgresql": "PostgreSQL"}

_COPIES = f"WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {STORED})"


def kept_alive(server, headers=()):
    """Return an Api that calls a server over one connection."""
    connection, own = HTTPConnection("127.0.0.1", server.port), dict(headers)

    def request(method, path, body=None, headers=None):
        connection.request(method, path, body, own)
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())

    return Api(request)


class Table:
    """A sealed game with the moves of a random one."""

    def __init__(self, api, game, seed):
        self.api, self.game = api, game
        *self.people, self.spectator = begin(api, game, PLAYERS, seed=str(seed), first_seat=None)
        self.moves = [(turn, to_json(action)) for turn, action in play(game, PLAYERS, seed) if action]

    def play_until(self, moves_left):
        while len(self.moves) > moves_left:
            self.next_move()
            self.play()
        return self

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


def worker_cpu(server, game, seeds):
    """Return the worker's seconds of CPU for a late `play` and its `apply`. A batch is one call at every table."""
    api, cpu = kept_alive(server), Counter()
    tables = [Table(api, game, seed).play_until(LATE) for seed in seeds]
    for _ in range(LATE):
        for table in tables:
            table.next_move()
        for call in (Table.play, Table.apply):
            began = cpu_of(server)
            for table in tables:
                call(table)
            cpu[call] += (cpu_of(server) - began) / LATE / len(tables)
    return cpu[Table.play], cpu[Table.apply]


def fill(database):
    """Store copies of the smallest finished game, under ids that are spread as real ones are."""
    id = "md5(n::text)" if database.name == "postgresql" else "lower(hex(randomblob(16)))"
    ((model,),) = database.sql("SELECT id FROM skerry_games ORDER BY size LIMIT 1")
    copies = f"SELECT {id}, rules, bucket, version, begun, changed, 0, size, data FROM copies, skerry_games"
    database.sql(f"{_COPIES} INSERT INTO skerry_games {copies} WHERE id = ?", model)
    chapters = "SELECT id, number, chapters.data FROM skerry_games, skerry_chapters AS chapters WHERE game = ?"
    database.sql(f"INSERT INTO skerry_chapters {chapters} ON CONFLICT DO NOTHING", model)


def peak_megabytes(server):
    status = Path(f"/proc/{server.workers()[0]}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


def rows(size):
    for kind in KINDS:
        with new_database(kind) as database:
            for stored in ("", f", {STORED:,} games stored,"):
                with serving(**database.variables) as server:
                    for game in GAMES:
                        sealed, plain = worker_cpu(server, game, range(3 * size))
                        measure = f"sealed `play` on {NAMES[kind]}{stored} ÷ `apply`"
                        yield measure, game, sealed / plain, "≤", 1.8, micros(sealed, plain)
                    peak = peak_megabytes(server)
                if not stored:
                    sizes = database.sql("SELECT rules, AVG(size) FROM skerry_games GROUP BY rules ORDER BY rules")
                    fill(database)
            yield f"that worker's peak memory on {NAMES[kind]} ÷ 150 MB", "both", peak / 150, "≤", 1, f"{peak:.0f} MB"
    for game, size in sizes:
        yield "a finished game's data, in kB", game, float(size) / 1000, "≤", None, ""
