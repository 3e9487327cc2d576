"""The easy bot: the greedy bot with a beginner's eye. It overlooks most of the map, and misjudges close choices.

It keeps the habits by which the greedy bot ends a game.
"""

from collections.abc import Sequence
from random import Random

from skerry.bots import Ranking, by_merit
from skerry.games.entdecker.actions import Action, Pick, Place, SendScout
from skerry.games.entdecker.bots.greedy import MUST, Captain
from skerry.games.entdecker.state import State

STARTS_NOTICED = 2
MISJUDGED_BY = 4.0  # points, at most


def rank(view: State, actions: Sequence[Action], dice: Random) -> Ranking:
    """The actions by what they seem to be worth."""
    captain = Captain(view)
    worths = {index: captain.worth(actions[index]) for index in dice.sample(range(len(actions)), len(actions))}
    if view.phase == "start":
        best = max(worths.values())
        sound = [index for index, worth in worths.items() if worth > best - MUST / 2]
        for noticed in sound[:STARTS_NOTICED]:
            worths[noticed] += MUST
    for index, action in enumerate(actions):
        if isinstance(action, Pick | Place | SendScout):
            worths[index] += dice.uniform(0, MISJUDGED_BY)
    return by_merit(worths)
