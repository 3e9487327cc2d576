"""The engine's exceptions: `Refusal` for an illegal action, and `InvalidInput` for malformed input."""

from collections.abc import Iterable
from enum import Enum, auto
from itertools import islice
from typing import Annotated, Any

from skerry.types import doc
from skerry.values import Value, replace

MAX_FAULTS = 50


class RefusalCode(Enum):
    """Why an action is refused. The member's name, in lower case, is the `code`. Its sentence is in `words/`."""


class Code(RefusalCode):
    """The codes that all games share, in the order in which they are checked."""

    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    WRONG_PHASE = auto()
    IMPOSSIBLE_OUTCOME = auto()
    ALREADY_RESIGNED = auto()


class ReplayCode(RefusalCode):
    """Why a log is refused as a whole, though each of its moves so far is legal."""

    TOO_LONG = auto()
    WRONG_RESULT = auto()


class Refusal(Exception):
    """A well-formed action that the rules do not allow. In a replay, `index` is its place among the moves.

    A rule raises it with a reason and some facts, from which `referee/moves.py` writes the `detail`.
    """

    def __init__(self, reason: RefusalCode, detail: str = "", **facts: Any) -> None:
        self.reason, self.facts = reason, facts
        self.code: str = reason.name.lower()
        self.detail = detail or self.code
        self.index: int | None = None
        super().__init__(self.detail)

    def __reduce__(self) -> tuple[Any, ...]:
        return Refusal, (self.reason, self.detail), self.__dict__


class Fault(Value):
    """One thing that is wrong with a request."""

    pointer: Annotated[str, doc("Where in the body, as an RFC 6901 pointer.")]
    detail: Annotated[str, doc("What is wrong there.")]
    code: Annotated[str | None, doc("For `invalid_state`, the name of the defect.")] = None

    def under(self, pointer: str) -> "Fault":
        return replace(self, pointer=pointer + self.pointer)


class InvalidInput(ValueError):
    """Input that no game could be played from, such as a bad set-up, an unknown seat or a state with a defect."""

    def __init__(self, faults: Iterable[Fault], code: str = "invalid_request") -> None:
        self.code = code
        self.faults = tuple(islice(faults, MAX_FAULTS))
        first, others = self.faults[0], len(self.faults) - 1
        self.detail = f"{first.pointer or 'The body'}: {first.detail}" + (f" ({others} more.)" if others else "")
        super().__init__(self.detail)

    def __reduce__(self) -> tuple[Any, ...]:
        return InvalidInput, (self.faults, self.code)


def reject(faults: Iterable[Fault], under: str = "", code: str = "invalid_request") -> None:
    """Raise InvalidInput if there is any fault, with `under` in front of each pointer."""
    if found := [fault.under(under) for fault in islice(faults, MAX_FAULTS)]:
        raise InvalidInput(found, code)
