"""Games to open in the playground, played by bots up to the position that a test needs."""

from skerry.games import GAMES
from skerry.writing import to_json

ISLANDS, ENTDECKER = "1001-islands", "entdecker"
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"]


def position(game, seats=("human", "greedy"), until=lambda turn: True, seed="lagoon", **options):
    """The record of a game, and its Turn in words, when seat 0 is to move or all is over, and `until` holds."""
    referee, names = GAMES[game], NAMES[: len(seats)]
    for attempt in range(200):
        setup = {"players": len(seats), "seed": f"{seed}{attempt}", "first_seat": 0, "options": options}
        turn, moves = referee.new(**setup), []
        while not (found := turn.to_move in (0, None) and until(turn)) and turn.status != "over":
            action = referee.suggest(turn.state)
            moves.append({"action": to_json(action), "seat": turn.to_move})
            turn = referee.apply(turn.state, action)
        if found:
            record = {"game": game, "setup": setup, "moves": moves, "seats": seats, "names": names, "botSeed": "b"}
            return record, referee.turn(turn.state, names=names)
    raise AssertionError("No game reached that position.")


def phase(name, after=0):
    return lambda turn: turn.state.phase == name and turn.state.ply >= after


def turn_of(record, language="en"):
    """Where the library says that a record stands."""
    referee = GAMES[record["game"]]
    turn = referee.new(**record["setup"])
    for move in record["moves"]:
        turn = referee.apply(turn.state, referee.load_action(move["action"]))
    return referee.turn(turn.state, language=language, names=record["names"])
