"""The code of docs/backend.md, run as it is printed, against a real server."""

import json
import re
from collections import defaultdict
from contextlib import closing
from types import ModuleType, SimpleNamespace
from urllib.error import HTTPError

import pytest

import skerry
from tests.support import pages
from tests.support.api import GAME_IDS

pytestmark = [pytest.mark.e2e, pytest.mark.parametrize("game", GAME_IDS)]

[(BACKEND, _)] = pages.examples("docs/backend.md", "python")
NAMES, TABLE, SEED = ["Ada", "Bo", "Cy"], "t1", "5eed" * 8
EVENTS_THAT_REVEAL = {
    *("tile_dealt", "tile_shown"),
    *("tile_revealed", "stack_uncovered", "hut_seen", "income_rolled", "wheel_rolled"),
}


@pytest.fixture
def app(server, tmp_path, monkeypatch):
    """The backend, with a fixed seed, a clock that is set by `now`, and an `inbox` of what it sent to each seat."""
    monkeypatch.chdir(tmp_path)
    app = ModuleType("backend")
    exec(pages.calling(server, BACKEND), vars(app))
    app.inbox, app.now = defaultdict(list), 0
    app.send = lambda _, seat, view: app.inbox[seat].append(view)
    app.secrets, app.time = SimpleNamespace(token_hex=lambda _: SEED), SimpleNamespace(time=lambda: app.now)
    with closing(app.db):
        yield app


def choice(app, game):
    """The arguments of `move` for the person who is to move, chosen from the last view that they were sent."""
    seat, referee = app.load(TABLE)["to_move"], skerry.GAMES[game]
    view = app.inbox[seat][-1]
    return TABLE, seat, skerry.to_json(referee.suggest(referee.load_state(view["state"]))), view["version"]


def wait_too_long(app):
    app.now += app.SECONDS_TO_MOVE + 1
    app.time_out()


def unseen(state, seat):
    """The secrets of a full state that the rules keep from a seat, each as the text that would give it away."""
    secrets = state["secrets"]
    tiles = [slot["tile"] for slot in secrets.get("slots", []) if seat != state["lookout"]]
    huts = [hut for hut in secrets.get("huts", []) if seat not in state["paths"][hut["path"]]["seen_by"]]
    return [json.dumps(secret) for secret in (*tiles, *huts)]


@pytest.mark.slow
def test_a_whole_game_leaks_no_secret_and_ends_with_ranks_and_a_full_log(app, game):
    app.create(TABLE, game, NAMES[:2], [{"seat": 1, "bot": "greedy"}] if game == "entdecker" else [])
    kept = 0
    while (table := app.load(TABLE))["ranks"] is None:
        for seat in (0, 1):
            secrets = unseen(table["state"], seat)
            sent = [app.inbox[seat][-1], *([app.reconnect(TABLE, seat)] if secrets and kept < 10 else [])]
            assert [secret for secret in secrets if secret in json.dumps(sent)] == []
            kept += len(secrets)
        app.move(*choice(app, game))
    assert kept

    for seat, views in app.inbox.items():
        back = app.reconnect(TABLE, seat)
        assert back["log"] == [event["text"] for view in views for event in view["events"] if "text" in event]
        assert (back["state"], back["version"]) == (views[-1]["state"], views[-1]["version"])
        for view in (*views, back):
            assert view["state"]["view"]["seat"] == seat
            assert view.get("to_move") == seat or view["actions"] == view["labels"] == []
            assert not re.search(f'"(secrets|moves|views)"|{SEED}|{table["state"]["secrets"]["key"]}', json.dumps(view))
    totals = back["scores"]["totals"]
    assert table["ranks"] == ([1, 2] if totals[0] > totals[1] else [2, 1])
    assert 0 < len(app.reconnect(TABLE, 0, since=table["state"]["ply"])["log"]) < len(back["log"])


