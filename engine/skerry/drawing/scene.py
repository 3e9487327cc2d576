"""The input of a picture: a view, who is to move, the scores and the speaker."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from skerry.scores import Scores
from skerry.state import resigned_seats, timed_out_seats
from skerry.words import Speaker
from skerry.words.wording import A, S


@dataclass(frozen=True)
class Scene(Generic[S, A]):
    """All that a picture is drawn from. `actions` is empty unless the view's seat is to move."""

    view: S
    actions: Sequence[A]
    to_move: int | None
    over: bool
    scores: Scores
    say: Speaker

    @property
    def viewer(self) -> int | None:
        """Return the seat whose view this is, or None for a spectator's."""
        return self.view.view.seat if self.view.view else None

    def has_resigned(self, seat: int) -> bool:
        return seat in resigned_seats(self.view)

    def status_notes(self, seat: int) -> list[str]:
        """Return the notes that go beside a player's name: "to move", "resigned", "winner"."""
        say = self.say
        notes = []
        if self.has_resigned(seat):
            notes.append(say("out of time") if seat in timed_out_seats(self.view) else say("resigned"))
        if seat == self.to_move:
            notes.append(say("to move"))
        if seat in self.scores.winners:
            notes.append(say("winner"))
        return notes
