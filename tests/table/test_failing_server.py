"""The server stops, fails and hangs, behind a real proxy."""

import json
import time

import pytest

from tests.table.positions import ISLANDS, position
from tests.table.screen import CHOICES, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

FIRST_MOVE = [{"type": "choose_pile", "pile": "top"}]


@pytest.fixture
def screen(visit, proxy):
    screen = visit(url=proxy.url).resume(position(ISLANDS, ("human",) * 3)[0])
    yield screen
    screen.forgive()


def test_a_move_made_while_the_server_is_stopped_is_played_once_it_is_back(screen, proxy):
    proxy.stop()
    screen.point(CHOICES)
    screen.click(CHOICES)
    expect(screen["#waiting"]).to_contain_text("does not answer")
    screen.select("pace", "1000")
    screen.click("#first")
    screen.select("language", "fr")
    proxy.start()
    expect(screen["#prompt"]).to_contain_text("prenez une tuile")
    expect(screen["#waiting"]).to_have_count(0)
    assert screen.moves() == FIRST_MOVE


def test_such_a_move_outlasts_a_reload(screen, proxy):
    proxy.stop()
    screen.point(CHOICES)
    screen.click(CHOICES)
    expect(screen["#waiting"]).to_contain_text("does not answer")
    address = screen.page.url
    screen.page.goto("about:blank")
    proxy.start()
    screen.page.goto(address)
    expect(screen["#prompt"]).to_contain_text("take a tile")
    assert screen.moves() == FIRST_MOVE


def test_a_gateway_s_error_is_waited_out(screen, proxy):
    proxy.failures["advance"] = 503
    assert screen.play() == "choosing"
    assert (screen.moves(), proxy.failures, screen[".notice"].count()) == (FIRST_MOVE, {}, 0)


@pytest.mark.parametrize(
    ("route", "remedy"),
    [("advance", "Dismiss"), ("history", "Try again"), ("render", "Dismiss"), ("render", "Try again")],
)
def test_after_a_500_the_game_goes_on(screen, proxy, route, remedy):
    proxy.failures[route] = 500
    screen.play()
    expect(screen["#trouble p"]).to_have_text("The server failed to answer (error 500).")
    screen.click(f"#trouble :text('{remedy}')")
    screen.settled()
    before = screen.moves()
    assert before == ([] if remedy == "Dismiss" and route != "render" else FIRST_MOVE)
    screen.play()
    assert len(screen.moves()) == len(before) + 1
    expect(screen["#stage [data-actions]"].first).to_be_visible()


def test_bots_that_a_500_stopped_can_be_told_to_go_on(visit, proxy):
    proxy.failures["advance"] = 500
    screen = visit(url=proxy.url).open(game=json.dumps(position(ISLANDS, ("random", "human"))[0]))
    screen.click("#trouble :text('Dismiss')")
    screen.click("#ask :text('Go on')")
    expect(screen["#prompt"]).to_contain_text("Bo, take")
    screen.forgive()


def test_a_hanging_server_is_noticed_after_two_seconds(screen, proxy):
    screen.page.clock.install()
    screen.page.clock.pause_at(time.time() + 60)
    proxy.flowing.clear()
    with screen.page.expect_request("**/advance"):
        screen.click(CHOICES)
    screen.page.clock.run_for(2000)
    expect(screen["#waiting"]).to_have_text("Waiting for the server…")
    proxy.flowing.set()
    assert screen.settled() == "choosing"
    assert (screen.moves(), screen[".notice"].count()) == (FIRST_MOVE, 0)
