"""A sealed game is the open game of its seed. What is expected here comes from the routes that take a state."""

import hashlib
import json
import subprocess
from random import Random

import pytest

from skerry import GAMES
from skerry.referee import autoplay, moves
from skerry_service.app import create_app
from tests.sealed.players import begin, invite, mover, play_on, shown
from tests.support.processes import SKERRY

WORDS = {"language": "fr", "names": ["Ada", "Robot facile", "Cy"]}


def without(turn, *names):
    return {name: value for name, value in turn.items() if name not in names}


def test_each_answer_is_the_seats_view_of_what_advance_gives(api, game):
    setup, bots, dice = {"players": 3, "seed": "same", "first_seat": 0}, [{"seat": 1, "bot": "easy"}], Random(1)
    invitation, seed = invite(api, game, bots={1: "easy"}, **setup), hashlib.sha256(b"bots:same").hexdigest()
    people = {0: invitation.join("a", name="Ada"), 2: invitation.join("c", name="Cy")}
    turn, unseen = api.ok(game, "new", **setup), {0: [], 2: []}
    for _ in range(25):
        seat, action = turn["to_move"], dice.choice(turn["actions"])
        assert people[seat].call("view", language="fr")["events"] == unseen[seat]
        turn = api.ok(game, "advance", state=turn["state"], action=action, bots=bots, seed=seed, views=True, **WORDS)
        sealed = people[seat].call("play", action=action, language="fr")
        assert without(sealed, "ticket", "more", "match") == without(turn["views"][seat], "reveals")
        unseen = {other: [] if other == seat else events + turn["events"] for other, events in unseen.items()}


@pytest.mark.slow
def test_a_whole_game_has_a_record_that_audit_accepts_and_everybody_saw_each_event_once(api, game):
    *people, spectator = begin(api, game, 3, {2: "random"})
    play_on(people, 30, Random(2))
    assert "record" not in spectator.call("view")
    play_on(people, dice=Random(2))
    record = spectator.call("view")["record"]
    assert [person.call("view")["record"] for person in people] == [record] * 2

    verdict = json.loads(subprocess.check_output([*SKERRY, "audit", "-"], input=json.dumps(record).encode()))
    assert verdict["legal"] and verdict["scores"] == spectator.turn["scores"] and verdict["scores"]["winners"]
    assert record["game"] == game
    steps = api.ok(game, "history", **without(record, "game"))["steps"]
    for person in (*people, spectator):
        assert person.events == [event for step in steps for event in step["events"]]


def test_history_is_that_of_the_tickets_seat_and_the_record_keeps_an_own_seed_back(api, game):
    options = GAMES[game].describe()["presets"][0]["options"]
    *people, spectator = begin(api, game, seed="daily", options=options)
    play_on(people, 12, Random(3))
    record = people[0].call("resign")["record"]
    assert record["setup"] == {"players": 2, "first_seat": 0, "options": options} and "daily" not in repr(
        people[0].turn
    )
    assert record["resigned"] == [{"seat": 0, "ply": 12}]
    replay, page = (
        without(record, "game") | {"setup": record["setup"] | {"seed": "daily"}},
        {"since": 3, "states": True},
    )
    for seat, holder in zip((0, 1, None), (*people, spectator), strict=True):
        wanted = api.ok(game, "history", **replay, **page, seat=seat, language="en")
        assert holder.send("history", **page, language="en").json == wanted


def test_a_refusal_is_that_of_apply_and_changes_nothing(api, game):
    first, second, _ = begin(api, game)
    action, version = first.turn["actions"][0], first.version()
    assert second.send("play", action=action, language="en").json["detail"] == "It is Player 1's turn, not Player 2's."
    assert first.send("play", action={"type": "first_seat", "seat": 0}).problem == (409, "wrong_phase")
    assert first.version() == version
    first.call("resign")
    second.call("view")
    assert second.send("play", action=action).problem == second.send("resign").problem == (409, "game_over")


def test_every_call_may_be_sent_twice(api, game):
    *people, _ = begin(api, game, 4, {3: "greedy"})
    for _ in range(15):
        person = mover(people)
        again, action = person.copy(), person.turn["actions"][-1]
        assert shown(person.call("play", action=action)) == shown(again.call("play", action=action))
    again = people[0].copy()
    assert shown(people[0].call("resign")) == shown(again.call("resign"))
    assert again.call("resign")["state"]["resigned"] == people[0].turn["state"]["resigned"]
    assert again.version() == people[0].match["version"]


def test_a_device_that_lost_an_answer_and_restarted_goes_on_with_its_old_ticket_or_its_claim(api, game):
    *people, invitation = begin(api, game)
    saved, action = people[0].copy(), people[0].turn["actions"][0]
    play_on(people, 9)
    newest = shown(people[0].call("view")) | {"events": people[0].events[len(saved.events) :]}
    assert shown(saved.copy().call("play", action=action)) == shown(saved.copy().call("view")) == newest
    assert shown(invitation.join(saved.claim).turn) == newest


