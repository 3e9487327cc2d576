"""The two ways in which a move gets its chance: from the seed, or from the outcomes that a caller applies."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import astuple

from skerry.chance import pick
from skerry.kit.adapter.state import Outcome
from skerry.kit.errors import Misuse
from skerry.kit.limits import MAX_OUTCOME
from skerry.values import Value


class Seeded:
    """Picks by the formula of every seeded game, and counts its draws."""

    def __init__(self, key: str, draws: int) -> None:
        self._key, self.draws = key, draws

    def __call__(self, choices: Sequence[Any], to: int | None) -> Any:
        weights = _weights(choices)
        self.draws += 1
        return list(weights)[pick(self._key, self.draws - 1, list(weights.values()))]


class Waiting(BaseException):
    """Stops a move at a call for chance that has no outcome yet. A game's `except Exception` lets it pass."""

    def __init__(self, outcomes: Sequence[Outcome], weights: Sequence[int]) -> None:
        self.outcomes, self.weights = outcomes, weights


class Impossible(BaseException):
    """Stops a move at a call for chance that cannot give the outcome which was applied for it."""


class Manual:
    """Gives out the outcomes that have been applied. After each new one, the move is run again from its beginning."""

    draws = None  # only a seeded game counts them

    def __init__(self, applied: Sequence[str]) -> None:
        self._applied = iter(applied)

    def __call__(self, choices: Sequence[Any], to: int | None) -> Any:
        if (applied := next(self._applied, None)) is not None:
            for value in choices:
                if _name(value) == applied:
                    return value
            raise Impossible
        weights = _weights(choices)
        names = list(map(_name, weights))
        if len(set(names)) < len(names) or max(map(len, names)) > MAX_OUTCOME:
            raise Misuse(f"The values that chance picks from must differ as text, within {MAX_OUTCOME} characters.")
        raise Waiting([Outcome(name, to) for name in names], list(weights.values()))


def _weights(choices: Sequence[Any]) -> Counter[Any]:
    """Count each value, in the order in which they first appear. Seeded games depend on that order."""
    try:
        return Counter(choices)
    except TypeError:
        raise Misuse("Chance picks only from frozen values: numbers, strings, tuples, records and secrets.") from None


def _name(value: object) -> str:
    """Return an outcome's `value`. Stored moves depend on it, so an author's `__str__` has no say."""
    if isinstance(value, Value | tuple):
        return " ".join(map(_name, astuple(value) if isinstance(value, Value) else value))
    return str(value)
