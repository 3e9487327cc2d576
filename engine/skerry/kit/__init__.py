"""The kit, on which a page of Python is a game that Skerry serves.

The names in `__all__` are public, and docs/your-game.md describes them. The modules are not.
"""

from skerry.kit.adapter import referee
from skerry.kit.errors import GameError
from skerry.kit.game import Game
from skerry.kit.values import Action, Cell, Grid, Record, Secret, name_of

__all__ = ["Action", "Cell", "Game", "GameError", "Grid", "Record", "Secret", "name_of", "referee"]
