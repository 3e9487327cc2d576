"""Two real servers with two workers each, which share a store. The two that share a SQLite file run on one machine."""

import os
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPException
from itertools import cycle
from random import Random

import pytest

from tests.sealed.players import KEY, begin, invite, mover, play_on
from tests.sealed.stores import new_store
from tests.support.api import Api
from tests.support.processes import frozen, redis_server, serving, wait_until

pytestmark = pytest.mark.slow

UNAVAILABLE = (503, "store_unavailable")


@contextmanager
def replicas(store, **settings):
    """Yield an Api that calls the servers in turn, and has them as `servers`."""
    settings |= {"SKERRY_SEAL_KEYS": KEY, "WEB_CONCURRENCY": 2, **store.variables}
    with serving(**settings) as one, serving(**settings) as other:
        turns = cycle([one.api, other.api])
        api = Api(lambda *request, **more: next(turns).request(*request, **more))
        api.servers = one, other
        assert all(server.workers(2) for server in api.servers)
        yield api
        assert one.events("error") == other.events("error") == []


@pytest.fixture(scope="module", params=["sqlite", "redis"])
def api(request):
    with new_store(request.param) as store, replicas(store) as api:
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
    assert [turn["state"]["resigned"] for turn in turns] == [[{"seat": 0, "ply": 0}]] * 12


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


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
def test_a_flood_of_new_is_refused_at_the_limit_and_harms_no_game(kind):
    with new_store(kind) as store, replicas(store, SKERRY_STORE_MB=1) as api:
        *people, _ = begin(api, "entdecker")
        replies = at_once(lambda _: api.post("entdecker", "sealed/new", {"players": 2}), range(900))
        assert {reply.problem for reply in replies} == {(200, None), (503, "store_full")}
        ids = [reply.json["match"]["id"] for reply in replies if reply.status == 200]
        size = len(store.copy_of("entdecker", ids[0])) * len(ids)
        assert 0.4 * 2**20 < size < 1.05 * 2**20
        play_on(people, 30)
        assert not mover(people).match["restored"]


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
def test_a_frozen_store_shows_no_move_and_holds_up_no_other_route(kind):
    with new_store(kind) as store, serving(SKERRY_SEAL_KEYS=KEY, **store.variables) as server:
        first, second, _ = begin(server.api, "entdecker")
        stall = frozen(store.server.process.pid) if kind == "redis" else store.refusing_writes()
        with stall, ThreadPoolExecutor(1) as pool:
            move, served = pool.submit(first.send, "play", action=first.turn["actions"][0]), 0
            while not move.done():
                served += server.api.get("/v1/games").status == 200
            assert move.result().problem == UNAVAILABLE and served > 10
        assert first.play()["state"]["ply"] == second.call("view")["state"]["ply"] == 1
        assert not first.match["restored"]


def test_redis_is_killed_in_the_middle_of_a_move_and_comes_back_empty():
    with new_store("redis") as store, replicas(store) as api, ThreadPoolExecutor(1) as pool:
        *people, spectator = begin(api, "entdecker")
        play_on(people, 6)
        person = mover(people)
        store.client.client_pause(60_000, all=False)
        move = pool.submit(person.send, "play", action=person.turn["actions"][0])
        wait_until(lambda: store.client.info("clients")["blocked_clients"], "the move's write")
        store.server.process.kill()
        store.server.process.wait()
        assert move.result().problem == spectator.send("view").problem == UNAVAILABLE
        assert api.get("/healthz").json["store"]["status"] == "down"
        with redis_server(port=store.server.port):
            assert person.play()["match"]["restored"]
            play_on(people, 6)
            assert spectator.call("view")["state"]["ply"] == 13


def test_cached_answers_that_pass_through_a_25_mb_redis_push_no_game_out():
    arguments = "--maxmemory", "25mb", "--maxmemory-policy", "volatile-lru"
    with new_store("redis", *arguments) as store, replicas(store) as api:
        *people, _ = begin(api, "entdecker", 4)
        idle = at_once(lambda _: invite(api, "entdecker"), range(500))
        state = people[0].turn["state"]

        def draw(number):
            return api.post("entdecker", "render", {"state": state, "names": [str(number), "b", "c", "d"]}).status

        for batch in range(0, 20_000, 200):
            assert set(at_once(draw, range(batch, batch + 200))) == {200}
            play_on(people, 1)
            if store.client.info("stats")["evicted_keys"] > 500:
                break
        assert store.client.info("stats")["evicted_keys"] > 500
        assert {one.version() for one in idle} == {1} and not mover(people).match["restored"]
