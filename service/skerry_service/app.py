"""The app factory."""

import os
from collections.abc import Callable
from typing import Any

from flask import Flask, request
from werkzeug import Response
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from skerry_schemas.reading import did_you_mean, quoted
from skerry_service import problems, routes, sealed
from skerry_service.cache import Cache, cache_for
from skerry_service.metrics import Metrics
from skerry_service.middleware.call import current_call
from skerry_service.middleware.request_path import RequestPath
from skerry_service.openapi import Api
from skerry_service.pages import add_pages
from skerry_service.plugins import Served, served
from skerry_service.problems import Problem
from skerry_service.settings import Settings


class _SyncFlask(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Skip Flask's check for async views, which it makes six times in a request. There are none."""
        return func


def create_app(settings: Settings | None = None, cache: Cache | None = None, games: Served | None = None) -> Flask:
    """Make the WSGI app. By default its settings come from the environment, and they choose its cache and games."""
    settings = settings or Settings.read(os.environ)
    app = _SyncFlask(__name__, static_folder=None)
    app.url_map.merge_slashes = False  # or Werkzeug would answer a doubled slash with a redirect
    app.config["PROPAGATE_EXCEPTIONS"] = True  # to the request path, which answers and logs them
    cache, games = cache or cache_for(settings), games or served(settings.games)
    metrics = Metrics(settings.metrics_key) if settings.metrics_key else None
    sealed_games, store_health = sealed.set_up(app, settings, metrics)

    api = Api(app, games.games.values())
    api.register_blueprint(routes.service_routes(cache, store_health, games.games))
    for referee in games.games.values():
        blueprint = routes.game_routes(referee)
        sealed.add_sealed_routes(blueprint, referee, sealed_games)
        api.register_blueprint(blueprint)
    add_pages(app)

    app.register_error_handler(Problem, _respond)
    for kind in problems.CLIENT_ERRORS:
        app.register_error_handler(kind, _client_error)
    paths = list(api.spec.to_dict()["paths"])
    app.register_error_handler(HTTPException, lambda error: _http_error(error, paths))
    if metrics:
        metrics.routes.update(paths)
        app.register_blueprint(routes.metrics_routes(metrics))
    app.wsgi_app = RequestPath(app.wsgi_app, settings, cache, metrics, games.code_hash)  # type: ignore[method-assign]
    return app


def _respond(problem: Problem) -> Response:
    return current_call().refuse(problem)


def _client_error(error: Any) -> Response:
    return _respond(problems.problem_of(error))


def _http_error(error: HTTPException, paths: list[str]) -> Response:
    if isinstance(error, NotFound):
        problem = Problem(404, "not_found", f"No route is {quoted(request.path)}.{did_you_mean(request.path, paths)}")
    elif isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        hint = " A redirect, as from http to https, can turn a POST into a GET." if request.method == "GET" else ""
        problem = Problem(405, "method_not_allowed", f"This route takes {allowed}.{hint}")
        problem.headers.append(("Allow", allowed))
    else:
        problem = Problem(error.code or 400, error.name.lower().replace(" ", "_"), error.description or error.name)
    return _respond(problem)
