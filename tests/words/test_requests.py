"""`language` and `names` on the routes, resigning, and what a game says of itself."""

import json
import re

import pytest

from tests.support.api import GAME_IDS
from tests.support.games import REFEREES, record
from tests.words.asking import NAMES, Words

WORD_FIELDS = ("language", "prompt", "labels", "text", "name", "heading")
AWKWARD = ["<b>{name}</b>", '100%s {0} \\1 "', "島" * 40, "שרה\u200f"]

each_game = pytest.mark.parametrize("game", GAME_IDS)


def bodies(api, game):
    """A body for each route that takes words, in a game of three."""
    setup = {"players": 3, "seed": "words", "first_seat": 0}
    turn = api.ok(game, "new", **setup)
    state, action = {"state": turn["state"]}, turn["actions"][0]
    game_so_far = {"setup": setup, "moves": [{"action": action}]}
    return {
        "new": setup,
        "actions": state,
        "validate": state | {"action": action, "seat": 1},
        "apply": state | {"action": action, "views": True},
        "advance": state | {"action": action},
        "resign": state | {"seat": 1},
        "view": state | {"seat": 1},
        "score": state,
        "replay": game_so_far,
        "history": game_so_far,
    }


@each_game
def test_words_come_only_when_asked_for_and_never_from_a_header(api, game):
    for route, body in bodies(api, game).items():
        plain = api.post(game, route, body, {"Accept-Language": "fr"}).body.decode()
        assert not [field for field in WORD_FIELDS if f'"{field}":' in plain], route
        assert "Joueur" not in plain and "Player" not in plain


@each_game
def test_each_route_speaks_the_language_and_names_alone_mean_english(api, game):
    for route, body in bodies(api, game).items():
        named = body | {"names": NAMES[:3]}
        alone, english, french = (api.ok(game, route, **named, language=tag) for tag in (None, "C", "fr_FR.UTF-8"))
        assert alone == english != french, route
        assert route == "score" or "Ada" in json.dumps(french), route
        assert route == "score" or "Joueur 1" in json.dumps(api.ok(game, route, **body, language="fr")), route
        if "status" in french:
            assert (english["language"], french["language"]) == ("en", "fr")


@each_game
@pytest.mark.parametrize(
    ("words", "pointer"),
    [
        ({"language": "French"}, "/language"),
        ({"language": "fr\n"}, "/language"),
        ({"names": ["Ada", "Bo"]}, "/names"),
        ({"names": []}, "/names"),
        ({"names": ["Ada", "Bo", ""]}, "/names/2"),
        ({"names": ["Ada", "B\u001bo", "Cy"]}, "/names/1"),
        ({"names": ["a" * 41, "Bo", "Cy"]}, "/names/0"),
    ],
)
def test_bad_words_are_invalid_at_their_pointer_on_each_route(api, game, words, pointer):
    for route, body in bodies(api, game).items():
        reply = api.post(game, route, body | words)
        assert (reply.problem, reply.pointers) == ((422, "invalid_request"), [pointer]), route


@each_game
@pytest.mark.parametrize("language", ["en", "fr"])
def test_awkward_names_stand_just_where_plain_ones_do(api, game, language):
    """A whole game's log and its last Turn are the same, name for name."""
    body, _ = record(game, 4, 0)
    shown = dict(zip(NAMES, [*AWKWARD[:3], f"\u2068{AWKWARD[3]}\u2069"], strict=False))
    for route in ("history", "replay"):
        plain, awkward = (api.ok(game, route, **body, language=language, names=names) for names in (NAMES[:4], AWKWARD))
        renamed = re.sub(r"\b(Ada|Bo|Cy|Di)\b", lambda name: json.dumps(shown[name[0]])[1:-1], json.dumps(plain))
        assert awkward == json.loads(renamed) != plain


@each_game
def test_a_refusal_in_a_replay_is_worded_and_a_programmers_problem_is_not(api, game):
    body, french = bodies(api, game)["replay"], {"language": "fr", "names": NAMES[:3]}
    body["moves"][0]["seat"] = 2
    for route in ("replay", "history"):
        refused = api.post(game, route, body | french).json
        assert (refused["detail"], refused["index"]) == ("C\u2019est à Ada de jouer, pas à Cy.", 0)
    body["moves"][0]["seat"] = 3
    assert api.post(game, "replay", body | french).json == api.post(game, "replay", body).json


@each_game
def test_chance_and_spectators_are_nobodys_turn(api, game):
    at_chance = Words(game, api.ok(game, "new", players=2, chance="manual")["state"])
    assert (at_chance.text("first 2"), at_chance.log("first 2")[0]) == ("Bo plays first", "Bo plays first.")
    assert at_chance.prompt.startswith("Waiting for chance to pick")
    assert at_chance.refusal(at_chance.action("first 1"), 1) == "It is not Bo's turn: the game is waiting for chance."
    assert at_chance.refusal({"type": "first_seat", "seat": 2}).startswith("That cannot come up now.")
    turn = api.ok(game, "new", players=2, views=True)
    verdict = api.ok(game, "validate", state=turn["views"][-1]["state"], action=turn["actions"][0], language="en")
    assert verdict["refusal"]["detail"] == "A spectator cannot play."


