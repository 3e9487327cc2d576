"""Online play on each database: how soon a waiter hears, what waiters cost, and what catching up costs."""

import socket
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count
from random import Random

from benchmarks.sealed import NAMES, Table, kept_alive
from benchmarks.service import cpu_of, micros
from tests.sealed.databases import KINDS, new_database
from tests.sealed.players import invite
from tests.support.processes import serving

GAME = "entdecker"  # as no game of 1001 Islands has 300 plies
WAITERS = 400
EARLY, LATE = 40, 300
AROUND = 16  # plies to either side, so that each place in a chapter counts once
KEY = {"Authorization": "Bearer benchmark"}  # as one address with no key may have only 50 waiting


def waiting_path(match):
    return f"/v1/games/{GAME}/sealed/version?id={match['id']}&after={match['version']}"


def seconds_to_hear(one, other, moves):
    """The median time from the answer to `play` on one replica until a waiter on the other has its own."""
    table, waiter, dice, delays = Table(kept_alive(one, KEY), GAME, 0), kept_alive(other, KEY), Random(0), []
    with ThreadPoolExecutor(1) as pool:
        for _ in range(moves):
            table.next_move()
            heard = pool.submit(lambda path: waiter.get(path) and time.perf_counter(), waiting_path(table.mover.match))
            time.sleep(0.1 + dice.random() / 10)  # so that the move falls anywhere between two polls
            table.play()
            answered = time.perf_counter()
            delays.append(heard.result() - answered)
    return statistics.median(delays)


def share_of_a_core(server):
    """What a worker uses over one whole wait of so many callers, with the arrival and the answer of each."""
    api = kept_alive(server, KEY)
    paths = [waiting_path(invite(api, GAME).match) for _ in range(WAITERS)]
    with ExitStack() as stack:
        lines = [stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 60)) for _ in paths]
        cpu, began = cpu_of(server), time.monotonic()
        for line, path in zip(lines, paths, strict=True):
            line.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer benchmark\r\n\r\n".encode())
        assert all(line.recv(4096).startswith(b"HTTP/1.1 200") for line in lines)
        return (cpu_of(server) - cpu) / (time.monotonic() - began)


def last_step_cpu(server, games):
    """The worker's CPU for a spectator's last step of `history`, with words and its state, early and late in a game."""
    api, cpu = kept_alive(server, KEY), {EARLY: [], LATE: []}
    tables = (table for seed in count() if len((table := Table(api, GAME, seed)).moves) > LATE + AROUND)
    for _ in range(games):
        length = len((table := next(tables)).moves)
        for middle, samples in cpu.items():
            for ply in range(middle - AROUND, middle + AROUND):
                table.play_until(length - ply).spectator.call("view")
                began = cpu_of(server)
                assert len(table.spectator.send("history", since=ply, states=True, language="en").json["steps"]) == 1
                samples.append(cpu_of(server) - began)
    return statistics.mean(cpu[LATE]), statistics.mean(cpu[EARLY])


def rows(size):
    for kind in KINDS:
        with new_database(kind) as database:
            settings, name = database.variables | {"SKERRY_API_KEYS": "benchmark"}, NAMES[kind]
            with serving(**settings) as one, serving(**settings) as other:
                seconds = seconds_to_hear(one, other, 20 * size)
                yield f"until a waiter on another replica hears, on {name}, in ms", GAME, seconds * 1000, "≤", 150, ""
                yield f"{WAITERS} waiters on {name}, in % of a core", GAME, share_of_a_core(other) * 100, "≤", 5, ""
                late, early = last_step_cpu(one, size)
                measure = f"the last step of `history` at ply {LATE} ÷ at {EARLY}, on {name}"
                yield measure, GAME, late / early, "≤", 2.5, micros(late, early)
