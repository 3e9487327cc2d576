"""Score lines, totals and winners."""

from collections.abc import Sequence

from skerry.values import Value


class Line(Value):
    seat: int
    kind: str
    points: int


class Scores(Value):
    """Each seat's total, the lines that add up to it, and the winners once the game is over."""

    totals: tuple[int, ...]
    winners: tuple[int, ...]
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
