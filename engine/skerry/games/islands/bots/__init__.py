"""The bots. Each decides from the view of the seat to move."""

from skerry.bots import Bots, Strategy
from skerry.games.islands.actions import Action
from skerry.games.islands.bots import easy, greedy, strong
from skerry.games.islands.state import State

BOTS: Bots[State, Action] = Bots(
    greedy=Strategy(greedy.rank),
    easy=Strategy(easy.rank),
    strong=Strategy(strong.rank, strong.estimate_ms),
)
