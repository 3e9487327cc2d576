"""The registry: a referee for each game. Routes, OpenAPI and `skerry audit` follow from it."""

from typing import Any

from skerry.games import entdecker, islands
from skerry.referee import Referee
from skerry.rules import A, O, Rules, S

GAMES: dict[str, Referee[Any, Any, Any]] = {}


def register(rules: Rules[S, A, O]) -> Referee[S, A, O]:
    GAMES[rules.id] = Referee(rules)
    return GAMES[rules.id]


ISLANDS = register(islands.RULES)
ENTDECKER = register(entdecker.RULES)
