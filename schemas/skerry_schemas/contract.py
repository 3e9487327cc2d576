"""What one game adds to the contract, and the operations that it offers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from skerry.errors import RefusalCode
from skerry.referee import Referee
from skerry_schemas.fields import Field, Shape, Union
from skerry_schemas.reading import Reader


@dataclass(frozen=True)
class Operation:
    """One POST: JSON data in, and out a value for `write`. With no `answer` shape, out comes an SVG."""

    name: str
    summary: str
    about: str
    reader: Reader[Any]
    answer: type[Shape] | None
    run: Callable[[Any], object]
    example: Mapping[str, object]
    refuses: bool = False  # whether it can answer 409
    is_pure: Callable[[Any], bool] = lambda body: True  # whether that body always gets the same answer


@dataclass(frozen=True, kw_only=True)
class Contract:
    referee: Referee[Any, Any, Any]
    prefix: str  # of schema names and, in lower case, of operation ids
    state: type[Shape]
    action: Union
    action_type: Any
    event: Union
    refusals: type[RefusalCode]
    options: type[Shape]
    default_words: Mapping[str, str]  # of the options that are a choice of words
    tiles: Field
    default_tiles: object
    own_operations: tuple[Operation, ...] = ()

    @property
    def id(self) -> str:
        return self.referee.rules.id
