"""What Entdecker says to its players."""

from skerry.games.entdecker.actions import Action
from skerry.games.entdecker.events import TurnStarted
from skerry.games.entdecker.state import State
from skerry.games.entdecker.words import events, guide, labels, prompts, refusals, scores
from skerry.games.entdecker.words.guide import NAME
from skerry.words import Wording

__all__ = ["NAME", "WORDING"]

WORDING: Wording[State, Action] = Wording(
    package="skerry.games.entdecker",
    about=guide.ABOUT,
    help=guide.topics,
    titles=guide.TITLES,
    ask=prompts.ask,
    task=prompts.task,
    labels=labels.labels,
    knows=prompts.knows,
    event=events.text,
    headings=(TurnStarted,),
    lines=scores.lines,
    tie_break=scores.tie_break,
    refusal=refusals.detail,
    verbs=refusals.VERBS,
)
