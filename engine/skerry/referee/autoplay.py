"""Moves that no person makes: a bot's, a resigned seat's, and the only one that there is."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Annotated, Any, Generic

from msgspec import Meta

from skerry.bots import Bot, Ranking
from skerry.errors import Fault, InvalidInput
from skerry.referee import moves
from skerry.referee.record import Move
from skerry.rules import A, Rules, S
from skerry.scheduling import pause, scheduler
from skerry.state import Events, GameState, resigned_seats
from skerry.types import MAX_SEATS, SeatT, doc
from skerry.values import Value

# Work is counted in about a millisecond of CPU. A move's share covers its words and views, and keeps an answer's
# `moves` within what `replay` takes.
MAX_WORK = 1000
WORK_OF_A_MOVE = 0.5

BotName = Annotated[Bot, doc("`greedy`, the default, `random`, `easy` or `strong`.")]


class BotSeat(Value, Generic[SeatT]):
    """A seat that a bot plays."""

    seat: SeatT
    bot: BotName = "greedy"


BotSeats = Annotated[tuple[BotSeat[SeatT], ...], Meta(max_length=MAX_SEATS, description="No seat twice.")]


class RankedAction(Value, Generic[A]):
    """One of a bot's best actions."""

    index: Annotated[int, doc("Its place in `actions`.")]
    action: A
    worth: Annotated[
        float,
        doc("0 for the best, then lower. For `strong`, about the points given away; for `greedy`, only an order."),
    ]


def ranking(rules: Rules[S, A, Any], view: S, actions: Sequence[A], bot: Bot, seed: str | int | None) -> Ranking:
    """How a bot ranks the actions of the mover's view."""
    return rules.bots.rank(bot, view, actions, Random(f"{'' if seed is None else seed}:{view.ply}"))


def by_seat(state: GameState, bots: Sequence[BotSeat]) -> dict[int, Bot]:
    """The bot of each seat that has one. `greedy` stands in for a seat that resigned and is given none."""
    given: dict[int, Bot] = {}
    for index, entry in enumerate(bots):
        moves.check_seat(state, entry.seat, f"/bots/{index}/seat")
        if entry.seat in given:
            raise InvalidInput([Fault(f"/bots/{index}/seat", f"Seat {entry.seat} is given a bot twice.")])
        given[entry.seat] = entry.bot
    for seat in resigned_seats(state):
        given.setdefault(seat, "greedy")
    return given


def play_on(
    rules: Rules[S, A, Any],
    state: S,
    bots: Mapping[int, Bot],
    forced: bool,
    seed: str | int | None,
    played: list[Move[A]],
    events: Events,
) -> tuple[S, bool, bool]:
    """Play until a person must choose. Gives the state, whether a move revealed anything, and whether work ran out."""
    work, revealed = 0.0, False
    while isinstance(seat := moves.mover(rules, state), int) and (seat in bots or forced):
        actions = rules.actions(state)
        if seat not in bots and len(actions) > 1:
            break
        pause()
        if work >= MAX_WORK or (played and scheduler.get().should_stop()):
            return state, revealed, True
        action, work = actions[0], work + WORK_OF_A_MOVE
        if len(actions) > 1:
            view = rules.view(state, seat)
            action = actions[ranking(rules, view, actions, bots[seat], seed)[0][0]]
            work += rules.bots.work(bots[seat], view, actions)
        played.append(Move(action, seat))
        before, state = state, moves.play(rules, state, action, events)
        revealed = revealed or moves.reveals(rules, before, state)
    return state, revealed, False
