"""What a game supplies in order to be drawn, and the function that draws it in any format."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from skerry.state import GameState
from skerry.values import Tagged

if TYPE_CHECKING:
    from skerry.referee import Turn

Format = Literal["svg", "flat_svg", "text"]

S = TypeVar("S", bound=GameState)
A = TypeVar("A", bound=Tagged)


@dataclass(frozen=True, kw_only=True)
class Drawing(Generic[S, A]):
    """How one game is drawn. A key is the `data-key` of a part of its picture."""

    picture: Callable[[S], str]

    parts: Callable[[S, A], Sequence[str]] = lambda state, action: ()
    """The keys of the parts that stand for a listed action or outcome, the main one first."""

    preview: Callable[[S, A], str | None] = lambda state, action: None
    """The key of a part that shows what the action would put on its main part."""

    changed: Callable[[Tagged], str | None] = lambda event: None
    """The key of the part that an event changed. Every picture of the game has that part."""

    def part(self, state: S, action: A) -> str | None:
        """The key of an action's main part."""
        keys = self.parts(state, action)
        return keys[0] if keys else None


def draw(drawing: Drawing[S, A], view: "Turn[S, A]", format: Format = "svg", speaker: Any = None) -> str:
    """The picture of a view. Its Turn gives the actions, who is to move and the scores, as the referee has them."""
    return drawing.picture(view.state)
