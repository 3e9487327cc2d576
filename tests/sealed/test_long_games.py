"""A game ends at the 5,000 moves that `replay` takes. It is put in the database just short of that, to save time."""

from functools import cache
from random import Random

import pytest

from skerry import ENTDECKER, to_json
from skerry_service.sealed.game import Ply
from skerry_service.sealed.table import Table, state_of
from tests.sealed.players import invite, mover

pytestmark = pytest.mark.slow

SETUP = {"players": 4, "seed": "long"}


@cache
def dawdled():
    """Return 4,999 moves of players who mostly end their voyages at once, and the Turn after them."""
    turn, dice, log = ENTDECKER.new(**SETUP), Random(0), []
    while len(log) < 4999:
        stops = [action for action in turn.actions if action.type == "end_turn"]
        action = stops[0] if stops and dice.random() < 0.97 else dice.choice(turn.actions)
        log.append(Ply(turn.to_move, to_json(action)))
        turn = ENTDECKER.apply(turn.state, action)
    return tuple(log), turn


@pytest.mark.parametrize("last_mover", ["person", "bot"])
def test_play_and_the_clock_stop_at_5000_moves_and_a_seat_can_still_resign(api, wait, last_mover):
    (log, turn), repository = dawdled(), api.sealed.repository
    bots = {turn.to_move: "random"} if last_mover == "bot" else {}
    invitation = invite(api, "entdecker", bots=bots, first_seat=None, seconds_to_move=10, **SETUP)
    stored = repository.load("entdecker", invitation.match["id"])
    table = Table(ENTDECKER, stored, state_of(ENTDECKER, stored.state)).after(log, turn.state)
    repository.save(table.game, stored, table.chapters)
    spectator = invitation.copy()
    invitation.call("view")
    people = [invitation.join(f"claim {number}") for number in range(4 - len(bots))]
    if not bots:
        mover(people).play()

    wait(60)
    stuck = people[0].call("view")
    assert (stuck["state"]["ply"], stuck["more"], "seconds_left" in stuck["match"]) == (5000, False, False)
    if not bots:
        person = mover(people)
        assert person.send("play", action=person.turn["actions"][0]).problem == (409, "too_long")
    for person in people[:3]:
        person.call("view")
        person.call("resign")
    moves, resigned = (person.turn["record"][name] for name in ("moves", "resigned"))
    assert api.ok("entdecker", "replay", setup=SETUP, moves=moves, resigned=resigned)["scores"] == person.turn["scores"]
    spectator.call("view")
    assert spectator.events == person.events
