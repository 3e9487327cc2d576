"""The easy bot is the greedy bot with a beginner's faults: it notices few starts, and misjudges close choices.

It keeps the greedy bot's priorities, which make sure that a game ends.
"""

from collections.abc import Sequence
from random import Random

from skerry.bots import Ranking, rank_by_order
from skerry.games.entdecker.actions import Action, Pick, Place, SendScout
from skerry.games.entdecker.bots.greedy import PRIORITY, GreedyEvaluator
from skerry.games.entdecker.state import State

STARTS_NOTICED = 2
MAX_ERROR = 4.0  # points, at most


def rank(view: State, actions: Sequence[Action], rng: Random) -> Ranking:
    """Rank the actions by the greedy bot's worths, with random errors."""
    evaluator = GreedyEvaluator(view)
    worths = {index: evaluator.worth(actions[index]) for index in rng.sample(range(len(actions)), len(actions))}
    if view.phase == "start":
        best = max(worths.values())
        candidates = [index for index, worth in worths.items() if worth > best - PRIORITY / 2]
        for noticed in candidates[:STARTS_NOTICED]:
            worths[noticed] += PRIORITY
    for index, action in enumerate(actions):
        if isinstance(action, Pick | Place | SendScout):
            worths[index] += rng.uniform(0, MAX_ERROR)
    return rank_by_order(worths)
