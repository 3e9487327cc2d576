"""The routes that every game has. Their docstrings appear in OpenAPI, where `openapi.py` adds the shared errors."""

from functools import partial
from typing import Any

from flask import Response

from skerry.errors import Code
from skerry.referee import History, Referee, Turn, ViewTurn
from skerry.referee.description import Game
from skerry.scores import Scores
from skerry.writing import to_json
from skerry_schemas import answers, requests
from skerry_schemas.derived import prefix_of, schema_for
from skerry_service.routes.blueprint import Blueprint, json_response

_APPLY = "In a seeded game, all the chance that follows is played too. It takes a full state, never a view."


def game_routes(referee: Referee[Any, Any, Any]) -> Blueprint:
    """Build one game's blueprint. A route's `body` arrives validated, with its state checked for defects."""
    rules = referee.rules
    blp = Blueprint(prefix_of(rules).lower(), __name__, url_prefix=f"/v1/games/{rules.id}", description=rules.name)
    schema = partial(schema_for, rules=rules)
    codes = ", ".join(f"`{code.name.lower()}`" for code in (*Code, *rules.refusals))

    # The examples are the first move of a real game.
    first = to_json(referee.new(rules.seats[0], seed="example"))
    setup, state = {"players": rules.seats[0], "seed": "example"}, {"state": first["state"]}
    seat = {"seat": first["to_move"]}
    move = {"action": first["actions"][0]} | seat
    bots = [{"seat": (first["to_move"] + 1) % rules.seats[0], "bot": "greedy"}]

    @blp.get("")
    @blp.arguments(schema(requests.LanguageQuery), location="query")
    @blp.response(200, schema(Game))
    def describe(query: requests.LanguageQuery) -> Response:
        """Describe the game

        Its player counts, the options of `new`, their presets and the default tiles. With a language, how to play it.
        """
        return json_response(referee.describe(query.language))

    @blp.post("/new")
    @blp.arguments(schema(requests.NewRequest), example=setup)
    @blp.response(200, schema(Turn))
    def new(body: requests.NewRequest[Any]) -> Response:
        """Set a game up

        Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players views.
        """
        turn = referee.new(**requests.arguments_of(body), views=body.views, language=body.language, names=body.names)
        response = json_response(turn)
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
        return json_response(referee.turn(body.state, **body.words))

    @blp.post("/validate")
    @blp.arguments(schema(requests.ValidateRequest), example=state | move)
    @blp.response(200, schema(answers.Verdict))
    def validate(body: requests.ValidateRequest[Any, Any]) -> Response:
        """Judge an action without playing it

        A refused action is a 200 here, with the refusal that `apply` would give. A view acts as its seat.
        """
        if refusal := referee.validate(body.state, body.action, body.seat, **body.words):
            return json_response(answers.Verdict(False, answers.RefusalDetails(refusal.code, refusal.detail)))
        return json_response(answers.Verdict(True))

    @blp.post("/apply")
    @blp.arguments(schema(requests.ApplyRequest), example=state | move)
    @blp.response(200, schema(Turn))
    @blp.alt_response(409, "Refused")
    @blp.doc(description=f"{_APPLY} The codes of its refusals, so far: {codes}.")
    def apply(body: requests.ApplyRequest[Any, Any]) -> Response:
        """Play an action"""
        return json_response(referee.apply(body.state, body.action, body.seat, views=body.views, **body.words))

    @blp.post("/score")
    @blp.arguments(schema(requests.ScoreRequest), example=state)
    @blp.response(200, schema(Scores))
    def score(body: requests.ScoreRequest[Any]) -> Response:
        """Score a state

        Totals and their lines for a state or a view, with the winners if the game is over.
        """
        return json_response(referee.score(body.state, **body.words))

    @blp.post("/view")
    @blp.arguments(schema(requests.ViewRequest), example=state | seat)
    @blp.response(200, schema(ViewTurn))
    def view(body: requests.ViewRequest[Any]) -> Response:
        """Show a state as one seat sees it

        The view has the public part of the state and what that seat knows. The answer has no events.
        """
        return json_response(referee.view(body.state, body.seat, **body.words))

    @blp.post("/replay")
    @blp.arguments(schema(requests.ReplayRequest), example={"setup": setup, "moves": [move]})
    @blp.response(200, schema(Turn))
    @blp.alt_response(409, "Refused")
    def replay(body: requests.ReplayRequest[Any, Any, Any]) -> Response:
        """Play many moves

        Answers what the last `apply` would have. A refusal has the `index` of the first bad move.
        """
        start = body.start(referee)
        return json_response(referee.replay(start, **body.log, result=body.result, views=body.views, **body.words))

    @blp.post("/advance")
    @blp.arguments(schema(requests.AdvanceRequest), example=state | move | {"bots": bots})
    @blp.response(200, schema(Turn))
    @blp.alt_response(409, "Refused")
    def advance(body: requests.AdvanceRequest[Any, Any]) -> Response:
        """Play an action, and then the bots

        It stops when a person must choose, at a manual game's chance, or at the end. If `more` is true, call again.
        """
        options: dict[str, Any] = {"bots": body.bots, "forced": body.forced, "seed": body.seed, "views": body.views}
        return json_response(referee.advance(body.state, body.action, body.seat, **options, **body.words))

    @blp.post("/history")
    @blp.arguments(schema(requests.HistoryRequest), example={"setup": setup, "moves": [move]} | seat)
    @blp.response(200, schema(History))
    @blp.alt_response(409, "Refused")
    def history(body: requests.HistoryRequest[Any, Any, Any]) -> Response:
        """List the steps of a game

        For a log, a player who reconnects, or a replay viewer. A bad move is refused as in `replay`, on any page.
        """
        page: dict[str, Any] = {"seat": body.seat, "since": body.since, "states": body.states}
        return json_response(referee.history(body.start(referee), **body.log, **page, **body.words))

    @blp.post("/resign")
    @blp.arguments(schema(requests.ResignRequest), example=state | seat)
    @blp.response(200, schema(Turn))
    @blp.alt_response(409, "Refused")
    def resign(body: requests.ResignRequest[Any]) -> Response:
        """Give a seat up

        While two or more seats stay, the game goes on: call `advance`, which moves for a seat that has resigned.
        """
        return json_response(referee.resign(body.state, body.seat, views=body.views, reason=body.reason, **body.words))

    @blp.post("/suggest")
    @blp.arguments(schema(requests.SuggestRequest), example=state | {"bot": "random"})
    @blp.response(200, schema(answers.Suggestion))
    @blp.alt_response(409, "Refused")
    def suggest(body: requests.SuggestRequest[Any]) -> Response:
        """Ask a bot for an action

        The bot decides from the mover's view alone. Its choices may change from one release to the next.
        """
        if body.top is None:
            return json_response(answers.Suggestion(referee.suggest(body.state, body.bot, body.seed)))
        ranked = referee.rank(body.state, body.bot, body.seed, top=body.top)
        return json_response(answers.Suggestion(ranked[0].action, ranked, rules.bots.unit(body.bot)))

    @blp.post("/render")
    @blp.arguments(schema(requests.RenderRequest), example=state | seat)
    @blp.response(200, {"type": "string"}, content_type="image/svg+xml", description="The picture.")
    @blp.alt_response(200, schema={"type": "string"}, content_type="text/plain", description="The picture.")
    def render(body: requests.RenderRequest[Any]) -> Response:
        """Draw the table

        One seat's view, as a self-contained SVG or as text. The artwork may change from one release to the next.
        """
        picture = referee.render(body.state, body.seat, format=body.format, **body.words)
        if body.format == "text":
            return Response(picture, mimetype="text/plain")
        # Escape all but ASCII, so that the picture is right whichever charset a client assumes.
        return Response(picture.encode("ascii", "xmlcharrefreplace"), content_type="image/svg+xml")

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
