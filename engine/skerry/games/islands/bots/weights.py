"""The strong bot's weights. `python -m benchmarks.tune` fits them by self-play."""

from skerry.bots import load_weights
from skerry.values import Value


class Weights(Value):
    """A temperature is that of `optimistic_mean`, in points. A supply scales how often a symbol is expected to come."""

    pair_temperature: float
    snake_temperature: float
    snake_supply: float
    gem_temperature: float
    column_supply: float
    row_supply: float
    lamp_temperature: float
    lamp_supply: float
    flip_temperature: float
    future_flip_loss: float  # the points lost with each tile that will be laid and then flipped
    dream_selectivity: float  # the log of how much likelier a player is to get the best dream left than the worst
    future_dream_share: float  # how much the dreams still to come count, beside those held
    early_lamps_bonus: float  # the extra points of a `lamps` dream while the whole island can be built for it
    own_bandit_share: float  # how much a player's likely penalty for bandits counts
    rival_bandit_share: float  # how much a rival's does
    bandit_uncertainty: float  # how unsure a lead in bandits is, per square root of the number still to come
    rival_pick_share: float  # how much the tiles left to the rivals count against a choice
    taker_error: float  # the points by which a rival typically misjudges a tile to take
    hider_error: float  # the points by which a rival typically misjudges a tile to hide
    leader_gap: float  # a rival who is this many points ahead of another matters about three times as much
    dream_pile_early: float  # the extra points for choosing the dream pile with an empty island
    dream_pile_late: float  # the same with a full island


FITTED = load_weights(__package__, Weights)
