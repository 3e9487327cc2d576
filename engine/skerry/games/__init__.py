"""Skerry's own games, which every server has.

In a game's code, a "ruling" is Skerry's decision where the rulebook is silent. The game's page in docs/ lists them.
"""

import copyreg
from typing import Any

from skerry.games import entdecker, islands
from skerry.referee import Referee
from skerry.rules import RULES_BY_ID, A, O, Rules, S

GAMES: dict[str, Referee[Any, Any, Any]] = {}


def _register(rules: Rules[S, A, O]) -> Referee[S, A, O]:
    RULES_BY_ID[rules.id], GAMES[rules.id] = rules, Referee(rules)
    return GAMES[rules.id]


def _registered(game: str) -> Referee[Any, Any, Any]:
    return GAMES[game]


# Pickle a referee by its game's id, so that it and its methods can be sent to a pool of processes.
copyreg.pickle(Referee, lambda referee: (_registered, (referee.rules.id,)))

ISLANDS = _register(islands.RULES)
ENTDECKER = _register(entdecker.RULES)
