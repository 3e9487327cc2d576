"""The registry: every game that the service offers."""

from skerry_schemas.games import entdecker, islands

GAMES = (islands.CONTRACT, entdecker.CONTRACT)
