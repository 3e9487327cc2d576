"""The numbers by which the strong bot judges. `python -m benchmarks.tune` fits them by self-play."""

from skerry.bots import load_weights
from skerry.values import Value


class Weights(Value):
    """A `luck` is in points: the smaller it is, the more a player can steer a line by choosing tiles. A `supply` scales
    how often a symbol is expected to come."""

    pair_luck: float
    snake_luck: float
    snake_supply: float
    gem_luck: float
    column_supply: float
    row_supply: float
    lamp_luck: float
    lamp_supply: float
    flip_luck: float
    flipped_tile: float  # the points lost with a tile that is yet to be laid, and then flipped
    dream_choice: float  # the best dream left is about e to this power times as likely to come as the worst
    hope: float  # the share that counts of the dreams still to come
    lamps_early: float  # the points that a `lamps` dream gains by a whole island to build for it
    bandit: float  # the share that counts of a likely penalty
    rival_bandit: float  # and of a rival's
    bandit_doubt: float  # how unsure a lead in bandits is, by the root of the number to come
    denial: float  # the share that counts of what a choice leaves to the rivals
    taker_error: float  # by about how many points a rival misjudges a tile to take
    hider_error: float  # and a tile to hide
    leader_gap: float  # a rival this many points ahead of another matters about three times as much
    dreams_early: float  # the appeal of the dream pile with an empty island, in points
    dreams_late: float  # and with a full one


FITTED = load_weights(__package__, Weights)
