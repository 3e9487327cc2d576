"""Moves that are played automatically: for a bot, for a seat that has resigned, and where there is no choice."""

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

# The budget of one call, in estimated milliseconds of CPU. Each move also has a flat cost, for its words and views,
# which keeps an answer's `moves` within the number that `replay` accepts.
MAX_WORK = 1000
WORK_OF_A_MOVE = 0.5

BotName = Annotated[Bot, doc("`greedy`, the default, `random`, `easy` or `strong`.")]


class BotSeat(Value, Generic[SeatT]):
    """A seat that a bot plays."""

    seat: SeatT
    bot: BotName = "greedy"


BotSeats = Annotated[tuple[BotSeat[SeatT], ...], Meta(max_length=MAX_SEATS, description="Each seat at most once.")]


class RankedAction(Value, Generic[A]):
    """One of a bot's best actions."""

    index: Annotated[int, doc("Its place in `actions`.")]
    action: A
    worth: Annotated[
        float,
        doc("0 for the best, then lower. For `strong`, about the points given away; for `greedy`, only an order."),
    ]


def ranking(rules: Rules[S, A, Any], view: S, actions: Sequence[A], bot: Bot, seed: str | int | None) -> Ranking:
    """Rank the actions of the mover's view with a bot. The seed and the `ply` fix its random choices."""
    pause(rules.bots.estimate_ms(bot, view, actions))
    return rules.bots.rank(bot, view, actions, Random(f"{'' if seed is None else seed}:{view.ply}"))


def bots_by_seat(state: GameState, bots: Sequence[BotSeat]) -> dict[int, Bot]:
    """Return the bot of each seat that has one. A seat that has resigned gets `greedy`, unless it is given another."""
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
    """Play until a person must choose, appending to `played` and `events`.

    Return the state, whether any move `reveals`, and whether it stopped early with more to play.
    """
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
            work += rules.bots.estimate_ms(bots[seat], view, actions)
        played.append(Move(action, seat))
        before, state = state, moves.play(rules, state, action, events)
        revealed = revealed or moves.reveals(rules, before, state)
    return state, revealed, False
