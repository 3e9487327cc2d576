"""What a picture is drawn from: a view, what the referee says of it, and the words to put on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from skerry.scores import Scores
from skerry.state import GameState, resigned_seats
from skerry.values import Tagged
from skerry.words.speaker import Speaker

S = TypeVar("S", bound=GameState)
A = TypeVar("A", bound=Tagged)


class Captioner(NamedTuple):
    """A speaker, and whether it speaks to people, who count from 1. If not, things have the numbers of the JSON."""

    say: Speaker
    for_people: bool

    def number(self, index: int) -> int:
        return index + self.for_people

    def name(self, seat: int) -> str:
        return self.say.name(seat) if self.for_people else f"Seat {seat}"

    def unnamed(self) -> "Captioner":
        """The same without the players' names, so that all tables share what is kept under it."""
        return Captioner(self.say.unnamed, self.for_people)


@dataclass(frozen=True)
class Scene(Generic[S, A]):
    """`actions` are those of the view, which has none unless its seat is to move."""

    view: S
    actions: Sequence[A]
    to_move: int | None
    over: bool
    scores: Scores
    captioner: Captioner

    @property
    def viewer(self) -> int | None:
        """The seat whose view this is, or None for a spectator's."""
        return self.view.view.seat if self.view.view else None

    def has_resigned(self, seat: int) -> bool:
        return seat in resigned_seats(self.view)

    def standing(self, seat: int) -> list[str]:
        """What is to be said beside a player's name: "to move", "resigned", "winner"."""
        say = self.captioner.say
        notes = [say("resigned")] if self.has_resigned(seat) else []
        if seat == self.to_move:
            notes.append(say("to move"))
        if seat in self.scores.winners:
            notes.append(say("winner"))
        return notes
