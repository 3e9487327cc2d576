"""The kit, on which a page of Python is a game that Skerry serves."""

from skerry.kit.errors import GameError

__all__ = ["GameError"]
