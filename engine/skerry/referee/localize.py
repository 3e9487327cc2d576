"""Putting words into an answer. They are made from views and public events, so they hold no secret."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta

from skerry import words
from skerry.errors import Refusal
from skerry.rules import A, Rules, S
from skerry.scores import Line, Scores
from skerry.state import BaseEvent
from skerry.types import MAX_SEATS, doc
from skerry.values import Value, replace
from skerry.words import Label, LineWords, Speaker
from skerry.words.names import MAX_NAME
from skerry.words.speaker import LANGUAGE_TAG, MAX_LANGUAGE

Language = Annotated[
    str,
    Meta(min_length=2, max_length=MAX_LANGUAGE, pattern=f"^{LANGUAGE_TAG}$"),
    Meta(extra={"expected": "a language tag, such as `en` or `fr-CA`"}),
    doc("Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`."),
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
        """Both, as keywords for a Referee."""
        return {"language": self.language, "names": self.names}


def events(
    rules: Rules[S, Any, Any], say: Speaker, view: S, happened: Sequence[BaseEvent], scores: Scores
) -> list[BaseEvent]:
    return [
        replace(event, text=text, heading=heading or None, part=rules.drawing.changed(event))
        for event, (text, heading) in zip(
            happened, words.events(rules.wording, say, view, happened, scores), strict=True
        )
    ]


def labels(rules: Rules[S, A, Any], say: Speaker, view: S, actions: Sequence[A]) -> list[Label]:
    part, preview = rules.drawing.part, rules.drawing.preview
    return [
        replace(label, part=part(view, action), preview=preview(view, action))
        for label, action in zip(words.labels(rules.wording, say, view, actions), actions, strict=True)
    ]


def with_lines(scores: Scores, told: Sequence[LineWords]) -> Scores:
    lines = [Line(line.seat, line.kind, line.points, *words) for line, words in zip(scores.lines, told, strict=True)]
    return replace(scores, lines=tuple(lines))


def scores(rules: Rules[S, Any, Any], say: Speaker, view: S, plain: Scores) -> Scores:
    return with_lines(plain, words.lines(rules.wording, say, view, plain))


def refusal(rules: Rules[Any, Any, Any], say: Speaker | None, refused: Refusal) -> Refusal:
    """The same refusal, with its `detail` in the speaker's language if there is one."""
    if say:
        refused.detail = words.detail(rules.wording, say, refused)
    return refused
