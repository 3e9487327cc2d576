"""A player gives up, or runs out of time."""

import json
import subprocess

import pytest

from skerry import GAMES, InvalidInput, to_json
from tests.match.matches import match_of, matches_of
from tests.support.processes import SKERRY


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture
def start(api, game):
    return api.ok(game, "new", players=3, seed="resign", first_seat=0)


def test_it_adds_a_ply_an_event_and_an_entry_and_changes_nothing_else(api, game, start):
    assert "resigned" not in start["state"]
    after = api.ok(game, "resign", state=start["state"], seat=2, views=True)
    assert after["state"] == start["state"] | {"ply": 1, "resigned": [{"seat": 2, "ply": 0}]}
    assert after["events"] == [{"type": "seat_resigned", "seat": 2}]
    assert (after["status"], after["to_move"], after["actions"]) == ("playing", 0, start["actions"])
    assert [view["state"]["resigned"] for view in after["views"]] == [after["state"]["resigned"]] * 4


def test_a_time_out_is_in_the_event_and_the_entry_and_a_replay_keeps_it(api, game, start):
    after = api.ok(game, "resign", state=start["state"], seat=2, reason="time")
    resigned = [{"seat": 2, "ply": 0, "reason": "time"}]
    assert after["state"] == start["state"] | {"ply": 1, "resigned": resigned}
    assert after["events"] == [{"type": "seat_resigned", "seat": 2, "reason": "time"}]
    record = {"state": start["state"], "moves": [], "resigned": resigned}
    assert api.ok(game, "replay", **record) == after
    assert api.ok(game, "history", **record)["steps"][-1]["events"] == after["events"]


def test_time_is_the_only_reason(api, game, start):
    reply = api.post(game, "resign", {"state": start["state"], "seat": 2, "reason": "bored"})
    assert (reply.status, reply.json["detail"]) == (422, '/reason: Expected `time`, not "bored".')
    with pytest.raises(InvalidInput, match="/reason: The only reason is `time`"):
        GAMES[game].resign(GAMES[game].load_state(start["state"]), 2, reason="bored")


def test_a_stand_in_moves_for_the_seat_and_the_prompt_says_so(api, game, start):
    after = api.ok(game, "resign", state=start["state"], seat=0, names=["Ada", "Bo", "Cy"])
    assert after["prompt"].startswith("Ada has resigned, so a stand-in") and after["to_move"] == 0
    advanced = api.ok(game, "advance", state=after["state"])
    assert advanced["moves"][0] == {"seat": 0, "action": api.ok(game, "suggest", state=after["state"])["action"]}
    assert advanced["to_move"] != 0


def test_the_last_who_stays_wins_and_the_secrets_are_kept(api, game, start):
    one_gone = api.ok(game, "resign", state=start["state"], seat=0)["state"]
    over = api.ok(game, "resign", state=one_gone, seat=2, views=True)
    assert over["events"] == [{"type": "seat_resigned", "seat": 2}, {"type": "game_over", "winners": [1]}]
    assert (over["status"], over["actions"], over["state"]["phase"]) == ("over", [], start["state"]["phase"])
    assert over["scores"] == start["scores"] | {"winners": [1], "ranks": [3, 1, 2]}
    assert over["state"]["secrets"] == start["state"]["secrets"]
    assert all(view["status"] == "over" and "secrets" not in view["state"] for view in over["views"])
    for route, body in [("resign", {"seat": 1}), ("resign", {"seat": 0}), ("apply", {"action": start["actions"][0]})]:
        assert api.post(game, route, body | {"state": over["state"]}).problem == (409, "game_over")
    assert api.post(game, "suggest", {"state": over["state"]}).problem == (409, "game_over")
    assert api.ok(game, "advance", state=over["state"])["moves"] == []


def test_nobody_resigns_twice_or_after_the_end_or_without_a_seat(api, game, start):
    once = api.ok(game, "resign", state=start["state"], seat=1)["state"]
    again = api.post(game, "resign", {"state": once, "seat": 1, "names": ["Ada", "Bo", "Cy"]})
    assert (again.problem, again.json["detail"]) == ((409, "already_resigned"), "Bo has already resigned.")
    played_out = to_json(match_of(game, 0).turns[-1].state)
    assert api.post(game, "resign", {"state": played_out, "seat": 0}).problem == (409, "game_over")
    two = api.ok(game, "new", players=2)["state"]
    assert api.post(game, "resign", {"state": two, "seat": 2}).pointers == ["/seat"]


