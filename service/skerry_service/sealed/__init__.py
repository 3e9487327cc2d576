"""Sealed games: the database has the game, and a player holds a ticket to it. docs/sealed.md has the rules.

Start at `calls`, where a request loads a `table`, makes the `decisions` and stores them. `answers` then shows the
result, and `routes` is the HTTP around those. `repository` is the SQL that keeps a `game` in one of `databases`.
"""

import weakref
from collections.abc import Callable

from flask import Flask

from skerry_service.logs import log
from skerry_service.metrics import Metrics
from skerry_service.middleware.call import current_call
from skerry_service.problems import Problem
from skerry_service.sealed.calls import SealedGames
from skerry_service.sealed.databases import database_for
from skerry_service.sealed.databases.base import DatabaseError
from skerry_service.sealed.routes import add_sealed_routes
from skerry_service.settings import Settings

__all__ = ["add_sealed_routes", "set_up", "start"]

Health = Callable[[], dict[str, str] | None]

_NO_DATABASE = (
    "SKERRY_SEAL_KEYS is set, but sealed games are off until DATABASE_URL or SKERRY_STORE_FILE names a database. "
    "The games of release 1.2 are left as they are."
)


def set_up(app: Flask, settings: Settings, metrics: Metrics | None) -> tuple[SealedGames | None, Health]:
    """Return an app's sealed games, or None without a database, and the function that gives `store` of /healthz."""
    if database := database_for(settings):
        games = app.extensions[__name__] = SealedGames(database, settings, metrics)
        app.register_error_handler(DatabaseError, lambda error: current_call().refuse(_unavailable(error)))
        weakref.finalize(app, games.upkeep.stop)
        return games, games.upkeep.health
    if settings.seal_keys:
        log("sealing_off", detail=_NO_DATABASE)
        return None, lambda: {"backend": "none", "status": "down", "detail": _NO_DATABASE}
    return None, lambda: None


def start(app: Flask) -> None:
    """Start the upkeep of an app's database, in a worker. Otherwise it starts with the first call that needs it."""
    if games := app.extensions.get(__name__):
        games.upkeep.start()


def _unavailable(error: DatabaseError) -> Problem:
    log("store_unavailable", detail=str(error))
    return Problem(503, "store_unavailable", f"{error} Send the same call again.", retry_after=1)
