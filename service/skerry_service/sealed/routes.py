"""The routes of sealed games. Their docstrings appear in OpenAPI."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Response
from msgspec.structs import replace

from skerry import History, to_json
from skerry_schemas import sealed
from skerry_schemas.derived import schema_for
from skerry_service.problems import Problem
from skerry_service.routes.blueprint import Blueprint, json_response
from skerry_service.sealed import answers
from skerry_service.sealed.calls import AnyReferee, Attempt, Table, new_game, perform
from skerry_service.sealed.game import Seat
from skerry_service.sealed.vault import Conflict, Vault, unavailable
from skerry_service.settings import MAKE_A_SEAL_KEY

_TICKET, _ID = "gAAAAABpTU0x…", "5f0c2d9e7b1a4c38a6e4d27f90b3c815"  # for the examples


def add_sealed_routes(blp: Blueprint, referee: AnyReferee, vault: Vault | None) -> None:
    """Add the routes under `sealed/` to a game's blueprint. With no vault, sealing is off."""
    schema = partial(schema_for, rules=referee.rules)
    setup = {"players": referee.rules.seats[0], "first_seat": 0, "seed": "example"}
    invited, seated = _example_tables(referee, setup)
    ticket, claim = {"ticket": _TICKET}, {"claim": "c1b6f0a2-77d4-4e0b-9a53-0e8d41f6b2c7", "name": "Ada"}
    invitation, turn = (to_json(answers.sealed_turn(table, _TICKET)) for table in (invited, seated))

    def open_vault() -> Vault:
        if vault is None:
            detail = f"Sealed games are off until SKERRY_SEAL_KEYS is set to a secret. {MAKE_A_SEAL_KEY}"
            raise Problem(501, "sealing_off", detail)
        return vault

    def respond(table: Table) -> Response:
        return json_response(answers.sealed_turn(table, open_vault().keys.seal(answers.ticket_for(table))))

    def call(body: Any, act: Callable[[Attempt], None] | None = None) -> Attempt:
        return perform(referee, open_vault(), body.ticket, body.language, act)

    @blp.post("/sealed/new")
    @blp.arguments(schema(sealed.SealedNewRequest), example=setup)
    @blp.response(200, schema(sealed.SealedTurn), example=invitation)
    def sealed_new(body: sealed.SealedNewRequest[Any]) -> Response:
        """Set a sealed game up

        The answer has a spectator's ticket, which is the invitation. Each person joins with it, the creator too.
        """
        try:
            table = Table(referee, open_vault().save(new_game(referee, body), None), None, body.language)
        except Conflict:  # the Redis client sent the write twice
            raise unavailable("The store's answer was lost.") from None
        table.catch_up(0)
        return respond(table)

    @blp.post("/sealed/join")
    @blp.arguments(schema(sealed.SealedJoinRequest), example=ticket | claim)
    @blp.response(200, schema(sealed.SealedTurn), example=turn)
    @blp.alt_response(409, "SealedRefused")
    def sealed_join(body: sealed.SealedJoinRequest) -> Response:
        """Take a seat in a sealed game

        The answer has that seat's ticket. Nobody moves until every seat is taken.
        """
        return respond(call(body, lambda attempt: attempt.join(body.claim, body.seat, body.name)))

    @blp.post("/sealed/view")
    @blp.arguments(schema(sealed.SealedRequest), example=ticket)
    @blp.response(200, schema(sealed.SealedTurn), example=turn)
    @blp.alt_response(409, "SealedRefused")
    def sealed_view(body: sealed.SealedRequest) -> Response:
        """Show a sealed game as it stands

        Call it when `version` differs from yours, when `seconds_left` runs out, and while `more` is true.
        """
        return respond(call(body))

    @blp.post("/sealed/play")
    @blp.arguments(schema(sealed.SealedPlayRequest), example=ticket | {"action": turn["actions"][0]})
    @blp.response(200, schema(sealed.SealedTurn), example=turn)
    @blp.alt_response(409, "SealedRefused")
    def sealed_play(body: sealed.SealedPlayRequest[Any]) -> Response:
        """Play an action in a sealed game, and then the bots

        The ticket must be at the game's newest `ply`. A repeat of a move that was played is answered as `view` is.
        """
        return respond(call(body, lambda attempt: attempt.play(body.action)))

    @blp.post("/sealed/resign")
    @blp.arguments(schema(sealed.SealedRequest), example=ticket)
    @blp.response(200, schema(sealed.SealedTurn), example=turn)
    @blp.alt_response(409, "SealedRefused")
    def sealed_resign(body: sealed.SealedRequest) -> Response:
        """Give the ticket's seat up

        While two or more seats stay, a stand-in moves for it. A repeat is answered as `view` is.
        """
        return respond(call(body, Attempt.resign))

    @blp.post("/sealed/history")
    @blp.arguments(schema(sealed.SealedHistoryRequest), example=ticket)
    @blp.response(200, schema(History), example=to_json(answers.history(seated, 0, False)))
    @blp.alt_response(409, "SealedRefused")
    def sealed_history(body: sealed.SealedHistoryRequest) -> Response:
        """List the steps of a sealed game

        A page of them, as the ticket's seat saw them.
        """
        return json_response(answers.history(call(body), body.since, body.states))

    @blp.get("/sealed/version")
    @blp.arguments(schema(sealed.SealedVersionQuery), location="query")
    @blp.response(200, schema(sealed.SealedVersion), example={"version": 12})
    def sealed_version(query: sealed.SealedVersionQuery) -> Response:
        """Tell whether a sealed game has changed

        A waiting player polls this. It needs no ticket, and changes nothing.
        """
        return json_response(sealed.SealedVersion(open_vault().version(referee.rules.id, query.id)))


def _example_tables(referee: AnyReferee, setup: dict[str, Any]) -> tuple[Table, Table]:
    """Return a game as its invitation shows it, and as seat 0 sees it once all have joined."""
    game = replace(new_game(referee, sealed.SealedNewRequest(**setup)), id=_ID, version=1)
    seats = (Seat(claim=b"", name="Ada"), *[Seat(claim=b"")] * (len(game.seats) - 1))
    full = replace(game, seats=seats, version=1 + len(seats))
    return Table(referee, game, None, None), Table(referee, full, 0, None)
