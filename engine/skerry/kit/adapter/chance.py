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
        self._names: dict[Any, str] = {}

    def __call__(self, choices: Sequence[Any], to: int | None) -> Any:
        weights = _weights(choices)
        self._names |= {value: _name(value) for value in weights.keys() - self._names.keys()}
        by_name = {self._names[value]: value for value in weights}
        if len(by_name) < len(weights) or max(map(len, by_name)) > MAX_OUTCOME:
            raise Misuse(f"The values that chance picks from must differ as text, within {MAX_OUTCOME} characters.")
        if (name := next(self._applied, None)) is None:
            raise Waiting([Outcome(name, to) for name in by_name], list(weights.values()))
        if name not in by_name:
            raise Impossible
        return by_name[name]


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
