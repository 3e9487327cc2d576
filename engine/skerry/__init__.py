"""Skerry's engine. The names in `__all__` are public; docs/library.md describes them."""

from skerry.errors import InvalidInput, Refusal
from skerry.games import ENTDECKER, ISLANDS
from skerry.referee import Move, Referee, Turn
from skerry.scores import Scores
from skerry.writing import to_json

__all__ = ["ENTDECKER", "ISLANDS", "InvalidInput", "Move", "Referee", "Refusal", "Scores", "Turn", "to_json"]
