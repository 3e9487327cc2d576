"""The response bodies that the engine does not define. Docstrings here appear in OpenAPI."""

from collections.abc import Sequence
from typing import Annotated, Generic, Literal

from skerry.bots import Unit
from skerry.errors import MAX_FAULTS, Fault
from skerry.referee import RankedAction
from skerry.referee.description import GameSummary
from skerry.rules import A
from skerry.types import OPEN_ENDED, doc
from skerry.values import Value
from skerry_schemas.sealed import StoreHealth


class RefusalDetails(Value):
    """Why the rules do not allow an action."""

    schema_name = "Refusal"
    code: Annotated[str, doc("Stable, such as `not_your_turn` or `cell_occupied`. More codes may come.")]
    detail: Annotated[str, doc("A sentence for the player. Its wording may change.")]


class Verdict(Value):
    """Whether an action is legal. If not, `refusal` says why."""

    legal: bool
    refusal: RefusalDetails | None = None


class Suggestion(Value, Generic[A]):
    """A bot's choice."""

    action: A
    ranked: Annotated[Sequence[RankedAction[A]] | None, doc("If `top` was given: best first, `action` leading.")] = None
    unit: Annotated[Unit | None, OPEN_ENDED, doc("What `worth` is counted in, unless it is points or an order.")] = None


class ProblemDetails(Value):
    """An error, as RFC 9457 has it. Act on `code`."""

    schema_name = "Problem"
    title: Annotated[str, doc("The HTTP status in words.")]
    status: Annotated[int, doc("The HTTP status.")]
    code: Annotated[str, doc("Stable, such as `invalid_request`, or a refusal's `cell_occupied`. More codes may come.")]
    detail: Annotated[str, doc("What a player or programmer can do about it. Its wording may change.")]
    errors: Annotated[tuple[Fault, ...] | None, doc(f"The fields at fault, {MAX_FAULTS} at most.")] = None
    index: Annotated[int | None, doc("For a refusal in a replay, the place of the move among `moves`, from 0.")] = None
    line: Annotated[int | None, doc("For `malformed_json`, the line, from 1.")] = None
    column: Annotated[int | None, doc("For `malformed_json`, the column, from 1.")] = None


class GameList(Value):
    """Every game that Skerry referees."""

    games: tuple[GameSummary, ...]


class CacheHealth(Value):
    """The cache, as the worker that answered sees it. No answer depends on it."""

    backend: Annotated[Literal["memory", "redis"], OPEN_ENDED, doc("Where answers are kept.")]
    status: Annotated[Literal["ok", "down"], OPEN_ENDED, doc("Whether it is in use.")]
    detail: Annotated[str | None, doc("Why it is down.")] = None


class Health(Value):
    """The service is up."""

    status: Annotated[str, doc("Always `ok`.")]
    version: Annotated[str, doc("The release of Skerry.")]
    cache: CacheHealth
    store: StoreHealth | None = None
