"""The referee, and the values that it takes and returns. All of it is the same in every game."""

from skerry.referee.autoplay import RankedAction
from skerry.referee.history import History, Step
from skerry.referee.record import Move, Setup
from skerry.referee.referee import Referee
from skerry.referee.turn import Turn, ViewTurn

__all__ = ["History", "Move", "RankedAction", "Referee", "Setup", "Step", "Turn", "ViewTurn"]
