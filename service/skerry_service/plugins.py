"""The games that a server or a command serves."""

from typing import Any, NamedTuple

from skerry import GAMES, Referee


class Served(NamedTuple):
    games: dict[str, Referee[Any, Any, Any]]
    """Each game's referee by its id, with Skerry's own games first."""

    code_hash: bytes
    """A hash of the other games' code, so that a cache never serves the answers of other rules."""


def served(listed: str | None) -> Served:
    """Return the games to serve, given the text of SKERRY_GAMES."""
    return Served(dict(GAMES), b"")
