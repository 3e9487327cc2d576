"""Secrets show only when they are asked for, and Undo gives none away."""

import pytest

from skerry.games import GAMES
from tests.playground.positions import ENTDECKER, ISLANDS, phase, position, turn_of
from tests.playground.screen import CHOICES, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

TWO = ("human", "human")
TILES = "#stage [data-part=slot][data-tile]"


def test_a_shared_screen_shows_secret_tiles_on_request_and_undo_cannot_deal_others(screen):
    assert screen.resume(position(ISLANDS, TWO)[0]).play() == "curtain"
    expect(screen[TILES]).to_have_count(0)
    screen.look()
    expect(screen[TILES]).to_have_count(3)
    expect(screen["#undo"]).to_be_disabled()
    screen.key("u")
    expect(screen["#trouble"]).to_contain_text("so it stands")
    screen.page.reload()
    assert screen.settled() == "curtain"
    expect(screen["#undo"]).to_be_disabled()
    assert len(screen.moves()) == 1
    screen.look()
    screen.play()
    expect(screen["#prompt"]).to_contain_text("Bo, ")
    expect(screen[TILES]).to_have_count(2)


def test_a_view_can_be_hidden_again_even_while_the_server_hangs(visit, proxy):
    screen = visit(url=proxy.url).resume(position(ISLANDS, TWO, phase("hide"))[0])
    screen.look()
    proxy.flowing.clear()
    screen.click("#buttons :text('Hide my view')")
    expect(screen["#stage [data-tile], #choices button"]).to_have_count(0)
    proxy.flowing.set()
    assert screen.settled() == "curtain"


def test_stepping_back_on_a_shared_screen_shows_no_secret(screen):
    screen.resume(position(ISLANDS, TWO, phase("hide"))[0]).look()
    screen.play()
    screen.click("#back")
    expect(screen["#prompt"]).to_have_text("Move 1 of 2")
    expect(screen["#stage [data-part=slot]"]).to_have_count(3)
    expect(screen[TILES]).to_have_count(0)


def test_a_player_sees_at_once_the_token_that_their_scout_found(screen):
    def finds(turn):
        """The sendings of a scout that show its owner a new token, and pass the move on."""
        sendings = [action for action in turn.actions if action.type == "send_scout"]
        new = [action for action in sendings if not turn.state.paths[action.path].stocked]
        return [action for action in new if GAMES[ENTDECKER].apply(turn.state, action).to_move == 1]

    record, turn = position(ENTDECKER, TWO, finds)
    sending = finds(turn)[0]
    screen.resume(record).look()
    screen.click(f"{CHOICES}[value='{turn.actions.index(sending)}']")
    status, token = screen.settled(), screen[f"#stage [data-key='token:{sending.path}']"]
    assert token.get_attribute("data-value") is None
    screen.click(".peek :text('Show Ada')")
    huts = {hut.path: hut.value for hut in turn_of(screen.record()).state.secrets.huts}
    expect(token).to_have_attribute("data-value", str(huts[sending.path]))
    screen.click("#buttons :text('Hide my view')")
    assert screen.settled() == status
    assert token.get_attribute("data-value") is None


def test_the_last_request_holds_secrets_only_when_they_are_asked_for(screen):
    screen.resume(position(ISLANDS, until=phase("take"))[0]).play()
    assert '"secrets"' not in screen.page.content()
    screen.from_menu("#request")
    expect(screen["dialog pre"]).to_contain_text("/render")
    assert '"secrets"' not in screen.page.content() and "lagoon" not in screen.page.content()
    screen["dialog input"].check()
    expect(screen["dialog pre"]).to_contain_text('"secrets"')


def test_undo_takes_back_moves_that_revealed_nothing_and_no_more(screen):
    screen.resume(position(ISLANDS, ("human",) * 3)[0])
    for _ in ("pile", "take", "place"):
        screen.play()
    for left in (2, 1):
        screen.click("#undo")
        screen.settled()
        assert len(screen.moves()) == left
    expect(screen["#undo"]).to_be_disabled()


def test_whoever_plays_alone_may_undo_a_revealing_move_once_told(screen):
    record, turn = position(ISLANDS, until=phase("hide"))
    screen.resume(record).play()
    played = screen.moves()
    assert len(played) > 2  # the bot has answered
    screen.click("#undo")
    expect(screen["dialog"]).to_contain_text("hidden or left to chance")
    screen.answer("Cancel")
    assert screen.moves() == played
    screen.click("#undo")
    screen.answer("Undo anyway")
    expect(screen["#prompt"]).to_have_text(turn.prompt)
    assert screen.moves() == played[:1]
