"""A seat is never lost, travels by a private link, and can be given back in the lobby."""

import json

import pytest

from tests.released.test_release_1_2 import KEY, old_server  # noqa: F401
from tests.support.processes import serving, wait_until
from tests.table.online import GRID, Remote, begun, invitation, mark, tag
from tests.table.positions import ISLANDS
from tests.table.screen import CHOICES, PHONE, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

OWN_NAME = "#seated li:has(mark) bdi"
# A page that keeps the invitation in its address, and reads it before the table's script has run.
FROM_ADDRESS = f"""<skerry-table game="{GRID}"></skerry-table>
<script>document.querySelector("skerry-table").setAttribute("ticket", location.hash.slice(1))</script>"""


@pytest.fixture
def screen(visit, sealing):
    return visit(url=sealing.url)


def private_link(screen, opener="#travel"):
    screen.from_menu(opener) if opener == "#travel" else screen.click(opener)
    expect(screen["dialog"]).to_contain_text("never send it as an invitation")
    link = screen["#seat-link"].inner_text()
    screen.answer("Close")
    return link


def go(screen, site, address):
    screen.allow(site.url).page.goto("about:blank")
    screen.page.goto(address)
    return screen


def test_a_player_carries_a_game_to_another_browser_and_finishes_it(visit, screen, site, sealing):
    ticket = invitation(sealing)
    go(screen.embed(site, FROM_ADDRESS), site, f"{site.url}/#{ticket}").join("Ada")
    link = private_link(screen, "#elsewhere")
    assert link == screen.heard("change")[-1]["seatLink"]
    bo = Remote(sealing, ticket, "Bo")
    mark(screen, 8)
    bo.play()

    phone = go(visit(PHONE, sealing.url), site, link)
    mark(phone, 7)
    assert phone.page.url == f"{site.url}/#{ticket}"
    bo.play()
    phone.page.reload()
    mark(phone, 6)
    for each in (screen, phone):
        expect(each["#prompt"]).to_contain_text("Ada wins")


def test_a_link_opens_the_seat_on_a_page_that_names_no_ticket(screen, site, sealing):
    _, ada, _ = begun(sealing)
    screen.embed(site, f'<skerry-table game="{GRID}" remember="seat"></skerry-table>')
    expect(screen["#idle"]).to_have_text("Waiting for a game…")
    screen.page.goto(f"{site.url}/#private-seat={ada.ticket}")
    assert (screen.settled(), screen.page.url) == ("choosing", f"{site.url}/")
    screen.page.reload()
    assert screen.settled() == "choosing"


def test_a_link_asks_before_it_replaces_another_seat_and_says_if_it_is_broken(screen, site, sealing):
    ticket = invitation(sealing, ISLANDS, players=3)
    ada = Remote(sealing, ticket, "Ada", ISLANDS)
    screen.embed(site, tag(ticket, ISLANDS)).join("Bo")
    go(screen, site, f"{site.url}/#private-seat={ada.ticket[:-9]}")
    expect(screen["#trouble"]).to_contain_text("may be cut short")
    for answer, name in [("Cancel", "Bo"), ("Take the link\N{RIGHT SINGLE QUOTATION MARK}s seat", "Ada")]:
        go(screen, site, f"{site.url}/#private-seat={ada.ticket}").answer(answer)
        expect(screen[OWN_NAME]).to_have_text(name)
    screen.forgive()


def test_without_remember_each_table_of_a_page_keeps_its_seat_and_a_spectator_stores_nothing(screen, site, sealing):
    screen.embed(site, tag(invitation(sealing), more='id="one"') + tag(invitation(sealing), more='id="two"'))
    expect(screen["#join"]).to_have_count(2)
    assert screen.page.evaluate("localStorage.length") == 0
    for table, name in [("#one", "Ada"), ("#two", "Bo")]:
        screen[f"{table} #join input"].fill(name)
        screen.key("Enter")
        expect(screen[f"{table} {OWN_NAME}"]).to_have_text(name)
    screen.page.reload()
    expect(screen[OWN_NAME]).to_have_text(["Ada", "Bo"])


def test_a_seat_that_is_left_is_free_on_every_device_and_can_be_taken_anew(visit, screen, site, sealing):
    ticket = invitation(sealing)
    screen.embed(site, tag(ticket)).join("Ada")
    phone = go(visit(PHONE, sealing.url), site, private_link(screen))
    phone.click("#leave")
    for each in (phone, screen):
        expect(each["#seated small"]).to_have_text(["Free seat"] * 2)
    screen.page.reload()
    expect(screen.join("\N{ZERO WIDTH SPACE}\N{HANGUL FILLER}")[OWN_NAME]).to_have_text("Player 1")
    expect(phone["#join"]).to_be_visible()


def test_whoever_leaves_too_late_keeps_the_seat_and_has_not_lost(screen, site, sealing):
    ticket = invitation(sealing)
    screen.page.route("**/version?*", lambda route: None)  # so it does not hear in time
    screen.embed(site, tag(ticket)).join("Ada")
    bo = Remote(sealing, ticket, "Bo")
    screen.click("#leave")
    expect(screen["#trouble"]).to_contain_text("the seat is still yours")
    assert bo.view()["status"] == "playing"
    screen.forgive()


def test_an_invitation_opens_however_a_chat_has_passed_it_on(screen, site, sealing):
    ticket = invitation(sealing)
    screen.embed(site, tag(ticket))
    for form in ["%s.", "%s)", "%s&utm_source=x", "<%s>", "_%s_", "%s%%29%%2E", "%s?fbclid=1", " %s,\n"]:
        screen.page.evaluate("heard.length = 0")
        assert screen.set(ticket=form % ticket).heard("change"), form


def test_a_seat_that_the_table_of_release_1_2_stored_opens_with_a_new_ticket(visit, site, old_server, tmp_path):  # noqa: F811
    store = {"SKERRY_STORE_FILE": tmp_path / "games"}
    with old_server(**store) as old:
        ticket = invitation(old, ISLANDS)
        page = tag(ticket, ISLANDS, 'remember="seat"')
        before = visit(url=old.url).embed(site, page).join("Ada")
        Remote(old, ticket, "Bo", ISLANDS)
        before.settled()
        before.page.route("**/play", lambda route: route.abort())
        before.point(CHOICES)
        before.click(CHOICES)  # this move is left waiting
        expect(before["#waiting"]).to_be_visible()
        before.page.goto("about:blank")
    with serving(SKERRY_SEAL_KEYS=KEY, **store) as server:
        wait_until(lambda: server.events("games_copied"), "the copying")
        screen = visit(url=server.url, beside=before).embed(site, page)
        expect(screen["#prompt"]).to_contain_text("Ada, choose the tile that stays face down")
        assert len(json.loads(screen.page.evaluate("localStorage['skerry.seat']"))["ticket"]) <= 120
        screen.page.close()
    before.forgive()
