"""After a game, one press lists a player's costliest moves."""

import time

import pytest

from skerry.games import GAMES
from skerry.writing import to_json
from tests.table.online import begun, mark, tag
from tests.table.positions import ISLANDS, phase, position
from tests.table.screen import expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

TAG = "<skerry-table></skerry-table>"


@pytest.fixture(scope="module")
def record():
    return position(ISLANDS, ("human", "easy", "easy"), phase("over"), bot="random")[0]


def losses(record, seat):
    """Yield what each move of a seat lost by the strong bot, with its number, its words and the best one's."""
    referee = GAMES[ISLANDS]
    turn = referee.new(**record["setup"])
    for number, move in enumerate(record["moves"], 1):
        if move["seat"] == seat:
            ranked = referee.rank(turn.state, bot="strong", top=1000)
            played = next(each for each in ranked if to_json(each.action) == move["action"])
            labels = referee.turn(turn.state, names=record["names"]).labels
            yield int(0.5 - played.worth), number, labels[played.index].text, labels[ranked[0].index].text
        turn = referee.apply(turn.state, referee.load_action(move["action"]))


def test_it_lists_the_costliest_moves_with_the_better_ones_and_shows_each_on_the_board(screen, site, record):
    worst = sorted(losses(record, 0), key=lambda each: -each[0])[:5]
    screen.embed(site, TAG).set(record=record, seats=record["seats"]).click("#review")
    expect(screen[".costly b:first-child"]).to_have_text([f"Move {number}" for _, number, _, _ in worst])
    for shown, (loss, _, played, best) in zip(screen[".costly"].all(), worst, strict=True):
        expect(shown).to_contain_text(f"\N{MINUS SIGN}{loss} point")
        expect(shown).to_contain_text(f"{played} Better: {best}")
    _, number, played, _ = worst[0]
    screen.click(".costly")
    expect(screen["#prompt"]).to_have_text(f"What could Ada have played at move {number}?")
    expect(screen[".hint:has(mark)"]).to_contain_text(played)
    expect(screen["#stage .pointed"]).to_have_count(1)
    screen.click("#now")
    expect(screen[".costly"]).to_have_count(5)


def test_it_shows_its_progress_keeps_its_pace_and_can_be_stopped_and_resumed(screen, site, record):
    moves = sum(move["seat"] == 0 for move in record["moves"])
    screen.page.clock.install()
    screen.embed(site, TAG).set(record=record, seats=record["seats"]).settled()
    screen.page.clock.pause_at(time.time() + 600)
    for judged, go_on in enumerate([lambda: screen.click("#review"), *[lambda: screen.page.clock.run_for(80)] * 2]):
        with screen.page.expect_response("**/suggest"):
            go_on()
        expect(screen["#choices"]).to_contain_text(f"Moves judged: {judged} of {moves}.")
    screen["#stop"].dispatch_event("click")  # while the clock stands, any real one is half of a double click
    screen.page.clock.resume()
    expect(screen["#resume"]).to_be_visible()
    expect(screen["#choices"]).to_contain_text(f"Moves judged: 3 of {moves}.")
    screen.click("#resume")
    expect(screen["#choices:has(.costly)"]).to_contain_text(f"Moves judged: {moves} of {moves}.")


def test_on_a_shared_screen_each_person_has_a_list(screen, site, record):
    screen.embed(site, TAG).set(record=record, seats="human easy human").click("#review")
    expect(screen["#choices legend"]).to_have_text(["Ada", "Cy"])
    expect(screen["fieldset:last-of-type .costly"].first).to_contain_text(f"{max(losses(record, 2))[0]} points")


def test_online_it_finds_the_move_that_threw_a_game_of_the_kit_away(visit, site, sealing):
    _, ada, bo = begun(sealing)
    screen = visit(url=sealing.url).embed(site, tag(bo.ticket))
    for cell in (4, 8):  # Ada fills the top row, and Bo's second move fails to block it
        ada.play()
        mark(screen, cell)
        expect(screen["#table"]).to_have_attribute("data-status", "waiting")
    ada.play()
    screen.click("#review")
    expect(screen[".costly"].first).to_contain_text("Move 4")
    expect(screen[".costly"].first).to_contain_text("% to win Mark C3 Better: Mark C1")
