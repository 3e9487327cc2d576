"""The routes. Each game's are made from its contract, so none here names a game."""

from collections.abc import Sequence

from flask import Response, request
from flask_smorest import Blueprint

from skerry.writing import write
from skerry_schemas.common import GameList, Health
from skerry_schemas.contract import Operation
from skerry_schemas.operations import Operations
from skerry_service import VERSION, openapi
from skerry_service.cache import Cache


def _json(value: object) -> Response:
    return Response(write(value), content_type=openapi.JSON)


def _picture(svg: str) -> Response:
    body = svg.encode("ascii", "xmlcharrefreplace")  # the same picture in whatever charset a client assumes
    return Response(body, content_type=openapi.SVG)


def service_routes(games: Sequence[Operations], cache: Cache) -> Blueprint:
    blueprint = Blueprint("service", __name__, description="The service itself.")
    listing = {"games": [game.summary() for game in games]}
    healthy = {"status": "ok", "version": VERSION}

    def list_games() -> Response:
        """List the games

        Each game has its routes under `/v1/games/{id}`.
        """
        return _json(listing)

    def health() -> Response:
        """Check the service

        It needs no API key, and stays 200 when the cache is down.
        """
        return _json({**healthy, "cache": cache.health()})

    well = {**healthy, "cache": {"backend": "redis", "status": "ok"}}
    blueprint.get("/v1/games")(blueprint.doc(**openapi.of_get("listGames", GameList, listing))(list_games))
    blueprint.get("/healthz")(blueprint.doc(**openapi.of_get("health", Health, well, keyed=False))(health))
    return blueprint


def game_routes(game: Operations) -> Blueprint:
    contract = game.game
    name = contract.prefix.lower()
    blueprint = Blueprint(name, __name__, url_prefix=f"/v1/games/{contract.id}", description=game.referee.rules.name)
    description = game.description()

    def describe() -> Response:
        """Describe the game

        Its player counts, the options of `new`, and the default tiles.
        """
        return _json(description)

    blueprint.get("")(
        blueprint.doc(**openapi.of_get(f"{name}Describe", game.bodies.description, description))(describe)
    )
    for operation in game.listed():
        _add_post(blueprint, operation, name + operation.name.title().replace("-", ""))
    return blueprint


def _add_post(blueprint: Blueprint, operation: Operation, operation_id: str) -> None:
    def post() -> Response:
        body = operation.reader.read_body(request.get_data())
        answer = operation.run(body)
        response = _json(answer) if operation.answer else _picture(str(answer))
        if not operation.is_pure(body):
            response.cache_control.no_store = True
        return response

    documented = blueprint.doc(**openapi.of_post(operation_id, operation))(post)
    blueprint.post(f"/{operation.name}", endpoint=operation_id)(documented)
