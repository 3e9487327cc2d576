"""`seconds_to_move`."""

import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.sealed.players import begin, mover
from tests.support import pages


def resigned(turn):
    return [entry["seat"] for entry in turn["state"].get("resigned", ())]


def test_a_game_without_a_clock_waits(api, game, wait):
    first, *_ = begin(api, game)
    wait(20 * 24 * 3600)
    assert not resigned(first.call("view")) and not {"seconds_left", "seconds_to_move"} & set(first.match)


@pytest.mark.parametrize(("seconds", "status"), [(9, 422), (10, 200), (1_209_600, 200), (1_209_601, 422)])
def test_a_move_may_take_from_ten_seconds_to_two_weeks(api, seconds, status):
    assert api.post("entdecker", "sealed/new", {"players": 2, "seconds_to_move": seconds}).status == status


@pytest.mark.parametrize("caller", [0, 1, 2], ids=["the mover", "the rival", "a spectator"])
def test_a_person_who_takes_too_long_is_timed_out_at_anybodys_next_call(api, game, wait, caller):
    caller = begin(api, game, seconds_to_move=600)[caller]
    wait(58.5)
    assert caller.call("view")["match"]["seconds_left"] == 542
    wait(541)
    assert (caller.call("view")["match"]["seconds_left"], resigned(caller.turn)) == (1, [])
    wait(1)
    turn = caller.call("view", language="en")
    assert [event["type"] for event in turn["events"]] == ["seat_resigned", "game_over"]
    assert turn["events"][0]["reason"] == "time" and "time" in turn["events"][0]["text"]
    assert turn["record"]["resigned"] == [{"seat": 0, "ply": 0, "reason": "time"}]
    assert turn["scores"]["winners"] == [1] and "seconds_left" not in turn["match"]


def test_a_late_play_counts_unless_another_call_came_first(api, game, wait):
    *people, spectator = begin(api, game, 3, seconds_to_move=10)
    wait(11)
    assert (resigned(people[0].play()), people[0].match["seconds_left"]) == ([], 10)
    late = mover(people)
    wait(11)
    assert resigned(spectator.call("view")) == [late.match["seat"]]
    assert late.send("play", action=late.turn["actions"][0]).problem == (409, "outdated")


def test_one_call_times_one_seat_out_however_long_nobody_came(api, game, wait):
    *_, spectator = begin(api, game, 4, seconds_to_move=10)
    wait(1000)
    for _ in range(2):
        assert (resigned(spectator.call("view")), spectator.match["seconds_left"]) == ([0], 10)


def test_nothing_but_a_move_wins_the_mover_time(api, game, wait):
    *people, invitation = begin(api, game, 3, seconds_to_move=100)
    before, action = people[0].copy(), people[0].turn["actions"][0]
    people[0].play()
    assert people[0].turn["to_move"] == 0
    wait(40)
    before.call("play", action=action)
    invitation.join(people[0].claim)
    assert people[0].send("play", action={"type": "first_seat", "seat": 0}).status == 409
    assert people[2].call("resign")["match"]["seconds_left"] == 60


@pytest.mark.parametrize(("seconds", "grace"), [(10, 10), (600, 60)])
def test_after_a_restart_nobody_is_timed_out_for_a_minute_or_for_a_moves_time(api, database, wait, seconds, grace):
    _, second, _ = begin(api, "entdecker", seconds_to_move=seconds)
    wait(10_000)
    second = second.copy(database.service())
    assert second.call("view")["match"]["seconds_left"] == grace
    wait(grace - 1)
    assert (second.call("view")["match"]["seconds_left"], resigned(second.turn)) == (1, [])
    wait(1)
    assert resigned(second.call("view")) == [0]


def test_the_grace_takes_no_time_from_a_mover_who_has_more(api, database, wait):
    first, *_ = begin(api, "entdecker", seconds_to_move=600)
    wait(100)
    assert first.copy(database.service()).call("view")["match"]["seconds_left"] == 500


def test_after_a_failed_write_the_grace_begins_when_one_works_again(database, wait):
    api = database.service(patience=0.5)
    _, second, _ = begin(api, "entdecker", seconds_to_move=100)
    with database.refusing_writes():
        api.check()
        wait(1000)
        assert second.call("view")["match"]["seconds_left"] == 60
    wait(1000)
    api.check()
    wait(59)
    assert (second.call("view")["match"]["seconds_left"], resigned(second.turn)) == (1, [])
    wait(1)
    assert resigned(second.call("view")) == [0]


def test_a_worker_that_was_frozen_gives_the_grace_too(api, wait, monkeypatch):
    _, second, _ = begin(api, "entdecker", seconds_to_move=100)
    wait(1000)
    with monkeypatch.context() as patch:
        patch.setattr(time, "monotonic", lambda now=time.monotonic: now() + 1000)
        assert second.call("view")["match"]["seconds_left"] == 60


def test_resigning_first_times_out_a_late_rival_and_may_be_repeated(api, game, wait):
    _, second, _ = begin(api, game, seconds_to_move=10)
    wait(10)
    for device in (second.copy(), second):
        turn = device.call("resign")
        assert (resigned(turn), turn["scores"]["winners"]) == ([0], [1])


def test_resigning_goes_ahead_if_the_time_out_leaves_a_game(api, game, wait):
    _, second, *_ = begin(api, game, 3, seconds_to_move=10)
    wait(10)
    assert second.call("resign")["state"]["resigned"] == [
        {"seat": 0, "ply": 0, "reason": "time"},
        {"seat": 1, "ply": 1},
    ]


@pytest.mark.slow
def test_a_burst_of_calls_that_queue_for_the_database_gives_no_grace(database, wait, monkeypatch):
    """The queue takes three times as long as any one step may."""
    api = database.service(patience=0.5)
    _, second, _ = begin(api, "entdecker", seconds_to_move=100)
    own = api.sealed.database
    wait(100)
    with monkeypatch.context() as patch, ThreadPoolExecutor(45) as pool:
        patch.setattr(own, "_transaction", lambda *_: time.sleep(0.1) or True)
        assert all(pool.map(lambda _: own.write(), range(45)))
    assert resigned(second.call("view")) == [0]


def test_the_manuals_step_after_a_restore_starts_the_clocks_again(api, database, wait):
    first, _, spectator = begin(api, "entdecker", seconds_to_move=600)
    backup = database.snapshot()
    first.play()
    wait(10_000)
    database.roll_back(backup)
    (step,) = set(re.findall(r'"(UPDATE .*?)\$\(date \+%s\)"', pages.text("docs/sealed.md")))
    database.sql(f"{step}{time.time():.0f}")
    assert spectator.call("view")["match"]["seconds_left"] == 600
