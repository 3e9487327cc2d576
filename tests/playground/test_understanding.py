"""The page says what a move does before it is played, what the others did, and why the game ended as it did."""

import pytest

from skerry.games import GAMES
from skerry.writing import to_json
from tests.playground.positions import ENTDECKER, ISLANDS, phase, position
from tests.playground.screen import CHOICES, DESKTOP, PHONE, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]
on_both = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])


def noting(game, words):
    """A position in which some action's note has these words, and that action's index."""

    def indexes(turn):
        labels = GAMES[game].turn(turn.state, language="en").labels
        return [index for index, label in enumerate(labels) if words in (label.note or "") and len(labels) > 1]

    record, turn = position(game, until=indexes)
    return record, indexes(turn)[0]


@pytest.mark.parametrize(
    ("game", "device", "words"),
    [
        (ISLANDS, DESKTOP, "This third lamp flips"),
        (ISLANDS, PHONE, "worth 7"),
        (ENTDECKER, PHONE, "Every other player gets 3 gold"),
        (ENTDECKER, DESKTOP, "does not fit ends the voyage"),
        (ENTDECKER, PHONE, "Landing ends the voyage"),
        (ENTDECKER, DESKTOP, "a fort outranks"),
        (ENTDECKER, DESKTOP, "wins the hut's token"),
    ],
    ids=["third lamp", "pair", "wheel", "misfit", "landing", "fort", "hut"],
)
def test_what_follows_from_a_move_is_told_before_it_is_played(visit, game, device, words):
    record, index = noting(game, words)
    screen = visit(device).resume(record)
    screen.point(f"{CHOICES}[value='{index}']")
    expect(screen["#explanation"]).to_contain_text(words)
    assert screen.in_sight("#explanation")
    assert screen["#explanation"].evaluate("note => note.scrollHeight - note.clientHeight") <= 1
    assert len(screen.moves()) == len(record["moves"])


@on_both
def test_a_start_past_a_rival_s_fort_shows_its_price_and_waits_for_play(visit, device):
    def tolled(turn):
        return [index for index, action in enumerate(turn.actions) if action.type == "start" and any(action.tolls)]

    record, turn = position(ENTDECKER, until=tolled)
    index = tolled(turn)[0]
    start, part = turn.actions[index], f"[data-actions='{index}']"
    price = start.fee + sum(start.tolls)
    screen = visit(device).resume(record)
    expect(screen[f"#stage {part} text"].last).to_have_text(str(price))
    screen.click_part(part)
    expect(screen["#explanation"]).to_contain_text(f"for {price} gold")
    expect(screen["#explanation"]).to_contain_text("to Bo")
    assert len(screen.moves()) == len(record["moves"])
    screen.click("#buttons .primary")
    screen.settled()
    assert screen.moves()[len(record["moves"]) :] == [to_json(start)]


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


def test_the_tiles_of_a_voyage_are_not_called_none_left_above_full_stacks(screen):
    screen.resume(position(ENTDECKER, until=phase("place"))[0])
    expect(screen["[data-panel=stacks]"]).to_contain_text("Hidden tiles")
    expect(screen["#stage"]).not_to_contain_text("tiles left")


@on_both
def test_how_to_play_is_one_tap_away_even_with_the_server_gone(visit, proxy, device):
    screen = visit(device, proxy.url).resume(position(ENTDECKER, until=phase("buy"))[0])
    proxy.stop()
    assert screen.in_sight("#help")
    screen.click("#help")
    titles = [topic["title"] for topic in GAMES[ENTDECKER].describe("en")["help"]]
    expect(screen["dialog h3"]).to_have_text([*titles, "Using this page"])


@on_both
def test_the_end_gives_the_reason_for_the_win_and_for_each_score(visit, device):
    def tie_broken(turn):
        totals = turn.scores.totals
        return turn.status == "over" and totals.count(max(totals)) > len(turn.scores.winners)

    record, turn = position(ISLANDS, ("human", *["greedy"] * 4), tie_broken)
    screen = visit(device).resume(record)
    expect(screen["#prompt"]).to_contain_text("bandit")
    expect(screen[".ranking .winner"]).to_contain_text(record["names"][turn.scores.winners[0]])
    assert sorted(screen["#choices .score small"].all_inner_texts()) == sorted(line.text for line in turn.scores.lines)
    assert all(map(screen.in_sight, ["#prompt", ".ranking", "#buttons .primary", "#log li:last-child > :last-child"]))
    screen.click("#buttons :text('Play again')")
    expect(screen["[name=name]"].last).to_have_value("Ed")


