"""These tests pin released behaviour: the tickets and the stores of each release open, and their games go on."""

import time

import pytest

from tests.released.pin import RELEASES, read_lines, write_lines
from tests.released.sealed import FILE, sealed_games
from tests.released.test_released import keeps
from tests.sealed.players import Player
from tests.sealed.stores import new_store

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=[*sorted(path.parent.name for path in RELEASES.glob(f"*/{FILE}")), "next"])
def pinned(request, tmp_path_factory):
    """The lines of a release, by store. Those of the next release are pinned now, in a temporary folder."""
    path = RELEASES / request.param / FILE
    if request.param == "next":
        write_lines(path := tmp_path_factory.mktemp("next") / FILE, sealed_games())
    return {line["store"]: line for line in read_lines(path)}


@pytest.fixture(params=["sqlite", "redis"])
def opened(request, pinned, monkeypatch):
    """The release's store and its players, on today's service, with the clock at the time of the pin."""
    line = pinned[request.param]
    monkeypatch.setattr(time, "time", lambda: line["time"])
    with new_store(request.param) as store:
        store.load(line["dump"])
        api = store.service(seal_keys=("a later key which has taken the first place", line["key"]))
        players = [Player(api, one["game"], one["turn"], one["claim"]) for one in line["players"]]
        yield store, players, [one["older_ticket"] for one in line["players"]]


def lasting(turn, *changing):
    """Return an answer without what differs from call to call."""
    match = {name: value for name, value in turn["match"].items() if name not in ("seconds_left", *changing)}
    return {name: value for name, value in turn.items() if name not in ("ticket", "events")} | {"match": match}


def test_every_ticket_and_claim_finds_its_game_in_the_store(opened):
    _, players, older_tickets = opened
    for player, older in zip(players, older_tickets, strict=True):
        was = player.turn
        assert player.version() == was["match"]["version"]
        answers = [player.copy().call("view"), player.copy().call("view", ticket=older)]
        assert keeps(answers[1]["events"], was["events"])
        for now in answers + ([player.join(player.claim).turn] if player.claim else []):
            assert keeps(now, lasting(was)) and (now["state"], now["actions"]) == (was["state"], was["actions"])
        assert player.send("history", states=True, since=player.ply).json["steps"][0]["state"] == was["state"]


def test_every_game_goes_on(opened):
    movers = [player for player in opened[1] if player.turn["actions"]]
    assert len(movers) > 10
    for player in movers:
        was = player.turn
        now = player.play()
        assert now["state"]["ply"] > was["state"]["ply"] and now["match"]["restored"] == was["match"]["restored"]


def test_a_seats_ticket_alone_holds_its_whole_game(opened):
    store, players, _ = opened
    for player in players:
        if player.claim and not any(seat.get("free") for seat in player.match["seats"]):
            store.flush()
            was = player.turn
            assert keeps(player.call("view"), lasting(was, "version", "restored"))
            assert player.match["restored"] == (was["status"] != "over")
