"""The rules of sealed games. Each change is stored before anything is shown of it."""

import hashlib
import secrets
import time
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from skerry import InvalidInput, Referee, Turn, to_json
from skerry.errors import Fault
from skerry.values import with_item
from skerry.words.speaker import speaker_for
from skerry_schemas.sealed import SealedNewRequest
from skerry_service.problems import Problem
from skerry_service.sealed.game import Game, Ply, Seat
from skerry_service.sealed.tickets import SeatTicket, SpectatorTicket
from skerry_service.sealed.vault import Conflict, Vault, unavailable, unpacked

AnyReferee = Referee[Any, Any, Any]

MAX_ATTEMPTS = 10
_NO_NAME = " "  # in `names`, one that shows nothing gives way to the seat's default


class Table:
    """A game as one call has it: its newest version, the caller's seat, and the events that the caller has not seen."""

    def __init__(self, referee: AnyReferee, game: Game, seat: int | None, language: str | None) -> None:
        self.referee, self.game, self.seat, self.language = referee, game, seat, language
        self.say = speaker_for("skerry_service", language, None, 0)
        self.state = referee.load_state(game.state)
        self.events: list[Any] = []

    @property
    def words(self) -> dict[str, Any]:
        """The keywords that ask the referee for words, if the caller wants any."""
        names = [seat.name or _NO_NAME for seat in self.game.seats]
        return {"language": self.language, "names": names} if self.language else {}

    def start(self) -> Turn[Any, Any]:
        """Return the Turn that the game began with."""
        return self.referee.new(**self.game.setup, seed=self.game.seed)

    def catch_up(self, since: int, known: Game | None = None) -> None:
        """Add the events of the steps from a `ply` on. `known` is the version before those, if the caller has it."""
        if since > self.game.ply:
            return
        start = self.referee.load_state(known.state) if known else self.start()
        moves, resigned = self.game.moves(known.ply if known else 0), self.game.resigned
        following: int | None = since
        while following is not None:
            page = self.referee.history(start, moves, resigned=resigned, since=following, **self.words)
            self.events += [event for step in page.steps for event in step.events]
            following = page.next


def new_game(referee: AnyReferee, body: SealedNewRequest[Any]) -> Game:
    """Set a game up, without storing it. Raises InvalidInput."""
    seats = [Seat()] * body.players
    for index, entry in enumerate(body.bots):
        if entry.seat >= body.players or not seats[entry.seat].is_free:
            detail = f"Give each bot a seat of its own, from 0 to {body.players - 1}."
            raise InvalidInput([Fault(f"/bots/{index}/seat", detail)])
        seats[entry.seat] = Seat(bot=entry.bot)
    if not any(seat.is_free for seat in seats):
        raise InvalidInput([Fault("/bots", "Leave at least one seat for a person.")])
    given = {"players": body.players, "first_seat": body.first_seat, "options": body.options}
    setup = to_json({name: value for name, value in given.items() if value is not None})
    seed = body.seed or secrets.token_hex(16)
    turn = referee.new(**setup, seed=seed)
    return Game(
        rules=referee.rules.id,
        id=secrets.token_hex(16),
        seats=tuple(seats),
        own_seed=body.seed is not None,
        seconds_to_move=body.seconds_to_move,
        to_move=turn.to_move,
        seed=seed,
        setup=setup,
        state=to_json(turn.state),
    )


