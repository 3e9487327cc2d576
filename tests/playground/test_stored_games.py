"""No game is lost: storage, files, other tabs and resigning."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.support.processes import SKERRY
from tests.table.positions import ENTDECKER, ISLANDS, phase, position, turn_of
from tests.table.screen import CHOICES, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

# These pin what release 1.0's playground stored in the browser, and saved as a file.
STORED_BY_1_0 = (
    '{"game":"1001-islands","setup":{"players":3,"seed":"lagoon","options":{}},"seats":["random","human","greedy"],'
    '"botSeed":"109d3786d68ab82729f374ecfd8ad552","opening":["Round 1: seat 1 is the lookout"],"moves":['
    '{"action":{"type":"choose_pile","pile":"top"},"seat":1,"told":["Seat 1 deals from the top pile."]},'
    '{"action":{"type":"take","slot":0},"seat":1,"told":["Seat 1 takes: egg, ruby, lamp."]}]}'
)
SAVED_BY_1_0 = (
    '{"game":"1001-islands","setup":{"players":3,"seed":"lagoon","options":{}},"moves":['
    '{"action":{"type":"choose_pile","pile":"top"},"seat":1},{"action":{"type":"take","slot":0},"seat":1}]}\n'
)
# And these what release 1.1's did.
STORED_BY_1_1 = (
    '{"game":"1001-islands","setup":{"players":2,"seed":"lagoon","options":{}},"moves":['
    '{"action":{"type":"choose_pile","pile":"bottom"},"seat":1},{"action":{"type":"hide","slot":1},"seat":1},'
    '{"action":{"type":"take","slot":0},"seat":0}],"resigned":[],"seats":["human","easy"],"names":["Ada",""],'
    '"botSeed":"c7e1b2ae575ace2c9cd05cc162e93ff2","revealedAt":2,"savedAt":1798210698468}'
)
SAVED_BY_1_1 = (
    '{"game":"1001-islands","setup":{"players":2,"seed":"lagoon","options":{}},"moves":['
    '{"action":{"type":"choose_pile","pile":"bottom"},"seat":1},{"action":{"type":"hide","slot":1},"seat":1},'
    '{"action":{"type":"take","slot":0},"seat":0}],"resigned":[],"names":["Ada","Easy bot"]}\n'
)
# And this what release 1.2's stored. Its files were as 1.1's.
STORED_BY_1_2 = (
    '{"game":"1001-islands","setup":{"players":2,"seed":"lagoon","options":{"pairs":"roc_and_egg"}},"moves":['
    '{"action":{"type":"choose_pile","pile":"middle"},"seat":1},{"action":{"type":"hide","slot":0},"seat":1},'
    '{"action":{"type":"take","slot":0},"seat":0}],"resigned":[],"seats":["human","easy"],"names":["Ada",""],'
    '"botSeed":"f4e7ecc3810b417f2acac4eccd8b8ed3","savedAt":1798703353323}'
)
# And these what release 2.0's stored and saved.
STORED_BY_2_0 = (
    '{"game":"1001-islands","setup":{"players":2,"seed":"lagoon","options":{}},"moves":['
    '{"action":{"type":"choose_pile","pile":"middle"},"seat":1},{"action":{"type":"hide","slot":0},"seat":1}],'
    '"resigned":[],"names":["Ada",""],"seats":["human","easy"],"botSeed":"7a5ca0f7d728b82af88431404f3e1855",'
    '"playsForced":true,"standing":{"toMove":0,"yourTurn":true},"savedAt":1798706053508}'
)
SAVED_BY_2_0 = (
    '{"game":"1001-islands","setup":{"players":2,"seed":"lagoon","options":{}},"moves":['
    '{"action":{"type":"choose_pile","pile":"middle"},"seat":1},{"action":{"type":"hide","slot":0},"seat":1}],'
    '"resigned":[],"names":["Ada","Robby"],"bots":[{"seat":1,"bot":"easy"}]}\n'
)


def test_games_of_every_release_are_listed_with_whose_turn_it_is(screen):
    stored = {"game": STORED_BY_1_0, "game-11": STORED_BY_1_1, "game-12": STORED_BY_1_2, "game-20": STORED_BY_2_0}
    screen.open("/#new", **stored)
    expect(screen["#stored .status"]).to_have_text(["Your turn"] * 4)
    assert screen.page.evaluate("localStorage['skerry.game']") == STORED_BY_1_0


@pytest.mark.parametrize("stored", [STORED_BY_1_2, STORED_BY_2_0], ids=["1.2", "2.0"])
def test_a_game_that_a_later_release_left_in_the_browser_opens_and_goes_on(screen, stored):
    screen.open("/#game-12", **{"game-12": stored}).settled()
    screen.play()
    kept = json.loads(stored)["moves"]
    assert screen.record()["moves"][: len(kept)] == kept != screen.record()["moves"]


def test_a_file_that_2_0_saved_keeps_its_named_bot(screen):
    screen.open().load(SAVED_BY_2_0)
    expect(screen["dialog [name=seat] :checked"]).to_have_text(["Person", "Easy bot"])
    expect(screen["dialog [name=name]"].last).to_have_value("Robby")


def test_a_long_list_shows_a_few_games_until_all_are_asked_for(screen):
    screen.open("/#new", **{f"game-{number}": STORED_BY_1_1 for number in range(6)})
    expect(screen["#stored a"]).to_have_count(4)
    screen.click("#all")
    expect(screen["#stored a"]).to_have_count(6)


def test_a_game_that_1_1_left_in_the_browser_opens_at_its_address_and_goes_on(screen):
    screen.open("/#game-53d91aae", **{"game-53d91aae": STORED_BY_1_1}).settled()
    expect(screen["#prompt"]).to_contain_text("Ada, place")
    screen.play()
    expect(screen["#log"]).to_contain_text("Easy bot places")
    assert screen.record()["botSeed"] == "c7e1b2ae575ace2c9cd05cc162e93ff2"


def test_a_file_that_1_1_saved_keeps_its_bots_and_allows_a_fair_undo(screen):
    screen.open().load(SAVED_BY_1_1)
    expect(screen["dialog [name=seat] :checked"]).to_have_text(["Person", "Easy bot"])
    screen["dialog [name=name]"].nth(1).fill("Bo")
    screen.answer("Open")
    screen.settled()
    screen.click("#undo")
    expect(screen["#prompt"]).to_have_text("Ada, take a tile.")
    assert screen.record()["seats"] == ["human", "human"]


def test_a_game_that_1_0_left_in_the_browser_opens_and_goes_on(screen):
    screen.open(game=STORED_BY_1_0, pace="paused").settled()
    expect(screen["#prompt"]).to_contain_text("Player 2, place")
    expect(screen["#log"]).to_contain_text("1 egg, 1 ruby and 1 lamp")
    screen.play()
    assert screen.moves()[2] == {"type": "place", "column": 0}
    assert screen.record()["seats"] == ["random", "human", "greedy"]


def test_a_file_that_1_0_saved_opens_with_no_bot_moving_for_a_person(screen):
    screen.open().load(SAVED_BY_1_0)
    expect(screen["dialog [name=seat] :checked"]).to_have_text(["Person"] * 3)
    screen["dialog [name=name]"].nth(1).fill("Bo")
    screen.answer("Open")
    expect(screen["#prompt"]).to_contain_text("Bo, place")


def test_a_resigned_game_is_saved_audited_and_loaded_whole(visit):
    screen = visit().resume(position(ENTDECKER, until=phase("start", 30))[0])
    screen.from_menu("#resign")
    screen.answer("Cancel")
    assert screen.settled() == "choosing"
    screen.from_menu("#resign")
    screen.answer("Ada resigns")
    expect(screen["#prompt"]).to_have_text("Bo wins, as Ada has resigned.")
    saved = screen.saved()
    verdict = json.loads(subprocess.run([*SKERRY, "audit", saved], capture_output=True, check=True).stdout)
    assert verdict["scores"]["winners"] == [1]
    other = visit().open()
    other.load(saved.read_text())
    other.answer("Open")
    assert other.settled() == "over"
    assert other["#log"].inner_text() == screen["#log"].inner_text()


def test_a_saved_file_keeps_a_named_bot(visit):
    saved = visit().resume(position(ISLANDS, ("human", "strong"))[0]).saved()
    assert subprocess.run([*SKERRY, "audit", saved], capture_output=True).returncode == 0
    other = visit().open()
    other.load(saved.read_text())
    other["dialog [name=name]"].first.focus()
    other.key("Enter")
    other.settled()
    assert (other.record()["seats"], other.record()["names"]) == (["human", "strong"], ["Ada", "Bo"])


def choose(screen, content):
    screen["#file"].set_input_files({"name": "game.json", "mimeType": "text/plain", "buffer": content})


def test_a_file_loads_as_people_really_save_it_or_its_fault_is_named(screen):
    text = json.dumps([json.loads(SAVED_BY_1_1) | {"names": ["Zoé", "Bo\t" + "o" * 60]}], indent=2, ensure_ascii=False)
    screen.open()
    for encoding in ("cp1252", "utf-16"):
        choose(screen, text.encode(encoding))
        expect(screen["#trouble"]).to_contain_text("not UTF-8")
        screen.click("#trouble button")
    choose(screen, text.replace("\n", "\r\n").encode("utf-8-sig"))
    screen.answer("Open")
    screen.settled()
    assert screen.record()["names"] == ["Zoé", "Bo " + "o" * 37]


def test_another_app_s_log_loads_with_its_forced_moves_filled_in(screen):
    record, turn = position(ISLANDS, until=phase("choose_pile", 10))
    only = [len(turn_of(record | {"moves": record["moves"][:ply]}).actions) == 1 for ply in range(turn.state.ply)]
    chosen = [move for move, is_forced in zip(record["moves"], only, strict=True) if not is_forced]
    screen.open().load(json.dumps(record | {"moves": chosen, "forced": True}))
    screen.answer("Open")
    screen.settled()
    assert screen.record()["moves"] == record["moves"] != chosen


def test_a_deleted_game_comes_back_neither_from_another_tab_nor_by_back(visit):
    screen = visit().resume(position(ISLANDS)[0])
    other = visit(beside=screen).open()
    other.settled()
    screen.click("h1 a")
    screen.click("#stored button")
    screen.answer("Delete")
    screen.page.go_back()
    for tab in (screen, other):
        expect(tab["#trouble"]).to_contain_text("has been deleted")
        expect(tab["#shelf, skerry-table"]).to_have_count(0)


def test_a_stand_in_plays_for_whoever_resigns_among_three(screen):
    screen.resume(position(ISLANDS, ("human",) * 3)[0])
    screen.from_menu("#resign")
    screen.answer("Ada resigns")
    expect(screen["#log"]).to_contain_text("Ada resigns.")
    screen.settled()
    assert {move["seat"] for move in screen.record()["moves"]} == {0}
    assert screen["#prompt"].inner_text().startswith(("Bo, ", "Cy, "))


def test_a_new_game_leaves_the_unfinished_one_and_only_a_question_deletes_it(screen):
    record, turn = position(ISLANDS, until=phase("take", 10))
    screen.resume(record).from_menu("[slot=menu] [href='#new']")
    screen.start(ENTDECKER)
    screen.from_menu("[slot=menu] [href='#new']")
    expect(screen["#stored a"]).to_contain_text(["Entdecker", "1001 Islands"])
    for answer, left in {"Cancel": 2, "Delete": 1}.items():
        screen.click("#stored button")
        screen.answer(answer)
        expect(screen["#stored a"]).to_have_count(left)
    screen.click("#stored a")
    expect(screen["#prompt"]).to_have_text(turn.prompt)


@pytest.mark.parametrize("asleep", [False, True], ids=["awake", "asleep"])
def test_an_older_tab_catches_up_and_overwrites_nothing(visit, asleep):
    first = visit().resume(position(ISLANDS, ("human",) * 3)[0])
    older = visit(beside=first)
    if asleep:  # a frozen tab hears of no change
        older.page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    older.open().settled()
    first.play()
    first.play()
    played = first.moves()
    if asleep:
        older.point(f"{CHOICES}[value='3']")
        older.click(f"{CHOICES}[value='3']")
    expect(older["#trouble"]).to_contain_text("another tab")
    expect(older["#prompt"]).to_have_text(first["#prompt"].inner_text())
    assert older.moves() == played


GOOD = json.loads(SAVED_BY_1_0)
BAD = {
    "cut short": ('{"game": "1001', "does not hold one game"),
    "unknown player": (json.dumps({**GOOD, "seats": ["human", "wizard"]}), "does not hold one game"),
    "unknown game": (json.dumps({**GOOD, "game": "<b>chess</b>"}), "no game “<b>chess</b>”"),
    "illegal move": (json.dumps({**GOOD, "moves": GOOD["moves"][1:]}), "The server refuses this"),
}


@pytest.mark.parametrize(("text", "cause"), BAD.values(), ids=BAD)
def test_a_game_that_cannot_be_opened_is_explained_and_handed_back(screen, text, cause):
    screen.open(game=text)
    expect(screen["#trouble"]).to_contain_text(cause)
    with screen.page.expect_download() as download:
        screen.click("#trouble :text('Download it')")
    assert Path(download.value.path()).read_text() == text
    screen.click("h1 a")
    screen.load(text)
    expect(screen["#trouble"]).to_contain_text(cause)
    expect(screen["#stored a"]).to_have_count(1)
    screen.forgive()


def test_a_browser_that_forbids_storage_still_plays(screen):
    screen.page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })")
    screen.open().start(ISLANDS, ("human",) * 3)
    expect(screen["#storage"]).to_contain_text("will not store the game")
    screen.play()
    assert len(json.loads(screen.saved().read_text())["moves"]) == 1


def test_the_address_of_another_browser_s_game_says_so(screen):
    expect(screen.open("/#game-53d91aae")["#trouble"]).to_contain_text("stored in another browser")
