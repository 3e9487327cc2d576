"""The store is flushed, rolled back, damaged, full, or left alone for weeks."""

import json

from skerry import Referee
from skerry_service.sealed.stores.base import StoreError
from skerry_service.sealed.stores.redis import RedisStore
from skerry_service.sealed.stores.sqlite import SqliteStore
from tests.sealed.players import begin, invite, mover, play_on, shown

DAY = 24 * 3600
UNAVAILABLE, UNKNOWN = (503, "store_unavailable"), (409, "unknown_game")


def test_a_seats_ticket_puts_a_lost_game_back_and_it_is_restored_for_good(api, store, game):
    *people, spectator = begin(api, game)
    play_on(people, 8)
    person = mover(people)
    store.flush()
    assert (spectator.version(), spectator.send("view").problem) == (0, UNKNOWN)
    assert spectator.send("join", claim=person.claim).problem == UNKNOWN
    assert person.play()["match"]["restored"] and person.ply == 9
    play_on(people, 3)
    people[0].call("resign")
    assert all(one.call("view")["match"]["restored"] for one in (*people, spectator))
    assert people[0].events == people[1].events == spectator.events


def test_a_ticket_from_before_the_last_join_cannot_free_a_seat(api, store, game):
    invitation = invite(api, game)
    early, before = invitation.join("a"), store.snapshot()
    last = invitation.join("b")
    store.flush()
    assert early.send("view").problem == early.send("join", claim="a claim on the other seat").problem == UNKNOWN
    store.roll_back(before)
    assert last.call("view")["match"]["restored"] and early.call("view")["actions"]


def test_a_store_that_is_behind_is_brought_up_to_the_newest_ticket(api, store, game):
    *people, spectator = begin(api, game)
    play_on(people, 3)
    before = store.snapshot()
    play_on(people, 5)
    newest = shown(mover(people).turn)
    spectator.call("view")
    store.roll_back(before)
    assert spectator.send("view").problem == UNKNOWN
    turn = mover(people).turn
    assert turn["match"]["restored"] and (turn["state"], turn["actions"]) == (newest["state"], newest["actions"])
    assert spectator.call("view")["events"] == []


def test_a_player_who_polls_learns_of_a_restore_that_took_their_last_move_away(api, store, game):
    first, second, _ = begin(api, game)
    first.play()
    store.flush()
    second.call("view")
    assert first.version() > first.match["version"]
    assert first.call("view")["state"]["ply"] == second.call("view")["state"]["ply"] == 1


def test_a_move_that_was_tried_twice_is_marked_and_the_stores_moves_count(api, store, game):
    first, second, spectator = begin(api, game)
    before, cheat = store.snapshot(), first.copy()
    first.play(0)
    second.call("view")
    store.roll_back(before)
    assert not cheat.play(1)["match"]["restored"]  # nothing has shown the store's loss yet

    assert first.send("play", action=first.turn["actions"][0]).problem == (409, "outdated")
    turn = second.call("view")
    assert turn["match"]["restored"] and turn["state"] == second.copy().call("view")["state"]
    spectator.call("view")
    assert turn["events"] == cheat.events == spectator.events and cheat.call("view")["match"]["restored"]
    version = spectator.version()
    assert first.call("view")["state"] == cheat.turn["state"] and spectator.version() == version


def test_a_store_that_forgot_a_restore_is_reminded(api, store, game):
    first, second, _ = begin(api, game)
    before = store.snapshot()
    store.flush()
    first.call("view")
    store.roll_back(before)
    assert first.call("view")["match"]["restored"] and second.call("view")["match"]["restored"]


def test_a_seat_that_the_store_lost_and_gave_away_is_not_shown_to_two_people(api, store, game):
    invitation = invite(api, game)
    first, before = invitation.join("a"), store.snapshot()
    second = invitation.join("b")
    store.roll_back(before)
    invitation.join("a stranger")
    for route in ("view", "history", "resign"):
        assert second.send(route).problem == (409, "seat_taken")
    assert first.call("view")["match"]["restored"]


def test_a_game_that_has_begun_outranks_a_stored_one_with_a_free_seat(api, store, game):
    invitation = invite(api, game, 3)
    before = store.snapshot()
    people = [invitation.join(claim) for claim in "abc"]
    play_on(people, 4)
    mover(people)
    store.roll_back(before)
    stranger = invitation.join("a stranger")
    assert people[1].call("view")["state"]["ply"] == 4
    assert stranger.send("view").problem == (409, "seat_taken")


