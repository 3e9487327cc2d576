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
    name: Annotated[str | None, doc("With words: what the line is called.")] = None
    text: Annotated[str | None, doc("With words: how its points are counted.")] = None


class Scores(Value):
    """The score as it stands. A seat's lines add up to its total."""

    totals: Annotated[tuple[int, ...], doc("Points, by seat.")]
    winners: Annotated[tuple[int, ...], doc("The seats that won. Empty until the game is over.")]
    lines: tuple[Line, ...]
    ranks: Annotated[
        tuple[int, ...],
        doc("Each seat's place, from 1, by points and then the tie-break. Those who resigned come last."),
    ] = ()


def add_up(lines: Sequence[Line], tie_breaks: Sequence[int], over: bool) -> Scores:
    """Total the lines and rank the seats: by points, then by the highest tie-break. Ruling: a tie shares the win."""
    totals = [0] * len(tie_breaks)
    for line in lines:
        totals[line.seat] += line.points
    return rank(tuple(totals), tuple(lines), list(zip(totals, tie_breaks, strict=True)), over)


def rank(totals: tuple[int, ...], lines: tuple[Line, ...], standings: Sequence[tuple[int, int]], over: bool) -> Scores:
    """Rank the seats by their standings, the highest first. If the game is over, those ranked first win."""
    best_first = sorted(standings, reverse=True)
    ranks = tuple([best_first.index(standing) + 1 for standing in standings])
    winners = tuple([seat for seat, place in enumerate(ranks) if place == 1]) if over else ()
    return Scores(totals, winners, lines, ranks)
