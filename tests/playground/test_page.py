"""What surrounds the moves: options, undo, reloads, the curl command, a shared screen, and the API's reference."""

import json
import os
import subprocess

from playwright.sync_api import expect

from tests.support.processes import program, serving

PILES = ("top", "middle", "bottom")


def run_curl(screen, **variables):
    program("curl")
    command = [program("sh"), "-c", screen["#curl"].text_content()]
    environment = os.environ | {"no_proxy": "127.0.0.1"} | variables
    return subprocess.run(command, capture_output=True, check=True, env=environment, timeout=60).stdout


def move_on(screen, moves):
    for _ in range(moves):
        screen.press(screen.offered()[0])


def test_the_form_offers_the_options_that_the_server_describes(screen, server):
    for game in server.api.get("/v1/games").json["games"]:
        screen[f"[name=game][value='{game['id']}']"].check()
        counts = range(game["min_players"], game["max_players"] + 1)
        assert screen["[name=players] option"].all_text_contents() == list(map(str, counts))
        for option in server.api.get(f"/v1/games/{game['id']}").json["options"]:
            values = screen[f"[name=option-{option['name']}]"].evaluate(
                "field => [...field.children].map(o => o.value)"
            )
            assert values == option["values"]


def test_chosen_options_reach_the_game(screen, server):
    screen.start("entdecker", ("human",) * 4, scenario="open_sea", misfit="discards_tile", eye_spaces=[7])
    state = screen.turn(server.api)["state"]
    assert (len(state["players"]), state["board"]) == (4, [])
    assert state["options"] == {"misfit": "discards_tile", "first_tile": "optional", "eye_spaces": [7]}


def test_a_bad_option_is_explained_and_the_form_is_kept(screen):
    screen.fill_in("entdecker", eye_spaces=[9])
    screen["#start"].click()
    expect(screen["#trouble"]).to_contain_text("eye_spaces")
    screen["[name=option-eye_spaces]"].fill("2, 5")
    screen["#start"].click()
    expect(screen["#trouble"]).to_contain_text("“eye spaces” is not JSON")
    assert screen["[name=seed]"].input_value() == "lagoon"
    screen.forgive("422")


def test_undo_takes_back_a_move_and_the_bot_s_answers(screen):
    screen.start("1001-islands")
    assert screen["#undo"].is_disabled()
    history = []
    for _ in range(4):
        history.append((screen.shown(), screen.moves()))
        move_on(screen, 1)
    assert len(screen.moves()) > len(history[0][1]) + 4
    for before in reversed(history):
        screen.page.keyboard.press("u")
        screen.settled()
        assert (screen.shown(), screen.moves()) == before
    assert screen["#undo"].is_disabled()


def test_a_game_survives_a_reload_and_a_look_at_the_form(screen):
    screen.start("entdecker")
    move_on(screen, 5)
    before = screen.shown()
    assert "Seat 0 buys 1 hidden tile." in before[2]
    screen.page.reload()
    screen.settled()
    assert screen.shown() == before
    screen["#leave"].click()
    screen["#resume"].click()
    screen.settled()
    assert screen.shown() == before


def test_the_curl_command_works_and_a_caller_s_text_stays_text(screen, server):
    tiles = [{"id": f"<img src=x>'\"$(echo)\\ {n} {pile}", "pile": pile} for pile in PILES for n in range(12)]
    tiles += [{"id": f"<b>&{n}\x01", "pile": "dream", "dream": "rocs"} for n in range(12)]
    screen.start("1001-islands", tiles=tiles)
    move_on(screen, 3)
    assert "/v1/games/1001-islands/apply" in screen["#curl"].text_content()
    assert json.loads(run_curl(screen))["state"] == screen.turn(server.api)["state"]
    assert screen["main img"].count() == 0


def test_humans_who_share_a_screen_do_not_see_the_face_down_tile(screen, server):
    screen.start("1001-islands", ("human", "human"))
    assert screen.press({"type": "choose_pile", "pile": "top"}) == "curtain"
    secrets = screen.turn(server.api)["state"]["secrets"]
    dealt = [slot["tile"] for slot in secrets["slots"]]
    assert [word for word in (*dealt, secrets["key"], "lagoon") if word in screen.page.content()] == []
    assert screen.offered() == []

    screen.look()
    assert all(tile in screen.page.content() for tile in dealt)
    screen.page.reload()
    assert screen.settled() == "curtain"
    screen.look()

    assert screen.press({"type": "hide", "slot": 2}) == "choosing"  # the opponent knows no secret
    assert [word for word in (*dealt, secrets["key"], "lagoon") if word in screen.page.content()] == dealt[:2]
    assert run_curl(screen).startswith(b"<svg")
    screen["#undo"].click()
    assert screen.settled() == "curtain"
    assert dealt[2] not in screen.page.content()


def test_humans_who_share_a_screen_do_not_see_each_other_s_tokens(screen, server):
    natives = {"hidden": [{"pattern": "sea", "event": "natives", "count": 30}]}
    screen.start("entdecker", ("human", "human"), tiles=natives)
    move_on(screen, 4)
    assert screen.press({"type": "send_scout", "path": 3}) == "curtain"
    assert screen["[data-part=token]"].get_attribute("data-value") is None
    screen.look()
    (hut,) = screen.turn(server.api)["state"]["secrets"]["huts"]
    assert screen["[data-part=token]"].get_attribute("data-value") == str(hut["value"])
    screen.press({"type": "end_turn"})
    assert screen["[data-part=token]"].text_content() == "?"
    assert "value" not in screen["#curl"].text_content()


def test_a_server_that_wants_a_key_gets_one_and_the_page_never_shows_it(visit):
    with serving(SKERRY_API_KEYS="open-sesame") as keyed:
        screen = visit(url=keyed.url).open()
        for key, asked in (("wrong", "needs an API key"), ("open-sesame", "refuses that key")):
            expect(screen["#key-asked"]).to_contain_text(asked)
            screen["#key"].fill(key)
            screen["#key"].press("Enter")
        screen.start("1001-islands")
        screen.page.reload()
        assert screen.settled() == "choosing"
        assert "open-sesame" not in screen.page.content()
        assert json.loads(run_curl(screen, SKERRY_KEY="open-sesame"))["to_move"] == 0
        screen.forgive("401")


def test_the_reference_lists_the_routes_with_nothing_from_elsewhere(visit):
    screen = visit().open("/docs")
    expect(screen["[data-path='/v1/games/entdecker/apply']"]).to_be_visible()
    expect(screen["[data-path='/v1/games/1001-islands/render']"]).to_be_visible()
