"""What a picture is drawn from: a view, what the referee says of it, and the words to put on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from skerry.scores import Scores
from skerry.state import resigned_seats
from skerry.words import Speaker
from skerry.words.wording import A, S


@dataclass(frozen=True)
class Scene(Generic[S, A]):
    """`actions` are those of the view, which has none unless its seat is to move."""

    view: S
    actions: Sequence[A]
    to_move: int | None
    over: bool
    scores: Scores
    say: Speaker

    @property
    def viewer(self) -> int | None:
        """The seat whose view this is, or None for a spectator's."""
        return self.view.view.seat if self.view.view else None

    def has_resigned(self, seat: int) -> bool:
        return seat in resigned_seats(self.view)

    def standing(self, seat: int) -> list[str]:
        """What is to be said beside a player's name: "to move", "resigned", "winner"."""
        say = self.say
        notes = [say("resigned")] if self.has_resigned(seat) else []
        if seat == self.to_move:
            notes.append(say("to move"))
        if seat in self.scores.winners:
            notes.append(say("winner"))
        return notes
