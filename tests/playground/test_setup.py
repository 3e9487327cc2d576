"""Starting a game: names, languages, bots and options."""

import json
import subprocess
from typing import get_args

import pytest

from skerry.bots import Bot
from tests.support.processes import program, serving
from tests.table.positions import ENTDECKER, ISLANDS, phase, position, turn_of
from tests.table.screen import expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]


def test_a_newcomer_starts_a_game_and_moves_under_a_path_prefix(visit, proxy):
    screen = visit(url=proxy.url).open()
    assert screen.start(ISLANDS, ("human", "easy"), ["Ada"]) == "choosing"
    expect(screen["#prompt"]).to_contain_text("Ada, ")
    before = len(screen.moves())
    screen.play()
    assert screen.record()["moves"][before]["seat"] == 0
    expect(screen["#log"]).to_contain_text("Easy bot")


@pytest.mark.parametrize(("locale", "words"), [("fr-CA", "Lancer la partie"), ("de-DE", "Start the game")])
def test_the_browser_s_language_comes_first(visit, locale, words):
    expect(visit(locale=locale).open()["#begin"]).to_have_text(words)


def test_another_language_rewords_the_whole_game_and_is_remembered(screen):
    record, turn = position(ISLANDS, until=phase("take", 10))
    screen.resume(record)
    expect(screen["#prompt"]).to_have_text(turn.prompt)
    screen.select("language", "fr")
    for _ in ("at once", "after a reload"):
        expect(screen["#prompt"]).to_have_text(turn_of(record, "fr").prompt)
        expect(screen["#log h3"].first).to_contain_text("Manche 1 sur 16")
        expect(screen["#stage"]).to_contain_text("Manche")
        expect(screen["#hint"]).to_have_text("Conseil")
        expect(screen["html"]).to_have_attribute("lang", "fr")
        screen.page.reload()


def test_the_form_keeps_what_was_filled_in_through_a_change_of_language(screen):
    screen.open().fill_in(ENTDECKER, ("human", "strong", "random"), ["Ada"])
    screen["[name=scenario]"].select_option("open_sea")
    screen["[name=language]"].select_option("fr")
    expect(screen["[name=scenario] :checked"]).to_have_text("Pleine mer")
    expect(screen["[name=name]"].first).to_have_value("Ada")
    expect(screen["[name=seat] :checked"]).to_have_text(["Humain", "Robot fort", "Robot aléatoire"])


def test_every_bot_can_take_a_seat_and_plays_as_that_bot(screen):
    screen.open().fill_in(ISLANDS, ("human", *get_args(Bot)))
    expect(screen["#add"]).to_be_hidden()
    screen.click("#begin")
    screen.settled()
    with screen.page.expect_request("**/advance") as sent:
        screen.play()
    assert sent.value.post_data_json["bots"] == [{"seat": at, "bot": bot} for at, bot in enumerate(get_args(Bot), 1)]


def test_the_boxed_rules_are_one_choice(screen):
    screen.open().fill_in(ENTDECKER)
    screen["[name=boxed]"].check()
    screen["[name=first_tile]"].select_option("optional")
    expect(screen["[name=boxed]"]).not_to_be_checked()
    screen["[name=boxed]"].check()
    screen["[name=eye_spaces]"].fill("[1]")
    screen.click("#begin")
    screen.settled()
    options = {"misfit": "discards_tile", "first_tile": "required", "eye_spaces": [1]}
    assert screen.record()["setup"] == {"players": 2, "seed": "lagoon", "options": options}


def test_the_form_remembers_the_boxed_rules_and_a_fifth_player_and_starts_by_enter(screen):
    names = ["Ada", "Bo", "Cy", "Di", "Ed"]
    screen.open().fill_in(ISLANDS, ("human",) * 5, names)
    screen["[name=boxed]"].check()
    screen.click(f"[name=game][value='{ENTDECKER}']")
    expect(screen["[name=name]"]).to_have_count(4)
    expect(screen["[name=boxed]"]).to_be_checked()
    screen.click(f"[name=game][value='{ISLANDS}']")
    screen.page.reload()
    expect(screen["[name=boxed]"]).to_be_checked()
    screen["[name=name]"].last.focus()
    screen.key("Enter")
    screen.settled()
    assert (screen.record()["names"], screen.record()["setup"]["options"]) == (names, {"pairs": "roc_and_egg"})


def test_play_again_fills_the_form_in_as_the_game_was_set_up(screen):
    record, _ = position(ISLANDS, ("human", *["random"] * 4), phase("over"), pairs="roc_and_egg")
    screen.resume(record, form=json.dumps({"game": ENTDECKER, "here": [], "online": []})).click("[slot=again]")
    expect(screen["[name=name]"].last).to_have_value("Ed")
    expect(screen["[name=boxed]"]).to_be_checked()


