"""Seeded chance. Stored games depend on these formulas, so they can never change."""

from bisect import bisect_right
from collections.abc import Sequence
from hashlib import sha256
from itertools import accumulate
from secrets import token_hex


def fresh_seed() -> str:
    return token_hex(16)


def key_of(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


def pick(key: str, draw: int, weights: Sequence[int]) -> int:
    """Return the index of the outcome that comes up at a game's `draw`-th draw, counted from 0."""
    u = int.from_bytes(sha256(f"{key}:{draw}".encode()).digest()[:8], "big")
    if (total := sum(weights)) == len(weights):  # even odds
        return (u * total) >> 64
    return bisect_right(list(accumulate(weights)), (u * total) >> 64)
