"""Stepping through a game, and what the tools do in the past."""

import pytest

from skerry.games import GAMES
from skerry.writing import to_json
from tests.table.positions import ENTDECKER, ISLANDS, phase, position, turn_of
from tests.table.screen import PHONE, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

# Whether the prompt has these words, and the cell that has changed lies within the picture's window.
IS_FOLLOWED = """([table, words]) => {
    const box = (selector) => table.querySelector(selector)?.getBoundingClientRect();
    const [cell, stage, prompt] = [box(".changed[data-part=cell]"), box("#stage"), table.querySelector("#prompt")];
    return prompt.textContent.includes(words) && cell?.top >= stage.top && cell.bottom <= stage.bottom;
}"""


def test_a_game_longer_than_a_page_of_history_can_be_stepped_through(screen):
    record, turn = position(ENTDECKER, until=phase("over"))
    last = turn.state.ply
    assert last > 200
    screen.resume(record)
    ending, tiles = screen["#log"].inner_text(), screen["#stage [data-part=cell][data-edges]"]
    screen.click("#back")
    expect(screen["#prompt"]).to_have_text(f"Move {last - 1} of {last}")
    screen.click("#first")
    expect(screen["#prompt"]).to_have_text(f"Move 0 of {last}")
    assert tiles.count() < 20
    screen.key("ArrowRight")
    expect(screen["#log .recent"]).to_contain_text("Ada sets sail")
    screen["#timeline"].fill("150")
    expect(screen["#prompt"]).to_have_text(f"Move 150 of {last}")
    screen.click("#now")
    assert screen.settled() == "over"
    assert (tiles.count(), screen["#log"].inner_text(), len(screen.moves())) == (96, ending, last)


def test_bots_moves_are_shown_one_by_one_and_a_pause_ends_with_its_game(screen):
    screen.open(pace="1000").fill_in(ISLANDS, ("random", "random"))
    for _ in ("paused", "the next"):
        screen.click("#begin")
        screen["#ask :text('Pause')"].hover()
        screen.page.mouse.down()  # and the game goes on by itself before the click ends
        expect(screen["#prompt"]).not_to_have_text(screen["#prompt"].inner_text())
        screen.page.mouse.up()
        expect(screen["#ask :text('Watch')"]).to_be_visible()
        shown = screen["#prompt"].inner_text()
        screen.page.wait_for_timeout(1500)
        assert screen["#prompt"].inner_text() == shown
        screen.from_menu("[slot=menu] [href='#new']")


def test_in_the_past_undo_does_nothing_and_scores_are_those_of_the_move_shown(screen):
    record, turn = position(ISLANDS, until=phase("over"))
    then = turn_of(record | {"moves": record["moves"][:13]})
    screen.resume(record)["#timeline"].fill("13")
    expect(screen["#prompt"]).to_contain_text("Move 13 of")
    screen.click("#undo")
    expect(screen["#trouble"]).to_contain_text("looking at an earlier move")
    screen.click("#trouble button")
    screen["#undo"].click(force=True)
    screen.key("u")
    screen.from_menu("#scores")
    expect(screen["dialog h2"]).to_have_text("Scores at move 13")
    assert screen.totals() == sorted(then.scores.totals)
    assert (then.scores.totals != turn.scores.totals, len(screen.moves())) == (True, len(record["moves"]))


def test_hint_at_a_past_move_shows_it_among_the_best_and_plays_nothing(screen):
    record, turn = position(ENTDECKER, until=phase("start", 20))
    ply, ranked = turn.state.ply, GAMES[ENTDECKER].rank(turn.state, "strong")
    record["moves"].append({"action": to_json(ranked[9].action), "seat": 0})
    screen.resume(record).click("#back")
    expect(screen["#prompt"]).to_contain_text(f"Move {ply} of")
    screen.click("#hint")
    expect(screen["#prompt"]).to_have_text(f"What could Ada have played at move {ply + 1}?")
    expect(screen[".hint span"]).to_have_text(
        [f"{at + 1}. {turn.labels[ranked[at].index].text}" for at in (0, 1, 2, 9)]
    )
    expect(screen[".hint:has(mark)"]).to_contain_text("10. ")
    screen.point(".hint")
    screen.click(".hint")
    screen.key("Enter")
    expect(screen[f"[data-key='{turn.labels[ranked[0].index].part}'].pointed"]).to_be_visible()
    screen.click("#now")
    assert (screen.settled(), len(screen.moves())) == ("choosing", ply + 1)


@pytest.mark.parametrize("way", ["stepping", "playback"])
def test_on_a_phone_the_picture_follows_the_move_that_is_shown(visit, way):
    record, _ = position(ISLANDS, ("human", *["greedy"] * 4), phase("take", 30))
    ply = max(
        at for at, move in enumerate(record["moves"], 1) if move["seat"] == 4 and move["action"]["type"] == "place"
    )
    screen = visit(PHONE).resume(record, pace="1000")
    screen["#timeline"].fill(str(ply - (way == "playback")))
    if way == "playback":
        screen.click("#toggle")
    screen.page.wait_for_function(IS_FOLLOWED, arg=[screen["#table"].element_handle(), f"Move {ply} of"])
