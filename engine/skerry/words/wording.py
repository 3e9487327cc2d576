"""The interface that a game implements in order to have words, and the values that hold them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Generic, NamedTuple, TypeVar

from skerry.errors import Refusal
from skerry.scores import Line
from skerry.state import GameState
from skerry.types import doc
from skerry.values import Tagged, Value
from skerry.words import catalogues
from skerry.words.speaker import Speaker, speaker_for

S = TypeVar("S", bound=GameState)
A = TypeVar("A", bound=Tagged)


class Label(Value):
    """An action in words. It is for the seat to move alone, as it may name a tile that lies face down."""

    schema_name = "ActionLabel"

    text: Annotated[str, doc("What the action does and what it costs. No two of a list are the same.")]
    command: Annotated[
        str,
        doc(
            "What a person types for it: up to 40 lower-case ASCII letters, digits and single spaces. It is unique in "
            "its list and the same in every language, but may change between releases."
        ),
    ]
    note: Annotated[str | None, doc("What follows from the action, in whole sentences.")] = None
    group: Annotated[str | None, doc("The heading under which it goes, with the labels that have the same.")] = None
    caption: Annotated[
        str | None,
        doc(
            "A few characters for its button, in place of `text`, which make sense under its `group`, or with no group "
            "under the prompt. No two of a group are the same."
        ),
    ] = None
    price: Annotated[
        int | None, doc("For a purchase: what it costs in the game's money, to show on its `part`. It may be 0.")
    ] = None
    part: Annotated[str | None, doc("The `data-key` of the part of an SVG picture that the action is about.")] = None
    preview: Annotated[
        str | None, doc("The `data-key` of a part that shows what the action would put on its `part`.")
    ] = None


class HelpTopic(Value):
    """One step in learning a game."""

    title: Annotated[str, doc("A few words.")]
    text: Annotated[str, doc("Plain text. A line feed separates its paragraphs.")]


class LineWords(NamedTuple):
    """The `name` and `text` of a score line."""

    name: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Wording(Generic[S, A]):
    """One game's texts, as pure functions of a speaker and a view S.

    `labels` and `knows` get a seat's own view. The others write for everyone, so they get a spectator's. No function
    here is asked about the first seat, the end or a resignation: turns.py words those for all games.
    """

    package: str
    """The game's Python package, whose folders hold the catalogues."""

    about: str
    """The game in a sentence. Like every plain string here, it is English and marked with `N_`."""

    help: Callable[[Speaker], Sequence[HelpTopic]]

    ask: Callable[[Speaker, S, str, Sequence[A]], str]
    """The prompt for the seat to move, given its name and its actions: "Ada, take a tile."."""

    task: Callable[[Speaker, S], str]
    """What the seat to move, or chance, has to do: "take a tile". It follows "Waiting for Ada to"."""

    labels: Callable[[Speaker, S, Sequence[A]], Sequence[Label]]
    """A label for each action of the seat to move, or for each outcome of chance."""

    knows: Callable[[Speaker, S], Iterable[str]] = lambda say, view: ()
    """A sentence for each secret that the view's seat has seen."""

    event: Callable[[Speaker, S, Tagged, Iterator[Tagged]], str | None]
    """An event's line in a log, given the events that follow it.

    The view may be of any later moment. A line must be the same however moves are grouped into calls, so read only
    what cannot have changed since the event, and only the events of its own move.
    """

    lines: Callable[[Speaker, S, Sequence[Line]], Sequence[LineWords]]

    headings: tuple[type[Tagged], ...] = ()
    """The events that begin a section of a log."""

    tie_break: Callable[[Speaker, S, Sequence[int]], str] | None = None
    """A sentence on how the tie-break stands between seats that are level on points."""

    draw: str | None = None
    """What to say when every seat shares the win, in place of the usual sentence."""

    refusal: Callable[[Speaker, Refusal], str]
    """The sentence for one of the game's own codes. Use `say.number`, as a caller without words reads it too."""

    verbs: Mapping[str, str]
    """What each of a seat's actions does, by its `type`: "take a tile"."""

    titles: Mapping[str, str] = field(default_factory=dict)
    """The title of each option (`pairs`), each of its named values (`pairs=same_kind`) and each preset (`boxed`)."""

    @property
    def languages(self) -> tuple[str, ...]:
        """Return the tag of each language that the game has, English first."""
        return tuple(language.replace("_", "-") for language in catalogues.languages(self.package))

    def speaker(self, language: str | None = None, names: Sequence[str] | None = None, players: int = 0) -> Speaker:
        """Return the speaker for a request's `language` and `names`. Raise InvalidInput if either is bad."""
        return speaker_for(self.package, language, names, players)

    def title(self, say: Speaker, name: str, value: str | None = None) -> str:
        """Return the title of an option, of one of its values, or of a preset. Fall back on its name."""
        title = self.titles.get(name if value is None else f"{name}={value}")
        return say(title) if title else value or name
