"""The sealed games that a release pins: its players' tickets and claims, and all that it wrote to each database."""

import time
from random import Random

from tests.sealed.databases import KINDS, new_database
from tests.sealed.players import begin, invite, mover, play_on
from tests.support.api import GAME_IDS
from tests.support.games import OPTIONS

FILE = "databases.jsonl.gz"


def _tables(database, api, game):
    """Yield the people and the spectator of games that are restored, waiting, under way, resigned from and over."""
    dice = Random(game)
    restored, before = begin(api, game), database.snapshot()
    play_on(restored[:-1], 5, dice)
    database.roll_back(before)
    mover(restored[:-1])
    yield restored
    invitation = invite(api, game, 3, {2: "strong"}, seconds_to_move=600)
    leaver = invitation.join("b", seat=1)
    leaver.copy().call("resign")
    leaver.claim = None
    yield [invitation.join("a", seat=1, name="Zoé 🌴"), leaver, invitation]
    for number, options in enumerate(OPTIONS[game]):
        seed = f"île {number}" if number % 2 else None
        table = begin(api, game, options=options, seed=seed, first_seat=None)
        play_on(table[:-1], 6 * number + 1, dice)
        yield table
    table = begin(api, game, 4, {3: "easy"}, seconds_to_move=1_209_600, forced=True)
    table[1].call("resign")
    mover(table)
    play_on(table[:-1], 30, dice)
    yield table
    table = begin(api, game, 2, {1: "random"})
    play_on(table[:-1], dice=dice)
    yield table


def sealed_games():
    """Yield one line for each database. It has each player's newest answer, and the ticket that they sent for it."""
    for name in KINDS:
        with new_database(name) as database:
            api, players = database.service(), []
            for game in GAME_IDS:
                for table in _tables(database, api, game):
                    older = [one.ticket for one in table]
                    mover(table)
                    players += [
                        {"game": game, "claim": one.claim, "older_ticket": ticket, "turn": one.turn}
                        for one, ticket in zip(table, older, strict=True)
                    ]
            yield {"database": name, "time": time.time(), "dump": database.dump(), "players": players}
