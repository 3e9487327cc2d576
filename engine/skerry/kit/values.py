"""The values that a game is written with."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

from msgspec import Meta
from msgspec.structs import asdict, astuple

from skerry.types import MAX_INT, doc
from skerry.values import Tagged, Value

T_co = TypeVar("T_co", covariant=True)

SecretId = Annotated[int, Meta(ge=0, le=MAX_INT), doc("Tells a secret from the others, and nothing of its value.")]


class Record(Value, omit_defaults=False):
    """A frozen group of fields, such as a card or a game's options. Override `__str__` to give it other words."""

    def __str__(self) -> str:
        return " ".join(map(str, astuple(self)))


class Action(Tagged, omit_defaults=False):
    """What a seat may do. The class `EndTurn` has the `type` `end_turn`. Override `__str__` to give it a label."""

    def __str__(self) -> str:
        fields = ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in asdict(self).items())
        return f"{self.type.replace('_', ' ').capitalize()} {fields}".rstrip()


class Secret(Value, Generic[T_co]):
    """A value that lies face down. Skerry keeps the value, and this only stands for it.

    Only `Game.deal` makes one. In any text it becomes its value for a reader who has seen that, and `?` for others.
    """

    id: SecretId

    def __str__(self) -> str:
        return f"{{secret {self.id}}}"

    __repr__ = __str__  # so that it holds in a list or a tuple too


def name_of(seat: int) -> str:
    """Return a placeholder that becomes a player's name in a label, a line of the log or a picture."""
    return f"{{seat {seat}}}"


class Cell:
    """A square of a Grid. A click on it plays whichever of its actions is legal. With a `seat`, it has their colour."""

    def __init__(self, text: object = "", *actions: Action, seat: int | None = None) -> None:
        self.text, self.actions, self.seat = str(text), actions, seat


@dataclass(frozen=True)
class Grid:
    """A picture made of rows of cells, with some lines of text below them. None leaves a gap."""

    rows: Sequence[Sequence[Cell | None]]
    caption: str = ""
