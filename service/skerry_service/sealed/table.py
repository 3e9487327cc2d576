"""A sealed game as one call has it in hand, and what follows from that."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypedDict

import msgspec

from skerry import Referee
from skerry.bots import Bot
from skerry.reading import check_format
from skerry.referee import moves
from skerry.referee.record import MAX_MOVES
from skerry.state import resigned_seats
from skerry.words import Speaker
from skerry.words.catalogues import N_
from skerry.words.speaker import speaker_for
from skerry.writing import write
from skerry_service.sealed.game import CHAPTER, Chapter, Game, Ply, checksum, encode_ply, moves_of

AnyReferee = Referee[Any, Any, Any]

GRACE = 60  # seconds
_NO_NAME = " "  # in `names`, one that shows nothing gives way to the seat's default
_BOT_NAMES: dict[Bot, str] = {
    "random": N_("Random bot"),
    "easy": N_("Easy bot"),
    "greedy": N_("Greedy bot"),
    "strong": N_("Strong bot"),
}


class _Format(TypedDict):
    game: str
    format: int


def state_of(referee: AnyReferee, stored: bytes) -> Any:
    """Load a stored state, straight from its bytes. Raise InvalidInput if it is of other rules than today's."""
    check_format(referee.rules.id, referee.rules.format, msgspec.json.decode(stored, type=_Format))
    return referee.load_state(msgspec.Raw(stored))


@dataclass(frozen=True)
class Table:
    """A version of a game, and who looks at it."""

    referee: AnyReferee
    game: Game
    state: Any  # the game's, as the engine's value
    seat: int | None = None  # the caller's
    language: str | None = None
    events: Sequence[Any] = ()  # of what this call has played
    chapters: Sequence[Chapter] = ()  # those that this call has filled, until they are stored

    @property
    def say(self) -> Speaker:
        return speaker_for("skerry_service", self.language, None, 0)

    @property
    def words(self) -> dict[str, Any]:
        """The keywords that ask the referee for words, if the caller wants any."""
        if not self.language:
            return {}
        names = [self.say(_BOT_NAMES[seat.bot]) if seat.bot else seat.name or _NO_NAME for seat in self.game.seats]
        return {"language": self.language, "names": names}

    @property
    def viewer(self) -> int | None:
        """Whose view the caller gets. In a lobby it is a spectator's, or one could look at a seat and then leave it."""
        return self.seat if self.game.has_begun else None

    @property
    def is_over(self) -> bool:
        return moves.mover(self.referee.rules, self.state) == "over"

    @property
    def moves_left(self) -> int:
        """How many more moves fit in a record that `replay` takes."""
        return MAX_MOVES - self.game.ply + len(self.state.resigned)

    @property
    def mover(self) -> int | None:
        """The seat that is able to move now."""
        seat = moves.mover(self.referee.rules, self.state)
        return seat if isinstance(seat, int) and self.game.has_begun and self.moves_left else None

    @property
    def is_automatic(self) -> bool:
        """Whether Skerry makes the next move: for a bot, for a seat that resigned, or because it is forced."""
        if (seat := self.mover) is None:
            return False
        if self.game.seats[seat].bot or self.has_resigned(seat):
            return True
        return self.game.forced and len(self.referee.rules.actions(self.state)) == 1

    def has_resigned(self, seat: int) -> bool:
        return seat in resigned_seats(self.state)

    def deadline(self, available_since: float) -> float | None:
        """Return when the mover's time runs out, on a worker that has been able to take moves since the time given."""
        seconds = self.game.seconds_to_move
        if seconds is None or self.mover is None or self.is_automatic:
            return None
        return max(self.game.clock_start + seconds, available_since + min(GRACE, seconds))

    def changed(self, **fields: Any) -> "Table":
        """Return the table with other fields in its game."""
        return replace(self, game=msgspec.structs.replace(self.game, **fields))

    def after(self, played: Sequence[Ply], state: Any, events: Sequence[Any] = ()) -> "Table":
        """Return the table with more plies, which led to this state. Each CHAPTER of plies is set aside as one."""
        plies = (*self.game.plies, *map(encode_ply, played))
        chapters = list(self._full_chapters(plies, state))
        game = msgspec.structs.replace(
            self.game,
            state=write(state),
            chapters=self.game.chapters + len(chapters),
            plies=plies[len(chapters) * CHAPTER :],
            checksum=chapters[-1].checksum if chapters else self.game.checksum,
        )
        return replace(self, game=game, state=state, events=[*self.events, *events], chapters=chapters)

    def _full_chapters(self, plies: tuple[bytes, ...], last: Any) -> Iterator[Chapter]:
        """Cut the plies after the last chapter into chapters. Find the state at each cut by playing up to it."""
        state, sum_so_far, done = self.state, self.game.checksum, len(self.game.plies)
        for end in range(CHAPTER, len(plies) + 1, CHAPTER):
            if end < len(plies):
                resigned = [one for one in last.resigned if one.ply < state.ply + end - done]
                state, done = self.referee.replay(state, moves_of(plies[done:end]), resigned=resigned).state, end
            sum_so_far = checksum(sum_so_far, plies[end - CHAPTER : end])
            yield Chapter(plies[end - CHAPTER : end], write(state if end < len(plies) else last), sum_so_far)

    def events_of(self, start: Any, played: Sequence[object], since: int = 0) -> list[Any]:
        """Replay some moves, with the game's resignations among them, and return the events from a `ply` on."""
        events: list[Any] = []
        following: int | None = since
        while following is not None:
            page = self.referee.history(start, played, resigned=self.state.resigned, since=following, **self.words)
            events += [event for step in page.steps for event in step.events]
            following = page.next
        return events
