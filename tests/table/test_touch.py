"""A finger only chooses. Nothing is played but by Play, and nothing moves under it."""

import pytest

from skerry.writing import to_json
from tests.table.positions import ENTDECKER, ISLANDS, phase, position
from tests.table.screen import CHOICES, PHONE, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

PLACES = "buttons => buttons.map((button) => JSON.stringify(button.getBoundingClientRect()))"


@pytest.fixture
def screen(visit):
    return visit(PHONE)


def test_no_tap_on_the_picture_a_button_a_hint_or_beside_the_menu_spends_gold(screen):
    def one_open_tile(turn):
        return phase("buy")(turn) and [action.source for action in turn.actions].count("open") == 1

    record, turn = position(ENTDECKER, until=one_open_tile)
    index = [action.source for action in turn.actions].index("open")
    screen.resume(record)
    for tile in ("cape", "bay", "bay"):
        screen[f"[data-key='pattern:{tile}'] > [data-outline]"].tap(force=True)
        expect(screen["#explanation"]).to_contain_text("Buy 1 open tile for 4 gold")
    screen.click(f"{CHOICES}[value='{index}']")
    screen.click("#more")
    screen["#play"].tap(force=True)
    expect(screen["nav"]).to_be_hidden()
    screen.click("#hint")
    screen.click(".hint")
    assert screen.settled() == "choosing" and len(screen.moves()) == len(record["moves"])
    screen.click(f"{CHOICES}[value='{index}']:not(.hint)")
    screen.click("#play")
    screen.settled()
    assert screen.moves()[len(record["moves"]) :] == [to_json(turn.actions[index])]


def test_no_button_moves_while_moves_are_read_or_the_game_is_stepped_through(screen):
    record, _ = position(ENTDECKER, until=lambda turn: {"draw", "land"} <= {action.type for action in turn.actions})
    screen.resume(record)
    buttons, steps = screen["#ask button"], screen["#steps > *"]
    before = buttons.evaluate_all(PLACES), steps.evaluate_all(PLACES)
    seen = [
        button
        for button in screen[CHOICES].all()
        if screen.in_sight(f"{CHOICES}[value='{button.get_attribute('value')}']")
    ]
    assert len(seen) > 2
    for button in seen:
        button.tap()
        expect(button).to_have_attribute("aria-pressed", "true")
        assert buttons.evaluate_all(PLACES) == before[0]
    assert screen.in_sight("#back")
    screen.click("#back")
    expect(screen["#toggle"]).to_be_visible()
    assert steps.evaluate_all(PLACES) == before[1]


def test_a_tile_is_taken_with_the_island_and_the_dreams_in_sight(screen):
    screen.resume(
        position(ISLANDS, until=lambda turn: phase("take")(turn) and len(turn.state.players[0].dreams) > 2)[0]
    )
    for _ in ("before a tap", "after it"):
        for part in ("[data-part=dream] >> nth=-1", "[data-key='cell:0:top:0']"):
            expect(screen[f"#stage [data-own] {part}"]).to_be_in_viewport(ratio=0.9)
        expect(screen[f"{CHOICES} > svg"].first).to_be_in_viewport(ratio=1)
        screen.point(CHOICES)


def test_a_tile_is_picked_with_the_ship_in_sight(screen):
    screen.resume(position(ENTDECKER, until=lambda turn: any(action.type == "pick" for action in turn.actions))[0])
    for _ in ("before a tap", "after it"):
        expect(screen["#stage [data-part=ship]"]).to_be_in_viewport(ratio=0.9)
        screen.point(CHOICES)


def height_of(text):
    """The size of an SVG text on the screen, in pixels."""
    return text.evaluate("text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().d")


def test_the_map_is_legible_and_the_player_s_gold_stays_in_sight(screen):
    record, turn = position(ENTDECKER, ("human", *["greedy"] * 3), phase("start", 60))
    screen.resume(record)
    assert height_of(screen["[data-panel=map] text:text-is('A')"]) >= 11
    assert screen[CHOICES].first.bounding_box()["height"] >= 44
    screen["#stage"].evaluate("stage => stage.scrollTop = stage.scrollHeight")
    assert screen.in_sight("#summary") and screen.in_sight("#log")
    expect(screen["#summary"]).to_contain_text(f"{turn.state.players[0].gold} gold")
