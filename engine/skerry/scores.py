"""Score lines, totals and winners."""

from collections.abc import Sequence
from typing import Annotated

from skerry.types import doc
from skerry.values import Value


class Line(Value):
    """One line of a seat's score."""

    schema_name = "ScoreLine"

    seat: Annotated[int, doc("Whose line it is.")]
    kind: Annotated[str, doc("What it scores, such as `palms`, a dream's name, or `islands`. More kinds may come.")]
    points: Annotated[int, doc("Zero and negative points are listed too.")]


class Scores(Value):
    """The score as it stands. A seat's lines add up to its total."""

    totals: Annotated[tuple[int, ...], doc("Points, by seat.")]
    winners: Annotated[tuple[int, ...], doc("The seats that won. Empty until the game is over.")]
    lines: tuple[Line, ...]


def add_up(lines: Sequence[Line], tie_breaks: Sequence[int], over: bool) -> Scores:
    """Most points wins, then the highest tie-break. Ruling: players still tied share the win."""
    totals = [0] * len(tie_breaks)
    for line in lines:
        totals[line.seat] += line.points
    winners: tuple[int, ...] = ()
    if over:
        standings = list(zip(totals, tie_breaks, strict=True))
        winners = tuple(seat for seat, standing in enumerate(standings) if standing == max(standings))
    return Scores(tuple(totals), winners, tuple(lines))
