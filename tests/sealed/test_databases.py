"""Setting a database up, and a database that fails."""

import re
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from skerry import Referee
from skerry_service.sealed.databases import database_for
from skerry_service.sealed.databases.base import DatabaseError
from skerry_service.settings import Settings
from tests.sealed.databases import Postgresql, SqliteFile
from tests.sealed.players import begin, invite, play_on
from tests.support.api import in_process
from tests.support.postgres import PASSWORD
from tests.support.processes import free_port

GAME = "1001-islands"
UNAVAILABLE = (503, "store_unavailable")


def health(api):
    reply = api.get("/healthz")
    assert reply.status == 200
    return reply.json["store"]


def test_replicas_that_start_at_once_make_the_tables_once_and_all_under_one_prefix(bare_database):
    bare_database.sql("CREATE TABLE games (title TEXT)")
    replicas = [database_for(bare_database.settings()) for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda one: (one.try_a_write(), one.close()), replicas))
    assert health(bare_database.service()) == {"backend": bare_database.name, "status": "ok"}
    assert len(bare_database.sql("SELECT * FROM skerry_format")) == 1
    listing = {
        "sqlite": "SELECT name FROM sqlite_master WHERE sql IS NOT NULL",
        "postgresql": "SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace",
    }
    names = [name for (name,) in bare_database.sql(listing[bare_database.name])]
    assert [name for name in names if not name.startswith("skerry_")] == ["games"]


def test_a_later_format_is_refused_by_name_and_left_alone(bare_database):
    running = bare_database.service()
    first, *_ = begin(running, GAME)
    bare_database.sql("UPDATE skerry_format SET format = 2")
    before = bare_database.snapshot()
    running.check()
    for api in (running, bare_database.service()):
        reply = first.copy(api).send("resign")
        assert (
            reply.problem == UNAVAILABLE and "format 2" in reply.json["detail"] and "format 2" in health(api)["detail"]
        )
    assert bare_database.snapshot() == before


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


def test_a_move_that_the_database_refuses_is_not_shown_and_no_bot_thinks_about_it(database, monkeypatch):
    person, _ = begin(api := database.service(), GAME, bots={1: "greedy"}, seed="s")
    impatient, advance, calls = database.service(patience=0.1), Referee.advance, []
    monkeypatch.setattr(Referee, "advance", lambda *given, **more: calls.append(1) or advance(*given, **more))
    while not calls:
        with database.refusing_writes():
            reply = person.copy(impatient).send("play", action=person.turn["actions"][0])
            assert (reply.problem, reply.headers["Retry-After"], calls) == (UNAVAILABLE, "1", [])
            assert person.copy().call("view")["state"] == person.turn["state"]
        person.play()
    assert not person.match["restored"] and health(api)["status"] == "ok"


def test_health_is_ok_only_while_a_write_works(database):
    api = database.service(patience=0.5)
    with database.refusing_writes():
        api.check()
        assert health(api)["status"] == "down" and api.ok(GAME, "new", players=2)
    api.check()
    assert health(api) == {"backend": database.name, "status": "ok"}


def test_health_is_down_if_only_the_games_cannot_be_written(bare_database):
    api = bare_database.service()
    bare_database.sql("ALTER TABLE skerry_games RENAME TO elsewhere")
    api.check()
    assert health(api)["status"] == "down"


def test_a_write_that_was_taken_but_not_confirmed_is_found_by_the_repeat(api, game, monkeypatch):
    def unconfirmed(*statements):
        write(*statements)
        raise DatabaseError("The answer was lost.")

    first, *_ = begin(api, game)
    write = api.sealed.database.write
    monkeypatch.setattr(api.sealed.database, "write", unconfirmed)
    assert first.send("play", action=first.turn["actions"][0]).problem == UNAVAILABLE
    assert first.send("play", action=first.turn["actions"][1]).problem == (409, "outdated")
    assert (first.play()["state"]["ply"], first.match["version"], first.match["restored"]) == (1, 4, False)


@contextmanager
def full(database, api):
    """No room for a chapter, which is written after the game's own row."""
    if database.name == "sqlite":
        refusal = "BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END"
    else:
        database.sql("CREATE FUNCTION no_room() RETURNS trigger AS $$ BEGIN RAISE disk_full; END $$ LANGUAGE plpgsql")
        refusal = "EXECUTE FUNCTION no_room()"
    database.sql(f"CREATE TRIGGER no_room BEFORE INSERT ON skerry_chapters {refusal}")
    yield "(?i)full"
    database.sql("DROP TRIGGER no_room" + (" ON skerry_chapters" if database.name == "postgresql" else ""))


@contextmanager
def read_only(database, api):
    with api.sealed.database._connection() as connection:
        connection.execute(
            "PRAGMA query_only = ON" if database.name == "sqlite" else "SET default_transaction_read_only = on"
        )
    yield "(?i)readonly"


@pytest.mark.parametrize("fault", [full, read_only])
def test_a_write_that_fails_half_way_leaves_nothing_and_names_the_cause(bare_database, fault):
    *people, spectator = begin(api := bare_database.service(), GAME)
    play_on(people, 31)
    person, before = next(one for one in people if one.call("view")["actions"]), bare_database.snapshot()
    with fault(bare_database, api) as cause:
        reply = person.send("play", action=person.turn["actions"][0])
    assert (
        reply.problem == UNAVAILABLE and re.search(cause, reply.json["detail"]) and bare_database.snapshot() == before
    )
    assert health(api)["status"] == "down"
    person.play()
    assert health(api)["status"] == "ok"
    assert (spectator.call("view")["state"]["ply"], spectator.match["restored"]) == (32, False)


