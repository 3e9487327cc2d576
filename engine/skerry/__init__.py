"""Skerry's engine. The names in `__all__` are public; docs/library.md describes them."""

from skerry.errors import InvalidInput, Refusal
from skerry.games import ENTDECKER, GAMES, ISLANDS
from skerry.referee import History, Move, RankedAction, Referee, Step, Turn
from skerry.scores import Scores
from skerry.words import Label
from skerry.writing import to_json

__all__ = [
    "ENTDECKER",
    "GAMES",
    "ISLANDS",
    "History",
    "InvalidInput",
    "Label",
    "Move",
    "RankedAction",
    "Referee",
    "Refusal",
    "Scores",
    "Step",
    "Turn",
    "to_json",
]
