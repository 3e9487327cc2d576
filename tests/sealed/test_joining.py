"""From `new` until every seat is taken."""

import pytest

from tests.sealed.players import begin, invite, shown


def test_an_invitation_shows_the_seats_and_the_start(api, game):
    invitation = invite(api, game, 3, {1: "easy"}, seed="start", first_seat=None, seconds_to_move=600)
    assert invitation.match == {
        "id": invitation.match["id"],
        "version": 1,
        "seats": [{"seat": 0, "free": True}, {"seat": 1, "bot": "easy"}, {"seat": 2, "free": True}],
        "own_seed": True,
        "restored": False,
        "seconds_to_move": 600,
    }
    spectators = api.ok(game, "new", players=3, seed="start", views=True)["views"][-1]
    assert invitation.turn == spectators | {"ticket": invitation.ticket, "more": False, "match": invitation.match}


def test_each_game_draws_a_seed_of_its_own(api, game):
    records = [begin(api, game)[0].call("resign") for _ in range(2)]
    assert len({turn["record"]["setup"]["seed"] for turn in records}) == 2
    assert not any(turn["match"]["own_seed"] for turn in records)


def test_a_joiner_gets_the_seat_asked_for_or_else_the_lowest_free_one(api, game):
    invitation = invite(api, game, 4, {0: "random"})
    seats = [invitation.join("a", seat=2, name="Ada"), invitation.join("b"), invitation.join("c")]
    assert [player.match["seat"] for player in seats] == [2, 1, 3]
    assert seats[-1].match["seats"] == [
        {"seat": 0, "bot": "random"},
        {"seat": 1},
        {"seat": 2, "name": "Ada"},
        {"seat": 3},
    ]


def test_the_same_claim_gets_the_same_seat_again_and_changes_nothing(api, game):
    invitation = invite(api, game, 3)
    first = invitation.join("a", seat=1, name="Ada")
    assert shown(invitation.join("a", seat=2, name="Eve").turn) == shown(first.turn)
    assert first.version() == 2


def test_a_seat_that_is_not_free_is_refused_and_the_invitation_still_serves_to_watch(api, game):
    invitation, late = invite(api, game, 3, {2: "greedy"}), "a latecomer's claim"
    invitation.join("a")
    assert [invitation.send("join", claim=late, seat=seat).problem for seat in (0, 2)] == [(409, "seat_taken")] * 2
    assert invitation.send("join", claim=late, seat=3).pointers == ["/seat"]
    invitation.join("b")
    assert invitation.send("join", claim=late).problem == (409, "seat_taken")
    assert invitation.call("view")["state"]["view"]["spectator"]


@pytest.mark.parametrize("first_seat", [0, 2], ids=["a person", "a bot"])
def test_nobody_moves_until_every_seat_is_taken(api, game, wait, first_seat):
    invitation = invite(api, game, 3, {2: "greedy"}, first_seat=first_seat, seconds_to_move=10, seed="s")
    action = api.ok(game, "new", players=3, first_seat=first_seat, seed="s")["actions"][0]
    early = invitation.join("a")
    wait(60)
    turn = early.call("view", language="en")
    assert (turn["state"]["ply"], turn["actions"], turn["labels"], turn["more"]) == (0, [], [], False)
    assert turn["prompt"] == "Waiting for players to join." and "seconds_left" not in turn["match"]
    assert early.call("view", language="fr-CA")["prompt"] == "En attente d\u2019autres joueurs."
    assert early.send("play", action=action).problem == (409, "not_started")
    assert "place" in early.send("play", action=action, language="fr").json["detail"]

    last = invitation.join("b")
    assert (last.ply > 0) == (first_seat == 2) and last.match["seconds_left"] == 10


@pytest.mark.parametrize(
    ("bots", "pointer"), [([0, 1], "/bots"), ([1, 1], "/bots/1/seat"), ([2], "/bots/0/seat")], ids=str
)
def test_new_needs_a_seat_for_each_bot_and_one_for_a_person(api, game, bots, pointer):
    reply = api.post(game, "sealed/new", {"players": 2, "bots": [{"seat": seat} for seat in bots]})
    assert (reply.status, reply.pointers) == (422, [pointer])


def test_a_bad_set_up_stores_nothing(api, database, game):
    assert api.post(game, "sealed/new", {"players": 2, "first_seat": 2}).pointers == ["/first_seat"]
    assert api.post(game, "sealed/new", {"players": 2, "chance": "manual"}).pointers == ["/chance"]
    assert not any(database.snapshot().values())


@pytest.mark.parametrize("name", ["two\nlines", "\x00", "\ud800", "x" * 41, ""], ids=ascii)
def test_a_bad_name_is_refused_before_it_is_stored(api, name):
    invitation = invite(api, "entdecker")
    assert invitation.send("join", claim="c" * 16, name=name).pointers == ["/name"]
    assert invitation.version() == 1


def test_words_use_the_players_names_and_come_only_with_a_language(api, game):
    invitation = invite(api, game)
    ada, other = invitation.join("a", name="Ada {name} <b>"), invitation.join("b")
    assert "Ada {name} <b>" in other.call("view", language="en")["prompt"]
    assert not {"prompt", "labels", "language"} & set(ada.call("view"))
    assert other.call("resign", language="en")["events"][0]["text"] == "Player 2 resigns."


def test_in_a_lobby_every_state_is_a_spectators_view(api, game):
    invitation = invite(api, game)
    early = invitation.join("a")
    assert early.match["seat"] == 0 and early.turn["state"] == invitation.turn["state"]
    assert early.send("history", states=True).json == invitation.send("history", states=True).json
    invitation.join("b")
    assert early.call("view")["state"]["view"]["seat"] == 0


def test_resigning_in_a_lobby_gives_the_seat_back_and_may_be_repeated(api, game):
    invitation = invite(api, game)
    leaver = invitation.join("a", name="Ada")
    for device in (leaver.copy(), leaver.copy()):
        match = device.call("resign")["match"]
        assert (match["seats"], match["version"], "seat" in match) == (invitation.match["seats"], 3, False)
    heir = invitation.join("b")
    assert leaver.copy().call("resign")["match"]["seats"][0] == {"seat": 0} and heir.match["seat"] == 0


@pytest.mark.parametrize("heir", ["b", "a"], ids=["another", "the same claim"])
def test_the_tickets_of_a_seat_that_was_left_are_a_spectators_for_good(api, game, heir):
    invitation = invite(api, game)
    leaver = invitation.join("a")
    leaver.copy().call("resign")
    heir, _ = invitation.join(heir), invitation.join("c")
    assert leaver.send("play", action=heir.call("view")["actions"][0]).problem == (409, "not_your_turn")
    for route in ("view", "resign"):
        turn = leaver.copy().call(route)
        assert turn["state"]["view"]["spectator"] and turn["status"] == "playing" and "seat" not in turn["match"]


def test_nobody_loses_by_leaving_a_lobby_too_late(api, game):
    invitation = invite(api, game)
    early = invitation.join("a")
    invitation.join("b")
    assert early.send("resign").problem == (409, "outdated")
    assert early.call("view")["status"] == "playing" and early.call("resign")["scores"]["winners"] == [1]


@pytest.mark.parametrize(("language", "name"), [("en", "Strong bot"), ("fr", "Robot fort")])
def test_a_bots_seat_is_named_for_its_bot(api, game, language, name):
    person, _ = begin(api, game, bots={1: "strong"})
    assert name in person.call("resign", language=language)["prompt"]
