"""The request and answer bodies of sealed games. Docstrings here appear in OpenAPI."""

from collections.abc import Sequence
from typing import Annotated, Generic, Literal

from msgspec import Meta

from skerry.bots import Bot
from skerry.referee import Move, Setup, ViewTurn
from skerry.referee.autoplay import BotSeats
from skerry.referee.localize import Language
from skerry.rules import A, E, O, S
from skerry.state import Resignation
from skerry.types import OPEN_ENDED, PlayersT, SeatT, Seed, doc
from skerry.values import Value
from skerry.words.names import MAX_NAME
from skerry_schemas.requests import Since, States

MAX_TICKET = 2**20  # as long as a body, so that a wrong ticket of any length is a `bad_ticket`

Ticket = Annotated[str, Meta(min_length=1, max_length=MAX_TICKET), doc("The `ticket` of the last answer.")]
SecondsToMove = Annotated[
    int,
    Meta(ge=10, le=14 * 24 * 3600),
    doc("A person who takes longer over a move is timed out. Left out, no clock runs."),
]


class SealedNewRequest(Value, Generic[O, PlayersT, SeatT]):
    """A sealed game to set up. At least one seat must be left for a person."""

    players: Annotated[PlayersT, doc("How many play, bots included.")]
    options: O | None = None
    first_seat: Annotated[SeatT | None, doc("Who begins. Left out, chance decides.")] = None
    seed: Annotated[Seed | None, doc("Fixes all chance, and sets `own_seed`. Left out, Skerry draws one.")] = None
    bots: BotSeats[SeatT] = ()
    seconds_to_move: SecondsToMove | None = None
    language: Language | None = None
    forced: Annotated[bool, doc("If true, a person's only legal action is played for them.")] = False


class SealedJoinRequest(Value, Generic[SeatT]):
    """A person who wants a seat."""

    ticket: Annotated[Ticket, doc("The invitation, which is the `ticket` that `new` answered.")]
    claim: Annotated[
        str,
        Meta(min_length=16, max_length=200),
        doc("A random secret that the device makes up and keeps. The same claim gets the same seat again."),
    ]
    seat: Annotated[SeatT | None, doc("The seat to take. Left out, the lowest free one.")] = None
    name: Annotated[
        Annotated[str, Meta(min_length=1, max_length=MAX_NAME)] | None,
        doc("What the others see the player called. It has no control character."),
    ] = None
    language: Language | None = None


class SealedRequest(Value):
    """A ticket to a sealed game."""

    ticket: Ticket
    language: Language | None = None


class SealedPlayRequest(Value, Generic[A]):
    """An action for the ticket's seat."""

    ticket: Ticket
    action: A
    language: Language | None = None


class SealedHistoryRequest(Value):
    """A ticket, and the page of its game's steps that is wanted."""

    ticket: Ticket
    since: Since = 0
    states: States = False
    language: Language | None = None


class SealedVersionQuery(Value):
    """The query of `version`."""

    id: Annotated[str, Meta(min_length=1, max_length=64), doc("The `id` of a `match`.")]
    after: Annotated[
        Annotated[int, Meta(ge=0, le=2**31 - 1)] | None,
        doc("Your `match.version`. The answer then waits until the version is another, or for 20 seconds at most."),
    ] = None


class SealedVersion(Value):
    """How far a sealed game has come."""

    version: Annotated[int, doc("Call `view` if it differs from your `match.version`. 0 if there is no such game.")]


class SealedSeat(Value):
    """Who sits in a seat of a sealed game. A seat with neither `free` nor `bot` is a person's."""

    seat: int
    name: Annotated[str | None, doc("The name that the person joined with, if any.")] = None
    free: Annotated[bool | None, doc("True while nobody has taken the seat.")] = None
    bot: Annotated[Bot | None, doc("The bot that plays the seat.")] = None


class SealedMatch(Value, kw_only=True):
    """What a sealed game has beside its state."""

    id: Annotated[str, doc("Names the game for good. It is no secret, and opens nothing.")]
    version: Annotated[int, doc("Rises with each change of the game, from 1. A restore makes it jump.")]
    seat: Annotated[int | None, doc("The ticket's seat. Left out for a spectator.")] = None
    seats: Sequence[SealedSeat]
    own_seed: Annotated[bool, doc("True if the creator chose the seed, and so may know all chance.")]
    restored: Annotated[
        bool, doc("True for good once the database has lost a change: a move may have been tried twice.")
    ]
    seconds_to_move: Annotated[int | None, doc("The time for each move, if the game has a clock.")] = None
    seconds_left: Annotated[int | None, doc("While the clock runs, the time that the mover has left.")] = None
    forced: Annotated[bool | None, doc("True if a person's only legal action is played for them.")] = None


class SealedRecord(Value, Generic[A, O, PlayersT, SeatT]):
    """A finished game, as a line for `skerry audit`. With `own_seed`, its `setup` lacks the seed."""

    game: Annotated[str, doc("The id of the game that was played, such as `entdecker`.")]
    setup: Setup[O, PlayersT, SeatT]
    moves: Sequence[Move[A, SeatT]]
    resigned: Sequence[Resignation[SeatT]]


class SealedTurn(ViewTurn[S, A, E, SeatT], Generic[S, A, O, E, PlayersT, SeatT], kw_only=True):
    """A sealed game as the ticket's seat sees it. Its `events` are all that happened since the ticket that was sent."""

    ticket: Annotated[str, doc("Keep it, and send it with the next call. Whoever has a seat's ticket has the seat.")]
    more: Annotated[bool, doc("True if there are more moves for bots to play, or forced ones. Call `view`.")]
    match: SealedMatch
    record: SealedRecord[A, O, PlayersT, SeatT] | None = None


class StoreHealth(Value):
    """The database of sealed games, as the worker that answered sees it. Left out if no setting asks for one."""

    backend: Annotated[
        Literal["sqlite", "redis", "postgresql", "none"],
        OPEN_ENDED,
        doc("Where sealed games are kept. Only release 1.2 says `redis`."),
    ]
    status: Annotated[Literal["ok", "down"], OPEN_ENDED, doc("Whether the last try at a write worked.")]
    detail: Annotated[str | None, doc("Why it is down, or a warning.")] = None
