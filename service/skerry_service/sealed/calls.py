"""One call to a sealed game: load it, decide, store, and only then answer."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from skerry_schemas.sealed import SealedNewRequest
from skerry_service.logs import log
from skerry_service.metrics import Metrics
from skerry_service.sealed import decisions, tickets
from skerry_service.sealed.databases.base import Database, DatabaseError
from skerry_service.sealed.decisions import Seen
from skerry_service.sealed.release_1_2 import Release12
from skerry_service.sealed.repository import Conflict, Repository, unknown_game
from skerry_service.sealed.room import Room
from skerry_service.sealed.table import AnyReferee, Table, state_of
from skerry_service.sealed.upkeep import Upkeep
from skerry_service.sealed.waiting import Waiters
from skerry_service.settings import Settings

Decision = Callable[[Table, Seen], Table]

_MAX_ATTEMPTS = 10


class SealedGames:
    """One worker's sealed games. Each method may raise DatabaseError."""

    def __init__(self, database: Database, settings: Settings, metrics: Metrics | None) -> None:
        self.database, self._metrics = database, metrics
        self.repository = Repository(database, settings.keep_days)
        self.waiters = Waiters(self.repository, settings.time_limits.waiting)
        self._room = Room(self.repository, settings.store_mb)
        self._release_1_2 = Release12(self.repository, settings)
        self.upkeep = Upkeep(self.repository, self._room, also=self._release_1_2.copy_games)

    def new(self, referee: AnyReferee, body: SealedNewRequest[Any], address: str | None) -> Table:
        """Set a game up and store it. `address` is that of a caller who has only a share of the room."""
        table = decisions.new_table(referee, body)
        table = table.changed(bucket=self._room.admit(address))
        return replace(table, game=self.repository.add(table.game))

    def call(self, referee: AnyReferee, text: str, language: str | None, *asked: Decision) -> tuple[Table, Seen]:
        """Do what a request asks, and then what is due. Each change is stored before the next is thought about.

        After losing a race it begins again, as every decision is safe to repeat.
        """
        text = self._release_1_2.exchanged(referee, text.strip())
        for _ in range(_MAX_ATTEMPTS):
            try:
                table, seen = self._load(referee, text, language)
                for decide in (decisions.notice_rollback, *asked, self.time_out):
                    table = self._store(table, decide(table, seen))
                return self._store(table, decisions.play_automatic_moves(table)), seen
            except Conflict:
                continue
        raise DatabaseError("Other calls kept changing the game.")

    def time_out(self, table: Table, seen: Seen) -> Table:
        return decisions.time_out(table, self.database.available_since)

    def _load(self, referee: AnyReferee, text: str, language: str | None) -> tuple[Table, Seen]:
        ticket = tickets.read(text, referee.rules.id)
        if not (game := self.repository.load(referee.rules.id, ticket.id)):
            raise unknown_game()
        tickets.verify(text, ticket, game)
        has_seat = ticket.seat is not None and game.seats[ticket.seat].tenure == ticket.tenure
        table = Table(referee, game, state_of(referee, game.state), ticket.seat if has_seat else None, language)
        if ticket.version > game.version or ticket.ply > game.ply:
            return table, Seen(ticket, game.ply, None)
        plies = self.repository.log_at(game, ticket.ply)
        return table, Seen(ticket, game.ply, plies if plies.checksum_at(ticket.ply) == ticket.checksum else None)

    def _store(self, before: Table, after: Table) -> Table:
        """Store a decision if it changed the game, and tell those who wait. Raise Conflict."""
        if after.game is before.game:
            return after
        game = self.repository.save(after.game, before.game, after.chapters)
        self.waiters.tell(game)
        for event, was, now in (
            ("begun", before.game.has_begun, game.has_begun),
            ("restored", before.game.restored, game.restored),
            ("finished", before.is_over, after.is_over),
        ):
            if now and not was:
                log(f"sealed_{event}", game=game.rules)
                if self._metrics:
                    self._metrics.count_sealed_game(event)
        return replace(after, game=game, chapters=())
