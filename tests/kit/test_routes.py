"""A game on the kit gets every route, as its part of /openapi.json describes it."""

import json
import re
import subprocess
from random import Random
from xml.etree import ElementTree

import jsonschema_rs
import pytest
from openapi_spec_validator import validate

from skerry import GAMES, to_json
from skerry.referee import Turn
from skerry_schemas.derived import schema_for
from skerry_service.settings import Settings
from tests.kit.playing import REFEREES, SHORT, WITH_SAMPLER, each_game, game_file, play, setup_of
from tests.kit.sampler import MARKUP
from tests.sealed.players import begin, mover, play_on
from tests.support.api import in_process
from tests.support.processes import SKERRY, environment


@pytest.fixture(scope="module")
def spec(kit_api):
    return kit_api.get("/openapi.json").json


def test_only_a_server_that_is_given_them_serves_the_examples(api, kit_api):
    listed = [[game["id"] for game in one.get("/v1/games").json["games"]] for one in (api, kit_api)]
    assert listed == [[*GAMES], [*GAMES, "tic-tac-toe", "pig", "liars-dice", "2048"]]


@pytest.mark.slow
def test_the_document_is_valid(spec):
    validate(spec)


def test_the_two_games_part_of_the_document_is_unchanged(api, spec):
    plain = api.get("/openapi.json").json
    assert [path for path, one in plain["paths"].items() if spec["paths"][path] != one] == ["/v1/games"]
    changed = [
        name for name, one in plain["components"]["schemas"].items() if spec["components"]["schemas"][name] != one
    ]
    assert changed == ["Fault"]  # which lists one more defect


def test_schemas_with_one_name_are_kept_apart(spec):
    schemas = spec["components"]["schemas"]
    assert [*schemas["TicTacToeMarkAction"]["properties"]] == ["type", "cell"]
    assert [*schemas["Game2048MarkAction"]["properties"]] == ["type", "place"]
    assert [*schemas["Game2048TurnRecord"]["properties"]] == ["seat", "card", "type"]
    assert "actions" in schemas["Game2048Turn"]["properties"]


@pytest.mark.parametrize("id", ["service", "pages", "metrics", "sealed", "games"])
def test_an_id_may_be_a_word_that_the_service_uses(tmp_path, id):
    listed = game_file(tmp_path, ("kit.Game[Add]", f"kit.Game[Add], id={id!r}"))
    assert in_process(Settings(games=listed, metrics_key="key")).ok(id, "new", players=2)["state"]["game"] == id


def as_json_schema(schema):
    """OpenAPI 3.0's `nullable` as plain JSON Schema, with every declared object closed."""
    if isinstance(schema, list):
        return list(map(as_json_schema, schema))
    if not isinstance(schema, dict):
        return schema
    plain = {key: as_json_schema(value) for key, value in schema.items()}
    plain |= {"additionalProperties": False} if plain.get("type") == "object" and "properties" in plain else {}
    return {"anyOf": [{"type": "null"}, plain]} if plain.pop("nullable", False) else plain


def validator(spec, reference):
    return jsonschema_rs.Draft4Validator(reference | {"components": as_json_schema(spec["components"])})


@each_game
def test_each_route_answers_its_example(kit_api, spec, game):
    routes = {id: {path.split(id, 1)[1] for path in spec["paths"] if f"/{id}" in path} for id in (game, "entdecker")}
    assert routes[game] == routes["entdecker"]
    for route in sorted(route[1:] for route in routes[game] if route and "sealed" not in route):
        body = spec["paths"][f"/v1/games/{game}/{route}"]["post"]["requestBody"]["content"]["application/json"]
        assert kit_api.post(game, route, body["example"]).status == 200, route


@each_game
@pytest.mark.parametrize("chance", ["seeded", "manual"])
def test_a_whole_game_is_the_librarys_and_fits_the_schemas(kit_api, spec, game, chance):
    answer = spec["paths"][f"/v1/games/{game}/apply"]["post"]["responses"]["200"]["content"]["application/json"]
    fits, schema = validator(spec, answer["schema"]), schema_for(Turn, REFEREES[game].rules)()
    setup, moves, more = setup_of(game, 1, chance), [], {"views": True, "language": "fr"}
    turn = kit_api.ok(game, "new", **setup, **more)
    for expected, action in play(game, 1, chance):
        fits.validate(turn)
        assert schema.dump(schema.load(turn)) == turn
        assert (turn["state"], turn["language"]) == (to_json(expected.state), "en")
        commands = [label["command"] for label in turn["labels"]]
        assert len(set(commands)) == len({label["text"] for label in turn["labels"]}) == len(turn["actions"])
        assert all(re.fullmatch("[a-z0-9]+( [a-z0-9]+)*", command) and len(command) <= 40 for command in commands)
        if action:
            moves.append({"action": to_json(action)})
            turn = kit_api.ok(game, "apply", state=turn["state"], **moves[-1], **more)
    assert kit_api.ok(game, "replay", setup=setup, moves=moves, **more) == turn
    steps = kit_api.ok(game, "history", setup=setup, moves=moves, language="en")["steps"]
    assert len(steps) == len(moves) + 1 and steps[-1]["events"] == turn["events"]


