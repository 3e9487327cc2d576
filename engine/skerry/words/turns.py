"""The words that are the same in every game: most prompts, the first seat, resigning and the result."""

from collections.abc import Iterator, Sequence
from typing import Any

from skerry.scores import Scores
from skerry.state import (
    FirstSeat,
    FirstSeatChosen,
    GameOver,
    GameState,
    Mover,
    SeatResigned,
    resigned_seats,
    timed_out_seats,
)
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
        [left] = _departures(say, view, [mover])
        return say("{left}, so a stand-in is to {task}.", left=left, task=wording.task(say, view))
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
        case SeatResigned(seat, reason):
            name = say.name(seat)
            text = say("{name} runs out of time.", name=name) if reason == "time" else say("{name} resigns.", name=name)
            ends_the_game = isinstance(next(later, None), GameOver)
            return text if ends_the_game else text + " " + say("A stand-in takes over, and cannot win.")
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
        return say("{name} wins, as {left}.", name=names, left=say.all_of(_departures(say, view, resigned)))
    if wording.draw and len(scores.winners) == len(totals):
        return say(wording.draw)
    if len(scores.winners) == 1:
        sentences = [say("{name} wins with {points}.", name=names, points=say.points(best))]
    else:
        sentences = [say("{names} share the win, with {points} each.", names=names, points=say.points(best))]
    tied = [seat for seat, total in enumerate(totals) if total == best and seat not in resigned]
    if len(tied) > 1 and wording.tie_break:
        sentences.append(wording.tie_break(say, view, tied))
    for seat in resigned:
        if totals[seat] >= best:
            [left] = _departures(say, view, [seat])
            sentences.append(say("{left}, and cannot win.", left=left))
    return " ".join(sentences)


def _departures(say: Speaker, view: GameState, seats: Sequence[int]) -> list[str]:
    """Say how the seats left, in a clause for each way: "Ada and Bo have resigned", "Cy has run out of time"."""
    timed_out = timed_out_seats(view)
    clauses = []
    if names := [say.name(seat) for seat in seats if seat not in timed_out]:
        clauses.append(say.plural("{gone} has resigned", "{gone} have resigned", len(names), gone=say.all_of(names)))
    if names := [say.name(seat) for seat in seats if seat in timed_out]:
        gone = say.all_of(names)
        clauses.append(say.plural("{gone} has run out of time", "{gone} have run out of time", len(names), gone=gone))
    return clauses
