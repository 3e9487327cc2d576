"""The referee, and the values that it takes and gives: all that is the same in every game."""

from skerry.bots import Bot as Bot  # SHIM
from skerry.referee.record import Move, Setup
from skerry.referee.referee import Referee
from skerry.referee.turn import Turn, ViewTurn

__all__ = ["Move", "Referee", "Setup", "Turn", "ViewTurn"]
