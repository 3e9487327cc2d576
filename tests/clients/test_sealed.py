"""Sealed games in all three clients, against a real server."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.clients.expected import BY_ID, GAMES, SETUP
from tests.clients.installing import KEY, LANGUAGES
from tests.contract.spec import OPERATIONS
from tests.support.pages import calling
from tests.support.processes import SKERRY, environment, free_port, running, serving, wait_until

pytestmark = [pytest.mark.e2e, pytest.mark.slow]


def test_two_people_and_a_bot_play_through_every_sealed_route(app, locked, open_api):
    before = len(locked.log)
    printed = app.drive("sealed", locked.url, KEY)
    routes = set(re.findall(r'"route":"(.*?)"', locked.log[before:]))
    assert {path for _, path in OPERATIONS if "/sealed/" in path} <= routes
    assert len(printed) == 4 * 7
    for index, game in enumerate([*GAMES.values(), *BY_ID]):
        invitation, started, played, seen, version, history, over = printed[7 * index : 7 * index + 7]
        start = open_api.ok(game, "new", **SETUP, first_seat=0)
        after = open_api.ok(game, "apply", state=start["state"], action=start["actions"][0], views=True)
        assert invitation["match"]["seats"][1:] == [{"seat": 1, "free": True}, {"seat": 2, "bot": "easy"}]
        assert invitation["match"]["seconds_to_move"] == 600
        assert (started["actions"], started["language"]) == (start["actions"], "fr" if index < 3 else "en")
        assert [played["state"], seen["state"]] == [view["state"] for view in after["views"][:2]]
        assert [event["type"] for event in seen["events"]] == [event["type"] for event in after["events"]]
        assert version == {"version": played["match"]["version"]}
        assert [step["action"] for step in history["steps"]] == start["actions"][:1]
        assert (over["status"], over["scores"]["winners"]) == ("over", [2])
        assert [one["seat"] for one in over["record"]["resigned"]] == [1, 0]


def test_all_three_wait_through_a_restart_of_the_server(installed, tmp_path):
    apps, port = [installed(language) for language in LANGUAGES], free_port()
    env = environment(PORT=port, WEB_CONCURRENCY=1, SKERRY_STORE_FILE=tmp_path / "games.sqlite3")
    with ThreadPoolExecutor() as threads:
        with running([*SKERRY, "serve"], port, env=env) as server:
            ticket = server.api.ok("entdecker", "sealed/new", players=2)["ticket"]
            waits = [threads.submit(app.drive, "wait", server.url, TICKET=ticket, CANCEL_AFTER=120) for app in apps]
            wait_until(
                lambda: sum("/sealed/view" in line for line in server.log.splitlines()) == 3, "the clients to wait"
            )
            server.process.terminate()
            server.process.wait(60)
        with running([*SKERRY, "serve"], port, env=env) as server:
            assert not any(wait.done() for wait in waits)
            server.api.ok("entdecker", "sealed/join", ticket=ticket, claim="the claim of Ada")
            newest = server.api.ok("entdecker", "sealed/view", ticket=ticket)["ticket"]
            assert [wait.result()[-1] for wait in waits] == [newest] * 3 != [ticket] * 3


def test_the_manual_s_typescript_plays_a_sealed_game_to_its_end(installed):
    app = installed("typescript")
    with serving(SKERRY_STORE_FILE="games.sqlite3") as server:
        program = calling(server, (app.folder / "built/clients.js").read_text()) + "console.log(turn.status);"
        assert app.run("node", "--input-type=module", typed=program) == "over\n"
