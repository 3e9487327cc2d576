"""What the drivers' tasks must print, worked out over plain HTTP.

Each client has a driver in the folder of its language, with these tasks:

islands, entdecker   play three seats with the seed `clients`, always the first listed action, and print each Turn
any                  the same through `game(id)`, with the id in GAME
events               start Entdecker, and print what the client makes of each event
tour                 call the routes of single moves, with arguments of the client's own types, and print each answer
match                the same for the routes of whole matches, by a game's own types and then by `game(id)`
log                  replay the moves in LOG, which lack the forced ones, claiming that the seat WINNER won and then
                     that the next did. Then time seat 0 out, and replay that. By own types and by `game(id)`
sealed               two people join a sealed game, one moves and the other resigns, by own types and by `game(id)`
wait                 view TICKET or `first`, wait for a change, and print its ticket. INTERVAL is in
                     milliseconds, and with SLEEP the wall clock jumps an hour ahead after a second
own-http             start Entdecker through an HTTP layer of the caller's, which prints the path that it carries
failure              replay a move that is out of turn, with no retry, and print the error
patience             start Entdecker, and print how that ends. RETRY_FOR, TIMEOUT and CANCEL_AFTER are in seconds
"""

from functools import cache

GAMES = {"islands": "1001-islands", "entdecker": "entdecker"}
BY_ID = ["1001-islands", "liars-dice"]
SETUP = {"players": 3, "seed": "clients"}


def move_in(turn):
    """The body that plays a Turn's first action."""
    seat = {"seat": turn["to_move"]} if "to_move" in turn else {}
    return {"state": turn["state"], "action": turn["actions"][0], **seat}


@cache
def whole_game(api, game):
    turns = [api.ok(game, "new", **SETUP)]
    while turns[-1]["status"] != "over":
        assert len(turns) < 2000, "the game does not end"
        turns.append(api.ok(game, "apply", **move_in(turns[-1])))
    return turns


def tour(api):
    start = api.ok("entdecker", "new", players=2, seed="é🌴", first_seat=0, options={"misfit": "discards_tile"})
    action = {"type": "start", "x": 0, "y": -1}
    laid = {"row": "top", "column": 0, "symbols": ["roc", "egg"], "flipped": False}
    answers = [api.get("/v1/games").json, "ok", start]
    answers.append(api.ok("entdecker", "validate", state=start["state"], action=action, seat=1))
    answers.append(
        api.ok("1001-islands", "score-sheet", players=[{"island": [laid], "dreams": []}], pairs="roc_and_egg")
    )
    for game in GAMES.values():
        turn = api.ok(game, "new", **SETUP, views=True)
        state, moves = turn["state"], [{"action": turn["actions"][0]}]
        answers += [
            api.get(f"/v1/games/{game}").json,
            turn,
            api.ok(game, "actions", state=state),
            api.ok(game, "validate", state=state, action=turn["actions"][0]),
            api.ok(game, "apply", state=state, action=turn["actions"][0], views=False),
            api.ok(game, "score", state=state),
            api.ok(game, "view", state=state, seat=0),
            api.ok(game, "replay", state=state, moves=moves),
            api.ok(game, "suggest", state=state, bot="random"),
            api.post(game, "render", {"state": state}).body.decode(),
        ]
    return answers


def match(api):
    words = {"language": "fr", "names": ["Zoé", "Bo", "<b>"]}
    answers = []
    for game in [*GAMES.values(), *BY_ID]:
        turn = api.ok(game, "new", **SETUP, **words)
        state, bots = turn["state"], [{"seat": 0, "bot": "easy"}, {"seat": 1}]
        advanced = api.ok(game, "advance", state=state, action=turn["actions"][0], bots=bots, forced=True, **words)
        left = api.ok(game, "resign", state=advanced["state"], seat=0, **words)
        record = {"state": state, "moves": advanced["moves"], "resigned": left["state"]["resigned"]}
        answers += [
            api.get(f"/v1/games/{game}?language=fr").json,
            turn,
            advanced,
            left,
            api.ok(game, "history", **record, seat=0, since=1, states=True, language="fr"),
            api.ok(game, "suggest", state=state, top=2),
            api.post(game, "render", {"state": state, "format": "text", **words}).body.decode(),
            api.post(game, "render", {"state": state, "format": "flat_svg"}).body.decode(),
        ]
    return [api.get("/v1/games?language=fr").json, *answers]
