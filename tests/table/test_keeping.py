"""Forced moves, other apps' logs, saved files, and what the browser keeps."""

import json
import subprocess

import pytest

from skerry.games import GAMES
from tests.support.processes import SKERRY, serving
from tests.table.online import begun, tag
from tests.table.positions import ISLANDS, phase, position
from tests.table.screen import CHOICES, SEALING, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

TAG = f'<skerry-table game="{ISLANDS}" pace="0" %s></skerry-table>'
PEOPLE = 'seats="human human human" seed="lagoon"'


def moves_heard(screen):
    return screen.heard("change")[-1]["record"]["moves"]


def test_an_only_move_needs_no_press_and_undo_passes_over_it(screen, site):
    def leads_to_an_only_move(turn):
        after = GAMES[ISLANDS].apply(turn.state, turn.actions[0])
        return turn.state.phase == "take" and len(turn.actions) > 1 and len(after.actions) == 1

    record, _ = position(ISLANDS, ("human",) * 3, leads_to_an_only_move)
    screen.embed(site, TAG % "forced").set(record=record, seats=record["seats"]).settled()
    screen.play()
    assert len(moves_heard(screen)) >= len(record["moves"]) + 2 and screen[CHOICES].count() > 1
    screen.click("#undo")
    screen.settled()
    assert moves_heard(screen) == record["moves"]


def test_a_record_may_leave_out_forced_moves_and_claim_a_result(screen, site):
    record, end = position(ISLANDS, ("human",) * 3, phase("over"))
    referee, chosen = GAMES[ISLANDS], []
    turn = referee.new(**record["setup"])
    for move in record["moves"]:
        chosen += [move] * (len(turn.actions) > 1)
        turn = referee.apply(turn.state, referee.load_action(move["action"]))
    log = record | {"moves": chosen, "forced": True, "result": {"totals": list(end.scores.totals)}}
    assert screen.embed(site, TAG % "").set(record=log).settled() == "over"
    assert len(chosen) < len(record["moves"]) and moves_heard(screen) == record["moves"]
    screen.set(record=log | {"result": {"totals": [0, 0, 0]}})
    assert screen.heard("error")[-1]["code"] == "wrong_result"
    screen.forgive()


def test_a_saved_file_names_its_bots_and_passes_the_audit(screen, site):
    screen.embed(site, TAG % 'seats="human strong" names="Ada, Hal"').settled()
    file = screen.saved()
    assert json.loads(file.read_text())["bots"] == [{"seat": 1, "bot": "strong"}]
    assert json.loads(subprocess.run([*SKERRY, "audit", file], capture_output=True).stdout)["legal"]


def test_a_game_that_another_tab_has_deleted_does_not_come_back(visit, screen, site):
    screen.embed(site, TAG % f'{PEOPLE} remember="mine"').settled()
    other = visit(beside=screen).allow(site.url)
    other.page.goto(f"{site.url}/robots.txt")
    other.page.evaluate("localStorage.removeItem('skerry.mine')")
    assert screen.heard("error")[0]["code"] == "deleted"
    screen.click("#trouble button")
    screen.play()
    assert (len(moves_heard(screen)), screen.page.evaluate("localStorage.length")) == (1, 0)
    other.forgive()


def test_a_move_waits_while_the_key_is_refused(visit, site):
    key = "a-key-that-is-long-enough"
    with serving(SKERRY_API_KEYS=key, SKERRY_PUBLIC_RATE_LIMIT="1000/minute", **SEALING) as server:
        screen = visit(url=server.url)
        for route, page in [("advance", TAG % PEOPLE), ("play", tag(begun(server, ISLANDS)[1].ticket, ISLANDS))]:
            refused = {"Authorization": "Bearer a-key-that-was-withdrawn", "Content-Type": "application/json"}
            screen.page.route(f"**/{route}", lambda call, _, headers=refused: call.continue_(headers=headers), times=1)
            screen.embed(site, page).settled()
            screen.play()
            expect(screen["#trouble"]).to_contain_text("needs a valid API key")
            screen.set(apiKey=key).page.wait_for_function("heard.at(-1)[1].view?.state.ply === 1")
        screen.page.close()
    screen.forgive()
