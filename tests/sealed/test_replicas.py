"""Two real servers with two workers each, which share a database. Those on a SQLite file share a machine."""

import os
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPException
from itertools import cycle
from random import Random

import psycopg
import pytest

from tests.sealed.databases import KINDS, new_database
from tests.sealed.players import begin, invite, mover, play_on
from tests.support.api import Api
from tests.support.postgres import PASSWORD, pgbouncer
from tests.support.processes import frozen, serving, wait_until

pytestmark = pytest.mark.slow

UNAVAILABLE = (503, "store_unavailable")


@contextmanager
def replicas(database, **settings):
    """Yield an Api that calls the servers in turn, and has them as `servers`."""
    settings = {"WEB_CONCURRENCY": 2, **database.variables, **settings}
    with serving(**settings) as one, serving(**settings) as other:
        turns = cycle([one.api, other.api])
        api = Api(lambda *request, **more: next(turns).request(*request, **more))
        api.servers = one, other
        assert all(server.workers(2) for server in api.servers)
        yield api
        assert one.events("error") == other.events("error") == [] and PASSWORD not in one.log + other.log


@pytest.fixture(scope="module", params=KINDS)
def api(request):
    with new_database(request.param) as database, replicas(database) as api:
        yield api


def at_once(function, items):
    with ThreadPoolExecutor(min(len(items), 16)) as pool:
        return list(pool.map(function, items))


def test_of_different_moves_raced_from_one_ticket_one_is_played(api, game):
    *people, _ = begin(api, game, 3, {1: "greedy"})
    for _ in range(25):
        person = mover(people)
        actions = person.turn["actions"][:4] * 2
        replies = at_once(lambda action, person=person: person.send("play", action=action), actions)
        played = [action for action, reply in zip(actions, replies, strict=True) if reply.status == 200]
        assert len(played) == 2 and played[0] == played[1]
        assert {reply.problem for reply in replies} <= {(200, None), (409, "outdated")}
        assert person.send("history", since=person.ply + 1).json["steps"][0]["action"] == played[0]
    assert not person.call("view")["match"]["restored"]


def test_of_many_who_join_at_once_each_seat_goes_to_one(api, game):
    invitation, claims = invite(api, game, 4), [f"the claim of device {number}" for number in range(8)] * 2
    replies = at_once(lambda claim: invitation.send("join", claim=claim), claims)
    seats = [reply.json["match"]["seat"] if reply.status == 200 else reply.json["code"] for reply in replies]
    assert seats[:8] == seats[8:] and Counter(seats[:8]) == {0: 1, 1: 1, 2: 1, 3: 1, "seat_taken": 4}


def test_many_who_look_at_once_time_one_seat_out(api):
    *_, spectator = begin(api, "entdecker", 4, seconds_to_move=10)
    time.sleep(10)
    turns = [reply.json for reply in at_once(lambda _: spectator.send("view"), range(12))]
    assert [turn["state"]["resigned"] for turn in turns] == [[{"seat": 0, "ply": 0, "reason": "time"}]] * 12


