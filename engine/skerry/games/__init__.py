"""A referee for each game."""

from skerry.games import entdecker, islands
from skerry.referee import Referee

ISLANDS = Referee(islands.RULES)
ENTDECKER = Referee(entdecker.RULES)
