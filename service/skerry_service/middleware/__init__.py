"""What every request passes before Flask. It is plain WSGI, so that a cached answer costs none of Flask's time."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from skerry_service.cache import Cache
from skerry_service.middleware.bodies import check_length, with_whole_body
from skerry_service.middleware.caching import with_cache
from skerry_service.middleware.cors import PREFLIGHT
from skerry_service.middleware.keys import with_api_keys
from skerry_service.middleware.reporting import with_reporting
from skerry_service.settings import Settings


def add_middleware(app: Flask, settings: Settings, cache: Cache) -> None:
    """Wrap the app, from the inside out. A request meets the last of these first."""
    app.config["PROPAGATE_EXCEPTIONS"] = True  # to `with_reporting`, which answers and logs them
    flask = app.wsgi_app
    api = with_cache(flask, cache)
    api = with_whole_body(api)
    api = with_api_keys(api, settings.api_keys)

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] == "OPTIONS":
            return PREFLIGHT(environ, start_response)
        check_length(environ)
        path = environ["PATH_INFO"] = "/" + environ.get("PATH_INFO", "").strip("/")
        return (api if f"{path}/".startswith("/v1/") else flask)(environ, start_response)

    app.wsgi_app = with_reporting(dispatch, settings.cors_origins)  # type: ignore[method-assign, assignment]
