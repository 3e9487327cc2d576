"""What the state of every game on the kit has, beside the author's fields. Docstrings here appear in OpenAPI.

Stored games depend on these types, so they may only gain optional fields.
"""

from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import Meta

from skerry.kit.events import Known
from skerry.kit.limits import MAX_CHOICES, MAX_DRAWS, MAX_ITEMS, MAX_OUTCOME
from skerry.kit.values import SecretId
from skerry.state import BasePlayer, BaseSecrets, BaseState, BaseView, Resignation
from skerry.types import MAX_SEATS, Count, SeatT, doc
from skerry.values import Tagged, Value

A = TypeVar("A")
V = TypeVar("V")

OutcomeValue = Annotated[str, Meta(min_length=0, max_length=MAX_OUTCOME, extra={"may_be_a_number": True})]
Checksum = Annotated[Count | None, doc("Tells what Skerry wrote from what was changed since. It is no signature.")]
Stage = Literal["first_seat", "chance", "playing", "over"]


class Outcome(Tagged, Generic[SeatT]):
    """Chance picks one value, for a `draw` or for a card of a `deal`."""

    value: Annotated[OutcomeValue, doc("A number or a word, or a record's fields with spaces between them.")]
    to: Annotated[SeatT | None, doc("The seat that it is dealt to, face down.")] = None


class Player(BasePlayer[SeatT], Generic[SeatT]):
    """A seat at the table."""


class DealtCard(Value, Generic[V, SeatT]):
    """A secret, and who has seen it."""

    id: SecretId
    seen_by: Annotated[tuple[SeatT, ...], Meta(max_length=MAX_SEATS)] = ()
    value: Annotated[V | None, doc("Its value, once it has been revealed.")] = None


class Deal(Value, Generic[V, SeatT]):
    """Some cards that were shuffled, and the secrets that were dealt from them. It stays while a field holds one."""

    cards: Annotated[tuple[V, ...], Meta(max_length=MAX_CHOICES)]
    dealt: Annotated[tuple[DealtCard[V, SeatT], ...], Meta(max_length=MAX_DRAWS)]


class Bookkeeping(Value, Generic[A, V, SeatT]):
    """What Skerry notes of the game. It is all public."""

    stage: Annotated[Stage, doc("At `chance`, the fields are as they were before the move that waits for it.")]
    pending: Annotated[A | None, doc("At `chance`, the action that waits for it. Left out for the set-up.")] = None
    deals: Annotated[tuple[Deal[V, SeatT], ...], Meta(max_length=MAX_ITEMS)] = ()
    disclosures: Annotated[Count, doc("How often a secret has been shown, revealed or announced.")] = 0
    dealt: Annotated[Count, doc("How many secrets have been dealt. No two of a game have the same `id`.")] = 0
    checksum: Checksum = None


class Secrets(BaseSecrets, Generic[V], kw_only=True):
    """What some player may not see."""

    values: Annotated[tuple[Known[V], ...], Meta(max_length=MAX_ITEMS), doc("Each secret that lies face down.")] = ()
    outcomes: Annotated[
        tuple[OutcomeValue, ...], Meta(max_length=MAX_DRAWS), doc("At `chance`, what has come up in this move so far.")
    ] = ()
    checksum: Checksum = None


class View(BaseView[SeatT], Generic[V, SeatT], kw_only=True):
    """Whose view this is, and what that seat knows."""

    values: Annotated[tuple[Known[V], ...], Meta(max_length=MAX_ITEMS), doc("The face-down secrets that it saw.")] = ()
    checksum: Checksum = None


class State(BaseState, kw_only=True, dict=True):
    """The base of each game's state, which narrows these fields and adds the author's."""

    players: tuple[Player, ...]
    turn: int
    kit: Bookkeeping[Any, Any]
    secrets: Secrets[Any]
    view: View[Any] | None = None
    resigned: tuple[Resignation, ...] = ()

    @property
    def has_started(self) -> bool:
        """Whether `start` has run. Until then the author's fields are absent."""
        return self.kit.stage in ("playing", "over") or self.kit.pending is not None
