"""The routes that every game has. `openapi.py` adds to their documentation what is true of all."""

from functools import partial
from typing import Any

from flask import Response

from skerry.errors import Code
from skerry.referee import Referee, Turn, ViewTurn
from skerry.referee.description import Game
from skerry.scores import Scores
from skerry.writing import to_json
from skerry_schemas import answers, requests
from skerry_schemas.derived import prefix_of, schema_for
from skerry_service.routes.blueprint import Blueprint, json_response

_APPLY = "In a seeded game, all the chance that follows is played too. It takes a full state, never a view."


def game_routes(referee: Referee[Any, Any, Any]) -> Blueprint:
    rules, checked = referee.rules, referee.checked
    blp = Blueprint(prefix_of(rules).lower(), __name__, url_prefix=f"/v1/games/{rules.id}", description=rules.name)
    schema = partial(schema_for, rules=rules)
    codes = ", ".join(f"`{code.name.lower()}`" for code in (*Code, *rules.refusals))

    # The examples are the first move of a real game.
    first = to_json(referee.new(rules.seats[0], seed="example"))
    setup, state = {"players": rules.seats[0], "seed": "example"}, {"state": first["state"]}
    seat = {"seat": first["to_move"]}
    move = {"action": first["actions"][0]} | seat

    def turn_response(turn: Turn[Any, Any], body: Any) -> Response:
        return json_response(referee.with_views(turn) if body.views else turn)

    @blp.get("")
    @blp.response(200, schema(Game))
    def describe() -> Response:
        """Describe the game

        Its player counts, the options of `new`, and the default tiles.
        """
        return json_response(referee.describe())

    @blp.post("/new")
    @blp.arguments(schema(requests.NewRequest), example=setup)
    @blp.response(200, schema(Turn))
    def new(body: requests.NewRequest[Any]) -> Response:
        """Set a game up

        Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players views.
        """
        response = turn_response(referee.new(**requests.arguments_of(body)), body)
        if body.chance == "seeded" and body.seed is None:
            response.cache_control.no_store = True
        return response

    @blp.post("/actions")
    @blp.arguments(schema(requests.ActionsRequest), example=state)
    @blp.response(200, schema(Turn))
    def actions(body: requests.ActionsRequest[Any]) -> Response:
        """List the legal actions

        Where a stored state or a view stands. The answer has no events.
        """
        return json_response(referee.turn(checked(body.state)))

    @blp.post("/validate")
    @blp.arguments(schema(requests.ValidateRequest), example=state | move)
    @blp.response(200, schema(answers.Verdict))
    def validate(body: requests.ValidateRequest[Any, Any]) -> Response:
        """Judge an action without playing it

        A refused action is a 200 here, with the refusal that `apply` would give. A view acts as its seat.
        """
        if refusal := referee.validate(checked(body.state), body.action, body.seat):
            return json_response(answers.Verdict(False, answers.Refusal(refusal.code, refusal.detail)))
        return json_response(answers.Verdict(True))

    @blp.post("/apply")
    @blp.arguments(schema(requests.ApplyRequest), example=state | move)
    @blp.response(200, schema(Turn))
    @blp.alt_response(409, "Refused")
    @blp.doc(description=f"{_APPLY} The codes of its refusals, so far: {codes}.")
    def apply(body: requests.ApplyRequest[Any, Any]) -> Response:
        """Play an action"""
        return turn_response(referee.apply(checked(body.state), body.action, body.seat), body)

    @blp.post("/score")
    @blp.arguments(schema(requests.ScoreRequest), example=state)
    @blp.response(200, schema(Scores))
    def score(body: requests.ScoreRequest[Any]) -> Response:
        """Score a state

        Totals and their lines for a state or a view, with the winners if the game is over.
        """
        return json_response(rules.score(checked(body.state)))

    @blp.post("/view")
    @blp.arguments(schema(requests.ViewRequest), example=state | seat)
    @blp.response(200, schema(ViewTurn))
    def view(body: requests.ViewRequest[Any]) -> Response:
        """Show a state as one seat sees it

        The view has the public part of the state and what that seat knows. The answer has no events.
        """
        return json_response(referee.view(checked(body.state), body.seat))

    @blp.post("/replay")
    @blp.arguments(schema(requests.ReplayRequest), example={"setup": setup, "moves": [move]})
    @blp.response(200, schema(Turn))
    @blp.alt_response(409, "Refused")
    def replay(body: requests.ReplayRequest[Any, Any, Any]) -> Response:
        """Play many moves

        Answers what the last `apply` would have. A refusal has the `index` of the first bad move.
        """
        return turn_response(referee.replay(body.start(referee), body.moves), body)

    @blp.post("/suggest")
    @blp.arguments(schema(requests.SuggestRequest), example=state | {"bot": "random"})
    @blp.response(200, schema(answers.Suggestion))
    @blp.alt_response(409, "Refused")
    def suggest(body: requests.SuggestRequest[Any]) -> Response:
        """Ask a bot for an action

        The bot decides from the mover's view alone. Its choices may change from one release to the next.
        """
        return json_response(answers.Suggestion(referee.suggest(checked(body.state), body.bot, body.seed)))

    @blp.post("/render")
    @blp.arguments(schema(requests.RenderRequest), example=state | seat)
    @blp.response(200, {"type": "string"}, content_type="image/svg+xml", description="The picture.")
    def render(body: requests.RenderRequest[Any]) -> Response:
        """Draw the table

        A self-contained SVG of one seat's view. The artwork may change from one release to the next.
        """
        svg = referee.render(checked(body.state), body.seat)
        # In ASCII, it is the same picture in whatever charset a client assumes.
        return Response(svg.encode("ascii", "xmlcharrefreplace"), content_type="image/svg+xml")

    if pad := rules.score_pad:

        @blp.post("/score-sheet")
        @blp.arguments(schema(pad.table), example=to_json(pad.example))
        @blp.response(200, schema(Scores))
        def score_sheet(body: object) -> Response:
            """Score a real table

            Type in what lies on the table, whatever the tile set, and get the score pad's lines and the winners.
            """
            return json_response(pad.score(body))

    return blp
