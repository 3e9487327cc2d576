"""Friends play a sealed game by a link, on several devices and in several games."""

import io
import json

import pytest
import zxingcpp
from PIL import Image

from tests.playground.friends import Friend, seated
from tests.released.test_release_1_2 import KEY
from tests.support.processes import serving
from tests.table.positions import ENTDECKER, ISLANDS, phase, position
from tests.table.screen import PHONE, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]


def icon(screen):
    return screen["link[rel=icon]"]


def to_home(screen):
    screen.click("h1 a")
    expect(screen["#begin"]).to_be_visible()


def test_a_player_carries_a_game_to_a_phone_by_its_qr_code_finishes_it_and_plays_again(visit, sealing):
    desk = visit(url=sealing.url).open()
    desk.fill_in_online("tic-tac-toe", ("human", "random"), clock=1800)
    desk.click("#begin")
    invitation = desk.join("Ada").page.url
    desk.play()
    desk.from_menu("#travel")
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(desk["#qr"].screenshot())))
    assert code.text == desk["dialog code"].inner_text() != invitation
    desk.page.close()

    phone = visit(PHONE, sealing.url).open(code.text.removeprefix(sealing.url))
    assert phone.settled() == "choosing" and phone.page.url == invitation
    phone.page.reload()
    while phone.settled() != "over":
        phone.play()
    phone.click("[slot=again]")
    expect(phone["#seated li"]).to_contain_text(["Free seat", "Random bot"])
    match = phone.heard("change")[-1]["view"]["match"]
    assert phone.page.url != invitation and match["seconds_to_move"] == 1800
    phone.page.goto(invitation)
    assert phone.settled() == "over"


def test_your_games_come_first_with_those_that_wait_for_you_on_top_and_keep_current(visit, sealing):
    screen = visit(url=sealing.url).resume(position(ENTDECKER, until=phase("over"))[0])
    bo, cy = Friend(sealing, "Bo", seconds_to_move=1800), Friend(sealing, "Cy")
    for friend in (bo, cy, Friend(sealing, "Di", players=3)):
        seated(screen, friend)
    to_home(screen)
    rows = screen["#stored .status"]
    expect(rows).to_contain_text(["Waiting for players", "Cy to move", "Bo to move", "on"])
    assert screen["#shelf"].bounding_box()["y"] < screen["#games"].bounding_box()["y"]
    expect(screen.page).to_have_title("Skerry")

    cy.play()
    expect(screen["#stored a"].first).to_contain_text("Your turn Cy and Ada")
    bo.play()
    expect(screen["#stored a"].first).to_contain_text("Your turn 30 minutes left · Bo and Ada")
    expect(screen.page).to_have_title("● Your turn in 2 games · Skerry")
    expect(icon(screen)).to_have_attribute("href", f"{sealing.url}/playground/icon-turn.svg")
    bo.resign()
    expect(screen["#stored a"].nth(2)).to_contain_text("You won Bo and Ada")
    screen.page.reload()
    expect(rows).to_contain_text(["Your turn", "Waiting for players", "You won"])


def test_the_tab_s_title_and_icon_say_when_it_is_your_turn(visit, sealing):
    bo = Friend(sealing, "Bo")
    screen = seated(visit(url=sealing.url).open(), bo)
    for title, name, then in [("", "icon", bo.play), ("● Your turn · ", "icon-turn", bo.resign), ("", "icon", None)]:
        expect(screen.page).to_have_title(f"{title}Tic-tac-toe · Skerry")
        address = icon(screen).evaluate("link => link.href")
        assert address.endswith(f"/{name}.svg") and screen.page.request.get(address).ok
        then and then()


