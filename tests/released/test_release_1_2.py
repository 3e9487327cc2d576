"""These tests pin released behaviour: all that release 1.2 stored opens, from its pins and from a real 1.2 server."""

import json
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache

import pytest
import redis

from skerry_service.settings import Settings
from tests.released.opening import assert_all_open, lasting
from tests.released.pin import RELEASES, read_lines
from tests.released.test_released import keeps
from tests.sealed.databases import KINDS, SqliteFile, new_database
from tests.sealed.players import Player, begin, invite, mover, play_on
from tests.support.api import in_process
from tests.support.processes import ROOT, free_port, redis_server, serving, wait_until

pytestmark = pytest.mark.slow

COMMIT = "067d83f"
GAME, KEY = "1001-islands", "a key of 32 characters or more for release 1.2"
UNKNOWN = (409, "unknown_game")
# All that 1.2's manual told an operator to allow its Redis user.
COMMANDS = "evalsha script|load hget hset hdel hincrby hstrlen zadd zrem zrangebyscore get set"


@cache
def pinned(store):
    return next(line for line in read_lines(RELEASES / "1.2.0/sealed.jsonl.gz") if line["store"] == store)


def players_of(line, api):
    return [Player(api, one["game"], one["turn"], one["claim"]) for one in line["players"]]


def upgraded(database, keys=(KEY,), **settings):
    """Return a replica that has done its copying."""
    api = database.service(seal_keys=keys, **settings)
    api.sealed._release_1_2.copy_games(threading.Event())
    return api


def copied(capfd):
    """Return what the log has said of each start's copying: the games copied, known already, and unopened."""
    lines = [json.loads(line) for line in capfd.readouterr().out.splitlines()]
    return [(line["copied"], line["known"], line["unopened"]) for line in lines if line["event"] == "games_copied"]


@pytest.fixture
def file(tmp_path):
    return SqliteFile(tmp_path / "games.sqlite3")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("store", ["sqlite", "redis"])
def test_the_pinned_stores_are_copied_whole_by_replicas_at_once_and_left_alone(store, kind, file, monkeypatch, capfd):
    line = pinned(store)
    monkeypatch.setattr(time, "time", lambda: line["time"])
    with ExitStack() as stack:
        database = stack.enter_context(new_database(kind))
        if store == "sqlite":
            old = database if kind == "sqlite" else file
            old.load("\n".join(line["dump"]))
            settings, contents = {"store_file": str(old.path)}, lambda: old.sql("SELECT * FROM games")
        else:
            port = stack.enter_context(redis_server()).port
            client, allowed = redis.Redis("127.0.0.1", port), [f"+{name}" for name in COMMANDS.split()]
            for command in [*line["dump"], ["ACL", "SETUSER", "skerry", "on", ">password", "~skerry:*", *allowed]]:
                client.execute_command(*command)
            settings = {"redis_url": f"redis://skerry:password@127.0.0.1:{port}"}
            contents = lambda: client.hgetall("skerry:sealed:games")  # noqa: E731
        before, keys = contents(), ("a later key which has taken the first place", line["key"])
        games = len({one["turn"]["match"]["id"] for one in line["players"]})

        upgraded(database, keys[:1], **settings)
        assert copied(capfd) == [(0, 0, games)]
        with ThreadPoolExecutor(2) as pool:
            api, _ = pool.map(lambda _: upgraded(database, keys, **settings), range(2))
        assert sum(count for count, _, _ in copied(capfd)) == games

        players = players_of(line, api)
        for player in players:  # the clocks go on
            assert player.copy().call("view")["match"].get("seconds_left", 0) == pytest.approx(
                player.match.get("seconds_left", 0), abs=60
            )
        assert_all_open(players, [one["older_ticket"] for one in line["players"]])
        assert contents() == before


def test_without_its_store_a_pinned_seats_ticket_brings_its_game_in(file):
    line = pinned("sqlite")
    for player in players_of(line, upgraded(file, [line["key"]])):
        file.flush()
        was = player.turn
        if player.claim and not any(seat.get("free") for seat in was["match"]["seats"]):
            assert keeps(player.call("view"), lasting(was, "version", "restored"))
            assert player.match["restored"] == (was["status"] != "over")
        else:
            assert player.send("view").problem == UNKNOWN


def test_a_ticket_that_is_changed_or_lacks_its_key_is_refused(file):
    line = pinned("sqlite")
    player = players_of(line, upgraded(file, [line["key"]]))[0]
    ticket, other = player.ticket, next(one for one in line["players"] if one["game"] != player.game)["turn"]["ticket"]
    for wrong in (ticket[:-1], ticket + "A", ticket[:99] + "é" + ticket[99:], ticket.ljust(10**6, "A"), other):
        assert player.send("view", ticket=wrong).problem == (422, "bad_ticket")
    assert "SKERRY_SEAL_KEYS" in player.copy(file.service()).send("view").json["detail"]


def test_until_the_copying_is_done_a_ticket_must_wait_and_new_games_need_not(file):
    line, settings = pinned("redis"), {"SKERRY_SEAL_KEYS": pinned("redis")["key"], **file.variables}
    with serving(REDIS_URL=f"redis://127.0.0.1:{(port := free_port())}", **settings) as server:
        player = players_of(line, server.api)[0]
        assert player.send("view").problem == (503, "store_unavailable") and begin(server.api, GAME)[0].play()
        with redis_server(port=port):
            wait_until(lambda: server.events("games_copied"), "the copying")
        assert player.call("view") and len(server.events("copying_failed")) == 1


