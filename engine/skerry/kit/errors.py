"""The exception for a mistake in a game's own code."""


class GameError(Exception):
    """A mistake in a game's own code. Its message is one line that names the game, and is safe to log."""