def test_version_counts_writes_and_does_nothing_else(api, game, wait):
    first, _, spectator = begin(api, game, seconds_to_move=10)
    assert spectator.version() == 3
    assert first.play()["match"]["version"] == spectator.version() == 4
    wait(60)
    assert spectator.version() == spectator.version() == 4
    other = next(one for one in GAMES if one != game)
    for path in (f"{game}/sealed/version?id=no%00body", f"{other}/sealed/version?id={first.match['id']}"):
        assert api.get(f"/v1/games/{path}").json == {"version": 0}
    assert api.get(f"/v1/games/{game}/sealed/version").pointers == ["/id"]


def test_while_bots_have_more_to_play_any_post_goes_on_with_them(api, game, monkeypatch):
    monkeypatch.setattr(autoplay, "MAX_WORK", 1)
    person, spectator = begin(api, game, 3, {1: "random", 2: "random"})
    assert person.call("resign")["more"]
    plies = [person.ply, spectator.call("view")["state"]["ply"], person.send("history").json["steps"][-1]["ply"]]
    assert plies == sorted(set(plies))
    monkeypatch.undo()
    assert mover([person]) is None and person.turn["status"] == "over" and 0 not in person.turn["scores"]["winners"]


def test_no_answer_may_be_cached(database, game):
    client = create_app(database.settings()).test_client()  # with a cache
    routes = f"/v1/games/{game}/sealed"
    first, second = (client.post(f"{routes}/new", json={"players": 2, "seed": "same"}) for _ in range(2))
    assert first.json["match"]["id"] != second.json["match"]["id"]
    others = [
        client.post(f"{routes}/{name}", json={"ticket": first.json["ticket"]}) for name in ("view", "resign", "play")
    ]
    for reply in (first, second, *others, client.get(f"{routes}/version?id=x")):
        assert reply.headers["Cache-Control"] == "no-store" and "Cache-Status" not in reply.headers


def test_only_the_seat_that_has_seen_a_secret_is_told_it_in_words(api):
    """With two players, the lookout alone sees the three tiles that are dealt."""
    lookout, *others = begin(api, "1001-islands", seed="secret")
    pile = lookout.turn["actions"][0]
    open_game = api.ok("1001-islands", "new", players=2, seed="secret", first_seat=0)
    told = api.ok("1001-islands", "apply", state=open_game["state"], action=pile, language="en")["knows"]
    assert lookout.play(language="en")["knows"] == told
    assert not any("knows" in other.call("view", language="en") for other in others)


def test_with_forced_a_persons_only_action_is_played_for_them(api, game):
    (*people, spectator), dice = begin(api, game, seed="forced", forced=True), Random(4)
    turn = api.ok(
        game, "advance", state=api.ok(game, "new", players=2, seed="forced", first_seat=0)["state"], forced=True
    )
    for _ in range(30):
        person = mover(people)
        assert person.turn["actions"] == turn["actions"] and len(turn["actions"]) > 1
        again, action = person.copy(), dice.choice(turn["actions"])
        assert shown(person.call("play", action=action)) == shown(again.call("play", action=action))
        turn = api.ok(game, "advance", state=turn["state"], action=action, forced=True)
    assert spectator.call("view")["state"]["ply"] == turn["state"]["ply"] > 30 and spectator.match["forced"]


@pytest.mark.thorough
def test_catching_up_from_any_ply_gives_the_open_games_steps_and_replays_little_more(api, game, monkeypatch):
    """Bots play many moves at once after the resignations, so chapters are cut inside one call too."""
    *people, spectator = begin(api, game, 4, {2: "random", 3: "random"})
    watchers = []
    while spectator.call("view")["state"]["ply"] < 70:
        watchers.append(spectator.copy())
        play_on(people, 1)
    for person in people:
        person.call("resign")
    assert mover([spectator]) is None
    steps = api.ok(game, "history", **without(spectator.turn["record"], "game"), states=True, since=0)["steps"]
    whole = api.ok(game, "history", **without(spectator.turn["record"], "game"))["steps"]
    for watcher in watchers[::3]:
        assert watcher.send("view").json["events"] == [
            one for step in whole[watcher.ply + 1 :] for one in step["events"]
        ]
    for since in (0, 1, 31, 32, 33, 64, 65, 96, 97):
        assert spectator.send("history", since=since, states=True).json["steps"][:3] == steps[since : since + 3]
    assert spectator.send("history", since=spectator.ply + 1).json == {"steps": []}

    played, play = [], moves.play
    monkeypatch.setattr(moves, "play", lambda *arguments: played.append(1) or play(*arguments))
    assert spectator.send("history", since=spectator.ply).json["steps"] == whole[-1:] and 0 < len(played) <= 32
