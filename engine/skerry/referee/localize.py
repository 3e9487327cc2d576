"""Adding words to an answer. Words that everyone may read are made from a spectator's view, so they hold no secret."""

from collections.abc import Sequence
from itertools import islice
from typing import Annotated, Any, Generic

from msgspec import Meta

from skerry.referee import moves
from skerry.rules import A, Rules, S
from skerry.scores import Line, Scores
from skerry.state import BaseEvent
from skerry.types import MAX_SEATS, doc
from skerry.values import Value, replace
from skerry.words import Label, LineWords, Speaker, turns
from skerry.words.names import MAX_NAME
from skerry.words.speaker import LANGUAGE_PATTERN, MAX_LANGUAGE

Language = Annotated[
    str,
    Meta(min_length=1, max_length=MAX_LANGUAGE, pattern=LANGUAGE_PATTERN),
    Meta(extra={"expected": "a language tag, such as `en` or `fr-CA`"}),
    doc("Asks for words in this language, such as `en`, `fr` or `fr_FR.UTF-8`. A tag that Skerry lacks gets `en`."),
]
Names = Annotated[
    tuple[Annotated[str, Meta(min_length=1, max_length=MAX_NAME)], ...],
    Meta(max_length=MAX_SEATS),
    doc("Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`."),
]
AnswerLanguage = Annotated[str | None, doc("With words: the language that they are in.")]


class WordsRequest(Value, kw_only=True):
    """The fields by which a request asks for words. With neither, none is added."""

    language: Language | None = None
    names: Names | None = None

    @property
    def words(self) -> dict[str, Any]:
        """Return both fields as keyword arguments for a Referee's methods."""
        return {"language": self.language, "names": self.names}


class PublicWords(Generic[S, A]):
    """Writes the words that everyone may read. Of the state or view that it is given, it keeps a spectator's view."""

    def __init__(self, rules: Rules[S, A, Any], say: Speaker, state: S, scores: Scores) -> None:
        self._rules, self._say, self._view, self._scores = rules, say, rules.view(state, None), scores

    def prompt(self, actions: Sequence[A]) -> str:
        mover = moves.mover(self._rules, self._view)
        return turns.prompt(self._rules.wording, self._say, self._view, mover, actions, self._scores)

    def scores(self) -> Scores:
        return with_line_words(self._scores, self._rules.wording.lines(self._say, self._view, self._scores.lines))

    def events(self, events: Sequence[BaseEvent]) -> list[BaseEvent]:
        wording, drawing, worded = self._rules.wording, self._rules.drawing, []
        for index, event in enumerate(events):
            later = islice(events, index + 1, None)
            text = turns.event_text(wording, self._say, self._view, event, later, self._scores)
            heading = isinstance(event, wording.headings) or None
            worded.append(replace(event, text=text, heading=heading, part=drawing.event_part(event)))
        return worded


def labels(rules: Rules[S, A, Any], say: Speaker, view: S, actions: Sequence[A]) -> list[Label]:
    """Return a label for each action, from the mover's view."""
    drawing = rules.drawing
    return [
        replace(label, part=next(iter(drawing.action_parts(view, action)), None), preview=drawing.preview(view, action))
        for label, action in zip(turns.labels(rules.wording, say, view, actions), actions, strict=True)
    ]


def with_line_words(scores: Scores, words: Sequence[LineWords]) -> Scores:
    lines = [Line(line.seat, line.kind, line.points, *said) for line, said in zip(scores.lines, words, strict=True)]
    return replace(scores, lines=tuple(lines))
