"""What is particular to each store."""

import os
import re
import sqlite3
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from skerry import Referee
from skerry_service.settings import Settings
from tests.sealed.players import KEY, begin, invite
from tests.sealed.stores import RedisServer, SqliteFile
from tests.support import pages
from tests.support.api import in_process
from tests.support.processes import free_port, redis_server

GAME = "1001-islands"


def health(api):
    reply = api.get("/healthz")
    assert reply.status == 200
    return reply.json["store"]


def test_health_names_the_store(api, store):
    assert health(api) == {"backend": store.name, "status": "ok"}


def test_threads_that_race_from_one_ticket_play_one_move(api, game, monkeypatch):
    def apply_together(*arguments, **more):
        all_have_read.wait(30)
        return apply(*arguments, **more)

    first, *_ = begin(api, game)
    apply, all_have_read = Referee.apply, threading.Barrier(4)
    monkeypatch.setattr(Referee, "apply", apply_together)
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda action: first.send("play", action=action), first.turn["actions"][:4]))
    assert sorted(reply.problem for reply in replies) == [(200, None)] + [(409, "outdated")] * 3


def test_by_default_the_file_is_in_a_folder_that_is_closed_to_other_users(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    api, folder = in_process(Settings(seal_keys=(KEY,))), tmp_path / f"skerry-{os.getuid()}"
    invite(api, GAME)
    assert (folder / "games.sqlite3").exists() and folder.stat().st_mode & 0o777 == 0o700

    folder.chmod(0o777)
    api = in_process(Settings(seal_keys=(KEY,)))
    assert api.post(GAME, "sealed/new", {"players": 2}).problem == (503, "store_unavailable")
    assert health(api)["status"] == "down" and "SKERRY_STORE_FILE" in health(api)["detail"]


@pytest.mark.parametrize("name", ["notes.txt", "notes.txt/games", "."])
def test_a_file_that_cannot_be_the_store_is_named_and_left_alone(tmp_path, name):
    (tmp_path / "notes.txt").write_text(notes := "These are somebody's notes. " * 40)
    api = SqliteFile(tmp_path / name).service()
    reply = api.post(GAME, "sealed/new", {"players": 2})
    assert reply.problem == (503, "store_unavailable") and "SKERRY_STORE_FILE" in reply.json["detail"]
    assert str(tmp_path) not in reply.json["detail"] and (tmp_path / "notes.txt").read_text() == notes
    assert api.ok(GAME, "new", players=2)["actions"]


def test_workers_go_on_sharing_one_file_after_it_was_deleted(tmp_path):
    store = SqliteFile(tmp_path / "games")
    first, second, _ = begin(store.service(), GAME)
    for path in tmp_path.iterdir():
        path.unlink()
    elsewhere = first.copy(store.service())
    assert elsewhere.play()["match"]["restored"]
    assert first.send("play", action=first.turn["actions"][1]).problem == (409, "outdated")
    assert second.call("view")["state"]["ply"] == 1
    assert sqlite3.connect(store.path).execute("PRAGMA integrity_check").fetchone() == ("ok",)


def test_a_redis_that_is_not_there_is_told_without_its_address():
    port = free_port()
    api = in_process(Settings(seal_keys=(KEY,), redis_url=f"redis://:secret@127.0.0.1:{port}"))
    assert health(api) == {
        "backend": "redis",
        "status": "down",
        "detail": "Cannot connect to Redis (Connection refused).",
    }
    for reply in (api.post(GAME, "sealed/new", {"players": 2}), api.get(f"/v1/games/{GAME}/sealed/version?id=x")):
        assert (reply.problem, reply.headers["Retry-After"]) == ((503, "store_unavailable"), "1")
        assert not re.search(f"secret|{port}", reply.json["detail"])


@pytest.mark.e2e
def test_health_warns_of_a_policy_that_evicts_games(redis_store):
    redis_store.client.config_set("maxmemory-policy", "allkeys-lfu")
    warned = health(redis_store.api)
    redis_store.client.config_set("maxmemory-policy", "volatile-lru")
    assert warned["status"] == "ok" and re.search("allkeys-lfu.*volatile-lru", warned["detail"])
    assert "detail" not in health(redis_store.api)


@pytest.mark.e2e
def test_the_commands_that_the_manual_lists_are_enough_and_a_refusal_is_named(wait):
    listed = re.search(r"(?s)A Redis user needs (.*?) on `skerry:\*`", pages.text("docs/sealed.md"))[1]
    commands = [f"+{name.lower().replace(' ', '|')}" for name in re.findall(r"`([A-Z ]+)`", listed)]
    with redis_server() as server:
        store = RedisServer(server)
        store.client.execute_command("ACL", "SETUSER", "skerry", "on", ">password", "~skerry:*", *commands)
        api = store.service(redis_url=f"redis://skerry:password@127.0.0.1:{server.port}")
        expired = invite(api, GAME)
        wait(2 * 24 * 3600)
        first, *_ = begin(api, GAME)
        assert (expired.version(), first.play()["state"]["ply"], health(api)["status"]) == (0, 1, "ok")
        copy = store.copy_of(GAME, first.match["id"])
        assert int(store.client.hget("skerry:sealed:games", "bytes")) == len(copy)
        assert {store.client.ttl(key) for key in store.snapshot()} == {-1}

        store.client.execute_command("ACL", "SETUSER", "skerry", "-evalsha")
        assert "NOPERM" in first.send("resign").json["detail"]
