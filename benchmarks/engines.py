"""The engines alone: random steps a second beside python-chess, and how a replay's time grows with its length."""

import time
from random import Random

import chess

from skerry.games import GAMES
from skerry.writing import to_json, write
from skerry_schemas.derived import schema_for
from skerry_schemas.reading import parse, read
from skerry_schemas.requests import ReplayRequest

PLAYERS = 4
BATCH = 200


def chess_steps(dice):
    """Lists the legal moves and makes one, for ever. A game is dropped after 200 plies."""
    while True:
        board = chess.Board()
        while board.ply() < 200 and (moves := list(board.legal_moves)):
            board.push(dice.choice(moves))
            yield


def engine_steps(referee, dice, with_scores):
    """Applies a listed action and lists the next ones, for ever, with its check, events and the chance that follows."""
    while True:
        turn = referee.new(PLAYERS, seed=str(dice.random()))
        while turn.actions:
            turn = referee.apply(turn.state, dice.choice(turn.actions))
            yield with_scores and turn.scores


def steps_a_second(batches):
    """For chess, and for each game without and with the scoring of every state."""
    steppers = {"chess": chess_steps(Random(0))}
    for game, referee in GAMES.items():
        for with_scores in (False, True):
            steppers[game, with_scores] = engine_steps(referee, Random(0), with_scores)
    seconds = dict.fromkeys(steppers, 0.0)
    for _ in range(batches):
        for name, stepper in steppers.items():
            began = time.process_time()
            for _ in range(BATCH):
                next(stepper)
            seconds[name] += time.process_time() - began
    return {name: batches * BATCH / spent for name, spent in seconds.items()}


def long_game(referee, moves, forced=False):
    """A replay of that many moves, less the `forced` ones. Its players dawdle: they mostly stop when they may."""
    setup, dice = {"players": PLAYERS, "seed": "long"}, Random(0)
    turn, played = referee.new(**setup), []
    for _ in range(moves):
        stops = [action for action in turn.actions if action.type == "end_turn"]
        action = stops[0] if stops and dice.random() < 0.97 else dice.choice(turn.actions)
        if not forced or len(turn.actions) > 1:
            played.append({"action": to_json(action), "seat": turn.to_move})
        turn = referee.apply(turn.state, action)
    return {"setup": setup, "moves": played, "forced": forced}


def replay_seconds(referee, record):
    """The time of a replay, from the request's bytes to the answer's."""
    body, schema = write(record), schema_for(ReplayRequest, referee.rules)
    began = time.process_time()
    request = read(schema, parse(body))
    write(referee.replay(request.start(referee), **request.log))
    return time.process_time() - began


def replay_growth(referee, rounds, forced=False):
    """The time of a move in a replay of 5,000 moves, and in one of its first 500."""
    records = {moves: long_game(referee, moves, forced) for moves in (5000, 500)}
    seconds = dict.fromkeys(records, 0.0)
    for _ in range(rounds):
        for moves, record in records.items():
            seconds[moves] += sum(replay_seconds(referee, record) for _ in range(5000 // moves))
    return seconds[5000] / (5000 * rounds), seconds[500] / (5000 * rounds)