def test_one_may_resign_while_the_game_waits_for_chance(api, game):
    state = api.ok(game, "new", players=2, chance="manual")["state"]
    over = api.ok(game, "resign", state=state, seat=0, language="fr")
    assert (over["status"], over["scores"]["winners"], "weights" in over) == ("over", [1], False)
    assert api.post(game, "render", {"state": over["state"]}).status == 200


def test_a_leader_who_resigns_never_wins(game):
    match = next(match for match in matches_of(game) if match.setup["players"] > 2 and not match.resigned)
    leader = match.turns[-1].scores.winners[0]
    resigned = [{"seat": leader, "ply": len(match.acts) - 1}]
    scores = match.referee.replay(match.turns[0], match.moves(), resigned=resigned).scores
    assert scores.totals == match.turns[-1].scores.totals and scores.winners and leader not in scores.winners
    assert scores.ranks[leader] == match.setup["players"]


def test_a_game_with_resignations_replays_to_the_same_state_from_before_and_after_each(api, game):
    matches = [match for match in matches_of(game) if match.resigned]
    assert {len(match.resigned) == match.setup["players"] - 1 for match in matches} == {True, False}
    for match in matches:
        referee, last = match.referee, match.turns[-1]
        assert api.ok(game, "replay", **match.record) == to_json(last)
        for ply in {one.ply + step for one in match.resigned for step in (0, 1)}:
            state = referee.load_state(to_json(match.turns[ply].state))
            assert referee.replay(state, match.moves(ply), resigned=match.resigned).state == last.state


@pytest.mark.e2e
def test_such_games_audit_to_the_same_scores(game):
    matches = [match for match in matches_of(game) if match.resigned]
    lines = "".join(json.dumps(match.record | {"game": game}) + "\n" for match in matches)
    verdicts = subprocess.run([*SKERRY, "audit", "-"], input=lines, capture_output=True, text=True, check=True).stdout
    for verdict, match in zip(map(json.loads, verdicts.splitlines()), matches, strict=True):
        assert verdict["scores"] == to_json(match.turns[-1].scores)


@pytest.mark.parametrize("route", ["replay", "history"])
@pytest.mark.parametrize(
    ("resigned", "pointer"),
    [
        ([{"seat": 0, "ply": 2}], "/resigned/0"),
        ([{"seat": 0, "ply": 0}, {"seat": 0, "ply": 1}], "/resigned/1"),
        ([{"seat": 0, "ply": 1}, {"seat": 1, "ply": 1}], "/resigned/1"),
        ([{"seat": 0, "ply": 1}, {"seat": 1, "ply": 2}, {"seat": 2, "ply": 3}], "/resigned/2"),
    ],
    ids=["never reached", "twice", "at one ply", "after the end"],
)
def test_an_entry_that_cannot_be_played_is_invalid_at_its_pointer(api, game, start, route, resigned, pointer):
    body = {"state": start["state"], "moves": [{"action": start["actions"][0]}], "resigned": resigned}
    reply = api.post(game, route, body)
    assert (reply.problem, reply.pointers) == ((422, "invalid_request"), [pointer])


def test_index_counts_moves_alone(api, game, start):
    body = {"state": start["state"], "moves": [{"action": start["actions"][0], "seat": 1}]}
    reply = api.post(game, "replay", body | {"resigned": [{"seat": 2, "ply": 0}]})
    assert (reply.problem, reply.json["index"]) == ((409, "not_your_turn"), 0)


@pytest.mark.parametrize(
    ("players", "ply", "resigned", "defect", "pointer"),
    [
        (2, 1, [(2, 0)], "no_such_seat", "/0/seat"),
        (3, 2, [(1, 0), (1, 1)], "out_of_order", "/1/seat"),
        (3, 5, [(1, 4), (2, 3)], "out_of_order", "/1/ply"),
        (3, 1, [(1, 1)], "out_of_order", "/0/ply"),
        (2, 2, [(0, 0), (1, 1)], "phase_contradicted", ""),
        (2, 5, [(0, 0)], "phase_contradicted", ""),
    ],
)
def test_resignations_that_no_game_has_are_a_defect(api, game, players, ply, resigned, defect, pointer):
    entries = [{"seat": seat, "ply": at} for seat, at in resigned]
    state = api.ok(game, "new", players=players)["state"] | {"ply": ply, "resigned": entries}
    reply = api.post(game, "actions", {"state": state})
    assert reply.problem == (422, "invalid_state")
    assert (reply.json["errors"][0]["code"], reply.pointers[0]) == (defect, f"/state/resigned{pointer}")
