"""The rules of sealed games. Each function returns the table as it is to be stored, and stores nothing itself."""

import hashlib
import secrets
import time
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from skerry import InvalidInput, to_json
from skerry.errors import Fault
from skerry.referee import autoplay
from skerry.referee.moves import check_seat
from skerry.values import with_item
from skerry.words.names import check_name
from skerry.writing import write
from skerry_schemas.sealed import SealedJoinRequest, SealedNewRequest
from skerry_service.problems import Problem
from skerry_service.sealed.game import Game, Log, Ply, Seat
from skerry_service.sealed.table import AnyReferee, Table
from skerry_service.sealed.tickets import Ticket


class Seen(NamedTuple):
    """What the caller had seen when they sent the request."""

    ticket: Ticket
    newest_ply: int
    """The game's `ply` at that time. If it is the ticket's too, they had missed nothing."""

    log: Log | None
    """The plies around the ticket's. None if the game lacks some of the ticket: the database was rolled back."""


def new_table(referee: AnyReferee, body: SealedNewRequest[Any]) -> Table:
    """Set a game up. Raise InvalidInput."""
    given = {"players": body.players, "first_seat": body.first_seat, "options": body.options}
    setup = to_json({name: value for name, value in given.items() if value is not None})
    seed = body.seed or secrets.token_hex(16)
    turn = referee.new(**setup, seed=seed)
    bots = autoplay.bots_by_seat(turn.state, body.bots)
    if len(bots) == body.players:
        raise InvalidInput([Fault("/bots", "Leave at least one seat for a person.")])
    game = Game(
        id=secrets.token_hex(16),
        rules=referee.rules.id,
        secret=secrets.token_bytes(32),
        seats=tuple(Seat(bot=bots.get(seat)) for seat in range(body.players)),
        seed=seed,
        own_seed=body.seed is not None,
        setup=setup,
        forced=body.forced,
        seconds_to_move=body.seconds_to_move,
        state=write(turn.state),
    )
    return Table(referee, game, turn.state, language=body.language)


def notice_rollback(table: Table, seen: Seen) -> Table:
    """Mark the game `restored`. A ticket from before the last jump cannot, or it could stop the clock."""
    if seen.log or seen.ticket.version < table.game.jumped_to:
        return table
    return replace(table, game=table.game.jumped(seen.ticket.version)).changed(restored=True, clock_start=time.time())


def join(table: Table, body: SealedJoinRequest) -> Table:
    """Seat a claim, or find the seat that it has already."""
    check_seat(table.state, body.seat)
    if body.name is not None:
        check_name(body.name)
    seats, claim = table.game.seats, hashlib.sha256(f"{table.game.id}:{body.claim}".encode()).digest()[:16]
    if (own := next((index for index, seat in enumerate(seats) if seat.claim == claim), None)) is not None:
        return replace(table, seat=own)
    free = [index for index, seat in enumerate(seats) if seat.is_free and body.seat in (None, index)]
    if not free:
        say = table.say
        raise Problem(
            409, "seat_taken", say("Every seat is taken.") if body.seat is None else say("That seat is taken.")
        )
    seats = with_item(seats, free[0], Seat(claim=claim, name=body.name, tenure=1 + secrets.randbits(31)))
    return replace(table, seat=free[0]).changed(seats=seats, clock_start=time.time())


def play(table: Table, seen: Seen, action: Any) -> Table:
    """Play the caller's action, unless their ticket is behind and it is what they played there."""
    say, game = table.say, table.game
    if table.seat is None:
        raise _only_watching(table)
    if not game.has_begun:
        raise Problem(409, "not_started", say("The game has not begun, as a seat is still free."))
    move, is_behind = Ply(table.seat, to_json(action)), seen.ticket.ply < game.ply
    if not seen.log or (is_behind and seen.log.played_at(seen.ticket.ply) != move):
        raise _outdated(table)
    if is_behind:
        return table
    table.referee.check_still_playing(table.state, table.seat, **table.words)
    if not table.moves_left:
        raise Problem(409, "too_long", say("The game is too long to go on. You can still resign."))
    turn = table.referee.apply(table.state, action, table.seat, **table.words)
    return table.after([move], turn.state, turn.events).changed(clock_start=time.time())


def resign(table: Table, seen: Seen) -> Table:
    """Give the caller's seat back in a lobby, or else give the game up. A repeat changes nothing."""
    game, ticket = table.game, seen.ticket
    if ticket.seat is None:
        raise _only_watching(table)
    if table.seat is None:  # they have left
        return table
    if not game.has_begun:
        return replace(table, seat=None).changed(seats=with_item(game.seats, table.seat, Seat()))
    if not ticket.has_begun:  # they meant to leave a lobby
        raise _outdated(table)
    has_missed_a_time_out = any(one.reason == "time" and one.ply >= ticket.ply for one in table.state.resigned)
    if table.has_resigned(table.seat) or (table.is_over and has_missed_a_time_out):
        return table
    return _resigned(table, table.seat)


def time_out(table: Table, available_since: float) -> Table:
    """Resign for the mover, if they are late."""
    deadline = table.deadline(available_since)
    if table.mover is None or deadline is None or time.time() < deadline:
        return table
    return _resigned(table, table.mover, "time")


def play_automatic_moves(table: Table) -> Table:
    """Play for the bots, and the forced moves, until a person must choose or one call has done enough."""
    if not table.is_automatic:
        return table
    game = table.game
    bots = {index: seat.bot for index, seat in enumerate(game.seats) if seat.bot}
    # No player can know this seed, so `suggest` foretells nothing. A creator's seed fixes the bots too.
    seed = hashlib.sha256(b"bots:" + (game.seed.encode() if game.own_seed else game.secret)).hexdigest()
    turn = table.referee.advance(table.state, bots=bots, forced=game.forced, seed=seed, **table.words)
    moves, state, events = list(turn.moves or ()), turn.state, turn.events
    if len(moves) > table.moves_left:
        moves = moves[: table.moves_left]
        state, events = table.referee.replay(table.state, moves).state, table.events_of(table.state, moves)
    played = [Ply(*to_json([move.seat, move.action])) for move in moves]
    return table.after(played, state, events).changed(clock_start=time.time())


def _resigned(table: Table, seat: int, reason: Literal["time"] | None = None) -> Table:
    turn = table.referee.resign(table.state, seat, reason=reason, **table.words)
    return table.after([Ply(seat, None)], turn.state, turn.events)


def _only_watching(table: Table) -> Problem:
    say = table.say
    return Problem(409, "not_your_turn", say("A spectator can neither play nor resign."))


def _outdated(table: Table) -> Problem:
    say = table.say
    return Problem(409, "outdated", say("The game has moved on. Look at it again."))
