"""Friends play a sealed game by a link."""

import json
import subprocess
from contextlib import ExitStack

import pytest

from tests.support.processes import SKERRY, environment, free_port, running, wait_until
from tests.table.positions import ISLANDS
from tests.table.screen import PHONE, SEAL_KEY, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

POLL_NOW = "document.dispatchEvent(new Event('visibilitychange'))"


def ply_of(screen):
    return screen.page.evaluate("heard.findLast(([name]) => name === 'change')[1].view.state.ply")


def mover_of(screens):
    """Wait until one of them can move or the game is over, hurrying their polls along."""

    def ready():
        statuses = [screen["#table"].get_attribute("data-status") for screen in screens]
        if "choosing" in statuses or statuses == ["over"] * len(screens):
            return statuses
        for screen in screens:
            screen.page.evaluate(POLL_NOW)

    statuses = wait_until(ready, "a move")
    return screens[statuses.index("choosing")] if "choosing" in statuses else None


def move(screen):
    before = ply_of(screen)
    screen["skerry-table"].evaluate("table => table.focus()")
    screen.key("ArrowRight")
    screen.key("Enter")
    wait_until(lambda: ply_of(screen) > before, "the move")


def test_two_browsers_finish_a_game_through_a_restart_that_loses_the_store(visit, tmp_path):
    port, urls = free_port(), []

    def serving(store):
        settings = {"PORT": port, "WEB_CONCURRENCY": 1, "SKERRY_SEAL_KEYS": SEAL_KEY, "SKERRY_STORE_FILE": store}
        return running([*SKERRY, "serve"], port, env=environment(**settings))

    with ExitStack() as servers:
        url = servers.enter_context(serving(tmp_path / "first")).url
        ada, bo, watcher = visit(url=url), visit(PHONE, url, "fr-FR"), visit(url=url)
        for screen in (ada, bo):
            screen.page.on("request", lambda request: urls.append(request.url.partition("#")[0]))
        ada.open().fill_in_online(ISLANDS, ("human", "human", "easy"), clock=300)
        ada.click("#begin")
        link = ada.join("Ada")["#link"].inner_text()
        assert link == ada.page.url
        bo.open(link.removeprefix(url)).join("Bo")
        expect(ada["#clock"]).to_be_visible()
        expect(watcher.open(link.removeprefix(url))["#ask"]).to_contain_text("You are watching")

        mover = mover_of([ada, bo])
        other = bo if mover is ada else ada
        move(mover)
        other.page.wait_for_function(
            "ply => heard.some(([, {view}]) => view?.state.ply === ply)", arg=ply_of(mover), timeout=3000
        )
        assert ada["#hint, #undo"].count() == 0

        bo.page.close()
        bo = visit(PHONE, url, beside=bo).open()
        for _ in range(10):
            move(mover_of([ada, bo]))
        servers.close()
        expect(ada["#waiting"]).to_contain_text("does not answer")
        servers.enter_context(serving(tmp_path / "second"))
        while mover := mover_of([ada, bo]):
            move(mover)

        expect(watcher["#prompt"]).to_have_text(ada["#prompt"].inner_text())
        verdict = json.loads(subprocess.run([*SKERRY, "audit", ada.saved()], capture_output=True, check=True).stdout)
        for screen in (ada, bo):
            assert screen.totals() == sorted(verdict["scores"]["totals"])
            screen.click("#hint")
            expect(screen[".hint mark"]).to_be_visible()
        over = ada.heard("over")[0]
        assert over["view"]["match"]["restored"] and bo.page.url == link
        assert [address for address in urls if len(address) > len(url) + 100] == []  # a ticket is longer
        for screen in (ada, bo, watcher):
            screen.page.close()
            screen.forgive()


def test_a_game_of_bots_alone_and_a_link_that_is_cut_short_are_explained(visit, sealing):
    screen = visit(url=sealing.url).open()
    screen.fill_in_online(ISLANDS, ("easy", "easy"))
    screen.click("#begin")
    expect(screen["#trouble"]).to_contain_text("needs a seat for a person")
    screen["[name=seat]"].first.select_option("human")
    screen.click("#begin")
    expect(screen["#link"]).to_be_visible()
    screen.page.goto(screen["#link"].inner_text()[:-9])
    expect(screen["#trouble"]).to_contain_text("cut short")
    screen.click("h1 a")
    expect(screen["#stored a"]).to_contain_text(["online"])
    screen.forgive()
