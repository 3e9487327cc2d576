"""The examples of the sealed routes in OpenAPI. Sent in order, they lead from `new` to a played move."""

from dataclasses import replace
from typing import Any, NamedTuple

from skerry import to_json
from skerry.referee.autoplay import BotSeat
from skerry_schemas.sealed import SealedNewRequest
from skerry_service.sealed import answers, decisions
from skerry_service.sealed.game import Json, Seat
from skerry_service.sealed.table import AnyReferee

TICKET = {"ticket": "the ticket of the last answer"}
CLAIM = {"claim": "c1b6f0a2-77d4-4e0b-9a53-0e8d41f6b2c7", "name": "Ada"}


class Examples(NamedTuple):
    setup: Json
    invitation: Json
    turn: Json
    action: Json | None
    history: Json


def for_game(referee: AnyReferee) -> Examples:
    """Return the examples of a game in which one person faces bots, so that it begins at the first `join`."""
    players = referee.rules.seats[0]
    bots = tuple(BotSeat(seat, "easy") for seat in range(1, players))
    body: SealedNewRequest[Any] = SealedNewRequest(players, first_seat=0, seed="example", bots=bots)
    lobby = decisions.new_table(referee, body).changed(id="5f0c2d9e7b1a4c38a6e4d27f90b3c815", secret=b"", version=1)
    seats = (Seat(claim=b"", name=CLAIM["name"]), *lobby.game.seats[1:])
    seated = replace(lobby, seat=0).changed(seats=seats, version=2)
    invitation, turn = (to_json(answers.sealed_turn(table, None, None)) for table in (lobby, seated))
    setup: Json = lobby.game.setup | {"seed": body.seed}
    history = to_json(referee.history(referee.new(**setup), [], seat=0))
    return Examples(setup | {"bots": to_json(bots)}, invitation, turn, next(iter(turn["actions"]), None), history)
