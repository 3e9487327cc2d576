"""What a caller is shown of a sealed game. All of it comes from their seat's view and from public facts."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from skerry import History
from skerry_schemas.sealed import SealedMatch, SealedRecord, SealedSeat, SealedTurn
from skerry_service.sealed import tickets
from skerry_service.sealed.decisions import Seen
from skerry_service.sealed.game import Json, checksum, moves_of
from skerry_service.sealed.repository import Repository
from skerry_service.sealed.table import Table, state_of


def catch_up(repository: Repository, table: Table, seen: Seen | None) -> Table:
    """Return the table with all the events that the caller has not seen: those since their ticket, or else all."""
    since = seen.ticket.ply + 1 if seen and seen.log else 0
    if seen and since > seen.newest_ply:  # all that is new to them is this call's doing
        return table
    return replace(table, events=table.events_of(*_replay_for(repository, table, since), since))


def history(repository: Repository, table: Table, since: int, states: bool) -> History[Any]:
    page: dict[str, Any] = {"resigned": table.state.resigned, "seat": table.viewer, "since": since, "states": states}
    start, moves = _replay_for(repository, table, since)
    return table.referee.history(start, moves, **page, **table.words)


def _replay_for(repository: Repository, table: Table, since: int) -> tuple[Any, list[Json]]:
    """Return a start and the moves from there, of which the steps from `since` on can be made."""
    game, referee = table.game, table.referee
    log = repository.log_from(game, min(max(since - 1, 0), game.ply))
    start = state_of(referee, log.state) if log.state else referee.new(**game.setup, seed=game.seed)
    return start, moves_of(log.plies)


def record(repository: Repository, table: Table) -> SealedRecord[Any, Any] | None:
    """Return a finished game's record. A seed that the creator gave stays secret, as other games may be using it."""
    if not (table.game.has_begun and table.is_over):
        return None
    game = table.game
    setup = game.setup if game.own_seed else game.setup | {"seed": game.seed}
    parts: list[Any] = [setup, moves_of(repository.log_from(game, 0).plies), table.state.resigned]
    return SealedRecord(game.rules, *parts)


def sealed_turn(
    table: Table, deadline: float | None, record: SealedRecord[Any, Any] | None
) -> SealedTurn[Any, Any, Any]:
    say, view, more = table.say, table.referee.view(table.state, table.viewer, **table.words), table.is_automatic
    actions: Sequence[Any] = () if more else view.actions  # a seat that resigned does not choose its stand-in's moves
    return SealedTurn(
        state=view.state,
        status=view.status,
        to_move=view.to_move,
        actions=actions,
        events=table.events,
        _scores=view.scores,
        language=view.language,
        prompt=view.prompt if table.game.has_begun else view.prompt and say("Waiting for players to join."),
        labels=view.labels and [] if more else view.labels,
        knows=view.knows,
        ticket=_ticket(table),
        more=more,
        match=_match(table, deadline),
        record=record,
    )


def _ticket(table: Table) -> str:
    game, seat = table.game, table.seat
    seen = game.has_begun, game.version, game.ply, checksum(game.checksum, game.plies)
    return tickets.write(tickets.Ticket(game.id, seat, 0 if seat is None else game.seats[seat].tenure, *seen), game)


def _match(table: Table, deadline: float | None) -> SealedMatch:
    game = table.game
    return SealedMatch(
        id=game.id,
        version=game.version,
        seat=table.seat,
        seats=[SealedSeat(index, one.name, one.is_free or None, one.bot) for index, one in enumerate(game.seats)],
        own_seed=game.own_seed,
        restored=game.restored,
        seconds_to_move=game.seconds_to_move,
        seconds_left=None if deadline is None else max(0, math.ceil(deadline - time.time())),
        forced=game.forced or None,
    )
