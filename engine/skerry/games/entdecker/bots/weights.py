"""The strong bot's weights. `python -m benchmarks.tune` fits them by self-play."""

from skerry.bots import load_weights
from skerry.values import Value


class Weights(Value):
    """A weight is in points, unless it is a share or its comment says otherwise. A gap is an island's empty cell."""

    # Gold
    gold_worth: float  # the first piece of gold, with the whole game ahead
    gold_saturation: float  # with this much gold, one more piece is worth about a third of the first
    endgame_cells: float  # with this many cells empty, gold and spare units have lost half of their worth
    rival_gold_share: float  # how much a rival's gold counts against the mover
    income_roll: float  # having to roll for income, apart from the gold that it brings
    chosen_income: float  # each piece chosen on the wheel, apart from what it adds to the purses
    # Tiles and units
    tile_laid: float
    scout_base: float  # a scout on its way to the jungle
    scout_gain_share: float  # the share of a scout's best gain in the jungle now that is added to that
    scout_shortage: float  # the most that is taken off it, when the supply is too small for the landings to come
    fort_tied_up: float  # the cost of not having a fort for another island
    settlement_tied_up: float
    tied_up_per_gap: float  # the share by which each gap adds to that cost
    # Islands
    growth_per_edge: float  # the value that an island is expected to gain at each edge that may yet be land
    threat_per_coastal: float  # the rate at which a gap that a voyage's first tile can reach draws a rival's landing
    threat_per_remote: float  # the same for any other gap
    threat_share: float  # how much a rival's best landing counts, on an island with many gaps
    finishing_threat_share: float  # how much more it counts if it would finish the island
    poor_rival_share: float  # how much it counts if the rival lacks the gold
    opportunity_per_gap: float  # the rate at which each gap but the first gives the mover a later landing
    opportunity_share: float  # how much the mover's best later landing counts, on an island with many gaps
    scout_turn_cost: float  # what a later landing must gain to be worth a turn
    fort_turn_cost: float
    settlement_turn_cost: float
    # The jungle
    hut_uncertainty: float  # the lead, in scouts, that makes a hut likely to be won when no more scouts will come
    uncertainty_growth: float  # what is added to that, per square root of the number of scouts to come
    nearest_bonus: float  # being nearest the hut, in scouts
    future_scout: float  # a scout still to come, in scouts on each path
    token_hint: float  # what a token's estimate gains for each scout sent there by a rival who has seen it
    token_seen: float  # seeing a token


FITTED = load_weights(__package__, Weights)
