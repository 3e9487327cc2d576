"""How long games are kept, and who gets room for a new one."""

import math

import pytest

from tests.sealed.players import Player, begin, invite, play_on
from tests.support.api import Api

GAME = "1001-islands"
DAY = 24 * 3600
FULL = (503, "store_full")
ROOM = 50  # kilobytes


def caller(api, **own):
    return Api(lambda method, path, body=None, headers=None: api.request(method, path, body, own))


def at(api, number):
    """A caller with no key, whose address only a header tells."""
    return caller(api, **{"X-Forwarded-For": f"192.0.2.{number}"})


@pytest.fixture
def open_server(database, wait):
    variables = {"SKERRY_API_KEYS": "key", "SKERRY_PUBLIC_RATE_LIMIT": "9999/hour", "SKERRY_TRUSTED_PROXIES": "1"}
    api = database.service(variables=variables, store_mb=ROOM / 1024)
    api.keyed = caller(api, Authorization="Bearer key")
    return api


def flood(api):
    """Begin games until `new` is refused, and return their invitations."""
    invitations = []
    while (reply := api.post(GAME, "sealed/new", {"players": 2, "bots": [{"seat": 1}], "first_seat": 0})).status == 200:
        invitations.append(Player(api, GAME, reply.json))
        invitations[-1].join("a")
        assert len(invitations) <= ROOM
    assert reply.problem == FULL and int(reply.headers["Retry-After"]) > 0
    return invitations


def kilobytes(database):
    """What the games' data takes, with each game's rounded up."""
    rows = "SELECT id, data FROM skerry_games UNION ALL SELECT game, data FROM skerry_chapters"
    sizes = database.sql(f"SELECT SUM(LENGTH(data)) FROM ({rows}) AS rows GROUP BY id")
    return sum(math.ceil(size / 1024) for (size,) in sizes)


def test_a_lobby_is_kept_for_30_days_after_its_last_change_and_a_game_for_good(api, database, wait):
    idle, joined, player = invite(api, GAME), invite(api, GAME), begin(api, GAME)[0]
    wait(30 * DAY - 1)
    joined.join("a")
    assert idle.send("view").status == 200
    wait(2)
    assert (idle.send("view").problem, idle.version(), joined.version()) == ((409, "unknown_game"), 0, 2)
    wait(3650 * DAY)
    api.check()
    assert database.sql("SELECT id FROM skerry_games") == [(player.match["id"],)] and player.play()


def test_keep_days_deletes_old_games_whole_at_the_start(api, database, wait):
    (*old, _), (*active, _), lobby = begin(api, GAME), begin(api, GAME), invite(api, GAME)
    play_on(old, 40)
    wait(7 * DAY - 1)
    play_on(active, 1)
    wait(2)
    strict = database.service(keep_days=7)
    assert old[0].send("view").problem == (409, "unknown_game")
    assert active[0].copy(strict).send("view").status == lobby.copy(strict).send("view").status == 200
    assert database.sql("SELECT * FROM skerry_chapters") == []
    assert database.sql("SELECT kilobytes FROM skerry_sizes") == [(kilobytes(database),)]


def test_when_the_games_take_all_the_room_new_is_refused_and_they_go_on(database, wait):
    api = database.service(store_mb=ROOM / 1024)
    (*people, _), lobby = begin(api, GAME), invite(api, GAME)
    flood(api)
    assert ROOM <= kilobytes(database) <= ROOM + 2
    play_on(people, 70)
    assert lobby.join("a").match["seat"] == 0
    assert database.sql("SELECT kilobytes FROM skerry_sizes") == [(kilobytes(database),)]


def test_health_warns_from_four_fifths_on_and_names_both_remedies(database):
    api = database.service(store_mb=ROOM / 1024)
    while kilobytes(database) < 0.8 * ROOM:
        assert api.get("/healthz").json["store"] == {"backend": database.name, "status": "ok"}
        invite(api, GAME)
        api.check()
    store = api.get("/healthz").json["store"]
    assert store["status"] == "ok" and "SKERRY_STORE_MB" in store["detail"] and "SKERRY_KEEP_DAYS" in store["detail"]


def test_one_address_gets_a_tenth_the_public_four_fifths_and_keys_the_rest(open_server, database):
    flood(at(open_server, 0))
    assert ROOM / 10 <= kilobytes(database) <= ROOM / 10 + 2
    for number in range(1, 10):
        flood(at(open_server, number))
    assert 0.8 * ROOM <= kilobytes(database) <= 0.8 * ROOM + 2
    assert flood(open_server.keyed) and kilobytes(database) >= ROOM
    assert "192.0.2" not in repr(database.snapshot())
    assert all(0 <= bucket < 2**20 for (bucket,) in database.sql("SELECT bucket FROM skerry_games") if bucket)


def test_the_publics_games_do_not_shut_keys_out_by_growing(open_server, database):
    invitations = [one for number in range(10) for one in flood(at(open_server, number))]
    while kilobytes(database) <= ROOM:
        play_on([invitations.pop().join("a")])
    assert invite(open_server.keyed, GAME)


def test_a_flood_gives_way_after_30_idle_days_the_fullest_bucket_first(open_server, database, wait):
    keyed, modest = begin(open_server.keyed, GAME)[0], begin(at(open_server, 99), GAME)[0]
    wait(DAY)
    flooded = [one for number in range(10) for one in flood(at(open_server, number))]
    newcomer = at(open_server, 100)
    wait(29 * DAY - 1)
    assert newcomer.post(GAME, "sealed/new", {"players": 2}).problem == FULL
    wait(DAY + 2)
    assert invite(newcomer, GAME) and keyed.version() and modest.version()
    assert 1 <= [one.version() for one in flooded].count(0) <= 2
