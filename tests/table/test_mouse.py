"""A mouse reads by pointing, and plays by a click."""

import pytest

from skerry.writing import to_json
from tests.table.positions import ENTDECKER, ISLANDS, phase, position
from tests.table.screen import AIM, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]


@pytest.mark.parametrize("way", ["enter", "play"])
def test_a_price_waits_for_play_and_what_is_played_is_what_is_shown(screen, way):
    def starts(turn):
        """The indexes of a start past a rival's fort, and of a free one."""
        prices = [(action.fee, sum(action.tolls)) if action.type == "start" else None for action in turn.actions]
        tolled = [index for index, price in enumerate(prices) if price and price[1]]
        return tolled and (0, 0) in prices and (tolled[0], prices.index((0, 0)))

    record, turn = position(ENTDECKER, until=starts)
    dear, free = starts(turn)
    screen.resume(record)
    for _ in range(2):
        screen.click_part(f"[data-actions='{dear}']")
    expect(screen["#explanation"]).to_contain_text("to Bo")
    screen.page.mouse.move(*screen[f"#stage [data-actions='{free}']"].evaluate(AIM))
    expect(screen["#explanation"]).to_contain_text("for free")
    if way == "enter":
        screen.key("Enter")
    else:
        screen.point("#play")
        expect(screen["#explanation"]).to_contain_text("to Bo")
        screen.click("#play")
    screen.settled()
    assert screen.moves()[len(record["moves"]) :] == [to_json(turn.actions[free if way == "enter" else dear])]


def test_a_part_with_several_actions_goes_round_them_and_previews_each(screen):
    def twice(turn):
        cells = [(action.x, action.y) for action in turn.actions if action.type == "place"]
        return len(cells) == 2 and cells[0] == cells[1]

    record, turn = position(ENTDECKER, until=twice)
    screen.resume(record)
    previews = []
    for label in turn.labels:
        screen.click_part(f"[data-key='{label.part}']")
        expect(screen["#explanation"]).to_contain_text(label.text)
        previews.append(screen[f"[data-key='{label.part}'] .preview"].inner_html())
    assert previews[0] != previews[1]
    screen.key("Enter")
    screen.settled()
    assert screen.moves()[len(record["moves"])] == to_json(turn.actions[1])


def test_a_click_on_the_picture_plays_and_the_bot_s_answer_is_shown_move_by_move(screen):
    screen.resume(position(ISLANDS, ("human", "strong"), phase("hide"))[0], pace="450")
    screen["#prompt"].evaluate("""prompt => {
        window.prompts = [];
        const changes = {childList: true, characterData: true, subtree: true};
        new MutationObserver(() => prompts.push(prompt.textContent)).observe(prompt, changes);
    }""")
    screen.click_part("[data-key='slot:2']")
    assert screen.settled() == "choosing"
    last = len(screen.moves())
    assert screen.moves()[1] == {"type": "hide", "slot": 2}
    assert screen.page.evaluate("prompts") == [
        *(f"Move {ply} of {last}" for ply in range(2, last)),
        "Ada, take a tile.",
    ]


def test_the_log_stays_where_it_is_being_read(screen):
    screen.resume(position(ISLANDS, until=phase("take", 40))[0])
    screen["#log"].hover()
    screen.page.mouse.wheel(0, -10_000)
    expect(screen["#log"]).to_have_js_property("scrollTop", 0)
    expect(screen["#newest"]).to_be_visible()
    lines = screen["#log p"].count()
    screen.play()
    assert screen["#log p"].count() > lines
    expect(screen["#log"]).to_have_js_property("scrollTop", 0)
    screen.click("#newest")
    assert screen.in_sight("#log li:last-child > :last-child")
