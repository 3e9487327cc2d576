"""What every request passes before Flask. It is plain WSGI, so that a cached answer costs none of Flask's time."""

from flask import Flask

from skerry_service.cache import Cache
from skerry_service.middleware.gate import Gate
from skerry_service.settings import Settings


def add_middleware(app: Flask, settings: Settings, cache: Cache) -> None:
    app.config["PROPAGATE_EXCEPTIONS"] = True  # to the middleware, which answers and logs them
    app.wsgi_app = Gate(app.wsgi_app, settings, cache)  # type: ignore[method-assign]
