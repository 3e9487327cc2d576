"""A sealed game in the element, on a page of another origin."""

import pytest

from tests.table.online import invitation
from tests.table.positions import ISLANDS
from tests.table.proxy import proxying
from tests.table.screen import CHOICES, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

TAG = f'<skerry-table game="{ISLANDS}" ticket="%s" remember="seat" pace="0"></skerry-table>'


@pytest.fixture
def screen(visit, sealing):
    return visit(url=sealing.url)


def test_one_key_remembers_the_seats_of_several_games(screen, site, sealing):
    games = {name: invitation(sealing, ISLANDS, seed="a") for name in ("<b>Ada</b>", "Bo")}
    for name, ticket in games.items():
        screen.embed(site, TAG % ticket).join(name)
    expect(screen["#ask"]).to_contain_text("chose its seed")
    for name, ticket in games.items():
        screen.embed(site, TAG % ticket)
        expect(screen["#seated li:has(mark) bdi"]).to_have_text(name)
        assert sealing.api.ok(ISLANDS, "sealed/view", ticket=screen.heard("change")[-1]["ticket"])["match"]["seat"] == 0


def test_whoever_comes_too_late_for_a_seat_watches(screen, site, sealing):
    ticket = invitation(sealing, ISLANDS, bots=[{"seat": 1, "bot": "easy"}])
    screen.page.route("**/version?*", lambda route: None)  # so it does not hear in time
    screen.embed(site, TAG % ticket)["#join input"].fill("Bo")
    sealing.api.ok(ISLANDS, "sealed/join", ticket=ticket, claim="a" * 16, name="Ada")
    screen.click("#join button")
    expect(screen["#trouble"]).to_contain_text("Every seat is taken")
    screen.page.unroute("**/version?*")
    expect(screen["#ask"]).to_contain_text("You are watching")
    expect(screen[f"{CHOICES}, #resign, #hint"]).to_have_count(0)
    screen.forgive()


def test_a_move_made_while_the_server_is_down_outlasts_a_reload_and_is_played_once(visit, site, sealing):
    ticket = invitation(sealing, ISLANDS, bots=[{"seat": 1, "bot": "easy"}])
    with proxying(sealing.port) as proxy:
        screen = visit(url=proxy.url).embed(site, TAG % ticket).join("Ada")
        screen.point(CHOICES)
        proxy.stop()
        screen.click(CHOICES)
        expect(screen["#waiting"]).to_contain_text("does not answer")
        screen.page.goto("about:blank")
        proxy.start()
        expect(screen.embed(site)["#prompt"]).to_contain_text("face down")
        assert screen.heard("change")[-1]["view"]["state"]["ply"] == 1
        screen.page.close()
    screen.forgive()


def test_the_clock_runs_out_with_nobody_touching_the_page(screen, site, sealing):
    ticket = invitation(sealing, ISLANDS, seconds_to_move=10)
    sealing.api.ok(ISLANDS, "sealed/join", ticket=ticket, claim="a" * 16, name="Ada")
    screen.embed(site, TAG % ticket).join("Bo")
    expect(screen["#clock"]).to_have_text("0:05")
    expect(screen[".standing small"]).to_have_text("out of time")
    assert screen.heard("over")[0]["record"]["resigned"] == [{"seat": 0, "ply": 0, "reason": "time"}]
