"""The exceptions for a mistake in a game's own code."""

from collections.abc import Iterable
from difflib import get_close_matches


class GameError(Exception):
    """A mistake in a game's own code. Its message is one line that names the game, and is safe to log."""


class Misuse(Exception):
    """A use of the kit that it does not allow. The adapter turns it into a GameError, by adding the game and the place.

    Its message gives the remedy, and never a secret's value.
    """


def no_such_field(name: str, known: Iterable[str]) -> str:
    """Return the sentences for an attribute that a game lacks, which is most often a misspelt one."""
    nearest = get_close_matches(name, list(known), n=1)
    remedy = f"Did you mean `{nearest[0]}`?" if nearest else "Declare it in the class, with its type."
    return f"There is no field `{name}`. {remedy}"
