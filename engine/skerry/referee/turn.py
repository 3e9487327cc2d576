"""Where a game stands, as the referee tells it."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Annotated, Generic, Literal, Self

from msgspec import field

from skerry.rules import A, E, S
from skerry.scores import Scores
from skerry.types import SeatT, doc
from skerry.values import Value, replace

Status = Literal["playing", "chance", "over"]


class ViewTurn(Value, Generic[S, A, E, SeatT], kw_only=True, dict=True):
    """A Turn as one seat or a spectator sees it: safe to forward."""

    state: S
    status: Annotated[Status, doc("Whether a seat is to move, chance is, or the game is over.")]
    to_move: Annotated[SeatT | None, doc("The seat to move, if one is.")] = None
    actions: Annotated[Sequence[A], doc("Each can be posted back as it is. A view has them on its own turn only.")]
    events: Annotated[Sequence[E], doc("What a spectator saw happen, in order. They hold no secret.")]
    _scores: Scores | Callable[[S], Scores] = field(name="scores")

    @cached_property
    def scores(self) -> Scores:
        """The scores, which are worked out when first read, as a search seldom looks before the end."""
        return self._scores(self.state) if callable(self._scores) else self._scores

    def for_json(self) -> Self:
        return replace(self, state=self.state.for_json(), _scores=self.scores)


class Turn(ViewTurn[S, A, E, SeatT], Generic[S, A, E, SeatT], kw_only=True):
    """Where a game stands."""

    probabilities: Annotated[Sequence[float] | None, doc("At `chance`, the odds of each of `actions`.")] = None
    views: Annotated[
        Sequence[ViewTurn[S, A, E, SeatT]] | None, doc("If asked for: each seat's view, then a spectator's.")
    ] = None

    def for_json(self) -> Self:
        return replace(super().for_json(), views=self.views and [view.for_json() for view in self.views])