@pytest.mark.parametrize("is_online", [False, True], ids=["here", "online"])
def test_a_kit_game_is_set_up_with_its_options_and_an_only_move_needs_no_press(visit, sealing, is_online):
    """In Pig, a turn begins with a roll, and only then is there a choice."""
    screen = visit(url=sealing.url).open()
    expect(screen[".cover > svg"]).to_have_count(5)
    expect(screen["label:has([value=tic-tac-toe]) small"]).to_have_text("2 players")
    (screen.fill_in_online if is_online else screen.fill_in)("pig", ("human", "random"))
    screen["#home details"].evaluate("details => details.open = true")
    expect(screen["[name=goal] option"]).to_have_text(["100", "20", "50"])
    screen["[name=goal]"].select_option("50")
    screen.click("#begin")
    if is_online:
        screen.join("Ada")
    screen.settled()
    view = screen.heard("change")[-1]["view"]
    assert (view["state"]["options"], view["actions"]) == ({"goal": 50}, [{"type": "roll"}, {"type": "hold"}])


def test_a_bad_option_is_explained_and_the_form_is_kept(screen):
    screen.open().fill_in(ISLANDS, names=["Ada"])
    for typed, cause in {"[": "is not JSON", "[]": "The top pile has 0 tiles"}.items():
        screen["[name=tiles]"].fill(typed)
        screen.click("#begin")
        expect(screen["#trouble"]).to_contain_text(cause)
    expect(screen["[name=name]"].first).to_have_value("Ada")
    screen.forgive()


def test_a_french_page_is_all_french(visit):
    screen = visit(locale="fr-FR").open()
    screen.fill_in(ISLANDS)
    screen["[name=tiles]"].fill("[]")
    screen.click("#begin")
    expect(screen["#trouble p"]).to_contain_text("Le serveur refuse «")
    assert "pile" not in screen["#trouble"].inner_text() and "1001 îles" in screen["#games"].inner_text()
    screen["[name=tiles]"].fill("")
    screen.click("#begin")
    expect(screen.page).to_have_title("1001 îles · Skerry")
    screen.open("/playground/score.html")
    expect(screen["h1"]).to_contain_text("1001 îles")
    screen.forgive()


def test_typing_a_name_makes_a_seat_a_person_s_unless_its_bot_was_picked(screen):
    screen.open().click("#add")
    screen["[name=seat]"].nth(2).select_option("strong")
    for seat, name in enumerate(["Ada", "Bo", "Robby"]):
        screen["[name=name]"].nth(seat).fill(name)
    expect(screen["[name=seat] :checked"]).to_have_text(["Person", "Person", "Strong bot"])
    expect(screen["#online"]).to_be_hidden()  # this server does not seal


def test_a_name_stays_text_everywhere_and_in_the_curl_command(screen):
    name = "<img src=x> '$(false)' \"&amp;"
    screen.open().start(ISLANDS, names=[name, "Bo\tBo"])
    for place in ("#prompt", "#stage"):
        expect(screen[place]).to_contain_text(name)
    screen.from_menu("#request")
    screen["dialog input"].check()
    done = subprocess.run([program("bash"), "-c", screen["#command"].inner_text()], capture_output=True, check=True)
    assert json.loads(done.stdout)["prompt"].startswith(name)
    screen.answer("Close")
    screen.from_menu("#scores")
    expect(screen["dialog .ranking"]).to_contain_text(name)
    screen.key("Escape")
    screen.from_menu("[slot=menu] [href='#new']")
    expect(screen["#stored"]).to_contain_text(f"{name} and Bo Bo")
    expect(screen["img[src=x]"]).to_have_count(0)


def test_a_server_that_wants_a_key_gets_one_and_the_page_never_shows_it(visit):
    key = "a-key-that-is-long-enough"
    with serving(SKERRY_API_KEYS=key) as server:
        screen = visit(url=server.url).open()
        for typed, asked in {"wrong": "needs an API key", key: "refuses that key"}.items():
            expect(screen["#key"]).to_contain_text(asked)
            screen["#key input"].fill(typed)
            screen.key("Enter")
        screen.start(ISLANDS)
        screen.from_menu("#request")
        expect(screen["#command"]).to_contain_text("$SKERRY_KEY")
        assert key not in screen.page.content()
    screen.forgive()


def test_the_page_leads_to_the_reference(visit, proxy):
    screen = visit(url=proxy.url).open()
    screen.click("[href=docs]")
    expect(screen["[data-path='/v1/games/entdecker/apply']"]).to_be_visible()
