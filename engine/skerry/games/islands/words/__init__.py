"""What 1001 Islands says to its players."""

from skerry.games.islands.actions import Action
from skerry.games.islands.events import RoundStarted
from skerry.games.islands.state import State
from skerry.games.islands.words import events, guide, labels, prompts, refusals, scores
from skerry.games.islands.words.guide import NAME
from skerry.games.islands.words.scores import sheet_lines
from skerry.words import Wording

__all__ = ["NAME", "WORDING", "sheet_lines"]

WORDING: Wording[State, Action] = Wording(
    package="skerry.games.islands",
    about=guide.ABOUT,
    help=guide.topics,
    titles=guide.TITLES,
    ask=prompts.ask,
    task=prompts.task,
    labels=labels.labels,
    knows=prompts.knows,
    event=events.text,
    headings=(RoundStarted,),
    lines=scores.lines,
    tie_break=scores.tie_break,
    refusal=refusals.detail,
    verbs=refusals.VERBS,
)