def test_refusals(kit_api):
    state = kit_api.ok("tic-tac-toe", "new", players=2, first_seat=0)["state"]
    state = kit_api.ok("tic-tac-toe", "apply", state=state, action={"type": "mark", "cell": 4})["state"]

    def answer(action, **more):
        return kit_api.post("tic-tac-toe", "apply", {"state": state, "action": action, **more})

    taken = answer({"type": "mark", "cell": 4})
    assert taken.problem == answer({"type": "mark", "cell": -1}).problem == (409, "illegal_action")
    assert taken.json["detail"] == "Tic-tac-toe does not allow that now. Choose one of the listed actions."
    assert answer({"type": "mark", "cell": 0}, seat=0).problem == (409, "not_your_turn")
    assert answer({"type": "outcome", "value": "1"}).problem == (409, "wrong_phase")
    assert answer({"type": "mark", "cel": 0}).pointers == ["/action/cel", "/action/cell"]
    assert kit_api.post("pig", "new", {"players": 2, "options": {"goal": 21}}).pointers == ["/options/goal"]


def test_a_ranking_says_if_it_is_counted_in_wins(kit_api):
    state = kit_api.ok("tic-tac-toe", "new", players=2)["state"]
    answers = [kit_api.ok("tic-tac-toe", "suggest", state=state, bot=bot, top=2) for bot in ("strong", "greedy")]
    assert [answer.get("unit") for answer in answers] == ["wins", None]


def test_a_draw_is_called_one(kit_api):
    moves = [{"action": {"type": "mark", "cell": cell}} for cell in (0, 1, 2, 4, 3, 5, 7, 6, 8)]
    end = kit_api.ok("tic-tac-toe", "replay", setup={"players": 2, "seed": "s"}, moves=moves, language="en")
    assert (end["prompt"], end["scores"]["winners"]) == ("It is a draw.", [0, 1])


def test_the_description_comes_from_the_class(kit_api):
    described = kit_api.get("/v1/games/2048?language=en").json
    assert (described["title"], described["about"]) == ("<b>{2048}</b>", "Lay <i>{cards}</i>.")
    assert [(one["name"], one["values"], one["description"]) for one in described["options"]] == [
        ("length", ["short", "long"], 'One of `"short"`, `"long"`. By default `"short"`.'),
        ("doubled", [], "One of `false`, `true`. By default `false`."),
    ]


def test_a_stand_in_plays_for_a_seat_that_resigned(kit_api):
    state = kit_api.ok("pig", "new", players=3, first_seat=0, seed="s")["state"]
    turn = kit_api.ok("pig", "advance", state=kit_api.ok("pig", "resign", state=state, seat=0)["state"])
    assert {move["seat"] for move in turn["moves"]} == {0} and turn["to_move"] == 1


def test_the_cells_of_a_grid_stand_for_the_movers_actions(kit_api):
    state = kit_api.ok("tic-tac-toe", "new", players=2, first_seat=0)["state"]
    turn = kit_api.ok("tic-tac-toe", "apply", state=state, action={"type": "mark", "cell": 1}, language="en")

    def clickable(seat):
        picture = ElementTree.fromstring(
            kit_api.post("tic-tac-toe", "render", {"state": turn["state"], "seat": seat}).body
        )
        return {part.get("data-key"): part.get("data-actions") for part in picture.iterfind(".//*[@data-actions]")}

    keys = [f"cell:{cell % 3}:{cell // 3}" for cell in range(9) if cell != 1]
    assert [label["part"] for label in turn["labels"]] == keys
    assert (clickable(1), clickable(0)) == ({key: str(index) for index, key in enumerate(keys)}, {})


@pytest.mark.parametrize("format", ["svg", "flat_svg", "text"])
def test_text_from_a_game_or_a_caller_stays_text(kit_api, format):
    names = ["</text><a>", "{seat 0}", *"cdefgh"]
    state = kit_api.ok("2048", "new", players=8)["state"] | {"motto": MARKUP + "\x00\x1b[2J\uffff"}
    picture = kit_api.post("2048", "render", {"state": state, "format": format, "names": names}).body.decode()
    assert "\x00" not in picture and "\x1b" not in picture
    if format != "text":
        root = ElementTree.fromstring(picture)
        assert {one.tag.partition("}")[2] for one in root.iter()} <= {
            "svg",
            "g",
            "defs",
            "rect",
            "path",
            "text",
            "title",
        }
        picture = " ".join(one.text or one.get("aria-label", "") for one in root.iter()).replace("\xa0", " ")
    assert "<script>alert(" in picture and "</text><a>" in picture and "{seat 0}" in picture


@each_game
def test_a_sealed_game_is_played_to_a_record_that_replays(kit_api, game):
    people = begin(kit_api, game, bots={1: "easy"}, options=SHORT.get(game, {}))
    play_on(people, dice=Random(0))
    assert mover(people) is None
    end = people[0].turn
    record = {key: value for key, value in end["record"].items() if key != "game"}
    assert kit_api.ok(game, "replay", **record)["scores"] == end["scores"]


@pytest.mark.e2e
def test_its_games_are_audited():
    games = [
        {"game": "tic-tac-toe", "setup": {"players": 2, "seed": "s", "first_seat": 1}, "moves": moves}
        for cells in ((0, 3, 1, 4, 2), (0, 0))
        for moves in [[{"action": {"type": "mark", "cell": cell}} for cell in cells]]
    ]
    env = environment(SKERRY_GAMES=WITH_SAMPLER)
    done = subprocess.run([*SKERRY, "audit", "-"], input=json.dumps(games), env=env, capture_output=True, text=True)
    won, refused = map(json.loads, done.stdout.splitlines())
    assert (won["scores"]["winners"], refused["code"], refused["index"]) == ([1], "illegal_action", 1)
