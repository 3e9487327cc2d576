"""Games to open in the playground, played by bots up to the position that a test needs."""

from functools import cache

from skerry.games import GAMES
from skerry.writing import to_json
from tests.kit.examples import EXAMPLES

ISLANDS, ENTDECKER = "1001-islands", "entdecker"
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]


def position(game, seats=("human", "greedy"), until=lambda turn: True, seed="lagoon", bot="greedy", **options):
    """The record of a game, and its Turn in words, when seat 0 is to move or all is over, and `until` holds."""
    referee, names = {**GAMES, **EXAMPLES}[game], NAMES[: len(seats)]
    for attempt in range(200):
        setup = {"players": len(seats), "seed": f"{seed}{attempt}", "first_seat": 0, "options": options}
        turn, moves = referee.new(**setup), []
        while not (found := turn.to_move in (0, None) and until(turn)) and turn.status != "over":
            action = referee.suggest(turn.state, bot=bot)
            moves.append({"action": to_json(action), "seat": turn.to_move})
            turn = referee.apply(turn.state, action)
        if found:
            record = {"game": game, "setup": setup, "moves": moves, "seats": seats, "names": names, "botSeed": "b"}
            return record, referee.turn(turn.state, names=names)
    raise AssertionError("No game reached that position.")


def phase(name, after=0):
    return lambda turn: turn.state.phase == name and turn.state.ply >= after


@cache
def finding_a_hut():
    """A game of two people, and the index of a move that shows seat 0 a new hut's token and passes the move on."""

    def finds(turn):
        sendings = [action for action in turn.actions if action.type == "send_scout"]
        new = [action for action in sendings if not turn.state.paths[action.path].stocked]
        return [action for action in new if GAMES[ENTDECKER].apply(turn.state, action).to_move == 1]

    record, turn = position(ENTDECKER, ("human", "human"), finds)
    return record, turn.actions.index(finds(turn)[0])


def turn_of(record, language="en"):
    """Where the library says that a record stands."""
    referee = GAMES[record["game"]]
    turn = referee.new(**record["setup"])
    for move in record["moves"]:
        turn = referee.apply(turn.state, referee.load_action(move["action"]))
    return referee.turn(turn.state, language=language, names=record["names"])