def test_a_player_who_is_timed_out_comes_last_though_their_stand_in_scores_most(app, game):
    app.create(TABLE, game, NAMES, [{"seat": 1, "bot": "random"}, {"seat": 2, "bot": "random"}])
    wait_too_long(app)
    scores = app.reconnect(TABLE, 0)["scores"]
    assert scores["totals"][0] > max(scores["totals"][1:])
    assert app.load(TABLE)["ranks"][0] == 3 and scores["winners"] and 0 not in scores["winners"]


def test_the_printed_table_is_played_out_by_strong_bots_however_many_calls_that_takes(app, game):
    [call] = re.findall(r"`(create\(.*?)`", pages.text("docs/backend.md"))
    eval(call.replace("entdecker", game), vars(app))
    table = app.load(TABLE)
    table["bots"] += [{"seat": seat, "bot": "strong"} for seat in (0, 1)]
    app.play(table, "advance", state=table["state"], bots=table["bots"])
    assert 1 in app.load(TABLE)["ranks"]


def test_a_player_who_is_timed_out_can_neither_move_nor_undo_and_the_last_to_stay_wins(app, game):
    app.create(TABLE, game, NAMES)
    while not app.load(TABLE)["undo"]:
        app.move(*choice(app, game))
    _, late, action, _ = choice(app, game)
    app.now += app.SECONDS_TO_MOVE
    app.time_out()
    assert "resigned" not in app.load(TABLE)["state"]

    wait_too_long(app)
    table = app.load(TABLE)
    app.take_back(TABLE, late)
    with pytest.raises(HTTPError) as refused:
        app.move(TABLE, late, action, table["version"])
    assert json.load(refused.value)["code"] == "not_your_turn" and app.load(TABLE) == table

    wait_too_long(app)
    assert [app.load(TABLE)["ranks"][seat] for seat in (late, table["to_move"])] == [3, 2]
    [stayed], back = {0, 1, 2} - {late, table["to_move"]}, app.reconnect(TABLE, late)
    assert back["scores"]["winners"] == [stayed] and f"{NAMES[stayed]} wins" in back["log"][-1]
    assert any(line.startswith(f"{NAMES[late]} runs out of time.") for line in back["log"])
    wait_too_long(app)
    assert app.load(TABLE)["version"] == table["version"] + 1


def test_a_move_is_taken_back_by_its_player_alone_and_only_if_it_revealed_nothing(app, game):
    app.create(TABLE, game, NAMES)
    undone = []
    for app.now in range(20):
        before = app.load(TABLE)
        _, seat, *_ = move = choice(app, game)
        app.move(*move)
        moved, events = app.load(TABLE), {event["type"] for event in app.inbox[seat][-1]["events"]}
        app.take_back(TABLE, (seat + 1) % 3)
        assert app.load(TABLE) == moved

        app.take_back(TABLE, seat)
        undone.append(not events & EVENTS_THAT_REVEAL)
        expected = before | {"version": moved["version"] + 1, "undo": None} if undone[-1] else moved
        app.move(*move)  # from the screen before the move, whose `ply` may be the table's again
        assert app.load(TABLE) == expected
        if undone[-1]:
            app.move(*choice(app, game))
    assert set(undone) == {True, False}


def test_a_bad_or_late_request_stores_and_sends_nothing(app, game):
    app.create(TABLE, game, NAMES)
    loaded_by_another_request = app.load(TABLE)
    app.move(*choice(app, game))
    table, sent = app.load(TABLE), len(app.inbox[0])
    _, seat, action, version = choice(app, game)

    app.play(loaded_by_another_request, "resign", state=loaded_by_another_request["state"], seat=0)
    app.create(TABLE, game, NAMES)
    app.move(TABLE, seat, None, version)
    for status, claimant, bad in ((409, (seat + 1) % 3, action), (422, seat, {"type": "resign"})):
        with pytest.raises(HTTPError) as refused:
            app.move(TABLE, claimant, bad, version)
        assert refused.value.code == status and json.load(refused.value)["detail"]
    assert (app.load(TABLE), len(app.inbox[0])) == (table, sent)
