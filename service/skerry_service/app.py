"""The app factory."""

import os
from typing import Any

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from skerry.games import GAMES
from skerry_schemas.reading import did_you_mean, quoted
from skerry_service import problems, routes
from skerry_service.cache import Cache, cache_for
from skerry_service.middleware import add_middleware
from skerry_service.openapi import Api
from skerry_service.pages import add_pages
from skerry_service.problems import Problem
from skerry_service.sealed.routes import add_sealed_routes
from skerry_service.sealed.vault import Vault
from skerry_service.settings import Settings


def create_app(settings: Settings | None = None, cache: Cache | None = None) -> Flask:
    """Make the WSGI app. By default its settings come from the environment, and they choose its cache."""
    settings = settings or Settings.read(os.environ)
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False  # or Werkzeug would answer a doubled slash with a redirect
    cache = cache or cache_for(settings)
    vault = Vault(settings) if settings.seal_keys else None

    api = Api(app)
    api.register_blueprint(routes.service_routes(cache, vault.health if vault else None))
    for referee in GAMES.values():
        blueprint = routes.game_routes(referee)
        add_sealed_routes(blueprint, referee, vault)
        api.register_blueprint(blueprint)
    add_pages(app)

    app.register_error_handler(Problem, _respond)
    for kind in problems.CALLERS_FAULTS:
        app.register_error_handler(kind, _callers_fault)
    paths = list(api.spec.to_dict()["paths"])
    app.register_error_handler(HTTPException, lambda error: _http_error(error, paths))
    add_middleware(app, settings, cache)
    return app


def _respond(problem: Problem) -> Response:
    return Response(problem.body(), problem.status, problem.headers, content_type=problems.MEDIA_TYPE)


def _callers_fault(error: Any) -> Response:
    return _respond(problems.problem_of(error))


def _http_error(error: HTTPException, paths: list[str]) -> Response:
    if isinstance(error, NotFound):
        return _respond(
            Problem(404, "not_found", f"No route is {quoted(request.path)}.{did_you_mean(request.path, paths)}")
        )
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = _respond(Problem(405, "method_not_allowed", f"This route takes {allowed}."))
        response.headers["Allow"] = allowed
        return response
    return _respond(Problem(error.code or 400, error.name.lower().replace(" ", "_"), error.description or error.name))
