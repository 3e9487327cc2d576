"""What a player, the creator or a spectator might try with the tickets that they hold."""

import re
import zlib

import pytest

from skerry import GAMES
from skerry.referee import autoplay
from tests.sealed.databases import SqliteFile
from tests.sealed.players import begin, invite, play_on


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
    action = api.ok(game, "new", players=2, first_seat=0, seed="s")["actions"][0]
    assert person.send("play", action=action).problem == (409, "not_your_turn")
    assert person.send("view", bots=[{"seat": 0, "bot": "random"}]).pointers == ["/bots"]


def test_no_answer_holds_a_secret_and_the_database_holds_no_claim(api, database, game):
    seed = "the seed of this game"
    key = api.ok(game, "new", players=2, seed=seed)["state"]["secrets"]["key"]
    *people, spectator = begin(api, game, seed=seed)
    play_on(people, 10)
    texts = [one.send(route).body for one in (*people, spectator) for route in ("view", "history")]
    texts.append(bytes.fromhex(people[0].ticket))
    for secret in (seed, key, people[0].claim, "secrets"):
        assert not any(secret.encode() in text for text in texts)
    ((data,),) = database.sql("SELECT data FROM skerry_games")
    assert seed.encode() in zlib.decompress(data) and people[0].claim.encode() not in zlib.decompress(data)


def test_a_ticket_that_is_cut_or_changed_in_any_character_is_refused(api):
    ticket = begin(api, "entdecker")[0].ticket
    wrong = [ticket[:-1], ticket[:-2], ticket[1:], ticket + "0", ticket * 2, ticket.upper(), "gAAAAA" + ticket]
    wrong += [ticket[:9] + added + ticket[9:] for added in "é!\0 .="]
    wrong += [ticket[:at] + f"{int(ticket[at], 16) ^ 1:x}" + ticket[at + 1 :] for at in range(len(ticket))]
    assert {api.post("entdecker", "sealed/view", {"ticket": text}).problem for text in wrong} == {(422, "bad_ticket")}


def test_no_ticket_can_be_made_from_another_by_one_who_knows_their_layout(api, game):
    """The CRC needs no secret, so each forgery has a right one."""
    first, second, invitation = begin(api, game)
    theirs, after_the_id = bytes.fromhex(first.ticket), range(17, len(first.ticket) // 2 - 4)
    for holder in (second, invitation):
        own = bytes.fromhex(holder.ticket)[:-4]
        forged = [theirs[:-20] + own[-16:]] + [own[:at] + bytes([own[at] ^ 2]) + own[at + 1 :] for at in after_the_id]
        for data in forged:
            ticket = (data + zlib.crc32(game.encode() + data).to_bytes(4)).hex()
            assert holder.send("view", ticket=ticket).problem == (422, "bad_ticket")
        assert holder.call("view", ticket=(own + zlib.crc32(game.encode() + own).to_bytes(4)).hex())
    assert not first.call("view")["match"]["restored"]


def test_a_ticket_is_short_survives_a_chat_and_may_come_with_the_line_end_of_a_file(api, game):
    first, _, spectator = begin(api, game)
    assert all(re.fullmatch("[0-9a-z]{1,120}", one.ticket) for one in (first, spectator))
    assert first.call("view", ticket=first.ticket + "\r\n")["match"]["seat"] == 0


@pytest.mark.parametrize("route", ["join", "view", "play", "resign", "history"])
def test_what_is_no_ticket_to_this_game_here_is_refused(api, game, route):
    first, _, spectator = begin(api, game)
    strangers = begin(api, next(other for other in GAMES if other != game))
    body = {"join": {"claim": first.claim}, "play": {"action": first.turn["actions"][0]}}.get(route, {})
    for ticket in (strangers[0].ticket, strangers[-1].ticket, first.match["id"], first.ticket.ljust(10**6, "a")):
        reply = spectator.send(route, ticket=ticket, **body)
        assert reply.problem == (422, "bad_ticket") and len(reply.body) < 300


def test_another_servers_ticket_names_no_game_here(api, tmp_path):
    stranger, *_ = begin(SqliteFile(tmp_path / "games").service(), "entdecker")
    assert stranger.copy(api).send("view").problem == (409, "unknown_game")


def test_whoever_learns_the_seed_by_resigning_on_one_replica_has_lost_on_all(api, database, game):
    first, second, _ = begin(api, game)
    elsewhere = first.copy(database.service())
    assert first.call("resign")["record"]["setup"]["seed"]
    assert elsewhere.send("play", action=elsewhere.turn["actions"][0]).problem == (409, "outdated")
    assert elsewhere.call("view")["scores"]["winners"] == second.call("view")["scores"]["winners"] == [1]


def test_suggest_does_not_foretell_the_bots_and_a_creators_seed_makes_them_the_same_for_all(api):
    def bots_moves(**setup):
        """Return the opening of a random bot, and what `suggest` says that it will be."""
        invitation = invite(api, "entdecker", bots={0: "random"}, **setup)
        start, step = invitation.join("a").send("history", states=True).json["steps"][:2]
        view = start["state"] | {"view": start["state"]["view"] | {"seat": 0}}
        return step["action"], api.ok("entdecker", "suggest", state=view, bot="random")["action"]

    played, foretold = zip(*(bots_moves() for _ in range(12)), strict=True)
    assert played != foretold and len(set(map(str, played))) > 1
    assert len({str(bots_moves(seed="daily")[0]) for _ in range(4)}) == 1
    assert len({str(bots_moves(seed=f"day {day}")[0]) for day in range(8)}) > 1


def test_no_ticket_or_claim_is_logged(api, game, capfd):
    invitation = invite(api, game)
    player = invitation.join("a claim that is not to be logged")
    player.send("join", claim=player.claim, name="\n")
    player.send("view", ticket=player.ticket[:-1])
    log = capfd.readouterr().out
    assert "sealed/join" in log and not any(
        text[-25:-5] in log for text in (player.ticket, invitation.ticket, player.claim)
    )
