"""Secrets show only when they are asked for, and Undo gives none away."""

import pytest

from tests.table.positions import ISLANDS, finding_a_hut, phase, position, turn_of
from tests.table.screen import CHOICES, PHONE, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

TWO = ("human", "human")
TILES = "#stage [data-part=slot][data-tile]"


def test_a_shared_screen_shows_secret_tiles_on_request_and_undo_cannot_deal_others(screen):
    assert screen.resume(position(ISLANDS, TWO)[0]).play() == "curtain"
    expect(screen[TILES]).to_have_count(0)
    screen.look()
    expect(screen[TILES]).to_have_count(3)
    screen.key("u")
    expect(screen["#trouble"]).to_contain_text("the move stands")
    screen.page.reload()
    assert screen.settled() == "curtain"
    screen.click("#undo")
    expect(screen["#trouble"]).to_contain_text("the move stands")
    assert len(screen.moves()) == 1
    screen.look()
    screen.play()
    expect(screen["#prompt"]).to_contain_text("Bo, ")
    expect(screen[TILES]).to_have_count(2)


def test_a_view_can_be_hidden_again_even_while_the_server_hangs(visit, proxy):
    screen = visit(url=proxy.url).resume(position(ISLANDS, TWO, phase("hide"))[0])
    screen.look()
    proxy.flowing.clear()
    screen.click("#drop")
    expect(screen["#stage [data-tile], #choices button"]).to_have_count(0)
    proxy.flowing.set()
    assert screen.settled() == "curtain"


def test_stepping_shows_no_secret_and_coming_back_needs_the_curtain_again(screen):
    screen.resume(position(ISLANDS, TWO, phase("hide"))[0]).look()
    screen.click("#back")
    expect(screen["#prompt"]).to_have_text("Move 0 of 1")
    screen.click("#now")
    assert screen.settled() == "curtain"
    expect(screen[TILES]).to_have_count(0)


def test_a_secret_that_its_owner_has_seen_is_no_news_and_shows_only_after_a_warning(screen):
    screen.resume(position(ISLANDS, TWO, phase("hide"))[0]).look()
    screen.play()
    expect(screen["#prompt"]).to_contain_text("Bo, ")
    assert "Ada" not in screen["#choices"].inner_text() and screen["#news"].count() == 0
    screen.from_menu("#view-0")
    expect(screen["dialog"]).to_contain_text("Only Ada may see this")
    expect(screen[TILES]).to_have_count(2)
    screen.answer_yes()
    expect(screen[TILES]).to_have_count(3)
    screen.click("#back")
    screen.click("#hint")  # her past move was chosen among all three
    expect(screen["dialog"]).to_contain_text("Only Ada may see this")
    expect(screen[TILES]).to_have_count(0)


def test_the_token_that_a_scout_found_is_offered_to_its_owner_in_words_and_in_sight(visit):
    record, index = finding_a_hut()
    screen = visit(PHONE).resume(record)
    screen.look()
    screen.click(f"{CHOICES}[value='{index}']")
    screen.click("#play")
    status, path = screen.settled(), screen.moves()[-1]["path"]
    token = screen[f"#stage [data-key='token:{path}']"]
    screen.click("#news button")
    assert token.get_attribute("data-value") is None
    screen.answer("Show Ada\N{RIGHT SINGLE QUOTATION MARK}s view")
    value = next(hut.value for hut in turn_of(screen.record()).state.secrets.huts if hut.path == path)
    expect(screen["#choices"]).to_contain_text(f"Hut {path + 1} holds {value} points")
    expect(token).to_be_in_viewport()
    screen.click("#drop")
    assert screen.settled() == status
    assert (token.get_attribute("data-value"), screen["#news"].count()) == (None, 0)


def test_the_curl_command_holds_secrets_only_when_they_are_asked_for(screen):
    screen.resume(position(ISLANDS, until=phase("take"))[0]).play()
    assert '"secrets"' not in screen.page.content()
    screen.from_menu("#request")
    expect(screen["#command"]).to_contain_text("/render")
    assert '"secrets"' not in screen.page.content() and "lagoon" not in screen.page.content()
    screen["dialog input"].check()
    expect(screen["#command"]).to_contain_text("lagoon")


def test_undo_takes_back_moves_that_revealed_nothing_and_no_more(screen):
    screen.resume(position(ISLANDS, ("human",) * 3)[0])
    for _ in ("pile", "take", "place"):
        screen.play()
    for left in (2, 1):
        screen.click("#undo")
        screen.settled()
        assert len(screen.moves()) == left
    screen.click("#undo")
    expect(screen["#trouble"]).to_contain_text("the move stands")


def test_whoever_plays_alone_may_undo_a_revealing_move_once_told(screen):
    record, turn = position(ISLANDS, until=phase("hide"))
    screen.resume(record).play()
    played = screen.moves()
    assert len(played) > 2  # the bot has answered
    screen.click("#undo")
    expect(screen["dialog"]).to_contain_text("face down. Tile 2 is turned up")
    screen.answer("Cancel")
    assert screen.moves() == played
    screen.click("#undo")
    screen.answer("Undo anyway")
    expect(screen["#prompt"]).to_have_text(turn.prompt)
    assert screen.moves() == played[:1]
