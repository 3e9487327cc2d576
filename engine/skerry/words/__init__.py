"""The texts that all games share, and the tools to write a game's own. docs/words.md describes them."""

from skerry.words.catalogues import N_, N_plural
from skerry.words.speaker import Speaker, capital
from skerry.words.wording import HelpTopic, Label, LineWords, Wording

__all__ = ["N_", "HelpTopic", "Label", "LineWords", "N_plural", "Speaker", "Wording", "capital"]
