"""Whole games through the service, played until their answers have held every field that a Turn can have."""

from functools import cache
from random import Random

from tests.contract.spec import PREFIXES, fields_in, fields_of
from tests.support.api import in_process

MOST_GAMES = 12

# Tile sets made of the default one. Without open tiles, fillers come from the hidden ones; without those, players pass.
_OTHER_TILES = {
    "1001-islands": lambda tiles: [[tile | {"id": f"my-{tile['id']}"} for tile in tiles]],
    "entdecker": lambda tiles: [{"hidden": tiles["hidden"]}, {"open": tiles["open"]}],
}


def _choose(turn, dice):
    """A type of action first, so that the rare ones come up. Scouts are spent freely, so that some are taken back."""
    if "probabilities" in turn:
        return dice.choices(turn["actions"], turn["probabilities"])[0]
    actions = [action for action in turn["actions"] if action.get("unit") == "scout"] or turn["actions"]
    keys = dice.choice(sorted({(action["type"], *action) for action in actions}))
    return dice.choice([action for action in actions if (action["type"], *action) == keys])


def _setup(api, game, number):
    about = api.get(f"/v1/games/{game}").json
    counts = range(about["max_players"], about["min_players"] - 1, -1)
    chance = {"seed": str(number)} if number % 2 else {"chance": "manual"}
    others = [{"tiles": tiles} for tiles in _OTHER_TILES[game](about["tiles"])]
    options = others[number - 1] if 0 < number <= len(others) else {}
    return {"players": counts[number % len(counts)], **chance, "options": options}


@cache
def whole_games(game):
    """Each game is its set-up and its steps: a Turn, the action taken in it, and the fields that first occur in it.

    Every other move has words. The last game is a short one, as a player runs out of time.
    """
    api, schema = in_process(), {"$ref": f"/{PREFIXES[game]}Turn"}
    setup = {"players": 2, "seed": "resigned"}
    last = api.ok(game, "resign", state=api.ok(game, "new", **setup)["state"], seat=0, views=True, reason="time")
    resigned = setup, [(last, None, fields_in(schema, last))]
    unmet, games = fields_of(schema) - fields_in(schema, last), []
    while unmet and len(games) < MOST_GAMES:
        setup, dice, steps = _setup(api, game, len(games)), Random(len(games)), []
        turn = api.ok(game, "new", **setup, views=True)
        while True:
            action = None if turn["status"] == "over" else _choose(turn, dice)
            steps.append((turn, action, news := unmet & fields_in(schema, turn)))
            unmet -= news
            if action is None:
                break
            assert len(steps) < 20_000, "the game does not end"
            more = {"views": len(steps) % 10 == 0} | ({} if len(steps) % 2 else {"language": "en"})
            turn = api.ok(game, "apply" if len(steps) % 7 else "advance", state=turn["state"], action=action, **more)
        games.append((setup, steps))
    return [*games, resigned]
