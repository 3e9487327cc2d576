"""A database that has lost a game, or some of it. What it has counts, and no ticket brings anything back."""

import json

from tests.sealed.players import begin, invite, mover, play_on

OUTDATED = (409, "outdated")


def test_no_ticket_brings_a_lost_game_back(api, database, game):
    first, second, spectator = begin(api, game)
    before = first.copy()
    first.call("resign")
    database.flush()
    for one in (before, first, second, spectator):
        assert {one.send(route).problem for route in ("view", "history", "resign")} == {(409, "unknown_game")}
    assert spectator.version() == 0 and not any(database.snapshot().values())


def test_a_ticket_that_is_ahead_marks_the_game_restored_and_the_database_counts(api, database, game, wait):
    first, second, spectator = begin(api, game, seconds_to_move=100)
    start, snapshot = first.turn, database.snapshot()
    first.play()
    lost = first.match["version"]
    wait(70)
    database.roll_back(snapshot)
    turn = first.call("view")
    assert (turn["state"], turn["events"]) == (start["state"], spectator.events)
    assert first.match["restored"] and first.match["version"] > lost and first.match["seconds_left"] == 100
    play_on([first, second], 5)
    assert spectator.call("view")["match"]["restored"]


def test_play_from_a_ticket_that_is_ahead_is_outdated_and_sending_it_again_wins_no_time(api, database, game, wait):
    *people, spectator = begin(api, game, seconds_to_move=100)
    snapshot = database.snapshot()
    people[0].play()
    ahead = mover(people)
    database.roll_back(snapshot)
    assert ahead.send("play", action=ahead.turn["actions"][0]).problem == OUTDATED
    version = spectator.version()
    wait(30)
    assert ahead.send("play", action=ahead.turn["actions"][0]).problem == OUTDATED
    match = spectator.call("view")["match"]
    assert (match["restored"], match["version"], match["seconds_left"], spectator.ply) == (True, version, 70, 0)


def test_a_move_that_was_tried_twice_is_noticed_however_long_ago_it_was(api, database, game):
    first, second, spectator = begin(api, game)
    snapshot, first_try = database.snapshot(), first.copy()
    first_try.play(0)
    database.roll_back(snapshot)
    first.play(1)
    play_on([first, second], 40)
    assert not spectator.call("view")["match"]["restored"]
    turn = first_try.call("view")
    assert (turn["match"]["restored"], turn["state"]["ply"], turn["events"]) == (True, 41, spectator.events)


def test_each_rollback_gives_a_version_that_nobody_holds(api, database, game):
    first, *_ = begin(api, game)
    snapshot, held = database.snapshot(), []
    for _ in range(3):
        held += [first.match["version"], first.play()["match"]["version"]]
        database.roll_back(snapshot)
        assert first.call("view")["match"]["version"] > max(held) and first.match["restored"]


def test_a_seat_that_the_database_lost_and_gave_away_is_not_shown_to_two_people(api, database, game):
    invitation = invite(api, game)
    invitation.join("a", seat=1)
    snapshot, unlucky = database.snapshot(), invitation.join("b")
    database.roll_back(snapshot)
    invitation.join("c")
    assert unlucky.send("play", action=unlucky.turn["actions"][0]).problem == (409, "not_your_turn")
    assert unlucky.call("view")["state"]["view"]["spectator"] and "seat" not in unlucky.match


def test_each_beginning_restore_and_end_is_logged_once(api, database, game, capfd):
    first, second, invitation = begin(api, game)
    invitation.join(second.claim)
    snapshot = database.snapshot()
    first.play()
    database.roll_back(snapshot)
    for one in (first.copy(), first, second):
        one.call("view")
    for one in (first.copy(), first):
        one.call("resign")
    second.call("view")
    lines = [json.loads(line) for line in capfd.readouterr().out.splitlines()]
    assert [(line["event"], line["game"]) for line in lines if line["event"].startswith("sealed_")] == [
        (f"sealed_{what}", game) for what in ("begun", "restored", "finished")
    ]
