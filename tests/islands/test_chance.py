"""Seeded games, against the public formula worked out here."""

from hashlib import sha256
from itertools import count

import pytest

from tests.islands.table import API, GAME


def outcome(seed, n, listed):
    key = sha256(seed.encode("utf-8")).hexdigest()
    u = int(sha256(f"{key}:{n}".encode()).hexdigest()[:16], 16)
    return listed[u * len(listed) // 2**64]


@pytest.mark.parametrize(("players", "first_seat"), [(2, None), (3, 1), (4, None), (5, None)])
def test_every_outcome_of_a_seeded_game_follows_the_formula(players, first_seat):
    """With five players each pile runs out, and its last tile is a draw like any other."""
    seed, draws = f"île {players}", count()
    left = API.get(f"/v1/games/{GAME}").json["tiles"]
    turn = API.ok(GAME, "new", players=players, seed=seed, first_seat=first_seat)
    assert turn["to_move"] == (outcome(seed, next(draws), range(players)) if first_seat is None else first_seat)
    while turn["status"] != "over":
        action = turn["actions"][turn["state"]["ply"] % len(turn["actions"])]
        turn = API.ok(GAME, "apply", state=turn["state"], action=action)
        if action["type"] == "choose_pile":
            slots = turn["state"]["secrets"]["slots"] if players == 2 else turn["state"]["slots"]
            for slot in slots:
                tile = outcome(seed, next(draws), [tile for tile in left if tile["pile"] == action["pile"]])
                assert slot["tile"] == tile["id"]
                left.remove(tile)
    assert turn["state"]["secrets"]["draws"] == next(draws) == 16 * max(players, 3) + (first_seat is None)
