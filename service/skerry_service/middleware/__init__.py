"""The middleware before Flask. It is plain WSGI, so that a cached answer costs none of Flask's time."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from skerry_service.cache import Cache, RedisCache
from skerry_service.metrics import Metrics
from skerry_service.middleware.bodies import check_length, with_whole_body
from skerry_service.middleware.caching import with_cache
from skerry_service.middleware.compression import with_gzip
from skerry_service.middleware.cors import PREFLIGHT
from skerry_service.middleware.counters import Counters
from skerry_service.middleware.fairness import with_fair_shares
from skerry_service.middleware.keys import with_api_keys
from skerry_service.middleware.rate_limit import with_rate_limit
from skerry_service.middleware.reporting import with_reporting
from skerry_service.settings import Settings

GIVEN_PATH = "skerry.given_path"  # the environ key of the path before its stray slashes were removed
PARSE_PROBLEM = "skerry.parse_problem"  # the environ key of the Problem with a request that gunicorn could not parse


def add_middleware(app: Flask, settings: Settings, cache: Cache, metrics: Metrics | None = None) -> None:
    """Wrap the app, from the inside out. A request meets the last of these first."""
    app.config["PROPAGATE_EXCEPTIONS"] = True  # to `with_reporting`, which answers and logs them
    counters = Counters(cache.redis if isinstance(cache, RedisCache) else None)
    flask = app.wsgi_app
    api = with_fair_shares(flask)
    api = with_cache(api, cache)
    api = with_gzip(api)
    api = with_whole_body(api)
    api = with_rate_limit(api, counters, settings.trusted_proxies)
    api = with_api_keys(api, settings)

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if PARSE_PROBLEM in environ:
            raise environ[PARSE_PROBLEM]
        if environ["REQUEST_METHOD"] == "OPTIONS":
            return PREFLIGHT(environ, start_response)
        check_length(environ)
        given = environ[GIVEN_PATH] = environ.get("PATH_INFO", "")
        path = environ["PATH_INFO"] = "/" + given.strip("/")
        return (api if f"{path}/".startswith("/v1/") else flask)(environ, start_response)

    app.wsgi_app = with_reporting(dispatch, settings.cors_origins, metrics)  # type: ignore[method-assign, assignment]
