"""The routes of sealed games. Their docstrings appear in OpenAPI."""

from functools import partial
from typing import Any

from flask import Response

from skerry import History
from skerry_schemas import sealed
from skerry_schemas.derived import schema_for
from skerry_service.middleware.call import current_call
from skerry_service.problems import Problem
from skerry_service.routes.blueprint import Blueprint, json_response
from skerry_service.sealed import answers, decisions, examples
from skerry_service.sealed.calls import SealedGames
from skerry_service.sealed.decisions import Seen
from skerry_service.sealed.table import AnyReferee, Table


def add_sealed_routes(blp: Blueprint, referee: AnyReferee, sealed_games: SealedGames | None) -> None:
    """Add the routes under `sealed/` to a game's blueprint. With no `sealed_games`, sealing is off."""
    schema, example = partial(schema_for, rules=referee.rules), examples.for_game(referee)

    def games() -> SealedGames:
        if sealed_games is None:
            detail = "Sealed games need a database. Set DATABASE_URL for PostgreSQL, or SKERRY_STORE_FILE for SQLite."
            raise Problem(501, "sealing_off", detail)
        sealed_games.upkeep.start()
        return sealed_games

    def respond(table: Table, seen: Seen | None = None) -> Response:
        repository = games().repository
        table, deadline = answers.catch_up(repository, table, seen), table.deadline(games().database.available_since)
        return json_response(answers.sealed_turn(table, deadline, answers.record(repository, table)))

    @blp.post("/sealed/new")
    @blp.arguments(schema(sealed.SealedNewRequest), example=example.setup)
    @blp.response(200, schema(sealed.SealedTurn), example=example.invitation)
    def sealed_new(body: sealed.SealedNewRequest[Any]) -> Response:
        """Set a sealed game up

        The answer has a spectator's ticket, which is the invitation. Each person joins with it, the creator too.
        """
        return respond(games().new(referee, body, current_call().limited_address))

    @blp.post("/sealed/join")
    @blp.arguments(schema(sealed.SealedJoinRequest), example=examples.TICKET | examples.CLAIM)
    @blp.response(200, schema(sealed.SealedTurn), example=example.turn)
    @blp.alt_response(409, "SealedRefused")
    def sealed_join(body: sealed.SealedJoinRequest) -> Response:
        """Take a seat in a sealed game

        The answer has that seat's ticket. Nobody moves until every seat is taken.
        """
        return respond(*games().call(referee, body.ticket, body.language, lambda table, _: decisions.join(table, body)))

    @blp.post("/sealed/play")
    @blp.arguments(schema(sealed.SealedPlayRequest), example=examples.TICKET | {"action": example.action})
    @blp.response(200, schema(sealed.SealedTurn), example=example.turn)
    @blp.alt_response(409, "SealedRefused")
    def sealed_play(body: sealed.SealedPlayRequest[Any]) -> Response:
        """Play an action in a sealed game, and then the bots

        The ticket must be at the game's newest `ply`. A repeat of a move that was played is answered as `view` is.
        """
        return respond(*games().call(referee, body.ticket, body.language, partial(decisions.play, action=body.action)))

    @blp.get("/sealed/version")
    @blp.arguments(schema(sealed.SealedVersionQuery), location="query")
    @blp.response(200, schema(sealed.SealedVersion), example={"version": 12})
    def sealed_version(query: sealed.SealedVersionQuery) -> Response:
        """Wait until a sealed game changes

        It needs no ticket, and changes nothing. It may answer early, so leave a second between calls with no news.
        """
        waiters, rules = games().waiters, referee.rules.id
        version = waiters.version(rules, query.id)
        if version == query.after:
            with current_call().waiting() as wake:
                version = waiters.wait(rules, query.id, version, wake)
        return json_response(sealed.SealedVersion(version))

    @blp.post("/sealed/view")
    @blp.arguments(schema(sealed.SealedRequest), example=examples.TICKET)
    @blp.response(200, schema(sealed.SealedTurn), example=example.turn)
    @blp.alt_response(409, "SealedRefused")
    def sealed_view(body: sealed.SealedRequest) -> Response:
        """Show a sealed game as it stands

        Call it when `version` differs from yours, when `seconds_left` runs out, and while `more` is true.
        """
        return respond(*games().call(referee, body.ticket, body.language))

    @blp.post("/sealed/history")
    @blp.arguments(schema(sealed.SealedHistoryRequest), example=examples.TICKET)
    @blp.response(200, schema(History), example=example.history)
    @blp.alt_response(409, "SealedRefused")
    def sealed_history(body: sealed.SealedHistoryRequest) -> Response:
        """List the steps of a sealed game

        A page of them, as the ticket's seat saw them.
        """
        table, _ = games().call(referee, body.ticket, body.language)
        return json_response(answers.history(games().repository, table, body.since, body.states))

    @blp.post("/sealed/resign")
    @blp.arguments(schema(sealed.SealedRequest), example=examples.TICKET)
    @blp.response(200, schema(sealed.SealedTurn), example=example.turn)
    @blp.alt_response(409, "SealedRefused")
    def sealed_resign(body: sealed.SealedRequest) -> Response:
        """Give the ticket's seat up

        Before the game begins, the seat is free again. Later, while two or more seats stay, a stand-in moves for it.
        A repeat is answered as `view` is.
        """
        return respond(*games().call(referee, body.ticket, body.language, games().time_out, decisions.resign))
