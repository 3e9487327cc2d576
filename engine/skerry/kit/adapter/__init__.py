"""The adapter, which turns a class on the kit into `Rules`."""

from collections.abc import Callable
from enum import auto
from functools import cache
from typing import Annotated, Any, TypeVar

from skerry.errors import Refusal, RefusalCode
from skerry.kit.adapter import bots, defects, drawing, secrets, words
from skerry.kit.adapter.definition import AnyGame, Definition
from skerry.kit.adapter.state import State
from skerry.kit.adapter.table import RULES_CONTRADICTED, Table
from skerry.kit.game import Game
from skerry.kit.values import Action
from skerry.referee import Referee
from skerry.rules import RULES_BY_ID, Rules
from skerry.scores import Scores
from skerry.types import doc
from skerry.writing import to_json

A = TypeVar("A", bound=Action)


class Code(RefusalCode):
    ILLEGAL_ACTION = auto()


class KitReferee(Referee[Any, Any, Any]):
    """A referee that is pickled as its game's class, so that it can be sent to a pool of processes."""

    def __init__(self, game: type[AnyGame]) -> None:
        super().__init__(_rules(game))
        self.game = game

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return referee, (self.game,)


def referee(game: type[Game[A]]) -> Referee[Any, A, Any]:
    """Return the Referee of a game's class. Raise GameError if Skerry cannot serve the class."""
    made = _referee(game)
    RULES_BY_ID[made.rules.id] = made.rules
    return made


_referee = cache(KitReferee)


def _rules(game: type[AnyGame]) -> Rules[Any, Any, Any]:
    definition = Definition(game)
    state = definition.state_type({"__reduce__": lambda state: (_unpickled, (game, to_json(state)))})
    table = Table(definition, state)

    def check(state: State, action: Action) -> Action:
        if action not in table.actions(state):
            raise Refusal(Code.ILLEGAL_ACTION)
        return action

    return Rules(
        id=definition.id,
        name=definition.name,
        schema_prefix=definition.id.title().replace("-", ""),
        seats=definition.seats,
        format=definition.version,
        state=state,
        options=definition.options,
        action=definition.action_type(),
        event=definition.event_type(),
        refusals=Code,
        defect_names=[RULES_CONTRADICTED],
        tiles=Annotated[tuple[str, ...], doc("Empty, as this game has no tile set.")],
        default_tiles=(),
        presets={},
        set_up=table.set_up,
        mover=table.mover,
        actions=table.actions,
        outcomes=table.outcomes,
        action_types=lambda state: definition.actions,
        check=check,
        play=table.play,
        score=_Scorer(game, table),
        view=secrets.view,
        shows_a_secret=lambda before, after: before.kit.disclosures != after.kit.disclosures,
        defects=defects.checks(table),
        sample=table.sample,
        bots=bots.bots(table),
        drawing=drawing.drawing(table),
        wording=words.wording(table),
    )


class _Scorer:
    """A game's `score`. A Turn holds it until its scores are asked for, so it must survive pickling."""

    def __init__(self, game: type[AnyGame], table: Table) -> None:
        self._game, self._table = game, table

    def __call__(self, state: State) -> Scores:
        return self._table.score(state)

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return _scorer, (self._game,)


def _scorer(game: type[AnyGame]) -> Callable[[Any], Scores]:
    return referee(game).rules.score


def _unpickled(game: type[AnyGame], data: object) -> Any:
    return referee(game).load_state(data)
