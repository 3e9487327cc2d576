"""What a player, the creator or a spectator might try with the tickets that they hold."""

import re
from base64 import urlsafe_b64decode
from random import Random

import pytest

from skerry import GAMES
from skerry.referee import autoplay
from tests.sealed.players import KEY, begin, invite, mover, play_on

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
NEW_KEY = "a second key which is to replace the first"


def test_an_old_ticket_cannot_try_another_move(api, game):
    first, second, _ = begin(api, game)
    old, (played, other, *_) = first.copy(), first.turn["actions"]
    first.play()
    for _ in range(2):
        assert old.send("play", action=other).problem == (409, "outdated")
        assert old.send("play", action=played).json["state"] == first.call("view")["state"]
        play_on([first, second], 7)
    assert not first.call("view")["match"]["restored"]


def test_another_seats_move_is_no_repeat(api, game):
    first, second, _ = begin(api, game)
    action = first.turn["actions"][0]
    first.play()
    assert second.send("play", action=action).problem == (409, "outdated")


def test_a_resignation_cannot_be_taken_back(api, game):
    first, *_ = begin(api, game)
    old = first.copy()
    first.call("resign")
    assert old.send("play", action=old.turn["actions"][0]).problem == (409, "outdated")
    assert old.call("view")["status"] == "over"


def test_the_creator_and_spectators_can_neither_act_nor_look_for_a_seat(api, game):
    *people, creator = begin(api, game)
    assert creator.call("view")["actions"] == [] and "seat" not in creator.match
    action = people[0].turn["actions"][0]
    assert creator.send("play", action=action).problem == creator.send("resign").problem == (409, "not_your_turn")
    assert creator.send("join", claim="not the right claim", seat=0).problem == (409, "seat_taken")
    for route, body in (("view", {}), ("history", {}), ("resign", {}), ("play", {"action": action})):
        assert creator.send(route, seat=0, **body).pointers == ["/seat"]
    play_on(people, 20)
    assert all(step["state"]["view"]["spectator"] for step in creator.send("history", states=True).json["steps"])


def test_a_seats_ticket_and_claim_open_no_other_seat(api, game):
    first, second, _ = begin(api, game)
    assert second.send("join", claim="another claim of mine", seat=0).problem == (409, "seat_taken")
    assert second.join(second.claim, seat=0).match["seat"] == 1
    assert second.send("play", action=first.turn["actions"][0]).problem == (409, "not_your_turn")


def test_a_player_who_resigned_frees_no_seat_and_cannot_choose_the_stand_ins_moves(api, game, monkeypatch):
    monkeypatch.setattr(autoplay, "MAX_WORK", 0.1)  # so that the stand-in stops after one move
    first, *_, invitation = begin(api, game, 3)
    turn = first.call("resign", language="en")
    assert (turn["to_move"], turn["more"], turn["actions"], turn["labels"]) == (0, True, [], [])
    action = api.ok(game, "actions", state=turn["state"])["actions"][0]
    assert first.send("play", action=action).problem == (409, "already_resigned")
    assert invitation.send("join", claim="a claim for a second go").problem == (409, "seat_taken")


def test_nobody_chooses_a_bots_move(api, game, monkeypatch):
    monkeypatch.setattr(autoplay, "MAX_WORK", 0.1)
    person, _ = begin(api, game, bots={0: "strong"}, seed="s")
    assert person.turn["more"] and person.turn["to_move"] == 0
    state = api.ok(game, "new", players=2, first_seat=0, seed="s")["state"]
    action = api.ok(game, "advance", state=state, bots=[{"seat": 0, "bot": "strong"}])["actions"][0]
    assert person.send("play", action=action).problem == (409, "not_your_turn")
    assert person.send("view", bots=[{"seat": 0, "bot": "random"}]).pointers == ["/bots"]


