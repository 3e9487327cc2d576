"""The table hears of the others' moves at once and cheaply, whatever happens to its connection."""

import time
from contextlib import ExitStack

import pytest

from tests.sealed.databases import KINDS, new_database
from tests.support.processes import SKERRY, environment, free_port, running, serving, wait_until
from tests.table.online import HIDE, begun, invitation, mark, tag
from tests.table.positions import ENTDECKER, ISLANDS
from tests.table.screen import CHOICES, PHONE, SEALING, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

WAITS = "**/version?*after=*"


@pytest.fixture
def screen(visit, sealing):
    return visit(url=sealing.url)


def hears_of(screen, ply):
    screen.page.wait_for_function("ply => heard.at(-1)?.[1].view?.state.ply === ply", arg=ply, polling=20)


def waiting_calls(*screens):
    """Return a set that holds, from now on, the waiting calls that are under way."""
    calls = set()
    for screen in screens:
        screen.page.on("request", lambda call: "after=" in call.url and calls.add(call))
        for event in ("requestfinished", "requestfailed"):
            screen.page.on(event, lambda call: calls.discard(call))
    return calls


def until(screen, condition):
    wait_until(lambda: screen.page.evaluate("true") and condition(), "the browser")


@pytest.mark.parametrize("kind", KINDS)
def test_two_browsers_on_two_replicas_finish_a_game_through_a_restart_of_each(visit, site, kind):
    with new_database(kind) as database, ExitStack() as stack:

        def start(port):
            settings = {"PORT": port, "WEB_CONCURRENCY": 1, "SKERRY_GAMES": SEALING["SKERRY_GAMES"]}
            command, env = [*SKERRY, "serve"], environment(**settings, **database.variables)
            return stack.enter_context(running(command, port, env=env))

        replicas = [start(free_port()), start(free_port())]
        page = tag(invitation(replicas[0]))
        ada = visit(url=replicas[0].url).embed(site, page).join("Ada")
        bo = visit(PHONE, replicas[1].url).embed(site, page).join("Bo")
        for replica, waiter, mover, cells in [(replicas[1], bo, ada, (0, 3)), (replicas[0], ada, bo, (4, 1))]:
            replica.process.terminate()
            replica.process.wait()
            expect(waiter["#waiting"]).to_contain_text("does not answer")
            mark(mover, cells[0])
            start(replica.port)
            mark(waiter, cells[1])
            expect(waiter["#waiting"]).to_have_count(0)
            if waiter is bo:
                mark(ada, 8)
        mark(bo, 5)
        for screen in (ada, bo):
            expect(screen["#prompt"]).to_contain_text("Bo wins")
            assert not screen.heard("over")[0]["view"]["match"]["restored"]
            screen.page.close()
            screen.forgive()


def test_after_the_database_is_rolled_back_the_table_shows_the_game_as_the_server_has_it(visit, site):
    with new_database("sqlite") as database, serving(**SEALING | database.variables) as server:
        _, ada, bo = begun(server)
        ada.play()
        backup, screen = database.snapshot(), visit(url=server.url).embed(site, tag(bo.ticket))
        mark(screen, 4)
        database.roll_back(backup)
        mark(screen, 8)
        expect(screen["#log"]).to_contain_text("C3")
        assert "B2" not in screen["#log"].inner_text() and screen.heard("change")[-1]["view"]["match"]["restored"]
        screen.page.close()


@pytest.mark.parametrize("game", [ISLANDS, ENTDECKER])
def test_a_move_costs_a_spectator_one_view_with_its_newest_ticket_and_the_log_is_whole(screen, site, sealing, game):
    ticket, *players = begun(sealing, game)
    hears_of(screen.embed(site, tag(ticket, game, 'pace="0"')), 0)
    calls, turn = [], players[0].view()
    screen.page.on("request", lambda call: call.method == "POST" and "sealed" in call.url and calls.append(call))
    for ply in range(1, 13):
        turn = players[turn["to_move"]].play()
        hears_of(screen, ply)
    tickets = [change["ticket"] for change in screen.heard("change")]
    assert [(call.url.rpartition("/")[2], call.post_data_json["ticket"]) for call in calls] == [
        ("view", ticket) for ticket in tickets[:-1]
    ]
    expect(screen["#log li"]).to_have_count(13)
    told = screen["#log"].inner_text()
    screen.page.reload()
    expect(screen["#log"]).to_have_text(told, use_inner_text=True)


def test_a_hidden_tab_learns_of_its_turn_and_a_removed_table_stops_waiting(screen, site, sealing):
    _, ada, bo = begun(sealing)
    calls = waiting_calls(screen)
    assert not screen.embed(site, tag(bo.ticket)).heard("change")[0]["yourTurn"]
    screen.page.evaluate(HIDE)
    ada.play()
    hears_of(screen, 1)
    assert screen.heard("change")[-1]["yourTurn"]
    until(screen, lambda: calls)
    screen["skerry-table"].evaluate("table => table.remove()")
    until(screen, lambda: not calls)


@pytest.mark.parametrize("mishap", ["cut", "gateway", "sleep"])
def test_it_gets_over_a_call_that_is_cut_short_and_a_device_that_slept(screen, site, sealing, mishap):
    _, ada, bo = begun(sealing)
    held = []
    screen.page.clock.install()
    screen.page.route(WAITS, lambda route: held.append(route))
    screen.embed(site, tag(bo.ticket))
    until(screen, lambda: held)
    ada.play()
    if mishap == "sleep":  # the connection is dead, and nothing says so
        screen.page.clock.set_system_time(time.time() + 3600)
    else:
        held[0].abort() if mishap == "cut" else held[0].fulfill(status=504)
    assert screen.settled() == "choosing"
    assert [name for name, _ in screen.page.evaluate("heard")] == ["change", "change"]
    screen.forgive()


@pytest.mark.parametrize("tabs", [1, 8])
def test_eight_tables_leave_connections_for_their_moves_and_all_hear_of_the_others(visit, site, sealing, tabs):
    games = [begun(sealing) for _ in range(8)]
    screens = [visit(url=sealing.url)]
    screens += [visit(url=sealing.url, beside=screens[0]) for _ in range(tabs - 1)]
    calls = waiting_calls(*screens)
    for at, screen in enumerate(screens):
        screen.embed(site, "".join(tag(bo.ticket) for _, _, bo in games[at::tabs]))
        expect(screen["[data-status=waiting]"]).to_have_count(8 // tabs)
    assert len(calls) <= 4
    for _, ada, _ in games:
        ada.play()
    for screen in screens:
        expect(screen["[data-status=choosing]"]).to_have_count(8 // tabs)
    until(screens[0], lambda: len(calls) == 4)
    screens[-1][CHOICES].first.click()
    wait_until(lambda: games[tabs - 1][1].view()["state"]["ply"] == 2, "the move")


def test_with_a_clock_a_player_can_move_at_once_and_is_told_of_the_turn_in_the_past(screen, site, sealing):
    _, ada, bo = begun(sealing, ISLANDS, seconds_to_move=600)
    screen.page.route(WAITS, lambda route: None)
    screen.embed(site, tag(bo.ticket, ISLANDS, 'pace="600000"')).heard("change")
    ada.play()
    ada.play()
    screen.page.unroute(WAITS)  # so both moves come at once
    assert screen.settled() == "choosing"
    screen.click("#back")
    expect(screen["#your-turn"]).to_be_visible()
    screen.click("#ask :text('Go to your turn')")
    assert screen.settled() == "choosing"