def test_a_finished_games_ticket_is_answered_from_itself_whatever_the_store_has(api, store, game):
    first, second, _ = begin(api, game)
    loser = first.copy()
    first.call("resign")
    second.call("view")
    result = shown(second.call("view"))
    store.flush()
    assert shown(second.call("view")) == result and store.snapshot() == {}
    assert loser.play()["match"]["restored"]
    assert shown(second.call("view")) == result and not result["match"]["restored"]
    store.overwrite(game, second.match["id"], b"damaged")
    assert shown(second.call("view")) == result and second.send("history").status == 200


def test_a_copy_that_is_damaged_or_not_this_games_is_never_replaced_or_used(api, store, game):
    (first, *_), (other, *_) = begin(api, game), begin(api, game)
    good = store.copy_of(game, first.match["id"])
    for bad in (good[:-9], b"\xff", store.copy_of(game, other.match["id"]), first.ticket.encode()):
        store.overwrite(game, first.match["id"], bad)
        assert first.send("play", action=first.turn["actions"][0]).problem == UNAVAILABLE
        assert store.copy_of(game, first.match["id"]) == bad
    store.overwrite(game, first.match["id"], good)
    assert not first.play()["match"]["restored"]


def test_a_move_that_the_store_refuses_is_not_shown_and_no_bot_thinks_about_it(api, store, game, monkeypatch):
    person, _ = begin(api, game, bots={1: "greedy"}, seed="s")
    advance, calls = Referee.advance, []
    monkeypatch.setattr(Referee, "advance", lambda *given, **more: calls.append(1) or advance(*given, **more))
    while not calls:
        with store.refusing_writes():
            assert person.send("play", action=person.turn["actions"][0]).problem == UNAVAILABLE and not calls
            assert person.copy().call("view")["state"] == person.turn["state"]
        person.play()
    assert not person.match["restored"]


def test_a_write_that_the_store_took_but_did_not_confirm_is_found_by_the_repeat(api, store, game, monkeypatch):
    def unconfirmed(*arguments, **more):
        write(*arguments, **more)
        raise StoreError("The answer was lost.")

    first, *_ = begin(api, game)
    kind = {"sqlite": SqliteStore, "redis": RedisStore}[store.name]
    write = kind.write
    monkeypatch.setattr(kind, "write", unconfirmed)
    assert first.send("play", action=first.turn["actions"][0]).problem == UNAVAILABLE
    assert first.send("play", action=first.turn["actions"][1]).problem == (409, "outdated")
    assert (first.play()["state"]["ply"], first.match["version"], first.match["restored"]) == (1, 4, False)


def test_when_the_store_is_full_new_is_refused_and_the_games_in_it_go_on(store, game, wait):
    api = store.service(store_mb=0.05)
    *people, _ = begin(api, game)
    lost, waiting, flood = begin(api, game)[0], invite(api, game), []
    while (reply := api.post(game, "sealed/new", {"players": 2})).status == 200:
        flood.append(reply.json["match"]["id"])
        assert len(flood) < 40
    assert reply.problem == (503, "store_full") and int(reply.headers["Retry-After"]) > 0 and len(flood) > 3
    assert all(store.copy_of(game, id) for id in flood)
    play_on(people, 20)
    assert waiting.join("a").match["seat"] == 0 and not lost.play()["match"]["restored"]

    wait(DAY + 1)
    assert api.post(game, "sealed/new", {"players": 2}).status == 200
    assert waiting.version() == 0 and not mover(people).match["restored"]


def test_a_game_is_kept_for_30_days_after_its_last_change_and_a_day_while_a_seat_is_free(api, game, wait):
    def after(seconds):
        wait(seconds)
        invite(api, game)  # any write sweeps
        return [bool(one.version()) for one in (waiting, idle, active)]

    waiting, idle, active = invite(api, game), begin(api, game)[0], begin(api, game)[0]
    assert after(DAY - 1) == [True, True, True]
    assert after(2) == [False, True, True]
    active.play()
    assert after(29 * DAY - 2) == [False, True, True]
    assert after(2) == [False, False, True]
    wait(2 * DAY)
    assert not active.play()["match"]["restored"]  # its own write does not sweep it
    assert idle.call("view")["match"]["restored"]


def test_each_beginning_restore_and_end_is_logged_once(api, store, game, capfd):
    first, second, invitation = begin(api, game)
    invitation.join(second.claim)
    store.flush()
    for one in (first, second) * 2:
        one.call("view")
    for one in (first.copy(), first):
        one.call("resign")
    second.call("view")
    lines = [json.loads(line) for line in capfd.readouterr().out.splitlines()]
    assert [(line["event"], line["game"]) for line in lines if line["event"].startswith("sealed_")] == [
        (f"sealed_{what}", game) for what in ("begun", "restored", "finished")
    ]
