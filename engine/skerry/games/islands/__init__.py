"""1001 Islands, by Antoine Bauza and Bruno Cathala. docs/1001-islands.md has the rules as refereed here."""

from skerry.games.islands import defects, play, scoring, setup, views
from skerry.games.islands.actions import Action
from skerry.games.islands.bots import greedy
from skerry.games.islands.drawing import table
from skerry.games.islands.state import Options, State
from skerry.rules import Rules

__all__ = ["RULES", "Action"]

RULES: Rules[State, Action, Options] = Rules(
    id="1001-islands",
    name="1001 Islands",
    seats=range(2, 6),
    state=State,
    options=Options,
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
