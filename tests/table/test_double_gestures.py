"""One gesture is one move, and a gesture that was meant is never dropped. test_sweep.py tries every control."""

import pytest

from skerry.games import GAMES
from tests.table.hand import Hand
from tests.table.positions import ISLANDS, phase, position
from tests.table.screen import CHOICES, DESKTOP, PHONE, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]
PEOPLE = ("human",) * 3
WAYS = [(DESKTOP, "click", CHOICES), (DESKTOP, "enter", "#play"), (PHONE, "tap", "#play")]


def test_a_double_click_plays_one_move_of_a_lone_player(screen):
    hand = Hand(screen.resume(position(ISLANDS, ("human", "easy", "easy"))[0]), "click")
    screen.point(CHOICES)
    hand.begin(CHOICES)
    for at, moves in [(0.45, 1), (0.9, 1), (2, 2)]:
        screen.settled()
        hand.press(at)
        screen.settled()
        assert len(screen.moves()) == moves


@pytest.mark.parametrize(("device", "way", "target"), WAYS, ids=[way for _, way, _ in WAYS])
def test_no_second_gesture_however_late_lifts_a_curtain_or_plays_for_the_next_person(visit, device, way, target):
    def passes_on(turn):
        """The first move leaves the next person just one, which would be on show if it were the same person's."""
        after = GAMES[ISLANDS].apply(turn.state, turn.actions[0])
        return after.to_move == 1 and len(after.actions) == 1

    for record, status in [
        (position(ISLANDS, PEOPLE[:2])[0], "curtain"),
        (position(ISLANDS, PEOPLE, passes_on)[0], "choosing"),
    ]:
        screen = visit(device).resume(record)
        screen.point(CHOICES)
        hand = Hand(screen, way)
        hand.begin(target)
        assert screen.settled() == status
        hand.press(0.8)
        assert screen.settled() == status
        assert len(screen.moves()) == len(record["moves"]) + 1


def test_a_held_enter_plays_one_move(screen):
    hand = Hand(screen.resume(position(ISLANDS, PEOPLE)[0]), "enter")
    screen.point(CHOICES)
    hand.begin(CHOICES)
    screen.settled()
    screen.point(CHOICES)
    hand.press(1, autoRepeat=True)
    screen.settled()
    assert len(screen.moves()) == 1


def test_quick_presses_that_were_meant_all_count(visit):
    record, turn = position(ISLANDS, until=phase("take", 10))
    screen = visit(PHONE).resume(record)
    hand = Hand(screen, "tap")
    hand.begin("#back")
    hand.press(0.2)
    hand.press(0.4)
    hand.press(0.6, "#first")  # its neighbour, 38 px away
    expect(screen["#prompt"]).to_have_text(f"Move 0 of {turn.state.ply}")
    hand.begin("#forward")
    hand.press(0.2)
    expect(screen["#prompt"]).to_have_text(f"Move 2 of {turn.state.ply}")


def test_a_double_tap_on_something_of_the_page_does_not_reach_the_table_under_it(visit, site):
    cover = '<button id="cover" style="position: fixed; inset: 0; width: 100%" onclick="this.remove()">OK</button>'
    screen = visit(PHONE).embed(
        site, f'<skerry-table game="{ISLANDS}" seats="human human human"></skerry-table>{cover}'
    )
    screen.settled()
    screen[CHOICES].first.dispatch_event("click")
    hand = Hand(screen, "tap")
    hand.begin("#play")
    hand.press(0.3)
    assert (screen["#cover"].count(), screen.settled(), len(screen.heard("change"))) == (0, "choosing", 1)
    hand.press(1.5)
    screen.page.wait_for_function("heard.length === 2")
