"""The numbers by which the strong bot judges. `python -m benchmarks.tune` fits them by self-play."""

from skerry.bots import load_weights
from skerry.values import Value


class Weights(Value):
    """In points, unless the name says otherwise."""

    # Gold
    coin: float  # the first piece of gold, with the whole game ahead
    plenty: float  # with this much gold, one more piece is worth about a third of the first
    last_cells: float  # with this many cells empty, gold and spare units have lost half of their worth
    envy: float  # the share that counts of gold which goes to a rival
    rolling: float  # having to roll for income, apart from the gold that it brings
    income: float  # each piece chosen on the wheel, apart from what it adds to the purses
    # Voyages
    tile: float  # laying a tile
    # Units
    scout: float  # a scout on its way to the jungle
    scout_need: float  # and this share of what one would gain there now
    scout_shortage: float  # less this, as the supply falls short of the landings to come
    fort_away: float  # not having a fort for another island
    settlement_away: float
    away_longer: float  # and this share more for each empty cell of its island
    # Islands
    growth: float  # what an island gains for each edge that may yet be land
    rival_harbour: float  # how much a cell that a first tile can reach invites a rival to land
    rival_remote: float  # the same for any other empty cell
    rival_reach: float  # the share of a rival's best landing that an island wide open loses
    rival_last_word: float  # and the further share, if that landing finishes it
    rival_short: float  # how much of that is left if the rival lacks the gold
    own_gap: float  # how much each empty cell but the first invites the mover to land later
    own_reach: float
    scout_turn: float  # what a later landing must gain to be worth a turn
    fort_turn: float
    settlement_turn: float
    # The jungle
    doubt: float  # the lead in scouts that makes a hut likely, when no more are to come
    doubt_to_come: float  # and how that grows with the root of the number to come
    nearest: float  # being nearest the hut, in scouts
    reserve: float  # a scout still to come, in scouts on each path
    tell: float  # what each scout of a rival who has seen a token says about it
    look: float  # seeing a token


FITTED = load_weights(__package__, Weights)
