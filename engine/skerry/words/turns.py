"""The words of a Turn, for any game: its prompt, labels, events and score lines. They are made from views."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from skerry.scores import Scores
from skerry.state import FirstSeat, FirstSeatChosen, GameOver, Mover, SeatResigned, resigned_seats
from skerry.values import Tagged
from skerry.words.speaker import Speaker
from skerry.words.wording import A, EventWords, Label, LineWords, S, Wording


def prompt(wording: Wording[S, A], say: Speaker, view: S, mover: Mover, actions: Sequence[A], scores: Scores) -> str:
    """Who is to do what, or who won. The view's own seat is spoken to, and needs its `actions`."""
    if mover == "over":
        return _result(wording, say, view, scores)
    if mover == "chance":
        return say("Waiting for chance to {task}.", task=wording.task(say, view))
    name = say.name(mover)
    if mover in resigned_seats(view):
        return say("{name} has resigned, so a stand-in is to {task}.", name=name, task=wording.task(say, view))
    if view.view and view.view.seat == mover:
        return wording.ask(say, view, name, actions)
    return say("Waiting for {name} to {task}.", name=name, task=wording.task(say, view))


def labels(wording: Wording[S, A], say: Speaker, view: S, actions: Sequence[A]) -> Sequence[Label]:
    """One label for each action, from the mover's view. For chance's outcomes, any view will do."""
    if not actions:
        return []
    if isinstance(actions[0], FirstSeat):
        return [_first_seat(say, action.seat) for action in actions if isinstance(action, FirstSeat)]
    return wording.labels(say, view, actions)


def events(wording: Wording[S, A], say: Speaker, view: S, told: Sequence[Tagged], scores: Scores) -> list[EventWords]:
    """The words of the events of any number of whole moves, given any view after them and its scores."""
    words = []
    for index, event in enumerate(told):
        text: str | None
        later = islice(told, index + 1, None)
        if isinstance(event, FirstSeatChosen):
            text = say("{name} plays first.", name=say.name(event.seat))
        elif isinstance(event, GameOver):
            text = f"{_totals(say, scores)} {_result(wording, say, view, scores)}"
        elif isinstance(event, SeatResigned):
            text = say("{name} resigns.", name=say.name(event.seat))
            if not isinstance(next(later, None), GameOver):
                text += " " + say("A stand-in takes over, and cannot win.")
        else:
            text = wording.event(say, view, event, later)
        words.append(EventWords(text, isinstance(event, wording.headings)))
    return words


def lines(wording: Wording[S, Any], say: Speaker, view: S, scores: Scores) -> Sequence[LineWords]:
    """The words of each of the scores' lines, from any view."""
    return wording.lines(say, view, scores.lines)


def _first_seat(say: Speaker, seat: int) -> Label:
    return Label(say("{name} plays first", name=say.name(seat)), f"first {seat + 1}")


def _totals(say: Speaker, scores: Scores) -> str:
    totals = [say("{total} for {name}", name=say.name(seat), total=total) for seat, total in enumerate(scores.totals)]
    return say("Final scores: {totals}.", totals=say.all_of(totals))


def _result(wording: Wording[S, Any], say: Speaker, view: S, scores: Scores) -> str:
    """Who won, and why, wherever the totals alone would not say."""
    resigned, totals = resigned_seats(view), scores.totals
    names, best = say.all_of(map(say.name, scores.winners)), totals[scores.winners[0]]
    if resigned and len(resigned) == len(totals) - 1:
        gone = say.all_of(map(say.name, resigned))
        return say.plural(
            "{name} wins, as {gone} has resigned.",
            "{name} wins, as {gone} have resigned.",
            len(resigned),
            name=names,
            gone=gone,
        )
    if len(scores.winners) == 1:
        sentences = [say("{name} wins with {points}.", name=names, points=say.points(best))]
    else:
        sentences = [say("{names} share the win, with {points} each.", names=names, points=say.points(best))]
    level = [seat for seat, total in enumerate(totals) if total == best and seat not in resigned]
    if len(level) > 1 and wording.tie_break:
        sentences.append(wording.tie_break(say, view, level))
    if barred := [seat for seat in resigned if totals[seat] >= best]:
        gone = say.all_of(map(say.name, barred))
        sentences.append(
            say.plural(
                "{gone} has resigned, and cannot win.", "{gone} have resigned, and cannot win.", len(barred), gone=gone
            )
        )
    return " ".join(sentences)