@on_both
def test_what_the_others_did_is_beside_the_choices(visit, device):
    record, _ = position(ENTDECKER, until=phase("start", 20))
    screen = visit(device).resume(record)
    recent = screen["#log .recent p"].all_inner_texts()
    assert any(line.startswith("Bo sets sail") for line in recent)
    assert not any(line.startswith("Ada sets sail") for line in recent)
    expect(screen["#recent"]).to_contain_text(str(len(recent)))
    assert screen.in_sight("#log li:last-child > :last-child") and screen.in_sight(CHOICES)
    assert screen["#stage .changed"].count() > 0


def test_a_click_on_the_picture_plays_and_the_bot_s_answer_is_shown_move_by_move(screen):
    record, _ = position(ISLANDS, ("human", "strong"), phase("hide"))
    screen.resume(record, pace="450")
    screen.page.evaluate("""() => {
        const prompt = document.querySelector("#prompt");
        window.prompts = [];
        new MutationObserver(() => prompts.push(prompt.textContent)).observe(prompt, {childList: true});
    }""")
    screen.click_part("[data-key='slot:2']")
    assert screen.settled() == "choosing"
    last = len(screen.moves())
    assert screen.moves()[1] == {"type": "hide", "slot": 2}
    assert screen.page.evaluate("prompts") == [
        *(f"Move {ply} of {last}" for ply in range(2, last)),
        "Ada, take a tile.",
    ]


def height_of(text):
    """The size of an SVG text on the screen, in pixels."""
    return text.evaluate("text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().d")


def test_on_a_phone_the_map_is_legible_and_the_player_s_gold_stays_in_sight(visit):
    record, turn = position(ENTDECKER, ("human", *["greedy"] * 3), phase("start", 60))
    screen = visit(PHONE).resume(record)
    assert height_of(screen["[data-panel=map] text:text-is('A')"]) >= 11
    assert screen[CHOICES].first.bounding_box()["height"] >= 44
    screen["#stage"].evaluate("stage => stage.scrollTop = stage.scrollHeight")
    assert screen.in_sight("#summary") and screen.in_sight("#log")
    expect(screen["#summary"]).to_contain_text(f"{turn.state.players[0].gold} gold")


def test_on_a_phone_the_picture_scrolls_to_what_a_move_is_about(visit):
    record, turn = position(ENTDECKER, until=lambda turn: {"draw", "land"} <= {action.type for action in turn.actions})
    landing = [action.type for action in turn.actions].index("land")
    screen = visit(PHONE).resume(record)
    assert screen.in_sight("[data-key='stack:0']")
    screen.click(f"{CHOICES}[value='{landing}']")
    expect(screen[f"#stage [data-key='{turn.labels[landing].part}']"]).to_be_in_viewport(ratio=0.9)


def test_on_a_phone_a_held_dream_says_what_it_scores(visit):
    record, _ = position(ISLANDS, until=lambda turn: turn.state.players[0].dreams)
    rule = visit(PHONE).resume(record)["#stage [data-own] [data-part=dream] text"].first
    expect(rule).to_contain_text("points")
    assert height_of(rule) >= 9.5


def test_the_log_stays_where_it_is_being_read(screen):
    screen.resume(position(ISLANDS, until=phase("take", 40))[0])
    screen["#log"].hover()
    screen.page.mouse.wheel(0, -10_000)
    screen.page.wait_for_function("() => !log.scrollTop")
    expect(screen["#newest"]).to_be_visible()
    lines = screen["#log p"].count()
    screen.play()
    assert screen["#log p"].count() > lines
    assert screen["#log"].evaluate("log => log.scrollTop") == 0
    screen.click("#newest")
    assert screen.in_sight("#log li:last-child > :last-child")