def test_whole_games_go_on_while_workers_are_killed_in_the_middle_of_moves(api, game):
    def patiently(*request, **more):
        for _ in range(20):
            try:
                return api.request(*request, **more)
            except (OSError, HTTPException):
                time.sleep(0.1)

    tables = [begin(Api(patiently), game, 3, {2: "random"})[:-1] for _ in range(3)]
    with ThreadPoolExecutor(3) as pool:
        games = [pool.submit(play_on, people, dice=Random(number)) for number, people in enumerate(tables)]
        for server, ply in zip(api.servers, (10, 40), strict=True):
            wait_until(lambda ply=ply: tables[0][0].ply > ply, "some moves")
            os.kill(server.workers()[-1], signal.SIGKILL)
    for done, (one, other) in zip(games, tables, strict=True):
        assert done.result() is None and one.events == other.events and not one.match["restored"]
        moves = one.turn["record"]["moves"]
        assert api.ok(game, "replay", setup=one.turn["record"]["setup"], moves=moves)["scores"] == one.turn["scores"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_flood_of_new_is_refused_at_the_limit_and_harms_no_game(kind):
    with new_database(kind) as database, replicas(database, SKERRY_STORE_MB=1) as api:
        *people, _ = begin(api, "entdecker")
        replies = at_once(lambda _: api.post("entdecker", "sealed/new", {"players": 2}), range(1100))
        assert {reply.problem for reply in replies} == {(200, None), (503, "store_full")}
        ((counted,),) = database.sql("SELECT kilobytes FROM skerry_sizes")
        assert 1024 <= counted == database.sql("SELECT SUM((size + 1023) / 1024) FROM skerry_games")[0][0] < 1024 + 50
        play_on(people, 30)
        assert not mover(people).match["restored"]


@contextmanager
def hanging(database):
    """All of PostgreSQL's processes stand still."""
    with ExitStack() as stack:
        for pid in database.server.pids():
            stack.enter_context(frozen(pid))
        yield


def locked(database):
    return database.refusing_writes()


@pytest.mark.parametrize(("kind", "stall"), [("sqlite", locked), ("postgresql", locked), ("postgresql", hanging)])
def test_a_database_that_stalls_shows_no_move_and_holds_up_no_other_route(kind, stall):
    with new_database(kind) as database, serving(**database.variables) as server:
        first, second, _ = begin(server.api, "entdecker")
        with stall(database), ThreadPoolExecutor(8) as pool:
            moves, served = [pool.submit(first.send, "play", action=first.turn["actions"][0]) for _ in range(8)], 0
            while not all(move.done() for move in moves):
                served += server.api.get("/v1/games").status == 200
                assert stall is hanging or second.send("view").json["state"]["ply"] == 0
            assert {move.result().problem for move in moves} == {UNAVAILABLE} and served > 10
            wait_until(lambda: server.api.get("/healthz").json["store"]["status"] == "down", "/healthz to tell")
            if (kind, stall) == ("postgresql", locked):  # no statement that was given up on still waits
                assert connections_of_skerry(database) <= 4
        wait_until(lambda: server.api.get("/healthz").json["store"]["status"] == "ok", "the recovery")
        assert first.play()["state"]["ply"] == second.call("view")["state"]["ply"] == 1
        assert not first.match["restored"]


def connections_of_skerry(database):
    return database.sql("SELECT COUNT(*) FROM pg_stat_activity WHERE application_name = 'skerry'")[0][0]


def test_postgresql_crashes_in_the_middle_of_a_move_and_comes_back():
    waits_for_a_lock = (
        "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE '%%skerry_games SET%%'"
    )
    with new_database("postgresql") as database, replicas(database) as api, ThreadPoolExecutor(1) as pool:
        *people, spectator = begin(api, "entdecker")
        play_on(people, 6)
        person = mover(people)
        with suppress(psycopg.OperationalError), database.refusing_writes():
            move = pool.submit(person.send, "play", action=person.turn["actions"][0])
            wait_until(lambda: database.sql(waits_for_a_lock), "the move's write")
            database.server.stop(signal.SIGQUIT)
        assert move.result().problem == spectator.send("view").problem == UNAVAILABLE
        database.server.start()
        play_on(people, 7)
        database.server.stop()
        database.server.start()
        play_on(people, 7)  # on connections that broke while they were idle
        assert (spectator.call("view")["state"]["ply"], spectator.match["restored"]) == (20, False)


def test_a_crowd_takes_four_connections_of_a_worker():
    with new_database("postgresql") as database, serving(**database.variables) as server:
        at_once(lambda _: play_on(begin(server.api, "entdecker")[:-1], 3), range(16))
        assert 2 <= connections_of_skerry(database) <= 4


def test_games_are_played_through_pgbouncers_transaction_pooling():
    with new_database("postgresql") as database, pgbouncer(database.server) as port:
        url = database.url.replace(f":{database.server.port}/", f":{port}/")
        with replicas(database, DATABASE_URL=url) as api:
            tables = at_once(lambda _: begin(api, "1001-islands")[:-1], range(6))
            at_once(lambda people: play_on(people, 40), tables)
            assert [mover(people).ply for people in tables] == [40] * 6
