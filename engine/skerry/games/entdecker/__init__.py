"""Entdecker, by Klaus Teuber. docs/entdecker.md has the rules as refereed here."""

from skerry.games.entdecker import defects, play, scoring, setup, views
from skerry.games.entdecker.actions import Action
from skerry.games.entdecker.bots import greedy
from skerry.games.entdecker.drawing import table
from skerry.games.entdecker.setup import SetupOptions
from skerry.games.entdecker.state import State
from skerry.rules import Rules

__all__ = ["RULES", "Action"]

RULES: Rules[State, Action, SetupOptions] = Rules(
    id="entdecker",
    name="Entdecker",
    seats=range(2, 5),
    state=State,
    options=SetupOptions,
    set_up=setup.set_up,
    mover=play.mover,
    actions=play.actions,
    outcomes=play.outcomes,
    asks=play.asks,
    check=play.check,
    play=play.play,
    score=scoring.score,
    view=views.view,
    defects=defects.CHECKS,
    greedy=greedy.greedy,
    draw=table.draw,
)
