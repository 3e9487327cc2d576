"""What a caller is shown of a sealed game. All of it comes from their seat's view and from public facts."""

import math
import time
from typing import Any

from skerry import History
from skerry_schemas.sealed import SealedMatch, SealedRecord, SealedSeat, SealedTurn
from skerry_service.sealed.calls import Table
from skerry_service.sealed.game import Game
from skerry_service.sealed.tickets import SeatTicket, SpectatorTicket


def ticket_for(table: Table) -> SeatTicket | SpectatorTicket:
    game = table.game
    return SpectatorTicket(game.rules, game.id, game.ply) if table.seat is None else SeatTicket(table.seat, game.packed)


def sealed_turn(table: Table, ticket: str) -> SealedTurn[Any, Any, Any]:
    game, view = table.game, table.referee.view(table.state, table.seat, **table.words)
    may_act = game.has_begun and not game.bot_is_due  # a seat that has resigned does not choose its stand-in's moves
    return SealedTurn(
        state=view.state,
        status=view.status,
        to_move=view.to_move,
        actions=view.actions if may_act else (),
        events=table.events,
        _scores=view.scores,
        language=view.language,
        prompt=view.prompt if game.has_begun else view.prompt and table.say("Waiting for players to join."),
        labels=view.labels if may_act else view.labels and [],
        knows=view.knows,
        ticket=ticket,
        more=game.bot_is_due,
        match=_match(game, table.seat),
        record=_record(game) if game.is_over else None,
    )


def history(table: Table, since: int, states: bool) -> History[Any]:
    page: dict[str, Any] = {"resigned": table.game.resigned, "seat": table.seat, "since": since, "states": states}
    return table.referee.history(table.start(), table.game.moves(), **page, **table.words)


def _match(game: Game, seat: int | None) -> SealedMatch:
    return SealedMatch(
        id=game.id,
        version=game.version,
        seat=seat,
        seats=[SealedSeat(index, one.name, one.is_free or None, one.bot) for index, one in enumerate(game.seats)],
        own_seed=game.own_seed,
        restored=game.restored,
        seconds_to_move=game.seconds_to_move,
        seconds_left=None if game.deadline is None else max(0, math.ceil(game.deadline - time.time())),
    )


def _record(game: Game) -> SealedRecord[Any, Any]:
    """Return the record. A seed that the creator gave stays secret, as other games may be using it."""
    parts: list[Any] = [game.setup if game.own_seed else game.setup | {"seed": game.seed}, game.moves(), game.resigned]
    return SealedRecord(game.rules, *parts)
