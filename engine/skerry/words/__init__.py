"""What the texts of all games share. docs/words.md describes them."""

from skerry.words.catalogues import N_
from skerry.words.refusals import detail
from skerry.words.speaker import Speaker
from skerry.words.turns import events, labels, lines, prompt
from skerry.words.wording import EventWords, HelpTopic, Label, LineWords, Wording

__all__ = [
    "N_",
    "EventWords",
    "HelpTopic",
    "Label",
    "LineWords",
    "Speaker",
    "Wording",
    "detail",
    "events",
    "labels",
    "lines",
    "prompt",
]
