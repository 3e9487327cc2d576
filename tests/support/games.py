"""Whole games played at random, in the engine."""

from random import Random

from skerry_schemas.games import GAMES

REFEREES = {game.id: game.referee for game in GAMES}


def choose(turn, dice):
    """Chance by its odds. A seat picks a type of action first, so that the rare types come up too."""
    if turn.probabilities:
        return dice.choices(turn.actions, turn.probabilities)[0]
    kind = dice.choice(list(dict.fromkeys(map(type, turn.actions))))
    return dice.choice([action for action in turn.actions if type(action) is kind])


def play(game, players, seed, chance="seeded", options=None):
    """Each Turn of one game, with the action taken in it. The last has None."""
    referee, dice = REFEREES[game], Random(seed)
    turn = referee.new(players, seed=str(seed) if chance == "seeded" else None, chance=chance, options=options)
    while turn.status != "over":
        assert turn.state.ply < 20_000, "the game does not end"
        action = choose(turn, dice)
        yield turn, action
        turn = referee.apply(turn.state, action)
    yield turn, None
