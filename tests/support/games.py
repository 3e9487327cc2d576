"""Whole games played at random, in the engine."""

from functools import cache
from itertools import cycle
from random import Random

from skerry.games import GAMES
from skerry.games.islands.tiles import DEFAULT_TILES
from skerry.writing import to_json
from tests.support.schemas import phases_of

REFEREES = GAMES

# A value for each option that is no choice of words.
OTHER_OPTIONS = {
    "1001-islands": [
        {"tiles": [{**tile, "id": f'<{index}> & "é"'} for index, tile in enumerate(reversed(to_json(DEFAULT_TILES)))]},
    ],
    "entdecker": [
        {"layout": {"sea": [{"x": x, "y": 3} for x in range(9)], "waterfalls": [{"x": 6, "y": 6, "bonus": 10}]}},
        {"layout": {"sea": [{"x": x, "y": y} for x in range(12) for y in range(8) if x > 2 or y > 1]}},
        {"eye_spaces": [1, 8]},
        {
            "tiles": {
                "open": [{"pattern": "coast", "count": 1}],
                "hidden": [
                    {"pattern": "cape", "event": "natives", "count": 40},
                    {"pattern": "coast", "event": "natives", "count": 30},
                    {"pattern": "strait", "count": 12},
                    {"pattern": "inland", "event": "storm", "count": 2},
                ],
            }
        },
    ],
}


def _options(referee):
    """The defaults, and then each option with each value other than its default."""
    described = referee.describe()["options"]
    choices = [{one["name"]: word} for one in described for word in one["values"] if word != one["default"]]
    return [{}, *choices, *OTHER_OPTIONS.get(referee.rules.id, [])]


OPTIONS = {game: _options(referee) for game, referee in GAMES.items()}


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


def record(game, players, seed, chance="seeded", options=None):
    """A whole game as a body of `replay`, and its last Turn."""
    setup = {"players": players, "chance": chance, "options": options or {}}
    if chance == "seeded":
        setup["seed"] = str(seed)
    *steps, (last, _) = play(game, players, seed, chance, options)
    moves = [
        {"action": to_json(action)} | ({} if turn.to_move is None else {"seat": turn.to_move}) for turn, action in steps
    ]
    return {"setup": setup, "moves": moves}, to_json(last)


@cache
def moments(game, each=2):
    """A few Turns of every phase and status, with two players and with more, and the action taken in each."""
    found, dice = {}, Random(0)
    unmet = phases_of(game)
    for seed, options in enumerate(cycle(OPTIONS[game])):
        if not unmet and seed >= 2 * len(OPTIONS[game]):
            break
        players = min((2, 4, 2, 3)[seed % 4], GAMES[game].rules.seats[-1])
        for turn, action in play(game, players, seed, ("manual", "manual", "seeded")[seed % 3], options):
            found.setdefault((turn.state.phase, turn.status, players == 2), []).append((turn, action))
            unmet.discard(turn.state.phase)
    return [moment for kind in found.values() for moment in dice.sample(kind, min(each, len(kind)))]