@pytest.mark.parametrize(
    ("players", "answer", "status", "free"),
    [
        (2, "Resign and delete", "over", 0),
        (2, "Delete here only", "playing", 0),
        (3, "Leave the seat and delete", "playing", 2),
    ],
)
def test_deleting_a_live_game_offers_to_give_up_the_seat(visit, sealing, players, answer, status, free):
    bo = Friend(sealing, "Bo", players=players)
    screen = seated(visit(url=sealing.url).open(), bo)
    to_home(screen)
    expect(screen["#stored .status"]).to_have_text("Bo to move" if players == 2 else "Waiting for players")
    screen.click("#stored button")
    screen.answer(answer)
    expect(screen["#shelf"]).to_have_count(0)
    turn = bo.view()
    assert (turn["status"], sum("free" in seat for seat in turn["match"]["seats"])) == (status, free)

    screen.page.go_back()
    expect(screen["#trouble"]).to_contain_text("has been deleted")
    expect(screen["#shelf"]).to_have_count(0)
    screen.page.goto(f"{sealing.url}/#{bo.address}")  # the invitation still serves to watch
    expect(screen["#table"]).to_be_visible()


def test_a_game_is_kept_if_resigning_from_it_fails(visit, sealing):
    screen = seated(visit(url=sealing.url).open(), Friend(sealing, "Bo"))
    to_home(screen)
    screen.page.route("**/resign", lambda route: route.fulfill(status=500))
    screen.click("#stored button")
    screen.answer("Resign and delete")
    expect(screen["#trouble"]).to_contain_text("error 500")
    expect(screen["#stored a"]).to_have_count(1)
    screen.forgive()


def test_an_invitation_opens_the_same_seat_as_chats_and_mail_pass_it_on(visit, sealing):
    bo = Friend(sealing, "Bo")
    screen = seated(visit(url=sealing.url).open(), bo)
    bo.play()
    for address in (f"{bo.address}).", f"{bo.address}&utm_source=x", bo.address.replace("/", "%2F")):
        to_home(screen)
        screen.page.goto(f"{sealing.url}/#{address}")
        assert screen.settled() == "choosing" and screen.page.url.endswith(f"#{bo.address}")


def test_an_online_game_that_1_2_left_in_the_browser_is_listed_and_goes_on(visit, old_server, tmp_path):
    settings = {"SKERRY_STORE_FILE": tmp_path / "games.sqlite3"}
    with old_server(**settings) as old:
        before = visit(url=old.url).open()
        before.fill_in_online(ISLANDS, ("human", "easy"))
        before.click("#begin")
        before.join("Ada").settled()
        before.play()
        address, prompt = before.page.url.removeprefix(old.url), before["#prompt"].inner_text()
        stored = {
            name.removeprefix("skerry."): text for name, text in before.page.evaluate("({...localStorage})").items()
        }
        before.page.close()
    with serving(SKERRY_SEAL_KEYS=KEY, **settings) as new:
        screen = visit(url=new.url).open("/#new", **stored)
        expect(screen["#stored a"]).to_contain_text(["Your turn Ada and Easy bot"])
        screen.page.goto(new.url + address)
        expect(screen["#prompt"]).to_have_text(prompt.replace("Player 2", "Easy bot"))  # 1.2 did not name a bot
        screen.play()
        to_home(screen)
        expect(screen["#stored .status"]).to_have_text(["Your turn"])
        screen.page.close()
    screen.forgive()


def test_an_online_game_as_2_0_stores_it_opens_at_its_seat(visit, sealing):
    """This pins the released fields. tests/released pins the tickets."""
    bo = Friend(sealing, "Bo")
    turn = bo.api.ok(bo.game, "sealed/join", ticket=bo.invitation, claim="a" * 32, name="Ada")
    saved = {"game": bo.game, "invitation": bo.invitation, "ticket": turn["ticket"], "claim": "a" * 32, "name": "Ada"}
    saved |= {"id": turn["match"]["id"], "seat": 1, "names": ["Bo", "Ada"], "earlier": [], "savedAt": 1798706053508}
    saved |= {"standing": {"toMove": 0, "yourTurn": False}}
    bo.play()
    assert visit(url=sealing.url).open(**{"game-20": json.dumps(saved)}).settled() == "choosing"


def test_a_server_that_has_keys_but_no_database_offers_no_online_play(visit):
    form = {"isOnline": True, "here": [], "online": []}
    with serving(SKERRY_SEAL_KEYS=KEY) as server:
        screen = visit(url=server.url).open(form=json.dumps(form))
        expect(screen["#begin"]).to_have_text("Start the game")
        expect(screen["#online"]).to_be_hidden()
        screen.page.close()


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