class Attempt(Table):
    """One attempt at a request that has a ticket. It raises Conflict if another call writes first."""

    def __init__(self, referee: AnyReferee, vault: Vault, ticket: str, language: str | None) -> None:
        """Open the ticket, and find the newest version of its game and the events since."""
        self._vault = vault
        self._held: Game | None = None  # the game as a seat's ticket has it
        match vault.keys.open(ticket.strip()):
            case SeatTicket(seat, packed) if (held := unpacked(packed)) and held.rules == referee.rules.id:
                self._held = held
                super().__init__(referee, self._newest_for_seat(held, seat), seat, language)
                if self.game.includes(held):
                    self.catch_up(held.ply + 1, held)
                else:
                    self.catch_up(0)
            case SpectatorTicket(rules, id, ply) if rules == referee.rules.id:
                stored = vault.read(rules, id, None)
                if stored is None or stored.ply < ply:
                    raise _unknown_game()
                super().__init__(referee, stored, None, language)
                self.catch_up(ply + 1)
            case _:
                detail = "The ticket is cut, changed, another game's, or sealed with a key that this server lacks."
                raise Problem(422, "bad_ticket", detail)

    def _newest_for_seat(self, held: Game, seat: int) -> Game:
        """Decide between a ticket's version and the store's, and put the ticket's back if the store has lost it."""
        if held.is_over:
            return held
        stored = self._vault.read(held.rules, held.id, held)
        if stored is None or (not stored.includes(held) and (held.includes(stored) or not stored.has_begun)):
            if not held.has_begun:  # or its holder could free a seat that somebody has taken since
                raise _unknown_game()
            return self._vault.restore(held, stored, held)
        if not stored.restored and (held.restored or not stored.includes(held)):
            stored = self._vault.restore(stored, stored, held)
        if stored.seats[seat].claim != held.seats[seat].claim:
            raise Problem(409, "seat_taken", "The store lost this ticket's seat, and somebody else has taken it.")
        return stored

    def join(self, claim: str, seat: int | None, name: str | None) -> None:
        seats = self.game.seats
        if seat is not None and seat >= len(seats):
            raise InvalidInput([Fault("/seat", f"A game of {len(seats)} players has no seat {seat}.")])
        self._check_name(name)
        digest = hashlib.sha256(f"{self.game.id}:{claim}".encode()).digest()[:16]
        self.seat = next((index for index, taken in enumerate(seats) if taken.claim == digest), None)
        if self.seat is not None:
            return
        free = [index for index, one in enumerate(seats) if one.is_free and seat in (None, index)]
        if not free:
            detail = self.say("Every seat is taken.") if seat is None else self.say("That seat is taken.")
            raise Problem(409, "seat_taken", detail)
        self.seat = free[0]
        seats = with_item(seats, self.seat, Seat(claim=digest, name=name))
        self.game = self._vault.save(replace(self.game, seats=seats, clock_start=time.time()), self.game)

    def play(self, action: Any) -> None:
        seat, held = self._player()
        move = Ply(seat, to_json(action))
        if held.has_resigned(seat):
            self.referee.resign(self.state, seat, **self.words)  # which raises `already_resigned`, or `game_over`
        is_behind = held.ply < self.game.ply
        if not self.game.includes(held) or (is_behind and self.game.played_at(held.ply) != move):
            raise Problem(409, "outdated", self.say("The game has moved on. Look at it again."))
        if is_behind:
            return  # a repeat of the move that the seat played there
        if not self.game.moves_left and not self.game.is_over:
            raise Problem(409, "too_long", self.say("The game is too long to go on. You can still resign."))
        self._save(self.referee.apply(self.state, action, seat, **self.words), [move])

    def resign(self) -> None:
        seat, _ = self._player()
        if not self.game.has_resigned(seat):
            self._resign(seat)

    def do_what_is_due(self) -> None:
        """Time the mover out if they are late, and then let the bots play."""
        if (deadline := self.game.deadline) is not None and time.time() >= deadline:
            assert self.game.to_move is not None
            self._resign(self.game.to_move)
        if not self.game.bot_is_due:
            return
        bots = {index: seat.bot for index, seat in enumerate(self.game.seats) if seat.bot}
        turn = self.referee.advance(self.state, bots=bots, **self.words)
        moves = list(turn.moves or ())
        if is_cut := len(moves) > self.game.moves_left:
            moves = moves[: self.game.moves_left]
            turn = self.referee.replay(self.state, moves)
        self._save(turn, [Ply(*to_json([move.seat, move.action])) for move in moves])
        if is_cut:
            raise Conflict  # `replay` has only the last move's events. The next attempt finds them all.

    def _player(self) -> tuple[int, Game]:
        """Return the caller's seat and their ticket's version, if they may act."""
        if self.seat is None or self._held is None:
            raise Problem(409, "not_your_turn", self.say("A spectator can neither play nor resign."))
        if not self.game.has_begun:
            raise Problem(409, "not_started", self.say("The game has not begun, as a seat is still free."))
        return self.seat, self._held

    def _check_name(self, name: str | None) -> None:
        """Refuse a name that the referee would, as it would fail every later answer that has words."""
        try:
            self.referee.score(self.state, names=[name or _NO_NAME] * len(self.game.seats))
        except InvalidInput as error:
            raise InvalidInput([Fault("/name", error.faults[0].detail)]) from None

    def _resign(self, seat: int) -> None:
        self._save(self.referee.resign(self.state, seat, **self.words), [Ply(seat, None)])

    def _save(self, turn: Turn[Any, Any], played: Sequence[Ply]) -> None:
        """Store what was played, and only then take it as the newest version. A move starts the clock again."""
        game = self.game.after(played, to_json(turn.state), turn.to_move)
        if any(ply.action for ply in played):
            game = replace(game, clock_start=time.time())
        self.game, self.state = self._vault.save(game, self.game), turn.state
        self.events += turn.events


def perform(
    referee: AnyReferee, vault: Vault, ticket: str, language: str | None, act: Callable[[Attempt], None] | None = None
) -> Attempt:
    """Do what a request asks and what is due. After a lost race, begin again: every call is safe to repeat."""
    for _ in range(MAX_ATTEMPTS):
        try:
            attempt = Attempt(referee, vault, ticket, language)
            if act:
                act(attempt)
            attempt.do_what_is_due()
            return attempt
        except Conflict:
            continue
    raise unavailable("Other calls kept changing the game.")


def _unknown_game() -> Problem:
    detail = "The store lacks this game. Only the ticket of a seat, from after the last `join`, can put it back."
    return Problem(409, "unknown_game", detail)
