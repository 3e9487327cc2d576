"""The one line that adds a game. `pytest -p tests.toy_game.plugin` runs the generic tests with it."""

from skerry.games import register
from tests.toy_game.pebbles import RULES

register(RULES)