def test_with_keys_and_no_database_the_server_says_so(capfd):
    api = in_process(Settings(seal_keys=(KEY,)))
    store = api.get("/healthz").json["store"]
    assert (store["backend"], store["status"]) == ("none", "down") and "DATABASE_URL" in store["detail"]
    assert store["detail"] in capfd.readouterr().out
    assert api.post(GAME, "sealed/new", {"players": 2}).problem == (501, "sealing_off")


@pytest.fixture(scope="module")
def old_server(tmp_path_factory):
    """A function that serves release 1.2 itself, from the project's history."""
    folder, packages = tmp_path_factory.mktemp("release"), ["engine", "schemas", "service"]
    archive = subprocess.check_output(["git", "archive", COMMIT, *packages], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    path = ":".join(str(folder / package) for package in packages)
    return lambda **settings: serving(PYTHONPATH=path, SKERRY_SEAL_KEYS=KEY, **settings)


@pytest.mark.parametrize("kind", KINDS)
def test_games_go_on_after_a_real_server_is_stopped_in_the_middle_of_them(old_server, kind):
    with new_database(kind) as database, redis_server() as cache:
        store = database.variables if kind == "sqlite" else {"REDIS_URL": f"redis://127.0.0.1:{cache.port}"}
        with old_server(**store) as old:
            *people, spectator = begin(old.api, "entdecker", 3, {2: "easy"}, seconds_to_move=600)
            play_on(people, 45)
            invitation = invite(old.api, GAME)
            early = invitation.join("a", name="Ada")
            assert len(early.ticket) > 500
        with serving(SKERRY_SEAL_KEYS=KEY, WEB_CONCURRENCY=2, **store | database.variables) as server:
            wait_until(lambda: server.events("games_copied"), "the copying")
            people, spectator = [one.copy(server.api) for one in people], spectator.copy(server.api)
            play_on(people, 20)
            for person in people:
                person.call("resign")
            record = spectator.call("view")["record"]
            steps = server.api.ok("entdecker", "history", **{k: v for k, v in record.items() if k != "game"})["steps"]
            assert spectator.events == people[1].events == [event for step in steps for event in step["events"]]
            assert not spectator.match["restored"]
            invitation.copy(server.api).join("b")
            assert early.copy(server.api).call("view")["match"]["seats"][0]["name"] == "Ada"


@pytest.fixture(scope="module")
def lost(old_server, tmp_path_factory):
    """Tickets of one game of 1.2 whose store is lost: early and late ones, and those of two ends on two replicas."""
    folder = tmp_path_factory.mktemp("lost")
    with old_server(SKERRY_STORE_FILE=folder / "one") as one, old_server(SKERRY_STORE_FILE=folder / "two") as other:
        *people, _ = begin(one.api, GAME)
        early = people[0].copy()
        play_on(people, 40)
        late = mover(people).copy()
        elsewhere = people[1].copy(other.api)
        for loser in (people[0], elsewhere):
            loser.call("resign")
    return {"early": early, "late": late, "won by 1": people[0], "won by 0": elsewhere}


@pytest.fixture
def tickets(lost, file):
    api = upgraded(file)
    return {name: player.copy(api) for name, player in lost.items()}


def test_a_ticket_that_is_further_on_replaces_the_game(tickets):
    early, late = tickets["early"], tickets["late"]
    assert early.call("view")["state"]["ply"] == 0
    assert late.call("view")["state"]["ply"] == early.call("view")["state"]["ply"] == 40
    assert late.play()["match"]["restored"] and len(late.send("history").json["steps"]) == 42


def test_once_a_move_is_played_here_only_a_finished_ticket_replaces_the_game(tickets):
    early = tickets["early"]
    early.play(1)
    assert tickets["late"].call("view")["state"]["ply"] == 1
    for one in (tickets["won by 1"], early):
        assert one.call("view")["scores"]["winners"] == [1] and not one.match["restored"]


@pytest.mark.parametrize("before", [[], ["early"]], ids=["", "after an early ticket"])
def test_a_finished_game_keeps_its_result_and_a_second_end_marks_it_restored(tickets, before):
    for name in (*before, "won by 1", "late"):
        tickets[name].call("view")
    assert not tickets["late"].match["restored"]
    assert tickets["won by 0"].call("view")["scores"]["winners"] == [1] and tickets["won by 0"].match["restored"]


def test_a_loser_gains_nothing_by_bringing_the_game_in_first_and_ending_it_here(tickets):
    tickets["early"].call("view")
    rival = tickets["early"].join("claim 1")
    assert rival.call("resign")["scores"]["winners"] == [0]
    assert tickets["won by 1"].call("view")["scores"]["winners"] == rival.call("view")["scores"]["winners"] == [1]
    assert rival.match["restored"]  # as the game has shown two results


def test_redis_outranks_a_file_that_the_release_had_stopped_using(old_server, file):
    with redis_server() as cache:
        url = f"redis://127.0.0.1:{cache.port}"
        with old_server(**file.variables) as before, old_server(REDIS_URL=url) as after:
            first, *_ = begin(before.api, GAME)
            first.copy(after.api).call("resign")
        assert first.copy(upgraded(file, redis_url=url)).call("view")["status"] == "over"


def test_a_deleted_game_stays_deleted(tickets, file):
    tickets["late"].copy().call("view")
    file.sql("UPDATE skerry_games SET changed = 1")
    api = upgraded(file, keep_days=1)
    assert not file.sql("SELECT * FROM skerry_games")
    assert {one.copy(api).send("view").problem for one in tickets.values()} == {UNKNOWN}
