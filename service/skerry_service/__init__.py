"""Skerry over HTTP, and the `skerry` command.

The routes, the settings, the command and `create_app()` are public; these modules are not.
"""

from typing import TYPE_CHECKING

from skerry_service.version import VERSION

if TYPE_CHECKING:
    from flask import Flask

    from skerry_service.cache import Cache
    from skerry_service.settings import Settings

__all__ = ["VERSION", "create_app"]


def create_app(settings: "Settings | None" = None, cache: "Cache | None" = None) -> "Flask":
    """Make the WSGI app, for `flask run` or any server. It imports late, so that `skerry audit` loads no Flask."""
    from skerry_service import app

    return app.create_app(settings, cache)