def test_with_no_database_the_routes_name_both_settings(game):
    off = in_process()
    replies = [off.post(game, "sealed/new", {"players": 2}), off.post(game, "sealed/view", {"ticket": "x"})]
    for reply in [*replies, off.get(f"/v1/games/{game}/sealed/version?id=x")]:
        assert reply.problem == (501, "sealing_off") and re.search(
            "DATABASE_URL.*SKERRY_STORE_FILE", reply.json["detail"]
        )
    assert "store" not in off.get("/healthz").json


def test_another_apps_database_url_is_ignored_with_a_line_in_the_log(tmp_path, capfd):
    api = SqliteFile(tmp_path / "games").service(database_url="mysql://user:secret@127.0.0.1/app")
    log = capfd.readouterr().out
    assert (
        health(api) == {"backend": "sqlite", "status": "ok"}
        and "DATABASE_URL is ignored" in log
        and "secret" not in log
    )


def test_the_file_is_closed_to_other_users(tmp_path):
    invite(SqliteFile(tmp_path / "new folder" / "games").service(), GAME)
    assert [path.stat().st_mode & 0o777 for path in (tmp_path / "new folder").iterdir()] == [0o600] * 3
    (tmp_path / "new folder" / "games").chmod(0o644)  # as a backup that was put back may be
    SqliteFile(tmp_path / "new folder" / "games").service()
    assert (tmp_path / "new folder" / "games").stat().st_mode & 0o777 == 0o600


@pytest.mark.slow
def test_a_postgresql_without_an_encoding_serves_too(postgres):
    database = Postgresql(postgres)
    database.sql("CREATE DATABASE ascii ENCODING SQL_ASCII TEMPLATE template0")
    first, *_ = begin(database.service(database_url=postgres.url("ascii")), GAME)
    assert first.play()["match"]["version"] == first.version()
    database.disconnect()


@pytest.mark.parametrize("name", ["notes.txt", "notes.txt/games", "."])
def test_a_file_that_cannot_be_the_database_is_named_and_left_alone(tmp_path, name):
    (tmp_path / "notes.txt").write_text(notes := "These are somebody's notes. " * 40)
    api = SqliteFile(tmp_path / name).service()
    reply = api.post(GAME, "sealed/new", {"players": 2})
    assert reply.problem == UNAVAILABLE and "SKERRY_STORE_FILE" in reply.json["detail"]
    assert str(tmp_path) not in reply.json["detail"] and (tmp_path / "notes.txt").read_text() == notes
    assert api.ok(GAME, "new", players=2)["actions"]


def test_workers_go_on_sharing_one_file_after_it_was_deleted(tmp_path):
    database = SqliteFile(tmp_path / "games")
    lost, *_ = begin(api := database.service(), GAME)
    for path in tmp_path.iterdir():
        path.unlink()
    first, *_ = begin(database.service(), GAME)
    assert lost.send("resign").problem == (409, "unknown_game") and first.copy(api).play()["state"]["ply"] == 1
    assert first.call("view")["state"]["ply"] == 1
    assert sqlite3.connect(database.path).execute("PRAGMA integrity_check").fetchone() == ("ok",)


def test_each_check_moves_the_write_ahead_log_into_the_file(tmp_path):
    api, sizes = SqliteFile(tmp_path / "games").service(), []
    for _ in range(4):
        for _ in range(10):
            invite(api, GAME)
        api.check()
        sizes.append((tmp_path / "games-wal").stat().st_size)
    assert sizes[-1] < 1.5 * sizes[0] and (tmp_path / "games").stat().st_size > 40 * 500


@pytest.mark.slow
@pytest.mark.parametrize(
    ("wrong", "right", "cause"),
    [
        (":secret@", f":{PASSWORD}@", "password"),
        (":secret%zz@", f":{PASSWORD}@", "percent-encoded"),
        (":secret@127.0.0.1:secret/", f":{PASSWORD}@", "DATABASE_URL|Cannot connect"),
        ("/secret_", "/games_", "lacks the database"),
    ],
)
def test_a_wrong_database_url_is_told_without_quoting_it(postgres, capfd, wrong, right, cause):
    database = Postgresql(postgres)
    api = database.service(database_url=database.url.replace(right, wrong))
    reply = api.post(GAME, "sealed/new", {"players": 2})
    assert reply.problem == UNAVAILABLE and re.search(cause, reply.json["detail"]) and health(api)["status"] == "down"
    assert not re.search(
        f"secret|{PASSWORD}", reply.json["detail"] + health(api)["detail"] + "".join(capfd.readouterr())
    )


def test_the_stateless_routes_answer_while_postgresql_is_not_there():
    port = free_port()
    api = in_process(Settings(database_url=f"postgresql://user:secret@127.0.0.1:{port}/games"))
    assert health(api) == {"backend": "postgresql", "status": "down", "detail": "Cannot connect to PostgreSQL."}
    assert api.get(f"/v1/games/{GAME}/sealed/version?id={'0' * 32}").problem == UNAVAILABLE
    assert api.ok(GAME, "new", players=2)["actions"]
