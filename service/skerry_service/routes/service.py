"""The routes that belong to no game: the list of games, and the health check. Their docstrings appear in OpenAPI."""

from collections.abc import Callable, Mapping
from typing import Any

from flask import Response

from skerry import Referee
from skerry.referee.description import summary
from skerry_schemas.answers import GameList, Health
from skerry_schemas.derived import schema_for
from skerry_schemas.requests import LanguageQuery
from skerry_service.cache import Cache
from skerry_service.routes.blueprint import Blueprint, json_response
from skerry_service.version import VERSION


def service_routes(
    cache: Cache, store_health: Callable[[], dict[str, str] | None], games: Mapping[str, Referee[Any, Any, Any]]
) -> Blueprint:
    """Build the blueprint. `store_health` gives None if there is nothing to say of sealed games."""
    blp = Blueprint("service", __name__, description="The service itself.")
    healthy = {"status": "ok", "version": VERSION}

    @blp.get("/v1/games")
    @blp.arguments(schema_for(LanguageQuery), location="query")
    @blp.response(200, schema_for(GameList))
    @blp.doc(operationId="listGames")
    def list_games(query: LanguageQuery) -> Response:
        """List the games

        Each game has its routes under `/v1/games/{id}`.
        """
        return json_response(GameList(tuple(summary(referee.rules, query.language) for referee in games.values())))

    @blp.get("/healthz")
    @blp.response(200, schema_for(Health), example=healthy | {"cache": {"backend": "redis", "status": "ok"}})
    @blp.doc(operationId="health", security=[])
    def health() -> Response:
        """Check the service

        It needs no API key, and stays 200 when the cache or the store is down.
        """
        store = store_health()
        return json_response(healthy | {"cache": cache.health()} | ({"store": store} if store else {}))

    return blp
