"""The words that are the same in every game: most prompts, the first seat, resigning and the result."""

from collections.abc import Iterator, Sequence
from typing import Any

from skerry.scores import Scores
from skerry.state import FirstSeat, FirstSeatChosen, GameOver, Mover, SeatResigned, resigned_seats
from skerry.values import Tagged
from skerry.words.speaker import Speaker
from skerry.words.wording import A, Label, S, Wording


def prompt(wording: Wording[S, A], say: Speaker, view: S, mover: Mover, actions: Sequence[A], scores: Scores) -> str:
    """Say who is to do what, or who won. With `actions` it speaks to the mover, and without to those who wait."""
    if mover == "over":
        return _result(wording, say, view, scores)
    if mover == "chance":
        return say("Waiting for chance to {task}.", task=wording.task(say, view))
    name = say.name(mover)
    if mover in resigned_seats(view):
        return say("{name} has resigned, so a stand-in is to {task}.", name=name, task=wording.task(say, view))
    if actions:
        return wording.ask(say, view, name, actions)
    return say("Waiting for {name} to {task}.", name=name, task=wording.task(say, view))


def labels(wording: Wording[S, A], say: Speaker, view: S, actions: Sequence[A]) -> Sequence[Label]:
    """Return a label for each action. The view is the mover's, or for chance's outcomes a spectator's."""
    if not actions:
        return []
    if isinstance(actions[0], FirstSeat):
        return [_first_seat(say, action.seat) for action in actions if isinstance(action, FirstSeat)]
    return wording.labels(say, view, actions)


def event_text(
    wording: Wording[S, A], say: Speaker, view: S, event: Tagged, later: Iterator[Tagged], scores: Scores
) -> str | None:
    """Return an event's line in a log, if it has one. The view and the scores may be of any later moment."""
    match event:
        case FirstSeatChosen(seat):
            return say("{name} plays first.", name=say.name(seat))
        case GameOver():
            return f"{_totals(say, scores)} {_result(wording, say, view, scores)}"
        case SeatResigned(seat):
            text = say("{name} resigns.", name=say.name(seat))
            ends_the_game = isinstance(next(later, None), GameOver)
            return text if ends_the_game else f"{text} {say('A stand-in takes over, and cannot win.')}"
    return wording.event(say, view, event, later)


def _first_seat(say: Speaker, seat: int) -> Label:
    return Label(say("{name} plays first", name=say.name(seat)), f"first {seat + 1}")


def _totals(say: Speaker, scores: Scores) -> str:
    totals = [say("{total} for {name}", name=say.name(seat), total=total) for seat, total in enumerate(scores.totals)]
    return say("Final scores: {totals}.", totals=say.all_of(totals))


def _result(wording: Wording[S, Any], say: Speaker, view: S, scores: Scores) -> str:
    """Say who won. Explain it too, if a tie-break or a resignation decided it."""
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
    tied = [seat for seat, total in enumerate(totals) if total == best and seat not in resigned]
    if len(tied) > 1 and wording.tie_break:
        sentences.append(wording.tie_break(say, view, tied))
    if resigned_leaders := [seat for seat in resigned if totals[seat] >= best]:
        gone = say.all_of(map(say.name, resigned_leaders))
        sentences.append(
            say.plural(
                "{gone} has resigned, and cannot win.",
                "{gone} have resigned, and cannot win.",
                len(resigned_leaders),
                gone=gone,
            )
        )
    return " ".join(sentences)