def test_no_answer_and_no_stored_byte_holds_a_secret_in_the_clear(api, store, game):
    seed = "the seed of this game"
    key = api.ok(game, "new", players=2, seed=seed)["state"]["secrets"]["key"]
    *people, spectator = begin(api, game, seed=seed)
    play_on(people, 10)
    texts = [store.copy_of(game, spectator.match["id"])]
    texts += [one.send(route).body for one in (*people, spectator) for route in ("view", "history")]
    texts += [urlsafe_b64decode(text + b"==") for text in (texts[0], people[0].ticket.encode())]
    for secret in (seed, key, people[0].claim, "secrets"):
        assert not any(secret.encode() in text for text in texts)


def test_a_ticket_that_is_cut_or_changed_anywhere_is_refused(api, game):
    first, _, spectator = begin(api, game)
    dice = Random(4)
    for ticket in (first.ticket, spectator.ticket):
        places = [0, *dice.sample(range(len(ticket)), 6), len(ticket) - 1]
        wrong = [ticket[:place] for place in places[1:]] + [ticket[1:], ticket + "A", ticket + "=" * 4, ticket * 2]
        wrong += [ticket[:place] + added + ticket[place:] for place, added in zip(places[1:], "é!\0 .=", strict=False)]
        for place in places:  # by its lowest bit, which in the last character base64 may not read
            wrong.append(ticket[:place] + ALPHABET[ALPHABET.index(ticket[place]) ^ 1] + ticket[place + 1 :])
        assert {api.post(game, "sealed/view", {"ticket": text}).problem for text in wrong} == {(422, "bad_ticket")}


def test_a_ticket_is_url_safe_and_may_come_with_the_line_end_of_a_file(api, game):
    first, _, spectator = begin(api, game)
    assert re.fullmatch(r"[\w-]+", first.ticket + spectator.ticket, re.ASCII) and len(spectator.ticket) < 300
    assert first.call("view", ticket=first.ticket + "\r\n")["match"]["seat"] == 0


@pytest.mark.parametrize("route", ["join", "view", "play", "resign", "history"])
def test_what_is_no_ticket_to_this_game_here_is_refused(api, store, game, route):
    first, _, spectator = begin(api, game)
    strangers = begin(api, next(other for other in GAMES if other != game))
    copy = store.copy_of(game, first.match["id"]).decode()
    body = {"join": {"claim": first.claim}, "play": {"action": first.turn["actions"][0]}}.get(route, {})
    for ticket in (strangers[0].ticket, strangers[-1].ticket, copy, first.match["id"], first.ticket.ljust(10**6, "A")):
        reply = spectator.send(route, ticket=ticket, **body)
        assert reply.problem == (422, "bad_ticket") and len(reply.body) < 300


def test_a_key_is_changed_replica_by_replica_with_no_game_lost(api, store, game):
    added, promoted, alone = (store.service(seal_keys=keys) for keys in ((KEY, NEW_KEY), (NEW_KEY, KEY), (NEW_KEY,)))
    *people, invitation = begin(api, game)
    for replicas in ((api, added), (added, promoted), (promoted, promoted), (promoted, alone)):
        for replica in replicas * 2:
            people = [person.copy(replica) for person in people]
            mover(people).play()
    assert (people[0].call("view")["state"]["ply"], people[0].match["restored"]) == (16, False)
    assert (
        invitation.copy(alone).send("view").problem == people[0].copy(api).send("view").problem == (422, "bad_ticket")
    )


def test_a_replica_that_lacks_the_copys_key_does_not_take_an_old_ticket_for_the_newest(api, store, game):
    first, *_ = begin(api, game)
    first.copy(store.service(seal_keys=(NEW_KEY, KEY))).play()
    assert first.send("play", action=first.turn["actions"][1]).problem == (503, "store_unavailable")


def test_no_ticket_or_claim_is_logged(api, game, capfd):
    invitation = invite(api, game)
    player = invitation.join("a claim that is not to be logged")
    player.send("join", claim=player.claim, name="\n")
    player.send("view", ticket=player.ticket[:-1])
    log = capfd.readouterr().out
    assert "sealed/join" in log and not any(
        text[-25:-5] in log for text in (player.ticket, invitation.ticket, player.claim)
    )
