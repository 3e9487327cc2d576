"""What must hold of a release's sealed games, once today's service has them."""

from tests.released.test_released import keeps


def lasting(turn, *changing):
    """Return an answer without what differs from call to call. Release 1.2 showed a seat's view in a lobby too."""
    match = {name: value for name, value in turn["match"].items() if name not in ("seconds_left", *changing)}
    kept = {name: value for name, value in turn.items() if name not in ("ticket", "events")} | {"match": match}
    if any(seat.get("free") for seat in match["seats"]):
        kept["state"] = turn["state"] | {"view": {"spectator": True}}
    return kept


def assert_all_open(players, older_tickets):
    """Each player's newest ticket, an older one and their claim show what the release showed. Then the movers move."""
    for player, older in zip(players, older_tickets, strict=True):
        was = lasting(player.turn)
        answers = [player.copy().call("view"), player.copy().call("view", ticket=older)]
        assert player.version() == was["match"]["version"] and keeps(answers[1]["events"], player.turn["events"])
        for now in answers + ([player.join(player.claim).turn] if player.claim else []):
            assert keeps(now, was) and now["actions"] == was["actions"] and len(now["ticket"]) <= 120
        assert keeps(player.send("history", states=True, since=player.ply).json["steps"][0]["state"], was["state"])
    movers = [player for player in players if player.turn["actions"]]
    assert len(movers) > 10
    for player in movers:
        was, now = player.turn, player.play()
        assert now["state"]["ply"] > was["state"]["ply"] and now["match"]["restored"] == was["match"]["restored"]
