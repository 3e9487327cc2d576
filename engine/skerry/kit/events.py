"""The events that every game on the kit has. Docstrings here appear in OpenAPI."""

from typing import Annotated, Generic, TypeVar

from skerry.kit.values import SecretId
from skerry.state import BaseEvent
from skerry.types import doc
from skerry.values import Value

A = TypeVar("A")
V = TypeVar("V")

_PLACEHOLDERS = "`{seat 0}` stands for that player's name."


class Known(Value, Generic[V]):
    """A secret and its value."""

    id: SecretId
    value: V


class Played(BaseEvent, Generic[A]):
    """A seat took an action."""

    seat: int
    action: A


class Drawn(BaseEvent):
    """Chance picked in the open."""

    values: Annotated[tuple[str, ...], doc("What came up, in words.")]


class Dealt(BaseEvent):
    """Chance dealt face down."""

    secrets: tuple[SecretId, ...]


class Shown(BaseEvent):
    """One seat saw some secrets."""

    seat: int
    secrets: tuple[SecretId, ...]


class Revealed(BaseEvent, Generic[V]):
    """Some secrets were turned face up."""

    secrets: tuple[Known[V], ...]


class Announced(BaseEvent):
    """Everyone was told a fact about some secrets."""

    secrets: tuple[SecretId, ...]
    question: Annotated[str, doc(f"The game's words. {_PLACEHOLDERS}")]
    answer: Annotated[str, doc("`yes`, `no`, a number or a word.")]


class Logged(BaseEvent):
    """The game wrote a line in its log."""

    line: Annotated[str, doc(f"The game's words. {_PLACEHOLDERS}")]