@each_game
def test_resigning_is_told_and_a_stand_in_is_announced_to_all(api, game):
    said = Words(game, api.ok(game, "new", players=3, first_seat=0)["state"])
    turn = said.ask("resign", seat=0, views=True)
    assert [event["text"] for event in turn["events"]] == ["Ada resigns. A stand-in takes over, and cannot win."]
    assert {view["prompt"] for view in turn["views"]} == {turn["prompt"]}
    assert turn["prompt"].startswith("Ada has resigned, so a stand-in is to ")
    said = Words(game, turn["state"])
    assert api.post(game, "resign", said.body | {"seat": 0}).json["detail"] == "Ada has already resigned."
    turn = said.ask("resign", seat=2)
    assert turn["prompt"] == "Bo wins, as Ada and Cy have resigned."
    assert [event["text"] for event in turn["events"]] == [
        "Cy resigns.",
        f"Final scores: 0 for Ada, 0 for Bo and 0 for Cy. {turn['prompt']}",
    ]
    assert Words(game, turn["state"], "fr").refusal(said.turn["actions"][0]) == "La partie est terminée."


@each_game
@pytest.mark.parametrize(
    ("language", "line", "prompt", "refusal", "result"),
    [
        (
            "en",
            "Ada runs out of time. A stand-in takes over",
            "Ada has run out of time, so a stand-in is to ",
            "Ada has already run out of time.",
            "Bo wins, as Cy has resigned and Ada has run out of time.",
        ),
        (
            "fr",
            "Ada dépasse le temps imparti. Un robot prend sa place",
            "Ada a dépassé le temps imparti",
            "Ada a déjà dépassé le temps imparti.",
            "Bo gagne, car Cy a abandonné et Ada a dépassé le temps imparti.",
        ),
    ],
)
def test_a_time_out_is_told_as_one(api, game, language, line, prompt, refusal, result):
    turn = Words(game, api.ok(game, "new", players=3, first_seat=0)["state"], language).ask(
        "resign", seat=0, reason="time"
    )
    assert turn["events"][0]["text"].startswith(line) and turn["prompt"].startswith(prompt)
    said = Words(game, turn["state"], language)
    assert api.post(game, "resign", said.body | {"seat": 0}).json["detail"] == refusal
    assert said.ask("resign", seat=2)["prompt"] == result


@each_game
def test_a_description_refuses_what_is_no_tag(api, game):
    for path in ("/v1/games", f"/v1/games/{game}"):
        assert api.get(f"{path}?language=French").problem == (422, "invalid_request")


@pytest.mark.parametrize(
    ("query", "title"), [("", None), ("?language=en", "1001 Islands"), ("?language=fr", "1001 îles")]
)
def test_a_game_has_a_title_in_the_language_and_keeps_its_name(api, query, title):
    for game in api.get(f"/v1/games{query}").json["games"][0], api.get(f"/v1/games/1001-islands{query}").json:
        assert (game["name"], game.get("title")) == ("1001 Islands", title)


@each_game
def test_a_game_has_a_title_for_each_option_value_and_preset_in_each_language(api, game):
    def titles(language):
        described = api.get(f"/v1/games/{game}?language={language}").json
        assert described["languages"] == list(REFEREES[game].rules.wording.languages)
        listed = api.get(f"/v1/games?language={language}").json["games"]
        assert described["about"] in [summary["about"] for summary in listed]
        found = [described["about"], *(text for topic in described["help"] for text in topic.values())]
        for titled in described["options"] + described["presets"]:
            assert len(titled.get("value_titles", ())) == len(titled.get("values", ()))
            found += [titled["title"], *titled.get("value_titles", ())]
        return found

    for english, french in zip(titles("en"), titles("fr"), strict=True):
        assert english != french and english[0].isupper() and french[0].isupper() and "_" not in english


@pytest.mark.parametrize(
    ("game", "figures"),
    [
        ("1001-islands", ["16 rounds", "3 rows by 4 columns", "Each pair scores 7", "5 points for each elephant"]),
        ("1001-islands", ["2, 6 or 12 points for each column", "10 points for exactly one snake, 5 for two"]),
        ("entdecker", ["begin with 7", "less than 4", "get 2 to 6", "toll of 2 gold", "worth 5, 10 or 15 points"]),
        ("entdecker", ["2 gold to the north, 1 gold to the east, nothing to the south and 1 gold to the west"]),
        ("entdecker", ["scout costs 1 gold, a fort 3 and a settlement 6", "rounded up: 9, 5 and 3", "7 jungle paths"]),
    ],
)
def test_help_has_the_figures_of_the_rules_and_is_read_in_five_minutes(api, game, figures):
    text = " ".join(topic["text"] for topic in api.get(f"/v1/games/{game}?language=en").json["help"])
    assert [figure for figure in figures if figure not in text] == []
    assert len(text.split()) <= 5 * 150


@pytest.mark.parametrize(
    ("game", "boxed", "other"),
    [("1001-islands", "one roc (the giant bird) and one egg", "two rocs"), ("entdecker", "sail on", "ends the voyage")],
)
def test_help_says_which_rules_are_meant_before_it_gives_one_that_the_box_changes(api, game, boxed, other):
    [text] = [
        topic["text"] for topic in api.get(f"/v1/games/{game}?language=en").json["help"] if "boxed" in topic["text"]
    ]
    assert text.index("boxed game") < text.index(boxed) < text.index("Otherwise") < text.lower().index(other)
